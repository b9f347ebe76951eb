// Walking, clapping and throwing.

import { filterInPlace } from '../../../../../core/math/arrays.ts';
import { clamp, containsPoint, getLength, isInsidePolygon, lerp } from '../../../../../core/math/geometry.ts';
import { type Emit, TICKS_PER_SECOND } from '../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../events.ts';
import type { Input } from '../../input.ts';
import { removeGate } from '../../levels/build-cave.ts';
import { castRay } from '../../spatial/raycast.ts';
import type { CavePlayer, CaveState } from '../../state.ts';
import { moveAndSlide } from '../../systems/collisions.ts';
import { applyMovement } from '../../systems/movement.ts';
import { recordHabit } from './habits.ts';
import { findCrusherCovering } from './hazards.ts';
import { BELL_CONFIG, findReachedPoint, replaceCave, strikeBell } from './mechanisms.ts';
import { extendTrails } from './monsters/tracker.ts';
import { emitNoise } from './noise.ts';
import { getDriftVelocity, getSurface, isWaterSurface, type Surface } from './terrain.ts';
import { revealDrops } from './traps.ts';
import {
  CLAP_CONFIG,
  LOUD_STEP_THRESHOLD_PX,
  type NoiseKind,
  SHORT_STRIDE_PX,
  SLOW_SPEED_FACTOR,
  STONE_CONFIG,
  STRIDE_PX,
  WALK_PX_PER_TICK,
} from './tuning.ts';

const COUGH_INTERVAL_TICKS = TICKS_PER_SECOND;

function getFootstepNoise(surface: Surface, isLoud: boolean): NoiseKind {
  if (isWaterSurface(surface)) return 'splash';
  if (surface === 'bones') return 'crunch';
  if (surface === 'moss') return 'muffledStep';
  return isLoud ? 'step' : 'tiptoe';
}

export function movePlayer(state: CaveState, player: CavePlayer, input: Input, emit: Emit<HushEvent>): void {
  const surface = getSurface(state, player);
  const isWading = surface === 'water' || surface === 'deepFlood';
  const inputMagnitude = getLength(input.x, input.y);
  if (inputMagnitude > 0) player.facing = { x: input.x / inputMagnitude, y: input.y / inputMagnitude };
  player.sustainedWalkPx = clamp(
    player.sustainedWalkPx + (inputMagnitude > 0 && !input.sneak ? 1 : -2) * WALK_PX_PER_TICK,
    0,
    1.5 * LOUD_STEP_THRESHOLD_PX,
  );
  const isLoud = player.sustainedWalkPx > LOUD_STEP_THRESHOLD_PX;
  const driftVelocity = getDriftVelocity(state.level, player);
  moveAndSlide(state.level, player, driftVelocity.x, driftVelocity.y);
  const hasStepped = applyMovement(
    state.level,
    player,
    input,
    WALK_PX_PER_TICK * (isWading || input.sneak ? SLOW_SPEED_FACTOR : 1),
    isLoud && !isWading ? STRIDE_PX : SHORT_STRIDE_PX,
  );
  if (hasStepped) {
    // A player who drifts without input is silent.
    const isDrifting = isWading && inputMagnitude === 0;
    const noise = isDrifting ? 'stream' : getFootstepNoise(surface, isLoud);
    emitNoise(state, noise, player, emit);
    if (!isDrifting) recordHabit(state, isLoud ? 'running' : 'sneaking');
    extendTrails(state, player, isWaterSurface(surface));
  }
  // A closed crusher blocks a player who enters from outside, without killing.
  const crusher = findCrusherCovering(state.level, state.tick, player);
  if (crusher && !containsPoint(crusher, player.lastX, player.lastY)) {
    player.x = player.lastX;
    player.y = player.lastY;
  }
}

