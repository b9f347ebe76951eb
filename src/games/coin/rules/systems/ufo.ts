import { generateBoolean, generateInRange, type Random } from '../../../../core/math/random.ts';
import { cos, sin, TAU } from '../../../../core/math/trigonometry.ts';
import type { Emit } from '../../../../core/simulation/rules.ts';
import { getComboGoal, getDifficultyLevel } from '../difficulty.ts';
import type { CoinEvent } from '../events.ts';
import { getBearing, HALF_HEIGHT, HALF_WIDTH, moveAndWrapBody, toTicks } from '../field.ts';
import { UFO_LEVEL } from '../levels/unlock-levels.ts';
import { hasUpgrade } from '../modes/career/upgrades.ts';
import { MODE_CONFIGS } from '../modes/config.ts';
import type { State, Ufo } from '../state.ts';
import { fireShot } from './ship.ts';

export const UFO_MODELS = {
  plain: { points: 0, hitRadiusPx: 20 },
  large: { points: 200, hitRadiusPx: 28 },
  small: { points: 1000, hitRadiusPx: 14 },
};
const SMALL_UFO_ONLY_SCORE = 40_000;
const UFO_PX_PER_SECOND = 80;
const SPAWN_COOLDOWN_TICKS = toTicks(5);
const MAX_AIM_ERROR_RADIANS = 0.3;
const MIN_AIM_ERROR_RADIANS = 0.05;
const TURN_PROBABILITY = 0.2;

function randomizeHeading(random: Random, ufo: Ufo): void {
  const heading = generateInRange(random, 0, TAU);
  ufo.vx = UFO_PX_PER_SECOND * cos(heading);
  ufo.vy = UFO_PX_PER_SECOND * sin(heading);
}

function resetReloadTimer(random: Random, ufo: Ufo): void {
  ufo.reloadTicks = toTicks(generateInRange(random, 0.5, 0.8));
}

function spawnUfos(state: State, model: Ufo['model'], emit: Emit<CoinEvent>): void {
  const { random } = state;
  for (let remainingCount = hasUpgrade(state, 'wingman') ? 2 : 1; remainingCount > 0; remainingCount--) {
    const x = generateInRange(random, -HALF_WIDTH, HALF_WIDTH);
    const y = generateInRange(random, -HALF_HEIGHT, HALF_HEIGHT);
    const ufo: Ufo = { x, y, vx: 0, vy: 0, reloadTicks: 0, model };
    randomizeHeading(random, ufo);
    resetReloadTimer(random, ufo);
    state.ufos.push(ufo);
    state.statistics.ufoCount++;
    emit({ kind: 'ufoSpawned', x, y });
  }
  state.ufoCooldownTicks = SPAWN_COOLDOWN_TICKS;
}

/** A full combo spawns a UFO once only large ones remain. With `hasArcadeRules`, half a combo also spawns one. */
function stepUfoSpawner(state: State, emit: Emit<CoinEvent>): void {
  const { hasArcadeRules } = MODE_CONFIGS[state.mode];
  const comboGoal = getComboGoal(state);
  if (state.ufoCooldownTicks > 0) state.ufoCooldownTicks--;
  if (state.combo < comboGoal / 2) state.hasHalfComboUfo = false;
  if (getDifficultyLevel(state) < UFO_LEVEL || state.ufoCooldownTicks > 0) return;
  if (state.combo >= comboGoal) {
    if (state.ufos.some(({ model }) => model !== 'large')) return;
    spawnUfos(state, hasArcadeRules ? 'small' : 'plain', emit);
    state.combo = 0;
  } else if (hasArcadeRules && state.combo >= comboGoal / 2 && !state.hasHalfComboUfo && state.ufos.length === 0) {
    spawnUfos(state, state.customer.score < SMALL_UFO_ONLY_SCORE ? 'large' : 'small', emit);
    state.hasHalfComboUfo = true;
  }
}

/** Returns the maximum aim error in radians: π for the large model, and falling with `score` for the small one. */
export function getAimError({ model }: Ufo, score: number): number {
  if (model === 'large') return Math.PI;
  const accuracy = model === 'small' ? score / SMALL_UFO_ONLY_SCORE : 0;
  return Math.max(MIN_AIM_ERROR_RADIANS, MAX_AIM_ERROR_RADIANS * (1 - accuracy));
}

export function stepUfos(state: State, emit: Emit<CoinEvent>): void {
  const { random, ship } = state;
  stepUfoSpawner(state, emit);
  for (const ufo of state.ufos) {
    moveAndWrapBody(ufo);
    if (ship.wreckTicks > 0 || --ufo.reloadTicks > 0) continue;
    const aimErrorRadians = getAimError(ufo, state.customer.score);
    const heading = getBearing(ufo, ship) + generateInRange(random, -aimErrorRadians, aimErrorRadians);
    fireShot(state, 'ufo', ufo, heading, generateInRange(random, 300, 400), emit);
    resetReloadTimer(random, ufo);
    if (generateBoolean(random, TURN_PROBABILITY)) randomizeHeading(random, ufo);
  }
}
