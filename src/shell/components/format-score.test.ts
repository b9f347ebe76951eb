import { expect, test } from 'vitest';
import { formatScore } from './format-score.ts';

test.each([
  [6120, 'coin', 'sprint', '61.20 wpm'],
  [0, 'coin', 'sprint', '0.00 wpm'],
  [6120, 'coin', 'words', '6,120'],
  [6120, 'rim', 'sprint', '6,120'],
])('the score %i in %s %s is shown as %s', (score, gameId, modeId, expectedText) => {
  expect(formatScore(score, gameId, modeId)).toBe(expectedText);
});
