// The built-in wells, and the order in which each mode uses them. Coordinates are world units, with y down.
import type { Point } from '../../../../core/math/geometry.ts';
import { cos, sin, TAU } from '../../../../core/math/trigonometry.ts';
import type { Well } from '../well-geometry.ts';

type Vertex = [x: number, y: number];

const CORNER_COUNT = 16;

function toPoints(vertices: Vertex[]): Point[] {
  return vertices.map(([x, y]) => ({ x, y }));
}

function reflectX({ x, y }: Point): Point {
  return { x: -x, y };
}

/** Places `cornerCount` corners at equal angles, clockwise from the top, rounded to 0.1 units. */
function createRadialOutline(cornerCount: number, getRadius: (cornerIndex: number) => number): Point[] {
  return Array.from({ length: cornerCount }, (_, cornerIndex) => ({
    x: Math.round(10 * getRadius(cornerIndex) * sin((TAU * cornerIndex) / cornerCount)) / 10 + 0,
    y: Math.round(-10 * getRadius(cornerIndex) * cos((TAU * cornerIndex) / cornerCount)) / 10 + 0,
  }));
}

/** Repeats the four `vertices` of one quadrant at 90°, 180° and 270°. */
function rotateQuadrant(...vertices: Vertex[]): Point[] {
  const corners = toPoints(vertices);
  for (let i = 0; corners.length < CORNER_COUNT; i++) corners.push({ x: 0 - corners[i].y, y: corners[i].x });
  return corners;
}

/** Mirrors the right half of a closed outline. `vertices` run from top to bottom, and both ends lie on the y axis. */
function mirrorClosedHalf(...vertices: Vertex[]): Point[] {
  const rightHalf = toPoints(vertices);
  return [...rightHalf, ...rightHalf.slice(1, -1).map(reflectX).reverse()];
}

/** Mirrors the right half of an open outline. `vertices` run from the right end to the middle. */
function mirrorOpenHalf(...vertices: Vertex[]): Point[] {
  const rightHalf = toPoints(vertices);
  return [...rightHalf, ...rightHalf.map(reflectX).reverse()];
}

/** Places corners at evenly spaced x, from right to left, with the given `yValues`. */
function createHeightProfile(yValues: number[]): Point[] {
  return yValues.map((y, i) => ({ x: 225 - 30 * i, y }));
}

