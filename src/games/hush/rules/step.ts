import { type Emit, TICKS_PER_SECOND } from '../../../core/simulation/rules.ts';
import { parseInteger } from '../../../core/validation.ts';
import { createCheckpoint } from './checkpoint.ts';
import { getLifeCount } from './difficulty.ts';
import type { HushEvent } from './events.ts';
import type { Input } from './input.ts';
import { buildCustomLevels, getLevel, getLevelCount, isFinalStoryLevel } from './levels/index.ts';
import { internCave } from './levels/intern-cave.ts';
import type { Level } from './levels/level.ts';
import { decayHabits } from './modes/cave/habits.ts';
import { stepCave } from './modes/cave/step.ts';
import { RETRY_DELAY_TICKS } from './modes/cave/tuning.ts';
import { CLASSIC_RULES_MODULE } from './modules.ts';
import { getSeatCount, type HushOptions } from './options.ts';
import type { Body, State } from './state.ts';
import { getFinalPlayer, getPlayers } from './systems/players.ts';
import { computeScoreBreakdown } from './systems/scoring.ts';
import { createAttempt } from './systems/spawning.ts';
import { CONTINUE_DELAY_TICKS } from './tuning.ts';

const ESCAPE_MESSAGE_TICKS = 4 * TICKS_PER_SECOND;
/**
 * The duration of the ending, which replaces the message after the story's last level and prevents an accidental skip.
 */
const ENDING_TICKS = { min: 4 * TICKS_PER_SECOND, max: 15 * TICKS_PER_SECOND };
const GAME_OVER_DELAY_TICKS = 2 * TICKS_PER_SECOND;

export function createState(options: HushOptions, seed: number): State {
  const { checkpoint, mode } = options;
  const levelSource = { mode, seed, customLevels: buildCustomLevels(options) };
  const levelNumber = parseInteger('level', checkpoint?.levelNumber ?? options.level, 1, getLevelCount(levelSource));
  return {
    ...levelSource,
    levelNumber,
    ...createAttempt(getLevel(levelSource, levelNumber), 0, getSeatCount(options)),
    statistics: { callCount: 0, wokenCount: 0, deathCount: 0, ...checkpoint?.statistics },
    habits: { stones: 0, claps: 0, sneaking: 0, running: 0, ...checkpoint?.habits },
    score: checkpoint?.score ?? 0,
    checkpoint: checkpoint ?? null,
  };
}

export function stepState(state: State, inputs: readonly Input[], emit: Emit<HushEvent>): void {
  state.phaseTicks++;
  if (state.kind === 'cave') {
    state.level = internCave(state.level);
    state.initialLevel = internCave(state.initialLevel);
  }
  getPlayers(state).forEach(storeLastPosition);
  state.monsters.forEach(storeLastPosition);
  if (state.phase === 'playing') stepAttempt(state, inputs, emit);
  else if (state.phase === 'dead' || state.phase === 'escaped') stepEndMessage(state, inputs, emit);
}

function storeLastPosition(body: Body): void {
  body.lastX = body.x;
  body.lastY = body.y;
}

function stepAttempt(state: State, inputs: readonly Input[], emit: Emit<HushEvent>): void {
  state.tick++;
  const hasEscaped =
    state.kind === 'cave'
      ? stepCave(state, inputs, emit)
      : CLASSIC_RULES_MODULE.get().stepClassic(state, inputs[0], emit);
  if (hasEscaped) {
    state.scoreBreakdown = computeScoreBreakdown(state);
    state.score += state.scoreBreakdown.total;
    state.phase = 'escaped';
  } else if (state.kind === 'cave' ? state.deathCause : state.fatalRay) {
    state.attemptStatistics.deathCount++;
    state.statistics.deathCount++;
    state.phase = 'dead';
  } else return;
  state.phaseTicks = 0;
  const { x, y } = getFinalPlayer(state);
  emit({ kind: hasEscaped ? 'escaped' : 'died', x, y });
}

/** Returns the ticks after a death or an escape during which `input.proceed` is ignored. */
export function getContinueDelayTicks(state: State): number {
  if (state.scoreBreakdown && isFinalStoryLevel(state)) return ENDING_TICKS.min;
  return state.kind === 'cave' && state.deathCause ? RETRY_DELAY_TICKS : CONTINUE_DELAY_TICKS;
}

/** The simulation is frozen until the message is dismissed. An escape's message also times out. */
function stepEndMessage(state: State, inputs: readonly Input[], emit: Emit<HushEvent>): void {
  if (getLifeCount(state) <= 0) {
    if (state.phaseTicks >= GAME_OVER_DELAY_TICKS) state.phase = 'lost';
    return;
  }
  const isDismissed = inputs.some(({ proceed }) => proceed) && state.phaseTicks >= getContinueDelayTicks(state);
  if (state.phase === 'dead') {
    const initialLevel = state.kind === 'cave' ? state.initialLevel : state.level;
    if (isDismissed) startAttempt(state, initialLevel, state.attemptStatistics.deathCount, emit);
  } else if (isDismissed || state.phaseTicks >= (isFinalStoryLevel(state) ? ENDING_TICKS.max : ESCAPE_MESSAGE_TICKS))
    advanceLevel(state, emit);
}

function advanceLevel(state: State, emit: Emit<HushEvent>): void {
  if (state.levelNumber === getLevelCount(state)) {
    state.phase = 'won';
    return;
  }
  state.levelNumber++;
  decayHabits(state.habits);
  state.checkpoint = createCheckpoint(state);
  startAttempt(state, getLevel(state, state.levelNumber), 0, emit);
}

function startAttempt(state: State, level: Level, deathCount: number, emit: Emit<HushEvent>): void {
  Object.assign(state, createAttempt(level, deathCount, getPlayers(state).length));
  emit({ kind: 'attemptStarted' });
}
