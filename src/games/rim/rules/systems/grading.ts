// The grade and the bonus at the end of a level.

import { TICKS_PER_SECOND } from '../../../../core/simulation/rules.ts';
import type { EmitEvent } from '../events.ts';
import { getSetIndex } from '../levels/sets.ts';
import { getMode } from '../modes/index.ts';
import type { LevelGoal, LevelStatistics, State } from '../state.ts';
import { addSharedPoints } from './scoring.ts';

/** Indexed by the number of goals met. */
export const GRADES = ['D', 'C', 'B', 'A', 'S'];
export const GOAL_CLOSE_KILL_COUNT = 3;
export const GOAL_CHAIN_LENGTH = 15;
export const GOAL_SHOTS_PER_HIT = 4;
export const GOAL_BOSS_SECONDS = 60;
const ARCADE_NO_DEATH_POINTS = 500;
/** Multiplied by the number of the set. */
const OVERDRIVE_POINTS_PER_GOAL = 1000;

const GOAL_PREDICATES: Record<LevelGoal, (statistics: LevelStatistics) => boolean> = {
  noDeath: ({ deathCount }) => deathCount === 0,
  noZap: ({ zapCount }) => zapCount === 0,
  closeKills: ({ closeKillCount }) => closeKillCount >= GOAL_CLOSE_KILL_COUNT,
  chain: ({ maxChainLength }) => maxChainLength >= GOAL_CHAIN_LENGTH,
  accuracy: ({ hitCount, shotCount }) => hitCount > 0 && hitCount * GOAL_SHOTS_PER_HIT >= shotCount,
  speed: ({ playTicks }) => playTicks <= GOAL_BOSS_SECONDS * TICKS_PER_SECOND,
};

export function createLevelStatistics(): LevelStatistics {
  return { deathCount: 0, zapCount: 0, closeKillCount: 0, shotCount: 0, hitCount: 0, maxChainLength: 0, playTicks: 0 };
}

function getLevelGoals(state: State): LevelGoal[] {
  if (state.boss) return ['noDeath', 'noZap', 'accuracy', 'speed'];
  return ['noDeath', 'noZap', 'closeKills', getMode(state).hasOverdriveRules ? 'chain' : 'accuracy'];
}

/** Arcade awards points for a level without a death. Overdrive awards points per goal, doubled without a death. */
export function gradeLevel(state: State, emit: EmitEvent): void {
  const goals = getLevelGoals(state);
  const metGoals = goals.filter((goal) => GOAL_PREDICATES[goal](state.levelStatistics));
  const hasNoDeath = metGoals.includes('noDeath');
  const points = getMode(state).hasOverdriveRules
    ? OVERDRIVE_POINTS_PER_GOAL * (getSetIndex(state.level) + 1) * metGoals.length * (hasNoDeath ? 2 : 1)
    : ARCADE_NO_DEATH_POINTS * Number(hasNoDeath);
  emit({ kind: 'graded', level: state.level, goals, metGoals, points });
  addSharedPoints(state, points, emit);
}
