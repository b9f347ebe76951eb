import { lerp, type Point } from '../../../../core/math/geometry.ts';
import { mixColors } from '../../../../engine/graphics/color.ts';
import { type DrawCache, replayCache, storeCache, trackDependency } from '../../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { TERRAINS } from '../../rules/terrain/generation.ts';
import { type Ground, isSolid } from '../../rules/terrain/ground.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../rules/tuning.ts';
import { BACKGROUND_COLOR, type WorldTheme } from '../palette.ts';
import { RANDOM_TABLE } from './random-table.ts';
import type { TerrainShader } from './terrain-shader.ts';
import type { Weather } from './weather.ts';

export interface Plant extends Point {
  size: number;
}

const PLANT_CANDIDATE_COUNT = 70;
/** The sway is under 1 px, so a low update rate looks smooth. */
const SWAY_UPDATES_PER_SECOND = 5;
/** Below this wind, the sway is not visible. */
const MIN_SWAY_WIND = 20;

/** Polygons one unit high, with the base at the origin. */
const PLANT_OUTLINES: Record<WorldTheme['plant'], number[]> = {
  tree: [
    -0.04, 0.2, -0.03, -0.22, -0.17, -0.28, -0.23, -0.45, -0.19, -0.68, -0.1, -0.9, 0, -1, 0.1, -0.9, 0.19, -0.68, 0.23,
    -0.45, 0.17, -0.28, 0.03, -0.22, 0.04, 0.2,
  ],
  pine: [
    -0.04, 0.2, -0.04, -0.12, -0.3, -0.1, -0.11, -0.4, -0.22, -0.38, -0.06, -0.68, -0.14, -0.66, 0, -1.05, 0.14, -0.66,
    0.06, -0.68, 0.22, -0.38, 0.11, -0.4, 0.3, -0.1, 0.04, -0.12, 0.04, 0.2,
  ],
  cactus: [
    -0.07, 0.2, -0.07, -0.28, -0.24, -0.32, -0.29, -0.62, -0.18, -0.64, -0.16, -0.42, -0.07, -0.4, -0.06, -0.86, 0,
    -0.9, 0.06, -0.86, 0.07, -0.52, 0.15, -0.54, 0.17, -0.74, 0.27, -0.72, 0.24, -0.44, 0.07, -0.4, 0.07, 0.2,
  ],
  palm: [
    -0.06, 0.2, 0.06, -0.95, -0.2, -0.9, -0.42, -0.66, -0.3, -1, -0.02, -1.1, -0.3, -1.3, 0.1, -1.18, 0.42, -1.34, 0.24,
    -1.1, 0.52, -1, 0.64, -0.68, 0.4, -0.9, 0.15, -0.95, 0.06, 0.2,
  ],
  crystal: [
    -0.15, 0.2, -0.42, -0.3, -0.38, -0.5, -0.14, -0.25, -0.12, -0.7, 0, -0.92, 0.13, -0.7, 0.12, -0.2, 0.36, -0.42,
    0.38, -0.22, 0.15, 0.2,
  ],
  rock: [-0.35, 0.2, -0.3, -0.14, -0.1, -0.3, 0.18, -0.24, 0.34, 0.2],
};

export function createPlants(shader: TerrainShader, ground: Ground): Plant[] {
  const { waterY = FIELD_HEIGHT } = TERRAINS[ground.terrain];
  return Array.from({ length: PLANT_CANDIDATE_COUNT }, (_, i) => {
    // Consecutive plants share a base x, forming clusters of three or four.
    const x =
      lerp(-160, FIELD_WIDTH + 160, RANDOM_TABLE[Math.floor(i / 3.5) + (ground.seed % 199)]) + 26 * RANDOM_TABLE[i];
    return { x, y: shader.getSurfaceY(x), size: lerp(7, 19, RANDOM_TABLE[i + PLANT_CANDIDATE_COUNT] ** 2) };
  }).filter(
    ({ x, y }, i) =>
      Math.abs(shader.getSurfaceY(x + 2) - y) < 1.8 &&
      (['tree', 'pine'].includes(shader.theme.plant) || i % 3 === 0) &&
      y < waterY,
  );
}

/** Plants tilt with `wind`. A plant is skipped if `ground` is no longer solid at its base. */
export function drawPlants(
  drawList: DrawList,
  cache: DrawCache,
  plants: Plant[],
  { wind, seconds }: Weather,
  theme: WorldTheme,
  ground: Ground,
): void {
  const isRigid = theme.plant === 'cactus' || theme.plant === 'crystal' || theme.plant === 'rock';
  trackDependency(cache, ground.edits.length);
  trackDependency(cache, Math.round(wind));
  trackDependency(cache, isRigid || Math.abs(wind) < MIN_SWAY_WIND || Math.floor(seconds * SWAY_UPDATES_PER_SECOND));
  if (replayCache(drawList, cache)) return;
  setStyle(drawList, mixColors(mixColors(theme.mountains, BACKGROUND_COLOR, 0.7), theme.turf, 0.12), 1, 1, 0);
  if (theme.plant === 'crystal') setStyle(drawList, theme.edgeHighlight, 0.75, 1, 1);
  if (theme.plant === 'rock') setStyle(drawList, theme.earth, 1, 1, 0);
  for (const { x, y, size } of plants) {
    const tiltAngle = isRigid ? 0 : wind * 0.0035 * (1 + 0.35 * Math.sin(seconds * 3 + x));
    if (isSolid(ground, x, y + 1.5)) drawShape(drawList, 'fill', PLANT_OUTLINES[theme.plant], x, y, tiltAngle, size);
  }
  storeCache(drawList, cache);
}
