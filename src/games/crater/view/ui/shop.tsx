import './shop.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { toCssColor } from '../../../../engine/graphics/color.ts';
import type { Input } from '../../rules/input.ts';
import { ITEMS, type Item, type ItemFamily, isWeapon, SHOP_ITEMS, SLOT_INDICES } from '../../rules/items/catalog.ts';
import { PAYLOADS } from '../../rules/items/payloads.ts';
import type { State } from '../../rules/state.ts';
import { canBuyItem, getResalePrice, RESALE_FRACTION } from '../../rules/systems/economy.ts';
import { isHuman } from '../../rules/systems/teams.ts';
import { ITEM_STYLES } from '../item-styles.ts';
import { formatMoney, formatPickMessage, getTankName } from '../labels.ts';
import { TANK_STYLES } from '../palette.ts';
import { getStandings } from '../standings.ts';
import type { CraterDefinition } from '../types.ts';
import { ItemPreview } from './item-preview.tsx';
import { type ItemSelection, ItemTile } from './item-tile.tsx';

interface MenuProps {
  game: CraterDefinition;
  state: State;
  shopperIndex: number;
  queueInput(input: Partial<Input>): void;
}

const PURCHASABLE_ITEMS = SHOP_ITEMS.filter(({ price }) => price > 0);
const ITEM_FAMILIES: ItemFamily[] = [...new Set(PURCHASABLE_ITEMS.map(({ family }) => family))];

function formatItemStatistics({ id }: Item): string {
  if (!isWeapon(id)) return 'Accessory: it does not use up your turn.';
  const { split, scatter, damage, radius } = PAYLOADS[id];
  const submunitions = split ?? scatter;
  const payload = submunitions ? PAYLOADS[submunitions.payload] : { damage, radius };
  if (damage === 0) return 'No blast damage.';
  return `${submunitions ? `${submunitions.count} × up` : 'Up'} to ${payload.damage} damage, radius ${payload.radius}.`;
}

interface ItemDetailsProps extends Pick<MenuProps, 'game' | 'shopperIndex'> {
  selection: ItemSelection;
  actionLabel: string;
  isEnabled: boolean;
  onActivate(item: Item): void;
  children?: ComponentChildren;
}

/**
 * The action button is for pointers; keys and gamepads activate the tile. It appears only once a pointer has selected
 * an item, so that a stray first tap cannot trade.
 */
function ItemDetails({
  game,
  shopperIndex,
  selection,
  actionLabel,
  isEnabled,
  onActivate,
  children,
}: ItemDetailsProps): VNode {
  const { item, pointerType } = selection;
  return (
    <div class="item-details">
      <ItemPreview game={game} id={item.id} shopperIndex={shopperIndex} />
      <div>
        <h3>{item.name}</h3>
        <p>{ITEM_STYLES[item.id].description}</p>
        <p class="secondary-text">{formatItemStatistics(item)}</p>
      </div>
      <button
        type="button"
        class={pointerType ? undefined : 'invisible'}
        tabIndex={-1}
        aria-disabled={!isEnabled}
        onClick={() => isEnabled && onActivate(item)}
      >
        {actionLabel}
      </button>
      {children}
    </div>
  );
}

function StandingsList({ state }: { state: State }): VNode {
  return (
    <ul class="standings" aria-label="Standings">
      {getStandings(state).map(({ name, color, winCount, damageDealt, isTeamMember }, rowIndex) => (
        <li key={rowIndex} class={isTeamMember ? 'team-member' : undefined} style={{ color: toCssColor(color) }}>
          <bdi>{name}</bdi> <small>{`${isTeamMember ? '' : `${winCount} won, `}${damageDealt} damage`}</small>
        </li>
      ))}
    </ul>
  );
}

