import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Omission } from '../../modes/lists/list-rows.ts';
import type { WordList } from '../../modes/lists/parse-word-list.ts';

const WORDS_PER_PAGE = 200;
const MAX_EXAMPLES_PER_REASON = 12;
const MAX_EXAMPLE_LENGTH = 60;

function formatOmissions(omissions: Omission[]): string {
  const examples = omissions
    .slice(0, MAX_EXAMPLES_PER_REASON)
    // Each example is a bidirectional isolate, so that right-to-left text does not reorder adjacent examples.
    .map(
      ({ text }) =>
        `“\u2068${text.length > MAX_EXAMPLE_LENGTH ? `${text.slice(0, MAX_EXAMPLE_LENGTH)}…` : text}\u2069”`,
    );
  const remainingCount = omissions.length - examples.length;
  return examples.join(', ') + (remainingCount > 0 ? ` and ${remainingCount.toLocaleString('en')} more` : '');
}

interface ListPreviewProps {
  list: WordList;
  removedWords: string[];
  onRemovedWordsChange(removedWords: string[]): void;
}

export function ListPreview({
  list: { words, language, omissions },
  removedWords,
  onRemovedWordsChange,
}: ListPreviewProps): VNode {
  const [visibleWordCount, setVisibleWordCount] = useState(WORDS_PER_PAGE);
  const omissionGroups = useMemo(() => [...Map.groupBy(omissions, ({ reason }) => reason)], [omissions]);
  const listRef = useRef<HTMLUListElement>(null);
  const removeWord = (wordIndex: number): void => {
    const buttons = listRef.current?.querySelectorAll('button');
    (buttons?.[wordIndex + 1] ?? buttons?.[wordIndex - 1])?.focus();
    onRemovedWordsChange([...removedWords, words[wordIndex]]);
  };
  return (
    <>
      {omissionGroups.length > 0 && (
        <ul class="list-omissions" aria-label="Left out">
          {omissionGroups.map(([reason, groupOmissions]) => (
            <li key={reason}>
              <b>{`Left out. ${reason}: `}</b>
              {formatOmissions(groupOmissions)}
            </li>
          ))}
        </ul>
      )}
      <ul class="word-rocks" aria-label="Words" ref={listRef}>
        {words.slice(0, visibleWordCount).map((word, wordIndex) => (
          <li key={word}>
            <bdi lang={language}>{word}</bdi>
            <button type="button" aria-label={`Remove ${word}`} onClick={() => removeWord(wordIndex)} />
          </li>
        ))}
      </ul>
      <div class="row">
        {words.length > visibleWordCount && (
          <button type="button" onClick={() => setVisibleWordCount(visibleWordCount + WORDS_PER_PAGE)}>
            {`Show more (${(words.length - visibleWordCount).toLocaleString('en')})`}
          </button>
        )}
        {removedWords.length > 0 && (
          <button type="button" onClick={() => onRemovedWordsChange(removedWords.slice(0, -1))}>
            Put back “<bdi lang={language}>{removedWords.at(-1)}</bdi>”
          </button>
        )}
      </div>
    </>
  );
}
