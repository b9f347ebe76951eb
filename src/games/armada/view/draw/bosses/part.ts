import { lerp, type Point } from '../../../../../core/math/geometry.ts';

/** An outline of a boss, as a flat list of x, y pairs. `x` and `y` are the mean of its vertices. */
export interface Part extends Point {
  points: number[];
  /** True if the outline spans the symmetry axis, and is therefore drawn once instead of mirrored. */
  isCentered: boolean;
}

/** If `points` starts and ends at x = 0, the outline is mirrored. `smoothingPassCount` counts Chaikin passes. */
export function createPart(points: number[], smoothingPassCount = 0): Part {
  const isCentered = points[0] === 0 && points.at(-2) === 0;
  let outline = [...points];
  if (isCentered) for (let i = points.length - 4; i > 0; i -= 2) outline.push(-points[i], points[i + 1]);
  for (let passIndex = 0; passIndex < smoothingPassCount; passIndex++) outline = smoothOutline(outline);
  return { points: outline, isCentered, x: getMeanCoordinate(outline, 0), y: getMeanCoordinate(outline, 1) };
}

export function createRoundedPart(points: number[]): Part {
  return createPart(points, 2);
}

/** `axisIndex` is 0 for x and 1 for y. */
function getMeanCoordinate(points: number[], axisIndex: number): number {
  return (2 * points.reduce((sum, value, i) => (i % 2 === axisIndex ? sum + value : sum), 0)) / points.length;
}

/** One pass of Chaikin's algorithm on a closed outline. */
function smoothOutline(points: number[]): number[] {
  return points.flatMap((_, i) =>
    [0, 1].map((axisIndex) => {
      const coordinateIndex = i - (i % 2) + axisIndex;
      return lerp(points[coordinateIndex], points[(coordinateIndex + 2) % points.length], i % 2 ? 0.78 : 0.22);
    }),
  );
}
