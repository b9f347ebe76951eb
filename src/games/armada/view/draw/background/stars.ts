import { createRandom, generateFloat } from '../../../../../core/math/random.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../../engine/graphics/geometry.ts';
import { drawLine, setStyle } from '../../../../../engine/graphics/shapes.ts';

/** `speed` is in viewport heights per second of travel. */
export const STAR_LAYERS = [
  { color: 0x7f86d8, alpha: 0.55, speed: 0.022, count: 150, lengthPx: 1 },
  { color: 0xa9c4ff, alpha: 0.65, speed: 0.055, count: 60, lengthPx: 1.8 },
  { color: 0xdde9ff, alpha: 0.7, speed: 0.13, count: 22, lengthPx: 3.5 },
];
const STREAK_SECONDS = 0.045;
const REFERENCE_HEIGHT_PX = 720;

const random = createRandom(1978, 1);
/** By layer: x, y pairs as fractions of the viewport. */
const STAR_POSITIONS = STAR_LAYERS.map(({ count }) =>
  Float64Array.from({ length: 2 * count }, () => generateFloat(random)),
);

/** By layer: one viewport of stationary stars, in units of the viewport's size. */
const STAR_GEOMETRIES = STAR_LAYERS.map(({ lengthPx }, i) =>
  createGeometry((drawList) => drawStreaks(drawList, STAR_POSITIONS[i], 0, 1, 1, lengthPx / REFERENCE_HEIGHT_PX)),
);

function drawStreaks(
  drawList: DrawList,
  positions: Float64Array,
  scrollFraction: number,
  width: number,
  height: number,
  streakLength: number,
): void {
  for (let coordinateIndex = 0; coordinateIndex < positions.length; coordinateIndex += 2) {
    const x = positions[coordinateIndex] * width;
    const y = ((positions[coordinateIndex + 1] + scrollFraction) % 1) * (height + streakLength);
    drawLine(drawList, x, y - streakLength, x, y);
  }
}

/** Draws in screen space. `travelSeconds` sets the scroll offset, and `speedMultiplier` the streak length. */
export function drawStars(drawList: DrawList, travelSeconds: number, speedMultiplier: number): void {
  const { width, height } = drawList;
  for (let i = 0; i < STAR_LAYERS.length; i++) {
    const { color, alpha, speed, lengthPx } = STAR_LAYERS[i];
    const scrollFraction = (travelSeconds * speed) % 1;
    // Glow is 0: on a star, glow is barely visible and would activate every bloom region.
    setStyle(drawList, color, alpha + 0.06 * i, 1, 0);
    if (drawList.isAccelerated && speedMultiplier === 1) {
      drawGeometry(drawList, STAR_GEOMETRIES[i], 0, (scrollFraction - 1) * height, 0, width, height);
      drawGeometry(drawList, STAR_GEOMETRIES[i], 0, scrollFraction * height, 0, width, height);
    } else {
      const streakLengthPx = lengthPx + (speedMultiplier - 1) * speed * STREAK_SECONDS * height;
      drawStreaks(drawList, STAR_POSITIONS[i], scrollFraction, width, height, streakLengthPx);
    }
  }
}
