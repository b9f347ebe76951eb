import { type Bitmap, createBitmap } from '../../graphics/bitmap.ts';
import type { DrawList } from '../../graphics/draw-list.ts';
import { getMaskBounds, MASK_CORNER_FRACTION, VIGNETTE_WIDTH_FRACTION } from '../renderer.ts';

type CanvasContext = CanvasRenderingContext2D;

const VIGNETTE_STEP_COUNT = 8;

/** The vignette and the rounded corners, which are copied unscaled while their parameters stay the same. */
interface MaskBitmap {
  key: string;
  bitmap: Bitmap;
}

const bitmapsByContext = new WeakMap<CanvasContext, MaskBitmap>();

/** Draws the vignette, and fills the area outside the screen mask with black. */
export function renderScreenMask(context: CanvasContext, drawList: DrawList, scale: number): void {
  const { vignetteBrightness, screenMask } = drawList.postProcess;
  if (vignetteBrightness >= 1 && !screenMask) return;
  const bounds = getMaskBounds(drawList);
  const [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map((px) => Math.round(px * scale));
  const cacheKey = `${width} ${height} ${vignetteBrightness} ${!screenMask}`;
  let cacheEntry = bitmapsByContext.get(context);
  if (cacheEntry?.key !== cacheKey) {
    cacheEntry = { key: cacheKey, bitmap: createMaskBitmap(width, height, vignetteBrightness, screenMask !== null) };
    bitmapsByContext.set(context, cacheEntry);
  }
  context.drawImage(cacheEntry.bitmap.canvas, x, y);
  const { canvas } = context;
  context.fillStyle = '#000';
  context.fillRect(0, 0, canvas.width, y);
  context.fillRect(0, y + height, canvas.width, canvas.height);
  context.fillRect(0, y, x, height);
  context.fillRect(x + width, y, canvas.width, height);
}

function createMaskBitmap(width: number, height: number, edgeBrightness: number, hasCorners: boolean): Bitmap {
  const bitmap = createBitmap(width, height);
  const { context } = bitmap;
  const shortSidePx = Math.min(width, height);
  const vignettePx = shortSidePx * VIGNETTE_WIDTH_FRACTION;
  const gradient = context.createLinearGradient(0, 0, 1, 0);
  for (let stopIndex = 0; stopIndex <= VIGNETTE_STEP_COUNT; stopIndex++) {
    const alpha = (1 - edgeBrightness) * (1 - stopIndex / VIGNETTE_STEP_COUNT) ** 2;
    gradient.addColorStop(stopIndex / VIGNETTE_STEP_COUNT, `rgb(0 0 0/${alpha})`);
  }
  context.fillStyle = gradient;
  for (const direction of [-1, 1]) {
    const [cornerX, cornerY] = direction > 0 ? [0, 0] : [width, height];
    context.setTransform(direction * vignettePx, 0, 0, direction * height, cornerX, cornerY);
    context.fillRect(0, 0, 1, 1);
    context.setTransform(0, direction * vignettePx, direction * width, 0, cornerX, cornerY);
    context.fillRect(0, 0, 1, 1);
  }
  if (!hasCorners) return bitmap;
  context.resetTransform();
  context.fillStyle = '#000';
  context.rect(0, 0, width, height);
  context.roundRect(0, 0, width, height, shortSidePx * MASK_CORNER_FRACTION);
  context.fill('evenodd');
  return bitmap;
}
