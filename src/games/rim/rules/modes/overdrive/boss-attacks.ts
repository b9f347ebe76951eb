// The bosses' attacks. Each leaves a safe lane that the claw can reach during the warning. A boss's well is closed.

import { generateInteger, pickItem } from '../../../../../core/math/random.ts';
import type { EnemyKind } from '../../enemy-kinds.ts';
import type { EmitEvent } from '../../events.ts';
import type { State } from '../../state.ts';
import { addBullet, addEnemy } from '../../systems/enemies.ts';
import { FLARE_WARNING_TICKS, igniteLane } from '../../systems/flares.ts';
import { DEPTH_Z, getLaneCount, getLaneIndex, offsetLaneIndex } from '../../well-geometry.ts';

/** The depth of a boss's armor and eyes. */
export const BOSS_Z = 78;
const BURN_TICKS = 16;
/** The time between two patterns of one attack, after the flares of the first have expired. */
const FOLLOW_UP_TICKS = FLARE_WARNING_TICKS + BURN_TICKS + 4;
const SWEEP_TICKS_PER_LANE = 13;
const CAGE_BURN_TICKS = 210;
const SPIRAL_GAP_Z = 9;
/** The height by which raised spikes extend in front of the boss. */
const SPIKE_COVER_Z = 16;

export interface AttackContext {
  state: State;
  emit: EmitEvent;
  minionKind: EnemyKind;
  /** Returns the lane `laneOffset` lanes from the targeted claw, in a direction that is random for each attack. */
  getLaneAtOffset(laneOffset: number): number;
}

/** Starts an attack, and returns its duration in ticks. */
type StartAttack = (context: AttackContext) => number;

function igniteLaneRange(
  { state, getLaneAtOffset }: AttackContext,
  firstLaneOffset: number,
  laneCount: number,
  startTicks = 0,
  burnTicks = BURN_TICKS,
): void {
  for (let i = 0; i < laneCount; i++) igniteLane(state, getLaneAtOffset(firstLaneOffset + i), startTicks, burnTicks);
}

export const BOSS_ATTACKS = {
  /** Ignites the three lanes around the claw. */
  strike(context) {
    igniteLaneRange(context, -1, 3);
    return FOLLOW_UP_TICKS;
  },
  /** A flare travels once around the well, toward the claw. */
  sweep(context) {
    const laneCount = getLaneCount(context.state.well);
    for (let i = 0; i < laneCount; i++) igniteLaneRange(context, i - 4, 1, i * SWEEP_TICKS_PER_LANE);
    return FOLLOW_UP_TICKS + laneCount * SWEEP_TICKS_PER_LANE;
  },
  /** Ignites alternate pairs of lanes, and then the other pairs. */
  comb(context) {
    for (let pairIndex = 0; 2 * pairIndex < getLaneCount(context.state.well); pairIndex++)
      igniteLaneRange(context, 2 * pairIndex, 2, (pairIndex % 2) * FOLLOW_UP_TICKS);
    return 2 * FOLLOW_UP_TICKS;
  },
  /** Two fronts converge on three safe lanes near the claw. */
  pincer(context) {
    const safeLaneOffset = generateInteger(context.state.random, 3, 4);
    for (let laneDistance = 2; laneDistance <= getLaneCount(context.state.well) / 2; laneDistance++) {
      const startTicks = 6 * (8 - laneDistance);
      for (const sideSign of laneDistance === 8 ? [1] : [-1, 1])
        igniteLaneRange(context, safeLaneOffset + sideSign * laneDistance, 1, startTicks, 60 - startTicks);
    }
    return FLARE_WARNING_TICKS + 60;
  },
  /** Ignites the claw's half of the well, and then the other half. */
  halves(context) {
    const laneCount = getLaneCount(context.state.well) / 2;
    igniteLaneRange(context, -2, laneCount);
    igniteLaneRange(context, laneCount - 2, laneCount, FOLLOW_UP_TICKS);
    return 2 * FOLLOW_UP_TICKS;
  },
  /** Two burning lanes confine the claw to seven lanes, which ignite in two groups. */
  cage(context) {
    for (const laneOffset of [-4, 4]) igniteLaneRange(context, laneOffset, 1, 0, CAGE_BURN_TICKS);
    igniteLaneRange(context, -1, 3, FLARE_WARNING_TICKS);
    igniteLaneRange(context, -3, 2, FLARE_WARNING_TICKS + FOLLOW_UP_TICKS);
    igniteLaneRange(context, 2, 2, FLARE_WARNING_TICKS + FOLLOW_UP_TICKS);
    return FLARE_WARNING_TICKS + CAGE_BURN_TICKS;
  },
  /** Fires in all but three lanes. */
  ring({ state, emit, getLaneAtOffset }) {
    for (let i = 0; i < getLaneCount(state.well) - 3; i++) addBullet(state, getLaneAtOffset(2 - i), BOSS_Z, emit);
    return 80;
  },
  /** Fires in each lane in turn, for one and a half laps. */
  spiral({ state, emit, getLaneAtOffset }) {
    const bulletCount = 1.5 * getLaneCount(state.well);
    for (let i = 0; i < bulletCount; i++) addBullet(state, getLaneAtOffset(i - 3), BOSS_Z + i * SPIRAL_GAP_Z, emit);
    return (BOSS_Z + bulletCount * SPIRAL_GAP_Z) / state.difficulty.bulletZPerTick;
  },
  /** Raises a spike in every lane, which absorbs the shots aimed at the eyes. */
  spikes({ state }) {
    state.spikeHeights.fill(DEPTH_Z - BOSS_Z + SPIKE_COVER_Z);
    return 20;
  },
  summon({ state, emit, minionKind, getLaneAtOffset }) {
    for (const laneOffset of [-3, 4]) {
      addEnemy(state, minionKind, getLaneAtOffset(laneOffset), BOSS_Z - 1, Math.sign(laneOffset));
      emit({ kind: 'enemySpawned', enemyKind: minionKind, laneIndex: getLaneAtOffset(laneOffset) });
    }
    return 170;
  },
} satisfies Record<string, StartAttack>;

export type BossAttack = keyof typeof BOSS_ATTACKS;

/** Starts `attack` against a random living claw, and returns the attack's duration in ticks. */
export function startAttack(state: State, attack: BossAttack, minionKind: EnemyKind, emit: EmitEvent): number {
  const { well, random, claws } = state;
  const targetClaw = pickItem(
    random,
    claws.filter((claw) => claw.isAlive),
  );
  const clawLaneIndex = getLaneIndex(targetClaw.position);
  const direction = pickItem(random, [-1, 1]);
  const getLaneAtOffset = (laneOffset: number): number => offsetLaneIndex(well, clawLaneIndex, direction * laneOffset);
  return Math.round(BOSS_ATTACKS[attack]({ state, emit, minionKind, getLaneAtOffset }));
}
