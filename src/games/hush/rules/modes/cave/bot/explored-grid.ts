// The cells and objects of one level that sound waves have revealed to a bot. Like the chart, they persist across
// deaths.

import { getDistance, type Point } from '../../../../../../core/math/geometry.ts';
import { TAU } from '../../../../../../core/math/trigonometry.ts';
import type { Cave } from '../../../levels/level.ts';
import { getTerrainGrid } from '../../../levels/walking-costs.ts';
import { EAST, rotateDirection } from '../../../spatial/direction.ts';
import { CELL_PX, getCellIndex } from '../../../spatial/pathfinding.ts';
import { castRay } from '../../../spatial/raycast.ts';
import type { CaveState, SoundWave } from '../../../state.ts';
import { RAY_PX_PER_TICK } from '../../../tuning.ts';
import type { KnownMonster } from '../waypoints.ts';

/** Less than a cell, so that no cell lies between two rays or two samples. */
const SAMPLE_SPACING_PX = 0.7 * CELL_PX;
const MIN_UNEXPLORED_NEIGHBOR_COUNT = 2;

export interface ExploredGrid {
  /** 1 for each cell that a sound has reached. */
  exploredFlags: Uint8Array;
  neighborOffsets: number[];
  /** The origins and ranges of the waves that were traced to their end, which need not be traced again. */
  tracedWaveKeys: Set<number>;
  /** The exits and switches whose noise was heard. */
  heardGoals: Point[];
  /** The drops that a clap has revealed, or that the bot has fallen into. */
  knownDropIndices: Set<number>;
  /** Each position at which a monster was heard asleep. */
  restingMonsters: KnownMonster[];
  deathPositions: Point[];
  /** The position of the door that opened last. */
  openedDoor?: Point;
}

export function createExploredGrid(cave: Cave): ExploredGrid {
  const { blocked, columnCount } = getTerrainGrid(cave);
  return {
    exploredFlags: new Uint8Array(blocked.length),
    neighborOffsets: [1, columnCount - 1, columnCount, columnCount + 1].flatMap((offset) => [offset, -offset]),
    tracedWaveKeys: new Set(),
    heardGoals: [],
    restingMonsters: [],
    deathPositions: [],
    knownDropIndices: new Set(),
  };
}

/** Marks the cells in line of sight of the wave between `innerRadiusPx` and `outerRadiusPx`, and adjacent walls. */
function traceWave(
  exploredGrid: ExploredGrid,
  cave: Cave,
  { x, y }: SoundWave,
  innerRadiusPx: number,
  outerRadiusPx: number,
): void {
  const { exploredFlags, neighborOffsets } = exploredGrid;
  const grid = getTerrainGrid(cave);
  const rayCount = Math.ceil((TAU * outerRadiusPx) / SAMPLE_SPACING_PX);
  const { x: cosine, y: sine } = rotateDirection(EAST, TAU / rayCount);
  for (let rayIndex = 0, dx = 1, dy = 0; rayIndex < rayCount; rayIndex++) {
    const { distancePx } = castRay(cave, x, y, dx, dy, outerRadiusPx);
    for (let offsetPx = innerRadiusPx; offsetPx < distancePx; offsetPx += SAMPLE_SPACING_PX) {
      const cellIndex = getCellIndex(grid, x + dx * offsetPx, y + dy * offsetPx);
      if (exploredFlags[cellIndex]) continue;
      exploredFlags[cellIndex] = 1;
      for (const offset of neighborOffsets) if (grid.blocked[cellIndex + offset]) exploredFlags[cellIndex + offset] = 1;
    }
    const nextDx = dx * cosine - dy * sine;
    dy = dx * sine + dy * cosine;
    dx = nextDx;
  }
}

/** Records what the sound waves of `state` reached after `startTick` and up to `endTick`. */
export function recordSoundWaves(
  exploredGrid: ExploredGrid,
  state: CaveState,
  startTick: number,
  endTick: number,
): void {
  const { level, soundWaves, isDropRevealed } = state;
  for (const wave of soundWaves) {
    const innerRadiusPx = Math.max(0, startTick - wave.tick) * RAY_PX_PER_TICK;
    const outerRadiusPx = Math.min(wave.rangePx, (endTick - wave.tick) * RAY_PX_PER_TICK);
    if (outerRadiusPx <= innerRadiusPx) continue;
    const { noise, x, y } = wave;
    if (noise === 'door') {
      exploredGrid.openedDoor = { x, y };
      exploredGrid.tracedWaveKeys.clear();
    } else if (noise === 'chime' || noise === 'hum') {
      if (exploredGrid.heardGoals.every((goal) => getDistance(goal, wave) > 0)) exploredGrid.heardGoals.push({ x, y });
    } else if (noise === 'dropFound') {
      for (const [dropIndex, isRevealed] of isDropRevealed.entries())
        if (isRevealed) exploredGrid.knownDropIndices.add(dropIndex);
    }
    const waveKey = getCellIndex(getTerrainGrid(level), x, y) * 1000 + Math.round(wave.rangePx);
    if (exploredGrid.tracedWaveKeys.has(waveKey)) continue;
    traceWave(exploredGrid, level, wave, innerRadiusPx, outerRadiusPx);
    if (outerRadiusPx === wave.rangePx) exploredGrid.tracedWaveKeys.add(waveKey);
  }
}

export function recordRestingMonsters({ restingMonsters }: ExploredGrid, monsters: KnownMonster[]): void {
  for (const monster of monsters) {
    const isKnown = restingMonsters.some((knownMonster) => getDistance(knownMonster, monster) < CELL_PX);
    if (monster.aiState === 'asleep' && !isKnown) restingMonsters.push(monster);
  }
}

/** Returns true if the cell borders an unexplored area. */
export function isFrontierCell({ exploredFlags, neighborOffsets }: ExploredGrid, cellIndex: number): boolean {
  let unexploredCount = 0;
  for (const offset of neighborOffsets) if (exploredFlags[cellIndex + offset] === 0) unexploredCount++;
  return unexploredCount >= MIN_UNEXPLORED_NEIGHBOR_COUNT;
}

/** Marks the bot's current cell, `cellIndex`, and the adjacent cells as explored. */
export function markNeighborsExplored({ exploredFlags, neighborOffsets }: ExploredGrid, cellIndex: number): void {
  for (const offset of [0, ...neighborOffsets]) exploredFlags[cellIndex + offset] = 1;
}
