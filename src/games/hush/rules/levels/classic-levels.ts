import { memoizeByLevel } from '../spatial/memoize.ts';
import { convertLevels } from './classic-conversion.ts';
import type { ClassicLevelDefinition } from './classic-definition.ts';
import { CLASSIC_LAYOUTS, type ClassicLayout, type Side } from './classic-layouts.ts';
import type { ClassicLevel } from './level.ts';

const COLUMN_COUNT = 40;
const ROW_COUNT = 30;
const SIDES: Side[] = ['top', 'right', 'bottom', 'left'];

/** Returns the boxes, in cells, of a border around the field with a gap at `exit`. */
function createBorder(exit: ClassicLayout['exit']): number[][] {
  const createBox = (side: Side, offset: number, length: number): number[] =>
    side === 'top' || side === 'bottom'
      ? [offset, side === 'top' ? 0 : ROW_COUNT - 1, length, 1]
      : [side === 'left' ? 0 : COLUMN_COUNT - 1, offset, 1, Math.min(length, ROW_COUNT - offset)];
  return SIDES.flatMap((side) =>
    side === exit.side
      ? [createBox(side, 0, exit.from), createBox(side, exit.to, COLUMN_COUNT - exit.to)]
      : [createBox(side, 0, COLUMN_COUNT)],
  );
}

function toDefinition({ title, exit, start, monsters, walls }: ClassicLayout): ClassicLevelDefinition {
  const toFractions = ([x, y]: number[]): [number, number] => [x / COLUMN_COUNT, y / ROW_COUNT];
  return {
    title,
    walls: [...createBorder(exit), ...walls].map((box) => [...toFractions(box), ...toFractions(box.slice(2))]),
    pointStartPos: toFractions(start),
    monsterPositions: monsters.map(toFractions),
  };
}

/** The built-in levels in the `LEVELS` format, so that they use the same conversion as imported ones. */
export const CLASSIC_LEVEL_SET = Object.fromEntries(
  CLASSIC_LAYOUTS.map((layout, index) => [index + 1, toDefinition(layout)]),
);

const convertDefinition = memoizeByLevel(
  (definition: ClassicLevelDefinition) => convertLevels({ 1: definition }).levels[0],
);

/** `levelNumber` starts at 1. Each level is converted on first use. */
export function getClassicLevel(levelNumber: number): ClassicLevel {
  return convertDefinition(CLASSIC_LEVEL_SET[levelNumber]);
}
