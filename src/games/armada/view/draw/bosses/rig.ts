// Drawing primitives for bosses. A boss defines the parts of its right half, and they are mirrored about its center.
import type { Point } from '../../../../../core/math/geometry.ts';
import { mixColors, WHITE } from '../../../../../engine/graphics/color.ts';
import {
  addCommand,
  addPoint,
  addSize,
  type DrawList,
  type Geometry,
} from '../../../../../engine/graphics/draw-list.ts';
import { createGeometry } from '../../../../../engine/graphics/geometry.ts';
import { drawShape, type ShapeKind, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { BACKGROUND_COLOR, BOMB_ORANGE } from '../../palette.ts';
import type { Part } from './part.ts';

export interface BossSprite {
  bodyColor: number;
  trimColor: number;
  eyeColor: number;
  /** Where the boss's entrance starts, relative to its position, in field units. */
  entranceOffset: Point;
  /** Draws the parts in back-to-front order. */
  drawParts(rig: BossRig): void;
}

export interface BossPose extends Point {
  /** Progress of the warning before an attack, from 0 to 1. */
  windupProgress: number;
  /** Direction of the pupils, from -1 (left) to 1 (right). */
  gazeDirection: number;
  /** Multipliers of the size and the colors. Both default to 1. */
  scale?: number;
  brightness?: number;
}

/** The local transform of a part. `sideSign` is -1 to draw only its mirror image, 1 for only the part, and 0 for both. */
interface Joint extends Point {
  angle: number;
  scale: number;
  sideSign: number;
}

/** The drawing context of one boss in one frame. */
export interface BossRig extends BossPose {
  drawList: DrawList;
  sprite: BossSprite;
  brightness: number;
  scaleX: number;
  scaleY: number;
  /** Omits glow, facets and studs. */
  isLowDetail: boolean;
  /** Animation time. */
  seconds: number;
  /** Rises from 0 to 1 as the parts scatter after the boss is killed. */
  explosionProgress: number;
  /** In local units: the boss's offset from the field's center, and the positions of its right-hand turrets. */
  centerOffsetX: number;
  turretPositions: Point[];
  /** Applied to each part until the next `setJoint`. */
  joint: Joint;
}

/** Brightness of a part's fill and outline, from 0 to 1. Parts outside the hitbox use the dim `BACK` materials. */
export interface Material {
  color: 'bodyColor' | 'trimColor';
  fillBrightness: number;
  outlineBrightness: number;
  glow: number;
}

export const BACK_MATERIAL: Material = { color: 'bodyColor', fillBrightness: 0.17, outlineBrightness: 0.6, glow: 0 };
export const MIDDLE_MATERIAL: Material = {
  color: 'bodyColor',
  fillBrightness: 0.25,
  outlineBrightness: 0.7,
  glow: 0.1,
};
export const FRONT_MATERIAL: Material = { color: 'bodyColor', fillBrightness: 0.27, outlineBrightness: 1, glow: 0.5 };
export const BACK_TRIM_MATERIAL: Material = {
  ...BACK_MATERIAL,
  color: 'trimColor',
  fillBrightness: 0.22,
  outlineBrightness: 0.48,
};
export const TRIM_MATERIAL: Material = { ...FRONT_MATERIAL, color: 'trimColor', glow: 0.3 };
export const RECESS_MATERIAL: Material = { ...BACK_MATERIAL, fillBrightness: 0.03 };

/** A plate with a full-brightness outline has a facet: a smaller, brighter copy that is offset upward. */
const FACET_SCALE = 0.74;
const FACET_OFFSET = 3;
const FACET_BRIGHTNESS_GAIN = 0.09;
const STUD_OUTLINE = [1, 0, 0.5, 0.9, -0.5, 0.9, -1, 0, -0.5, -0.9, 0.5, -0.9];
/** Limits the brightness of scattering parts, which would otherwise flicker. */
const MAX_EXPLOSION_BRIGHTNESS = 0.45;
const EXPLOSION_SPREAD_GAIN = 1.3;
const EXPLOSION_RADIANS = 1.2;

const plateGeometries = new WeakMap<Part, Map<Material, Geometry>>();

/** Sets the transform of the parts that are drawn next. The defaults are the identity. */
export function setJoint(rig: BossRig, x = 0, y = 0, angle = 0, scale = 1, sideSign = 0): void {
  rig.joint = { x, y, angle, scale, sideSign };
}

/** Returns -1 if the mirror image of `part` is drawn, and otherwise 1. */
function getFirstSideSign(joint: Joint, { isCentered }: Part): number {
  return joint.sideSign || (isCentered && joint.x === 0 ? 1 : -1);
}

function tracePart(rig: BossRig, kind: ShapeKind, part: Part, isFacet = false): void {
  const { points, isCentered, x, y } = part;
  const { joint, explosionProgress } = rig;
  const jointCos = joint.scale * Math.cos(joint.angle);
  const jointSin = joint.scale * Math.sin(joint.angle);
  const explosionAngle = isCentered ? 0 : EXPLOSION_RADIANS * explosionProgress * Math.sin(x + y);
  const partScale = (isFacet ? FACET_SCALE : 1) * (1 - 0.5 * explosionProgress);
  const partCos = partScale * joint.scale * Math.cos(joint.angle + explosionAngle);
  const partSin = partScale * joint.scale * Math.sin(joint.angle + explosionAngle);
  const spreadFactor = 1 + EXPLOSION_SPREAD_GAIN * explosionProgress;
  const centerX = (joint.x + x * jointCos - y * jointSin) * spreadFactor;
  const centerY = (joint.y + x * jointSin + y * jointCos) * spreadFactor - (isFacet ? FACET_OFFSET * joint.scale : 0);
  for (let sideSign = getFirstSideSign(joint, part); sideSign <= (joint.sideSign || 1); sideSign += 2) {
    addCommand(rig.drawList, kind);
    for (let i = 0; i < points.length; i += 2) {
      const localX = centerX + (points[i] - x) * partCos - (points[i + 1] - y) * partSin;
      const localY = centerY + (points[i] - x) * partSin + (points[i + 1] - y) * partCos;
      addPoint(rig.drawList, rig.x + sideSign * localX * rig.scaleX, rig.y + localY * rig.scaleY);
    }
  }
}

function setPartStyle(rig: BossRig, color: number, brightness: number, glow = 0): void {
  const limitedBrightness = rig.explosionProgress > 0 ? Math.min(brightness, MAX_EXPLOSION_BRIGHTNESS) : brightness;
  const alpha = 2.5 * (1 - rig.explosionProgress);
  setStyle(
    rig.drawList,
    mixColors(BACKGROUND_COLOR, color, limitedBrightness * rig.brightness),
    alpha,
    1,
    rig.isLowDetail ? 0 : glow,
  );
}

/** Records `part` in shades of gray, which the style of each draw command tints. */
function createPlateGeometry({ points, x, y }: Part, { fillBrightness, outlineBrightness, glow }: Material): Geometry {
  return createGeometry((drawList) => {
    setStyle(drawList, mixColors(0, WHITE, fillBrightness), 1, 1, 0);
    drawShape(drawList, 'fill', points);
    if (outlineBrightness === 1) {
      setStyle(drawList, mixColors(0, WHITE, fillBrightness + FACET_BRIGHTNESS_GAIN), 1, 1, 0);
      drawShape(drawList, 'fill', points, x * (1 - FACET_SCALE), y * (1 - FACET_SCALE) - FACET_OFFSET, 0, FACET_SCALE);
    }
    setStyle(drawList, mixColors(0, WHITE, outlineBrightness), 1, 1, glow);
    drawShape(drawList, 'loop', points);
  });
}

/** Draws `part` filled and outlined, as retained geometry on a GPU. `part` must therefore be a constant. */
export function drawPlate(rig: BossRig, part: Part, material: Material): void {
  const { drawList, joint, scaleX, scaleY } = rig;
  // Canvas 2D cannot apply the shear of a joint that is rotated and then stretched.
  if (!drawList.isAccelerated || !drawList.retainsGeometry || rig.isLowDetail) {
    drawDynamicPlate(rig, part, material);
    return;
  }
  const geometries = plateGeometries.get(part) ?? new Map<Material, Geometry>();
  const geometry = geometries.get(material) ?? createPlateGeometry(part, material);
  if (!geometries.has(material)) plateGeometries.set(part, geometries.set(material, geometry));
  const cos = joint.scale * Math.cos(joint.angle);
  const sin = joint.scale * Math.sin(joint.angle);
  setStyle(drawList, mixColors(0, rig.sprite[material.color], rig.brightness));
  for (let sideSign = getFirstSideSign(joint, part); sideSign <= (joint.sideSign || 1); sideSign += 2) {
    addCommand(drawList, 'geometry').geometry = geometry;
    addPoint(drawList, rig.x + sideSign * joint.x * scaleX, rig.y + joint.y * scaleY);
    addSize(drawList, sideSign * cos * scaleX, sin * scaleY);
    addSize(drawList, -sideSign * sin * scaleX, cos * scaleY);
  }
}

/** Like `drawPlate`, for an outline that changes between frames. */
export function drawDynamicPlate(rig: BossRig, part: Part, material: Material): void {
  const color = rig.sprite[material.color];
  setPartStyle(rig, color, material.fillBrightness);
  tracePart(rig, 'fill', part);
  if (material.outlineBrightness === 1 && !rig.isLowDetail) {
    setPartStyle(rig, color, material.fillBrightness + FACET_BRIGHTNESS_GAIN);
    tracePart(rig, 'fill', part, true);
  }
  setPartStyle(rig, color, material.outlineBrightness, material.glow);
  tracePart(rig, 'loop', part);
}

/** Draws `part` as an open polyline. */
export function drawSeam(rig: BossRig, part: Part, material: Material): void {
  setPartStyle(rig, rig.sprite[material.color], material.outlineBrightness, material.glow);
  tracePart(rig, 'path', part);
}

export function drawEmissivePart(rig: BossRig, part: Part, color = rig.sprite.eyeColor, brightness = 0.9): void {
  setPartStyle(rig, color, brightness, 0.5 * brightness);
  tracePart(rig, 'fill', part);
}

/** Draws `part` with a brightness that rises with `rig.windupProgress`. */
export function drawMuzzle(rig: BossRig, part: Part): void {
  drawEmissivePart(rig, part, BOMB_ORANGE, 0.14 + 0.7 * rig.windupProgress);
}

/** Draws slit pupils at ±`x`, or one if `x` is 0, shifted by up to `maxGazeOffset` toward the ship. */
export function drawPupils(rig: BossRig, x: number, y: number, radiusY: number, maxGazeOffset: number): void {
  const { drawList } = rig;
  if (rig.explosionProgress > 0) return;
  setStyle(drawList, BACKGROUND_COLOR, 1, 1, 0);
  for (let sideSign = x ? -1 : 1; sideSign <= 1; sideSign += 2) {
    addCommand(drawList, 'dot');
    addPoint(drawList, rig.x + (sideSign * x + maxGazeOffset * rig.gazeDirection) * rig.scaleX, rig.y + y * rig.scaleY);
    addSize(drawList, (0.34 - 0.2 * rig.windupProgress) * radiusY * rig.scaleX, radiusY * rig.scaleY);
  }
}

export function drawCrack(rig: BossRig, part: Part): void {
  setPartStyle(rig, mixColors(BOMB_ORANGE, WHITE, 0.2), 1, 0.5);
  tracePart(rig, 'path', part);
}

/** Draws a sucker or rivet as a hexagonal outline, which is much cheaper to render than a disc. */
export function drawStud(rig: BossRig, x: number, y: number, radius: number, material: Material): void {
  if (rig.isLowDetail) return;
  setPartStyle(rig, rig.sprite.trimColor, 0.9 * material.outlineBrightness);
  for (let sideSign = rig.joint.sideSign || -1; sideSign <= (rig.joint.sideSign || 1); sideSign += 2)
    drawShape(
      rig.drawList,
      'loop',
      STUD_OUTLINE,
      rig.x + sideSign * x * rig.scaleX,
      rig.y + y * rig.scaleY,
      0,
      radius * rig.scaleX,
    );
}
