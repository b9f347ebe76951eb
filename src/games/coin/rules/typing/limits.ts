/** In UTF-16 code units. */
export const MAX_WORD_LENGTH = 40;
export const MAX_RUN_WORDS = 1000;
export const SLOW_KEY_COUNT = 3;
/** Joins the parts of a phrase such as "ice cream", because a plain space separates the entries of `options.words`. */
export const PHRASE_SPACE = '\u00a0';
