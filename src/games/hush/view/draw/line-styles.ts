import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawLine, drawShape } from '../../../../engine/graphics/shapes.ts';
import { BLUE, BONE, GREEN, MAGENTA, ORANGE, RED, WHITE, YELLOW } from '../palette.ts';

/**
 * Styles differ in pattern as well as color. If `waveOffsets` is null, `stepPx` is the dash length, or 0 for a solid
 * line.
 */
export interface LineStyle {
  color: number;
  width: number;
  stepPx: number;
  waveOffsets: number[] | null;
}

export const LINE_STYLES = {
  plain: { color: WHITE, width: 1, stepPx: 0, waveOffsets: null },
  water: { color: BLUE, width: 1, stepPx: 5, waveOffsets: [0, 1.8, 1.8, 0, -1.8, -1.8] },
  lethal: { color: RED, width: 1, stepPx: 6, waveOffsets: [2, -2] },
  crusher: { color: RED, width: 1, stepPx: 5, waveOffsets: null },
  gate: { color: YELLOW, width: 1, stepPx: 5, waveOffsets: null },
  exit: { color: WHITE, width: 3.2, stepPx: 0, waveOffsets: null },
  soundDoor: { color: YELLOW, width: 1, stepPx: 3, waveOffsets: [0, 2.6, 2.6, 0, -2.6, -2.6] },
  tripwire: { color: YELLOW, width: 1, stepPx: 2, waveOffsets: null },
  machine: { color: YELLOW, width: 1, stepPx: 4, waveOffsets: [1.8, 1.8, -1.8, -1.8] },
  brittle: { color: ORANGE, width: 1, stepPx: 7, waveOffsets: [0, 2.5, -1, 0.5, -2.5] },
  stalactites: { color: ORANGE, width: 1, stepPx: 3, waveOffsets: [0, 0, 0, 5] },
  moss: { color: GREEN, width: 1, stepPx: 8, waveOffsets: [0, 1.2, 0, -1.2] },
  spores: { color: GREEN, width: 1, stepPx: 2.5, waveOffsets: null },
  bones: { color: BONE, width: 1, stepPx: 3.5, waveOffsets: null },
  stalker: { color: MAGENTA, width: 1, stepPx: 9, waveOffsets: [0, 0, 4, -4] },
  signal: { color: 0xffc890, width: 2, stepPx: 9, waveOffsets: null },
} satisfies Record<string, LineStyle>;

/** Floats per stroke: start and end distance along the ray, x and y extrapolated to distance 0, and the direction. */
export const STROKE_STRIDE = 6;

/** Draws the part of each stroke between `tailPx` and `headPx`. `strokes` must be sorted by start distance. */
export function drawStrokes(
  drawList: DrawList,
  { stepPx, waveOffsets }: LineStyle,
  strokes: Float32Array,
  tailPx = 0,
  headPx = Infinity,
): void {
  for (let offset = 0; offset < strokes.length && strokes[offset] < headPx; offset += STROKE_STRIDE) {
    const startPx = Math.max(tailPx, strokes[offset]);
    const endPx = Math.min(headPx, strokes[offset + 1]);
    if (endPx <= startPx) continue;
    const x = strokes[offset + 2];
    const y = strokes[offset + 3];
    const dx = strokes[offset + 4];
    const dy = strokes[offset + 5];
    if (stepPx === 0) {
      drawLine(drawList, x + dx * startPx, y + dy * startPx, x + dx * endPx, y + dy * endPx);
      continue;
    }
    if (waveOffsets) {
      addCommand(drawList, 'path');
      for (let stepIndex = Math.floor(startPx / stepPx); stepIndex <= Math.ceil(endPx / stepPx); stepIndex++) {
        const positionPx = Math.min(endPx, Math.max(startPx, stepIndex * stepPx));
        const lateralOffsetPx = waveOffsets[stepIndex % waveOffsets.length];
        addPoint(drawList, x + dx * positionPx + dy * lateralOffsetPx, y + dy * positionPx - dx * lateralOffsetPx);
      }
      continue;
    }
    for (
      let periodStartPx = 2 * stepPx * Math.floor(startPx / stepPx / 2);
      periodStartPx < endPx;
      periodStartPx += 2 * stepPx
    ) {
      const dashStartPx = Math.max(startPx, periodStartPx);
      const dashEndPx = Math.min(endPx, periodStartPx + stepPx);
      if (dashEndPx > dashStartPx)
        drawLine(drawList, x + dx * dashStartPx, y + dy * dashStartPx, x + dx * dashEndPx, y + dy * dashEndPx);
    }
  }
}

/** Draws `tipShape` at the distance `headPx` along each of `strokes` whose range contains `headPx`. */
export function drawStrokeTips(drawList: DrawList, tipShape: number[], strokes: Float32Array, headPx: number): void {
  for (let offset = 0; offset < strokes.length && strokes[offset] < headPx; offset += STROKE_STRIDE) {
    if (strokes[offset + 1] < headPx) continue;
    const dx = strokes[offset + 4];
    const dy = strokes[offset + 5];
    drawShape(
      drawList,
      'path',
      tipShape,
      strokes[offset + 2] + dx * headPx,
      strokes[offset + 3] + dy * headPx,
      Math.atan2(dy, dx),
    );
  }
}
