import type { Emit } from '../../../../core/simulation/rules.ts';
import { CUSTOMER_TYPES } from '../customer-types.ts';
import { getSpeedMultiplier } from '../difficulty.ts';
import type { CoinEvent } from '../events.ts';
import { toTicks } from '../field.ts';
import { hasUpgrade } from '../modes/career/upgrades.ts';
import { MODE_CONFIGS } from '../modes/config.ts';
import type { Customer, Rock, State } from '../state.ts';

export const POINTS_PER_EXTRA_SHIP = 10_000;
export const RUSH_HOUR_TICKS = toTicks(180);
const SURVIVAL_POINTS = 10;
/** Added to `SURVIVAL_POINTS` after `IDLE_DELAY_TICKS` without a throw or a correct letter. */
const IDLE_POINTS = 50;
const IDLE_DELAY_TICKS = toTicks(10);
const SURVIVAL_INTERVAL_TICKS = toTicks(0.1);
const POINTS_BY_SIZE = [0, 500, 300, 150, 50];
const OLD_BOARD_POINTS_BY_SIZE = [0, 100, 50, 20, 20];

export function getFareCents({ mode, level, customer }: State): number {
  if (MODE_CONFIGS[mode].isTest) return 0;
  return CUSTOMER_TYPES[customer.typeId].fareCents + (MODE_CONFIGS[mode].fareIncrementCents ?? 0) * (level - 1);
}

export function isPlayerIdle({ mode, idleTicks }: State): boolean {
  return idleTicks >= IDLE_DELAY_TICKS && MODE_CONFIGS[mode].hasIdlePenalty === true;
}

export function awardSurvivalPoints(state: State): void {
  if (state.phaseTicks % SURVIVAL_INTERVAL_TICKS !== 0) return;
  const { scoreGrowthPerLevel = 0, rushHourGrowthPerMinute = 0 } = MODE_CONFIGS[state.mode];
  const rushHourMinutes = Math.max(0, state.statistics.playedTicks - RUSH_HOUR_TICKS) / toTicks(60);
  const multiplier =
    getSpeedMultiplier(state) * (1 + scoreGrowthPerLevel * (state.level - 1)) +
    rushHourGrowthPerMinute * rushHourMinutes;
  state.customer.score += Math.round(SURVIVAL_POINTS * multiplier * (hasUpgrade(state, 'slowClock') ? 0.5 : 1));
  if (isPlayerIdle(state)) state.customer.score += IDLE_POINTS;
}

export function awardExtraShips(customer: Customer, emit: Emit<CoinEvent>): void {
  while (customer.score >= (customer.earnedShipCount + 1) * POINTS_PER_EXTRA_SHIP) {
    customer.earnedShipCount++;
    customer.spareShipCount++;
    emit({ kind: 'extraShipAwarded' });
  }
}

/** Returns the points that the customer gets for shooting `rock`. Rocks above size 4 award none. */
export function getRockPoints(state: State, rock: Rock): number {
  return (hasUpgrade(state, 'oldBoard') ? OLD_BOARD_POINTS_BY_SIZE : POINTS_BY_SIZE)[rock.size] ?? 0;
}
