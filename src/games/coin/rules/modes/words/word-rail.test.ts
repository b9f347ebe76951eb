import { describe, expect, test } from 'vitest';
import { createBotSource, createRun, stepRunUntil } from '../../../../../core/simulation/run.ts';
import { createTestState, createWordRailState, stepTicks, typeText } from '../../../testing/fixtures.ts';
import { getSpeedMultiplier } from '../../difficulty.ts';
import { rules } from '../../index.ts';
import { getSlowestKeys } from '../../typing/typing-state.ts';

const getSpeed = ({ vx, vy }) => Math.round(Math.hypot(vx, vy));

describe('typing', () => {
  test('the first letter targets a word, the last throws its rock, Backspace erases one letter and spaces are ignored', () => {
    const state = createWordRailState('rock', 'coin');
    typeText(state, 'rcoin');
    expect([state.typing.typedText, state.typing.typoCount]).toEqual(['ro', 3]);
    typeText(state, '\b');
    expect(state.typing.typedText).toBe('r');
    typeText(state, '\bcoin ');
    expect([state.statistics.throwCount, state.typing.typoCount, state.typing.letterCount]).toEqual([1, 3, 4]);
  });

  test('a typo reduces the throw force and resets the combo', () => {
    const state = Object.assign(createWordRailState('rock', 'coin'), { combo: 3 });
    typeText(state, 'rockcxoin');
    expect([...state.rocks.map(getSpeed), state.combo]).toEqual([360, 280, 0]);
  });

  test.each([
    ['été', 'été'],
    ['été', 'ete'],
    ['ёлка', 'елка'],
    ['straße', 'strasse'],
    ['كَتَبَ', 'كَتَبَ'],
    ['물', '물'],
    ['ice\u00a0cream', 'ice cream'],
  ])('%s can be typed as %s', (word, typedText) => {
    const state = createWordRailState(word);
    typeText(state, typedText);
    expect([state.statistics.throwCount, state.typing.typoCount]).toEqual([1, 0]);
  });

  test('each result records the pressed keys', () => {
    const state = createWordRailState('rock', 'coin');
    typeText(state, 'xrockcxoin');
    expect(state.typing.results).toMatchObject([
      { word: 'rock', typedText: 'rock', typoCount: 0 },
      { word: 'coin', typedText: 'cxoin', typoCount: 1 },
    ]);
  });

  test('words with one initial share the rail, but never a word and its prefix', () => {
    const state = createTestState(1, 1, { mode: 'words', words: 'war warm word work' });
    stepTicks(state, 120);
    const labels = state.railRocks.map(({ label }) => label);
    expect([labels.length, labels.includes('war') && labels.includes('warm')]).toEqual([3, false]);
  });

  test('fire makes rocks fast and ice makes them large and slow, even if a rail word shares their prefix', () => {
    const state = createWordRailState('first', 'into');
    typeText(state, 'firefirsticeinto');
    expect(state.rocks.map((rock) => [rock.power, getSpeed(rock), rock.size])).toEqual([
      ['fire', 480, 2],
      ['ice', 180, 4],
    ]);
  });

  test('the speed multiplier follows the typing speed', () => {
    const [noviceMultiplier, expertMultiplier] = ['novice', 'expert'].map((skill) => {
      const run = createRun('coin', rules, { mode: 'words', level: 12 }, 2);
      stepRunUntil(run, 1800, createBotSource(run, skill));
      return getSpeedMultiplier(run.state);
    });
    expect([noviceMultiplier < 0.7, expertMultiplier > 1.1]).toEqual([true, true]);
    const state = createWordRailState('rock');
    state.typing.averageWpm = 90;
    stepTicks(state, 60);
    expect(state.customer.score).toBe(200);
  });

  test('the slowest keys are detected, and words that contain them spawn more often', () => {
    const state = createWordRailState('abcde');
    for (const letter of 'abcde'.repeat(4)) {
      stepTicks(state, { a: 30, b: 2, c: 20, d: 8, e: 4 }[letter]);
      typeText(state, letter);
    }
    expect(getSlowestKeys(state.typing)).toEqual(['c', 'd', 'e']);
    const countWordsWithP = (slowKeys) =>
      Array.from({ length: 200 }, (_, seed) => {
        const seededState = createTestState(1, seed, { mode: 'words', slowKeys });
        stepTicks(seededState, 1);
        return seededState.railRocks[0].label;
      }).filter((word) => word.includes('p')).length;
    expect(countWordsWithP('p')).toBeGreaterThan(1.5 * countWordsWithP(''));
  });
});
