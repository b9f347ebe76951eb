// Infers the title rows, the header row and the cells that contain the words of a list.
import type { EntrySelection } from './custom-lists.ts';
import {
  countWords,
  findOmissionReason,
  isNumber,
  NUMBERING_PATTERN,
  normalizeEntry,
  splitIntoTokens,
} from './entries.ts';
import { LANGUAGE_TAGS, listLanguageHeadings } from './languages.ts';
import { getMatchingFraction, type ListRows, SAMPLE_ROW_COUNT } from './list-rows.ts';

const MAX_TITLE_ROW_COUNT = 6;
const MAX_COLUMN_COUNT = 50;
const MIN_PLAYABLE_FRACTION = 0.6;
/** A column with a lower fraction of distinct cells contains categories, such as parts of speech. */
const MIN_DISTINCT_FRACTION = 0.6;
/** Below this count, lines of several words each are classified as prose instead of phrases. */
const MIN_PHRASE_LINE_COUNT = 3;

const WORD_HEADING_PATTERN =
  /^(?:(?:spelling|vocabulary|vocab|target|key|head|sight|new)[ _]?)?(?:words?|word ?list|terms?|vocabulary|vocab|spellings?|expression|lemma|front|mots?|wort|wörter|vokabel|palabras?|palavras?|parola|woord|kelime|słowo|slovo|slovíčko|слов[оа]|λέξη|كلمة|الكلمة|מילה|単語|单词|단어)$/i;
const OTHER_HEADING_PATTERN =
  /^(?:no|nr|number|id|guid|index|rank|count|frequency|week|unit|level|lesson|date|tags?|type|kind|category|part of speech|pos|notes?|back|question|answer|meanings?|definitions?|translations?|reading|pronunciation|hint|clue|(?:example )?sentences?|examples?|bedeutung|übersetzung|traduction|définition|traducción|significado|перевод|překlad|tłumaczenie|vertaling|traduzione|tradução|anlam|意味)$/i;
const LANGUAGE_NAMES = new Set(LANGUAGE_TAGS.flatMap(listLanguageHeadings));
const TITLE_PATTERN =
  /\d|\b(?:list|words|spellings?|vocabulary|homework|liste|lista|mots|wörter|palabras)\b|слова|список/i;
const TOTAL_PATTERN = /^(?:grand )?(?:totals?|sum)$/i;

export interface ListStructure {
  titleRows: string[][];
  /** The first row after `titleRows`, regardless of `hasHeader`. */
  firstRow: string[];
  hasHeader: boolean;
  /** Whether `firstRow` could be a header or an entry. */
  isHeaderAmbiguous: boolean;
  bodyRows: string[][];
  totalRows: string[][];
  columnCount: number;
  selection: EntrySelection;
  isSelectionAmbiguous: boolean;
}

function getNonBlankCells(row: string[]): string[] {
  return row.filter((cell) => /\S/.test(cell));
}

function getColumnCells(rows: string[][], columnIndex: number): string[] {
  return getNonBlankCells(rows.map((row) => row[columnIndex] ?? ''));
}

function isPlayableCell(cell: string): boolean {
  return !findOmissionReason(normalizeEntry(cell));
}

function isSingleWord(cell: string): boolean {
  const entry = normalizeEntry(cell);
  return /\p{L}/u.test(entry) && countWords(entry) === 1 && splitIntoTokens(entry).length <= 2;
}

function isCapitalized(cell: string): boolean {
  return /^\p{Lu}/u.test(normalizeEntry(cell));
}

function isKnownHeading(cell: string): boolean {
  const heading = normalizeEntry(cell).toLowerCase();
  return (
    cell.trim() === '#' ||
    WORD_HEADING_PATTERN.test(heading) ||
    OTHER_HEADING_PATTERN.test(heading) ||
    LANGUAGE_NAMES.has(heading)
  );
}

/** Returns whether at least half of the non-blank cells of `row` are known headings, such as "word" and "number". */
function hasMostlyKnownHeadings(row: string[]): boolean {
  return getMatchingFraction(getNonBlankCells(row.slice(0, MAX_COLUMN_COUNT)), isKnownHeading) >= 0.5;
}

/** Returns whether `row` is mostly known headings: three or more, or two that include a word column heading. */
function isUnambiguousHeader(row: string[]): boolean {
  if (!hasMostlyKnownHeadings(row)) return false;
  const headings = row.filter(isKnownHeading).map(normalizeEntry);
  return headings.length > 1 && (headings.some((heading) => /word|vocab/i.test(heading)) || headings.length > 2);
}

function isWordColumn(rows: string[][], columnIndex: number): boolean {
  const cells = getColumnCells(rows, columnIndex);
  return (
    getMatchingFraction(cells, isPlayableCell) >= MIN_PLAYABLE_FRACTION &&
    new Set(cells).size >= MIN_DISTINCT_FRACTION * cells.length
  );
}

/** Returns whether `row` has one non-blank cell and each of `followingRows` has several. */
function isSingleCellAboveTable(row: string[], followingRows: string[][]): boolean {
  return (
    getNonBlankCells(row).length === 1 &&
    followingRows.every((followingRow) => getNonBlankCells(followingRow).length > 1)
  );
}

