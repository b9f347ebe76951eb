import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import { WHITE } from '../../../../../engine/graphics/color.ts';
import { type DrawCache, replayCache, storeCache, trackDependency } from '../../../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawLight, drawLine, drawRect, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import {
  PIXEL_SIZE,
  SCREEN_WIDTH_PX,
  SHIELD_HEIGHT_PX,
  SHIELD_TOP_PX,
  toFieldX,
  toFieldY,
} from '../../../rules/modes/march/shields.ts';
import type { Hazard } from '../../../rules/state.ts';
import { getWorldPosition, type Layout } from '../../camera.ts';
import { BOMB_ORANGE, HULL_GREEN, SHIP_GREEN } from '../../palette.ts';

const ROLLING_BOMB_PATH = [0, -13, 3, -9, -3, -4, 3, 1, -3, 6, 0, 11, 0, -13];
const SQUIGGLY_BOMB_PATH = [-4, -13, 4, -7, -4, -1, 4, 5, -2, 11];
/** Fraction of each shield row that is left dark, to imitate scanlines. */
const SCANLINE_GAP_FRACTION = 0.18;

export function drawShields(drawList: DrawList, cache: DrawCache, layout: Layout, pixels: Uint8Array): void {
  let solidPixelCount = 0;
  for (let i = 0; i < pixels.length; i++) solidPixelCount += pixels[i];
  trackDependency(cache, solidPixelCount);
  trackDependency(cache, pixels);
  if (replayCache(drawList, cache)) return;
  drawShieldRows(drawList, layout, pixels);
  storeCache(drawList, cache);
}

/** Draws each horizontal run of solid `pixels` as one rectangle. */
function drawShieldRows(drawList: DrawList, { stretchX, stretchY }: Layout, pixels: Uint8Array): void {
  const height = (1 - SCANLINE_GAP_FRACTION) * PIXEL_SIZE * stretchY;
  for (let rowIndex = 0; rowIndex < SHIELD_HEIGHT_PX; rowIndex++) {
    const y = toFieldY(SHIELD_TOP_PX + rowIndex) * stretchY;
    setStyle(
      drawList,
      rowIndex < 2 ? SHIP_GREEN : HULL_GREEN + 0x005018 - 0x000300 * rowIndex,
      1,
      1,
      rowIndex < 2 ? 0.3 : 0,
    );
    for (let runStartIndex = 0, runEndIndex = 0; runStartIndex < SCREEN_WIDTH_PX; runStartIndex = ++runEndIndex) {
      while (runEndIndex < SCREEN_WIDTH_PX && pixels[rowIndex * SCREEN_WIDTH_PX + runEndIndex]) runEndIndex++;
      const width = (runEndIndex - runStartIndex) * PIXEL_SIZE * stretchX;
      if (width > 0) drawRect(drawList, 'fill', toFieldX(runStartIndex) * stretchX, y, width, height);
    }
  }
}

export function drawMarchBomb(drawList: DrawList, layout: Layout, bomb: Hazard, frame: FrameTiming): void {
  const { spriteScaleX: scaleX, spriteScaleY: scaleY } = layout;
  const { x, y } = getWorldPosition(layout, bomb, frame);
  const oscillation = Math.sin(frame.seconds * 22);
  setStyle(drawList, WHITE, 1, 2, 2);
  if (bomb.style === 'plunger') {
    const crossbarY = y + 10 * oscillation * scaleY;
    drawLine(drawList, x, y - 13 * scaleY, x, y + 11 * scaleY);
    drawLine(drawList, x - 5 * scaleX, crossbarY, x + 5 * scaleX, crossbarY);
  } else if (bomb.style === 'rolling')
    drawShape(drawList, 'path', ROLLING_BOMB_PATH, x, y, 0, scaleX * oscillation, scaleY);
  else drawShape(drawList, 'path', SQUIGGLY_BOMB_PATH, x, y, 0, scaleX * Math.sign(oscillation), scaleY);
  setStyle(drawList, BOMB_ORANGE, 0.9);
  drawLight(drawList, x, y, 19 * scaleX, 26 * scaleY);
}
