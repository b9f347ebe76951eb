import type { DrawList } from './graphics/draw-list.ts';
import { setStyle } from './graphics/shapes.ts';
import { drawText } from './graphics/text.ts';

const DEBUG_COLOR = 0x7dff7d;
const DEBUG_TEXT_PX = 10;

/** Draws the renderer's kind, pixel ratio, frame cost and point count. Requires the screen transform. */
export function drawFrameCost(drawList: DrawList, rendererKind: string, costMs: number): void {
  const { pixelRatio, coordinateCount, height } = drawList;
  const label = `${rendererKind} ×${pixelRatio.toFixed(2)} ${costMs.toFixed(1)} ms ${coordinateCount / 2} points`;
  setStyle(drawList, DEBUG_COLOR);
  drawText(drawList, label, DEBUG_TEXT_PX, height - DEBUG_TEXT_PX, DEBUG_TEXT_PX);
}
