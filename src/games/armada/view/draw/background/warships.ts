// Background warships. They are dim and have no faces, so that they are not mistaken for targets.
import { type Bitmap, createBitmap } from '../../../../../engine/graphics/bitmap.ts';
import { mixColors, toCssColor, WHITE } from '../../../../../engine/graphics/color.ts';
import { BACKGROUND_COLOR } from '../../palette.ts';

const TEXTURE_SIZE_PX = 640;

/** SVG paths of the right half of each deck, lowest deck first, with the bow pointing down. */
const DECK_PATHS = [
  'M0-70L22-84 30-64 58-78 66-30 60 26 52 62 48 4 30-6 24 44 0 70',
  'M0-92L9-100 12-84 24-88 27-40 33-26 22 20 17 78 8 128 5 84 0 80',
  'M0-72L13-66 17-30 10 16 7 58 0 70',
  'M0-58L7-54 10-34 4-18 0-12',
];
/** Rows of [start x, start y, end x, end y, count]. */
const PORTHOLE_ROWS = [
  [21, -62, 24, -30, 6],
  [21, 0, 13, 72, 12],
  [57, -54, 56, 14, 9],
  [2, -42, 6, -44, 2],
];
const ENGINE_POSITIONS = [
  [8, -100],
  [20, -90],
  [54, -78],
];
/** Rows of [x, y, scale], in back-to-front order. */
const SHIP_PLACEMENTS = [
  [110, 130, 0.3],
  [545, 110, 0.34],
  [70, 400, 0.42],
  [580, 350, 0.4],
  [165, 545, 0.5],
  [490, 530, 0.55],
  [320, 310, 2.15],
];

/** Renders one large warship and its escorts, lit from the left like the planets. */
export function renderWarshipTexture(sectorColor: number): Bitmap {
  const bitmap = createBitmap(TEXTURE_SIZE_PX, TEXTURE_SIZE_PX);
  const lightColor = mixColors(sectorColor, WHITE, 0.3);
  for (const [x, y, scale] of SHIP_PLACEMENTS) {
    for (const sideSign of [-1, 1]) {
      bitmap.context.setTransform(sideSign * scale, 0, 0, scale, x, y);
      renderHullHalf(bitmap.context, lightColor, sideSign < 0 ? 1 : 0.55, scale);
    }
  }
  return bitmap;
}

function renderHullHalf(
  context: OffscreenCanvasRenderingContext2D,
  lightColor: number,
  brightness: number,
  scale: number,
): void {
  for (const [x, y] of ENGINE_POSITIONS) {
    const flameGradient = context.createLinearGradient(0, y + 6, 0, y - 40);
    flameGradient.addColorStop(0, toCssColor(lightColor, 0.9));
    flameGradient.addColorStop(1, toCssColor(lightColor, 0));
    context.fillStyle = flameGradient;
    context.fill(new Path2D(`M${x - 4} ${y + 10}l4-50 4 50Z`));
  }
  context.lineWidth = 1 / scale;
  context.strokeStyle = toCssColor(lightColor, 0.5 * brightness);
  for (const [i, deckPath] of DECK_PATHS.entries()) {
    const gradient = context.createLinearGradient(0, -100, 0, 130);
    gradient.addColorStop(0, toCssColor(mixColors(BACKGROUND_COLOR, lightColor, (0.2 + 0.09 * i) * brightness)));
    gradient.addColorStop(1, toCssColor(mixColors(BACKGROUND_COLOR, lightColor, (0.08 + 0.05 * i) * brightness)));
    context.fillStyle = gradient;
    context.fill(new Path2D(deckPath));
    context.stroke(new Path2D(deckPath));
  }
  context.fillStyle = toCssColor(mixColors(lightColor, WHITE, 0.2), 0.8);
  for (const [x, y, toX, toY, portholeCount] of PORTHOLE_ROWS) {
    for (let i = 0; i < portholeCount; i++)
      context.fillRect(x + ((toX - x) * i) / portholeCount, y + ((toY - y) * i) / portholeCount, 1, 2);
  }
}
