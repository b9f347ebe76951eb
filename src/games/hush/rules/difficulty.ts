// The difficulty curve of the descent. Story and classic levels are fixed.
import type { PieceKind } from './levels/level-definition.ts';
import type { State } from './state.ts';

const INITIAL_LIFE_COUNT = 3;
const LEVELS_PER_EXTRA_LIFE = 4;
/** The level interval between chases, in which a flood or a cave-in pursues the player. */
const CHASE_INTERVAL_LEVELS = 5;
const STALKER_INTERVAL_LEVELS = 4;
const FIRST_STALKER_LEVEL = 8;

/** The first level on which each piece can appear. A repeated kind is more likely from its second level on. */
type Progression = [kind: PieceKind, firstLevelNumber: number][];

const MONSTER_PROGRESSION: Progression = [
  ['sleeper', 1],
  ['prowler', 2],
  ['sleeper', 4],
  ['lurker', 6],
  ['screamer', 7],
  ['mimic', 11],
  ['tracker', 13],
];
const HAZARD_PROGRESSION: Progression = [
  ['drip', 1],
  ['pit', 2],
  ['water', 2],
  ['drop', 6],
  ['bell', 9],
];
const PASSAGE_PROGRESSION: Progression = [
  ['sounddoor', 1],
  ['brittle', 3],
  ['crusher', 4],
  ['weak', 6],
  ['false', 6],
  ['spores', 7],
  ['bones', 9],
  ['stalactites', 11],
  ['moss', 12],
];

export interface Difficulty {
  /** The size of the grid of chambers. */
  columnCount: number;
  rowCount: number;
  /** The probabilities that a chamber contains a monster, and that a passage contains an obstacle. */
  monsterProbability: number;
  obstacleProbability: number;
  monsterKinds: PieceKind[];
  hazardKinds: PieceKind[];
  obstacleKinds: PieceKind[];
  hasDoors: boolean;
  hasStalker: boolean;
  /** The speed of the flood or cave-in in pixels per second, or 0 on a level without a chase. */
  chaseSpeed: number;
}

export function getDifficulty(levelNumber: number): Difficulty {
  const getAvailableKinds = (progression: Progression): PieceKind[] =>
    progression.filter(([, firstLevelNumber]) => firstLevelNumber <= levelNumber).map(([kind]) => kind);
  const isChase = levelNumber % CHASE_INTERVAL_LEVELS === 0;
  return {
    columnCount: Math.min(5, 3 + Math.floor(levelNumber / 6)),
    rowCount: Math.min(4, 2 + Math.floor(levelNumber / 9)),
    monsterProbability: isChase ? 0.2 : Math.min(0.9, 0.45 + levelNumber * 0.03),
    obstacleProbability: Math.min(0.7, 0.3 + levelNumber * 0.025),
    monsterKinds: isChase ? ['sleeper'] : getAvailableKinds(MONSTER_PROGRESSION),
    hazardKinds: getAvailableKinds(HAZARD_PROGRESSION),
    obstacleKinds: getAvailableKinds(PASSAGE_PROGRESSION),
    hasDoors: !isChase && levelNumber >= 3,
    hasStalker: !isChase && levelNumber >= FIRST_STALKER_LEVEL && levelNumber % STALKER_INTERVAL_LEVELS === 0,
    chaseSpeed: isChase ? Math.min(62, 46 + levelNumber * 0.6) : 0,
  };
}

/** Returns the remaining lives in the descent, and Infinity in the other modes. */
export function getLifeCount(state: State): number {
  if (state.mode !== 'descent') return Number.POSITIVE_INFINITY;
  return INITIAL_LIFE_COUNT + Math.floor(state.levelNumber / LEVELS_PER_EXTRA_LIFE) - state.statistics.deathCount;
}
