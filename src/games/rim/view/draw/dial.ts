// The touch dial, which lets a player move the claw without covering the well.

import { wrap } from '../../../../core/math/geometry.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawLine, drawRect, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawWithTransform, SCREEN_TRANSFORM } from '../../../../engine/graphics/transform.ts';
import { POSITIONS_PER_LANE } from '../../rules/well-geometry.ts';
import { BACKGROUND_COLOR, RIM_BLUE } from '../palette.ts';

/** The dial is horizontal below the well in portrait, and vertical at the left edge in landscape. */
export interface Dial {
  isVertical: boolean;
  /** World units per dial unit, which keeps the drag distance per lane constant when `camera.scale` changes. */
  worldScale: number;
}

/** A touch that starts at least this far outside the rim operates the dial. */
export const DIAL_MIN_RIM_DISTANCE_UNITS = 70;
export const DIAL_UNITS_PER_POSITION = 3.6;
const RADIUS_UNITS = 150;
const HALF_WIDTH_UNITS = 18;
/**
 * The vertical dial's radius as a fraction of the safe area's height. The dial fits between the score and the hints.
 */
const VERTICAL_RADIUS_FRACTION = 0.24;
const VERTICAL_INSET_PX = 46;

/** The length of the safe area's shorter side, in dial units. */
const SAFE_AREA_UNITS = 400;
/** The horizontal dial's distance below the center of the safe area, in dial units. */
const CENTER_OFFSET_UNITS = 300;

export function getDialLayout({ width, height, safeArea, camera }: DrawList): Dial {
  const worldScale = Math.min(safeArea.width, safeArea.height) / SAFE_AREA_UNITS / camera.scale;
  return { isVertical: width > height, worldScale };
}

/** Draws the dial's tick marks, rotated according to the claw's `position`. */
export function drawDial(
  drawList: DrawList,
  { isVertical, worldScale }: Dial,
  position: number,
  rimBottomY: number,
): void {
  const { camera, safeArea } = drawList;
  const scale = worldScale * camera.scale;
  const halfWidth = HALF_WIDTH_UNITS * scale;
  const radius = isVertical ? VERTICAL_RADIUS_FRACTION * safeArea.height : RADIUS_UNITS * scale;
  const minY = camera.y + (rimBottomY + DIAL_MIN_RIM_DISTANCE_UNITS) * camera.scale + halfWidth;
  const preferredY = Math.max(minY, safeArea.y + safeArea.height / 2 + CENTER_OFFSET_UNITS * scale);
  const x = isVertical ? safeArea.x + VERTICAL_INSET_PX : camera.x;
  const y = isVertical
    ? safeArea.y + safeArea.height / 2
    : Math.min(preferredY, safeArea.y + safeArea.height - halfWidth);
  const [halfExtentX, halfExtentY] = isVertical ? [halfWidth, radius] : [radius, halfWidth];
  const tickSpacing = (POSITIONS_PER_LANE * DIAL_UNITS_PER_POSITION * scale) / 2;
  const quarterArcLength = (radius * Math.PI) / 2;
  const rotationOffset = wrap(position * DIAL_UNITS_PER_POSITION * scale, tickSpacing);
  drawWithTransform(drawList, SCREEN_TRANSFORM, () => {
    setStyle(drawList, BACKGROUND_COLOR, 0.6, 1, 0);
    drawRect(drawList, 'fill', x - halfExtentX, y - halfExtentY, 2 * halfExtentX, 2 * halfExtentY);
    for (
      let arcPosition = tickSpacing - quarterArcLength - rotationOffset;
      arcPosition < quarterArcLength;
      arcPosition += tickSpacing
    ) {
      const offset = radius * Math.sin(arcPosition / radius);
      const facingCosine = Math.cos(arcPosition / radius);
      const halfLength = halfWidth * (0.6 + 0.4 * facingCosine);
      setStyle(drawList, RIM_BLUE, 0.8 * facingCosine, 1, 0.5);
      if (isVertical) drawLine(drawList, x - halfLength, y + offset, x + halfLength, y + offset);
      else drawLine(drawList, x + offset, y - halfLength, x + offset, y + halfLength);
    }
  });
}
