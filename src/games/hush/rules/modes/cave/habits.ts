// The stalker's model of the players: which tactic they have relied on most in recent levels.

import { findMinBy } from '../../../../../core/math/arrays.ts';
import { type Emit, TICKS_PER_SECOND } from '../../../../../core/simulation/rules.ts';
import type { Habit, HabitScores } from '../../checkpoint.ts';
import type { HushEvent } from '../../events.ts';
import type { CaveState } from '../../state.ts';

/** The score of one use. In a typical level, each tactic scores about the same. */
const HABIT_WEIGHTS: HabitScores = { stones: 40, claps: 25, sneaking: 2, running: 3 };
const HABITS = Object.keys(HABIT_WEIGHTS) as Habit[];
const MIN_HABIT_SCORE = 60;
/** A habit replaces `state.stalkerHabit` only if the ratio of their scores is at least this factor. */
const HYSTERESIS_FACTOR = 1.25;
const UPDATE_INTERVAL_TICKS = 10 * TICKS_PER_SECOND;
/** The first update follows the level's title. */
const FIRST_UPDATE_TICK = 3 * TICKS_PER_SECOND;

export function recordHabit({ habits }: CaveState, habit: Habit): void {
  habits[habit] += HABIT_WEIGHTS[habit];
}

/** Halves each score. Called between levels, so that recent tactics outweigh older ones. */
export function decayHabits(habits: HabitScores): void {
  for (const habit of HABITS) habits[habit] = Math.floor(habits[habit] / 2);
}

export function updateStalkerHabit(state: CaveState, emit: Emit<HushEvent>): void {
  const { habits, stalkerHabit, monsters, tick } = state;
  if (tick % UPDATE_INTERVAL_TICKS !== FIRST_UPDATE_TICK || !monsters.some(({ kind }) => kind === 'stalker')) return;
  const habit = findMinBy(HABITS, (candidateHabit) => -habits[candidateHabit]) as Habit;
  if (habits[habit] < (stalkerHabit ? HYSTERESIS_FACTOR * habits[stalkerHabit] : MIN_HABIT_SCORE)) return;
  state.stalkerHabit = habit;
  emit({ kind: 'habitLearned', habit });
}
