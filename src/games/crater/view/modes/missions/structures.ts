// Sprites of the bodies other than tanks, relative to the center of their base.
import { mixColors, WHITE } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLight, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { BodyId } from '../../../rules/bodies.ts';
import { TURRET_HEIGHT } from '../../../rules/tuning.ts';
import type { TankPose } from '../../draw/tank-sprite.ts';
import { BACKGROUND_COLOR, FLASH_COLOR } from '../../palette.ts';

/** `light` parts are lit while the body is intact. */
type StructureMaterial = 'wall' | 'shade' | 'trim' | 'dark' | 'light';
type StructurePart = [material: StructureMaterial, outline: number[]];

const createBoxOutline = (leftX: number, topY: number, rightX: number, bottomY: number): number[] => [
  leftX,
  topY,
  rightX,
  topY,
  rightX,
  bottomY,
  leftX,
  bottomY,
];

/** Returns the outline of a box whose top edge has `merlonCount` merlons. */
function createBattlementOutline(
  leftX: number,
  topY: number,
  rightX: number,
  bottomY: number,
  merlonCount: number,
): number[] {
  const stepPx = (rightX - leftX) / (2 * merlonCount - 1);
  const topEdgeCoordinates = Array.from({ length: 2 * merlonCount - 1 }, (_, i) => {
    const y = topY + 3 * (i % 2);
    return [leftX + i * stepPx, y, leftX + (i + 1) * stepPx, y];
  });
  return [...topEdgeCoordinates.flat(), rightX, bottomY, leftX, bottomY];
}

// biome-ignore format: one part per line.
const STRUCTURE_PARTS: Record<Exclude<BodyId, 'tank'>, StructurePart[]> = {
  turret: [
    ['wall', [-11, 3, -10, -6, -6, -12, 6, -12, 10, -6, 11, 3]],
    ['shade', [-11, 3, -10.6, -2, 10.6, -2, 11, 3]],
    ['trim', [-6, -12, 6, -12, 7.3, -10, -7.3, -10]],
    ['dark', createBoxOutline(-6, -8, 6, -4.5)],
    ['light', createBoxOutline(-4.5, -7, 4.5, -5.5)],
  ],
  truck: [
    ['wall', [-14, -5, -14, -14, -12, -16, 1, -16, 3, -14, 3, -5]],
    ['trim', [4, -5, 4, -14, 10, -14, 14, -9, 14, -5]],
    ['shade', createBoxOutline(-14, -6, 14, -3)],
    ['trim', [-7, -14, -4, -14, -4, -12, -2, -12, -2, -9.5, -4, -9.5, -4, -7.5, -7, -7.5, -7, -9.5, -9, -9.5, -9, -12, -7, -12]],
    ['light', [6, -12.5, 9.4, -12.5, 12, -9, 6, -9]],
  ],
  tower: [
    ['wall', [-9, 4, -4, -30, 4, -30, 9, 4]],
    ['shade', [2, 4, 1, -30, 4, -30, 9, 4]],
    ['dark', [-5, -2, 0, -10, 5, -2]],
    ['dark', [-3.5, -14, 0, -21, 3.5, -14]],
    ['trim', [-10, -41, -2, -37, 2, -37, 10, -41, 10, -28, 2, -32, -2, -32, -10, -28]],
    ['light', [0, -45, 2.4, -41, 0, -37, -2.4, -41]],
  ],
  generator: [
    ['wall', [-11, 4, -11, -6, -8, -9, 8, -9, 11, -6, 11, 4]],
    ['shade', createBoxOutline(-4, -21, 4, -9)],
    ['trim', createBoxOutline(-8, -13, 8, -11)],
    ['trim', createBoxOutline(-7, -17, 7, -15)],
    ['dark', createBoxOutline(-7, -5.5, 7, -2.5)],
    ['light', [0, -28, 4, -26, 5, -22, 2.5, -19, -2.5, -19, -5, -22, -4, -26]],
  ],
  keep: [
    ['shade', createBattlementOutline(-18, -29, 18, 5, 5)],
    ['wall', createBattlementOutline(-29, -42, -14, 7, 3)],
    ['wall', createBattlementOutline(14, -42, 29, 7, 3)],
    ['trim', createBoxOutline(-30, -34, -13, -32)],
    ['trim', createBoxOutline(13, -34, 30, -32)],
    ['dark', [-9, 5, -9, -13, -5, -19, 5, -19, 9, -13, 9, 5]],
    ['light', createBoxOutline(-23, -27, -20, -19)],
    ['light', createBoxOutline(20, -27, 23, -19)],
    ['dark', createBoxOutline(-23, -12, -20, -6)],
    ['dark', createBoxOutline(20, -12, 23, -6)],
  ],
};
const RUBBLE_OUTLINE = [
  -1, 0.3, -0.9, -0.3, -0.6, -0.2, -0.45, -0.75, -0.2, -0.3, 0.15, -0.45, 0.4, -0.2, 0.7, -0.55, 1, 0.3,
];
const GUN_OUTLINE = [0, -1.7, 13, -1.7, 13, -2.6, 17, -2.6, 17, 2.6, 13, 2.6, 13, 1.7, 0, 1.7];
const WHEEL_XS = [-9, -3, 9];
const STONE_COLOR = 0x8a84a8;
const RUBBLE_COLOR = 0x3a3344;
export const FIELD_COLOR = 0x8cffe4;

