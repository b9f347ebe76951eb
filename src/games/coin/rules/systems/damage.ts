import { filterInPlace } from '../../../../core/math/arrays.ts';
import { getLength } from '../../../../core/math/geometry.ts';
import { generateBoolean, generateFloat, generateInteger, MAX_SEED } from '../../../../core/math/random.ts';
import { atan2 } from '../../../../core/math/transcendental.ts';
import { cos, sin, TAU } from '../../../../core/math/trigonometry.ts';
import type { Emit } from '../../../../core/simulation/rules.ts';
import type { CoinEvent } from '../events.ts';
import { toTicks } from '../field.ts';
import { hasUpgrade } from '../modes/career/upgrades.ts';
import type { Rock, State } from '../state.ts';
import { awardQuickKillTip } from './tips.ts';

export const WRECK_TICKS = toTicks(2);
export const LAST_WRECK_TICKS = toTicks(3);

export function wreckShip(state: State, emit: Emit<CoinEvent>): void {
  const { ship, customer, statistics } = state;
  ship.wreckTicks = customer.spareShipCount > 0 ? WRECK_TICKS : LAST_WRECK_TICKS;
  customer.lostShipCount++;
  customer.rage++;
  statistics.wreckCount++;
  emit({ kind: 'shipWrecked', x: ship.x, y: ship.y });
  awardQuickKillTip(state, emit);
}

export function splitRock(state: State, rock: Rock, points: number, emit: Emit<CoinEvent>): void {
  const { random, rocks } = state;
  const { x, y, size } = rock;
  filterInPlace(rocks, (otherRock) => otherRock !== rock);
  state.customer.score += points;
  emit({ kind: 'rockSplit', x, y, size, points });
  if (size === 1) return;
  const fragmentCount = generateBoolean(random, 1 / 3) || hasUpgrade(state, 'oldBoard') ? 2 : 3;
  const speed = getLength(rock.vx, rock.vy) / 2;
  for (let i = 0; i < fragmentCount; i++) {
    const heading = atan2(rock.vy, rock.vx) + (TAU * i) / fragmentCount + generateFloat(random);
    const visualSeed = generateInteger(random, 0, MAX_SEED);
    rocks.push({ x, y, vx: speed * cos(heading), vy: speed * sin(heading), size: size - 1, visualSeed });
  }
}
