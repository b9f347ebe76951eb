import { clamp, type Point } from '../../../../core/math/geometry.ts';
import { generateBoolean, generateInteger } from '../../../../core/math/random.ts';
import { cos, sin } from '../../../../core/math/trigonometry.ts';
import { moveBody, moveBodyToward, teleportBody } from '../body.ts';
import type { EmitEvent } from '../events.ts';
import {
  ABOVE_FIELD_Y,
  CELL_COUNT,
  CELL_SIZE,
  FIELD_CENTER,
  FIELD_SIZE,
  getCellCenter,
  MAX_X,
  MIN_X,
} from '../field.ts';
import { FLIGHT_PATHS, type FlightPathId } from '../levels/flight-paths.ts';
import { getFormationPosition, type Slot } from '../levels/formations.ts';
import { isSwarm } from '../modes/mode-config.ts';
import { stepBeam } from '../modes/swarm/capture.ts';
import type { Alien, FlightMotion, Motion, RouteMotion, State } from '../state.ts';
import { stepBoss } from './bosses.ts';
import { dropAimedBomb, dropBomb, MAX_BOMBER_Y, pickTargetShip, spawnRay } from './hazards.ts';
import {
  isActive,
  MAX_BOSS_WAVE_ALIEN_COUNT,
  ROAMER_HORIZONTAL_SPEED,
  SPAWN_WARNING_TICKS,
  spawnMite,
} from './spawning.ts';
import { advanceRoute, getFlightPosition, getRoutePosition } from './trajectories.ts';

/** Duration of the warning before an alien drops a bomb. Shorter than Classic's minimum step interval. */
export const BOMB_WINDUP_TICKS = 14;
const TELEPORT_INTERVAL_TICKS = 170;
/** In units per tick, before `Difficulty.speedMultiplier` is applied. */
const ROUTE_SPEED = 4.6;
/**
 * Lap count after which an alien switches from its route to horizontal drift. Routes repeat mirrored, so on a short one
 * such as `rain` a pursuing ship would never reach the alien.
 */
const MAX_LAP_COUNT = 2;
const RETURN_SPEED = 6;
const FOLLOW_SPEED = 9;
/** Probability that a flier's bomb is aimed at a ship. Divers and turrets always aim. */
const AIMED_BOMB_PROBABILITY = 0.5;

/** Counts down each alien's spawn delay, applies its motion, and drops its bomb when its windup ends. */
export function stepAliens(state: State, emit: EmitEvent): void {
  for (const alien of state.aliens) {
    if (alien.isRemoved) continue;
    if (alien.spawnDelayTicks > 0) {
      if (--alien.spawnDelayTicks === 0 && isRoamer(alien)) emit({ kind: 'alienAppeared', x: alien.x, y: alien.y });
      continue;
    }
    moveAlien(state, alien, emit);
    if (alien.windupTicks > 0 && --alien.windupTicks === 0 && isActive(alien)) performAttack(state, alien, emit);
  }
}

/** True if the alien spawns inside the field instead of entering from beyond an edge. */
export function isRoamer({ motion }: Alien): boolean {
  return motion.kind === 'drift' || motion.kind === 'teleport';
}

/** Starts `alien` on `pathId` toward `aimX`. The path is mirrored to curve away from the wall nearest `leaderX`. */
export function startFlight(alien: Alien, pathId: FlightPathId, aimX: number, leaderX: number): FlightMotion {
  const origin = { x: alien.x, y: alien.y };
  alien.motion = {
    kind: 'flight',
    path: pathId,
    elapsedTicks: 0,
    origin,
    aimX,
    mirrorSign: leaderX < FIELD_CENTER ? 1 : -1,
  };
  return alien.motion;
}

/** Returns the current position of `slot` in the wave's formation or, in Classic, in its squad. */
export function getSlotPosition(state: State, slot: Slot): Point {
  const { formation, halfRows = [] } = state.wave;
  if (formation) {
    const columnCount = 2 * halfRows.reduce((maxLength, halfRow) => Math.max(maxLength, halfRow.length), 0);
    return getFormationPosition(formation, slot, columnCount, state.fleetTicks, state.difficulty.speedMultiplier);
  }
  const squad = state.squads[slot.squadIndex];
  return { x: squad.x + slot.columnIndex * CELL_SIZE, y: squad.y + slot.rowIndex * CELL_SIZE };
}

function performAttack(state: State, alien: Alien, emit: EmitEvent): void {
  const { type, x, y } = alien;
  if (type === 'emitter') spawnRay(state, x, y, emit);
  else if (type !== 'pod') dropAlienBomb(state, alien, emit);
  else if (state.aliens.length < MAX_BOSS_WAVE_ALIEN_COUNT) {
    spawnMite(state, x, y, x < FIELD_CENTER ? 1 : -1);
    emit({ kind: 'alienAppeared', x, y });
  }
}

function dropAlienBomb(state: State, { x, y, halfHeight, motion: { kind } }: Alien, emit: EmitEvent): void {
  // A flier may have descended past `MAX_BOMBER_Y` during its windup.
  if (isSwarm(state) && y >= MAX_BOMBER_Y) return;
  const isAimed =
    isSwarm(state) &&
    (kind === 'flight' || kind === 'attached' || generateBoolean(state.random, AIMED_BOMB_PROBABILITY));
  if (isAimed) dropAimedBomb(state, x, y + halfHeight, pickTargetShip(state));
  else dropBomb(state, x, y + halfHeight, 0);
  emit({ kind: 'bombDropped', x, y });
}

