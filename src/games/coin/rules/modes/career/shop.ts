import { shuffleInPlace } from '../../../../../core/math/random.ts';
import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { CoinEvent } from '../../events.ts';
import { HYPERSPACE_LEVEL, RED_ZONE_LEVEL, UFO_LEVEL } from '../../levels/unlock-levels.ts';
import type { State } from '../../state.ts';
import { hasUpgrade, MAX_UPGRADES, PRICE_CENTS, UPGRADE_IDS, type UpgradeId } from './upgrades.ts';

const OFFER_SIZE = 3;
/** The value of `Input.buy` that closes the shop without a purchase. Lower values are one-based offer indexes. */
export const SKIP_PURCHASE = OFFER_SIZE + 1;

const MIN_LEVEL_BY_UPGRADE: Partial<Record<UpgradeId, number>> = {
  fuse: RED_ZONE_LEVEL,
  hotline: UFO_LEVEL,
  wingman: UFO_LEVEL,
  looseWire: HYPERSPACE_LEVEL,
};

export function canAfford({ statistics }: State, upgradeId: UpgradeId): boolean {
  return PRICE_CENTS[upgradeId] <= statistics.cents;
}

/** Offers random upgrades that are not owned and have an effect at the next level, affordable ones first. */
export function openShop(state: State): void {
  const candidateIds = shuffleInPlace(
    state.random,
    UPGRADE_IDS.filter(
      (upgradeId) => !hasUpgrade(state, upgradeId) && (MIN_LEVEL_BY_UPGRADE[upgradeId] ?? 0) <= state.level + 1,
    ),
  );
  candidateIds.sort((a, b) => Number(canAfford(state, b)) - Number(canAfford(state, a)));
  state.shopOffer = candidateIds.slice(0, OFFER_SIZE);
}

export function applyShopChoice(state: State, choiceNumber: number, emit: Emit<CoinEvent>): void {
  const upgradeId = state.shopOffer[choiceNumber - 1];
  if (upgradeId && canAfford(state, upgradeId)) {
    state.statistics.cents -= PRICE_CENTS[upgradeId];
    state.spentCents += PRICE_CENTS[upgradeId];
    if (state.upgrades.push(upgradeId) > MAX_UPGRADES) state.upgrades.shift();
    emit({ kind: 'upgradePurchased', id: upgradeId });
  } else if (choiceNumber !== SKIP_PURCHASE) return;
  state.shopOffer = [];
}
