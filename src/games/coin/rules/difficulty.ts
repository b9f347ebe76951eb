import { clamp } from '../../../core/math/geometry.ts';
import { generateBoolean, generateFloat, generateInRange, type Random } from '../../../core/math/random.ts';
import { exp } from '../../../core/math/transcendental.ts';
import { toTicks } from './field.ts';
import { RED_ZONE_LEVEL, SWING_LEVEL, UFO_LEVEL } from './levels/unlock-levels.ts';
import { hasUpgrade } from './modes/career/upgrades.ts';
import type { PilotAttributes, RailRock, State } from './state.ts';

const MIN_SWING_RADIANS = 0.2;
const VERSUS_DIFFICULTY_LEVEL = 6;
const REFERENCE_WPM = 45;

/** Returns the input level of the difficulty curves, which is constant in `versus`, so that rounds are equal. */
export function getDifficultyLevel({ versus, level }: State): number {
  return versus ? VERSUS_DIFFICULTY_LEVEL : level;
}

/** Returns the factor on rail speed and survival points: the relative typing speed in `words`, otherwise 1. */
export function getSpeedMultiplier({ typing }: State): number {
  return typing ? clamp(typing.averageWpm / REFERENCE_WPM, 0.4, 2) : 1;
}

export function getPilotAttributes(level: number): PilotAttributes {
  return {
    skill: 1 - exp(-(level - 0.8) / 14),
    turnPerSecond: 7 - 3 * exp(-level / 40),
    thrustPxPerSecondSq: 300 + 10 * level - 200 * exp(-(level - 1) / 5),
    shotIntervalTicks: toTicks(0.1 + exp(-(level - 1) / 8) + 0.3 * exp(-level / 20)),
  };
}

export function getRailSpeed(state: State): number {
  // The rail is slower in `words`, so that the labels stay readable.
  return state.typing ? 30 * getSpeedMultiplier(state) : 100 + 2 * getDifficultyLevel(state);
}

/** Returns rocks per second. The rate falls exponentially with `newestSize`, most steeply at low levels. */
export function getSpawnRate(level: number, newestSize: number, secondsPlayed: number): number {
  const sizePenalty = 1 + 5 * exp(-(level - 1) / 3) - 0.2 * exp(-Math.abs(level - 20) / 20);
  return 10 * exp(-newestSize * sizePenalty) * (1 - exp(-secondsPlayed / 5));
}

/** The spawn cooldown is shorter before `UFO_LEVEL`, and with the `hopper` upgrade. */
export function getSpawnCooldownMultiplier(state: State): number {
  return Math.min(1, (getDifficultyLevel(state) + 2) / (UFO_LEVEL + 2)) * (hasUpgrade(state, 'hopper') ? 0.6 : 1);
}

/** Returns the number of consecutive successful throws that spawn a UFO at `level`, before upgrades. */
export function computeBaseComboGoal(level: number): number {
  return Math.floor(30 - 25 * exp(-(level - 3) / 15)) + 1;
}

export function getComboGoal(state: State): number {
  return Math.ceil(
    computeBaseComboGoal(Math.max(UFO_LEVEL, getDifficultyLevel(state))) * (hasUpgrade(state, 'hotline') ? 0.6 : 1),
  );
}

export function generateRockSize(random: Random): number {
  const sampleUnitInterval = (): number => generateFloat(random);
  return Math.floor(
    2 +
      3 * sampleUnitInterval() * sampleUnitInterval() +
      4 * sampleUnitInterval() * sampleUnitInterval() * sampleUnitInterval(),
  );
}

export function generateSwing(
  random: Random,
  level: number,
  size: number,
): Pick<RailRock, 'swing' | 'phasePerSecond' | 'redZoneStart'> {
  const sampleUnitInterval = (): number => generateFloat(random);
  const maxDifficulty = 1 - exp(-level / 5);
  const minDifficulty =
    (1 - exp((1 - level) / 20)) * (generateBoolean(random, maxDifficulty) ? 1 : sampleUnitInterval());
  const [widthFactor, redZoneFactor, speedFactor] = [0, 1, 2].map(() =>
    generateInRange(random, minDifficulty, maxDifficulty),
  );
  const phasePerSecond =
    2 -
    widthFactor +
    speedFactor * (sampleUnitInterval() + (size * sampleUnitInterval()) / 2 + (level * sampleUnitInterval()) / 30);

  if (level < SWING_LEVEL) return { swing: 0, phasePerSecond, redZoneStart: null };
  if (level <= RED_ZONE_LEVEL) {
    return {
      swing: MIN_SWING_RADIANS + sampleUnitInterval(),
      phasePerSecond,
      redZoneStart: level === RED_ZONE_LEVEL ? 0.5 + 0.4 * sampleUnitInterval() : null,
    };
  }
  const rawSwing = Math.PI * widthFactor * (0.8 * sampleUnitInterval() + 0.05 * size);
  const swingRadians = rawSwing < MIN_SWING_RADIANS ? 0 : rawSwing;
  const redZoneProbability = 1 - 0.5 * exp(-level / 10) - 0.05 * ((level - 3) % 8);
  const hasRedZone = swingRadians > exp(-level / 4) && generateBoolean(random, redZoneProbability);
  return {
    swing: swingRadians,
    phasePerSecond,
    redZoneStart: hasRedZone ? 0.9 - 0.5 * redZoneFactor - 0.2 * widthFactor : null,
  };
}
