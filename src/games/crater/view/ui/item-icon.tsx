import type { VNode } from 'preact';
import { toCssColor } from '../../../../engine/graphics/color.ts';
import type { ItemId } from '../../rules/items/catalog.ts';
import { ITEM_STYLES } from '../item-styles.ts';

export function ItemIcon({ itemId }: { itemId: ItemId }): VNode {
  const { icon, color } = ITEM_STYLES[itemId];
  return (
    <svg viewBox="-11 -11 22 22" aria-hidden="true" stroke={toCssColor(color)}>
      <path d={icon.map((stroke) => `M${stroke.join(' ')}`).join('')} />
    </svg>
  );
}
