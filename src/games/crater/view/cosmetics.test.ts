import { expect, test } from 'vitest';
import { NULL_STORAGE } from '../../../engine/game-extensions.ts';
import { DEFAULT_COSMETICS, getSelectedCosmetics, selectUnlockedCosmetics } from './cosmetics.ts';

function createStorage(records, items) {
  const setItem = (name, value) => (items[name] = value);
  return { ...NULL_STORAGE, getRecord: (name) => records[name] ?? 0, getItems: () => items, setItem };
}

test('a locked or unknown cosmetic selects the default', () => {
  expect(getSelectedCosmetics(createStorage({ 'stars 1': 2 }, { hull: 'wedge', flag: 7 }))).toEqual(DEFAULT_COSMETICS);
});

test('the stars of puzzles and missions together unlock and select a cosmetic, once', () => {
  const storage = createStorage({ 'stars 1': 2, 'missionStars 1': 1 }, {});
  expect([selectUnlockedCosmetics(storage, 2), selectUnlockedCosmetics(storage, 3)]).toEqual([['wedge hull'], []]);
  expect(getSelectedCosmetics(storage).hull.id).toBe('wedge');
});
