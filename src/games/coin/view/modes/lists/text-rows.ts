import Papa from 'papaparse';
import { getMatchingFraction, type ListRows, type Omission, SAMPLE_ROW_COUNT } from './list-rows.ts';

const GRID_DELIMITERS = ['\t', ',', ';', '|'];
/** Delimiters between a word and its definition or translation. */
const PAIR_DELIMITERS = [' - ', ' – ', ' — ', ' = ', ': '];
const DELIMITERS = [...GRID_DELIMITERS, ...PAIR_DELIMITERS];
/** The "、" of a line such as "一、苹果" ends its numbering, and is no separator. */
const LINE_SEPARATOR_PATTERN =
  /[,;|\t，；،؛•]|(?<!^[一二三四五六七八九十]{1,3})、|、(?=[^、]*、|[一二三四五六七八九十]+$)|\s\/\s(?![^/]*\/$)/;
/** The header lines of Anki and of this game's export, such as "#separator:tab". */
const DIRECTIVE_PATTERN = /^#(separator|html|tags|columns|deck|notetype|language|\w+ column|if matches):(.*)/;
const COMMENT_PATTERN = /^(?:#+ *[^\s\d,;|#]|\/\/|;;;|personal_ws-)/;
const SEPARATOR_HINT_PATTERN = /^"?sep=(.)"?\n/i;
const ANKI_SEPARATORS: Record<string, string> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};
/** The gap between columns that are aligned with spaces. */
const ALIGNMENT_PATTERN = /(?<=[^\s,;|]) {2,}(?=[^\s,;|])/g;
/** A word and a pair delimiter that is not in `PAIR_DELIMITERS`, as in "cat=chat". */
const PAIR_START_PATTERN = /^([\p{L}\p{M}' -]{1,40})(?:[=:：→]|->|=>) *(?=\p{L}[^\t]*$)/u;
const SEPARATED_FIRST_LINE_PATTERN = /^\s*\S.*\n(?:[ \t=-]*\n)+\S.*\n\S/;
const TRAILING_COUNT_PATTERN = / (?=\d+$)/;
const SEPARATION_SAMPLE_LENGTH = 400;
/** The suffix of a Hunspell entry: affix flags and morphology. */
const HUNSPELL_SUFFIX_PATTERN = /[/\t].*| \w\w:.*/;
/** A CC-CEDICT entry: the traditional form, the simplified form, the pinyin and the definitions. */
const CEDICT_ENTRY_PATTERN = /^\S+ (\S+) \[[^\]]+\] \/.*/;
/** The number of rows from which Papa Parse infers a delimiter. */
const DELIMITER_SAMPLE_ROW_COUNT = 10;

/** Converts dictionary formats to one word per line, and columns that are separated by spaces to tabs. */
function normalizeLines(lines: string[]): string[] {
  const sampleLines = lines.slice(1, SAMPLE_ROW_COUNT);
  if (/^\d+$/.test(lines[0]) && sampleLines.some((line) => /\S\/\S/.test(line)))
    return lines.slice(1).map((line) => line.replace(HUNSPELL_SUFFIX_PATTERN, ''));
  if (getMatchingFraction(sampleLines, (line) => CEDICT_ENTRY_PATTERN.test(line)) > 0.8)
    return lines.map((line) => line.replace(CEDICT_ENTRY_PATTERN, '$1'));
  if (getMatchingFraction(sampleLines, (line) => /^[^\s,;]+ \d+$/.test(line)) > 0.5)
    return lines.map((line) => line.replace(TRAILING_COUNT_PATTERN, '\t'));
  if (getMatchingFraction(sampleLines, (line) => PAIR_START_PATTERN.test(line)) > 0.8)
    return lines.map((line) => line.replace(PAIR_START_PATTERN, '$1 = '));
  return lines.map((line) => line.replace(ALIGNMENT_PATTERN, '\t'));
}

/** Returns the delimiter that Papa Parse finds in most of `lines`, if any. The sample starts below any title. */
function findDelimiter(lines: string[]): string | undefined {
  const sampleLines = lines.slice(0, SAMPLE_ROW_COUNT);
  const delimitedLines = sampleLines.filter((line) => DELIMITERS.some((delimiter) => line.includes(delimiter)));
  if (delimitedLines.length < 2 || delimitedLines.length < sampleLines.length / 2) return undefined;
  const sampleText = delimitedLines.slice(Math.floor(delimitedLines.length / 3)).join('\n');
  const { meta, errors } = Papa.parse(sampleText, {
    delimitersToGuess: DELIMITERS,
    preview: DELIMITER_SAMPLE_ROW_COUNT,
  });
  return errors.some(({ type }) => type === 'Delimiter') ? undefined : meta.delimiter;
}

/** Reads delimited text, a typed list, a flash-card export or a dictionary file. */
export function readTextRows(text: string): ListRows {
  const lineFeedText = text.replace(/\r\n?|[\u2028\u2029\v\f]/g, '\n');
  const directives = new Map<string, string>();
  const omittedLines: Omission[] = [];
  const contentLines = lineFeedText
    .replace(SEPARATOR_HINT_PATTERN, '')
    .split('\n')
    .filter((line) => {
      const [, name, value] = DIRECTIVE_PATTERN.exec(line) ?? [];
      const isComment = !name && COMMENT_PATTERN.test(line);
      if (name) directives.set(name, value);
      if (isComment) omittedLines.push({ text: line, reason: 'A comment or heading' });
      return !name && !isComment && /\S/.test(line);
    });
  const lines = normalizeLines(contentLines);
  const language = directives.get('language')?.trim();
  const ankiSeparator = directives.get('separator');
  const declaredDelimiter = ankiSeparator
    ? (ANKI_SEPARATORS[ankiSeparator.toLowerCase()] ?? ankiSeparator[0])
    : SEPARATOR_HINT_PATTERN.exec(lineFeedText)?.[1];
  const delimiter = declaredDelimiter ?? findDelimiter(lines);
  if (!delimiter)
    return {
      rows: lines.map((line) => line.split(LINE_SEPARATOR_PATTERN)),
      layout: 'lines',
      isFirstLineSeparated:
        SEPARATED_FIRST_LINE_PATTERN.test(lineFeedText.slice(0, SEPARATION_SAMPLE_LENGTH)) && omittedLines.length === 0,
      language,
      notes: omittedLines,
    };

  const { data: rows, errors } = Papa.parse<string[]>((declaredDelimiter ? contentLines : lines).join('\n'), {
    delimiter,
  });
  for (const { code, row: rowIndex = 0 } of errors)
    if (code === 'MissingQuotes')
      omittedLines.push({
        text: rows[rowIndex].splice(0).join(delimiter),
        reason: 'After a quotation mark that is never closed',
      });
  if (!ankiSeparator)
    return { rows, layout: PAIR_DELIMITERS.includes(delimiter) ? 'records' : 'table', language, notes: omittedLines };

  const metadataColumnIndices = new Set(
    [...directives].flatMap(([name, value]) => (name.endsWith(' column') ? [Number(value) - 1] : [])),
  );
  const headerRow = directives.get('columns')?.split(delimiter);
  const fieldRows = (headerRow ? [headerRow, ...rows] : rows).map((row) =>
    row.filter((_, columnIndex) => !metadataColumnIndices.has(columnIndex)),
  );
  return { rows: fieldRows, layout: 'records', hasHeader: headerRow !== undefined, language, notes: omittedLines };
}
