// Normalizes one cell of a list to an entry, and validates the entry.
import { decodeHTML } from 'entities/decode';
import { MAX_WORD_LENGTH } from '../../../rules/typing/limits.ts';

const MAX_PHRASE_WORD_COUNT = 3;
/** Longer cells are not trimmed, which bounds the cost of the patterns below. */
const MAX_TRIMMED_LENGTH = 200;
/** A token in a script without spaces is segmented into words if the token exceeds this length. */
const MAX_UNSPACED_LENGTH = 6;

const PLAIN_WORD_PATTERN = /^\p{L}[\p{L}\p{M}]*$/u;
const BLOCK_TAG_PATTERN = /<\/?(?:br|div|p|li|tr|td)\b[^<>]*>/gi;
/** Other HTML tags, ruby annotations, and Anki's `[sound:…]` and furigana. */
const MARKUP_PATTERN = /<rt>[^<>]*<\/rt>|<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]|(?<=\p{sc=Han})\[[^[\]]*\]/giu;
const CLOZE_PATTERN = /\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g;
/** Soft hyphens, zero-width spaces, direction marks, byte-order marks and variation selectors. */
const INVISIBLE_PATTERN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\p{Variation_Selector}/gu;
export const NUMBERING_PATTERN =
  /^\s*(?:[(#[]?\p{Nd}+(?:\s*[.):\]、．–—-]+\s*|\s+)(?=\D)|\(?(?:\p{L}|[ivx]{2,5})[.)]\s+|[①-⒛]\s*|[一二三四五六七八九十]{1,3}[、．]\s*|[-*•·◦▪‣☐□]\s*(?:\[[ x]\]\s*)?)/iu;
/** A trailing annotation such as "(n.)" or a pronunciation, or the affix flags of a Hunspell entry. */
const ANNOTATION_PATTERN = /(?<=\S)\s*[([（][^()[\]]*[)\]）]\W*$|\s\/[^/]+\/$|(?<=\p{Ll})\/[A-Z\d]+$/u;
const OUTER_PUNCTUATION_PATTERN = /^[^\p{L}\p{N}\ufffd]+|[^\p{L}\p{M}\p{N}\ufffd+#]+$/gu;
const TOKEN_PATTERN =
  /[\p{L}\p{N}\ufffd][\p{L}\p{M}\p{N}\ufffd]*(?:(?:['’\u05be\u05f3\u0f0b\p{Join_Control}-]|(?<=l)·(?=l))[\p{L}\p{M}\p{N}\ufffd]+)*/gu;
/** Includes the Hebrew maqaf and geresh, the Tibetan tsheg and the Catalan "l·l". */
const PLAYABLE_PATTERN = /^(?:[\p{L}\p{M}'’\u05be\u05f3\u0f0b\p{Join_Control} -]|(?<=l)·(?=l))+$/iu;
const UNSPACED_SCRIPT_PATTERN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

const wordSegmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

function removeMarkup(text: string): string {
  const plainText = text.replace(BLOCK_TAG_PATTERN, ' ').replace(MARKUP_PATTERN, '').replace(CLOZE_PATTERN, '$1');
  return decodeHTML(plainText).replace(INVISIBLE_PATTERN, '');
}

/** Removes markup, numbering, annotations and surrounding punctuation from `cell`. */
export function normalizeEntry(cell: string): string {
  if (PLAIN_WORD_PATTERN.test(cell)) return cell;
  const text = removeMarkup(cell).replace(/\s+/g, ' ').replace(/[‐‑]/g, '-').trim();
  if (text.length > MAX_TRIMMED_LENGTH) return text;
  return text.replace(NUMBERING_PATTERN, '').replace(ANNOTATION_PATTERN, '').replace(OUTER_PUNCTUATION_PATTERN, '');
}

/** Returns the word tokens of `text`, excluding numbers. */
export function splitIntoTokens(text: string): string[] {
  const segmentToken = (token: string): string[] =>
    token.length > MAX_UNSPACED_LENGTH && UNSPACED_SCRIPT_PATTERN.test(token)
      ? Array.from(wordSegmenter.segment(token), ({ segment }) => segment)
      : [token];
  return (removeMarkup(text).match(TOKEN_PATTERN) ?? []).flatMap(segmentToken).filter((token) => !isNumber(token));
}

export function isNumber(cell: string): boolean {
  return /^[-+#$€£]?\p{Nd}[\p{Nd}\s.,:/%)-]*$/u.test(cell.trim());
}

export function countWords(entry: string): number {
  return entry.split(' ').length;
}

/** Returns the reason to omit `entry`, a result of `normalizeEntry`, or undefined if `entry` is playable. */
export function findOmissionReason(entry: string): string | undefined {
  if (entry.length <= MAX_WORD_LENGTH && PLAIN_WORD_PATTERN.test(entry)) return undefined;
  if (entry.includes('\ufffd')) return 'Damaged, with an unreadable character';
  if (/\p{N}/u.test(entry)) return 'Has a digit';
  if (countWords(entry) > MAX_PHRASE_WORD_COUNT) return `More than ${MAX_PHRASE_WORD_COUNT} words`;
  if (entry.length > MAX_WORD_LENGTH) return `More than ${MAX_WORD_LENGTH} letters`;
  return PLAYABLE_PATTERN.test(entry) ? undefined : 'Has a symbol or punctuation';
}
