import { wrap } from '../../../core/math/geometry.ts';
import { ITEMS, isPassive, SHOP_ITEMS, SLOT_INDICES } from '../rules/items/catalog.ts';
import type { Tank } from '../rules/state.ts';

// Maps a tank's items to the control bar's buttons.

export const ITEM_BUTTON_COUNT = 8;
export const EMPTY_BUTTON = -1;
export const PREVIOUS_PAGE_BUTTON = -2;
const NEXT_PAGE_BUTTON = -3;
const PAGE_SIZE = ITEM_BUTTON_COUNT - 2;
const SELECTABLE_SLOT_INDICES = SHOP_ITEMS.filter(({ id }) => !isPassive(id)).map(({ id }) => SLOT_INDICES[id]);

/** A classic tank always lists its eight slots. Other tanks list the items that they own, in shop order. */
function getInventory({ ammo }: Tank): number[] {
  return ammo.length < ITEMS.length
    ? [...ammo.keys()]
    : SELECTABLE_SLOT_INDICES.filter((slotIndex) => ammo[slotIndex] !== 0);
}

/**
 * Returns a slot or a `*_BUTTON` constant per button. A long inventory shows the selected item's page between two
 * arrows.
 */
export function getItemButtons(tank: Tank): number[] {
  const slotIndices = getInventory(tank);
  const pageStartIndex = PAGE_SIZE * Math.floor(Math.max(0, slotIndices.indexOf(tank.weapon)) / PAGE_SIZE);
  const getSlotRange = (startIndex: number, length: number): number[] =>
    Array.from({ length }, (_, i) => slotIndices[startIndex + i] ?? EMPTY_BUTTON);
  return slotIndices.length <= ITEM_BUTTON_COUNT
    ? getSlotRange(0, ITEM_BUTTON_COUNT)
    : [PREVIOUS_PAGE_BUTTON, ...getSlotRange(pageStartIndex, PAGE_SIZE), NEXT_PAGE_BUTTON];
}

/** Returns the slot that a press on the button at `buttonIndex` selects. */
export function getSlotForButton(tank: Tank, buttonIndex: number): number {
  const buttonValue = getItemButtons(tank)[buttonIndex];
  if (buttonValue >= EMPTY_BUTTON) return buttonValue;
  const slotIndices = getInventory(tank);
  const pageIndex =
    Math.floor(slotIndices.indexOf(tank.weapon) / PAGE_SIZE) + (buttonValue === NEXT_PAGE_BUTTON ? 1 : -1);
  return slotIndices[PAGE_SIZE * wrap(pageIndex, Math.ceil(slotIndices.length / PAGE_SIZE))];
}

/** Returns the slot `offset` positions from the selected one, skipping items without ammo. */
export function cycleWeapon(tank: Tank, offset: number): number {
  if (offset === 0) return tank.weapon;
  const slotIndices = getInventory(tank).filter((slotIndex) => tank.ammo[slotIndex] !== 0);
  return slotIndices[wrap(slotIndices.indexOf(tank.weapon) + offset, slotIndices.length)] ?? tank.weapon;
}
