import { createRandom, generateFloat, generateInRange } from '../../../../../core/math/random.ts';
import { WHITE } from '../../../../../engine/graphics/color.ts';
import type { DrawList, Geometry } from '../../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../../engine/graphics/geometry.ts';
import { drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';

/** Copies of one dim line drawing that scroll through the sky. */
export interface SceneryLayer {
  /** Polylines, as x, y pairs within about -1 to 1. */
  strokes: number[][];
  color: number;
  alpha: number;
  copyCount: number;
  /** The radius of the largest copy, in viewport heights. */
  size: number;
  /** In viewport heights per second of travel. A negative speed scrolls upward. */
  speed: number;
  /** Each copy is rotated by a random angle of up to this many radians each way. */
  maxAngle?: number;
  /** If true, the copies alternate between the left and right edges, clear of most of the field. */
  isAtEdges?: boolean;
}

export interface Sky {
  cloudColors: [number, number];
  sceneryLayers: SceneryLayer[];
}

const EDGE_WIDTH_FRACTION = 0.11;

const cachedGeometries = new WeakMap<SceneryLayer, { width: number; height: number; geometry: Geometry }>();

/** Returns a closed polyline of `sideCount` sides, as an ellipse about (`x`, `y`) if `radiusY` differs. */
export function createPolygon(sideCount: number, radiusX: number, radiusY = radiusX, x = 0, y = 0): number[] {
  return Array.from({ length: sideCount + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / sideCount;
    return [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)];
  }).flat();
}

/** Returns `copyCount` copies of `stroke`, rotated at equal angles about the origin. */
export function createRadialCopies(stroke: number[], copyCount: number): number[][] {
  return Array.from({ length: copyCount }, (_, copyIndex) => {
    const cos = Math.cos((2 * Math.PI * copyIndex) / copyCount);
    const sin = Math.sin((2 * Math.PI * copyIndex) / copyCount);
    return stroke.map((coordinate, i) =>
      i % 2 ? stroke[i - 1] * sin + coordinate * cos : coordinate * cos - stroke[i + 1] * sin,
    );
  });
}

function createLayerGeometry(layer: SceneryLayer, width: number, height: number): Geometry {
  const { strokes, copyCount, size, maxAngle = 0, isAtEdges } = layer;
  const random = createRandom(layer.color);
  return createGeometry((drawList) => {
    setStyle(drawList, WHITE, 1, 1, 0);
    for (let i = 0; i < copyCount; i++) {
      const edgeFraction = EDGE_WIDTH_FRACTION * generateFloat(random);
      const x = width * (isAtEdges ? Math.abs((i % 2) - edgeFraction) : generateFloat(random));
      const y = (height * (i + 0.5 * generateFloat(random))) / copyCount;
      const angle = generateInRange(random, -maxAngle, maxAngle);
      const scale = size * Math.min(width, height) * generateInRange(random, 0.55, 1);
      for (const stroke of strokes) drawShape(drawList, 'path', stroke, x, y, angle, scale);
    }
  }, 1);
}

/** Draws in screen space. Each layer is one viewport-sized tile, repeated vertically. */
export function drawScenery(drawList: DrawList, { sceneryLayers }: Sky, travelSeconds: number): void {
  if (drawList.quality === 'low') return;
  const { width, height } = drawList;
  for (const layer of sceneryLayers) {
    let cacheEntry = cachedGeometries.get(layer);
    if (cacheEntry?.width !== width || cacheEntry.height !== height) {
      cacheEntry = { width, height, geometry: createLayerGeometry(layer, width, height) };
      cachedGeometries.set(layer, cacheEntry);
    }
    const scrollFraction = travelSeconds * layer.speed - Math.floor(travelSeconds * layer.speed);
    setStyle(drawList, layer.color, layer.alpha, 1, 0);
    // A copy overhangs its tile by up to `size`.
    for (let tileTop = scrollFraction - 2; tileTop < 1 + layer.size; tileTop++)
      if (tileTop > -1 - layer.size) drawGeometry(drawList, cacheEntry.geometry, 0, tileTop * height);
  }
}
