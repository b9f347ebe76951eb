// The enemies that only Overdrive has.

import { clamp } from '../../../../../core/math/geometry.ts';
import { generateBoolean } from '../../../../../core/math/random.ts';
import type { OverdriveEnemyKind } from '../../enemy-kinds.ts';
import type { EmitEvent } from '../../events.ts';
import type { Enemy, State } from '../../state.ts';
import { addBullet, type EnemyType, moveAlongLane, moveFlipper, releaseCargo } from '../../systems/enemies.ts';
import { FLARE_WARNING_TICKS, igniteLane } from '../../systems/flares.ts';
import { getDirectionToClaw, isCentered, stepFlip } from '../../systems/flipping.ts';
import {
  getLaneCenter,
  getLaneCount,
  getLaneIndex,
  getLaneIndicesInRadius,
  isTouchingLane,
  offsetLaneIndex,
  offsetPosition,
  POSITIONS_PER_LANE,
  type Well,
} from '../../well-geometry.ts';

export const BULWARK_HIT_POINTS = 5;
const BULWARK_KNOCKBACK_Z = 4;
const BULWARK_BURN_TICKS = 70;

export const SKITTER_DASH_LANE_COUNT = 2;
const SKITTER_DASH_TICKS = 7;
const SKITTER_EXPOSED_TICKS = 85;
/** A skitter dashes when a shot in its lane is within this distance. */
const SKITTER_TRIGGER_Z = 14;
const SKITTER_MIN_DASH_Z = 20;

const LANCER_Z = 80;
const LANCER_BURN_TICKS = 18;
const LANCER_EXPOSED_TICKS = 130;
/** The probability per tick that a lancer fires although no claw is in its lane. */
const LANCER_FIRE_PROBABILITY = 0.012;

const NOVA_BURST_LANE_COUNT = 2;
/** A nova's bullets start at least this deep, which leaves time to react. */
const NOVA_MIN_BURST_Z = 50;

/** The distance from a gemini's center lane to each of its heads. */
export const GEMINI_HEAD_LANE_OFFSET = 2;
export const GEMINI_REVIVE_TICKS = 110;

const SPORE_HATCH_TICKS = 40;
export const SHADE_EXPOSED_Z = 48;
const WARDEN_Z = 72;
/** A warden protects only enemies whose `z` exceeds this value, so that enemies near the rim remain vulnerable. */
const WARDEN_MIN_PROTECTED_Z = 30;

export const OVERDRIVE_ENEMY_TYPES: Record<OverdriveEnemyKind, EnemyType> = {
  bulwark: {
    points: 400,
    moveEnemy: (state, bulwark, emit) => moveDetonatingEnemy(state, bulwark, 1, emit, BULWARK_BURN_TICKS),
    absorbShot(_state, bulwark) {
      if (++bulwark.absorbedHitCount === BULWARK_HIT_POINTS) return undefined;
      bulwark.z += BULWARK_KNOCKBACK_Z;
      return 'damaged';
    },
  },
  skitter: {
    points: 350,
    moveEnemy: moveSkitter,
    isExposed: ({ well }, skitter, laneIndex) =>
      isSkitterExposed(skitter) && isTouchingLane(well, skitter.position, laneIndex),
  },
  lancer: {
    points: 600,
    moveEnemy: moveLancer,
    absorbShot: (_state, lancer) => (isLancerExposed(lancer) ? undefined : 'deflected'),
  },
  nova: {
    points: 300,
    moveEnemy: (state, nova, emit) => moveDetonatingEnemy(state, nova, 1, emit),
    handleShotKill(state, { position, z }, emit) {
      const laneIndex = getLaneIndex(position);
      for (const burstLaneIndex of getLaneIndicesInRadius(state.well, laneIndex, NOVA_BURST_LANE_COUNT))
        if (burstLaneIndex !== laneIndex) addBullet(state, burstLaneIndex, Math.max(z, NOVA_MIN_BURST_Z), emit);
    },
  },
  gemini: {
    points: 700,
    moveEnemy: moveGemini,
    isExposed: ({ well }, gemini, laneIndex) => getActiveHeadLaneIndices(well, gemini).includes(laneIndex),
    absorbShot({ well }, gemini, laneIndex) {
      if (gemini.timerTicks > 0) return undefined;
      gemini.timerTicks = GEMINI_REVIVE_TICKS;
      gemini.direction = laneIndex === getHeadLaneIndex(well, gemini, 1) ? -1 : 1;
      return 'damaged';
    },
  },
  spore: { points: 500, moveEnemy: moveSpore, isExposed: () => false },
  shade: {
    points: 450,
    moveEnemy: moveShade,
    isExposed: ({ well }, { position, z }, laneIndex) =>
      z <= SHADE_EXPOSED_Z && isTouchingLane(well, position, laneIndex),
  },
  warden: {
    points: 800,
    moveEnemy(state, warden, emit) {
      moveAlongLane(state, warden, WARDEN_Z, state.difficulty.climbZPerTick, emit);
      stepFlip(state, warden, () => warden.direction, 3);
    },
  },
};

/** At the rim, `enemy` is removed without points and ignites the lanes within `radiusLaneCount` of its own. */
function moveDetonatingEnemy(
  state: State,
  enemy: Enemy,
  radiusLaneCount: number,
  emit: EmitEvent,
  burnTicks?: number,
): void {
  moveAlongLane(state, enemy, 0, 0.55 * state.difficulty.climbZPerTick, emit);
  if (enemy.z > 0) return;
  enemy.isExpired = true;
  for (const laneIndex of getLaneIndicesInRadius(state.well, getLaneIndex(enemy.position), radiusLaneCount))
    igniteLane(state, laneIndex, 0, burnTicks);
  emit({ kind: 'detonated', position: enemy.position });
}

