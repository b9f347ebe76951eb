import { RADIANS_PER_DEGREE } from '../../../../core/math/degrees.ts';
import { mixColors, WHITE } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLight, drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { Tank } from '../../rules/state.ts';
import { TURRET_HEIGHT } from '../../rules/tuning.ts';
import { DEFAULT_COSMETICS } from '../cosmetics.ts';
import { BACKGROUND_COLOR, TANK_STYLES, TEXT_COLOR } from '../palette.ts';

/** Animation state of a tank, eased toward the simulation state by `updatePose`. */
export interface TankPose {
  x: number;
  y: number;
  tilt: number;
  /** Radians, clockwise from +x. */
  barrelAngle: number;
  /** Displacement from recoil, a hit or the victory animation. */
  offsetX: number;
  offsetY: number;
  /** `recoil` and `hitFlash` decay from 1 to 0. */
  recoil: number;
  hitFlash: number;
  /** Lags behind `tank.health`, to show recent damage. */
  displayedHealth: number;
  expression: 'calm' | 'scared' | 'proud' | 'dead';
}

const TRACKS_OUTLINE = [-8.5, 0.6, -11, -1.6, -11, -3.4, -9.5, -5, 9.5, -5, 11, -3.4, 11, -1.6, 8.5, 0.6];
const HULL_SHADE_OUTLINE = [-10.5, -4.2, -10.1, -5.5, 10.1, -5.5, 10.5, -4.2];
const BARREL_OUTLINE = [0, -1.3, 9.6, -1.3, 9.6, -2, 12.6, -2, 12.6, 2, 9.6, 2, 9.6, 1.3, 0, 1.3];
const BARREL_EDGE_OUTLINE = [0, -2, 8.9, -2, 8.9, -2.7, 13.3, -2.7, 13.3, 2.7, 8.9, 2.7, 8.9, 2, 0, 2];
/** Polygons by style index, relative to the turret's center. */
const HAT_OUTLINES = [
  [-4.6, -2.6, -3.6, -5.8, 2.6, -5.8, 3.8, -3.9, 7, -3.3, 7, -2.6],
  [-4.8, -2, -6.6, -7.2, -2.4, -4, 2.4, -4, 6.6, -7.2, 4.8, -2],
  [-4, -3, -4.6, -6.6, -2, -5, -1, -8.2, 0.8, -5.2, 3, -7.2, 3.4, -3],
  [-4, -3, -4.4, -8.6, -2.4, -8.6, -1, -4, 1, -4, 2.4, -8.6, 4.4, -8.6, 4, -3],
  [-4, -3, -5, -8, -2.2, -5.6, 0, -8.6, 2.2, -5.6, 5, -8, 4, -3],
  [-4.6, -3, -1.5, -11, 4.6, -3],
  [-4.8, -2.4, -3, -5, -0.8, -5.4, 0, -10, 0.8, -5.4, 3, -5, 4.8, -2.4],
  [-4, -3, -7, -8.5, -1, -7.4, 3.6, -3],
  [-6, -3, -6, -4.2, -3.2, -4.2, -3.4, -9.5, 3.4, -9.5, 3.2, -4.2, 6, -4.2, 6, -3],
  [-9, -5, -3, -4.6, -2, -7.6, 2, -7.6, 3, -4.6, 9, -5, 6, -2.8, -6, -2.8],
];
const WRECK_COLOR = 0x3a3344;

export function createPose({ x, y, angle, health }: Pick<Tank, 'x' | 'y' | 'angle' | 'health'>): TankPose {
  return {
    x,
    y,
    offsetX: 0,
    offsetY: 0,
    tilt: 0,
    barrelAngle: -angle * RADIANS_PER_DEGREE,
    recoil: 0,
    hitFlash: 0,
    displayedHealth: health,
    expression: 'calm',
  };
}

