import { clamp, getDistance, type Point } from '../../../../core/math/geometry.ts';
import { generateBoolean, generateInRange, pickItem } from '../../../../core/math/random.ts';
import { createBody, isPresent } from '../body.ts';
import { type EmitEvent, emitNotification } from '../events.ts';
import { ABOVE_FIELD_Y, FIELD_SIZE, MAX_X, MIN_X, SHIP_Y } from '../field.ts';
import { isSwarm } from '../modes/mode-config.ts';
import { SHIP_TYPES } from '../ship-types.ts';
import type { Hazard, Ship, State } from '../state.ts';

const SATELLITE_PROBABILITY = 0.25;
/** Fraction of a storm's obstacles that target a ship. Aiming all of them would leave no safe position. */
const STORM_AIMED_PROBABILITY = 0.3;
const MAX_OBSTACLE_OFFSET_X = 130;
const DESPAWN_Y = FIELD_SIZE + 100;
const MAX_AIM_SLOPE = 0.6;
/** Fliers drop no bombs below this y, where a bomb could not be dodged. */
export const MAX_BOMBER_Y = SHIP_Y - 170;
export const RAY_WINDUP_TICKS = 48;
export const RAY_LIFETIME_TICKS = 72;
export const LIGHTNING_WINDUP_TICKS = 60;
export const LIGHTNING_LIFETIME_TICKS = 96;
export const ICICLE_WINDUP_TICKS = 56;
/** Ticks after spawning during which a hazard is stationary and deals no damage. */
const WINDUP_TICKS_BY_KIND: Partial<Record<Hazard['kind'], number>> = {
  ray: RAY_WINDUP_TICKS,
  lightning: LIGHTNING_WINDUP_TICKS,
  icicle: ICICLE_WINDUP_TICKS,
};
const OVERDRIVE_SPEED_MULTIPLIER = 0.4;
const BOUNTY_BOMB_SPEEDUP_PER_RANK = 0.06;

/** Returns a random surviving ship. At least one exists whenever the fleet is stepped. */
export function pickTargetShip(state: State): Ship {
  return pickItem(state.random, state.ships.filter(isPresent));
}

export function spawnHazard(
  state: State,
  kind: Hazard['kind'],
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  vx = 0,
  vy = 0,
): Hazard {
  const hazard: Hazard = createBody(x, y, halfWidth, halfHeight, {
    id: state.nextId++,
    kind,
    vx,
    vy,
    ageTicks: 0,
    style: null,
  });
  state.hazards.push(hazard);
  return hazard;
}

/** `slope` is the bomb's `vx / vy`. */
export function dropBomb(state: State, x: number, y: number, slope: number, speedMultiplier = 1): Hazard {
  const bountyRank = Math.max(...state.ships.map(({ moduleRanks }) => moduleRanks.bounty));
  const vy = state.difficulty.bombSpeed * speedMultiplier * (1 + BOUNTY_BOMB_SPEEDUP_PER_RANK * bountyRank);
  return spawnHazard(state, 'bomb', x, y, 3, 7, slope * vy, vy);
}

export function dropAimedBomb(state: State, x: number, y: number, ship: Ship): void {
  dropBomb(state, x, y, clamp((ship.x - x) / Math.max(1, SHIP_Y - y), -MAX_AIM_SLOPE, MAX_AIM_SLOPE));
}

export function spawnRock(state: State, x: number, y: number, vx: number, vy: number, halfSize: number): void {
  spawnHazard(state, 'rock', x, y, halfSize, halfSize, vx, vy);
}

/** Spawns a vertical ray from `topY` to the bottom of the field. */
export function spawnRay(state: State, x: number, topY: number, emit: EmitEvent): void {
  const ray = spawnHazard(state, 'ray', x, (topY + FIELD_SIZE) / 2, 11, (FIELD_SIZE - topY) / 2);
  emitNotification(emit, 'raySpawned', ray);
}

