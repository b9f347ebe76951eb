import { lerp, type Point } from '../../../../core/math/geometry.ts';
import { mixColors, WHITE } from '../../../../engine/graphics/color.ts';
import { addCommand, addPoint, addSize, type DrawList, type Geometry } from '../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../engine/graphics/geometry.ts';
import { type ShapeKind, setStyle } from '../../../../engine/graphics/shapes.ts';
import { BACKGROUND_COLOR, BOMB_ORANGE, EYE_WHITE } from '../palette.ts';
import type { AlienSprite, Eye, SpriteLimb } from '../sprites/sprite.ts';

export interface AlienPose extends Point {
  scaleX: number;
  scaleY: number;
  angle: number;
  /** Interpolates the limbs from `rest` (0) to `stride` (1). */
  strideFraction: number;
  /** Progress of the warning before an attack, from 0 to 1. */
  windupProgress: number;
  /** Fraction by which the colors are mixed with white. */
  flashFraction: number;
  /** Vertical scale of the eyes. */
  eyeOpenness: number;
  /** Direction of the pupils, from -1 (left) to 1 (right). */
  gazeDirection: number;
  /** Bloom of the outline, from 0 to 1. */
  glow: number;
  /** Brightness of the body's fill, as a fraction of its color. */
  fillBrightness: number;
}

/** A pose's rotation, scale and translation as an affine matrix. */
interface PoseMatrix extends Point {
  xx: number;
  xy: number;
  yx: number;
  yy: number;
}

export const DEFAULT_FILL_BRIGHTNESS = 0.24;
/** Outline of a paired eye, in units of its radius. The top edge is slanted. */
const SLANTED_EYE_OUTLINE = [-1, -0.2, 1, -1.1, 1, 0.4, 0.4, 1, -0.6, 1];

const STRIDE_STEP_COUNT = 8;
const GAZE_STEP_COUNT = 2;

/** By sprite, and by a key that combines the color with the quantized stride, gaze and fill. */
const poseGeometries = new WeakMap<AlienSprite, Map<number, Geometry>>();

export function createAlienPose(scale = 1): AlienPose {
  return {
    x: 0,
    y: 0,
    scaleX: scale,
    scaleY: scale,
    angle: 0,
    strideFraction: 0,
    windupProgress: 0,
    flashFraction: 0,
    eyeOpenness: 1,
    gazeDirection: 0,
    glow: 0.75,
    fillBrightness: DEFAULT_FILL_BRIGHTNESS,
  };
}

/** Draws retained geometry, except during the brief flashes, windups and blinks. */
export function drawAlienSprite(drawList: DrawList, sprite: AlienSprite, color: number, pose: AlienPose): void {
  // Glow is reduced at small scales, where it would merge the aliens of a row.
  const glow = pose.glow * Math.min(1, drawList.transform.scale);
  // In Canvas 2D, a rotated copy would evict the bitmap that the upright ones share.
  const isRetained =
    pose.flashFraction === 0 &&
    pose.windupProgress === 0 &&
    pose.eyeOpenness === 1 &&
    (drawList.isAccelerated || pose.angle === 0);
  if (!isRetained) {
    traceAlienSprite(drawList, sprite, color, pose, glow);
    return;
  }
  const geometry = getPoseGeometry(sprite, color, pose);
  setStyle(drawList, WHITE, 1, 1, glow);
  drawGeometry(drawList, geometry, pose.x, pose.y, pose.angle, pose.scaleX, pose.scaleY);
}

function getPoseGeometry(
  sprite: AlienSprite,
  color: number,
  { strideFraction, gazeDirection, fillBrightness }: AlienPose,
): Geometry {
  const strideIndex = Math.round(strideFraction * STRIDE_STEP_COUNT);
  const gazeIndex = Math.round((gazeDirection + 1) * GAZE_STEP_COUNT);
  const cacheKey =
    ((color * (STRIDE_STEP_COUNT + 1) + strideIndex) * (2 * GAZE_STEP_COUNT + 1) + gazeIndex) * 2 +
    Number(fillBrightness > DEFAULT_FILL_BRIGHTNESS);
  const geometries = poseGeometries.get(sprite) ?? new Map<number, Geometry>();
  let geometry = geometries.get(cacheKey);
  if (!geometry) {
    const pose: AlienPose = {
      ...createAlienPose(),
      strideFraction: strideIndex / STRIDE_STEP_COUNT,
      gazeDirection: gazeIndex / GAZE_STEP_COUNT - 1,
      fillBrightness,
    };
    geometry = createGeometry((drawList) => traceAlienSprite(drawList, sprite, color, pose, 1));
    poseGeometries.set(sprite, geometries.set(cacheKey, geometry));
  }
  return geometry;
}

