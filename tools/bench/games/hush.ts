import { loadRulesModules } from '../../../src/core/lazy-module.ts';
import { MISS, type Point, sweepSegment } from '../../../src/core/math/geometry.ts';
import { createRandom, generateInRange, generateInteger } from '../../../src/core/math/random.ts';
import { SKILLS, TICKS_PER_SECOND } from '../../../src/core/simulation/rules.ts';
import { rules } from '../../../src/games/hush/rules/index.ts';
import { generateCave } from '../../../src/games/hush/rules/levels/descent-generator.ts';
import { checkCustomLevel } from '../../../src/games/hush/rules/levels/reachability.ts';
import { findSolutionPath } from '../../../src/games/hush/rules/levels/solver.ts';
import { CHAPTERS } from '../../../src/games/hush/rules/levels/story/index.ts';
import { LEVELS_PER_CHAPTER } from '../../../src/games/hush/rules/levels/story-caves.ts';
import { EAST, rotateDirection } from '../../../src/games/hush/rules/spatial/direction.ts';
import type { CaveState } from '../../../src/games/hush/rules/state.ts';
import { createRay } from '../../../src/games/hush/rules/systems/rays.ts';
import { RAY_PX_PER_TICK } from '../../../src/games/hush/rules/tuning.ts';
import { createAudioOnlyPlayer } from '../../../src/games/hush/testing/audio-only-player.ts';
import { createCaveState, stepTicks } from '../../../src/games/hush/testing/fixtures.ts';
import {
  computeMeanDeathCount,
  computeMeanSeconds,
  countCompletedLevels,
  playStory,
} from '../../../src/games/hush/testing/story-results.ts';
import {
  createBotPlayer,
  createSingleGaitPlayer,
  type LevelResult,
  playLevel,
  type TestPlayer,
} from '../../../src/games/hush/testing/test-players.ts';
import { importLevels } from '../../../src/games/hush/view/ui/cave-editor/level-import.ts';
import { computeMedian, measureCpuMs, roundToDecimals } from '../statistics.ts';

await loadRulesModules(rules);

export const BUSIEST_SCENARIOS = {
  story: 'level=32&seed=1&tick=1020',
  classic: 'level=6&seed=1&tick=0',
  descent: 'level=20&seed=1&tick=60',
};

const RAY_COUNT = 2000;
const MONSTER_COUNT = 50;
const FLOOR_SIZE_PX = 3800;
const WALL_LENGTH_PX = 40;
const TICKS_PER_SAMPLE = 300;
const GENERATED_LEVEL_COUNT = 500;
/** `BOT_SEEDS` differ from the seeds with which the levels and the par values were tuned. */
const BOT_SEEDS = [11, 12];
const SINGLE_GAIT_MAX_TICKS = 3 * 3600;
const DESCENT_SEED_COUNT = 10;
const DESCENT_LEVELS = [1, 5, 8, 12, 20, 29];

interface TickCost {
  indexedMs: number;
  bruteForceMs: number;
}

function measureMedianMs(runTask: () => unknown, sampleCount: number, repeatCount?: number): number {
  return computeMedian(Array.from({ length: sampleCount }, () => measureCpuMs(runTask, repeatCount)));
}

/** The baseline: tests one tick of each ray's movement against every wall. */
function castRaysByBruteForce({ rays, level }: CaveState): number {
  let nearestFraction = MISS;
  for (const { x, y, dx, dy } of rays) {
    const [moveX, moveY] = [dx * RAY_PX_PER_TICK, dy * RAY_PX_PER_TICK];
    for (const wall of level.walls) {
      const hitFraction = sweepSegment(x - wall[0], y - wall[1], moveX, moveY, wall[2] - wall[0], wall[3] - wall[1]);
      nearestFraction = Math.min(nearestFraction, hitFraction);
    }
  }
  return nearestFraction;
}