/** Returns whether `row` has a cell without Latin letters above a column in which every cell has Latin letters. */
function hasDistinctScript(row: string[], followingRows: string[][]): boolean {
  const hasLatinLetter = (cell: string): boolean => /\p{sc=Latin}/u.test(cell);
  return row.some(
    (cell, columnIndex) =>
      /\p{L}/u.test(cell) &&
      !hasLatinLetter(cell) &&
      getMatchingFraction(getColumnCells(followingRows, columnIndex), hasLatinLetter) === 1,
  );
}

/** Counts the title indicators of `row`, 0 to 2: `isSeparated`, and an initial capital that `followingRows` lack. */
function countTitleIndicators(row: string[], followingRows: string[][], isSeparated: boolean): number {
  const cells = getNonBlankCells(row);
  if (cells.length !== 1 || followingRows.length < 2 || NUMBERING_PATTERN.test(cells[0])) return 0;
  return (
    Number(isSeparated) +
    Number(isCapitalized(cells[0]) && !followingRows.flat().slice(0, SAMPLE_ROW_COUNT).some(isCapitalized))
  );
}

function isHeaderRow(row: string[], followingRows: string[][]): boolean {
  const cells = getNonBlankCells(row);
  if (followingRows.length === 0) return isUnambiguousHeader(row);
  if (cells.some(isNumber)) return false;
  const hasDistinctCase =
    cells.every(isCapitalized) &&
    getMatchingFraction(followingRows.flatMap(getNonBlankCells).slice(0, SAMPLE_ROW_COUNT), isCapitalized) < 0.3;
  if (isSingleCellAboveTable(row, followingRows) && (followingRows.length > 1 || hasDistinctCase)) return true;
  if (cells.length === 1) {
    const heading = normalizeEntry(cells[0]);
    const isPossibleEntry = /^(?:word|term|front|expression)$/i.test(heading) && !hasDistinctCase;
    const isSingleColumn = getNonBlankCells(followingRows[0]).length === 1;
    return (
      WORD_HEADING_PATTERN.test(heading) &&
      !isPossibleEntry &&
      (isSingleColumn || (row.length > 1 && row.indexOf(cells[0]) > 0))
    );
  }
  const knownHeadingCount = cells.filter(isKnownHeading).length;
  const isAboveNumbers = row.some(
    (cell, columnIndex) =>
      /\S/.test(cell) && getMatchingFraction(getColumnCells(followingRows, columnIndex), isNumber) > 0.8,
  );
  const hasNonWordColumn = row.some(
    (cell, columnIndex) => /\S/.test(cell) && !isWordColumn(followingRows, columnIndex),
  );
  return (
    knownHeadingCount >= 2 ||
    isAboveNumbers ||
    (knownHeadingCount === 1 && hasNonWordColumn) ||
    ((hasDistinctCase || hasDistinctScript(row, followingRows)) && followingRows.length > 1)
  );
}

function isTitleRow(row: string[], followingRows: string[][]): boolean {
  const cells = getNonBlankCells(row);
  const isNumbered = (candidateRow: string[]): boolean => NUMBERING_PATTERN.test(candidateRow.join(' '));
  if (followingRows.length === 0 || isNumbered(row)) return false;
  if (followingRows.slice(0, MAX_TITLE_ROW_COUNT).some(isUnambiguousHeader) && !isUnambiguousHeader(row)) return true;
  const title = normalizeEntry(cells[0]);
  const hasWordsBelow =
    getMatchingFraction(followingRows, (followingRow) =>
      followingRow.some((cell) => isSingleWord(cell) || isPlayableCell(cell)),
    ) > 0.5;
  const hasNumbersBelow = getMatchingFraction(followingRows, isNumbered) > 0.5;
  const isPhrase = countWords(title) > 1;
  if (cells.length > 1)
    return (
      (hasWordsBelow && isPhrase && TITLE_PATTERN.test(title)) ||
      /:\s*$/.test(cells[0]) ||
      (hasNumbersBelow && followingRows.at(-1)?.length === 1)
    );
  const hasSingleWordsBelow =
    getMatchingFraction(followingRows, (followingRow) => followingRow.some(isSingleWord)) > 0.5;
  return (
    (isSingleCellAboveTable(row, followingRows) &&
      (isPhrase || isHeaderRow(followingRows[0], followingRows.slice(1)))) ||
    hasNumbersBelow ||
    (hasWordsBelow && (/:[\s_]*$/.test(cells[0]) || (isPhrase && TITLE_PATTERN.test(title)))) ||
    (hasSingleWordsBelow && countWords(title) > 2)
  );
}

