import { clamp, type Point } from '../../../../core/math/geometry.ts';
import { cos, sin, TAU } from '../../../../core/math/trigonometry.ts';
import { FIELD_CENTER } from '../field.ts';

/** Exceeds an alien's diagonal, so that adjacent aliens do not overlap at any angle. */
const SLOT_SPACING = 48;
const TOP_ROW_Y = 92;
const RING_CENTER_Y = 225;
const RADIANS_PER_TICK = 0.014;
const MAX_CREEP_DESCENT = 150;

/** An alien's position within a squad or formation. */
export interface Slot {
  /** Index into `State.squads`. Used only by Classic. */
  squadIndex: number;
  /** Measured from the left in Classic and March, and from the row's center in a swarm formation. */
  columnIndex: number;
  rowIndex: number;
  /** Number of slots in the row. Present only in a swarm formation. */
  rowLength?: number;
}

/** Displaces `slot` from its stationary `gridPosition`. `marginWidth` is the free width on each side of the grid. */
type Formation = (gridPosition: Point, slot: Slot, phaseRadians: number, marginWidth: number) => Point;

/** Adjacent rings rotate in opposite directions. */
function getRingPosition(centerX: number, ringIndex: number, slot: Slot, phaseRadians: number): Point {
  const angle = (TAU * slot.columnIndex) / (slot.rowLength ?? 1) + (ringIndex % 2 ? -phaseRadians : phaseRadians) * 0.8;
  const radius = 54 + 50 * ringIndex;
  return { x: centerX + radius * cos(angle), y: RING_CENTER_Y + radius * sin(angle) };
}

export const FORMATIONS = {
  sway: ({ x, y }, _slot, phaseRadians, marginWidth) => ({ x: x + marginWidth * sin(phaseRadians), y }),
  breathe: ({ x, y }, _slot, phaseRadians) => {
    const scale = 1.1 + 0.1 * sin(1.6 * phaseRadians);
    return { x: FIELD_CENTER + (x - FIELD_CENTER) * scale, y: TOP_ROW_Y + (y - TOP_ROW_Y) * scale * scale };
  },
  ripple: ({ x, y }, { columnIndex }, phaseRadians, marginWidth) => ({
    x: x + 0.5 * marginWidth * sin(0.6 * phaseRadians),
    y: y + (42 + 48 * sin(2.2 * phaseRadians + 0.7 * columnIndex)),
  }),
  shear: ({ x, y }, { rowIndex }, phaseRadians, marginWidth) => ({
    x: x + (rowIndex % 2 ? marginWidth : -marginWidth) * sin(1.3 * phaseRadians),
    y,
  }),
  swing: ({ x, y }, { rowIndex }, phaseRadians, marginWidth) => ({
    x: x + marginWidth * sin(1.6 * phaseRadians - 0.55 * rowIndex),
    y,
  }),
  pincer: ({ x, y }, { columnIndex }, phaseRadians, marginWidth) => {
    const separationFraction = 0.5 + 0.5 * sin(1.4 * phaseRadians);
    return { x: x + Math.sign(columnIndex) * marginWidth * separationFraction, y: y + 70 * separationFraction };
  },
  roam: ({ x, y }, _slot, phaseRadians, marginWidth) => ({
    x: x + marginWidth * sin(1.1 * phaseRadians),
    y: y + (65 + 75 * sin(1.7 * phaseRadians)),
  }),
  creep: ({ x, y }, _slot, phaseRadians, marginWidth) => ({
    x: x + marginWidth * clamp(1.25 * sin(phaseRadians), -1, 1),
    y: y + Math.min(MAX_CREEP_DESCENT, 9 * phaseRadians - 4.5 * sin(2 * phaseRadians)),
  }),
  wheel: (_gridPosition, slot, phaseRadians) =>
    getRingPosition(FIELD_CENTER + 100 * sin(0.5 * phaseRadians), slot.rowIndex, slot, phaseRadians),
  twins: (_gridPosition, slot, phaseRadians) =>
    getRingPosition(FIELD_CENTER + (slot.rowIndex % 2 ? 145 : -145), slot.rowIndex >> 1, slot, 1.3 * phaseRadians),
} satisfies Record<string, Formation>;

export type FormationId = keyof typeof FORMATIONS;

/** Every slot's position is a function of the same `elapsedTicks`, so a formation cannot lose synchronization. */
export function getFormationPosition(
  formationId: FormationId,
  slot: Slot,
  columnCount: number,
  elapsedTicks: number,
  speedMultiplier: number,
): Point {
  const gridPosition = {
    x: FIELD_CENTER + slot.columnIndex * SLOT_SPACING,
    y: TOP_ROW_Y + slot.rowIndex * SLOT_SPACING,
  };
  const marginWidth = FIELD_CENTER - (columnCount * SLOT_SPACING) / 2;
  return FORMATIONS[formationId](gridPosition, slot, elapsedTicks * RADIANS_PER_TICK * speedMultiplier, marginWidth);
}
