import { clamp, type Rect } from '../../core/math/geometry.ts';
import { mixColors, WHITE } from '../graphics/color.ts';
import type { DrawList } from '../graphics/draw-list.ts';
import { drawRect, setStyle } from '../graphics/shapes.ts';

const TRACK_BRIGHTNESS = 0.28;
const SEGMENT_GAP_PX = 4;

export interface GaugeStyle {
  color: number;
  /** Divides the bar into this many separate cells. */
  segmentCount?: number;
  /** The range from `fraction` up to this value is drawn in white, to show a recent loss. */
  trailFraction?: number;
  /** Whether the bar fills from the right. */
  isReversed?: boolean;
  glow?: number;
}

/** Draws a horizontal bar filled to `fraction` (clamped to 0..1). `bounds` is in the active transform. */
export function drawGauge(drawList: DrawList, bounds: Rect, fraction: number, style: GaugeStyle): void {
  const { color, segmentCount = 1, trailFraction = 0, isReversed = false, glow = 0.4 } = style;
  const segmentGap = SEGMENT_GAP_PX / drawList.transform.scale;
  const segmentWidth = (bounds.width - segmentGap * (segmentCount - 1)) / segmentCount;

  const fillSegments = (filledFraction: number): void => {
    for (
      let segmentIndex = 0;
      segmentIndex < segmentCount && segmentIndex < filledFraction * segmentCount;
      segmentIndex++
    ) {
      const offsetX = segmentIndex * (segmentWidth + segmentGap);
      const width = segmentWidth * clamp(filledFraction * segmentCount - segmentIndex, 0, 1);
      const x = bounds.x + (isReversed ? bounds.width - offsetX - width : offsetX);
      drawRect(drawList, 'fill', x, bounds.y, width, bounds.height);
    }
  };

  setStyle(drawList, mixColors(0, color, TRACK_BRIGHTNESS), 0.9, 1, 0);
  fillSegments(1);
  setStyle(drawList, WHITE, 1, 1, 0);
  if (trailFraction > fraction) fillSegments(trailFraction);
  setStyle(drawList, color, 1, 1, glow);
  fillSegments(fraction);
}
