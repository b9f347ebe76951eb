import type { TypingState, WordResult } from '../../../rules/state.ts';
import { countLetters } from '../../../rules/typing/match-text.ts';
import { computeWpm, SAMPLE_TICKS } from '../../../rules/typing/typing-state.ts';

const SLOW_WORD_RATIO = 1.3;
const MAX_SLOW_WORD_COUNT = 5;

export function getNetWpm({ letterCount, activeTicks }: TypingState): number {
  return computeWpm(letterCount, activeTicks);
}

/** Counts every key press, including typos. */
export function getRawWpm({ pressCount, activeTicks }: TypingState): number {
  return computeWpm(pressCount, activeTicks);
}

export function getAccuracyPercent({ pressCount, typoCount }: TypingState): number {
  return pressCount ? (100 * (pressCount - typoCount)) / pressCount : 100;
}

/** Returns the WPM of each completed sample, computed from `fieldName`. */
export function getSampleSpeeds({ samples }: TypingState, fieldName: 'pressCount' | 'letterCount'): number[] {
  return samples.slice(0, -1).map((sample) => computeWpm(sample[fieldName], SAMPLE_TICKS));
}

/** Returns 100 for a constant raw speed, falling toward 0 as the coefficient of variation exceeds 1. */
export function getConsistencyPercent(typingState: TypingState): number {
  const sampleWpms = getSampleSpeeds(typingState, 'pressCount');
  const computeMean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const meanWpm = computeMean(sampleWpms);
  if (!(meanWpm > 0)) return 0;
  const coefficientOfVariation =
    Math.sqrt(computeMean(sampleWpms.map((sampleWpm) => (sampleWpm - meanWpm) ** 2))) / meanWpm;
  return (
    100 * (1 - Math.tanh(coefficientOfVariation + coefficientOfVariation ** 3 / 3 + coefficientOfVariation ** 5 / 5))
  );
}

export function getWordWpm({ word, durationTicks }: WordResult): number {
  return computeWpm(countLetters(word), durationTicks);
}

/** Returns the last attempt at each word that was skipped or had a typo, including a corrected one. */
export function getMissedResults({ results }: TypingState): WordResult[] {
  const missedResults = results.filter(({ isCorrect, typoCount }) => !isCorrect || typoCount > 0);
  return [...new Map(missedResults.map((result) => [result.word, result])).values()];
}

/** Returns the slowest attempts at never-missed words whose ticks per letter exceed `SLOW_WORD_RATIO` × the median. */
export function getSlowResults(typing: TypingState): WordResult[] {
  const missedWords = new Set(getMissedResults(typing).map(({ word }) => word));
  // The + 1 models the space or reading time before `word`, without which short words would be classified as slow.
  const getTicksPerLetter = ({ word, durationTicks }: WordResult): number => durationTicks / (countLetters(word) + 1);
  const sortedResults = typing.results
    .filter(({ word }) => !missedWords.has(word))
    .sort((a, b) => getTicksPerLetter(b) - getTicksPerLetter(a));
  const medianResult = sortedResults[Math.floor(sortedResults.length / 2)];
  const slowResults = sortedResults.filter(
    (result) => getTicksPerLetter(result) > SLOW_WORD_RATIO * getTicksPerLetter(medianResult),
  );
  return [...Map.groupBy(slowResults, ({ word }) => word).values()]
    .map(([result]) => result)
    .slice(0, MAX_SLOW_WORD_COUNT);
}
