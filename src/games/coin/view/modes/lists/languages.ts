import type { CoinOptions } from '../../../rules/options.ts';

/** A language is inferred if at least this fraction of the sampled words has one of its characteristic letters. */
const MIN_MATCH_FRACTION = 0.15;
/** The lower threshold for words that match `NON_ENGLISH_LETTER_PATTERN`. */
const MIN_NON_ENGLISH_FRACTION = 0.02;
/** Latin letters that English loanwords do not have, unlike é or ñ. */
const NON_ENGLISH_LETTER_PATTERN = /[ß\u0100-\u0151\u0154-\u0259\u1ea0-\u1ef9]/;

/**
 * By BCP 47 tag: the words for fire and ice, and the letters that suggest the language. Inference takes the first
 * match, so a language precedes those whose letters it shares.
 */
const LANGUAGES: Record<string, [powerWords: string, letterPattern?: RegExp]> = {
  en: ['fire ice'],
  ja: ['ほのお こおり', /[\p{sc=Hiragana}\p{sc=Katakana}]/u],
  zh: ['火 冰', /\p{sc=Han}/u],
  ko: ['불 얼음', /\p{sc=Hangul}/u],
  th: ['ไฟ น้ำแข็ง', /\p{sc=Thai}/u],
  hi: ['आग हिम', /\p{sc=Devanagari}/u],
  bn: ['আগুন বরফ', /\p{sc=Bengali}/u],
  ta: ['தீ பனி', /\p{sc=Tamil}/u],
  ur: ['آگ برف', /[ٹڈڑںےہھ]/],
  fa: ['آتش یخ', /[پچژگکی]/],
  he: ['אש קרח', /\p{sc=Hebrew}/u],
  ar: ['نار ثلج', /\p{sc=Arabic}/u],
  el: ['φωτιά πάγος', /\p{sc=Greek}/u],
  hy: ['կրակ սառույց', /\p{sc=Armenian}/u],
  ka: ['ცეცხლი ყინული', /\p{sc=Georgian}/u],
  am: ['እሳት በረዶ', /\p{sc=Ethiopic}/u],
  uk: ['вогонь лід', /[іїєґ]/i],
  ru: ['огонь лёд', /\p{sc=Cyrillic}/u],
  vi: ['lửa băng', /[ơư\u1ea0-\u1ef9]/i],
  ro: ['foc gheață', /[ășțţ]/i],
  az: ['od buz', /ə/i],
  tr: ['ateş buz', /[ıİğĞşŞ]/],
  pl: ['ogień lód', /[łąężźśń]/i],
  cs: ['oheň led', /[ěřů]/i],
  lt: ['ugnis ledas', /[ėįų]/i],
  hu: ['tűz jég', /[őű]/i],
  da: ['ild is', /[æø]/i],
  sv: ['eld is', /å/i],
  de: ['feuer eis', /[ßäöü]/i],
  pt: ['fogo gelo', /[ãõ]/i],
  es: ['fuego hielo', /[ñáíóú]/i],
  fr: ['feu glace', /[œçèêâîû]/i],
  bg: ['огън лед'],
  cy: ['tân iâ'],
  fi: ['tuli jää'],
  ga: ['tine oighear'],
  id: ['api es'],
  it: ['fuoco ghiaccio'],
  la: ['ignis glacies'],
  nb: ['ild is'],
  nl: ['vuur ijs'],
  sw: ['moto barafu'],
};

export const LANGUAGE_TAGS = Object.keys(LANGUAGES);

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export function getLanguageName(language: string): string {
  return languageNames.of(language) ?? language;
}

/** Returns the lower-case column headings for `language`: its English and native names, and its name for English. */
export function listLanguageHeadings(language: string): string[] {
  const nativeNames = new Intl.DisplayNames(language, { type: 'language' });
  return [getLanguageName(language), nativeNames.of(language), nativeNames.of('en')].map((name = '') =>
    name.toLowerCase(),
  );
}

export function inferLanguage(sampleWords: string[]): string {
  const hasCharacteristicLetters = (language: string): boolean => {
    const letterPattern = LANGUAGES[language][1];
    const matchingWords = sampleWords.filter((word) => letterPattern?.test(word));
    const nonEnglishWords = matchingWords.filter((word) => NON_ENGLISH_LETTER_PATTERN.test(word));
    return (
      matchingWords.length > MIN_MATCH_FRACTION * sampleWords.length ||
      nonEnglishWords.length > MIN_NON_ENGLISH_FRACTION * sampleWords.length
    );
  };
  return LANGUAGE_TAGS.find(hasCharacteristicLetters) ?? 'en';
}

/** Returns the run options for `words`. `powerWords` defaults to English if `language` is not in `LANGUAGES`. */
export function createListOptions(words: string[], language: string): Partial<CoinOptions> {
  const [powerWords] = LANGUAGES[language.split('-')[0]] ?? LANGUAGES.en;
  return { words: words.join(' '), language, powerWords };
}
