import { mixColors, WHITE } from '../../../../engine/graphics/color.ts';
import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawLight, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { ShipTypeId } from '../../rules/ship-types.ts';
import { HULL_GREEN, ICE_BLUE, SHIP_GREEN } from '../palette.ts';

/** Flat x, y, z arrays, so that the parts can be rotated about the y axis. `wingVertices` is the right wing. */
const SHIP_MODELS: Record<ShipTypeId, Record<'wingVertices' | 'hullVertices' | 'canopyVertices', number[]>> = {
  lancer: {
    wingVertices: [3, -4, 1, 11, 3, 0, 13, -4, 0, 15, 5, 0, 14, 11, 0, 8, 8, 0, 3, 9, 1],
    hullVertices: [0, -17, 2, 3, -9, 3, 4.5, 3, 3, 3, 11, 2, -3, 11, 2, -4.5, 3, 3, -3, -9, 3],
    canopyVertices: [0, -8, 5, 2, -2, 6, 0, 2, 6, -2, -2, 6],
  },
  swift: {
    wingVertices: [2, -7, 1, 7, 3, 0, 12, 15, 0, 6, 9, 0, 2, 8, 1],
    hullVertices: [0, -21, 2, 2.4, -8, 3, 3, 4, 3, 2, 11, 2, -2, 11, 2, -3, 4, 3, -2.4, -8, 3],
    canopyVertices: [0, -9, 5, 1.5, -2, 6, 0, 3, 6, -1.5, -2, 6],
  },
  bastion: {
    wingVertices: [6, -3, 1, 10, -4, 0, 10, -13, 0, 14, -13, 0, 17, -3, 0, 17, 8, 0, 13, 12, 0, 6, 9, 1],
    hullVertices: [
      -2, -15, 2, 2, -15, 2, 2.5, -9, 3, 7, -6, 3, 7, 7, 3, 4, 11, 2, -4, 11, 2, -7, 7, 3, -7, -6, 3, -2.5, -9, 3,
    ],
    canopyVertices: [-3, -3, 5, 3, -3, 5, 2, 3, 6, -2, 3, 6],
  },
};
const FLAME_OUTLINE = [-2.2, 0, 0, 1, 2.2, 0];
const MAX_ROLL_RADIANS = 0.75;

function drawRolledPart(
  drawList: DrawList,
  kind: 'fill' | 'loop',
  vertices: number[],
  sideSign: number,
  pose: ShipPose,
): void {
  const rollCosine = Math.cos(pose.rollFraction * MAX_ROLL_RADIANS);
  const rollSine = Math.sin(pose.rollFraction * MAX_ROLL_RADIANS);
  addCommand(drawList, kind);
  for (let i = 0; i < vertices.length; i += 3) {
    const x = vertices[i] * sideSign;
    const projectedX = x * rollCosine + (vertices[i + 2] - 0.12 * vertices[i + 1]) * rollSine;
    addPoint(drawList, pose.x + projectedX * pose.scale, pose.y + (vertices[i + 1] + 0.3 * x * rollSine) * pose.scale);
  }
}

interface ShipPose {
  type: ShipTypeId;
  x: number;
  y: number;
  scale: number;
  /** Roll, from -1 (full left) to 1 (full right). */
  rollFraction: number;
  flameLength: number;
  canFire: boolean;
}

export function drawShipSprite(drawList: DrawList, pose: ShipPose, color = SHIP_GREEN): void {
  const { x, y, scale } = pose;
  const { wingVertices, hullVertices, canopyVertices } = SHIP_MODELS[pose.type];
  setStyle(drawList, ICE_BLUE, 0.55, 1, 1);
  drawShape(
    drawList,
    'fill',
    FLAME_OUTLINE,
    x,
    y + 11 * scale,
    0.3 * pose.rollFraction,
    1.4 * scale,
    pose.flameLength * scale,
  );
  setStyle(drawList, WHITE, 0.8, 1, 0);
  drawShape(
    drawList,
    'fill',
    FLAME_OUTLINE,
    x,
    y + 11 * scale,
    0.3 * pose.rollFraction,
    0.6 * scale,
    0.55 * pose.flameLength * scale,
  );
  for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
    // The raised wing is drawn brighter.
    setStyle(drawList, mixColors(HULL_GREEN, color, Math.max(0, 0.03 - 0.45 * sideSign * pose.rollFraction)), 1, 1, 0);
    drawRolledPart(drawList, 'fill', wingVertices, sideSign, pose);
    setStyle(drawList, color, 1, 1, 0.55);
    drawRolledPart(drawList, 'loop', wingVertices, sideSign, pose);
  }
  setStyle(drawList, mixColors(HULL_GREEN, color, 0.22), 1, 1, 0);
  drawRolledPart(drawList, 'fill', hullVertices, 1, pose);
  setStyle(drawList, color, 1, 1, 0.55);
  drawRolledPart(drawList, 'loop', hullVertices, 1, pose);
  setStyle(drawList, pose.canFire ? 0xe4fff4 : HULL_GREEN, 1, 1, 0.5);
  drawRolledPart(drawList, 'fill', canopyVertices, 1, pose);
  setStyle(drawList, color, 0.1);
  drawLight(drawList, x, y + 4 * scale, 42 * scale);
}