/** Emits `wheeze` while `player.sporeTicks` is below the area's `delayTicks`, and `cough` periodically after that. */
export function applySpores(state: CaveState, player: CavePlayer, emit: Emit<HushEvent>): void {
  const sporeArea = state.level.sporeAreas.find(({ polygon }) => isInsidePolygon(polygon, player.x, player.y));
  player.sporeTicks = sporeArea ? player.sporeTicks + 1 : 0;
  if (!sporeArea) return;
  const ticksAfterDelay = player.sporeTicks - sporeArea.delayTicks;
  if (ticksAfterDelay >= 0 && ticksAfterDelay % COUGH_INTERVAL_TICKS === 0) emitNoise(state, 'cough', player, emit);
  else if (ticksAfterDelay < 0 && player.sporeTicks % COUGH_INTERVAL_TICKS === 1)
    emitNoise(state, 'wheeze', player, emit);
}

export function applyClapAndThrow(state: CaveState, player: CavePlayer, input: Input, emit: Emit<HushEvent>): void {
  if (player.cooldownTicks > 0) player.cooldownTicks--;
  if (input.call) player.chargeTicks = Math.min(CLAP_CONFIG.maxChargeTicks, player.chargeTicks + 1);
  if (player.cooldownTicks > 0) return;
  const { x, y, seatIndex } = player;
  if (!input.call && player.chargeTicks > 0) {
    const rangePx = lerp(
      CLAP_CONFIG.minRangePx,
      CLAP_CONFIG.maxRangePx,
      player.chargeTicks / CLAP_CONFIG.maxChargeTicks,
    );
    revealDrops(state, player, rangePx, emit);
    emitNoise(state, 'clap', player, emit, rangePx);
    recordHabit(state, 'claps');
    state.attemptStatistics.callCount++;
    state.statistics.callCount++;
    player.chargeTicks = 0;
    player.cooldownTicks = CLAP_CONFIG.cooldownTicks;
  } else if (input.throw) {
    const aimMagnitude = getLength(input.aimX, input.aimY);
    const { x: dx, y: dy } =
      aimMagnitude > 0 ? { x: input.aimX / aimMagnitude, y: input.aimY / aimMagnitude } : player.facing;
    state.stones.push({ seatIndex, x, y, dx, dy, remainingPx: STONE_CONFIG.rangePx });
    state.lastThrowOrigin = { x, y };
    player.cooldownTicks = STONE_CONFIG.cooldownTicks;
    emitNoise(state, 'throw', player, emit);
    recordHabit(state, 'stones');
  }
}

/** A stone lands when `remainingPx` reaches 0, or on collision with a wall or a bell. */
export function moveStones(state: CaveState, emit: Emit<HushEvent>): void {
  filterInPlace(state.stones, (stone) => {
    const { distancePx, wallIndex } = castRay(
      state.level,
      stone.x,
      stone.y,
      stone.dx,
      stone.dy,
      Math.min(stone.remainingPx, STONE_CONFIG.pxPerTick),
    );
    // A stone that hits a wall lands slightly in front of the wall, at a position that a monster can reach.
    const travelPx =
      wallIndex < 0
        ? distancePx
        : Math.max(distancePx - STONE_CONFIG.pxPerTick, stone.remainingPx - STONE_CONFIG.rangePx);
    stone.x += stone.dx * travelPx;
    stone.y += stone.dy * travelPx;
    stone.remainingPx -= distancePx;
    const struckBell = findReachedPoint(state.level, stone, state.level.bells, BELL_CONFIG.strikeRadiusPx / 2);
    if (wallIndex < 0 && stone.remainingPx > 0 && !struckBell) return true;
    const gate = state.level.gates[wallIndex];
    if (gate?.kind === 'weak') replaceCave(state, removeGate(state.level, gate.id));
    emitNoise(state, gate?.kind === 'weak' ? 'crumble' : 'stone', stone, emit);
    strikeBell(state, stone, BELL_CONFIG.strikeRadiusPx);
    return false;
  });
}
