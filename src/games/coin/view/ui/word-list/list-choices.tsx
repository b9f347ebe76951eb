// The controls that override the values inferred from a list's text. An ambiguous inference shows a `question`.
import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { EntrySelection, ListSource } from '../../modes/lists/custom-lists.ts';
import { normalizeEntry } from '../../modes/lists/entries.ts';
import { getLanguageName, LANGUAGE_TAGS } from '../../modes/lists/languages.ts';
import type { ListStructure } from '../../modes/lists/list-structure.ts';
import type { WordList } from '../../modes/lists/parse-word-list.ts';
import { decodeListFile, ENCODING_LABELS } from './read-list-file.ts';

const MAX_EXAMPLE_LENGTH = 30;
const EXAMPLE_ROW_COUNT = 3;
const ENCODING_EXAMPLE_BYTE_COUNT = 12;

type FieldChoice = [value: string, label: string];

interface ChoiceFieldProps {
  label: string;
  /** Shown above the field while the inferred value is ambiguous. */
  question?: string | false;
  choices: FieldChoice[];
  value: string;
  onSelect(value: string): void;
}

function ChoiceField({ label, question, choices, value, onSelect }: ChoiceFieldProps): VNode {
  const selectId = useId();
  return (
    <div class={question ? 'list-choice has-question' : 'list-choice'}>
      {question && <p>{question}</p>}
      <div>
        <label for={selectId}>{label}</label>
        <select id={selectId} value={value} onChange={({ currentTarget }) => onSelect(currentTarget.value)}>
          {choices.map(([choiceValue, choiceLabel]) => (
            <option key={choiceValue} value={choiceValue}>
              {choiceLabel}
            </option>
          ))}
        </select>
      </div>
      {question && (
        <button type="button" aria-label={`That is right: ${label}`} onClick={() => onSelect(value)}>
          That is right
        </button>
      )}
    </div>
  );
}

function formatExample(cells: string[]): string {
  const text = cells.map(normalizeEntry).filter(Boolean).join(', ');
  return text.length > MAX_EXAMPLE_LENGTH ? `${text.slice(0, MAX_EXAMPLE_LENGTH)}…` : text;
}

function listSelectionChoices({ columnCount, hasHeader, firstRow, bodyRows }: ListStructure): FieldChoice[] {
  const columnChoices = Array.from({ length: columnCount }, (_, columnIndex): FieldChoice => {
    const exampleText = formatExample(bodyRows.slice(0, EXAMPLE_ROW_COUNT).map((row) => row[columnIndex] ?? ''));
    const heading = hasHeader && formatExample([firstRow[columnIndex] ?? '']);
    return [String(columnIndex), heading || `${columnIndex + 1}: ${exampleText}`];
  });
  return [
    ...(columnCount > 1 ? columnChoices : []),
    ['cells', columnCount > 1 ? 'All columns' : 'Each line'],
    ['tokens', 'Every word separately'],
  ];
}

/** Labels each encoding with a decoded sample of `bytes` around the first non-ASCII byte. */
function listEncodingChoices(bytes: Uint8Array, selectedEncoding: string): FieldChoice[] {
  const startIndex = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 3);
  const exampleBytes = bytes.subarray(startIndex, startIndex + ENCODING_EXAMPLE_BYTE_COUNT);
  return Object.entries({ [selectedEncoding]: selectedEncoding, ...ENCODING_LABELS }).map(([encoding, label]) => [
    encoding,
    encoding in ENCODING_LABELS
      ? `${label}: ${new TextDecoder(encoding).decode(exampleBytes, { stream: true })}`
      : label,
  ]);
}

interface ListChoicesProps {
  source: ListSource;
  list: WordList;
  onChange(change: Partial<ListSource>): void;
}

export function ListChoices({
  source,
  list: { structure, selection, language },
  onChange,
}: ListChoicesProps): VNode | null {
  const { originalFile } = source;
  const originalBytes = useMemo(
    () => originalFile && Uint8Array.fromBase64(originalFile.base64),
    [originalFile?.base64],
  );
  if (!structure) return null;
  const { columnCount, firstRow, hasHeader, bodyRows, isSelectionAmbiguous, isHeaderAmbiguous } = structure;
  const languageChoices = [...new Set([language, ...LANGUAGE_TAGS])].map(
    (tag): FieldChoice => [tag, getLanguageName(tag)],
  );
  const selectionQuestion = columnCount > 1 ? 'Which column holds the words?' : 'Is each line one entry?';
  const toSelection = (value: string): EntrySelection =>
    value === 'cells' || value === 'tokens' ? value : Number(value);
  return (
    <div class="list-choices">
      {originalFile && originalBytes && (
        <ChoiceField
          label="Encoding"
          question={
            !originalFile.isConfirmed && 'The file does not say how its letters are stored. Do the words look right?'
          }
          choices={listEncodingChoices(originalBytes, originalFile.encoding)}
          value={originalFile.encoding}
          onSelect={(encoding) => onChange(decodeListFile(originalBytes, encoding, true))}
        />
      )}
      <ChoiceField
        label="Column"
        question={isSelectionAmbiguous && source.selection === undefined && selectionQuestion}
        choices={listSelectionChoices(structure)}
        value={columnCount <= 1 && selection === 0 ? 'cells' : String(selection)}
        onSelect={(value) => onChange({ selection: toSelection(value) })}
      />
      {(hasHeader || bodyRows.length > 1) && (
        <ChoiceField
          label="First row"
          question={isHeaderAmbiguous && source.hasHeader === undefined && `Is “${formatExample(firstRow)}” a heading?`}
          choices={[
            ['false', 'Part of the list'],
            ['true', 'A heading'],
          ]}
          value={String(hasHeader)}
          onSelect={(value) => onChange({ hasHeader: value === 'true' })}
        />
      )}
      <ChoiceField
        label="Language"
        choices={languageChoices.sort(([, a], [, b]) => a.localeCompare(b))}
        value={language}
        onSelect={(value) => onChange({ language: value })}
      />
    </div>
  );
}