/** Times a tick on a square floor with `wallCount` random walls. Replaces expired rays and retargets idle monsters. */
function measureTickCost(wallCount: number, floorSizePx = FLOOR_SIZE_PX): TickCost {
  const random = createRandom(1);
  const generateCoordinate = (): number => Math.round(generateInRange(random, 200, floorSizePx - 100));
  const generateDirection = (): Point => rotateDirection(EAST, generateInRange(random, 0, 7));
  const generateWall = (): number[] => {
    const [x, y, direction] = [generateCoordinate(), generateCoordinate(), generateDirection()];
    return [x, y, x + WALL_LENGTH_PX * direction.x, y + WALL_LENGTH_PX * direction.y];
  };
  // The first wall encloses the player, so that the level cannot end.
  const state = createCaveState({
    floor: [20, 20, floorSizePx, floorSizePx],
    start: [60, 60],
    wall: [[40, 40, 80, 40, 80, 80, 40, 80, 40, 40], ...Array.from({ length: wallCount }, generateWall)],
    sleeper: Array.from({ length: MONSTER_COUNT }, () => [generateCoordinate(), generateCoordinate()]),
  });
  const stepUnderLoad = (): void => {
    while (state.rays.length < RAY_COUNT) {
      const { x: dx, y: dy } = generateDirection();
      const origin = { x: generateCoordinate() + 0.5, y: generateCoordinate() + 0.5 };
      state.rays.push(
        createRay(state.level, { ...origin, owner: 'player', noise: 'step' }, dx, dy, generateInteger(random, 50, 160)),
      );
    }
    for (const monster of state.monsters) {
      if (monster.aiState === 'hunting') continue;
      const { x, y } = generateDirection();
      monster.aiState = 'hunting';
      monster.aiStateTicks = 0;
      monster.isAwake = true;
      monster.routeTarget = null;
      monster.target = { x: monster.x + 150 * x, y: monster.y + 150 * y };
    }
    stepTicks(state, 1);
  };
  measureCpuMs(stepUnderLoad, TICKS_PER_SAMPLE);
  return {
    indexedMs: measureMedianMs(stepUnderLoad, 5, TICKS_PER_SAMPLE),
    bruteForceMs: measureMedianMs(() => castRaysByBruteForce(state), 3),
  };
}

function measureTickScaling(): object {
  // A discarded run warms up the JIT compiler.
  measureTickCost(1000);
  const baselineCost = measureTickCost(1000);
  const formatRow = ({ indexedMs, bruteForceMs }: TickCost, targetDescription: string): object => ({
    'ms per tick': roundToDecimals(indexedMs, 2),
    'ratio to the first row': roundToDecimals(indexedMs / baselineCost.indexedMs, 2),
    target: targetDescription,
    'brute force, ms': roundToDecimals(bruteForceMs),
  });
  return {
    '1,000 walls': formatRow(baselineCost, 'under 2 ms'),
    '10,000 in the same field': formatRow(measureTickCost(10_000), 'under 2 times'),
    '10,000 in ten times the field': formatRow(
      measureTickCost(10_000, Math.round(FLOOR_SIZE_PX * Math.sqrt(10))),
      'under 2 times',
    ),
  };
}

function formatResults(results: LevelResult[]): object {
  const warningTicks = results.flatMap(({ deaths }) => deaths.map((death) => death.warningTicks));
  return {
    completed: `${countCompletedLevels(results)} of ${results.length}`,
    'seconds per level': Math.round(computeMeanSeconds(results)),
    'deaths per level': roundToDecimals(computeMeanDeathCount(results), 2),
    'shortest warning, s': roundToDecimals(Math.min(...warningTicks) / TICKS_PER_SECOND, 2),
  };
}

