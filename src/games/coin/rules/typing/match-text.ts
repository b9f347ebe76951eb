// Compares typed text with a word. The view converts both strings to NFC and to the same letter case.
import { getPlainSpellings, isOptionalMark } from './plain-spellings.ts';

const FIRST_HANGUL_SYLLABLE = 0xac00;
const LAST_HANGUL_SYLLABLE = 0xd7a3;
const HANGUL_FINAL_CONSONANT_COUNT = 28;

export interface TextMatch {
  /** The lengths of the longest prefixes of `word` and `typedText` that match each other, in code units. */
  wordLength: number;
  typedLength: number;
  /** Whether all of `typedText` matches. An unfinished grapheme or ligature, such as "s" for "ß", is a match. */
  isPrefix: boolean;
  isComplete: boolean;
}

export function matchText(word: string, typedText: string): TextMatch {
  let wordLength = 0;
  let typedLength = 0;
  while (true) {
    if (isOptionalMark(word, wordLength)) wordLength++;
    else if (isOptionalMark(typedText, typedLength)) typedLength++;
    else if (wordLength === word.length || typedLength === typedText.length) break;
    else {
      const remainingText = typedText.slice(typedLength);
      const spellings = [word[wordLength], ...getPlainSpellings(word[wordLength])];
      const typedSpelling = spellings.find((spelling) => remainingText.startsWith(spelling));
      if (!typedSpelling) {
        if (spellings.some((spelling) => spelling.startsWith(remainingText))) typedLength = typedText.length;
        break;
      }
      wordLength++;
      typedLength += typedSpelling.length;
    }
  }
  const isPrefix = typedLength === typedText.length;
  return { wordLength, typedLength, isPrefix, isComplete: isPrefix && wordLength === word.length };
}

/** Returns the next code point of `word` after `typedText`, or '' if `word` is complete. */
export function getNextLetter(word: string, typedText: string): string {
  return [...word.slice(matchText(word, typedText).wordLength)][0] ?? '';
}

/** Returns `word` with optional marks removed, and accented letters and ligatures replaced by plain spellings. */
export function toPlainText(word: string): string {
  return [...word].map((letter) => (isOptionalMark(letter) ? '' : (getPlainSpellings(letter)[0] ?? letter))).join('');
}

/** Returns the number of letters in `text` for typing speeds: no optional marks, and 2 or 3 per Hangul syllable. */
export function countLetters(text: string): number {
  let letterCount = 0;
  for (const letter of text) {
    const codeUnit = letter.charCodeAt(0);
    if (codeUnit >= FIRST_HANGUL_SYLLABLE && codeUnit <= LAST_HANGUL_SYLLABLE)
      letterCount += (codeUnit - FIRST_HANGUL_SYLLABLE) % HANGUL_FINAL_CONSONANT_COUNT === 0 ? 2 : 3;
    else if (!isOptionalMark(letter)) letterCount++;
  }
  return letterCount;
}

export function removeLastLetter(text: string): string {
  return [...text].slice(0, -1).join('');
}