export function drawTank(
  drawList: DrawList,
  pose: TankPose,
  styleIndex: number,
  spriteScale: number,
  isBlinking = false,
  hullOutline = DEFAULT_COSMETICS.hull.outline,
): void {
  const isDead = pose.expression === 'dead';
  const color = isDead
    ? mixColors(WRECK_COLOR, TANK_STYLES[styleIndex].color, 0.12)
    : mixColors(TANK_STYLES[styleIndex].color, WHITE, pose.hitFlash ** 3);
  const shadeColor = mixColors(color, BACKGROUND_COLOR, 0.38);
  const aimX = Math.cos(pose.barrelAngle);
  const aimY = Math.sin(pose.barrelAngle);
  const facingSign = aimX < 0 ? -1 : 1;
  const recoilPx = pose.recoil ** 2 * spriteScale;
  const x = pose.x + pose.offsetX * spriteScale;
  const y = pose.y + pose.offsetY * spriteScale;
  const tiltAngle = pose.tilt - facingSign * pose.recoil ** 2 * 0.15;
  const scaledSin = Math.sin(tiltAngle) * spriteScale;
  const scaledCos = Math.cos(tiltAngle) * spriteScale;
  const turretX = x + scaledSin * TURRET_HEIGHT * 0.6;
  const turretY = y - scaledCos * TURRET_HEIGHT + (isDead ? spriteScale : 0);

  if (!isDead) {
    setStyle(drawList, color, 0.16);
    drawLight(drawList, x, y - 5 * spriteScale, 26 * spriteScale, 18 * spriteScale);
  }
  const drawnBarrelAngle = isDead ? Math.PI / 2 - facingSign * 1.25 : pose.barrelAngle;
  const barrelX = turretX + aimX * (2 * spriteScale - 4 * recoilPx);
  const barrelY = turretY + aimY * (2 * spriteScale - 4 * recoilPx);
  setStyle(drawList, BACKGROUND_COLOR, 1, 1, 0);
  drawShape(drawList, 'fill', BARREL_EDGE_OUTLINE, barrelX, barrelY, drawnBarrelAngle, spriteScale);
  setStyle(drawList, mixColors(color, WHITE, isDead ? 0 : 0.45), 1, 1, 0);
  drawShape(drawList, 'fill', BARREL_OUTLINE, barrelX, barrelY, drawnBarrelAngle, spriteScale);
  setStyle(drawList, BACKGROUND_COLOR, 1, 1, 0);
  drawDot(drawList, turretX, turretY, 6.2 * spriteScale, 5.4 * spriteScale);
  drawShape(drawList, 'fill', hullOutline, x, y, tiltAngle, facingSign * spriteScale * 1.08, spriteScale * 1.08);
  drawShape(drawList, 'fill', TRACKS_OUTLINE, x, y, tiltAngle, spriteScale);
  setStyle(drawList, color, 1, 1, 0);
  drawDot(drawList, turretX, turretY, 5.5 * spriteScale, 4.7 * spriteScale);
  drawShape(
    drawList,
    'fill',
    hullOutline,
    x + scaledSin * -0.6,
    y + scaledCos * 0.6,
    tiltAngle,
    facingSign * spriteScale,
    spriteScale,
  );
  setStyle(drawList, shadeColor, 1, 1, 0);
  drawShape(drawList, 'fill', HULL_SHADE_OUTLINE, x + scaledSin * -0.6, y + scaledCos * 0.6, tiltAngle, spriteScale);
  if (!isDead)
    drawShape(
      drawList,
      'fill',
      HAT_OUTLINES[styleIndex],
      turretX,
      turretY - 0.6 * spriteScale - 3 * pose.hitFlash ** 2 * spriteScale,
      tiltAngle,
      facingSign * spriteScale * 0.9,
      spriteScale * 0.9,
    );
  setStyle(drawList, mixColors(shadeColor, WHITE, isDead ? 0 : 0.3), 1, 1, 0);
  for (let wheelX = -7.6; wheelX < 8; wheelX += 3.8)
    drawDot(
      drawList,
      x + wheelX * scaledCos + 1.6 * scaledSin,
      y + wheelX * scaledSin - 1.6 * scaledCos,
      1.3 * spriteScale,
    );
  drawEyes(
    drawList,
    pose,
    turretX + facingSign * 0.7 * spriteScale,
    turretY - 0.7 * spriteScale,
    spriteScale,
    isBlinking,
  );
}

function drawEyes(
  drawList: DrawList,
  pose: TankPose,
  x: number,
  y: number,
  spriteScale: number,
  isBlinking: boolean,
): void {
  const isScared = pose.expression === 'scared';
  for (let eyeX = x - 2 * spriteScale; eyeX < x + 3 * spriteScale; eyeX += 4 * spriteScale) {
    if (pose.expression === 'dead' || pose.hitFlash > 0.3) {
      setStyle(drawList, pose.expression === 'dead' ? TEXT_COLOR : BACKGROUND_COLOR, 0.9, 1, 0);
      drawLine(drawList, eyeX - spriteScale, y - spriteScale, eyeX + spriteScale, y + spriteScale);
      drawLine(drawList, eyeX - spriteScale, y + spriteScale, eyeX + spriteScale, y - spriteScale);
      continue;
    }
    setStyle(drawList, isBlinking ? BACKGROUND_COLOR : WHITE, 1, 1, 0);
    drawDot(
      drawList,
      eyeX,
      y,
      (isScared ? 2.3 : 1.85) * spriteScale,
      (isBlinking ? 0.35 : isScared ? 2.8 : 2.1) * spriteScale,
    );
    if (isBlinking) continue;
    setStyle(drawList, BACKGROUND_COLOR, 1, 1, 0);
    const gazeAngle = isScared ? -Math.PI / 2 : pose.barrelAngle;
    drawDot(
      drawList,
      eyeX + 0.75 * spriteScale * Math.cos(gazeAngle),
      y + 0.75 * spriteScale * Math.sin(gazeAngle),
      (isScared ? 0.75 : 1.05) * spriteScale,
    );
  }
}