/** The menu queue remounts the shop for each shopper, so that every player starts on the Buy tab. */
export function ShopMenu({ game, state, shopperIndex, queueInput }: MenuProps): VNode {
  const [selection, onSelect] = useState<ItemSelection>({ item: ITEMS[SLOT_INDICES.sledge] });
  // Fixed when the Sell tab opens, so that tiles do not move under the pointer. Null on the Buy tab.
  const [sellableItems, setSellableItems] = useState<Item[] | null>(null);
  const isSelling = sellableItems !== null;
  const tank = state.tanks[shopperIndex];
  const getOwnedCount = ({ id }: Item): number => tank.ammo[SLOT_INDICES[id]];
  const isItemAvailable = (item: Item): boolean =>
    isSelling ? getOwnedCount(item) > 0 : canBuyItem(tank, SLOT_INDICES[item.id]);
  const formatPrice = ({ id, packSize, price }: Item): string =>
    isSelling ? `1 for +${formatMoney(getResalePrice(SLOT_INDICES[id]))}` : `${packSize} for ${formatMoney(price)}`;
  const onActivate = ({ id }: Item): void => queueInput({ weapon: SLOT_INDICES[id], trade: isSelling ? -1 : 1 });
  const openTab = (ownedItems: Item[] | null): void => {
    setSellableItems(ownedItems);
    onSelect({ item: ownedItems?.[0] ?? selection.item });
  };
  const renderTile = (item: Item): VNode => (
    <ItemTile
      key={item.id}
      {...{ item, selection, onSelect, onActivate }}
      caption={formatPrice(item)}
      isEnabled={isItemAvailable(item)}
      ownedCount={getOwnedCount(item)}
    />
  );
  return (
    <div
      class={isSelling ? 'crater-shop selling' : 'crater-shop'}
      style={{ '--tank-color': toCssColor(TANK_STYLES[shopperIndex].color) }}
    >
      <header>
        <h2 aria-live="polite">
          <bdi>{getTankName(state, shopperIndex)}</bdi>
          {`: ${formatMoney(tank.cash)}`}
          {tank.roundEarnings > 0 && <small>{` earned ${formatMoney(tank.roundEarnings)}`}</small>}
        </h2>
        <button type="button" class="primary" data-exit onClick={() => queueInput({ fire: true })}>
          Done
        </button>
      </header>
      <fieldset class="trade-tabs" aria-label="Trade">
        <button type="button" aria-pressed={!isSelling} onClick={() => openTab(null)}>
          Buy
        </button>
        <button
          type="button"
          aria-pressed={isSelling}
          onClick={() => openTab(PURCHASABLE_ITEMS.filter((item) => getOwnedCount(item) > 0))}
        >
          Sell
        </button>
        {isSelling && <small class="resale-note">{`Your items, at ${100 * RESALE_FRACTION}% of their price`}</small>}
      </fieldset>
      <ItemDetails
        {...{ game, shopperIndex, selection, onActivate }}
        actionLabel={`${isSelling ? 'Sell' : 'Buy'} ${formatPrice(selection.item)}`}
        isEnabled={isItemAvailable(selection.item)}
      >
        <StandingsList state={state} />
      </ItemDetails>
      <div class="item-list">
        {sellableItems ? (
          <section aria-label="Your items">
            {sellableItems.length > 0 ? sellableItems.map(renderTile) : <p>You have nothing to sell.</p>}
          </section>
        ) : (
          ITEM_FAMILIES.map((family) => (
            <section key={family} aria-label={family}>
              <h3>{family}</h3>
              {PURCHASABLE_ITEMS.filter((item) => item.family === family).map(renderTile)}
            </section>
          ))
        )}
      </div>
    </div>
  );
}

export function DraftMenu({ game, state, shopperIndex, queueInput }: MenuProps): VNode {
  const { draftPool, tanks } = state;
  const findOwnerIndex = ({ id }: Item): number => tanks.findIndex(({ ammo }) => ammo[SLOT_INDICES[id]] > 0);
  // Picked items stay in the list, so that tiles do not move under the pointer.
  const items = SHOP_ITEMS.filter(
    (item) => draftPool.includes(SLOT_INDICES[item.id]) || (isWeapon(item.id) && findOwnerIndex(item) >= 0),
  );
  const firstAvailableItem = items.find((item) => findOwnerIndex(item) < 0) ?? items[0];
  const [selection, onSelect] = useState<ItemSelection>({ item: firstAvailableItem });
  const isItemAvailable = (item: Item): boolean => isHuman(tanks[shopperIndex]) && findOwnerIndex(item) < 0;
  const onActivate = (item: Item): void => {
    if (isItemAvailable(item)) queueInput({ weapon: SLOT_INDICES[item.id], trade: 1 });
  };
  return (
    <div class="crater-shop" style={{ '--tank-color': toCssColor(TANK_STYLES[shopperIndex].color) }}>
      <header>
        <h2 aria-live="polite">
          {formatPickMessage(state, shopperIndex)} <small>{`${draftPool.length} left`}</small>
        </h2>
      </header>
      <ItemDetails
        {...{ game, shopperIndex, selection, onActivate }}
        actionLabel={`Pick ${selection.item.name}`}
        isEnabled={isItemAvailable(selection.item)}
      />
      <div class="item-list">
        <section class="draft-pool" aria-label="Weapons">
          {items.map((item) => (
            <ItemTile
              key={item.id}
              {...{ item, selection, onSelect, onActivate }}
              caption={findOwnerIndex(item) < 0 ? item.family : getTankName(state, findOwnerIndex(item))}
              isEnabled={findOwnerIndex(item) < 0}
              isInitialFocus={item === firstAvailableItem}
            />
          ))}
        </section>
      </div>
    </div>
  );
}
