import {
  getLength,
  isInsidePolygon,
  lerp,
  MISS,
  type Point,
  type Rect,
  sweepSegment,
} from '../../../../core/math/geometry.ts';
import { TAU } from '../../../../core/math/trigonometry.ts';
import type { Segment } from '../levels/level.ts';
import { EAST, rotateDirection } from './direction.ts';
import { createSegmentQuery, type SegmentQuery } from './segment-grid.ts';

const PROBE_OFFSET_PX = 1e-4;
/** The maximum deviation of a circle's vertices, as a fraction of its radius. */
const MAX_RADIUS_DEVIATION_FRACTION = 0.07;

export function toPoints(coordinates: number[]): Point[] {
  return Array.from({ length: coordinates.length >> 1 }, (_, i) => ({
    x: coordinates[2 * i],
    y: coordinates[2 * i + 1],
  }));
}

/** Converts flat x, y `coordinates` to the segments of an open polyline. */
export function toPolylineSegments(coordinates: number[]): Segment[] {
  return Array.from(
    { length: (coordinates.length >> 1) - 1 },
    (_, i) => coordinates.slice(2 * i, 2 * i + 4) as Segment,
  );
}

export function getMidpoint([x1, y1, x2, y2]: Segment): Point {
  return { x: (x1 + x2) / 2, y: (y1 + y2) / 2 };
}

export function toPolygonEdges(polygon: number[]): Segment[] {
  return toPolylineSegments([...polygon, polygon[0], polygon[1]]);
}

/** Converts the coordinates of an area piece (a circle, a box or a polygon) to flat x, y vertices. */
export function toPolygon(coordinates: number[]): number[] {
  if (coordinates.length > 4) return coordinates;
  if (coordinates.length === 4) {
    const [x1, y1, x2, y2] = coordinates;
    return [x1, y1, x2, y1, x2, y2, x1, y2];
  }
  const [x, y, meanRadiusPx] = coordinates;
  const vertexCount = Math.min(19, 6 + Math.floor(meanRadiusPx / 16));
  return Array.from({ length: vertexCount }, (_, i) => {
    const direction = rotateDirection(EAST, x + y + (TAU * i) / vertexCount);
    const radiusPx = meanRadiusPx * (1 + MAX_RADIUS_DEVIATION_FRACTION * rotateDirection(EAST, x + 2.4 * i * i).y);
    return [x + radiusPx * direction.x, y + radiusPx * direction.y];
  }).flat();
}

/** Returns a quad for each segment of the center line, and a circle at each vertex. */
export function toTunnelPolygons([widthPx, ...coordinates]: number[]): number[][] {
  const quads = toPolylineSegments(coordinates).map(([x1, y1, x2, y2]) => {
    const normalScale = widthPx / 2 / (getLength(x2 - x1, y2 - y1) || 1);
    const x = (y2 - y1) * normalScale;
    const y = (x1 - x2) * normalScale;
    return [x1 + x, y1 + y, x2 + x, y2 + y, x2 - x, y2 - y, x1 - x, y1 - y];
  });
  return [...quads, ...toPoints(coordinates).map(({ x, y }) => toPolygon([x, y, 0.56 * widthPx]))];
}

export function toRectPolygon({ x, y, width, height }: Rect): number[] {
  return toPolygon([x, y, x + width, y + height]);
}

export function isInsideAnyPolygon(polygons: number[][], point: Point): boolean {
  for (let i = 0; i < polygons.length; i++) if (isInsidePolygon(polygons[i], point.x, point.y)) return true;
  return false;
}

export function computeBounds(polygon: number[]): [minX: number, minY: number, maxX: number, maxY: number] {
  const [xs, ys] = [0, 1].map((axisIndex) => polygon.filter((_, i) => i % 2 === axisIndex));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Returns the sorted fractions of the segment's length at which `otherSegments` intersect, including 0 and 1. */
function findIntersectionFractions(
  [x1, y1, x2, y2]: Segment,
  otherSegments: Segment[],
  querySegments: SegmentQuery,
): number[] {
  const intersectionFractions = querySegments(x1, y1, x2, y2).map((segmentIndex) => {
    const [startX, startY, endX, endY] = otherSegments[segmentIndex];
    return sweepSegment(x1 - startX, y1 - startY, x2 - x1, y2 - y1, endX - startX, endY - startY);
  });
  return [...new Set([0, 1, ...intersectionFractions.filter((fraction) => fraction !== MISS)])].sort((a, b) => a - b);
}

/** Returns the boundary of the union of `polygons`: the parts of their edges with the interior on exactly one side. */
export function computeUnionOutline(polygons: number[][]): Segment[] {
  const edges = polygons.flatMap(toPolygonEdges);
  const querySegments = createSegmentQuery(edges, 1);
  const polygonBounds = polygons.map(computeBounds);
  return edges.flatMap((edge) => {
    const [x1, y1, x2, y2] = edge;
    const nearbyPolygons = polygons.filter((_, polygonIndex) => {
      const [minX, minY, maxX, maxY] = polygonBounds[polygonIndex];
      return (
        Math.max(x1, x2) >= minX - 1 &&
        Math.min(x1, x2) <= maxX + 1 &&
        Math.max(y1, y2) >= minY - 1 &&
        Math.min(y1, y2) <= maxY + 1
      );
    });
    const probeScale = PROBE_OFFSET_PX / (getLength(x2 - x1, y2 - y1) || 1);
    const intersectionCoordinates = findIntersectionFractions(edge, edges, querySegments).flatMap((fraction) => [
      lerp(x1, x2, fraction),
      lerp(y1, y2, fraction),
    ]);
    return toPolylineSegments(intersectionCoordinates).filter(([startX, startY, endX, endY]) => {
      const isProbeInside = (normalOffset: number): boolean =>
        isInsideAnyPolygon(nearbyPolygons, {
          x: (startX + endX) / 2 + (y2 - y1) * normalOffset,
          y: (startY + endY) / 2 - (x2 - x1) * normalOffset,
        });
      return isProbeInside(probeScale) !== isProbeInside(-probeScale);
    });
  });
}
