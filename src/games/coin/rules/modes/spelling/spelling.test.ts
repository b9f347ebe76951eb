import { expect, test } from 'vitest';
import { createRun } from '../../../../../core/simulation/run.ts';
import { countEvents, createAdmittedState, stepTicks, typeText } from '../../../testing/fixtures.ts';
import { rules } from '../../index.ts';
import { getPromptTicks } from './spelling.ts';

function createSpellingTestState(words) {
  const state = createAdmittedState(1, 1, { mode: 'spelling', words });
  stepTicks(state, 1);
  return state;
}

/** Submits `answer`, and advances to the next prompt. */
function submitAnswer(state, answer = state.spelling.queuedWords[0]) {
  typeText(state, `${answer}\n`);
  stepTicks(state, 50);
  if (state.spelling.wordPhase === 'correction') typeText(state, '\n');
}

test('a word is hidden after its prompt or at the first key, and Enter repeats the prompt', () => {
  const state = createSpellingTestState('friend');
  stepTicks(state, getPromptTicks('friend') - 1);
  expect(state.spelling.wordPhase).toBe('prompt');
  stepTicks(state, 1);
  expect(state.spelling.wordPhase).toBe('answer');
  expect(countEvents(typeText(state, '\n'), 'wordPrompted')).toBe(1);
  typeText(state, 'f');
  expect(state.spelling.wordPhase).toBe('answer');
});

test('a missed word is requeued after three others, and results record the typed text', () => {
  const state = createSpellingTestState('one two six ten red');
  const [missedWord] = state.spelling.queuedWords;
  submitAnswer(state, `${missedWord}s`);
  expect(state.spelling.queuedWords.indexOf(missedWord)).toBe(3);
  while (state.phase === 'playing') submitAnswer(state);
  expect(state.typing.results.filter(({ word }) => word === missedWord)).toMatchObject([
    { typedText: `${missedWord}s`, isCorrect: false },
    { typedText: missedWord, isCorrect: true },
  ]);
  stepTicks(state, 150);
  expect(rules.getStatus(state)).toMatchObject({ score: 43, outcome: 'won' });
});

test('a word is prompted at most three times', () => {
  const state = createSpellingTestState('yacht');
  for (const answer of ['yot', 'yat', 'yaught']) submitAnswer(state, answer);
  expect([state.phase, state.typing.results.length, state.statistics.cents]).toEqual(['ending', 3, 0]);
});

test('a space is part of a phrase, and otherwise submits', () => {
  const [phraseState, wordState] = ['ice\u00a0cream', 'ice'].map(createSpellingTestState);
  submitAnswer(phraseState, 'ice cream ');
  typeText(wordState, 'ice ');
  expect([phraseState, wordState].map(({ statistics }) => statistics.cents)).toEqual([10, 10]);
});

test('a checkpoint resumes with the remaining words and the results', () => {
  const state = createSpellingTestState('one two six');
  submitAnswer(state, 'x');
  submitAnswer(state);
  const checkpoint = JSON.parse(JSON.stringify(state.checkpoint));
  const { state: resumedState } = createRun('coin', rules, { mode: 'spelling', words: 'one two six', checkpoint }, 2);
  expect(resumedState).toMatchObject({
    typing: { results: state.typing.results },
    spelling: { queuedWords: state.spelling.queuedWords },
  });
});
