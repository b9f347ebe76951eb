// Gamepad typing: each letter maps to one of the four face buttons, which is drawn beside the word.

import type { Controls } from '../../../../../engine/input/controls.ts';
import type { State, TypingState } from '../../../rules/state.ts';
import { getNextLetter, matchText } from '../../../rules/typing/match-text.ts';
import { TYPO_KEY } from '../../../rules/typing/typing-bot.ts';
import { BACKSPACE } from '../../../rules/typing/typing-state.ts';
import type { ActionName } from '../../controls.ts';

const FACE_BUTTONS = [
  { name: 'A', color: 0x6dff8a },
  { name: 'B', color: 0xff7a6b },
  { name: 'X', color: 0x6cb8ff },
  { name: 'Y', color: 0xffe14a },
] as const;

export function getButtonForLetter(letter: string): (typeof FACE_BUTTONS)[number] {
  return FACE_BUTTONS[letter.charCodeAt(0) % FACE_BUTTONS.length];
}

/** Returns the next letter of the oldest word that matches the pressed button. Two simultaneous presses are a typo. */
export function readGamepadLetter(controls: Controls<ActionName>, { railRocks, typing }: State): string {
  if (controls.getPressCount('LB') > 0) return BACKSPACE;
  const [button, secondButton] = FACE_BUTTONS.filter(({ name }) => controls.getPressCount(name) > 0);
  if (!button) return '';
  const { typedText, powerWords } = typing as TypingState;
  const letter = [...railRocks.map(({ label }) => label), ...powerWords]
    .filter((word) => matchText(word, typedText).isPrefix)
    .map((word) => getNextLetter(word, typedText))
    .find((nextLetter) => getButtonForLetter(nextLetter) === button);
  return letter && !secondButton ? letter : TYPO_KEY;
}
