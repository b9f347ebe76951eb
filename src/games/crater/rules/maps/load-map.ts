import { SHIELDS } from '../items/catalog.ts';
import type { State } from '../state.ts';
import { spawnTank } from '../tanks.ts';
import { createSurfaceFunction, TERRAINS, type TerrainParameters } from '../terrain/generation.ts';
import { applyTerrainEdit, createGround, findGroundBelow, type Ground } from '../terrain/ground.ts';
import type { BattleMap, Placement } from './map-schema.ts';

function getTerrainParameters({ terrain, heightProfile, seed }: BattleMap): TerrainParameters {
  return { terrain, heightProfile, seed, bumps: 0, slope: 0 };
}

export function createMapGround(map: BattleMap): Ground {
  const ground = createGround(getTerrainParameters(map));
  for (const [x, y, radius] of map.edits) applyTerrainEdit(ground, x, y, radius);
  return ground;
}

/** Returns the y at which a tank at `placement` rests. `ground` is the result of `createMapGround`. */
export function findPlacementY(ground: Ground, { x, y }: Placement): number {
  const getSurfaceY = createSurfaceFunction(ground);
  return findGroundBelow(ground, x, y ?? Math.round((getSurfaceY(x) + getSurfaceY(x + 1)) / 2));
}

/** Replaces the ground, wind and walls with those of `map`, and spawns `state.tanks[i]` at `placements[i]`. */
export function loadMap(state: State, map: BattleMap, placements: Placement[]): void {
  state.ground = createMapGround(map);
  state.wind = TERRAINS[map.terrain].isAirless ? 0 : map.wind;
  state.walls = map.walls;
  state.tanks.forEach((tank, tankIndex) => {
    const { x, shield, guidance } = placements[tankIndex];
    spawnTank(tank, x, findPlacementY(state.ground, placements[tankIndex]));
    tank.guidance = guidance ?? null;
    if (shield) Object.assign(tank, { shield, shieldPoints: SHIELDS[shield].points });
  });
}
