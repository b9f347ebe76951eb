import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../engine/graphics/shapes.ts';
import { ITEMS, type ItemFamily, type ItemId, SLOT_INDICES } from '../rules/items/catalog.ts';
import { PAYLOADS, type PayloadId } from '../rules/items/payloads.ts';
import { ITEM_ART, type ItemArt } from './item-art.ts';

interface ItemStyle extends ItemArt {
  family: ItemFamily;
  shellRadius: number;
  /** Pitch multiplier of the launch and whistle sounds. */
  pitch: number;
}

/** A secondary payload uses its parent weapon's style, at a smaller size. */
const PARENT_WEAPON_IDS = {
  head: 'hydra',
  fang: 'medusa',
  flame: 'wildfire',
  blaze: 'inferno',
  spark: 'confetti',
  kit: 'ferrets',
  stone: 'rockslide',
  mud: 'mudslide',
  wreck: 'shell',
} as const;

function createItemStyle(id: ItemId, sizeScale = 1): ItemStyle {
  const radius = PAYLOADS[id as PayloadId]?.radius ?? 30;
  // Pitch falls with the blast radius. The slot term distinguishes items of equal radius.
  const pitch = Math.min(1.5, Math.sqrt(30 / radius)) * (1 + (SLOT_INDICES[id] % 4) / 20);
  return {
    ...ITEM_ART[id],
    pitch,
    family: ITEMS[SLOT_INDICES[id]].family,
    shellRadius: (1.3 + radius / 32) * sizeScale,
  };
}

export const ITEM_STYLES = Object.fromEntries([
  ...ITEMS.map(({ id }) => [id, createItemStyle(id)]),
  ...Object.entries(PARENT_WEAPON_IDS).map(([payloadId, id]) => [payloadId, createItemStyle(id, 0.8)]),
]) as Record<ItemId | PayloadId, ItemStyle>;

export function drawItemIcon(drawList: DrawList, id: ItemId, x: number, y: number, size: number, alpha = 1): void {
  setStyle(drawList, ITEM_STYLES[id].color, alpha, 1, 0.6);
  for (const stroke of ITEM_STYLES[id].icon) drawShape(drawList, 'path', stroke, x, y, 0, size / 10);
}

export function isSubmunition(payloadId: PayloadId): boolean {
  return payloadId in PARENT_WEAPON_IDS && payloadId !== 'wreck';
}
