import { lerp } from '../../../core/math/geometry.ts';
import { ln } from '../../../core/math/transcendental.ts';
import { TICKS_PER_SECOND } from '../../../core/simulation/rules.ts';
import { ARCADE_ENEMY_KINDS, type ArcadeEnemyKind, type EnemyKind } from './enemy-kinds.ts';
import { getSetIndex, LEVELS_PER_SET } from './levels/sets.ts';
import { DEPTH_Z } from './well-geometry.ts';

/** How flippers change lanes while climbing. On the rim, every pattern except `circle` pursues the claw. */
export type FlipPattern = 'circle' | 'straight' | 'late' | 'spiral' | 'zigzag' | 'ride' | 'dodge';

/** The tuning parameters of one level. */
export interface Difficulty {
  enemyCount: number;
  enemyKinds: EnemyKind[];
  /** The enemy kinds that tankers can carry. */
  cargoKinds: EnemyKind[];
  flipPattern: FlipPattern;
  /** Limits both the enemies in the well and the enemies that have a spawn lane. */
  maxEnemyCount: number;
  maxBulletCount: number;
  spawnProbabilityPerTick: number;
  /** Higher values shorten the window for shooting a flipper as it enters the claw's lane. */
  flipPositionsPerTick: number;
  climbZPerTick: number;
  restTicks: number;
  rimRestTicks: number;
  spawnFireProbability: number;
  fireProbabilityPerTick: number;
  bulletZPerTick: number;
  pulsarZPerTick: number;
  canPulsarsFire: boolean;
  /** The initial spike height of every lane. */
  initialSpikeHeight: number;
  diveTicks: number;
  /** Multiplies the heat that a claw adds to its lane. */
  laneHeatFactor: number;
  /** The probability that a flipper fires as it is shot. */
  revengeFireProbability: number;
  isWellVisible: boolean;
}

/** Classic's durations and probabilities are specified per 30 Hz frame. */
const TICKS_PER_CLASSIC_FRAME = 2;

/** Converts a probability per 30 Hz frame to the equivalent probability per tick. */
export function toProbabilityPerTick(probabilityPerClassicFrame: number): number {
  return 1 - Math.sqrt(1 - probabilityPerClassicFrame);
}

export function getClassicDifficulty(level: number): Difficulty {
  const isFirstLevel = level === 1;
  const growthFactor = ln(level + 1);
  const maxEnemyCount = isFirstLevel ? 2 : Math.ceil(growthFactor * growthFactor);
  const restFrameCount = Math.max(2, 11 - level);
  return {
    enemyCount: isFirstLevel ? 4 : 2 * level,
    enemyKinds: ['flipper'],
    cargoKinds: [],
    flipPattern: 'circle',
    maxEnemyCount,
    maxBulletCount: maxEnemyCount,
    spawnProbabilityPerTick: toProbabilityPerTick(0.1),
    flipPositionsPerTick: 0.5,
    climbZPerTick: 1 / TICKS_PER_CLASSIC_FRAME,
    restTicks: restFrameCount * TICKS_PER_CLASSIC_FRAME,
    rimRestTicks: Math.floor(restFrameCount / 2) * TICKS_PER_CLASSIC_FRAME,
    spawnFireProbability: isFirstLevel ? 0 : 0.5,
    fireProbabilityPerTick: isFirstLevel ? 0 : toProbabilityPerTick(maxEnemyCount / 100),
    bulletZPerTick: Math.ceil(growthFactor) / TICKS_PER_CLASSIC_FRAME,
    pulsarZPerTick: 0,
    canPulsarsFire: false,
    initialSpikeHeight: 0,
    diveTicks: 0,
    laneHeatFactor: 0,
    revengeFireProbability: 0,
    isWellVisible: true,
  };
}

