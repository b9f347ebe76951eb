/** Kangxi radicals, presentation forms such as "ﬁ", and full- and half-width letters, which occur in PDF text. */
const COMPATIBILITY_LETTER_PATTERN =
  /[\u2f00-\u2fd5\ufb00-\ufbff\ufe80-\ufefc\uff21-\uff3a\uff41-\uff5a\uff66-\uff9f]+/g;

/** Converts `text` to the rules' comparison form: NFC, with ASCII apostrophes and no compatibility letters. */
export function normalizeText(text: string): string {
  return text
    .replace(COMPATIBILITY_LETTER_PATTERN, (letters) => letters.normalize('NFKC'))
    .normalize()
    .replace(/[‘’]/g, "'");
}

/** Like `normalizeText`, and in lower case by the rules of `language`: Turkish "I" becomes "ı". */
export function foldCase(text: string, language: string): string {
  // Outside Turkish and Azerbaijani, the lower case of "İ" is "i" and a redundant combining dot.
  return normalizeText(text.toLocaleLowerCase(language).replaceAll('i\u0307', 'i'));
}
