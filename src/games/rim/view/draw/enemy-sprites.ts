import { lerp, type Point } from '../../../../core/math/geometry.ts';
import { mixColors, WHITE } from '../../../../engine/graphics/color.ts';
import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { EnemyKind } from '../../rules/enemy-kinds.ts';
import { FULL_EFFECTS_INTENSITY } from '../effect-intensity.ts';
import { SPARK_ORANGE, THREAT_RED } from '../palette.ts';
import { computeJitter } from './lightning.ts';
import { drawEdgeAlignedShape } from './sprites.ts';

/** Two notched wings that cross at the center, one unit high. */
const FLIPPER_OUTLINE = [0, 0.5, 1, -0.5, 0.84, 0, 1, 0.5, 0, -0.5, 0.16, 0];
/** The outline split in two, because a filled polygon must not self-intersect. */
const FLIPPER_WINGS = [
  [0, 0.5, 0.5, 0, 0, -0.5, 0.16, 0],
  [1, 0.5, 0.84, 0, 1, -0.5, 0.5, 0],
];

/** `proximity` is 0 at the pit and 1 at the rim. A lower `effectIntensity` dims the sprite. */
export function drawFlipper(
  drawList: DrawList,
  startPoint: Point,
  endPoint: Point,
  height: number,
  proximity: number,
  color = THREAT_RED,
  effectIntensity = 1,
): void {
  const x = (startPoint.x + endPoint.x) / 2;
  const y = (startPoint.y + endPoint.y) / 2;
  setStyle(drawList, color, lerp(0.3, 1, effectIntensity) * lerp(0.9, 0.6, proximity), 1, effectIntensity);
  for (const wingOutline of FLIPPER_WINGS)
    drawEdgeAlignedShape(drawList, 'fill', wingOutline, startPoint, endPoint, height);
  setStyle(
    drawList,
    mixColors(color, color === THREAT_RED ? SPARK_ORANGE : WHITE, 0.15 + 0.4 * proximity),
    1,
    proximity > 0.3 && effectIntensity > FULL_EFFECTS_INTENSITY ? 1.8 : 1,
    1.4 * effectIntensity,
  );
  drawEdgeAlignedShape(drawList, 'loop', FLIPPER_OUTLINE, startPoint, endPoint, height);
  setStyle(drawList, mixColors(SPARK_ORANGE, WHITE, proximity), 1, 1, effectIntensity);
  drawDot(drawList, x, y, 0.5 + height / 13);
  setStyle(drawList, color, 0.32 * effectIntensity);
  drawLight(drawList, x, y, 8 + height * 2);
}

/** Two mirrored pods. The cargo icon is drawn between them. */
const TANKER_POD_OUTLINES = [
  [0.04, 0, 0.42, 0.85, 0.42, 0.4, 0.26, 0, 0.42, -0.4, 0.42, -0.85],
  [0.96, 0, 0.58, -0.85, 0.58, -0.4, 0.74, 0, 0.58, 0.4, 0.58, 0.85],
];
const CARGO_ICONS: Partial<Record<EnemyKind, number[]>> = {
  flipper: [0.38, 0.18, 0.62, -0.18, 0.62, 0.18, 0.38, -0.18, 0.38, 0.18],
  fuseball: [0.36, 0, 0.64, 0, 0.5, 0, 0.5, 0.4, 0.5, -0.4],
  pulsar: [0.34, 0, 0.42, 0.24, 0.5, -0.24, 0.58, 0.24, 0.66, 0],
};

export function drawTanker(
  drawList: DrawList,
  startPoint: Point,
  endPoint: Point,
  height: number,
  color: number,
  cargoKind: EnemyKind,
  cargoColor: number,
): void {
  setStyle(drawList, color, 0.7);
  for (const podOutline of TANKER_POD_OUTLINES)
    drawEdgeAlignedShape(drawList, 'fill', podOutline, startPoint, endPoint, height);
  setStyle(drawList, mixColors(color, WHITE, 0.4), 1, height > 11 ? 1.8 : 1, 1.4);
  for (const podOutline of TANKER_POD_OUTLINES)
    drawEdgeAlignedShape(drawList, 'loop', podOutline, startPoint, endPoint, height);
  setStyle(drawList, mixColors(cargoColor, WHITE, 0.3), 1, 1.5);
  drawEdgeAlignedShape(drawList, 'path', CARGO_ICONS[cargoKind] ?? [], startPoint, endPoint, height);
  setStyle(drawList, color, 0.16);
  drawLight(drawList, (startPoint.x + endPoint.x) / 2, (startPoint.y + endPoint.y) / 2, 8 + height * 2);
}

