import { expect, test } from 'vitest';
import { SHOP_ITEMS } from '../rules/items/catalog.ts';
import { ITEM_STYLES } from './item-styles.ts';

test('each item has a unique icon and a description of at most 30 characters', () => {
  const styles = SHOP_ITEMS.map(({ id }) => ITEM_STYLES[id]);
  expect(new Set(styles.map(({ icon }) => String(icon))).size).toBe(styles.length);
  expect(styles.filter(({ description }) => description.length > 30)).toEqual([]);
});
