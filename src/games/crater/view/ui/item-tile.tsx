import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Item } from '../../rules/items/catalog.ts';
import { ITEM_STYLES } from '../item-styles.ts';
import { ItemIcon } from './item-icon.tsx';

/** The item whose details are shown. `pointerType` is absent if `item` is a default or was reached with keys. */
export interface ItemSelection {
  item: Item;
  pointerType?: 'mouse' | 'touch';
}

interface ItemTileProps {
  item: Item;
  caption: string;
  ownedCount?: number;
  isInitialFocus?: boolean;
  isEnabled: boolean;
  selection: ItemSelection;
  onSelect(selection: ItemSelection): void;
  onActivate(item: Item): void;
}

/** Hover or focus calls `onSelect`. A click, or a tap after a tap has selected `item`, calls `onActivate`. */
export function ItemTile({
  item,
  caption,
  ownedCount = 0,
  isInitialFocus,
  isEnabled,
  selection,
  onSelect,
  onActivate,
}: ItemTileProps): VNode {
  const isFirstTapRef = useRef(false);
  const isSelected = item === selection.item;
  return (
    <button
      type="button"
      class={`tile${isSelected ? ' previewed' : ''}${isInitialFocus ? ' primary' : ''}`}
      aria-disabled={!isEnabled}
      onPointerMove={({ pointerType }) => {
        if (pointerType === 'mouse' && !(isSelected && selection.pointerType)) onSelect({ item, pointerType });
      }}
      onPointerDown={({ pointerType }) => {
        isFirstTapRef.current = pointerType !== 'mouse' && !(isSelected && selection.pointerType === 'touch');
      }}
      onFocus={() => isSelected || onSelect({ item })}
      onClick={({ detail: clickCount }) => {
        if (isFirstTapRef.current && clickCount > 0) onSelect({ item, pointerType: 'touch' });
        else if (isEnabled) onActivate(item);
      }}
    >
      <ItemIcon itemId={item.id} />
      <span>{item.name}</span>
      <small>{caption}</small>
      {ownedCount > 0 && (
        <b>
          <span class="visually-hidden">you have</span> {ownedCount}
        </b>
      )}
      <span class="visually-hidden">{ITEM_STYLES[item.id].description}</span>
    </button>
  );
}
