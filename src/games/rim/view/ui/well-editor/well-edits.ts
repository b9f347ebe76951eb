// Editing operations on a custom well. Each returns a new well.
import { findMinBy } from '../../../../../core/math/arrays.ts';
import { getDistance, type Point } from '../../../../../core/math/geometry.ts';
import { type Grid, snapToGrid } from '../../../../../engine/editor/pointer-mapping.ts';
import { ARCADE_ENEMY_KINDS, type ArcadeEnemyKind } from '../../../rules/enemy-kinds.ts';
import { type CustomWell, MAX_COORDINATE_UNITS } from '../../../rules/levels/custom-well.ts';
import { ARCADE_WELLS } from '../../../rules/levels/wells.ts';
import { getLaneCount, type Well } from '../../../rules/well-geometry.ts';

/** The handle of the pit. All other handles are corner indices. */
export const PIT_HANDLE_INDEX = -1;

const SNAP_GRID: Grid = { spacing: 1, min: -MAX_COORDINATE_UNITS, max: MAX_COORDINATE_UNITS };

function snapPoint(point: Point): Point {
  return snapToGrid(point, SNAP_GRID);
}

export function copyShape(well: CustomWell, { open, corners, pit }: Well): CustomWell {
  return { ...well, open, pit, corners: corners.map(snapPoint) };
}

export const DEFAULT_DRAFT = copyShape(
  { ...ARCADE_WELLS[0], name: 'My well', enemies: ['flipper', 'tanker'] },
  ARCADE_WELLS[0],
);

export function getHandlePoint(well: CustomWell, handleIndex: number): Point {
  return handleIndex === PIT_HANDLE_INDEX ? well.pit : well.corners[handleIndex];
}

export function moveHandle(well: CustomWell, handleIndex: number, targetPoint: Point): CustomWell {
  if (handleIndex === PIT_HANDLE_INDEX) return { ...well, pit: snapPoint(targetPoint) };
  return { ...well, corners: well.corners.map((corner, i) => (i === handleIndex ? snapPoint(targetPoint) : corner)) };
}

/** Splits the widest lane at its midpoint. Returns the new well and the new corner's index. */
export function addCorner(well: CustomWell): [CustomWell, number] {
  const { corners } = well;
  const getLaneEnd = (laneIndex: number): Point => corners[(laneIndex + 1) % corners.length];
  const laneIndices = Array.from({ length: getLaneCount(well) }, (_, laneIndex) => laneIndex);
  const laneIndex =
    findMinBy(laneIndices, (candidateIndex) => -getDistance(corners[candidateIndex], getLaneEnd(candidateIndex))) ?? 0;
  const midpoint = snapPoint({
    x: (corners[laneIndex].x + getLaneEnd(laneIndex).x) / 2,
    y: (corners[laneIndex].y + getLaneEnd(laneIndex).y) / 2,
  });
  return [
    { ...well, corners: [...corners.slice(0, laneIndex + 1), midpoint, ...corners.slice(laneIndex + 1)] },
    laneIndex + 1,
  ];
}

export function removeCorner(well: CustomWell, handleIndex: number): CustomWell {
  return { ...well, corners: well.corners.filter((_, i) => i !== handleIndex) };
}

/** Opens a closed well at the lane before corner `handleIndex`, or closes an open well. */
export function toggleWellOpen(well: CustomWell, handleIndex: number): CustomWell {
  const { corners, open } = well;
  const firstCornerIndex = open ? 0 : Math.max(0, handleIndex);
  return { ...well, open: !open, corners: [...corners.slice(firstCornerIndex), ...corners.slice(0, firstCornerIndex)] };
}

export function toggleEnemyKind(well: CustomWell, toggledKind: ArcadeEnemyKind): CustomWell {
  return {
    ...well,
    enemies: ARCADE_ENEMY_KINDS.filter((kind) => well.enemies.includes(kind) !== (kind === toggledKind)),
  };
}
