import { createRun } from '../../../core/simulation/run.ts';
import { stepStateForTicks } from '../../../core/testing/step-state.ts';
import type { CoinEvent } from '../rules/events.ts';
import { getRailPosition } from '../rules/field.ts';
import { rules } from '../rules/index.ts';
import type { Input } from '../rules/input.ts';
import type { RailRock, Rock, Shot, State } from '../rules/state.ts';

/** A timer or counter value that no test reaches, which disables the dependent behavior. */
export const UNREACHABLE_COUNT = 1e6;

export function stepTicks(
  state: State,
  tickCount: number,
  input: Partial<Input> = {},
  secondSeatInput: Partial<Input> = {},
): CoinEvent[] {
  return stepStateForTicks(rules, state, tickCount, [input, secondSeatInput]);
}

/** Returns the state on the tick after the first customer is admitted, with an empty rail. */
export function createAdmittedState(level = 1, seed = 1, options: object = {}): State {
  const { state } = createRun('coin', rules, { level, ...options }, seed);
  stepTicks(state, 1, { skip: true });
  state.letterQueue.unshift(...state.railRocks.splice(0).map(({ label }) => label));
  return state;
}

/** Returns a state with an open rail, spawning disabled, and a pilot that can neither move nor fire. */
export function createTestState(level = 1, seed = 1, options: object = {}): State {
  const state = createAdmittedState(level, seed, options);
  state.customer.typeId = 'plain';
  state.phaseTicks = 240;
  state.spawnCooldownTicks = state.ship.reloadTicks = UNREACHABLE_COUNT;
  state.ship.shieldTicks = 0;
  state.customer.attributes = {
    skill: 0,
    turnPerSecond: 0,
    thrustPxPerSecondSq: 0,
    shotIntervalTicks: UNREACHABLE_COUNT,
  };
  return state;
}

/** The default position is the center of the rail's top edge. */
export function addTestRailRock(state: State, overrides: Partial<RailRock> = {}): RailRock {
  const fixedAim = { swing: 0, phase: 0, phasePerSecond: 0, redZoneStart: null, spawnTick: -UNREACHABLE_COUNT };
  const label = state.letterQueue.shift() as string;
  const rock = { x: 0, y: 0, label, size: 2, visualSeed: 1, railPx: 320, force: 30, ...fixedAim, ...overrides };
  Object.assign(rock, getRailPosition(rock.railPx));
  state.railRocks.push(rock);
  return rock;
}

export function addRock(state: State, overrides: Partial<Rock> = {}): Rock {
  const rock = { x: 0, y: 0, vx: 0, vy: 0, size: 2, visualSeed: 1, ...overrides };
  state.rocks.push(rock);
  return rock;
}

export function addShot(state: State, overrides: Partial<Shot> = {}): void {
  state.shots.push({ x: 0, y: 0, vx: 0, vy: 0, owner: 'ship', ageTicks: 10, ...overrides });
}

export function shootShip(state: State): CoinEvent[] {
  addShot(state, { x: state.ship.x, y: state.ship.y });
  return stepTicks(state, 1);
}

export function throwTestRock(state: State, overrides: Partial<RailRock> = {}): CoinEvent[] {
  return stepTicks(state, 1, { typed: addTestRailRock(state, overrides).label });
}

export function countEvents(events: CoinEvent[], kind: CoinEvent['kind']): number {
  return events.filter((event) => event.kind === kind).length;
}

export function typeText(state: State, typedText: string): CoinEvent[] {
  return stepTicks(state, 1, { typed: typedText });
}

/** Returns a `words` state with an invulnerable ship and only `labels` on the rail. */
export function createWordRailState(...labels: string[]): State {
  const state = createTestState(1, 1, { mode: 'words', words: labels.join(' ') });
  state.ship.shieldTicks = state.customer.earnedShipCount = UNREACHABLE_COUNT;
  for (const [i, label] of labels.entries()) addTestRailRock(state, { label, force: 45, railPx: 320 + 600 * i });
  return state;
}
