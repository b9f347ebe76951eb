import { createRandom, generateBoolean, generateInRange, generateInteger } from '../../../core/math/random.ts';
import { ARCADE_ENEMY_KINDS } from '../rules/enemy-kinds.ts';
import { type CustomWell, MIN_LANE_COUNT, validateWell } from '../rules/levels/custom-well.ts';
import { ARCADE_WELLS, OVERDRIVE_WELLS } from '../rules/levels/wells.ts';
import { getLaneCount, MAX_LANE_COUNT, type Well } from '../rules/well-geometry.ts';

/** Returns a playable custom well with random corners. The well is open if `seed` is odd. */
export function createRandomWell(seed: number): CustomWell {
  const random = createRandom(seed);
  const isOpen = seed % 2 === 1;
  for (;;) {
    const cornerCount = generateInteger(random, MIN_LANE_COUNT + 1, MAX_LANE_COUNT);
    const startAngle = generateInRange(random, 0, 7);
    const arcAngle = isOpen ? generateInRange(random, 2.5, 6) : 2 * Math.PI;
    const corners = Array.from({ length: cornerCount }, (_, i) => {
      const angle = startAngle + (arcAngle * (i + generateInRange(random, -0.2, 0.2))) / cornerCount;
      const radius = generateInRange(random, generateBoolean(random, 0.2) ? 80 : 150, 225);
      return { x: Math.round(radius * Math.cos(angle)), y: Math.round(radius * Math.sin(angle)) };
    });
    const pit = { x: generateInteger(random, -40, 40), y: generateInteger(random, -40, 40) };
    const well = { name: `Edited ${seed}`, open: isOpen, corners, pit, enemies: [...ARCADE_ENEMY_KINDS] };
    if (!validateWell(well)) return well;
  }
}

export const BUILT_IN_WELLS = [...new Set([...ARCADE_WELLS, ...OVERDRIVE_WELLS])];
export const TEST_WELLS = [...BUILT_IN_WELLS, ...Array.from({ length: 16 }, (_, seed) => createRandomWell(seed))];

export function listLaneIndices(well: Well): number[] {
  return Array.from({ length: getLaneCount(well) }, (_, laneIndex) => laneIndex);
}
