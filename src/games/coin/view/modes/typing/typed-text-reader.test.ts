import { expect, test } from 'vitest';
import { createWordRailState, typeText } from '../../../testing/fixtures.ts';
import { createTypedTextReader } from './typed-text-reader.ts';

/** Each of `edits` is the committed text and the open composition of one tick. */
function applyEdits(language, words, edits) {
  const state = createWordRailState(...words);
  state.typing.language = language;
  const reader = createTypedTextReader();
  for (const [typedText, composingText = ''] of edits)
    typeText(state, reader.readText({ typedText, composingText }, state));
  return { thrownWords: state.typing.results.map(({ word }) => word), typoCount: state.typing.typoCount };
}

const createCompositionEdits = (...texts) => texts.map((text) => ['', text]);

test.each([
  ['tr', ['ılık', 'inci'], [['ILIK'], ['İNCİ']]],
  ['en', ['ilk'], [['ILK']]],
  ['el', ['ήλιος'], [...'ΗΛΙΟΣ'].map((letter) => [letter])],
  ['de', ['größe'], [['GRÖẞE']]],
  ['fr', ["l'été"], [['l’'], ['', '´'], ['é'], ['te\u0301']]],
  ['ko', ['바다'], [...createCompositionEdits('ㅂ', '바', '받', '바다'), ['바다']]],
  [
    'ko',
    ['바다', '물'],
    [...createCompositionEdits('ㅂ', '바', '받'), ['바', '다'], ['', '담'], ['다', '무'], ['', '물'], ['물']],
  ],
  ['ja', ['ねこ'], [...createCompositionEdits('n', 'ね', 'ねk', 'ねこ'), ['ねこ']]],
  ['zh', ['猫'], [...createCompositionEdits('m', 'ma', 'mao'), ['猫']]],
  [
    'en',
    ['rock', 'coin'],
    [
      ...createCompositionEdits('r', 'rx', 'r', 'ro', 'roc', 'rock'),
      ['rock '],
      ...createCompositionEdits('coi', 'coin'),
    ],
  ],
])('in %s, %j is thrown without a typo', (language, words, edits) => {
  expect(applyEdits(language, words, edits)).toEqual({ thrownWords: words, typoCount: 0 });
});

test('an open composition is ignored, and a committed incorrect one is a typo', () => {
  expect(applyEdits('zh', ['猫'], createCompositionEdits('g', 'go', 'gou')).typoCount).toBe(0);
  expect(applyEdits('zh', ['猫'], [['', 'gou'], ['狗']])).toEqual({ thrownWords: [], typoCount: 1 });
});
