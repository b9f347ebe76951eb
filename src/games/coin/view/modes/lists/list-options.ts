import { ValidationError } from '../../../../../core/errors.ts';
import type { CoinOptions } from '../../../rules/options.ts';
import { type ListContent, toListSource } from './custom-lists.ts';
import { createListOptions } from './languages.ts';
import { parseWordList } from './parse-word-list.ts';

/** Returns the options that play all of `content`. Throws a `ValidationError` if it has no playable word. */
export function getListOptions(content: ListContent): Partial<CoinOptions> {
  const { words, language, errorMessage } = parseWordList(toListSource(content));
  if (errorMessage) throw new ValidationError(errorMessage);
  return createListOptions(words, language);
}
