import { ValidationError } from '../../../../../core/errors.ts';
import { createRandom, MAX_SEED, shuffleInPlace } from '../../../../../core/math/random.ts';
import { getById } from '../../../../../core/validation.ts';
import type { GameStorage } from '../../../../../engine/game-extensions.ts';
import { DEFAULT_SPELLING_WORD_COUNT } from '../../../rules/modes/spelling/spelling.ts';
import type { CoinOptions } from '../../../rules/options.ts';
import { MAX_RUN_WORDS, SLOW_KEY_COUNT } from '../../../rules/typing/limits.ts';
import { BUILT_IN_LISTS_MODULE, LIST_OPTIONS_MODULE } from '../../modules.ts';
import { BUILT_IN_LIST_NAMES, CUSTOM_LIST_PREFIX, findCustomList, SLOW_KEYS_KEY } from './custom-lists.ts';

const MAX_SPELLING_WORD_COUNT = 100;

/** Returns the options that select the list `listId`, which are empty for the default list. */
async function loadListOptions(listId: string, storage: GameStorage): Promise<Partial<CoinOptions>> {
  if (!listId.startsWith(CUSTOM_LIST_PREFIX)) {
    const builtInId = getById('word list', listId, Object.keys(BUILT_IN_LIST_NAMES), String);
    return builtInId === 'english' ? {} : (await BUILT_IN_LISTS_MODULE.load()).getBuiltInListOptions(builtInId);
  }
  const customList = findCustomList(listId, storage);
  if (!customList && listId === CUSTOM_LIST_PREFIX) throw new ValidationError('You have no word list of your own yet.');
  // Once the selected list is deleted, the title screen shows the default list.
  return customList ? (await LIST_OPTIONS_MODULE.load()).getListOptions(customList.content) : {};
}

function getMaxWordCount({ mode, words, list }: CoinOptions): number {
  if (mode !== 'spelling') return MAX_RUN_WORDS;
  return words || list.startsWith(CUSTOM_LIST_PREFIX) ? MAX_SPELLING_WORD_COUNT : DEFAULT_SPELLING_WORD_COUNT;
}

/** Adds the slow keys and, unless `options.words` is set, the selected list, sampled to bound the replay size. */
export async function prepareWordOptions(options: CoinOptions, storage: GameStorage): Promise<CoinOptions> {
  const preparedOptions = { ...options };
  const hasSentences = options.mode === 'sprint' && options.text === 'sentences';
  if (!options.words && !hasSentences) Object.assign(preparedOptions, await loadListOptions(options.list, storage));
  const slowKeys = storage.getItems()[SLOW_KEYS_KEY];
  if (options.mode === 'words' && !options.words && typeof slowKeys === 'string' && slowKeys)
    preparedOptions.slowKeys = slowKeys.slice(0, SLOW_KEY_COUNT);
  const words = preparedOptions.words?.split(' ') ?? [];
  const maxWordCount = getMaxWordCount(options);
  if (words.length > maxWordCount)
    preparedOptions.words = shuffleInPlace(createRandom(Math.random() * MAX_SEED), words)
      .slice(0, maxWordCount)
      .join(' ');
  return preparedOptions;
}