/** Returns the inferred selection, and whether the inference is ambiguous. */
function inferSelection(
  layout: ListRows['layout'],
  headerRow: string[] | undefined,
  rows: string[][],
  columnCount: number,
): [EntrySelection, boolean] {
  const wordHeadingIndex = headerRow?.findIndex((cell) => WORD_HEADING_PATTERN.test(normalizeEntry(cell))) ?? -1;
  if (wordHeadingIndex >= 0) return [wordHeadingIndex, false];
  if (layout === 'lines' && !headerRow) {
    const cells = rows.flatMap(getNonBlankCells).filter((cell) => !isNumber(cell));
    if (getMatchingFraction(cells, isSingleWord) >= 0.5) return ['cells', false];
    const hasPhrases = cells.length >= MIN_PHRASE_LINE_COUNT && getMatchingFraction(cells, isPlayableCell) > 0.9;
    return [hasPhrases ? 'cells' : 'tokens', hasPhrases];
  }
  const wordColumnIndices = Array.from({ length: columnCount }, (_, columnIndex) => columnIndex).filter((columnIndex) =>
    isWordColumn(rows, columnIndex),
  );
  if (wordColumnIndices.length === 0) return ['tokens', false];
  if (wordColumnIndices.length === 1) return [wordColumnIndices[0], false];
  const secondWordColumnCells = getColumnCells(rows, wordColumnIndices[1]);
  // A space after each comma, or a second run of numbers, indicates a typed grid.
  const isManuallyTypedGrid = secondWordColumnCells.every(
    (cell) => cell.startsWith(' ') || NUMBERING_PATTERN.test(cell),
  );
  const hasOnlySingleWords = wordColumnIndices.every(
    (columnIndex) => getMatchingFraction(getColumnCells(rows, columnIndex), isSingleWord) > 0.6,
  );
  const isGrid =
    layout === 'table' && !headerRow && hasOnlySingleWords && (isManuallyTypedGrid || wordColumnIndices.length > 2);
  return [isGrid ? 'cells' : wordColumnIndices[0], true];
}

/** `hasHeaderOverride` overrides the inference of a header row. */
export function inferStructure(
  { rows: allRows, layout, hasHeader: isHeaderDeclared, isFirstLineSeparated = false }: ListRows,
  hasHeaderOverride?: boolean,
): ListStructure {
  const rows = allRows.filter((row) => row.some((cell) => /[^\s:|=-]/.test(cell)));
  const getFollowingRows = (rowIndex: number): string[][] => rows.slice(rowIndex + 1, rowIndex + 1 + SAMPLE_ROW_COUNT);
  const isHeaderIndex = (rowIndex: number): boolean =>
    isHeaderDeclared ?? isHeaderRow(rows[rowIndex] ?? [], getFollowingRows(rowIndex));
  const isTitleIndex = (rowIndex: number): boolean =>
    rowIndex < Math.min(MAX_TITLE_ROW_COUNT, rows.length) &&
    !rows[rowIndex].some((cell) => WORD_HEADING_PATTERN.test(normalizeEntry(cell)) && isHeaderIndex(rowIndex)) &&
    isTitleRow(rows[rowIndex], getFollowingRows(rowIndex));
  let titleRowCount = 0;
  while (isHeaderDeclared === undefined && isTitleIndex(titleRowCount)) titleRowCount++;

  const candidateRow = rows[titleRowCount] ?? [];
  const titleIndicatorCount = countTitleIndicators(
    candidateRow,
    getFollowingRows(titleRowCount),
    isFirstLineSeparated && titleRowCount === 0,
  );
  const isHeaderInferred = isHeaderIndex(titleRowCount) || titleIndicatorCount > 1;
  const isHeaderAmbiguous =
    isHeaderDeclared === undefined &&
    rows.length - titleRowCount - Number(isHeaderInferred) > 1 &&
    (isHeaderInferred
      ? !hasMostlyKnownHeadings(candidateRow)
      : candidateRow.some(isKnownHeading) || titleIndicatorCount > 0);
  // If `candidateRow` cannot be a header, `hasHeaderOverride` applies to the title rows.
  if (hasHeaderOverride === false && !isHeaderInferred && !isHeaderAmbiguous) titleRowCount = 0;

  const firstRow = rows[titleRowCount] ?? [];
  const hasHeader = hasHeaderOverride ?? isHeaderInferred;
  const bodyRows = rows.slice(titleRowCount + Number(hasHeader));
  const lastRow = bodyRows.at(-1) ?? [];
  const hasTotalRow =
    hasHeader &&
    lastRow.some((cell) => TOTAL_PATTERN.test(normalizeEntry(cell))) &&
    lastRow.some(isNumber) &&
    !isNumber(lastRow[0]);
  const totalRows = hasTotalRow ? bodyRows.splice(-1) : [];
  const sampleRows = bodyRows.slice(0, SAMPLE_ROW_COUNT).map((row) => row.slice(0, MAX_COLUMN_COUNT));
  const columnCount = Math.max(0, ...sampleRows.map((row) => row.length));
  const [selection, isSelectionAmbiguous] = inferSelection(
    layout,
    hasHeader && (getNonBlankCells(firstRow).length > 1 || firstRow.some(isKnownHeading)) ? firstRow : undefined,
    sampleRows,
    columnCount,
  );
  return {
    titleRows: rows.slice(0, titleRowCount),
    firstRow,
    hasHeader,
    isHeaderAmbiguous,
    bodyRows,
    totalRows,
    columnCount,
    selection,
    isSelectionAmbiguous,
  };
}
