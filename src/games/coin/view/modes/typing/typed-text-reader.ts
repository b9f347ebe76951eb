import type { Controls } from '../../../../../engine/input/controls.ts';
import type { State, TypingState } from '../../../rules/state.ts';
import { matchText } from '../../../rules/typing/match-text.ts';
import { foldCase, normalizeText } from './fold-case.ts';

export interface TypedTextReader {
  /** The part of the open composition that has not been sent to the rules. */
  pendingText: string;
  /** Returns the value of `Input.typed` for this tick. */
  readText(controls: Pick<Controls, 'typedText' | 'composingText'>, state: State): string;
}

/** Returns whether `text` would finish a word that is on screen. In `spelling`, only Enter finishes a word. */
function isWordCompletedBy(text: string, { typing, spelling, railRocks }: State): boolean {
  const { typedText } = typing as TypingState;
  return !spelling && railRocks.some(({ label }) => matchText(label, typedText + text).isComplete);
}

/** Folds case by `typing.language`. A composition is sent when committed or when the text completes a word. */
export function createTypedTextReader(): TypedTextReader {
  let sentCompositionLength = 0;
  const reader: TypedTextReader = {
    pendingText: '',
    readText(controls, state) {
      const { language } = state.typing as TypingState;
      const convertText = (text: string): string =>
        state.sprint?.hasSentences ? normalizeText(text) : foldCase(text, language);
      const committedText = convertText(controls.typedText).slice(sentCompositionLength);
      if (controls.typedText || !controls.composingText) sentCompositionLength = 0;
      const pendingText = convertText(controls.composingText).slice(sentCompositionLength);
      const isCompositionComplete = pendingText !== '' && isWordCompletedBy(committedText + pendingText, state);
      reader.pendingText = isCompositionComplete ? '' : pendingText;
      if (!isCompositionComplete) return committedText;
      sentCompositionLength += pendingText.length;
      return committedText + pendingText;
    },
  };
  return reader;
}
