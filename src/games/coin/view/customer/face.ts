import { mixColors } from '../../../../engine/graphics/color.ts';
import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { Appearance } from './appearance.ts';
import type { FaceState } from './expression.ts';
import { drawShadedShape, HEAD_POINTS, OVAL_POINTS, SHADOW_COLOR, SQUIRCLE_POINTS, setLitStyle } from './shading.ts';

// Head space: the origin is between the eyes, and the head is 260 units high. Dark colors appear transparent.

const { round } = Math;

const EYE_X = 43;
const MOUTH_SEGMENT_COUNT = 10;
const BLINK_INTERVAL_SECONDS = 3.7;
const FLUSH_RED = 0xff3a28;

const SPIKED_HAIR_POINTS = [
  -1, -50, -1.2, -130, -0.8, -125, -0.75, -185, -0.4, -145, -0.1, -205, 0.15, -148, 0.6, -192, 0.7, -128, 1.2, -135, 1,
  -50, 0.75, -88, 0, -78, -0.75, -88,
];

function drawBackHair(drawList: DrawList, { haircut, hairColor, headRadiusX }: Appearance, swayAngle: number): void {
  if (haircut === 'long' || haircut === 'mop')
    drawShadedShape(drawList, SQUIRCLE_POINTS, hairColor, 0, -52, headRadiusX + 18, 98);
  for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
    if (haircut === 'long')
      drawShadedShape(
        drawList,
        OVAL_POINTS,
        hairColor,
        sideSign * (headRadiusX + 6),
        62,
        42,
        150,
        swayAngle / 3 - sideSign * 0.1,
      );
    if (haircut === 'bunches')
      drawShadedShape(
        drawList,
        OVAL_POINTS,
        hairColor,
        sideSign * (headRadiusX + 40),
        -35,
        36,
        78,
        swayAngle - sideSign * 0.35,
      );
    if (haircut === 'bald' || haircut === 'cap')
      drawShadedShape(drawList, OVAL_POINTS, hairColor, sideSign * (headRadiusX - 4), -38, 22, 44);
  }
  for (let i = 0; haircut === 'curls' && i <= 8; i++) {
    const angle = -0.2 + i * 0.443;
    drawShadedShape(
      drawList,
      OVAL_POINTS,
      hairColor,
      Math.cos(angle) * (headRadiusX + 6),
      -32 - Math.sin(angle) * 104,
      44,
      44,
    );
  }
}

function drawFrontHair(
  drawList: DrawList,
  { haircut, hairColor, clothesColor, headRadiusX }: Appearance,
  offsetX: number,
): void {
  if (haircut === 'cap') {
    drawShadedShape(drawList, SQUIRCLE_POINTS, clothesColor, 0, -108, headRadiusX + 2, 50);
    setLitStyle(drawList, 0xffffff, 0.8);
    drawDot(drawList, offsetX, -122, 16);
    setLitStyle(drawList, SHADOW_COLOR, 0, 0.5);
    drawDot(drawList, offsetX, -66, headRadiusX, 17);
    drawShadedShape(drawList, OVAL_POINTS, clothesColor, offsetX * 1.6, -79, headRadiusX + 22, 17);
  } else if (haircut === 'spikes') {
    setLitStyle(drawList, hairColor, 0.75);
    drawShape(drawList, 'fill', SPIKED_HAIR_POINTS, 0, 0, 0, headRadiusX, 1);
  } else if (haircut === 'curls') {
    for (let i = -2; i <= 2; i++)
      drawShadedShape(drawList, OVAL_POINTS, hairColor, i * 38 + offsetX / 2, -112 + i * i * 6, 32, 30);
  } else if (haircut !== 'bald') {
    drawShadedShape(drawList, OVAL_POINTS, hairColor, headRadiusX * 0.56, -92, headRadiusX * 0.62, 34, 0.72);
    drawShadedShape(drawList, OVAL_POINTS, hairColor, -headRadiusX * 0.3, -103, headRadiusX * 0.84, 38, -0.38);
  }
}

function drawEye(
  drawList: DrawList,
  appearance: Appearance,
  face: FaceState,
  skinColor: number,
  x: number,
  y: number,
  sideSign: number,
  openFraction: number,
): void {
  const eyeRadiusY = round((8 + 13 * face.eyesOpen) * openFraction);
  setLitStyle(drawList, skinColor, 0.3, 0.55);
  drawDot(drawList, x, y - 3, 32, 25);
  setStyle(drawList, SHADOW_COLOR, 1, 1, 0);
  drawDot(drawList, x, y - 3, 26, eyeRadiusY + 3);
  setStyle(drawList, 0x9a8c84, 1, 1, 0);
  drawDot(drawList, x, y, 23, eyeRadiusY);
  const pupilX = round(x + face.gazeX * 11);
  const pupilY = round(y + face.gazeY * eyeRadiusY * 0.35);
  setStyle(drawList, SHADOW_COLOR, 1, 1, 0);
  drawDot(drawList, pupilX, pupilY, round(12 - 2 * face.eyesOpen), Math.min(eyeRadiusY, 12));
  setStyle(drawList, 0xbfe6ff, openFraction, 1, 0);
  drawDot(drawList, pupilX - 4, pupilY - 4, 3);
  const browY = round(y - 22 - 17 * face.eyesOpen + 5 * face.scowl);
  setLitStyle(drawList, appearance.hairColor, 0.16);
  drawShape(drawList, 'fill', SQUIRCLE_POINTS, x, browY, -sideSign * face.scowl * 0.42, 30, 7);
  if (!appearance.hasGlasses) return;
  setStyle(drawList, SHADOW_COLOR, 1, 6, 0);
  drawArc(drawList, x, y, 36);
  drawLine(drawList, x - sideSign * 36, y - 6, x - sideSign * EYE_X, y - 8);
  setStyle(drawList, 0x9fd0ff, 0.3, 1, 0);
  drawShape(drawList, 'fill', OVAL_POINTS, x - 12, y - 14, -0.7, 19, 5);
}