export function drawStructure(drawList: DrawList, body: Exclude<BodyId, 'tank'>, pose: TankPose, color: number): void {
  const x = pose.x + pose.offsetX;
  const { y } = pose;
  if (pose.expression === 'dead') {
    setStyle(drawList, RUBBLE_COLOR, 1, 1, 0);
    drawShape(drawList, 'fill', RUBBLE_OUTLINE, x, y, pose.tilt, body === 'keep' ? 30 : 13);
    return;
  }
  const wallColor = mixColors(mixColors(STONE_COLOR, color, 0.25), WHITE, pose.hitFlash ** 3);
  const colorsByMaterial: Record<StructureMaterial, number> = {
    wall: wallColor,
    shade: mixColors(wallColor, BACKGROUND_COLOR, 0.45),
    trim: color,
    dark: BACKGROUND_COLOR,
    light: body === 'generator' ? FIELD_COLOR : FLASH_COLOR,
  };
  const tiltAngle = body === 'truck' ? pose.tilt : 0;
  const drawGun = (): void => {
    setStyle(drawList, mixColors(color, WHITE, 0.45), 1, 1, 0);
    drawShape(drawList, 'fill', GUN_OUTLINE, x, y - TURRET_HEIGHT, pose.barrelAngle, 1 - 0.25 * pose.recoil, 1);
    drawDot(drawList, x, y - TURRET_HEIGHT, 4);
  };
  setStyle(drawList, color, 0.16);
  drawLight(drawList, x, y - 12, body === 'keep' ? 60 : 30);
  if (body === 'turret') drawGun();
  setStyle(drawList, BACKGROUND_COLOR, 1, 2, 0);
  for (const [, outline] of STRUCTURE_PARTS[body]) drawShape(drawList, 'loop', outline, x, y, tiltAngle);
  for (const [material, outline] of STRUCTURE_PARTS[body]) {
    setStyle(drawList, colorsByMaterial[material], 1, 1, material === 'light' ? 0.8 : 0);
    drawShape(drawList, 'fill', outline, x, y, tiltAngle);
  }
  if (body === 'keep') drawGun();
  if (body !== 'truck') return;
  for (const wheelX of WHEEL_XS) {
    const wheelY = y - 2 + wheelX * Math.sin(tiltAngle);
    setStyle(drawList, BACKGROUND_COLOR, 1, 1, 0);
    drawDot(drawList, x + wheelX, wheelY, 3.2);
    setStyle(drawList, wallColor, 1, 1, 0);
    drawDot(drawList, x + wheelX, wheelY, 1.4);
  }
}
