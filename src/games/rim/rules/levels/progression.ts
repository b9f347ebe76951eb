// Starts levels and bonus rounds.

import { generateInteger, shuffleInPlace } from '../../../../core/math/random.ts';
import { createCheckpoint } from '../checkpoint.ts';
import type { Difficulty } from '../difficulty.ts';
import type { EnemyKind } from '../enemy-kinds.ts';
import type { EmitEvent } from '../events.ts';
import { getMode } from '../modes/index.ts';
import { createBonusRound, SKIPPED_LEVEL_COUNT } from '../modes/overdrive/bonus-round.ts';
import { createBoss } from '../modes/overdrive/boss.ts';
import {
  BOSS_DIFFICULTY,
  isBossLevel,
  OVERDRIVE_ENEMY_KINDS,
  OVERDRIVE_FIRST_LEVELS,
} from '../modes/overdrive/difficulty.ts';
import type { Phase, State } from '../state.ts';
import { createLevelStatistics } from '../systems/grading.ts';
import { addSharedPoints } from '../systems/scoring.ts';
import { enqueueEnemy } from '../systems/spawning.ts';
import { getLaneCenter, getLaneCount, offsetLaneIndex, type Well } from '../well-geometry.ts';
import { getLastLevelOfSet, getLevelInLoop, LEVELS_PER_SET } from './sets.ts';
import { CLASSIC_WELLS } from './wells.ts';

/** The relative frequency of each enemy kind, among the kinds that a level has. */
// biome-ignore format: a table
const SPAWN_WEIGHTS: Record<EnemyKind, number> = {
  flipper: 6, tanker: 2, spiker: 2, fuseball: 2, pulsar: 2,
  bulwark: 2, skitter: 2, lancer: 1, nova: 2, gemini: 1, spore: 2, shade: 2, warden: 1,
};
/** The number of enemies of a new kind that spawn one at a time before the rest of the level. */
const SOLO_ENEMY_COUNT = 2;
export const MAX_SPIKE_POINTS_PER_LEVEL = 1000;
const LOOP_POINTS_PER_LIFE = 100000;

