// Lane changes of flippers and the enemies that move like them.

import { findMinBy } from '../../../../core/math/arrays.ts';
import type { FlipPattern } from '../difficulty.ts';
import type { Enemy, State } from '../state.ts';
import {
  DEPTH_Z,
  getLaneCenter,
  getLaneIndex,
  getPositionDelta,
  offsetLaneIndex,
  offsetPosition,
} from '../well-geometry.ts';

const LATE_FLIP_Z = 70;

export function isCentered(enemy: Enemy): boolean {
  return enemy.position === getLaneCenter(getLaneIndex(enemy.position));
}

/** The direction (1 or -1) of the shortest path to the nearest living claw's lane, or 0 at that lane's center. */
export function getDirectionToClaw({ claws, well }: State, position: number): number {
  const getDeltaToClaw = (clawPosition: number): number =>
    getPositionDelta(well, position, getLaneCenter(getLaneIndex(clawPosition)));
  const nearestClaw = findMinBy(claws, (candidateClaw) =>
    candidateClaw.isAlive ? Math.abs(getDeltaToClaw(candidateClaw.position)) : Number.POSITIVE_INFINITY,
  );
  return nearestClaw ? Math.sign(getDeltaToClaw(nearestClaw.position)) : 0;
}

/** Returns the direction of the next flip (1 or -1), or 0 to stay in the lane. */
type DirectionSelector = (state: State, enemy: Enemy) => number;

const keepDirection: DirectionSelector = (_, flipper) => flipper.direction;

const SELECTORS_BY_PATTERN: Record<FlipPattern, DirectionSelector> = {
  circle: keepDirection,
  spiral: keepDirection,
  straight: () => 0,
  late: (_, { z, direction }) => (z < LATE_FLIP_Z ? direction : 0),
  zigzag: (_, { direction }) => -direction,
  ride: ({ spikeHeights }, { position, z, direction }) =>
    DEPTH_Z - z < spikeHeights[getLaneIndex(position)] ? 0 : direction,
  dodge: (state, { position, direction }) => (getDirectionToClaw(state, position) === 0 ? direction : 0),
};

/** The first flipper on the rim takes the shortest path. In a closed well, the second takes the opposite one. */
function getPursuitDirection(state: State, flipper: Enemy): number {
  const [firstFlipper, secondFlipper] = state.enemies.filter((enemy) => enemy.kind === 'flipper' && enemy.z === 0);
  if (flipper === secondFlipper && !state.well.open) return -firstFlipper.direction;
  return getDirectionToClaw(state, flipper.position) || flipper.direction;
}

export function getFlipperDirection(state: State, flipper: Enemy): number {
  const { flipPattern } = state.difficulty;
  return flipper.z > 0 || flipPattern === 'circle'
    ? SELECTORS_BY_PATTERN[flipPattern](state, flipper)
    : getPursuitDirection(state, flipper);
}

/** Waits `enemy.restTicks`, then flips one lane in the selected direction. Reverses at the ends of an open well. */
export function stepFlip(state: State, enemy: Enemy, selectDirection: DirectionSelector, restFactor = 1): void {
  const { difficulty, well } = state;
  if (enemy.restTicks > 0) {
    enemy.restTicks--;
    return;
  }
  if (isCentered(enemy)) {
    const direction = selectDirection(state, enemy);
    if (direction === 0) return;
    const laneIndex = getLaneIndex(enemy.position);
    enemy.direction = offsetLaneIndex(well, laneIndex, direction) === laneIndex ? -direction : direction;
  }
  enemy.position = offsetPosition(well, enemy.position, enemy.direction * difficulty.flipPositionsPerTick);
  const centerPosition = getLaneCenter(getLaneIndex(enemy.position));
  if (Math.abs(enemy.position - centerPosition) >= difficulty.flipPositionsPerTick / 2) return;
  enemy.position = centerPosition;
  enemy.restTicks = enemy.z > 0 ? restFactor * difficulty.restTicks : difficulty.rimRestTicks;
}