const SPIKER_BLADE_OUTLINE = [0.15, 0, 0.4, -0.42, 0.75, -0.42, 1, 0.1, 0.66, -0.12, 0.42, -0.04, 0.2, 0.2];

/** Draws three rotating blades. */
export function drawSpiker(
  drawList: DrawList,
  x: number,
  y: number,
  radius: number,
  timeSeconds: number,
  color: number,
): void {
  setStyle(drawList, color, 1, 1, 1.4);
  for (let bladeIndex = 0; bladeIndex < 3; bladeIndex++)
    drawShape(drawList, 'fill', SPIKER_BLADE_OUTLINE, x, y, 9 * timeSeconds + (bladeIndex * 2 * Math.PI) / 3, radius);
  setStyle(drawList, WHITE);
  drawDot(drawList, x, y, radius * 0.2);
  setStyle(drawList, color, 0.16);
  drawLight(drawList, x, y, 6 + radius * 2);
}

const FUSEBALL_ARM_COLORS = [0xff4030, 0xffe12e, 0x3dff5a, 0x4dfaff, 0xf05cff];
const FUSEBALL_JOINT_COUNT = 3;

/** Draws five flickering arms, with a ring around them while `isExposed` is false. */
export function drawFuseball(
  drawList: DrawList,
  x: number,
  y: number,
  radius: number,
  timeSeconds: number,
  isExposed: boolean,
  effectIntensity = 1,
): void {
  for (let armIndex = 0; armIndex < FUSEBALL_ARM_COLORS.length; armIndex++) {
    setStyle(drawList, FUSEBALL_ARM_COLORS[armIndex], 1, 1.8, 1.4 * effectIntensity);
    addCommand(drawList, 'path');
    for (let jointIndex = 0; jointIndex <= FUSEBALL_JOINT_COUNT; jointIndex++) {
      const angle =
        2 * timeSeconds +
        (armIndex * 2 * Math.PI) / FUSEBALL_ARM_COLORS.length +
        0.4 * computeJitter(timeSeconds, 4 * armIndex + jointIndex);
      const jointRadius = (radius * jointIndex) / FUSEBALL_JOINT_COUNT;
      addPoint(drawList, x + jointRadius * Math.cos(angle), y + jointRadius * Math.sin(angle));
    }
  }
  setStyle(drawList, WHITE, 1, 1, effectIntensity);
  drawDot(drawList, x, y, radius * 0.2);
  if (!isExposed) drawArc(drawList, x, y, radius * 0.62);
  setStyle(drawList, WHITE, 0.1);
  drawLight(drawList, x, y, 6 + radius * 1.8);
}

const PULSAR_WAVEFORM = [0.04, 0, 0.17, 0.55, 0.33, -0.8, 0.5, 1, 0.67, -0.8, 0.83, 0.55, 0.96, 0];

/** Draws a waveform between two dots. `chargeFraction` (0 to 1) sets the amplitude, and reaches 1 at the pulse. */
export function drawPulsar(
  drawList: DrawList,
  startPoint: Point,
  endPoint: Point,
  height: number,
  chargeFraction: number,
  color: number,
  effectIntensity = 1,
): void {
  setStyle(drawList, mixColors(color, WHITE, 0.2 + 0.7 * chargeFraction), 1, 2, 1.5 * effectIntensity);
  drawEdgeAlignedShape(drawList, 'path', PULSAR_WAVEFORM, startPoint, endPoint, height * lerp(0.3, 1, chargeFraction));
  for (const fraction of [0.04, 0.96])
    drawDot(
      drawList,
      lerp(startPoint.x, endPoint.x, fraction),
      lerp(startPoint.y, endPoint.y, fraction),
      0.8 + height / 7,
    );
  setStyle(drawList, color, 0.1 + 0.12 * chargeFraction * effectIntensity);
  drawLight(drawList, (startPoint.x + endPoint.x) / 2, (startPoint.y + endPoint.y) / 2, 8 + height * 2.4);
}
