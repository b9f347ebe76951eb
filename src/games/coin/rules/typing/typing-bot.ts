import { generateBoolean, generateGaussian, type Random } from '../../../../core/math/random.ts';
import { findWordRock } from '../modes/words/word-rail.ts';
import type { State, TypingState } from '../state.ts';
import { isRailOpen } from '../systems/rail.ts';
import { getNextLetter, matchText } from './match-text.ts';
import { BACKSPACE, computeWpm, ENTER } from './typing-state.ts';

/** A character that occurs in no word. */
export const TYPO_KEY = '#';
const CORRECTION_READING_TICKS = 120;

export interface TypistProfile {
  /** Typing speed within a word, and the probability of a wrong key. */
  wpm: number;
  typoProbability: number;
  reactionTicks: number;
  /** Time to read a letter and locate its key. */
  keySearchTicks: number;
}

/** Returns the next correct key for `state`, or '' if no input is expected. */
export function getExpectedKey(state: State): string {
  const { sprint, spelling } = state;
  const { typedText } = state.typing as TypingState;
  if (state.phase !== 'playing') return '';
  if (sprint) {
    if (!matchText(sprint.queuedWords[0], typedText).isPrefix) return BACKSPACE;
    return sprint.isSpaceExpected ? ' ' : getNextLetter(sprint.queuedWords[0], typedText);
  }
  if (spelling) {
    if (spelling.wordPhase === 'correction' && spelling.wordPhaseTicks > CORRECTION_READING_TICKS) return ENTER;
    // The bot does not erase a wrong letter, because `spelling` gives no feedback per key.
    return spelling.wordPhase === 'answer' ? ([...spelling.queuedWords[0]][[...typedText].length] ?? ENTER) : '';
  }
  const rock = isRailOpen(state) && findWordRock(state, typedText);
  return rock ? getNextLetter(rock.label, typedText) : '';
}

/** Types the oldest word, after the reaction delay, with normally distributed key intervals. */
export function createTypingPolicy(profile: TypistProfile, random: Random): (state: State) => string {
  const { wpm, typoProbability, reactionTicks, keySearchTicks } = profile;
  const keyIntervalTicks = computeWpm(1, 1) / wpm;
  let cooldownTicks = 0;
  return (state) => {
    const { typedText } = state.typing as TypingState;
    const key = getExpectedKey(state);
    const rock = state.mode === 'words' ? findWordRock(state, typedText) : undefined;
    if (!key || state.tick - (rock?.spawnTick ?? 0) < reactionTicks || --cooldownTicks > 0) return '';
    cooldownTicks = keyIntervalTicks * (1 + generateGaussian(random) / 4);
    if (generateBoolean(random, typoProbability)) {
      cooldownTicks += reactionTicks;
      return TYPO_KEY;
    }
    if (rock && matchText(rock.label, typedText + key).isComplete) cooldownTicks += keySearchTicks / 2;
    return key;
  };
}
