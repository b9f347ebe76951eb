import { expect, test } from 'vitest';
import { resolveOptions } from '../../../../../core/simulation/options.ts';
import { createBotSource, createRun, stepRunUntil } from '../../../../../core/simulation/run.ts';
import { NULL_STORAGE } from '../../../../../engine/game-extensions.ts';
import { rules } from '../../../rules/index.ts';
import { isPracticeRun } from '../../option-descriptors.ts';
import { BUILT_IN_LIST_NAMES, getSharedList } from './custom-lists.ts';
import { getListOptions } from './list-options.ts';
import { parseWordList } from './parse-word-list.ts';
import { prepareWordOptions } from './prepare-options.ts';

const LONG_LIST = Array.from({ length: 3000 }, (_, i) =>
  (i + 1e5).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]),
).join('\n');
const STORAGE = { ...NULL_STORAGE, getCreations: () => [{ id: 'a', name: 'Long', content: LONG_LIST }] };

const prepareOptions = (options) => prepareWordOptions(resolveOptions(rules, options), STORAGE);

test.each(Object.keys(BUILT_IN_LIST_NAMES))(
  'the %s list has only distinct playable words, and a bot completes words of the list',
  async (listId) => {
    const run = createRun('coin', rules, await prepareOptions({ mode: 'words', list: listId }), 1);
    const { words } = run.state.typing;
    expect(parseWordList({ text: words.join(' ') })).toMatchObject({ words, omissions: [] });
    stepRunUntil(run, 600, createBotSource(run, 'expert'));
    expect(run.state.statistics.throwCount).toBeGreaterThan(2);
  },
);

test.each([
  ['words', 'english', 200],
  ['words', 'thousand', 1000],
  ['words', 'own', 1000],
  ['spelling', 'own', 100],
  ['spelling', 'french', 20],
])('a %s run on the %s list has %i words', async (mode, listId, expectedCount) => {
  expect(
    new Set(createRun('coin', rules, await prepareOptions({ mode, list: listId }), 1).state.typing.words).size,
  ).toBe(expectedCount);
});

test.each([
  [{ mode: 'sprint' }, false],
  [{ mode: 'sprint', text: 'sentences' }, false],
  [{ mode: 'sprint', seconds: 15 }, true],
  [{ mode: 'sprint', list: 'own' }, true],
  [{ mode: 'words', list: 'own-deleted' }, false],
])('whether %j is practice is %s', (options, isExpectedPractice) => {
  expect(isPracticeRun(resolveOptions(rules, options), STORAGE)).toBe(isExpectedPractice);
});

test.each([LONG_LIST, { text: 'Word\nILIK su\nkil', language: 'tr', hasHeader: false }])(
  'list %# round-trips through its link options',
  (content) => {
    const listOptions = getListOptions(content);
    const sharedList = getSharedList(resolveOptions(rules, { mode: 'words', ...listOptions, listName: 'Week 3' }));
    expect([sharedList.name, getListOptions(sharedList.content)]).toEqual(['Week 3', listOptions]);
  },
);