/** Fills the part of the mouth between `startFraction` and `endFraction` of its height. */
function drawMouthBand(
  drawList: DrawList,
  face: FaceState,
  x: number,
  y: number,
  width: number,
  startFraction: number,
  endFraction: number,
): void {
  addCommand(drawList, 'fill');
  for (let i = 0; i < 2 * MOUTH_SEGMENT_COUNT; i++) {
    const isLowerEdge = i > MOUTH_SEGMENT_COUNT;
    const normalizedX = ((isLowerEdge ? 2 * MOUTH_SEGMENT_COUNT - i : i) / MOUTH_SEGMENT_COUNT) * 2 - 1;
    const depth = Math.sqrt(1 - normalizedX * normalizedX) * (8 + 42 * face.mouthOpen);
    const centerY = y + face.smile * (7 - 19 * normalizedX * normalizedX);
    addPoint(
      drawList,
      x + normalizedX * width,
      centerY + depth * ((isLowerEdge ? endFraction : startFraction) - 0.35 + face.smile * 0.2),
    );
  }
}

export function drawHead(drawList: DrawList, appearance: Appearance, face: FaceState, timeSeconds: number): void {
  const { headRadiusX, noseRadius } = appearance;
  const skinColor = mixColors(appearance.skinColor, FLUSH_RED, face.flush * 0.6);
  // Offsetting the features toward the gaze approximates head rotation.
  const x = round(face.gazeX * 17);
  const y = round(face.gazeY * 10);
  const jawOffsetY = round(face.mouthOpen * 6);
  const noseX = round(x * 1.3);
  drawBackHair(drawList, appearance, Math.sin(timeSeconds * 5) * 0.08);
  for (let sideSign = -1; sideSign <= 1; sideSign += 2)
    drawShadedShape(drawList, OVAL_POINTS, skinColor, round(sideSign * (headRadiusX + 4) - x * 0.3), 12, 16, 29);
  drawShadedShape(drawList, HEAD_POINTS, skinColor, 0, 4 + jawOffsetY, headRadiusX, 130 + jawOffsetY);

  const openFraction = timeSeconds % BLINK_INTERVAL_SECONDS < 0.12 ? 0.1 : 1;
  for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
    setLitStyle(drawList, FLUSH_RED, 0.9, 0.14 + 0.25 * face.flush);
    drawDot(drawList, x + sideSign * 60, round(y + 42 - 6 * face.smile), 25, 17);
    drawEye(drawList, appearance, face, skinColor, x + sideSign * EYE_X, y - 8, sideSign, openFraction);
  }
  setLitStyle(drawList, skinColor, 0.25, 0.8);
  drawDot(drawList, noseX + 5, y + 42, noseRadius + 2, 11);
  setLitStyle(drawList, skinColor, 0.9);
  drawDot(drawList, noseX - 3, y + 16, 7, 24);
  drawDot(drawList, noseX - 2, y + 33, noseRadius, 12);

  const mouthY = round(y + 82 + 4 * face.mouthOpen);
  const mouthWidth = round(36 + 12 * Math.abs(face.smile) - 10 * face.mouthOpen * (1 - Math.abs(face.smile)));
  setStyle(drawList, SHADOW_COLOR, 1, 1, 0);
  drawMouthBand(drawList, face, x, mouthY, mouthWidth, 0, 1);
  setStyle(drawList, 0x9a8c84, face.mouthOpen * 6 - 0.5, 1, 0);
  drawMouthBand(drawList, face, x, mouthY, mouthWidth * 0.8, 0.1, 0.55 - 0.25 * face.mouthOpen);
  setLitStyle(drawList, FLUSH_RED, 0.6, face.mouthOpen * 3 - 1.5);
  drawMouthBand(drawList, face, x, mouthY, mouthWidth * 0.5, 0.72, 0.95);
  for (let sideSign = -1; appearance.hasMoustache && sideSign <= 1; sideSign += 2) {
    setLitStyle(drawList, appearance.hairColor, 0.32);
    drawShape(drawList, 'fill', OVAL_POINTS, x + sideSign * 24, y + 58, sideSign * (0.25 - 0.2 * face.smile), 29, 10);
  }
  drawFrontHair(drawList, appearance, x);
  appearance.drawCostume?.(drawList, appearance, x, y, timeSeconds, face);

  for (let dropIndex = 0; dropIndex < 3 && face.sweat > 0.02; dropIndex++) {
    const progress = (timeSeconds * 0.45 + dropIndex * 0.37) % 1;
    setStyle(drawList, 0xcfeaff, face.sweat * Math.sin(progress * Math.PI), 1, 0);
    drawDot(drawList, (dropIndex % 2 ? -1 : 1) * (headRadiusX - 18 - dropIndex * 3), -55 + 100 * progress ** 2, 5, 9);
  }
}
