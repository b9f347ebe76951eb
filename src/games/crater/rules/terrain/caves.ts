import { clamp } from '../../../../core/math/geometry.ts';
import { generateInRange, generateInteger, type Random } from '../../../../core/math/random.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../tuning.ts';
import { TERRAINS } from './generation.ts';
import { applyTerrainEdit, findSurfaceY, type Ground } from './ground.ts';

const CAVE_COUNT = 3;
const CAVE_ROOF_PX = 22;

/** Carves random-walk tunnels. Only the first may break the surface, which creates an overhang. */
export function carveCaves(ground: Ground, random: Random): void {
  const { waterY = FIELD_HEIGHT } = TERRAINS[ground.terrain];
  for (let caveIndex = 0; caveIndex < CAVE_COUNT; caveIndex++) {
    let x = Math.round((FIELD_WIDTH * (caveIndex + generateInRange(random, 0.1, 0.6))) / CAVE_COUNT);
    let y = findSurfaceY(ground, x) + generateInteger(random, 45, 90);
    let slopePx = 0;
    for (
      let segmentIndex = 0, segmentCount = generateInteger(random, 12, 22);
      segmentIndex < segmentCount && x < FIELD_WIDTH - 30;
      segmentIndex++, x += 5
    ) {
      const radius = Math.round(
        5 +
          (44 * segmentIndex * (segmentCount - segmentIndex)) / (segmentCount * segmentCount) +
          generateInRange(random, 0, 2),
      );
      slopePx = clamp(slopePx + generateInRange(random, -1.5, 1.5), -3, 3);
      y = Math.round(y + slopePx);
      const isRoofed = caveIndex === 0 || y - radius > findSurfaceY(ground, x) + CAVE_ROOF_PX;
      if (isRoofed && y + radius < waterY - 8) applyTerrainEdit(ground, x, y, radius);
    }
  }
}
