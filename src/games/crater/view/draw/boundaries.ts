import { type DrawCache, replayCache, storeCache, trackDependency } from '../../../../engine/graphics/draw-cache.ts';
import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawGradient, drawLine, drawRect, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { FIELD_WIDTH } from '../../rules/tuning.ts';
import type { Wall } from '../../rules/walls.ts';
import type { Layout } from '../layout.ts';
import { BACKGROUND_COLOR, TEXT_COLOR } from '../palette.ts';
import type { TerrainShader } from './terrain-shader.ts';
import type { Weather } from './weather.ts';

/** Each bouncing wall has a distinct zigzag as well as a distinct color. */
const WALL_STYLES: Partial<Record<Wall, [color: number, swingPx: number, stepPx: number]>> = {
  padded: [0xffb0d8, 2, 4],
  rubber: [0x7dffb0, 0, 60],
  spring: [0xffe14a, 5, 5],
};
const WRAP_WALL_COLOR = 0xb08cff;
/** Walls end below this screen y, to avoid overlapping the status line. */
const STATUS_LINE_HEIGHT_PX = 76;

const WAVE_STEP_PX = 6;

export function drawWalls(
  drawList: DrawList,
  cache: DrawCache,
  walls: Wall,
  shader: TerrainShader,
  { viewableBounds, scale }: Layout,
): void {
  trackDependency(cache, walls);
  if (replayCache(drawList, cache)) return;
  const style = WALL_STYLES[walls];
  for (let x = 0; x <= FIELD_WIDTH && walls !== 'none'; x += FIELD_WIDTH) {
    const baseY = shader.getSurfaceY(x);
    const top = shader.getRoofY?.(x) ?? viewableBounds.y + STATUS_LINE_HEIGHT_PX / scale;
    const sideSign = x === 0 ? -1 : 1;
    if (style) {
      const [color, amplitudePx, stepPx] = style;
      setStyle(drawList, color, 0.85, amplitudePx === 0 ? 2 : 1, 0.4);
      addCommand(drawList, 'path');
      for (let i = 0; baseY - (i - 1) * stepPx > top; i++) {
        addPoint(
          drawList,
          x + sideSign * amplitudePx * (walls === 'padded' ? Number(i % 4 === 0) * 2 : i % 2),
          Math.max(top, baseY - i * stepPx),
        );
      }
    }
    for (let y = baseY - 22; y > top && !style; y -= 12) {
      setStyle(
        drawList,
        walls === 'wrap' ? WRAP_WALL_COLOR : TEXT_COLOR,
        (walls === 'wrap' ? 0.6 : 0.12) + 6 / (baseY - y),
        1,
        0,
      );
      if (walls === 'wrap') drawLine(drawList, x + sideSign * 4, y - 3, x, y - 6);
      drawLine(drawList, x, y, x + (walls === 'wrap' ? sideSign * 4 : 0), y - (walls === 'wrap' ? 3 : 5));
    }
    setStyle(drawList, BACKGROUND_COLOR, 1, 1, 0);
    drawRect(drawList, 'fill', x + sideSign - 1, baseY - 18, 2, 21);
    setStyle(drawList, 0xff5468, 1);
    drawDot(drawList, x + sideSign, baseY - 19, 1.5);
  }
  storeCache(drawList, cache);
}

/** Drawn translucent over the ground, so that the ground below `waterY` appears submerged. */
export function drawSea(
  drawList: DrawList,
  waterY: number,
  { theme }: TerrainShader,
  { viewableBounds }: Layout,
  { driftPx, seconds }: Weather,
): void {
  const left = viewableBounds.x - 30;
  const width = viewableBounds.width + 60;
  setStyle(drawList, theme.sky[2], 0.62, 1, 0);
  drawGradient(drawList, left, waterY, width, viewableBounds.y + viewableBounds.height + 30 - waterY, theme.sky[0]);
  for (let rowIndex = 0; rowIndex < 3; rowIndex++) {
    setStyle(drawList, theme.dust, 0.8 / (1 + 4 * rowIndex), 1, 0);
    const wavePoints = new Array<number>(2 * Math.ceil(width / WAVE_STEP_PX));
    for (let offset = 0, x = left; offset < wavePoints.length; offset += 2, x += WAVE_STEP_PX) {
      wavePoints[offset] = x;
      wavePoints[offset + 1] =
        waterY +
        9 * rowIndex +
        Math.sin((x - driftPx / 6) / 9 + rowIndex) * Math.sin(seconds * 1.6 + x / 37 + rowIndex);
    }
    drawShape(drawList, 'path', wavePoints);
  }
}
