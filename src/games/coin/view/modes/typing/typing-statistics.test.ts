import { describe, expect, test } from 'vitest';
import { createWordRailState, stepTicks, typeText } from '../../../testing/fixtures.ts';
import { getAccuracyPercent, getConsistencyPercent, getNetWpm, getRawWpm } from './typing-statistics.ts';

describe('typing statistics', () => {
  test('30 five-letter words and 10 typos in 30 seconds give 60 WPM, 64 raw WPM and 93.75% accuracy', () => {
    const state = createWordRailState('money');
    for (let wordIndex = 0; wordIndex < 30; wordIndex++) {
      stepTicks(state, 59);
      typeText(state, wordIndex < 10 ? 'moxney' : 'money');
    }
    const { typing } = state;
    expect([getNetWpm(typing), getRawWpm(typing), getAccuracyPercent(typing)]).toEqual([60, 64, 93.75]);
  });

  test('consistency is 100% at a constant speed, and 80% when alternating between 48 and 72 WPM', () => {
    const getConsistency = (...pressCounts) =>
      getConsistencyPercent({ samples: [...pressCounts, 3].map((pressCount) => ({ pressCount })) });
    expect([
      getConsistency(25, 25, 25),
      Math.round(getConsistency(20, 30, 20, 30)),
      getConsistency(0, 0),
      getConsistency(),
    ]).toEqual([100, 80, 0, 0]);
  });
});