/** Equivalent to `moveBody`, which is several times slower here because its six body shapes make it megamorphic. */
function setAlienPosition(alien: Alien, { x, y }: Point): void {
  alien.previousX = alien.x;
  alien.previousY = alien.y;
  alien.x = x;
  alien.y = y;
}

function getAssignedSlotPosition(state: State, alien: Alien): Point {
  return alien.slot ? getSlotPosition(state, alien.slot) : alien;
}

function moveAlien(state: State, alien: Alien, emit: EmitEvent): void {
  const { motion } = alien;
  switch (motion.kind) {
    case 'formation':
      setAlienPosition(alien, getAssignedSlotPosition(state, alien));
      break;
    case 'flight':
      followFlightPath(state, alien, motion);
      break;
    case 'route':
      followRoute(state, alien, motion);
      break;
    case 'returning': {
      const { x, y } = getAssignedSlotPosition(state, alien);
      if (moveBodyToward(alien, x, y, RETURN_SPEED * state.difficulty.speedMultiplier))
        alien.motion = { kind: 'formation' };
      break;
    }
    case 'beam':
      stepBeam(state, alien, motion, emit);
      break;
    case 'attached':
      followParent(state, alien, motion);
      break;
    case 'march':
      // Moved by `stepMarchFleet`.
      break;
    case 'drift':
      moveBody(alien, alien.x + motion.vx, alien.y + motion.vy);
      if (alien.x < MIN_X || alien.x > MAX_X) {
        alien.x = clamp(alien.x, MIN_X, MAX_X);
        motion.vx = -motion.vx;
      }
      if (alien.y > FIELD_SIZE + CELL_SIZE) respawnInRow(state, alien, 2);
      break;
    case 'teleport':
      if (++motion.elapsedTicks % TELEPORT_INTERVAL_TICKS === 0)
        respawnInRow(state, alien, generateInteger(state.random, 2, 11));
      break;
    case 'boss':
      stepBoss(state, alien, motion, emit);
      break;
    default:
      motion satisfies never;
  }
}

function followParent(state: State, alien: Alien, { parentId, dx, dy, orbit }: Motion & { kind: 'attached' }): void {
  const parent = state.aliens.find(({ id }) => id === parentId) ?? alien;
  const hasParentWrapped = parent.previousY === ABOVE_FIELD_Y;
  if (orbit) orbit.angle += orbit.radiansPerTick;
  const x = parent.x + (orbit ? dx * cos(orbit.angle) : dx);
  const y = parent.y + (orbit ? dy * sin(orbit.angle) : dy);
  if (hasParentWrapped) teleportBody(alien, parent.x, y);
  else moveBodyToward(alien, x, y, FOLLOW_SPEED * state.difficulty.speedMultiplier);
}

/** At the end of its route, an alien joins the formation, leaves a challenge stage, or repeats the route mirrored. */
function followRoute(state: State, alien: Alien, routeMotion: RouteMotion): void {
  const isFinished = advanceRoute(routeMotion, ROUTE_SPEED * state.difficulty.speedMultiplier);
  setAlienPosition(alien, getRoutePosition(routeMotion));
  if (!isFinished) return;
  if (alien.slot) alien.motion = { kind: 'returning' };
  else if (state.wave.isChallenge) alien.isRemoved = true;
  else if (++routeMotion.lapCount === MAX_LAP_COUNT) {
    alien.motion = { kind: 'drift', vx: ROAMER_HORIZONTAL_SPEED * routeMotion.mirrorSign, vy: 0 };
    respawnInRow(state, alien, generateInteger(state.random, 3, 9));
  } else {
    routeMotion.mirrorSign = -routeMotion.mirrorSign;
    routeMotion.progress = 0;
    const { x, y } = getRoutePosition(routeMotion);
    teleportBody(alien, x, y);
  }
}

function followFlightPath(state: State, alien: Alien, flightMotion: FlightMotion): void {
  const { durationTicks, nextPath } = FLIGHT_PATHS[flightMotion.path];
  flightMotion.elapsedTicks = Math.min(durationTicks, flightMotion.elapsedTicks + state.difficulty.speedMultiplier);
  setAlienPosition(alien, getFlightPosition(flightMotion, getAssignedSlotPosition(state, alien)));
  if (flightMotion.elapsedTicks < durationTicks) return;
  if (!nextPath) {
    alien.motion = { kind: 'formation' };
    return;
  }
  const origin = { x: flightMotion.origin.x, y: ABOVE_FIELD_Y };
  teleportBody(alien, origin.x, origin.y);
  alien.motion = { ...flightMotion, path: nextPath, elapsedTicks: 0, origin, aimX: origin.x };
}

function respawnInRow(state: State, alien: Alien, rowIndex: number): void {
  teleportBody(alien, getCellCenter(generateInteger(state.random, 0, CELL_COUNT - 1)), getCellCenter(rowIndex));
  alien.spawnDelayTicks = SPAWN_WARNING_TICKS;
  alien.windupTicks = 0;
}

export function isInFormation({ motion }: Alien): boolean {
  return motion.kind === 'formation' || motion.kind === 'march';
}
