import { clamp, type Point } from '../../core/math/geometry.ts';

export interface Grid {
  spacing: number;
  /** The inclusive bounds of both coordinates. */
  min: number;
  max: number;
}

/** Converts a pointer event's position to the `viewBox` coordinates of `svg`, at any zoom or scroll offset. */
export function toSvgPoint(svg: SVGSVGElement, { clientX, clientY }: MouseEvent): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return { x, y };
}

/** Returns the point of `grid` nearest to `point`. */
export function snapToGrid(point: Point, { spacing, min, max }: Grid): Point {
  // Adding 0 converts -0 to 0, so that the result survives a JSON round trip unchanged.
  const snapCoordinate = (value: number): number => clamp(Math.round(value / spacing) * spacing, min, max) + 0;
  return { x: snapCoordinate(point.x), y: snapCoordinate(point.y) };
}
