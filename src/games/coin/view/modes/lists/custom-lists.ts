// The player's word lists, as stored in the library of creations.
import * as v from 'valibot';
import { hashState } from '../../../../../core/simulation/state-hash.ts';
import type { NamedContent, StoredCreation } from '../../../../../engine/editor/creation-kind.ts';
import type { GameStorage } from '../../../../../engine/game-extensions.ts';
import { type CoinOptions, LANGUAGE_TAG_PATTERN } from '../../../rules/options.ts';
import { PHRASE_SPACE } from '../../../rules/typing/limits.ts';

/** As the value of the `list` option, selects the player's most recently edited list. */
export const CUSTOM_LIST_PREFIX = 'own';
/** An item key in the game's storage. Stored data and export files contain the key, so the value must not change. */
export const SLOW_KEYS_KEY = 'slow keys';

/** Keyed by the value of the `list` option, which links and stored settings contain. */
export const BUILT_IN_LIST_NAMES = {
  english: 'English 200',
  thousand: 'English 1000',
  tricky: 'Tricky English',
  french: 'Français',
  german: 'Deutsch',
  spanish: 'Español',
  russian: 'Русский',
};

/** The raw text of a list, and the player's overrides of the values that `parseWordList` infers from `text`. */
const LIST_SOURCE_SCHEMA = v.object({
  text: v.string(),
  language: v.optional(v.pipe(v.string(), v.regex(LANGUAGE_TAG_PATTERN))),
  /** A column index, `cells` for every cell of every column, or `tokens` for every word of the text. */
  selection: v.optional(v.union([v.pipe(v.number(), v.integer(), v.minValue(0)), v.picklist(['cells', 'tokens'])])),
  hasHeader: v.optional(v.boolean()),
  removedWords: v.optional(v.array(v.string())),
  /** The bytes of an imported file that is not in Unicode, so that the player can choose another encoding. */
  originalFile: v.optional(
    v.object({ base64: v.pipe(v.string(), v.base64()), encoding: v.string(), isConfirmed: v.boolean() }),
  ),
});

/** A string is equivalent to a `ListSource` that has only `text`. */
export const WORD_LIST_SCHEMA = v.union([v.string(), LIST_SOURCE_SCHEMA]);

export type ListSource = v.InferOutput<typeof LIST_SOURCE_SCHEMA>;
export type ListContent = v.InferOutput<typeof WORD_LIST_SCHEMA>;
export type EntrySelection = NonNullable<ListSource['selection']>;

export function toListSource(content: ListContent): ListSource {
  return typeof content === 'string' ? { text: content } : content;
}

/** Returns the value of the `list` option for `creationId`, hashed to fit the option's maximum length. */
export function getCustomListId(creationId: string): string {
  return `${CUSTOM_LIST_PREFIX}-${hashState(creationId)}`;
}

/** Returns the lists that are not blank, newest first. */
export function getCustomLists(storage: GameStorage): StoredCreation<ListContent>[] {
  return storage
    .getCreations()
    .filter((creation): creation is StoredCreation<ListContent> => v.is(WORD_LIST_SCHEMA, creation.content))
    .filter(({ content }) => /\S/.test(toListSource(content).text));
}

/** Returns the custom list that matches `listId`, a value of the `list` option, or undefined. */
export function findCustomList(listId: string, storage: GameStorage): StoredCreation<ListContent> | undefined {
  return getCustomLists(storage).find(({ id }) => listId === CUSTOM_LIST_PREFIX || listId === getCustomListId(id));
}

export function getSharedList({ words, language, listName }: CoinOptions): NamedContent<ListContent> | undefined {
  if (!words) return undefined;
  const text = words.replaceAll(' ', '\n').replaceAll(PHRASE_SPACE, ' ');
  return { name: listName || 'Shared words', content: { text, language, selection: 0, hasHeader: false } };
}
