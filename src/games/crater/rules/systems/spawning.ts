import { findMinBy } from '../../../../core/math/arrays.ts';
import { lerp } from '../../../../core/math/geometry.ts';
import { generateInteger, MAX_SEED, pickItem, type Random, shuffleInPlace } from '../../../../core/math/random.ts';
import { ignoreEvent } from '../../../../core/simulation/run.ts';
import { findBestShieldSlot } from '../ai/characters.ts';
import { isRoundFair } from '../ai/solver.ts';
import { SLOT_INDICES } from '../items/catalog.ts';
import { loadMap } from '../maps/load-map.ts';
import { loadMission } from '../modes/missions/load-mission.ts';
import { loadPuzzle } from '../modes/puzzles/attempts.ts';
import { NO_INDEX, type State } from '../state.ts';
import { spawnTank } from '../tanks.ts';
import { carveCaves } from '../terrain/caves.ts';
import { CLASSIC_TERRAIN_IDS, TERRAIN_IDS, TERRAINS, type TerrainId } from '../terrain/generation.ts';
import { createGround, findSurfaceY, type Ground } from '../terrain/ground.ts';
import { FIELD_WIDTH, TANK_WIDTH } from '../tuning.ts';
import { WALLS } from '../walls.ts';
import { activateAccessory, selectAvailableWeapon } from './firing.ts';
import { compareTanks } from './scoring.ts';
import { findSoleHumanIndex, isHuman } from './teams.ts';
import { generateClassicWind, generateRoundWind } from './wind.ts';

// Generation of a round: terrain, tank positions and turn order.

const EDGE_MARGIN_RANGE_PX = [40, 120] as const;
/** Used with more than two tanks. */
const CROWDED_EDGE_MARGIN_RANGE_PX = [40, 80] as const;
const INNER_JITTER_PX = 30;
const SPAWN_CANDIDATE_COUNT = 6;
const MIN_HEIGHT_ABOVE_WATER_PX = 30;
/** Factor applied to wind and terrain relief after each attempt that fails `isRoundFair`. */
const RETRY_ATTENUATION = 0.92;

export function generateRound(state: State): void {
  const { config, random } = state;
  state.turnCycle = 1;
  if (config.mode === 'puzzles') {
    loadPuzzle(state);
    return;
  }
  if (config.mode === 'missions') loadMission(state);
  else {
    if (config.map) loadMap(state, config.map, config.map.tanks);
    else generateBattlefield(state);
    state.turnOrder = computeTurnOrder(state);
    [state.activeTankIndex] = state.turnOrder;
  }
  const { tanks } = state;
  if (config.goal === 'assassin')
    for (const [ringIndex, tank] of shuffleInPlace(random, [...tanks]).entries()) tank.assassinRingIndex = ringIndex;
  for (const [tankIndex, tank] of tanks.entries()) {
    selectAvailableWeapon(tank);
    if (!(tank.ammo[SLOT_INDICES.sentry] > 0) || findBestShieldSlot(tank) < 0) continue;
    tank.ammo[SLOT_INDICES.sentry]--;
    activateAccessory(state, tankIndex, findBestShieldSlot(tank), ignoreEvent);
  }
  if (config.isClassic) generateClassicWind(state);
}

/** Generates the ground, walls, wind and tank positions. */
function generateBattlefield(state: State): void {
  const { config, random, tanks } = state;
  const terrainId = config.terrain === 'any' ? pickTerrain(state) : config.terrain;
  state.walls = config.walls === 'any' || config.walls === 'shifting' ? pickItem(random, WALLS) : config.walls;
  const spawnOrder = config.isClassic || config.mode !== 'war' ? [...tanks] : shuffleInPlace(random, [...tanks]);
  for (let attenuationFactor = 1; ; attenuationFactor *= config.isClassic ? 1 : RETRY_ATTENUATION) {
    const reliefParameters = {
      bumps: Math.round(config.bumps * attenuationFactor),
      slope: Math.trunc(config.slope * attenuationFactor) + 0,
    };
    state.ground = createGround({
      terrain: terrainId,
      seed: generateInteger(random, 0, MAX_SEED),
      heightProfile: [],
      ...reliefParameters,
    });
    if (!config.isClassic) carveCaves(state.ground, random);
    const dryColumnXs = findDryColumnXs(state.ground);
    for (const [spawnIndex, tank] of spawnOrder.entries()) {
      const x = findSpawnX(state.ground, random, dryColumnXs, spawnIndex, spawnOrder.length);
      spawnTank(tank, x, findSurfaceY(state.ground, x));
    }
    state.wind = config.isClassic ? 0 : Math.trunc(generateRoundWind(state) * attenuationFactor) + 0;
    if (isRoundFair(state)) break;
  }
}

