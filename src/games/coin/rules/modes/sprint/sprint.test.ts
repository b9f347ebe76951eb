import { expect, test } from 'vitest';
import { createRun, stepRunUntil } from '../../../../../core/simulation/run.ts';
import { stepTicks, typeText } from '../../../testing/fixtures.ts';
import { createFlawlessTypist } from '../../../testing/scripted-players.ts';
import { rules } from '../../index.ts';

function playSprint(wpm, options) {
  const run = createRun('coin', rules, { mode: 'sprint', ...options }, 1);
  stepRunUntil(run, 10_000, createFlawlessTypist(wpm));
  return run.state;
}

function createSprintTestState(...words) {
  const { state } = createRun('coin', rules, { mode: 'sprint' }, 1);
  state.sprint.queuedWords.unshift(...words);
  stepTicks(state, 1);
  return state;
}

test.each([
  [40, {}],
  [130, {}],
  [90, { text: 'sentences' }],
  [150, { seconds: 15 }],
])('a flawless typist at %i wpm measures within 1 wpm with the options %j', (wpm, options) => {
  const { score, outcome } = rules.getStatus(playSprint(wpm, options));
  expect(outcome).toBe('won');
  expect(Math.abs(score - 100 * wpm)).toBeLessThanOrEqual(100);
});

test('the words depend on the seed alone', () => {
  const [slowWords, fastWords] = [40, 130].map((wpm) =>
    playSprint(wpm, { seconds: 15 }).typing.results.map(({ word }) => word),
  );
  expect(fastWords.slice(0, slowWords.length)).toEqual(slowWords);
});

test('the timer starts at the first letter', () => {
  const state = createSprintTestState('rock');
  stepTicks(state, 100, { typed: ' \b' });
  typeText(state, 'r');
  expect(state.typing.activeTicks).toBe(1);
});

test('only correct words and one space after each count, and Backspace erases one letter', () => {
  const state = createSprintTestState('rock', 'coin', 'Slot', 'tilt');
  typeText(state, 'rock   cx\boin slot tilt');
  expect(state.typing.results).toMatchObject([
    { word: 'rock', typedText: 'rock', isCorrect: true, typoCount: 0 },
    { word: 'coin', typedText: 'coin', isCorrect: true, typoCount: 1 },
    { word: 'Slot', typedText: 'slot', isCorrect: false },
    { word: 'tilt', isCorrect: true },
  ]);
  expect([state.typing.letterCount, rules.getStatus(state).score, state.statistics.throwCount]).toEqual([14, 280, 3]);
});

test('the longest input of one tick cannot empty the queue', () => {
  const { state } = createRun('coin', rules, { mode: 'sprint', words: 'a' }, 1);
  stepTicks(state, 3, { typed: 'a'.repeat(rules.inputSpec.typed.maxLength) });
  expect(state.typing.results.length).toBe(3 * rules.inputSpec.typed.maxLength);
});