function measureStory(): Record<string, object> {
  const playStoryPerSeed = (createPlayer: (seed: number) => TestPlayer, maxTicks?: number): LevelResult[] =>
    BOT_SEEDS.flatMap((seed) => playStory(() => createPlayer(seed), maxTicks));
  const resultsBySkill = SKILLS.map((skill) => playStoryPerSeed((seed) => createBotPlayer(skill, seed)));
  const getChapterResults = (chapterIndex: number): LevelResult[] =>
    resultsBySkill
      .flat()
      .filter(({ state }) => Math.floor((state.levelNumber - 1) / LEVELS_PER_CHAPTER) === chapterIndex);
  return {
    'Story, by bot': {
      ...Object.fromEntries(SKILLS.map((skill, skillIndex) => [skill, formatResults(resultsBySkill[skillIndex])])),
      'audio only': formatResults(playStoryPerSeed(createAudioOnlyPlayer)),
      ...Object.fromEntries(
        (['sneak', 'run'] as const).map((gait) => [
          `knows the route, can only ${gait}`,
          formatResults(playStoryPerSeed((seed) => createSingleGaitPlayer(gait, seed), SINGLE_GAIT_MAX_TICKS)),
        ]),
      ),
    },
    'Story, by chapter, all three skills': Object.fromEntries(
      CHAPTERS.map(({ name }, chapterIndex) => [name, formatResults(getChapterResults(chapterIndex))]),
    ),
  };
}

/** Times the editor's import and check of a `LEVELS` script with a grid of `wallCount` pillars. */
function measureEditor(wallCount: number): object {
  const columnCount = Math.ceil(Math.sqrt(wallCount));
  const createPillar = (pillarIndex: number): number[] =>
    [pillarIndex % columnCount, Math.floor(pillarIndex / columnCount), 0.4, 0.4].map((cellCount) =>
      roundToDecimals(cellCount / columnCount / 1.2, 4),
    );
  const level = {
    walls: Array.from({ length: wallCount }, (_, pillarIndex) => createPillar(pillarIndex)),
    pointStartPos: [0.9, 0.9],
    monsterPositions: [[0.9, 0.1]],
  };
  const script = `const LEVELS = { 1: ${JSON.stringify(level)} };`;
  const [definition] = importLevels(script).definitions;
  return {
    'import, ms': roundToDecimals(measureMedianMs(() => importLevels(script), 5)),
    'check, ms': roundToDecimals(measureMedianMs(() => checkCustomLevel(definition), 5)),
  };
}

function countSolvableLevels(): number {
  const solutions = Array.from({ length: GENERATED_LEVEL_COUNT }, (_, seed) =>
    findSolutionPath(generateCave(seed, 1 + (seed % 25))),
  );
  return solutions.filter(Boolean).length;
}

function measureDescentLevel(levelNumber: number): object {
  const seeds = Array.from({ length: DESCENT_SEED_COUNT }, (_, seed) => seed);
  const options = { mode: 'descent', level: levelNumber };
  // The first tick builds the cave's spatial indices, and a chase's distance field.
  const startCostsMs = seeds.map((seed) =>
    measureCpuMs(() => stepTicks(rules.createState(options, seed), 1, { x: 1 })),
  );
  return {
    ...formatResults(seeds.map((seed) => playLevel(options, createBotPlayer('regular', seed), undefined, seed))),
    'generation and first tick, median ms': roundToDecimals(computeMedian(startCostsMs)),
    'max ms': roundToDecimals(Math.max(...startCostsMs)),
  };
}

export async function measureTargets(): Promise<Record<string, object>> {
  return {
    '2,000 rays and 50 hunting monsters': measureTickScaling(),
    ...measureStory(),
    'Editor, by wall count': {
      '50, typical': measureEditor(50),
      '500, ten times typical': measureEditor(500),
      '5,000, the limit': measureEditor(5000),
    },
    'Generated levels': { 'levels 1 to 25': { solvable: countSolvableLevels(), target: GENERATED_LEVEL_COUNT } },
    'Descent, regular bot': Object.fromEntries(
      DESCENT_LEVELS.map((levelNumber) => [`level ${levelNumber}`, measureDescentLevel(levelNumber)]),
    ),
  };
}
