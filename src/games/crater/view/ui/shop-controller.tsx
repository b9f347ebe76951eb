import { createMenuQueue } from '../../../../engine/input/menu-queue.ts';
import type { ViewContext } from '../../../../engine/view-context.ts';
import { IDLE_INPUT, type Input } from '../../rules/input.ts';
import { NO_INDEX, type State } from '../../rules/state.ts';
import { getSeatIndex, isHuman } from '../../rules/systems/teams.ts';
import { SHOP_MODULE } from '../modules.ts';
import type { CraterDefinition } from '../types.ts';

/** Delay that keeps a press meant to skip the ending from closing the shop. */
const SHOP_OPEN_TICK = 24;

/** Connects the shop and draft menus to the input of the seat that is choosing. */
export interface ShopController {
  /** Opens, updates or closes the menu. */
  updateMenu(state: State): void;
  /** Returns the oldest menu choice, if `seatIndex` is the seat that is choosing. */
  dequeueInput(state: State, seatIndex: number): Input | undefined;
}

export function createShopController(
  game: CraterDefinition,
  context: ViewContext,
  localSeats: Set<number>,
): ShopController {
  const menuQueue = createMenuQueue<Partial<Input>>(context);

  /** Returns the index of the tank whose menu is shown, or `NO_INDEX`. Local players shop one after another. */
  function getShopperIndex(state: State): number {
    const { phase, tanks, activeTankIndex } = state;
    const isLocalPick = context.multiplayer ? context.multiplayer.localSeat === activeTankIndex : tanks.some(isHuman);
    if (phase === 'draft') return isLocalPick ? activeTankIndex : NO_INDEX;
    if (phase !== 'shop' || state.phaseTicks < SHOP_OPEN_TICK) return NO_INDEX;
    return tanks.findIndex((tank, tankIndex) => !tank.isReady && localSeats.has(getSeatIndex(state, tankIndex)));
  }

  function updateMenu(state: State): void {
    const shopperIndex = getShopperIndex(state);
    if (shopperIndex === NO_INDEX) {
      menuQueue.syncMenu(null);
      return;
    }
    const { DraftMenu, ShopMenu } = SHOP_MODULE.get();
    const Menu = state.phase === 'draft' ? DraftMenu : ShopMenu;
    menuQueue.syncMenu({
      id: shopperIndex,
      revision: `${state.tanks[shopperIndex].cash} ${state.draftPool.length}`,
      renderMenu: (queueInput) => (
        <Menu game={game} state={state} shopperIndex={shopperIndex} queueInput={queueInput} />
      ),
    });
  }

  return {
    updateMenu,
    dequeueInput(state, seatIndex) {
      // A frame can run several ticks, and the choices of one shopper must not reach the next.
      updateMenu(state);
      const shopperIndex = getShopperIndex(state);
      const shopChoice =
        shopperIndex !== NO_INDEX && getSeatIndex(state, shopperIndex) === seatIndex && menuQueue.takeChoice();
      return shopChoice ? { ...IDLE_INPUT, ...shopChoice } : undefined;
    },
  };
}