export function isSkitterExposed({ timerTicks, z }: Enemy): boolean {
  return z <= SKITTER_MIN_DASH_Z || (timerTicks > 0 && timerTicks <= SKITTER_EXPOSED_TICKS);
}

/** Dashes in `skitter.direction` when a shot approaches, and then halts. Delegates to `moveFlipper` on the rim. */
function moveSkitter(state: State, skitter: Enemy, emit: EmitEvent): void {
  const { well } = state;
  const dashPositionDelta = skitter.direction * SKITTER_DASH_LANE_COUNT * POSITIONS_PER_LANE;
  if (skitter.timerTicks > 0) {
    if (skitter.timerTicks-- > SKITTER_EXPOSED_TICKS)
      skitter.position = offsetPosition(well, skitter.position, dashPositionDelta / SKITTER_DASH_TICKS);
    return;
  }
  if (skitter.z === 0) {
    moveFlipper(state, skitter, emit);
    return;
  }
  moveAlongLane(state, skitter, 0, 0.8 * state.difficulty.climbZPerTick, emit);
  if (well.open && offsetPosition(well, skitter.position, dashPositionDelta) !== skitter.position + dashPositionDelta)
    skitter.direction = -skitter.direction;
  const laneIndex = getLaneIndex(skitter.position);
  const isThreatened = state.shots.some(
    (shot) => shot.laneIndex === laneIndex && Math.abs(skitter.z - shot.z) < SKITTER_TRIGGER_Z,
  );
  if (!isThreatened || isSkitterExposed(skitter)) return;
  skitter.timerTicks = SKITTER_EXPOSED_TICKS + SKITTER_DASH_TICKS;
  emit({ kind: 'dashed', position: skitter.position, z: skitter.z });
}

export function isLancerExposed({ timerTicks }: Enemy): boolean {
  return timerTicks > 0 && timerTicks <= LANCER_EXPOSED_TICKS;
}

/** Follows the claw at `LANCER_Z`, ignites its own lane, and is then exposed for `LANCER_EXPOSED_TICKS`. */
function moveLancer(state: State, lancer: Enemy, emit: EmitEvent): void {
  if (lancer.timerTicks > 0) {
    lancer.timerTicks--;
    return;
  }
  moveAlongLane(state, lancer, LANCER_Z, state.difficulty.climbZPerTick, emit);
  stepFlip(state, lancer, () => getDirectionToClaw(state, lancer.position));
  if (lancer.z > LANCER_Z || !isCentered(lancer)) return;
  if (getDirectionToClaw(state, lancer.position) !== 0 && !generateBoolean(state.random, LANCER_FIRE_PROBABILITY))
    return;
  lancer.timerTicks = FLARE_WARNING_TICKS + LANCER_BURN_TICKS + LANCER_EXPOSED_TICKS;
  igniteLane(state, getLaneIndex(lancer.position), 0, LANCER_BURN_TICKS);
  emit({ kind: 'lancerAimed', laneIndex: getLaneIndex(lancer.position) });
}

export function getHeadLaneIndex(well: Well, { position }: Enemy, sideSign: number): number {
  return offsetLaneIndex(well, getLaneIndex(position), sideSign * GEMINI_HEAD_LANE_OFFSET);
}

/** While `gemini.timerTicks` is positive, only the head on the side of `gemini.direction` is active. */
export function getActiveHeadLaneIndices(well: Well, gemini: Enemy): number[] {
  const sideSigns = gemini.timerTicks > 0 ? [gemini.direction] : [-1, 1];
  return sideSigns.map((sideSign) => getHeadLaneIndex(well, gemini, sideSign));
}

function moveGemini(state: State, gemini: Enemy, emit: EmitEvent): void {
  const { well } = state;
  if (well.open) {
    const maxLaneIndex = getLaneCount(well) - 1 - GEMINI_HEAD_LANE_OFFSET;
    const laneIndex = clamp(getLaneIndex(gemini.position), GEMINI_HEAD_LANE_OFFSET, maxLaneIndex);
    gemini.position = gemini.previousPosition = getLaneCenter(laneIndex);
  }
  if (gemini.timerTicks > 0) gemini.timerTicks--;
  else moveDetonatingEnemy(state, gemini, GEMINI_HEAD_LANE_OFFSET, emit);
}

/** Releases two flippers after `SPORE_HATCH_TICKS` on the rim, unless `catchSpores` removes `spore` first. */
function moveSpore(state: State, spore: Enemy, emit: EmitEvent): void {
  moveAlongLane(state, spore, 0, 0.7 * state.difficulty.climbZPerTick, emit);
  if (spore.z > 0 || ++spore.timerTicks < SPORE_HATCH_TICKS) return;
  spore.isExpired = true;
  releaseCargo(state, spore, emit);
}

/** Spirals while intangible, climbs straight and slowly while exposed, and pursues on the rim. */
function moveShade(state: State, shade: Enemy, emit: EmitEvent): void {
  if (shade.z === 0) {
    moveFlipper(state, shade, emit);
    return;
  }
  const isExposed = shade.z <= SHADE_EXPOSED_Z;
  moveAlongLane(state, shade, 0, (isExposed ? 0.55 : 1) * state.difficulty.climbZPerTick, emit);
  stepFlip(state, shade, () => (isExposed ? 0 : shade.direction));
}

export function isProtectedByWarden({ enemies }: Pick<State, 'enemies'>, { kind, z }: Enemy): boolean {
  return kind !== 'warden' && z > WARDEN_MIN_PROTECTED_Z && enemies.some((enemy) => enemy.kind === 'warden');
}
