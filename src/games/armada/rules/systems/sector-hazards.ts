// The hazards that belong to one sector and its boss.
import { clamp, getDistance, type Point } from '../../../../core/math/geometry.ts';
import { generateInRange, pickItem } from '../../../../core/math/random.ts';
import { type EmitEvent, emitNotification } from '../events.ts';
import { FIELD_SIZE, MAX_X, MIN_X, SHIP_Y } from '../field.ts';
import { SECTORS, type SectorHazardKind } from '../levels/sectors.ts';
import type { Hazard, State } from '../state.ts';
import { dropBomb, LIGHTNING_LIFETIME_TICKS, LIGHTNING_WINDUP_TICKS, pickTargetShip, spawnHazard } from './hazards.ts';

const SPAWN_INTERVAL_TICKS_BY_KIND: Record<SectorHazardKind, number> = {
  icicle: 150,
  lightning: 210,
  spore: 130,
  vortex: 240,
};
const FIRST_SPAWN_TICKS = 120;
const MAX_TARGET_OFFSET = 90;
const SPAWN_Y = -20;
const ICICLE_Y = 26;
const ICICLE_SPEED = 17;
const ICICLE_PAIR_SPACING = 150;
const LIGHTNING_SPEED = 2;
const SPORE_SPEED = 2.2;
export const SPORE_BURST_Y = 330;
const SPORE_BOMB_SLOPES = [-0.75, -0.25, 0.25, 0.75];
const SPORE_BOMB_SPEED_MULTIPLIER = 0.5;
const VORTEX_SPEED = 1.7;
const VORTEX_ATTRACTION_RADIUS = 120;
/** Horizontal accelerations toward a vortex, in units per tick squared. */
const VORTEX_BOMB_ACCELERATION = 0.07;
const VORTEX_SHOT_ACCELERATION = 0.5;

/** Spawns the current sector's hazard near a ship, at its interval. */
export function spawnSectorHazards(state: State, emit: EmitEvent): void {
  const { wave, fleetTicks, random } = state;
  const kind = SECTORS[state.sector.id].hazard;
  // A wave with `obstacles` ends only when `state.hazards` is empty, so such a wave has no sector hazards.
  if (!kind || wave.isChallenge || wave.boss || wave.obstacles?.obstacleCount) return;
  if (fleetTicks % SPAWN_INTERVAL_TICKS_BY_KIND[kind] !== FIRST_SPAWN_TICKS) return;
  const targetX = clamp(
    pickTargetShip(state).x + generateInRange(random, -MAX_TARGET_OFFSET, MAX_TARGET_OFFSET),
    MIN_X,
    MAX_X,
  );
  spawnSectorHazard(state, kind, { x: generateInRange(random, MIN_X, MAX_X), y: SPAWN_Y }, targetX, emit);
  if (kind !== 'icicle') return;
  const secondX = targetX + (targetX < FIELD_SIZE / 2 ? ICICLE_PAIR_SPACING : -ICICLE_PAIR_SPACING);
  spawnSectorHazard(state, kind, { x: secondX, y: SPAWN_Y }, secondX, emit);
}

/** A spore or vortex travels from `origin` to `targetX` at the ships' row. An icicle or lightning starts at `targetX`. */
export function spawnSectorHazard(
  state: State,
  kind: SectorHazardKind,
  origin: Point,
  targetX: number,
  emit: EmitEvent,
): void {
  const { x, y } = origin;
  const slope = (targetX - x) / (SHIP_Y - y);
  if (kind === 'icicle') spawnHazard(state, kind, targetX, ICICLE_Y, 8, 24, 0, ICICLE_SPEED);
  else if (kind === 'spore') spawnHazard(state, kind, x, y, 14, 14, slope * SPORE_SPEED, SPORE_SPEED);
  else if (kind === 'vortex') spawnHazard(state, kind, x, y, 17, 17, slope * VORTEX_SPEED, VORTEX_SPEED);
  else {
    const vx = LIGHTNING_SPEED * pickItem(state.random, [-1, 1]);
    // Near a wall the sweep moves outward, so that a ship cannot be trapped between the lightning and that wall.
    const wallSign = Math.trunc((targetX - FIELD_SIZE / 2) / (0.3 * FIELD_SIZE));
    spawnHazard(state, kind, targetX, FIELD_SIZE / 2, 8, FIELD_SIZE / 2, wallSign * LIGHTNING_SPEED || vx, 0);
  }
  emitNotification(emit, `${kind}Spawned`, { x: targetX, y });
}

/** Returns the x at which the sweep of `lightning` ends. */
export function getLightningEndX({ x, vx, ageTicks }: Hazard): number {
  return x + vx * (LIGHTNING_LIFETIME_TICKS - Math.max(ageTicks, LIGHTNING_WINDUP_TICKS - 1));
}

/** Bursts the spores that have reached `SPORE_BURST_Y`, and accelerates bombs and shots toward each vortex. */
export function stepSectorHazards(state: State, emit: EmitEvent): void {
  for (const hazard of state.hazards) {
    if (hazard.kind === 'vortex') applyVortexAttraction(state, hazard);
    if (hazard.kind !== 'spore' || hazard.y < SPORE_BURST_Y || hazard.isRemoved) continue;
    hazard.isRemoved = true;
    for (const slope of SPORE_BOMB_SLOPES) dropBomb(state, hazard.x, hazard.y, slope, SPORE_BOMB_SPEED_MULTIPLIER);
    emitNotification(emit, 'sporeBurst', hazard);
  }
}

function applyVortexAttraction({ hazards, shots }: State, vortex: Hazard): void {
  const getAttractionSign = (position: Point): number =>
    getDistance(position, vortex) < VORTEX_ATTRACTION_RADIUS ? Math.sign(vortex.x - position.x) : 0;
  for (const bomb of hazards) if (bomb.kind === 'bomb') bomb.vx += VORTEX_BOMB_ACCELERATION * getAttractionSign(bomb);
  for (const shot of shots) if (shot.speed < FIELD_SIZE) shot.vx += VORTEX_SHOT_ACCELERATION * getAttractionSign(shot);
}