export function enterPhase(state: State, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

export function pickWellIndex(state: State, level: number): number {
  const { wells, hasArcadeRules } = getMode(state);
  if (hasArcadeRules || level === 1) return (getLevelInLoop(level) - 1) % wells.length;
  return (state.wellIndex + generateInteger(state.random, 1, wells.length - 1)) % wells.length;
}

/** Positions one claw in the middle lane, or two claws in the lanes adjacent to the middle lane. */
export function resetClawPositions({ claws, well }: State): void {
  claws.forEach((claw, seatIndex) => {
    const laneIndex = offsetLaneIndex(well, Math.floor(getLaneCount(well) / 2), claws.length - 1 - 2 * seatIndex);
    claw.position = claw.previousPosition = getLaneCenter(laneIndex);
    claw.pendingDelta = 0;
  });
}

function enterWell(state: State, well: Well, spikeHeight: number): void {
  const hasSameLanes = well.open === state.well.open && getLaneCount(well) === getLaneCount(state.well);
  state.well = well;
  state.spikeHeights = Array<number>(getLaneCount(well)).fill(spikeHeight);
  state.laneHeats = Array<number>(getLaneCount(well)).fill(0);
  state.boss = null;
  state.freezeTicks = state.flares.length = 0;
  state.diveZ = state.previousDiveZ = state.shots.length = state.pickups.length = 0;
  if (!hasSameLanes) resetClawPositions(state);
  for (const claw of state.claws) {
    // An eliminated second player gets one life in each new well.
    claw.lifeCount = Math.max(1, claw.lifeCount);
    claw.isAlive = true;
    claw.powerUps = [];
    claw.droid = null;
    claw.spreadTicks = 0;
  }
  enterPhase(state, 'arriving');
}

function getLevelDifficulty(state: State): Difficulty {
  const difficulty = getMode(state).getDifficulty(state.level);
  if (!state.customWell) return difficulty;
  const enemyKinds = state.customWell.enemies;
  const cargoKinds = enemyKinds.filter((kind) => kind !== 'tanker' && kind !== 'spiker');
  return {
    ...difficulty,
    enemyKinds,
    cargoKinds: cargoKinds.length > 0 ? cargoKinds : ['flipper'],
    initialSpikeHeight: enemyKinds.includes('spiker') ? difficulty.initialSpikeHeight : 0,
  };
}

/** Kinds that first appear after `previousLevel` spawn with `isSolo`, even if a bonus round skipped their level. */
export function startLevel(state: State, level: number, wellIndex: number, previousLevel = level - 1): void {
  const mode = getMode(state);
  state.level = Math.min(level, mode.finalLevel);
  const hasOverdriveEnemies = mode.hasOverdriveRules && !state.customWell;
  const hasBoss = hasOverdriveEnemies && isBossLevel(state.level);
  state.wellIndex = hasBoss ? LEVELS_PER_SET - 1 : wellIndex % mode.wells.length;
  state.difficulty = { ...getLevelDifficulty(state), ...(hasBoss && BOSS_DIFFICULTY) };
  state.bonusRound = null;
  state.levelStatistics = createLevelStatistics();
  state.remainingSpikePoints = MAX_SPIKE_POINTS_PER_LEVEL;
  enterWell(state, state.customWell ?? mode.wells[state.wellIndex], state.difficulty.initialSpikeHeight);
  if (hasBoss) state.boss = createBoss(state.level);
  for (const claw of state.claws) claw.remainingZapCount = mode.zapsPerLevel;
  for (const kind of hasOverdriveEnemies ? OVERDRIVE_ENEMY_KINDS : []) {
    if (OVERDRIVE_FIRST_LEVELS[kind] <= previousLevel || OVERDRIVE_FIRST_LEVELS[kind] > level) continue;
    for (let i = 0; i < SOLO_ENEMY_COUNT; i++) enqueueEnemy(state, kind, true);
  }
  // A shuffle bag guarantees that every kind appears.
  const shuffleBag = state.difficulty.enemyKinds.flatMap((kind) => Array<EnemyKind>(SPAWN_WEIGHTS[kind]).fill(kind));
  if (state.difficulty.enemyKinds.length > 1) shuffleInPlace(state.random, shuffleBag);
  for (let i = 0; i < state.difficulty.enemyCount; i++) enqueueEnemy(state, shuffleBag[i % shuffleBag.length]);
}

export function startBonusRound(state: State): void {
  state.warpTokenCount = 0;
  enterWell(state, CLASSIC_WELLS[0], 0);
  state.bonusRound = createBonusRound(state);
}

export function awardStartBonus(state: State, emit: EmitEvent): void {
  if (state.startBonus === 0) return;
  emit({ kind: 'earnedStartBonus', points: state.startBonus });
  addSharedPoints(state, state.startBonus, emit);
  state.startBonus = 0;
}

/** Awards the bonus for the remaining lives, and enters the `ending` phase. */
export function completeLoop(state: State, emit: EmitEvent): void {
  const points = LOOP_POINTS_PER_LIFE * state.claws.reduce((sum, claw) => sum + claw.lifeCount, 0);
  state.hasWon = state.level === getMode(state).finalLevel;
  enterPhase(state, 'ending');
  emit({ kind: 'loopCompleted', points });
  addSharedPoints(state, points, emit);
}

/** A won bonus round skips levels, but never the last level of a set. */
export function getNextLevel({ level, bonusRound }: State): number {
  return bonusRound?.isWon ? Math.min(level + 1 + SKIPPED_LEVEL_COUNT, getLastLevelOfSet(level + 1)) : level + 1;
}

export function startNextLevel(state: State): void {
  const level = getNextLevel(state);
  startLevel(state, level, pickWellIndex(state, level), state.level);
  state.checkpoint = createCheckpoint(state);
}