const INVISIBLE_SET_INDEX = 4;
const FIRST_LEVELS: Record<ArcadeEnemyKind, number> = { flipper: 1, tanker: 3, spiker: 4, fuseball: 11, pulsar: 17 };
const FIRST_CARGO_LEVELS: Partial<Record<EnemyKind, number>> = { flipper: 1, fuseball: 33, pulsar: 41 };
const FIRST_SPIKED_WELL_INDEX = 3;
const FLIP_PATTERNS: FlipPattern[] = ['straight', 'late', 'spiral', 'zigzag', 'ride', 'spiral', 'dodge', 'late'];

/** Interpolates linearly between `[level, value]` keyframes, and returns the last value beyond the last keyframe. */
export function interpolateByLevel(level: number, ...keyframes: [level: number, value: number][]): number {
  const nextIndex = keyframes.findIndex(([keyLevel], index) => index > 0 && level <= keyLevel);
  if (nextIndex < 0) return keyframes[keyframes.length - 1][1];
  const [[startLevel, startValue], [endLevel, endValue]] = keyframes.slice(nextIndex - 1);
  return lerp(startValue, endValue, (level - startLevel) / (endLevel - startLevel));
}

export function getArcadeDifficulty(level: number): Difficulty {
  const wellIndex = (level - 1) % LEVELS_PER_SET;
  const climbZPerTick = DEPTH_Z / (interpolateByLevel(level, [1, 5.8], [8, 3.2], [64, 1.9]) * TICKS_PER_SECOND);
  const spikeFraction = interpolateByLevel(wellIndex, [FIRST_SPIKED_WELL_INDEX, 0.07], [LEVELS_PER_SET - 1, 0.36]);
  return {
    enemyCount: Math.round(interpolateByLevel(level, [1, 10], [5, 20], [10, 29], [64, 46], [99, 61])),
    enemyKinds: ARCADE_ENEMY_KINDS.filter((kind) => level >= FIRST_LEVELS[kind]),
    cargoKinds: ARCADE_ENEMY_KINDS.filter((kind) => level >= (FIRST_CARGO_LEVELS[kind] ?? Number.POSITIVE_INFINITY)),
    flipPattern: FLIP_PATTERNS[wellIndex % FLIP_PATTERNS.length],
    maxEnemyCount: 7,
    maxBulletCount: Math.floor(interpolateByLevel(level, [1, 2], [3, 4])),
    spawnProbabilityPerTick: interpolateByLevel(
      level,
      [1, 0.003],
      [3, 0.015],
      [5, 0.015],
      [10, 0.005],
      [24, 0.004],
      [99, 0.03],
    ),
    flipPositionsPerTick: interpolateByLevel(level, [1, 0.5], [3, 0.875], [5, 0.875], [6, 0.7], [24, 0.7], [48, 0.875]),
    climbZPerTick,
    restTicks: Math.round(interpolateByLevel(level, [1, 24], [8, 14], [64, 6])),
    rimRestTicks: Math.round(interpolateByLevel(level, [1, 22], [8, 14], [64, 6])),
    spawnFireProbability: interpolateByLevel(level, [1, 0.1], [4, 0.5]),
    fireProbabilityPerTick: interpolateByLevel(level, [1, 0.002], [3, 0.03]),
    bulletZPerTick: climbZPerTick + interpolateByLevel(level, [1, 0.6], [3, 1.2]),
    pulsarZPerTick: level < 49 ? 0.6 : level < 65 ? 0.85 : 1.1,
    canPulsarsFire: level >= 60,
    initialSpikeHeight: wellIndex < FIRST_SPIKED_WELL_INDEX ? 0 : Math.round(DEPTH_Z * spikeFraction),
    diveTicks: Math.round(interpolateByLevel(level, [1, 1.6], [13, 1.1]) * TICKS_PER_SECOND),
    laneHeatFactor: interpolateByLevel(level, [1, 0.6], [4, 1]),
    revengeFireProbability: 0,
    isWellVisible: getSetIndex(level) !== INVISIBLE_SET_INDEX,
  };
}
