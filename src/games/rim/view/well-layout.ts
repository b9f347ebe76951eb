// Adapts a well's outline to the viewport. Every change is affine or moves the pit, so each lane stays visible.

import { clamp, type Point, type Rect } from '../../../core/math/geometry.ts';
import { getVanishingPoint, PIT_SCALE, type Well } from '../rules/well-geometry.ts';

/** The range of aspect ratios to which a well is stretched. The rest of the viewport shows the backdrop and the dial. */
const MIN_ASPECT_RATIO = 0.72;
const MAX_CLOSED_ASPECT_RATIO = 1.42;
const MAX_OPEN_ASPECT_RATIO = 1.85;
const MAX_STRETCH_FACTOR = 2.2;

/** The bounding box of the rim and the vanishing point. */
export function getWellExtent(well: Well): Rect {
  const points = [...well.corners, getVanishingPoint(well)];
  const [xValues, yValues] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xValues), Math.min(...yValues)];
  return { x, y, width: Math.max(...xValues) - x, height: Math.max(...yValues) - y };
}

function transformWell(well: Well, transformPoint: (point: Point) => Point): Well {
  return {
    ...well,
    corners: well.corners.map(transformPoint),
    pit: transformPoint(well.pit),
    lobe: well.lobe && transformPoint(well.lobe),
  };
}

/** Raises the pit of a flat `well` until height equals width. A rim that is not monotonic in x is unchanged. */
function raisePit(well: Well): Well {
  const { open, corners, pit } = well;
  const width = corners[corners.length - 1].x - corners[0].x;
  const isMonotonic = corners.every(({ x }, i) => i === 0 || (x - corners[i - 1].x) * width >= 0);
  const vanishingY = getVanishingPoint(well).y;
  const hasPitAbove = vanishingY < corners[corners.length >> 1].y;
  const pitOffsetUnits = Math.abs(width) - (Math.max(...corners.map(({ y }) => y)) - vanishingY);
  if (!open || !isMonotonic || !hasPitAbove || pitOffsetUnits <= 0) return well;
  return { ...well, pit: { x: pit.x, y: pit.y - pitOffsetUnits * (1 - PIT_SCALE) } };
}

/** Returns `well` as drawn in `safeArea`. If `canStretch`, the outline is also stretched toward that area's shape. */
export function fitWell(well: Well, safeArea: Rect, canStretch: boolean): Well {
  const isPortrait = safeArea.height > safeArea.width;
  if (isPortrait && well.lobe) return transformWell(well, ({ x, y }) => ({ x: y, y: -x }));
  if (!canStretch) return isPortrait ? raisePit(well) : well;
  const { width, height } = getWellExtent(well);
  const maxAspectRatio = well.open ? MAX_OPEN_ASPECT_RATIO : MAX_CLOSED_ASPECT_RATIO;
  const aspectFactor = clamp(safeArea.width / safeArea.height, MIN_ASPECT_RATIO, maxAspectRatio) / (width / height);
  const stretchFactor = clamp(isPortrait ? 1 / aspectFactor : aspectFactor, 1, MAX_STRETCH_FACTOR);
  // The area is preserved, so that sprites keep their size relative to the lanes.
  const scaleX = isPortrait ? stretchFactor ** -0.5 : stretchFactor ** 0.5;
  return transformWell(well, ({ x, y }) => ({ x: x * scaleX, y: y / scaleX }));
}