function traceAlienSprite(drawList: DrawList, sprite: AlienSprite, color: number, pose: AlienPose, glow: number): void {
  const { x, y, scaleX, scaleY, windupProgress, flashFraction } = pose;
  const cos = Math.cos(pose.angle);
  const sin = Math.sin(pose.angle);
  const matrix = { x, y, xx: cos * scaleX, xy: -sin * scaleX, yx: sin * scaleY, yy: cos * scaleY };
  setStyle(
    drawList,
    mixColors(
      mixColors(BACKGROUND_COLOR, color, pose.fillBrightness + 0.25 * windupProgress),
      WHITE,
      0.5 * flashFraction,
    ),
    1,
    1,
    0,
  );
  drawMirroredOutline(drawList, matrix, 'fill', sprite.body);

  setStyle(drawList, mixColors(color, WHITE, flashFraction), 1, 1, glow);
  drawMirroredOutline(drawList, matrix, 'loop', sprite.body);
  drawMirroredOutline(drawList, matrix, 'path', sprite.mouth);
  for (const limb of sprite.limbs) drawLimbPair(drawList, matrix, limb, pose.strideFraction);
  // All scleras precede all pupils, because consecutive commands with one style are batched.
  setStyle(drawList, EYE_WHITE, 1, 1, 0);
  for (const eye of sprite.eyes) drawScleras(drawList, matrix, eye, pose);
  setStyle(drawList, BACKGROUND_COLOR, 1, 1, 0);
  for (const eye of sprite.eyes) drawEyePupils(drawList, matrix, eye, pose);
  if (windupProgress === 0) return;
  const radius = sprite.eyes[0].radius * (0.5 + 0.6 * windupProgress);
  setStyle(drawList, mixColors(BOMB_ORANGE, WHITE, windupProgress), 1, 1, 2);
  addCommand(drawList, 'dot');
  addLocalPoint(drawList, matrix, 0, sprite.mouth[1] + radius / 2);
  addSize(drawList, radius * scaleX, radius * scaleY);
}

function addLocalPoint(drawList: DrawList, matrix: PoseMatrix, x: number, y: number): void {
  addPoint(drawList, matrix.x + x * matrix.xx + y * matrix.xy, matrix.y + x * matrix.yx + y * matrix.yy);
}

/** Draws one outline through the mirror image of `rightHalfPoints` and then `rightHalfPoints` itself. */
function drawMirroredOutline(drawList: DrawList, matrix: PoseMatrix, kind: ShapeKind, rightHalfPoints: number[]): void {
  addCommand(drawList, kind);
  for (let i = (kind === 'path' ? 2 : 4) - rightHalfPoints.length; i < rightHalfPoints.length; i += 2) {
    addLocalPoint(
      drawList,
      matrix,
      i < 0 ? -rightHalfPoints[-i] : rightHalfPoints[i],
      rightHalfPoints[Math.abs(i) + 1],
    );
  }
}

function drawLimbPair(
  drawList: DrawList,
  matrix: PoseMatrix,
  { rest, stride }: SpriteLimb,
  strideFraction: number,
): void {
  for (let sideSign = 1; sideSign >= -1; sideSign -= 2) {
    addCommand(drawList, 'path');
    for (let i = 0; i < rest.length; i += 2) {
      addLocalPoint(
        drawList,
        matrix,
        sideSign * lerp(rest[i], stride[i], strideFraction),
        lerp(rest[i + 1], stride[i + 1], strideFraction),
      );
    }
  }
}

function drawScleras(drawList: DrawList, matrix: PoseMatrix, { x, y, radius }: Eye, pose: AlienPose): void {
  if (x === 0) {
    addCommand(drawList, 'dot');
    addLocalPoint(drawList, matrix, 0, y);
    addSize(drawList, radius * pose.scaleX, 0.9 * radius * pose.eyeOpenness * pose.scaleY);
    return;
  }
  for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
    addCommand(drawList, 'fill');
    for (let i = 0; i < SLANTED_EYE_OUTLINE.length; i += 2) {
      addLocalPoint(
        drawList,
        matrix,
        sideSign * (x + radius * SLANTED_EYE_OUTLINE[i]),
        y + radius * pose.eyeOpenness * SLANTED_EYE_OUTLINE[i + 1],
      );
    }
  }
}

function drawEyePupils(drawList: DrawList, matrix: PoseMatrix, { x, y, radius }: Eye, pose: AlienPose): void {
  for (let sideSign = x ? -1 : 1; sideSign <= 1; sideSign += 2) {
    addCommand(drawList, 'dot');
    addLocalPoint(
      drawList,
      matrix,
      sideSign * x + 0.4 * radius * pose.gazeDirection,
      y + 0.2 * radius * pose.eyeOpenness,
    );
    addSize(drawList, 0.42 * radius * pose.scaleX, 0.56 * radius * pose.eyeOpenness * pose.scaleY);
  }
}
