import { type Difficulty, getArcadeDifficulty, interpolateByLevel } from '../../difficulty.ts';
import { ARCADE_ENEMY_KINDS, type EnemyKind, type OverdriveEnemyKind } from '../../enemy-kinds.ts';
import { getLastLevelOfSet, getLevelInLoop, getLoopIndex } from '../../levels/sets.ts';

// biome-ignore format: a table
export const OVERDRIVE_FIRST_LEVELS: Record<EnemyKind, number> = {
  flipper: 1, tanker: 2, spiker: 3, fuseball: 5, pulsar: 12,
  bulwark: 6, skitter: 9, lancer: 18, nova: 25, gemini: 35, spore: 50, shade: 66, warden: 82,
};

// biome-ignore format: in the order of their first levels
export const OVERDRIVE_ENEMY_KINDS: OverdriveEnemyKind[] = [
  'bulwark', 'skitter', 'lancer', 'nova', 'gemini', 'spore', 'shade', 'warden',
];

/** The second loop has the speeds of Arcade from this level on. */
const SECOND_LOOP_ARCADE_LEVEL = 49;
/** Low enough for the claw to cross the well to the gap in a `ring` attack. */
const BOSS_BULLET_Z_PER_TICK = 1.1;

/** The newest kind, and earlier ones in rotation, so that consecutive levels differ. */
function selectOverdriveKinds(level: number): OverdriveEnemyKind[] {
  const introducedKinds = OVERDRIVE_ENEMY_KINDS.filter((kind) => level >= OVERDRIVE_FIRST_LEVELS[kind]);
  const rotationIndices =
    getLoopIndex(level) > 0 ? [level, level + 2, 3 * level + 1, level + 5] : [level, 3 * level + 1];
  return introducedKinds.filter(
    (_, kindIndex) =>
      (kindIndex === introducedKinds.length - 1 && getLoopIndex(level) === 0) ||
      rotationIndices.some((rotationIndex) => rotationIndex % introducedKinds.length === kindIndex),
  );
}

/** Arcade's difficulty with more and earlier enemy kinds, and enough enemies to sustain a kill chain. */
export function getOverdriveDifficulty(level: number): Difficulty {
  const isSecondLoop = getLoopIndex(level) > 0;
  const levelInLoop = getLevelInLoop(level);
  // A whole number of sets is added, which keeps the well's flip pattern and spikes.
  const arcadeLevel = levelInLoop + (isSecondLoop ? SECOND_LOOP_ARCADE_LEVEL - 1 : 0);
  const difficulty = getArcadeDifficulty(arcadeLevel);
  return {
    ...difficulty,
    enemyCount: difficulty.enemyCount + 14,
    enemyKinds: [
      ...ARCADE_ENEMY_KINDS.filter((kind) => level >= OVERDRIVE_FIRST_LEVELS[kind]),
      ...selectOverdriveKinds(level),
    ],
    maxEnemyCount: difficulty.maxEnemyCount + (isSecondLoop ? 2 : 0),
    spawnProbabilityPerTick: interpolateByLevel(
      arcadeLevel,
      [1, 0.008],
      [2, 0.02],
      [6, 0.02],
      [10, 0.008],
      [24, 0.011],
      [64, 0.03],
      [99, 0.04],
    ),
    revengeFireProbability: isSecondLoop ? 0.5 : 0,
    isWellVisible: true,
  };
}

export function isBossLevel(level: number): boolean {
  return level === getLastLevelOfSet(level);
}

/** The overrides of a boss level, in which the boss creates every threat. */
export const BOSS_DIFFICULTY: Partial<Difficulty> = {
  enemyCount: 0,
  initialSpikeHeight: 0,
  bulletZPerTick: BOSS_BULLET_Z_PER_TICK,
  laneHeatFactor: 0,
};
