// Duels between the regular bot and that bot restricted to a simple policy.
import type { InputSource } from '../../../src/core/simulation/rules.ts';
import { createRun, stepRunUntil } from '../../../src/core/simulation/run.ts';
import { DAMAGING_SLOTS } from '../../../src/games/crater/rules/ai/characters.ts';
import { createBot } from '../../../src/games/crater/rules/bot.ts';
import { rules } from '../../../src/games/crater/rules/index.ts';
import { IDLE_INPUT, type Input } from '../../../src/games/crater/rules/input.ts';
import { ITEMS, SHIELD_IDS, SLOT_INDICES } from '../../../src/games/crater/rules/items/catalog.ts';
import type { State } from '../../../src/games/crater/rules/state.ts';
import { canBuyItem } from '../../../src/games/crater/rules/systems/economy.ts';
import { getMatchWinningTeam } from '../../../src/games/crater/rules/systems/scoring.ts';

type ItemPolicy = (seed: number) => InputSource<State, Input>;

const FIXED_ELEVATIONS_DEGREES = [15, 30, 45, 60, 75];

/** Buys only `slotIndices`, the last affordable one first, and uses only those and the Pebble. */
function createItemPolicy(slotIndices: number[]): ItemPolicy {
  const isAllowed = (slotIndex: number): boolean =>
    slotIndex === SLOT_INDICES.pebble || slotIndices.includes(slotIndex);
  return (seed) => {
    const bot = createBot('regular', seed);
    return (state, seatIndex) => {
      const tank = state.tanks[seatIndex];
      if (state.phase === 'shop') {
        const weaponIndex = slotIndices.findLast((slotIndex) => canBuyItem(tank, slotIndex));
        return weaponIndex === undefined
          ? { ...IDLE_INPUT, fire: true }
          : { ...IDLE_INPUT, weapon: weaponIndex, trade: 1 };
      }
      if (state.phase !== 'aim' || state.activeTankIndex !== seatIndex) return bot(state, seatIndex);
      const ammoCounts = tank.ammo.map((ammoCount, slotIndex) => (isAllowed(slotIndex) ? ammoCount : 0));
      return bot({ ...state, tanks: state.tanks.with(seatIndex, { ...tank, ammo: ammoCounts }) }, seatIndex);
    };
  };
}

export const SIMPLE_POLICIES: Record<string, ItemPolicy> = {
  ...Object.fromEntries(
    [SLOT_INDICES.pebble, ...DAMAGING_SLOTS].map((slotIndex) => [
      `only ${ITEMS[slotIndex].name}`,
      createItemPolicy([slotIndex]),
    ]),
  ),
  ...Object.fromEntries(
    FIXED_ELEVATIONS_DEGREES.map((elevationDegrees) => [
      `only ${elevationDegrees}°`,
      (seed: number) => createBot('regular', seed, [elevationDegrees]),
    ]),
  ),
  'only shields': createItemPolicy(SHIELD_IDS.map((id) => SLOT_INDICES[id])),
};

/** Plays default wars of two tanks, with the seats swapped on odd seeds. */
export function countPolicyWins(policy: ItemPolicy, duelCount: number, firstSeed = 0): number {
  let winCount = 0;
  for (let seed = firstSeed; seed < firstSeed + duelCount; seed++) {
    const policySeatIndex = seed % 2;
    const run = createRun('crater', rules, { tanks: 2, tank2: 'human' }, seed);
    const [policySource, botSource] = [policy(2 * seed), createBot('regular', 2 * seed + 1)];
    stepRunUntil(run, Infinity, (state, seatIndex) =>
      (seatIndex === policySeatIndex ? policySource : botSource)(state, seatIndex),
    );
    winCount += Number(getMatchWinningTeam(run.state) === policySeatIndex);
  }
  return winCount;
}

export function measurePolicies(duelCount = 100): Record<string, object> {
  const rows = Object.entries(SIMPLE_POLICIES).map(([policyName, policy]) => [
    policyName,
    {
      duels: duelCount,
      'won, %': Math.round((100 * countPolicyWins(policy, duelCount)) / duelCount),
      target: '50 or less',
    },
  ]);
  return Object.fromEntries(rows);
}
