import { expect, test } from 'vitest';
import { SLOT_INDICES } from '../rules/items/catalog.ts';
import { createFullAmmo } from '../rules/tanks.ts';
import { getItemButtons, getSlotForButton } from './inventory.ts';

test('the page buttons reach every selectable item', () => {
  const tank = { ammo: createFullAmmo(), weapon: SLOT_INDICES.pebble };
  const visitedSlotIndices = new Set();
  for (let pageIndex = 0; pageIndex < 9; pageIndex++, tank.weapon = getSlotForButton(tank, 7))
    for (const slotIndex of getItemButtons(tank)) if (slotIndex >= 0) visitedSlotIndices.add(slotIndex);
  expect([visitedSlotIndices.size, tank.weapon]).toEqual([49, SLOT_INDICES.pebble]);
});
