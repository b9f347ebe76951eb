import { getWrappedDelta } from '../../../../core/math/geometry.ts';
import { generateBoolean, generateInRange, generateInteger, MAX_SEED } from '../../../../core/math/random.ts';
import { cos, sin, TAU } from '../../../../core/math/trigonometry.ts';
import { type Emit, TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import {
  generateRockSize,
  generateSwing,
  getDifficultyLevel,
  getSpawnCooldownMultiplier,
  getSpawnRate,
} from '../difficulty.ts';
import type { CoinEvent } from '../events.ts';
import { getRailPosition, HALF_HEIGHT, HALF_WIDTH, RAIL_LENGTH_PX, toTicks } from '../field.ts';
import { hasUpgrade } from '../modes/career/upgrades.ts';
import type { RailRock, State } from '../state.ts';
import { isRailOpen, MIN_FORCE } from './rail.ts';

const ATTRACT_ROCK_COUNT = 8;
const MAX_INITIAL_FORCE = 50;
const MIN_SPACING_PX = 60;
const MIN_RAIL_ROCK_COUNT = 3;
/** The cooldown between spawns is uniformly distributed between 1 and 2 times `MIN_SPAWN_COOLDOWN_SECONDS`. */
const MIN_SPAWN_COOLDOWN_SECONDS = 0.5;

/** Replaces the rocks with the decorative ones of the `intro` and `intermission` phases. */
export function spawnAttractRocks(state: State): void {
  const { random } = state;
  state.rocks = Array.from({ length: ATTRACT_ROCK_COUNT }, () => {
    const heading = generateInRange(random, 0, TAU);
    const speed = generateInRange(random, 15, 45);
    return {
      x: generateInRange(random, -HALF_WIDTH, HALF_WIDTH),
      y: generateInRange(random, -HALF_HEIGHT, HALF_HEIGHT),
      vx: speed * cos(heading),
      vy: speed * sin(heading),
      size: generateInteger(random, 1, 4),
      visualSeed: generateInteger(random, 0, MAX_SEED),
    };
  });
}

/** Counts down the spawn cooldown, then spawns a letter rock with the probability that `getSpawnRate` gives. */
export function stepRailSpawner(state: State, emit: Emit<CoinEvent>): void {
  if (state.spawnCooldownTicks > 0) state.spawnCooldownTicks--;
  else if (isRailOpen(state) && !state.typing) {
    const { railRocks } = state;
    const shouldIgnoreSize = hasUpgrade(state, 'hopper') || railRocks.length < MIN_RAIL_ROCK_COUNT;
    const newestSize = shouldIgnoreSize ? 0 : railRocks[railRocks.length - 1].size;
    const spawnRate = getSpawnRate(getDifficultyLevel(state), newestSize, state.phaseTicks * TICK_SECONDS);
    if (generateBoolean(state.random, spawnRate * TICK_SECONDS)) spawnLetterRock(state, emit);
  }
}

/** Samples one random distance along the rail. Returns null if the sample is within `spacingPx` of another rock. */
export function sampleFreeRailPosition({ random, railRocks }: State, spacingPx: number): number | null {
  const railPx = generateInRange(random, 0, RAIL_LENGTH_PX);
  return railRocks.some((otherRock) => Math.abs(getWrappedDelta(otherRock.railPx, railPx, RAIL_LENGTH_PX)) < spacingPx)
    ? null
    : railPx;
}

/** Tries to spawn rocks up to `MIN_RAIL_ROCK_COUNT`, so that a new customer's rail is not empty. */
export function fillRail(state: State, emit: Emit<CoinEvent>): void {
  for (let i = state.railRocks.length; i < MIN_RAIL_ROCK_COUNT; i++) spawnLetterRock(state, emit);
}

function spawnLetterRock(state: State, emit: Emit<CoinEvent>): void {
  const railPx = sampleFreeRailPosition(state, MIN_SPACING_PX);
  const label = railPx !== null && state.letterQueue.shift();
  if (!label) return;
  addRailRock(state, label, generateRockSize(state.random) + Number(hasUpgrade(state, 'quarry')), railPx, emit);
  state.spawnCooldownTicks = toTicks(
    generateInRange(state.random, 1, 2) * MIN_SPAWN_COOLDOWN_SECONDS * getSpawnCooldownMultiplier(state),
  );
}

export function addRailRock(
  state: State,
  label: string,
  size: number,
  railPx: number,
  emit: Emit<CoinEvent>,
): RailRock {
  const { random, railRocks } = state;
  const rock: RailRock = {
    ...getRailPosition(railPx),
    label,
    size,
    visualSeed: generateInteger(random, 0, MAX_SEED),
    railPx,
    force: generateInRange(random, MIN_FORCE, MAX_INITIAL_FORCE),
    phase: generateInRange(random, 0, TAU),
    spawnTick: state.tick,
    ...generateSwing(random, getDifficultyLevel(state), size),
  };
  railRocks.push(rock);
  emit({ kind: 'railRockSpawned', x: rock.x, y: rock.y });
  return rock;
}
