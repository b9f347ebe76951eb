import { ValidationError } from '../../../../../core/errors.ts';
import { LANGUAGE_TAG_PATTERN } from '../../../rules/options.ts';
import { PHRASE_SPACE } from '../../../rules/typing/limits.ts';
import { foldCase, normalizeText } from '../typing/fold-case.ts';
import type { EntrySelection, ListSource } from './custom-lists.ts';
import { findOmissionReason, isNumber, normalizeEntry, splitIntoTokens } from './entries.ts';
import { readJsonRows } from './json-rows.ts';
import { inferLanguage } from './languages.ts';
import { type ListRows, type Omission, SAMPLE_ROW_COUNT } from './list-rows.ts';
import { inferStructure, type ListStructure } from './list-structure.ts';
import { readTextRows } from './text-rows.ts';

const MAX_LIST_BYTES = 2 ** 20;
const MAX_CACHED_LIST_COUNT = 8;
/** The Markdown fence that surrounds text copied from a chat or a web page. */
const CODE_FENCE_PATTERN = /^```.*$/gm;
const LEADING_COMMENTS_PATTERN = /^(?:(?:\/\/|# ).*\r?\n)+(?=\s*[[{])/;
const JSON_START_PATTERN = /^(?:\{\s*["}]|\[\s*["[\]{])/;
/** A NUL, or the signature of PDF or RTF. */
const BINARY_PATTERN = /\0|^%PDF-|^\{\\rtf/;

export interface WordList {
  /** Distinct, in lower case and in input order. `PHRASE_SPACE` joins the parts of a phrase. */
  words: string[];
  language: string;
  omissions: Omission[];
  selection: EntrySelection;
  /** Undefined if the text could not be read. */
  structure?: ListStructure;
  /** Set if there are no `words`. */
  errorMessage?: string;
}

/** Keyed by `ListSource.text`. The card, the editor, the duplicate check and the run all parse the same list. */
const cachedLists = new Map<string, { choicesKey: string; list: WordList }>();

export function assertListSize(text: string): void {
  if (new Blob([text]).size > MAX_LIST_BYTES) throw new ValidationError('That list is over the limit of 1 MB.');
}

function readRows(rawText: string): ListRows {
  if (BINARY_PATTERN.test(rawText))
    throw new ValidationError('That is not plain text. Save it as text, CSV or xlsx, or paste the words.');
  const text = normalizeText(rawText)
    .replace(/^\ufeff/, '')
    .replace(CODE_FENCE_PATTERN, '');
  const trimmedText = text.replace(LEADING_COMMENTS_PATTERN, '').trim();
  if (!trimmedText) throw new ValidationError('That list is empty.');
  return JSON_START_PATTERN.test(trimmedText) ? readJsonRows(trimmedText) : readTextRows(text);
}

function selectEntries({ bodyRows }: ListStructure, selection: EntrySelection, omissions: Omission[]): string[] {
  if (selection === 'tokens') return splitIntoTokens(bodyRows.map((row) => row.join(' ')).join('\n'));
  const entries: string[] = [];
  for (const row of bodyRows) {
    for (const cell of selection === 'cells' ? row : [row[selection] ?? '']) {
      const entry = normalizeEntry(cell);
      if (entry && cell.trimEnd().endsWith(':')) omissions.push({ text: cell, reason: 'A comment or heading' });
      else if (entry && !(selection === 'cells' && isNumber(entry))) entries.push(entry);
      else if (selection !== 'cells') omissions.push({ text: row.join(' '), reason: 'No word in the chosen column' });
      else if (!entry && /\S/.test(cell)) omissions.push({ text: cell, reason: 'No letters' });
    }
  }
  return entries;
}

function parseSource(source: ListSource): WordList {
  const listRows = readRows(source.text);
  const structure = inferStructure(listRows, source.hasHeader);
  const { titleRows, firstRow, hasHeader, totalRows } = structure;
  const createOmissions = (rows: string[][], reason: string): Omission[] =>
    rows.map((row) => ({
      text: row
        .map((cell) => cell.trim())
        .filter(Boolean)
        .join(', '),
      reason,
    }));
  const omissions = [
    ...listRows.notes,
    ...createOmissions(titleRows, 'A title'),
    ...createOmissions(
      hasHeader ? [firstRow] : [],
      firstRow.filter(Boolean).length > 1 ? 'Column headings' : 'A heading',
    ),
    ...createOmissions(totalRows, 'A total'),
  ];
  const selection = source.selection ?? structure.selection;
  const playableEntries = selectEntries(structure, selection, omissions).filter((entry) => {
    const reason = findOmissionReason(entry);
    if (reason) omissions.push({ text: entry, reason });
    return !reason;
  });

  const declaredLanguage = listRows.language?.replace('_', '-');
  const language =
    source.language ??
    (declaredLanguage && LANGUAGE_TAG_PATTERN.test(declaredLanguage)
      ? declaredLanguage
      : inferLanguage(playableEntries.slice(0, SAMPLE_ROW_COUNT)));
  // One call on the joined entries is several times faster than one call per entry.
  const foldedText = foldCase(playableEntries.join('\n'), language).replaceAll(' ', PHRASE_SPACE);
  const removedWords = new Set(source.removedWords);
  const words = new Set<string>();
  for (const word of foldedText ? foldedText.split('\n') : []) {
    if (words.has(word)) omissions.push({ text: word, reason: 'Repeated' });
    else if (!removedWords.has(word)) words.add(word);
  }
  const errorMessage = words.size === 0 ? 'That list has no word that can be played.' : undefined;
  return { words: [...words], language, omissions, selection, structure, errorMessage };
}

/** Reports an unreadable `source` in `errorMessage` instead of throwing, because a list is stored during editing. */
export function parseWordList(source: ListSource): WordList {
  const choicesKey = JSON.stringify([source.language, source.selection, source.hasHeader, source.removedWords]);
  const cachedList = cachedLists.get(source.text);
  if (cachedList?.choicesKey === choicesKey) return cachedList.list;
  try {
    const list = parseSource(source);
    if (cachedLists.size >= MAX_CACHED_LIST_COUNT) cachedLists.clear();
    cachedLists.set(source.text, { choicesKey, list });
    return list;
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return {
      words: [],
      language: source.language ?? 'en',
      omissions: [],
      selection: 'cells',
      errorMessage: error.message,
    };
  }
}