/** Excludes the previous round's terrain, and water when the goal is `points`, in which tanks cannot drown. */
function pickTerrain({ config, random, ground, round }: State): TerrainId {
  if (config.isClassic) return pickItem(random, CLASSIC_TERRAIN_IDS);
  const isTerrainAllowed = (id: TerrainId): boolean =>
    (round === 1 || id !== ground.terrain) && !(config.goal === 'points' && TERRAINS[id].waterY);
  return pickItem(random, TERRAIN_IDS.filter(isTerrainAllowed));
}

function findDryColumnXs(ground: Ground): number[] {
  const { waterY } = TERRAINS[ground.terrain];
  const columnXs = Array.from({ length: FIELD_WIDTH + 1 }, (_, x) => x);
  return waterY ? columnXs.filter((x) => findSurfaceY(ground, x) < waterY - MIN_HEIGHT_ABOVE_WATER_PX) : columnXs;
}

/** Returns the flattest of several random positions around the `spawnIndex`-th evenly spaced point of dry ground. */
function findSpawnX(
  ground: Ground,
  random: Random,
  dryColumnXs: number[],
  spawnIndex: number,
  tankCount: number,
): number {
  const [minMarginPx, maxMarginPx] = tankCount === 2 ? EDGE_MARGIN_RANGE_PX : CROWDED_EDGE_MARGIN_RANGE_PX;
  const dryWidthPx = dryColumnXs.length - 1;
  const marginPx = tankCount > 4 ? minMarginPx : (minMarginPx + maxMarginPx) / 2;
  const nominalIndex = Math.round(lerp(marginPx, dryWidthPx - marginPx, spawnIndex / (tankCount - 1)));
  const maxJitterPx = Math.max(0, Math.floor(((dryWidthPx - 2 * marginPx) / (tankCount - 1) - 2 * TANK_WIDTH) / 2));
  const jitterPx = Math.min(
    maxJitterPx,
    spawnIndex === 0 || spawnIndex === tankCount - 1 ? (maxMarginPx - minMarginPx) / 2 : INNER_JITTER_PX,
  );
  const candidateXs = Array.from(
    { length: SPAWN_CANDIDATE_COUNT },
    () => dryColumnXs[nominalIndex + generateInteger(random, -jitterPx, jitterPx)],
  );
  const getHeightDifferencePx = (fromX: number, toX: number): number =>
    Math.abs(findSurfaceY(ground, fromX) - findSurfaceY(ground, toX));
  return (
    findMinBy(
      candidateXs,
      (x) => getHeightDifferencePx(x - TANK_WIDTH / 2, x) + getHeightDifferencePx(x, x + TANK_WIDTH / 2),
    ) ?? nominalIndex
  );
}

/** A sole human goes first in round 1. Otherwise `config.order` applies, with ties broken randomly. */
function computeTurnOrder(state: State): number[] {
  const { config, tanks, random, round, turnOrder } = state;
  const playerIndices = [...tanks.keys()].filter((tankIndex) => tanks[tankIndex].controller !== 'dummy');
  if (config.isClassic) return playerIndices;
  if (config.order === 'rotate' && round > 1) return [...turnOrder.slice(1), turnOrder[0]];
  shuffleInPlace(random, playerIndices);
  if (round === 1 && findSoleHumanIndex(state) !== NO_INDEX) {
    return playerIndices.sort(
      (firstTankIndex, secondTankIndex) =>
        Number(isHuman(tanks[secondTankIndex])) - Number(isHuman(tanks[firstTankIndex])),
    );
  }
  const sortDirection = { winners: 1, losers: -1, random: 0, rotate: 0 }[config.order];
  return playerIndices.sort(
    (firstTankIndex, secondTankIndex) => sortDirection * compareTanks(tanks[firstTankIndex], tanks[secondTankIndex]),
  );
}
