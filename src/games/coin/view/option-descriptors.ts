import type { OptionDescriptor } from '../../../engine/game-definition.ts';
import type { GameStorage } from '../../../engine/game-extensions.ts';
import { type CoinOptions, RANKED_SPRINT_SECONDS, SPRINT_SECONDS } from '../rules/options.ts';
import { BUILT_IN_LIST_NAMES, findCustomList, getCustomListId, getCustomLists } from './modes/lists/custom-lists.ts';

export const TYPING_MODES = ['words', 'sprint', 'spelling'];

const FLIGHTS_DESCRIPTOR: OptionDescriptor = {
  option: 'flights',
  label: 'Flights each',
  values: [1, 2, 3].map((value) => ({ value, label: `${value}` })),
};
const SECONDS_DESCRIPTOR: OptionDescriptor = {
  option: 'seconds',
  label: 'Time',
  values: SPRINT_SECONDS.map((value) => ({
    value,
    label: `${value} s, ${value === RANKED_SPRINT_SECONDS ? 'ranked' : 'practice'}`,
  })),
};
const TEXT_DESCRIPTOR: OptionDescriptor = {
  option: 'text',
  label: 'Text',
  values: [
    { value: 'words', label: 'Words' },
    { value: 'sentences', label: 'Sentences' },
  ],
};
const PROMPT_DESCRIPTOR: OptionDescriptor = {
  option: 'prompt',
  label: 'Each word is',
  values: [
    { value: 'shown', label: 'Shown' },
    { value: 'spoken', label: 'Spoken' },
  ],
};

function getListDescriptor(storage: GameStorage): OptionDescriptor {
  const values = Object.entries(BUILT_IN_LIST_NAMES).map(([value, label]) => ({ value, label }));
  for (const { id, name } of getCustomLists(storage)) values.push({ value: getCustomListId(id), label: name });
  return { option: 'list', label: 'Word list', values };
}

export function getOptionDescriptors({ mode, words, text }: CoinOptions, storage: GameStorage): OptionDescriptor[] {
  // The `words` of a link override the `list` and `text` options.
  const hasListChoice = TYPING_MODES.includes(mode) && !words && !(mode === 'sprint' && text === 'sentences');
  return [
    mode === 'versus' && FLIGHTS_DESCRIPTOR,
    mode === 'sprint' && SECONDS_DESCRIPTOR,
    mode === 'sprint' && !words && TEXT_DESCRIPTOR,
    mode === 'spelling' && PROMPT_DESCRIPTOR,
    hasListChoice && getListDescriptor(storage),
  ].filter((descriptor) => descriptor !== false);
}

/** Returns true for a custom list, which can be arbitrarily easy, and for a sprint with an unranked `seconds`. */
export function isPracticeRun({ mode, list, text, seconds }: CoinOptions, storage: GameStorage): boolean {
  const hasCustomList = text === 'words' && findCustomList(list, storage) !== undefined;
  return hasCustomList || (mode === 'sprint' && seconds !== RANKED_SPRINT_SECONDS);
}
