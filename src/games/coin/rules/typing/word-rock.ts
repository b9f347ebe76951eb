import { clamp } from '../../../../core/math/geometry.ts';
import { generateInRange } from '../../../../core/math/random.ts';
import type { Emit } from '../../../../core/simulation/rules.ts';
import type { CoinEvent } from '../events.ts';
import { RAIL_LENGTH_PX } from '../field.ts';
import type { State } from '../state.ts';
import { addRailRock } from '../systems/spawning.ts';
import { countLetters } from './match-text.ts';

export const BASE_WORD_FORCE = 45;
const ROCK_SIZE_PER_LETTER = 0.55;

/** Adds a rail rock labelled `word`, with a size proportional to the letter count and a `swing` of 0. */
export function addWordRock(state: State, word: string, railPx: number, emit: Emit<CoinEvent>): void {
  const size = clamp(Math.round(countLetters(word) * ROCK_SIZE_PER_LETTER), 2, 6);
  Object.assign(addRailRock(state, word, size, railPx, emit), { force: BASE_WORD_FORCE, swing: 0, redZoneStart: null });
}

/** Replaces `state.railRocks` with one rock labelled `word`. */
export function replaceWordRock(state: State, word: string, emit: Emit<CoinEvent>): void {
  state.railRocks = [];
  addWordRock(state, word, generateInRange(state.random, 0, RAIL_LENGTH_PX), emit);
}
