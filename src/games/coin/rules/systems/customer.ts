import { generateInteger, MAX_SEED, type Random } from '../../../../core/math/random.ts';
import { exp } from '../../../../core/math/transcendental.ts';
import { type Emit, TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { CUSTOMER_TYPES } from '../customer-types.ts';
import { getPilotAttributes } from '../difficulty.ts';
import type { CoinEvent } from '../events.ts';
import { toTicks } from '../field.ts';
import { hasUpgrade } from '../modes/career/upgrades.ts';
import { getCustomerTypeId, type ModeId } from '../modes/config.ts';
import { PLAYER_PILOT_ATTRIBUTES } from '../modes/versus/match.ts';
import type { Customer, State } from '../state.ts';

export const TANTRUM_FINE_CENTS = 5;
const INITIAL_SPARE_SHIP_COUNT = 3;
export const WINNING_SPARE_SHIPS = 5;
export const STOMP_INTERVAL_TICKS = toTicks(0.45);
const MAX_SKILL = 0.99;
const RAGE_DECAY_FACTOR = exp(-0.3 * TICK_SECONDS);
const TANTRUM_START_RAGE = 1.3;
const TANTRUM_END_RAGE = 0.8;

export function createCustomer(random: Random, mode: ModeId, level: number): Customer {
  const typeId = getCustomerTypeId(mode, level);
  const { skill, turn, thrust, shotInterval } = CUSTOMER_TYPES[typeId];
  const baseAttributes = mode === 'versus' ? PLAYER_PILOT_ATTRIBUTES : getPilotAttributes(level);
  return {
    visualSeed: generateInteger(random, 0, MAX_SEED),
    typeId,
    attributes: {
      skill: Math.min(MAX_SKILL, baseAttributes.skill * skill),
      turnPerSecond: baseAttributes.turnPerSecond * turn,
      thrustPxPerSecondSq: baseAttributes.thrustPxPerSecondSq * thrust,
      shotIntervalTicks: Math.round(baseAttributes.shotIntervalTicks * shotInterval),
    },
    score: 0,
    spareShipCount: INITIAL_SPARE_SHIP_COUNT,
    earnedShipCount: 0,
    lostShipCount: 0,
    thrownRockCount: 0,
    redThrowCount: 0,
    threatCount: 0,
    escapeDirection: { x: 0, y: 0 },
    rage: 0,
    tantrumTicks: 0,
  };
}

export function stepTantrum(state: State, emit: Emit<CoinEvent>): void {
  const { customer } = state;
  customer.rage *= RAGE_DECAY_FACTOR;
  if (customer.tantrumTicks === 0 && customer.rage <= TANTRUM_START_RAGE) return;
  if (customer.tantrumTicks === 0 && hasUpgrade(state, 'swearJar')) {
    state.statistics.cents += TANTRUM_FINE_CENTS;
    emit({ kind: 'tantrumFined' });
  }
  if (++customer.tantrumTicks % STOMP_INTERVAL_TICKS !== 0) return;
  emit({ kind: 'customerStomped' });
  if (customer.rage < TANTRUM_END_RAGE) customer.tantrumTicks = 0;
}
