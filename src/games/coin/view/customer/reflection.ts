import { clamp, type Rect } from '../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { mixColors } from '../../../../engine/graphics/color.ts';
import { createDrawCache, replayCache, storeCache, trackDependency } from '../../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawRect, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { composeTransform } from '../../../../engine/graphics/transform.ts';
import { toTicks } from '../../rules/field.ts';
import type { State } from '../../rules/state.ts';
import { STOMP_INTERVAL_TICKS } from '../../rules/systems/customer.ts';
import { LAMP_ORANGE, LAMP_VIOLET } from '../palette.ts';
import type { Appearance } from './appearance.ts';
import { type FaceState, getExcitement } from './expression.ts';
import { drawHead } from './face.ts';
import { drawShadedShape, OVAL_POINTS, SQUIRCLE_POINTS, setLitStyle } from './shading.ts';

const WALK_IN_TICKS = toTicks(0.9);
const WALK_OUT_TICKS = toTicks(2.2);
/** Both heights are fractions of the glass height. */
const JUMP_HEIGHT_FRACTION = 0.2;
const TAP_HEIGHT_FRACTION = 0.1;
const FADE_COLOR = 0x06183c;
/** Sample rate of the room's animation. `roomCache` stays valid between samples. */
const ROOM_UPDATE_HZ = 5;
const HAND_OFFSET_X = 205;
const STREAK_POINTS = [-0.62, -1, -0.42, -1, -1, 0.25, -1, -0.18];
const THIN_STREAK_POINTS = [-0.36, -1, -0.32, -1, -1, 0.47, -1, 0.38];
/** `x` and `y` are fractions of the glass's half size; `angle` is where the arcs start. */
const FINGERPRINTS = [
  { x: 0.72, y: 0.3, angle: 1 },
  { x: 0.8, y: 0.18, angle: 2 },
  { x: 0.66, y: 0.14, angle: 3 },
  { x: -0.74, y: 0.42, angle: 4 },
  { x: -0.5, y: -0.72, angle: 5 },
];

const { round } = Math;
const roomCache = createDrawCache();
const handCaches = [createDrawCache(), createDrawCache()];
const smudgeCache = createDrawCache();

/** Draws the arcade behind the customer: two lamps, a string of bulbs, and other cabinets. */
function drawRoom(drawList: DrawList, glassRect: Rect, frameSeconds: number): void {
  const timeSeconds = round(frameSeconds * ROOM_UPDATE_HZ) / ROOM_UPDATE_HZ;
  trackDependency(roomCache, timeSeconds);
  if (replayCache(drawList, roomCache)) return;
  const halfWidth = glassRect.width / 2;
  const halfHeight = glassRect.height / 2;
  for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
    const color = sideSign < 0 ? LAMP_ORANGE : LAMP_VIOLET;
    setStyle(drawList, color, 0.5, 1, 0);
    drawLight(drawList, round(sideSign * halfWidth * 0.8), round(-halfHeight * 0.8), round(halfWidth * 0.95));
    for (let rowIndex = 0; rowIndex < 2; rowIndex++) {
      const x = round(sideSign * halfWidth * (0.86 - rowIndex * 0.24));
      setStyle(drawList, color, 0.09, 1, 0);
      drawShape(drawList, 'fill', SQUIRCLE_POINTS, x, 70 - 21 * rowIndex, 0, 48 - 14 * rowIndex, 150 - 45 * rowIndex);
      setStyle(
        drawList,
        rowIndex ? 0x40d0a0 : 0xff5080,
        0.15 + 0.04 * Math.sin(timeSeconds * (2 + rowIndex) + sideSign),
        1,
        0,
      );
      drawShape(drawList, 'fill', SQUIRCLE_POINTS, x, 5 - rowIndex, 0, 32 - 10 * rowIndex, 27 - 8 * rowIndex);
      drawDot(drawList, x, 16 * rowIndex - 52, 34 - 10 * rowIndex, 8 - 2 * rowIndex);
    }
  }
  // Alternate bulbs pulse in opposite phase.
  for (let phaseIndex = 0; phaseIndex < 2; phaseIndex++) {
    setStyle(drawList, LAMP_ORANGE, 0.26 + 0.09 * Math.sin(timeSeconds * 1.5 + phaseIndex * Math.PI), 1, 0);
    for (let bulbIndex = phaseIndex - 5; bulbIndex <= 5; bulbIndex += 2) {
      drawDot(
        drawList,
        round((bulbIndex * halfWidth) / 5.5),
        round(-halfHeight * (0.66 + 0.008 * bulbIndex * bulbIndex)),
        9,
      );
    }
  }
  storeCache(drawList, roomCache);
}

