import { createDrawCache } from '../../../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { SHIELDS } from '../../../rules/items/catalog.ts';
import { findPlacementY } from '../../../rules/maps/load-map.ts';
import type { Placement } from '../../../rules/maps/map-schema.ts';
import { createTank, spawnTank } from '../../../rules/tanks.ts';
import { TERRAINS } from '../../../rules/terrain/generation.ts';
import { drawAccessories } from '../../draw/accessories.ts';
import { drawSea, drawWalls } from '../../draw/boundaries.ts';
import { createPlants, drawPlants } from '../../draw/plants.ts';
import { drawBitmapLayer } from '../../draw/scenery.ts';
import { createPose, drawTank } from '../../draw/tank-sprite.ts';
import { drawPennant } from '../../draw/tanks.ts';
import type { Layout } from '../../layout.ts';
import { getGroundTilt } from '../../poses.ts';
import type { TerrainBitmaps } from './terrain-bitmaps.ts';

/** Draws `bitmaps.map` in the initial state of a round. */
export function drawMap(drawList: DrawList, bitmaps: TerrainBitmaps, layout: Layout): void {
  const { map, ground, shader } = bitmaps;
  const { waterY, isAirless } = TERRAINS[map.terrain];
  const weather = { wind: isAirless ? 0 : map.wind, driftPx: 0, daylight: 1, seconds: 0 };
  const drawPlacement = (placement: Placement, tankIndex: number): void => {
    const { x, shield = null, guidance = null } = placement;
    const tank = createTank('dummy', tankIndex);
    spawnTank(tank, x, findPlacementY(ground, placement));
    Object.assign(tank, { shield, guidance, shieldPoints: shield ? SHIELDS[shield].points : 0 });
    const pose = { ...createPose(tank), tilt: getGroundTilt(ground, tank) };
    drawPennant(drawList, pose, tankIndex, layout.spriteScale, weather.wind, 0);
    drawTank(drawList, pose, tankIndex, layout.spriteScale);
    drawAccessories(drawList, tank, pose, layout.spriteScale, 0);
  };
  drawBitmapLayer(drawList, bitmaps.skyLayer, 1);
  drawPlants(drawList, createDrawCache(), createPlants(shader, ground), weather, shader.theme, ground);
  drawWalls(drawList, createDrawCache(), map.walls, shader, layout);
  drawBitmapLayer(drawList, bitmaps.groundLayer, 1);
  map.tanks.forEach(drawPlacement);
  for (const [targetIndex, target] of map.targets.entries()) drawPlacement(target, targetIndex + 1);
  if (waterY) drawSea(drawList, waterY, shader, layout, weather);
}
