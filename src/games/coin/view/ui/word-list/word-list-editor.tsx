import './word-list-editor.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ValidationError } from '../../../../../core/errors.ts';
import type {
  CreationEditor,
  EditorProps,
  NamedContent,
  ParsedFile,
} from '../../../../../engine/editor/creation-kind.ts';
import type { CoinOptions } from '../../../rules/options.ts';
import { PHRASE_SPACE } from '../../../rules/typing/limits.ts';
import { getCustomListId, type ListContent, type ListSource, toListSource } from '../../modes/lists/custom-lists.ts';
import { getListOptions } from '../../modes/lists/list-options.ts';
import { assertListSize, parseWordList, type WordList } from '../../modes/lists/parse-word-list.ts';
import { TYPING_MODES } from '../../option-descriptors.ts';
import { ListChoices } from './list-choices.tsx';
import { ListPreview } from './list-preview.tsx';
import { readListFile } from './read-list-file.ts';

const THUMBNAIL_WORD_COUNT = 6;
const PLACEHOLDER_WORDS = ['your', 'own', 'words'];
/** A text area takes over a second to lay out 1 MB, so a longer text is shown only on request. */
const MAX_VISIBLE_TEXT_LENGTH = 30_000;
const FORMAT_HINT = 'A list, a table or any text, in any language, up to 1 MB.';

function formatWordCount({ words: { length } }: WordList): string {
  return `${length.toLocaleString('en')} ${length === 1 ? 'word' : 'words'}`;
}

function WordListThumbnail({ content }: { content: ListContent }): VNode {
  const { words, language } = parseWordList(toListSource(content));
  return (
    <span class="word-rocks" lang={language}>
      {(words.length > 0 ? words.slice(0, THUMBNAIL_WORD_COUNT) : PLACEHOLDER_WORDS).map((word) => (
        <span key={word}>{word}</span>
      ))}
    </span>
  );
}

function WordListEditor({ content, onChange }: EditorProps<ListContent>): VNode {
  const source = toListSource(content);
  const list = parseWordList(source);
  const [sizeErrorMessage, setSizeErrorMessage] = useState('');
  const [isLongTextVisible, setIsLongTextVisible] = useState(false);
  const updateSource = (change: Partial<ListSource>): void => onChange({ ...source, ...change });
  const replaceText = (text: string, textArea: HTMLTextAreaElement): void => {
    try {
      assertListSize(text);
      setSizeErrorMessage('');
      // A changed first line indicates a replaced `text`, to which the overrides in `source` do not apply.
      const isTextReplaced = text.split('\n', 1)[0] !== source.text.split('\n', 1)[0];
      updateSource({
        text,
        originalFile: undefined,
        ...(isTextReplaced && { selection: undefined, hasHeader: undefined }),
      });
    } catch (error) {
      textArea.value = source.text;
      setSizeErrorMessage(`${(error as Error).message} Nothing was changed.`);
    }
  };
  const interceptLongPaste = (event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void => {
    const pastedText = event.clipboardData?.getData('text') ?? '';
    if (pastedText.length <= MAX_VISIBLE_TEXT_LENGTH) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    replaceText(value.slice(0, selectionStart) + pastedText + value.slice(selectionEnd), event.currentTarget);
  };
  const isTextVisible = isLongTextVisible || source.text.length <= MAX_VISIBLE_TEXT_LENGTH;
  return (
    <div class="word-list-editor">
      <div>
        {isTextVisible ? (
          <label>
            Type or paste your words
            <textarea
              rows={8}
              dir="auto"
              spellcheck={false}
              autocapitalize="off"
              placeholder={FORMAT_HINT}
              value={source.text}
              onPaste={interceptLongPaste}
              onInput={({ currentTarget }) => replaceText(currentTarget.value, currentTarget)}
            />
          </label>
        ) : (
          <button type="button" onClick={() => setIsLongTextVisible(true)}>
            Edit the text
          </button>
        )}
        <ListChoices source={source} list={list} onChange={updateSource} />
      </div>
      <div>
        <p role="status">{sizeErrorMessage || (list.errorMessage ?? `${formatWordCount(list)}.`)}</p>
        <ListPreview
          list={list}
          removedWords={source.removedWords ?? []}
          onRemovedWordsChange={(removedWords) => updateSource({ removedWords })}
        />
      </div>
    </div>
  );
}

/** Throws if none of `lists` has a playable word or an encoding that can be overridden. */
function toParsedFile(lists: NamedContent<ListSource>[]): ParsedFile<ListContent, CoinOptions> {
  for (const { content } of lists) if (!content.originalFile) assertListSize(content.text);
  const isUsableList = ({ content }: NamedContent<ListSource>): boolean => {
    const { words, structure } = parseWordList(content);
    return words.length > 0 || (!!content.originalFile && !!structure);
  };
  const { usable: creations = [], unusable: unusableLists = [] } = Object.groupBy(lists, (list) =>
    isUsableList(list) ? 'usable' : 'unusable',
  );
  if (creations.length === 0) throw new ValidationError(parseWordList(lists[0].content).errorMessage);
  return {
    creations,
    warnings: unusableLists.map(({ name }) => `The sheet “${name}” has no words.`),
    shouldOpen: true,
  };
}

/** Returns the title screen options that also apply to a custom list. */
function getModeOptions({ mode, seconds, prompt }: CoinOptions): Partial<CoinOptions> {
  return { mode: TYPING_MODES.includes(mode) ? mode : 'words', seconds, prompt };
}

/** Returns the raw text if `content` has no overrides, and otherwise the words in an importable format. */
function formatListFile({ content }: NamedContent<ListContent>): string {
  const source = toListSource(content);
  const { language, selection, hasHeader, removedWords = [] } = source;
  if ([language, selection, hasHeader, ...removedWords].every((choice) => choice === undefined)) return source.text;
  const list = parseWordList(source);
  return `#separator:tab\n#language:${list.language}\n${list.words.join('\n').replaceAll(PHRASE_SPACE, ' ')}\n`;
}

export const editor: CreationEditor<ListContent, CoinOptions> = {
  introduction:
    'Spelling words, a new language, your own jargon: each list that you make joins “Word list” on the title screen.',
  defaultCreation: { name: 'My list', content: '' },
  maxNameLength: 24,
  playLabel: 'Practise my list',
  Editor: WordListEditor,
  Thumbnail: WordListThumbnail,
  describeContent: (content) => formatWordCount(parseWordList(toListSource(content))),
  getContentKey(content) {
    const { words, language } = parseWordList(toListSource(content));
    return [language, ...words].join(' ');
  },
  getRunOptions({ id, content }, selectedOptions) {
    // Throws if the list has no playable word.
    getListOptions(content);
    return { ...getModeOptions(selectedOptions), list: getCustomListId(id) };
  },
  getLinkOptions: ({ name, content }, _, selectedOptions) => ({
    ...getModeOptions(selectedOptions),
    ...getListOptions(content),
    listName: name,
  }),
  fileExtension: '.txt',
  importHint: `Text, CSV, TSV, xlsx, JSON, a flash-card export or a dictionary file. ${FORMAT_HINT}`,
  formatFile: formatListFile,
  parseFile: (text) => toParsedFile([{ name: '', content: { text } }]),
  readFile: async (file) => toParsedFile(await readListFile(file)),
};