function drawSmudges(drawList: DrawList, glassRect: Rect): void {
  if (replayCache(drawList, smudgeCache)) return;
  const halfWidth = glassRect.width / 2;
  const halfHeight = glassRect.height / 2;
  setStyle(drawList, 0xffe0c0, 0.06, 1, 0);
  drawShape(drawList, 'fill', STREAK_POINTS, 0, 0, 0, halfWidth, halfHeight);
  drawShape(drawList, 'fill', THIN_STREAK_POINTS, 0, 0, 0, halfWidth, halfHeight);
  setStyle(drawList, 0xffe0c0, 0.07, 1, 0);
  for (const { x, y, angle } of FINGERPRINTS) {
    for (let radius = 4; radius < 24; radius += 8) {
      drawArc(drawList, round(x * halfWidth), round(y * halfHeight), radius, angle, angle + 5);
    }
  }
  // Wipe marks.
  for (let arcIndex = 0; arcIndex < 5; arcIndex++)
    drawArc(drawList, round(halfWidth * 0.3), round(halfHeight / 2), 290 + arcIndex * 13, -1.4, -0.75);
  storeCache(drawList, smudgeCache);
}

/** Returns the customer's horizontal position: -1 off screen left, 0 at the controls, 1 off screen right. */
export function getWalkOffset({ phase, phaseTicks }: State, interpolationAlpha: number): number {
  if (phase === 'intro') return -1;
  if (phase === 'intermission') return Math.min(1, (phaseTicks + interpolationAlpha) / WALK_OUT_TICKS) ** 1.6;
  return phase === 'playing' ? -((1 - Math.min(1, (phaseTicks + interpolationAlpha) / WALK_IN_TICKS)) ** 2) : 0;
}

/** Returns the customer's jump height as a fraction of the glass height. */
export function getJumpHeight({ phase, phaseTicks, customer }: State, interpolationAlpha: number): number {
  const elapsedTicks = phase === 'ending' ? phaseTicks : phase === 'playing' ? customer.tantrumTicks : 0;
  if (elapsedTicks === 0) return 0;
  const progress = ((elapsedTicks + interpolationAlpha) / STOMP_INTERVAL_TICKS) % 1;
  return JUMP_HEIGHT_FRACTION * 4 * progress * (1 - progress);
}

/** Returns the height of the hand at `sideSign` above the buttons, as a fraction of the glass height. */
export function getHandHeight(state: State, sideSign: number, timeSeconds: number, isAlwaysTapping = false): number {
  const tapFraction = Math.abs(
    Math.sin(timeSeconds * (sideSign < 0 ? 9 : 13) + Math.sin(timeSeconds * 3.1 + sideSign)),
  );
  return (
    TAP_HEIGHT_FRACTION *
    clamp(getExcitement(state) + Number(isAlwaysTapping && state.ship.wreckTicks === 0), 0, 1) *
    tapFraction
  );
}

