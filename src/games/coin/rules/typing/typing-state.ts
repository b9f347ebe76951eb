// The key counts, timings and per-word results that `words`, `sprint` and `spelling` share.
import { type Emit, TICKS_PER_SECOND } from '../../../../core/simulation/rules.ts';
import type { CoinEvent } from '../events.ts';
import { toTicks } from '../field.ts';
import type { CoinOptions } from '../options.ts';
import type { State, TypingSample, TypingState, WordResult } from '../state.ts';
import { ENGLISH_WORDS } from './english-words.ts';
import { MAX_WORD_LENGTH, SLOW_KEY_COUNT } from './limits.ts';
import { countLetters, matchText, removeLastLetter } from './match-text.ts';

export const BACKSPACE = '\b';
export const ENTER = '\n';
export const SAMPLE_TICKS = toTicks(5);
const LETTERS_PER_WORD = 5;
const INITIAL_WPM = 35;
const WPM_SMOOTHING_FACTOR = 0.3;
/** Key intervals are capped at this value, so that a pause does not skew a key's mean. */
const MAX_KEY_INTERVAL_TICKS = toTicks(2);
const MIN_KEY_PRESS_COUNT = 3;
/** Exceeds `MAX_WORD_LENGTH`, because a plain spelling in `typedText` can be longer than the word. */
export const MAX_TYPED_LENGTH = 2 * MAX_WORD_LENGTH;

export function createTypingState(options: CoinOptions): TypingState {
  const { words, language = 'en', powerWords = 'fire ice', slowKeys = '', checkpoint } = options;
  return {
    words: words?.split(' ') ?? [...ENGLISH_WORDS],
    language,
    powerWords: powerWords.split(' '),
    recentWords: [],
    power: null,
    typedText: '',
    pressedKeys: '',
    wordTypoCount: 0,
    wordStartTick: 0,
    results: checkpoint?.wordResults?.map((result) => ({ ...result })) ?? [],
    activeTicks: 0,
    lastKeyTick: 0,
    pressCount: 0,
    typoCount: 0,
    letterCount: 0,
    samples: [{ pressCount: 0, letterCount: 0 }],
    averageWpm: INITIAL_WPM,
    keyTimings: {},
    slowKeys,
  };
}

export function computeWpm(letterCount: number, durationTicks: number): number {
  return durationTicks && (letterCount * 60 * TICKS_PER_SECOND) / (LETTERS_PER_WORD * durationTicks);
}

/** Returns up to `SLOW_KEY_COUNT` keys in descending order of mean interval. */
export function getSlowestKeys({ keyTimings }: TypingState): string[] {
  const getMeanTicks = (key: string): number => keyTimings[key].totalTicks / keyTimings[key].pressCount;
  return Object.keys(keyTimings)
    .filter((key) => keyTimings[key].pressCount >= MIN_KEY_PRESS_COUNT)
    .sort((a, b) => getMeanTicks(b) - getMeanTicks(a))
    .slice(0, SLOW_KEY_COUNT);
}

function getCurrentSample({ samples }: TypingState): TypingSample {
  return samples[samples.length - 1];
}

/** Increments `activeTicks`, and completes a sample every `SAMPLE_TICKS`. */
export function advanceTypingClock(typing: TypingState): void {
  if (++typing.activeTicks % SAMPLE_TICKS !== 0) return;
  const sampleWpm = computeWpm(getCurrentSample(typing).letterCount, SAMPLE_TICKS);
  typing.averageWpm += (sampleWpm - typing.averageWpm) * WPM_SMOOTHING_FACTOR;
  typing.samples.push({ pressCount: 0, letterCount: 0 });
  const slowestKeys = getSlowestKeys(typing);
  if (slowestKeys.length === SLOW_KEY_COUNT) typing.slowKeys = slowestKeys.join('');
}

/** Counts a press of `letter`. Call before appending `letter` to `typing.typedText`. */
export function recordKeyPress(typing: TypingState, letter: string, isCorrect: boolean): void {
  const pressCount = countLetters(letter);
  typing.pressCount += pressCount;
  getCurrentSample(typing).pressCount += pressCount;
  if (!isCorrect) {
    typing.typoCount += pressCount;
    typing.wordTypoCount++;
    return;
  }
  // The interval before a word's first letter is reading time, and is not recorded in `keyTimings`.
  if (typing.typedText && letter.length === 1 && letter !== ' ') {
    typing.keyTimings[letter] ??= { pressCount: 0, totalTicks: 0 };
    typing.keyTimings[letter].pressCount++;
    typing.keyTimings[letter].totalTicks += Math.min(MAX_KEY_INTERVAL_TICKS, typing.activeTicks - typing.lastKeyTick);
  }
  typing.lastKeyTick = typing.activeTicks;
}

export function addCorrectLetters(typing: TypingState, letterCount: number): void {
  typing.letterCount += letterCount;
  getCurrentSample(typing).letterCount += letterCount;
}

/** Applies `letter` or Backspace to `typing.typedText`. Incorrect letters are appended too. */
export function editTypedText(
  { railRocks }: State,
  typing: TypingState,
  word: string,
  letter: string,
  emit: Emit<CoinEvent>,
): void {
  if (letter === BACKSPACE) typing.typedText = removeLastLetter(typing.typedText);
  if (letter === BACKSPACE || typing.typedText.length >= MAX_TYPED_LENGTH) return;
  const { isPrefix, wordLength } = matchText(word, typing.typedText + letter);
  recordKeyPress(typing, letter, isPrefix);
  typing.typedText += letter;
  const { x = 0, y = 0 } = railRocks[0] ?? {};
  emit(isPrefix ? { kind: 'letterTyped', x, y, progress: wordLength / word.length } : { kind: 'letterMistyped' });
}

export function resetWord(typing: TypingState): void {
  typing.typedText = typing.pressedKeys = '';
  typing.wordTypoCount = 0;
  typing.wordStartTick = typing.activeTicks;
}

/** Appends the result of `word` to `typing.results`, and starts the next word. */
export function finishWord(typing: TypingState, word: string, typedText: string, isCorrect: boolean): WordResult {
  const durationTicks = Math.max(1, typing.activeTicks - typing.wordStartTick);
  const result = { word, typedText, isCorrect, typoCount: typing.wordTypoCount, durationTicks };
  typing.results.push(result);
  if (isCorrect) addCorrectLetters(typing, countLetters(word));
  resetWord(typing);
  return result;
}