export function isHarmful({ kind, ageTicks }: Hazard): boolean {
  return kind === 'bomb' || ageTicks >= (WINDUP_TICKS_BY_KIND[kind] ?? 0);
}

/** True for a hazard that spans the field's height, and that a collision does not remove. */
export function isBeam({ kind }: Hazard): boolean {
  return kind === 'ray' || kind === 'lightning';
}

export function destroyHazard(hazard: Hazard, emit: EmitEvent): void {
  hazard.isRemoved = true;
  emit({ kind: 'hazardDestroyed', x: hazard.x, y: hazard.y });
}

/** Removes the bombs within `radius` of `center`, and returns them. */
export function destroyBombs({ hazards }: State, center: Point, radius: number, emit: EmitEvent): Hazard[] {
  const bombs = hazards.filter(
    (hazard) => hazard.kind === 'bomb' && !hazard.isRemoved && getDistance(hazard, center) <= radius,
  );
  for (const bomb of bombs) destroyHazard(bomb, emit);
  return bombs;
}

export function spawnObstacles(state: State, emit: EmitEvent): void {
  const { obstacles } = state.wave;
  if (
    !obstacles ||
    state.phaseTicks % obstacles.intervalTicks > 0 ||
    state.spawnedObstacleCount === obstacles.obstacleCount
  )
    return;
  const { random } = state;
  const isAimed = !obstacles.obstacleCount || generateBoolean(random, STORM_AIMED_PROBABILITY);
  const targetX = isAimed ? pickTargetShip(state).x : generateInRange(random, MIN_X, MAX_X);
  const x = targetX + generateInRange(random, -MAX_OBSTACLE_OFFSET_X, MAX_OBSTACLE_OFFSET_X);
  const vy = generateInRange(random, 2.4, 3.8) * state.difficulty.speedMultiplier;
  const kind = generateBoolean(random, obstacles.satelliteProbability ?? SATELLITE_PROBABILITY) ? 'satellite' : 'rock';
  const halfSize = generateInRange(random, 10, isSwarm(state) ? 26 : 19);
  const vx = ((targetX - x) * vy) / (SHIP_Y - ABOVE_FIELD_Y);
  if (kind === 'rock') spawnRock(state, x, ABOVE_FIELD_Y, vx, vy, halfSize);
  else spawnHazard(state, kind, x, ABOVE_FIELD_Y, 20, 10, vx, vy);
  state.spawnedObstacleCount++;
  emit({ kind: 'obstacleSpawned' });
}

export function isStormOver(state: State): boolean {
  const obstacleCount = state.wave.obstacles?.obstacleCount;
  return !obstacleCount || (state.spawnedObstacleCount === obstacleCount && state.hazards.length === 0);
}

function hasOverdrive({ isRemoved, specialTicks, type }: Ship): boolean {
  return specialTicks > 0 && !isRemoved && SHIP_TYPES[type].special === 'overdrive';
}

export function moveHazards(state: State): void {
  const projectileSpeedMultiplier = state.ships.some(hasOverdrive) ? OVERDRIVE_SPEED_MULTIPLIER : 1;
  for (let i = 0; i < state.hazards.length; i++) {
    const hazard = state.hazards[i];
    hazard.ageTicks++;
    const speedMultiplier = !isHarmful(hazard) ? 0 : isBeam(hazard) ? 1 : projectileSpeedMultiplier;
    hazard.previousX = hazard.x;
    hazard.previousY = hazard.y;
    hazard.x += hazard.vx * speedMultiplier;
    hazard.y += hazard.vy * speedMultiplier;
    const lifetimeTicks = hazard.kind === 'ray' ? RAY_LIFETIME_TICKS : LIGHTNING_LIFETIME_TICKS;
    if (hazard.y > DESPAWN_Y || (isBeam(hazard) && hazard.ageTicks > lifetimeTicks)) hazard.isRemoved = true;
  }
}
