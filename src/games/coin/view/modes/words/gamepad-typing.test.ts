import { expect, test } from 'vitest';
import { createWordRailState, typeText } from '../../../testing/fixtures.ts';
import { readGamepadLetter } from './gamepad-typing.ts';

test('a gamepad types each letter with its button, and a wrong button is a typo', () => {
  const state = createWordRailState('rock', 'coin');
  const pressButton = (button) =>
    typeText(state, readGamepadLetter({ getPressCount: (name) => Number(name === button) }, state));
  for (const button of ['X', 'Y', 'A', 'Y', 'Y']) pressButton(button);
  expect(state).toMatchObject({ typing: { results: [{ word: 'rock' }], typoCount: 1 } });
  pressButton('Y');
  expect(state.typing.typedText).toBe('c');
  pressButton('LB');
  expect(state.typing.typedText).toBe('');
});
