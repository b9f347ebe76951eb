import type { Body } from '../../body.ts';

/** Field units per pixel of the 1978 screen, which is 224 by 256 pixels. */
export const PIXEL_SIZE = 2.5;
export const toFieldX = (pixelX: number): number => 20 + pixelX * PIXEL_SIZE;
export const toFieldY = (pixelY: number): number => 5 + pixelY * PIXEL_SIZE;

const SHIELD_WIDTH_PX = 22;
export const SHIELD_HEIGHT_PX = 16;
export const SHIELD_TOP_PX = 192;
export const SCREEN_WIDTH_PX = 224;
const SHIELD_LEFT_EDGES_PX = [32, 78, 124, 170];
const EROSION_RADIUS_PX = 3;

/** Returns a screen-wide bitmap of all four shields, row-major, with 1 for a solid pixel. */
export function createShields(): Uint8Array {
  const pixels = new Uint8Array(SCREEN_WIDTH_PX * SHIELD_HEIGHT_PX);
  for (const leftEdgePx of SHIELD_LEFT_EDGES_PX) {
    for (let y = 0; y < SHIELD_HEIGHT_PX; y++) {
      for (let x = 0; x < SHIELD_WIDTH_PX; x++) {
        const edgeDistance = Math.min(x, SHIELD_WIDTH_PX - 1 - x);
        pixels[y * SCREEN_WIDTH_PX + leftEdgePx + x] = Number(edgeDistance + 2 * y >= 7 && edgeDistance + y < 21);
      }
    }
  }
  return pixels;
}

const toShieldColumnIndex = (x: number): number => Math.floor((x - toFieldX(0)) / PIXEL_SIZE);
const toShieldRowIndex = (y: number): number => Math.floor((y - toFieldY(SHIELD_TOP_PX)) / PIXEL_SIZE);

function erasePixel(pixels: Uint8Array, columnIndex: number, rowIndex: number): void {
  if (columnIndex >= 0 && columnIndex < SCREEN_WIDTH_PX && rowIndex >= 0 && rowIndex < SHIELD_HEIGHT_PX)
    pixels[rowIndex * SCREEN_WIDTH_PX + columnIndex] = 0;
}

/** If the leading edge of `body` crossed a solid pixel in this tick, moves `body` to that pixel and returns true. */
export function resolveShieldCollision(pixels: Uint8Array, body: Body): boolean {
  const directionY = body.y > body.previousY ? 1 : -1;
  const tipOffset = directionY * body.halfHeight;
  for (
    let rowIndex = toShieldRowIndex(body.previousY + tipOffset);
    directionY * (toShieldRowIndex(body.y + tipOffset) - rowIndex) >= 0;
    rowIndex += directionY
  ) {
    if (rowIndex < 0 || !pixels[rowIndex * SCREEN_WIDTH_PX + toShieldColumnIndex(body.x)]) continue;
    body.y = toFieldY(SHIELD_TOP_PX + rowIndex + 0.5) - tipOffset;
    return true;
  }
  return false;
}

/** Erases an ellipse with a dithered border at the leading edge of `body`. `directionY` is 1 for down and -1 for up. */
export function erodeShield(pixels: Uint8Array, body: Body, directionY: number): void {
  const columnIndex = toShieldColumnIndex(body.x);
  const rowIndex = toShieldRowIndex(body.y + directionY * body.halfHeight);
  for (let dy = -EROSION_RADIUS_PX - 1; dy <= EROSION_RADIUS_PX + 1; dy++) {
    for (let dx = -EROSION_RADIUS_PX; dx <= EROSION_RADIUS_PX; dx++) {
      const weightedDistance = 2 * dx * dx + dy * dy;
      if (weightedDistance < 10 || (weightedDistance < 20 && (columnIndex + dx + 2 * (rowIndex + dy)) % 3 === 0))
        erasePixel(pixels, columnIndex + dx, rowIndex + dy);
    }
  }
}

export function eraseOverlappedPixels(pixels: Uint8Array, { x, y, halfWidth, halfHeight }: Body): void {
  for (
    let rowIndex = Math.max(0, toShieldRowIndex(y - halfHeight));
    rowIndex < toShieldRowIndex(y + halfHeight);
    rowIndex++
  ) {
    for (
      let columnIndex = toShieldColumnIndex(x - halfWidth);
      columnIndex <= toShieldColumnIndex(x + halfWidth);
      columnIndex++
    )
      erasePixel(pixels, columnIndex, rowIndex);
  }
}
