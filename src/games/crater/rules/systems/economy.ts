import type { Emit } from '../../../../core/simulation/rules.ts';
import type { CraterEvent } from '../events.ts';
import { ITEMS, MAX_AMMO } from '../items/catalog.ts';
import type { State, Tank } from '../state.ts';

export const PAYOUTS = {
  damage: 30,
  shieldDamage: 2,
  kill: 500,
  ownDamage: -15,
  suicide: -1500,
  teammate: -2000,
  /** Divided among the surviving tanks. */
  survivors: 5000,
  /** Paid to every tank, to limit the leader's advantage. */
  baseIncome: 4000,
};
const INTEREST_RATE = 0.05;
export const RESALE_FRACTION = 0.8;
const MAX_CASH = 9_999_999;

/** Penalties reduce the round's earnings to 0 at most; base income and existing cash are unaffected. */
export function payRoundIncome({ tanks }: State): void {
  const survivorBonus = Math.floor(PAYOUTS.survivors / tanks.filter((tank) => tank.isAlive).length);
  for (const tank of tanks) {
    tank.roundEarnings =
      Math.max(0, tank.roundEarnings + (tank.isAlive ? survivorBonus : 0)) +
      PAYOUTS.baseIncome +
      Math.floor(tank.cash * INTEREST_RATE);
    tank.cash = Math.min(MAX_CASH, tank.cash + tank.roundEarnings);
  }
}

export function canBuyItem(tank: Tank, slotIndex: number): boolean {
  const { price, packSize } = ITEMS[slotIndex];
  return packSize > 0 && price <= tank.cash && tank.ammo[slotIndex] + packSize <= MAX_AMMO;
}

/** Price per unit, not per pack. */
export function getResalePrice(slotIndex: number): number {
  return Math.floor((RESALE_FRACTION * ITEMS[slotIndex].price) / (ITEMS[slotIndex].packSize || 1));
}

/** Buys one pack if `tradeDirection` is positive; otherwise sells one unit. */
export function tradeItem(
  state: State,
  tankIndex: number,
  slotIndex: number,
  tradeDirection: number,
  emit: Emit<CraterEvent>,
): void {
  const tank = state.tanks[tankIndex];
  const { id, price, packSize } = ITEMS[slotIndex];
  if (tradeDirection > 0 ? !canBuyItem(tank, slotIndex) : tank.ammo[slotIndex] <= 0) return;
  tank.ammo[slotIndex] += tradeDirection > 0 ? packSize : -1;
  tank.cash += tradeDirection > 0 ? -price : getResalePrice(slotIndex);
  emit({ kind: 'traded', tankIndex, itemId: id });
}