function drawHand(drawList: DrawList, appearance: Appearance, sideSign: number, isPressing: boolean): void {
  const handCache = handCaches[Number(sideSign > 0)];
  trackDependency(handCache, appearance);
  trackDependency(handCache, isPressing);
  if (replayCache(drawList, handCache)) return;
  drawShadedShape(drawList, SQUIRCLE_POINTS, appearance.clothesColor, sideSign * 16, -46, 47, 44, sideSign * 0.25);
  const skinColor = mixColors(appearance.skinColor, 0xffe8d0, 0.25);
  drawShadedShape(drawList, OVAL_POINTS, skinColor, -sideSign * 46, 12, 13, 31, sideSign * 0.7);
  drawShadedShape(drawList, SQUIRCLE_POINTS, skinColor, 0, -4, 45, 35);
  for (let fingerIndex = 0; fingerIndex < 4; fingerIndex++) {
    const pressOffset = fingerIndex === 0 && isPressing ? 13 : 0;
    const x = sideSign * (fingerIndex * 24 - 36);
    setLitStyle(drawList, skinColor, 0.85);
    drawShape(
      drawList,
      'fill',
      SQUIRCLE_POINTS,
      x,
      38 + pressOffset - Math.abs(fingerIndex * 5 - 6),
      -x * 0.006,
      10,
      31,
    );
  }
  storeCache(drawList, handCache);
}

export function drawReflection(
  drawList: DrawList,
  state: State,
  frame: FrameTiming,
  glassRect: Rect,
  appearance: Appearance,
  faceState: FaceState,
  isMotionReduced: boolean,
): void {
  drawList.layer = drawList.reflectionLayer;
  drawRoom(drawList, glassRect, frame.seconds);
  const walkOffset = getWalkOffset(state, frame.interpolationAlpha);
  if (Math.abs(walkOffset) < 1) {
    const { controls, wreckTicks } = state.ship;
    const x =
      walkOffset * (glassRect.width / 2 + 330) +
      (appearance.isSwaying && !isMotionReduced ? 34 * Math.sin(frame.seconds * 3) : 0);
    const bobHeight = Math.abs(Math.sin(walkOffset * 11)) * 20;
    const heightOffset =
      (isMotionReduced ? 0 : getJumpHeight(state, frame.interpolationAlpha) * glassRect.height) +
      bobHeight +
      Math.sin(frame.seconds * 1.7) * 3;
    const scale = (glassRect.height / 620) * (1.04 + faceState.lean * 0.2);

    drawList.transform = composeTransform(drawList.camera, x + faceState.gazeX * 14, -40 - heightOffset * 0.8, scale);
    drawShadedShape(
      drawList,
      SQUIRCLE_POINTS,
      mixColors(appearance.clothesColor, 0, 0.5),
      0,
      345,
      appearance.shoulderRadiusX,
      190,
    );
    setLitStyle(drawList, appearance.clothesColor, 0.55);
    drawDot(drawList, 0, 168, 78, 42);
    setLitStyle(drawList, appearance.skinColor, 0.36);
    drawShape(drawList, 'fill', SQUIRCLE_POINTS, 0, 135, 0, 50, 58);
    drawList.transform = composeTransform(
      drawList.camera,
      x + faceState.gazeX * 34,
      -40 - heightOffset + faceState.gazeY * 10,
      scale,
    );
    drawHead(drawList, appearance, faceState, frame.seconds);

    for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
      const y =
        glassRect.height * (0.5 - getHandHeight(state, sideSign, frame.seconds, appearance.isAlwaysTapping)) -
        76 +
        Math.abs(walkOffset) * 500;
      drawList.transform = composeTransform(drawList.camera, x + sideSign * HAND_OFFSET_X, y - heightOffset * 0.3, 1.1);
      drawHand(
        drawList,
        appearance,
        sideSign,
        wreckTicks === 0 && (sideSign < 0 ? controls.turn : controls.thrust) !== 0,
      );
    }
    drawList.transform = drawList.camera;
  }
  setStyle(drawList, FADE_COLOR, faceState.fadeAlpha, 1, 0);
  drawRect(drawList, 'fill', glassRect.x, glassRect.y, glassRect.width, glassRect.height);
  if (drawList.quality === 'high') drawSmudges(drawList, glassRect);
  drawList.layer = drawList.sceneLayer;
}
