import { filterInPlace } from '../../../../core/math/arrays.ts';
import type { Point } from '../../../../core/math/geometry.ts';
import { cos, sin } from '../../../../core/math/trigonometry.ts';
import type { Emit } from '../../../../core/simulation/rules.ts';
import { getDifficultyLevel } from '../difficulty.ts';
import type { CoinEvent } from '../events.ts';
import { clampToField, getBearing, getRailPosition, RAIL_LENGTH_PX, toTicks } from '../field.ts';
import { UFO_LEVEL } from '../levels/unlock-levels.ts';
import { hasUpgrade } from '../modes/career/upgrades.ts';
import type { RailRock, Rock, State } from '../state.ts';
import { isGoldThrow, isInRedZone, isRailOpen } from './rail.ts';
import { awardThrowTips } from './tips.ts';

export const SPEED_PER_FORCE = 8;
export const FAILED_THROW_POINTS = 5000;
export const FAILED_ROCK_TICKS = toTicks(1);
const FAILED_ROCK_PX_PER_SECOND = 300;
const SPRING_MIN_FORCE = 48;
const HIDDEN_THROW_INTERVAL = 3;
const TWIN_THROW_INTERVAL = 2;

/** Throws the rock whose label is `letter`. A letter that matches no rock has no penalty. */
export function handleThrowLetter(state: State, letter: string, emit: Emit<CoinEvent>): void {
  const rock = state.railRocks.find(({ label }) => label === letter);
  if (!rock || !isRailOpen(state)) return;
  state.letterQueue.push(rock.label);
  throwRock(state, rock, isGoldThrow(rock), emit);
}

export function throwRock(state: State, rock: RailRock, isGold: boolean, emit: Emit<CoinEvent>): void {
  const { customer } = state;
  filterInPlace(state.railRocks, (otherRock) => otherRock !== rock);
  customer.thrownRockCount++;
  state.idleTicks = 0;
  if (!isInRedZone(rock)) launchRock(state, rock, isGold, emit);
  else if (++customer.redThrowCount % 2 === 0 || !hasUpgrade(state, 'fuse')) failThrow(state, rock, emit);
  else {
    emit({ kind: 'fuseTriggered' });
    launchRock(state, rock, isGold, emit);
  }
}

function launchRock(state: State, rock: RailRock, isGold: boolean, emit: Emit<CoinEvent>): void {
  const { size, visualSeed } = rock;
  const { thrownRockCount } = state.customer;
  const force = hasUpgrade(state, 'spring') ? Math.max(SPRING_MIN_FORCE, rock.force) : rock.force;
  const speed = SPEED_PER_FORCE * force;
  const spawnThrownRock = (startPosition: Point, isHidden: boolean): void => {
    const heading = getBearing(startPosition, state.ship) + rock.swing * cos(rock.phase);
    const thrownRock: Rock = { ...startPosition, vx: speed * cos(heading), vy: speed * sin(heading), size, visualSeed };
    if (isHidden) thrownRock.isHidden = true;
    if (hasUpgrade(state, 'armour')) thrownRock.hasArmor = true;
    if (hasUpgrade(state, 'bumpers')) thrownRock.canBounce = true;
    if (hasUpgrade(state, 'cluster')) thrownRock.isCluster = true;
    if (state.typing?.power) thrownRock.power = state.typing.power;
    state.rocks.push(thrownRock);
    emit({ kind: 'rockThrown', ...startPosition, heading, force, isGold });
  };
  spawnThrownRock(clampToField(rock), hasUpgrade(state, 'burnIn') && thrownRockCount % HIDDEN_THROW_INTERVAL === 0);
  // The twin starts a quarter of the rail ahead, so that the two paths cross at the ship.
  if (hasUpgrade(state, 'twin') && thrownRockCount % TWIN_THROW_INTERVAL === 0) {
    const twinPosition = getRailPosition(rock.railPx + RAIL_LENGTH_PX / 4);
    spawnThrownRock(clampToField(twinPosition), false);
  }
  state.statistics.throwCount++;
  if (getDifficultyLevel(state) >= UFO_LEVEL) state.combo++;
  awardThrowTips(state, clampToField(rock), isGold, emit);
}

function failThrow(state: State, rock: RailRock, emit: Emit<CoinEvent>): void {
  const { x, y, size, visualSeed } = rock;
  const heading = getBearing(state.ship, rock);
  const vx = FAILED_ROCK_PX_PER_SECOND * cos(heading);
  const vy = FAILED_ROCK_PX_PER_SECOND * sin(heading);
  state.failedRocks.push({ x, y, vx, vy, size, visualSeed, remainingTicks: FAILED_ROCK_TICKS });
  state.customer.score += FAILED_THROW_POINTS;
  state.combo = state.goldStreak = 0;
  emit({ kind: 'throwFailed', x, y });
}
