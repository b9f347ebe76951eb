import * as v from 'valibot';
import { COMMON_OPTION_ENTRIES } from '../../../core/simulation/options.ts';
import type { Options } from '../../../core/simulation/rules.ts';
import { createIntegerSchema } from '../../../core/validation.ts';
import { CHECKPOINT_SCHEMA } from './checkpoint.ts';
import type { Checkpoint } from './state.ts';
import { MAX_WORD_LENGTH, SLOW_KEY_COUNT } from './typing/limits.ts';
import { countLetters } from './typing/match-text.ts';

export const SPRINT_SECONDS = [15, 30, 60, 120] as const;
export const RANKED_SPRINT_SECONDS = 60;
const MAX_LIST_NAME_LENGTH = 40;
/** A language, with an optional script and region. Every match is a structurally valid BCP 47 tag. */
export const LANGUAGE_TAG_PATTERN = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/;
/** Above the number of distinct words that fit in a list of 1 MB. */
const MAX_LIST_WORD_COUNT = 400_000;

export interface CoinOptions extends Options {
  checkpoint?: Checkpoint;
  /** Id of the selected word list. The view resolves the id into `words`; the rules ignore `list`. */
  list: string;
  /** Space-separated words for this run, in NFC and lower case. `PHRASE_SPACE` joins the parts of a phrase. */
  words?: string;
  /** The name of the list in a shared link. The rules ignore `listName`. */
  listName?: string;
  /** The BCP 47 tag of the language of `words`. */
  language?: string;
  /** The list's space-separated words for the fire and ice powers. */
  powerWords?: string;
  /** Letters that have a higher weight in word selection until the run has measured the slowest keys. */
  slowKeys?: string;
  /** Number of rounds that each player flies in `versus`. */
  flights: number;
  /** The duration and content of a `sprint`. `words` overrides `text`. */
  seconds: (typeof SPRINT_SECONDS)[number];
  text: 'words' | 'sentences';
  /** Marks a `sprint` on the missed and slow words of another run, which the history omits. */
  isDrill?: boolean;
  /** How `spelling` presents each word. */
  prompt: 'shown' | 'spoken';
}

function isValidWord(word: string): boolean {
  // Explicit ranges, because Unicode property classes differ between engines.
  return word.length <= MAX_WORD_LENGTH && /^[!-~\u00a0-\uffff]+$/.test(word) && countLetters(word) > 0;
}

function createWordListSchema(maxWordCount: number): v.GenericSchema<string> {
  const isValidList = (text: string): boolean => {
    const words = text.split(' ');
    return words.length <= maxWordCount && words.every(isValidWord);
  };
  const errorMessage = `Expected up to ${maxWordCount} words of 1 to ${MAX_WORD_LENGTH} characters, with a space between`;
  return v.pipe(v.string(), v.check(isValidList, errorMessage));
}

export const OPTIONS_SCHEMA = v.object({
  ...COMMON_OPTION_ENTRIES,
  checkpoint: v.optional(CHECKPOINT_SCHEMA),
  list: v.optional(v.pipe(v.string(), v.maxLength(20)), 'english'),
  words: v.optional(createWordListSchema(MAX_LIST_WORD_COUNT)),
  listName: v.optional(v.pipe(v.string(), v.maxLength(MAX_LIST_NAME_LENGTH))),
  language: v.optional(
    v.pipe(v.string(), v.regex(LANGUAGE_TAG_PATTERN, 'Expected a language tag such as "tr" or "pt-BR"')),
  ),
  powerWords: v.optional(createWordListSchema(2)),
  slowKeys: v.optional(v.pipe(v.string(), v.maxLength(SLOW_KEY_COUNT))),
  flights: v.optional(createIntegerSchema(1, 3), 1),
  seconds: v.optional(v.picklist(SPRINT_SECONDS), RANKED_SPRINT_SECONDS),
  text: v.optional(v.picklist(['words', 'sentences']), 'words'),
  isDrill: v.optional(v.boolean()),
  prompt: v.optional(v.picklist(['shown', 'spoken']), 'shown'),
});
