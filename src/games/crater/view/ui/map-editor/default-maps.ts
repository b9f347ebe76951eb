import type { TerrainEdit } from '../../../rules/maps/map-schema.ts';
import { toMapContent } from '../../map-content.ts';
import { generateMap } from '../map-picture/generated-map.ts';

const ARCH_CIRCLE_COUNT = 15;

/** An arch in the default map, as an example of overhanging ground. */
const ARCH_EDITS = Array.from({ length: ARCH_CIRCLE_COUNT }, (_, i): TerrainEdit => {
  const angle = (Math.PI * i) / (ARCH_CIRCLE_COUNT - 1);
  return [Math.round(320 + 46 * Math.cos(angle)), Math.round(372 - 56 * Math.sin(angle)), -11];
});

export const DEFAULT_WAR_MAP = toMapContent(
  {
    ...generateMap('hills', 5),
    heightProfile: [19, 20, 18, 14, 14, 12, 11, 12, 14, 14, 18, 20, 19],
    edits: ARCH_EDITS,
    tanks: [{ x: 56 }, { x: 584 }, { x: 186 }, { x: 454 }],
    walls: 'concrete',
  },
  'war',
);

export const DEFAULT_PUZZLE = toMapContent(
  {
    ...generateMap('canyon', 8),
    heightProfile: [16, 16, 15, 11, 9, 20, 21, 12, 11, 11, 15],
    tanks: [{ x: 64 }],
    targets: [{ x: 530 }],
    wind: 20,
    walls: 'concrete',
    kit: { shell: 1 },
  },
  'puzzles',
);
