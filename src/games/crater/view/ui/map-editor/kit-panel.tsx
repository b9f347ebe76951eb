import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type ItemId, MAX_AMMO, SHOP_ITEMS } from '../../../rules/items/catalog.ts';
import { ITEM_STYLES } from '../../item-styles.ts';
import type { MapContent } from '../../map-content.ts';
import { ItemIcon } from '../item-icon.tsx';

const KIT_DESCRIPTIONS = {
  war: 'What every tank starts with, besides the Pebble. Empty means the usual weapons.',
  puzzles: 'All that the player has. One shot must destroy every target.',
};

/** The catalog is rendered above the kit list, so that adding an item does not shift the catalog's layout. */
export function KitPanel({ map, onCommit }: { map: MapContent; onCommit(map: MapContent): void }): VNode {
  const catalogButtonRef = useRef<HTMLButtonElement>(null);
  const [isCatalogOpen, setIsCatalogOpen] = useState(false);
  const availableItems = SHOP_ITEMS.filter(({ id }) => map.mode === 'puzzles' || id !== 'pebble' || map.kit.pebble);
  const changeItemCount = (itemId: ItemId, countDelta: number): void => {
    const { [itemId]: previousCount = 0, ...otherItemCounts } = map.kit;
    const itemCount = Math.min(MAX_AMMO, previousCount + countDelta);
    onCommit({ ...map, kit: itemCount > 0 ? { ...map.kit, [itemId]: itemCount } : otherItemCounts });
    // The item's buttons are about to be removed.
    if (itemCount === 0) catalogButtonRef.current?.focus();
  };
  return (
    <section class="kit-panel" aria-label="Kit">
      <p class="panel-heading">
        Kit <small>{KIT_DESCRIPTIONS[map.mode]}</small>
      </p>
      <button
        type="button"
        ref={catalogButtonRef}
        aria-expanded={isCatalogOpen}
        onClick={() => setIsCatalogOpen(!isCatalogOpen)}
      >
        Add items
      </button>
      {isCatalogOpen && (
        <div class="item-catalog">
          {availableItems.map(({ id, name }) => (
            <button key={id} type="button" title={ITEM_STYLES[id].description} onClick={() => changeItemCount(id, 1)}>
              <ItemIcon itemId={id} />
              {name} {map.kit[id] && <b>{map.kit[id]}</b>}
            </button>
          ))}
        </div>
      )}
      <ul>
        {availableItems
          .filter(({ id }) => map.kit[id])
          .map(({ id, name }) => (
            <li key={id}>
              <ItemIcon itemId={id} />
              <span>{`${name} × ${map.kit[id]}`}</span>
              <button type="button" aria-label={`Fewer: ${name}`} onClick={() => changeItemCount(id, -1)}>
                −
              </button>
              <button type="button" aria-label={`More: ${name}`} onClick={() => changeItemCount(id, 1)}>
                +
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}