// Concave wells have the pit nearer the center, so that no lane appears edge-on.
// Open wells run from right to left below the pit, so that the clockwise (left) key moves left.
// biome-ignore format: one outline per line
const WELLS = {
  circle: {
    name: 'Circle', open: false, pit: { x: 0, y: 55 },
    corners: createRadialOutline(CORNER_COUNT, () => 170),
  },
  square: {
    name: 'Square', open: false, pit: { x: 0, y: 55 },
    corners: rotateQuadrant([0, -152], [76, -152], [152, -152], [152, -76]),
  },
  starburst: {
    name: 'Starburst', open: false, pit: { x: 0, y: 34 },
    corners: createRadialOutline(CORNER_COUNT, (cornerIndex) => (cornerIndex % 2 ? 130 : 180)),
  },
  cross: {
    name: 'Cross', open: false, pit: { x: 0, y: 26 },
    corners: rotateQuadrant([0, -164], [82, -164], [82, -82], [164, -82]),
  },
  peanut: {
    name: 'Peanut', open: false, pit: { x: 0, y: 20 },
    corners: mirrorClosedHalf(
      [0, -72], [54, -96], [116, -104], [176, -68], [200, 0], [176, 68], [116, 104], [54, 96], [0, 72],
    ),
  },
  clover: {
    name: 'Clover', open: false, pit: { x: 0, y: 12 },
    corners: rotateQuadrant([0, -70], [54, -154], [138, -138], [154, -54]),
  },
  celtic: {
    name: 'Celtic', open: false, pit: { x: 0, y: 22 },
    corners: rotateQuadrant([-36, -176], [36, -176], [62, -108], [108, -62]),
  },
  heart: {
    name: 'Heart', open: false, pit: { x: 0, y: 80 },
    corners: mirrorClosedHalf(
      [0, -40], [42, -120], [98, -162], [156, -134], [178, -64], [160, 8], [120, 74], [64, 130], [0, 176],
    ),
  },
  triangle: {
    name: 'Triangle', open: false, pit: { x: 0, y: 58 },
    corners: mirrorClosedHalf(
      [0, -176], [37, -113], [74, -50], [111, 13], [148, 76], [185, 139], [123, 139], [62, 139], [0, 139],
    ),
  },
  figureEight: {
    name: 'Figure eight', open: false, pit: { x: 0, y: 14 }, lobe: { x: 122, y: 0 },
    corners: toPoints([
      [0, 0], [46, -58], [106, -100], [176, -84], [216, 0], [176, 84], [106, 100], [46, 58],
      [0, 0], [-46, -58], [-106, -100], [-176, -84], [-216, 0], [-176, 84], [-106, 100], [-46, 58],
    ]),
  },
  vee: {
    name: 'Vee', open: true, pit: { x: 0, y: -66 },
    corners: mirrorOpenHalf([200, -128], [175, -90], [150, -52], [125, -14], [100, 24], [75, 62], [50, 100], [24, 138]),
  },
  stairs: {
    name: 'Stairs', open: true, pit: { x: 0, y: -88 },
    corners: mirrorOpenHalf([205, -64], [205, -12], [146, -12], [146, 40], [87, 40], [87, 92], [28, 92], [28, 140]),
  },
  cup: {
    name: 'Cup', open: true, pit: { x: 0, y: -10 },
    corners: mirrorOpenHalf([170, -150], [170, -94], [170, -38], [168, 18], [156, 72], [126, 118], [82, 150], [28, 166]),
  },
  plain: {
    name: 'Plain', open: true, pit: { x: 0, y: -110 },
    corners: createHeightProfile(Array(CORNER_COUNT).fill(110)),
  },
  wave: {
    name: 'Wave', open: true, pit: { x: 0, y: -120 },
    corners: createHeightProfile([30, 52, 88, 116, 126, 116, 96, 82, 82, 96, 116, 126, 116, 88, 52, 30]),
  },
  crags: {
    name: 'Crags', open: true, pit: { x: 0, y: -112 },
    corners: createHeightProfile([-20, 26, 30, 78, 74, 122, 104, 140, 112, 136, 92, 100, 52, 56, 4, -30]),
  },
  serpent: {
    name: 'Serpent', open: true, pit: { x: 0, y: -120 },
    corners: createHeightProfile([40, 88, 122, 142, 150, 146, 132, 110, 86, 64, 48, 40, 40, 48, 62, 80]),
  },
  shell: {
    name: 'Shell', open: true, pit: { x: 0, y: 8 },
    corners: createRadialOutline(CORNER_COUNT + 2, (cornerIndex) => 104 + 5.4 * cornerIndex).slice(1, -1),
  },
} satisfies Record<string, Well>;

function selectWells(wellIds: (keyof typeof WELLS)[]): readonly Well[] {
  return wellIds.map((wellId) => WELLS[wellId]);
}

// biome-ignore format: a table
export const CLASSIC_WELLS = selectWells([
  'circle', 'square', 'starburst', 'cross', 'peanut', 'clover', 'celtic', 'heart',
]);

// biome-ignore format: a table
export const ARCADE_WELLS = selectWells([
  'circle', 'square', 'cross', 'peanut', 'celtic', 'triangle', 'clover', 'vee',
  'stairs', 'cup', 'plain', 'heart', 'starburst', 'wave', 'crags', 'figureEight',
]);

// biome-ignore format: a table
export const OVERDRIVE_WELLS = selectWells([
  'vee', 'square', 'serpent', 'starburst', 'cup', 'triangle', 'shell', 'clover',
  'wave', 'celtic', 'plain', 'figureEight', 'stairs', 'cross', 'crags', 'circle',
]);
