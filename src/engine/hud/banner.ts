import { clamp, lerp, type Rect } from '../../core/math/geometry.ts';
import type { DrawList } from '../graphics/draw-list.ts';
import { drawLine, drawRect, setStyle } from '../graphics/shapes.ts';
import { drawText, fitTextSize, measureText } from '../graphics/text.ts';
import { drawWithTransform, SCREEN_TRANSFORM } from '../graphics/transform.ts';
import { getHudTextSize } from './layout.ts';

const FADE_TICKS = 12;
const BACKDROP_COLOR = 0x020308;
const MAX_TEXT_WIDTH_FRACTION = 0.82;
const TITLE_SIZE = 28;
const LINE_SIZE = 13;
const LINE_GAP_UNITS = 14;
const PADDING_X_UNITS = 24;
const PADDING_Y_UNITS = 15;
const BRACKET_ARM_UNITS = 10;

export interface BannerLine {
  content: string;
  /** Defaults to the banner's colour. */
  color?: number;
  /** Cap height in UI units. */
  size?: number;
  /** The line fades in this long after the banner; its space is reserved from the start. */
  delayTicks?: number;
}

/** A centred message on a dark backdrop, derived from the state on each frame so that a replay seek preserves it. */
export interface Banner {
  title: string;
  color: number;
  /** Ticks since the banner appeared, typically `state.phaseTicks`. */
  elapsedTicks: number;
  /** The banner has faded out at this tick. Defaults to infinity. */
  durationTicks?: number;
  /** The title's cap height in UI units. */
  size?: number;
  /** A line above the title. */
  overline?: BannerLine;
  /** Lines below the title. */
  lines?: BannerLine[];
  /** The space between rows, in UI units. */
  lineGap?: number;
  /** Multiplies the stroke width of all rows. */
  strokeScale?: number;
  /** The screen rectangle in which the banner is centred. Defaults to the safe area. */
  area?: Rect;
  /** The title's vertical centre, as a fraction of the height of `area`. */
  yFraction?: number;
  /** 0 omits the backdrop and its corner brackets, for a banner that must not hide the playfield. */
  backdropAlpha?: number;
  glow?: number;
}

/** Returns 0..1 for an element that fades in from tick 0 and has faded out at `durationTicks`. */
export function getFadeAlpha(elapsedTicks: number, durationTicks = Infinity): number {
  return clamp(Math.min(elapsedTicks, durationTicks - elapsedTicks) / FADE_TICKS, 0, 1);
}

/** Draws `banner` on the active layer, whichever transform is active. Text shrinks to fit the width of `area`. */
export function drawBanner(drawList: DrawList, banner: Banner): void {
  const { title, color, elapsedTicks, overline, lines = [], size = TITLE_SIZE } = banner;
  const { lineGap = LINE_GAP_UNITS, strokeScale = 1 } = banner;
  const { area = drawList.safeArea, yFraction = 0.24, backdropAlpha = 0.72, glow = 0.8 } = banner;
  const alpha = getFadeAlpha(elapsedTicks, banner.durationTicks);
  if (alpha === 0) return;

  const { uiScale } = drawList;
  const titleIndex = overline ? 1 : 0;
  const rows: BannerLine[] = [...(overline ? [overline] : []), { content: title, size }, ...lines];
  const rowSizes = rows.map((row) =>
    fitTextSize(row.content, getHudTextSize(drawList, row.size ?? LINE_SIZE), area.width * MAX_TEXT_WIDTH_FRACTION),
  );
  const gapPx = lineGap * uiScale;
  const textWidth = Math.max(...rows.map((row, rowIndex) => measureText(row.content, rowSizes[rowIndex])));
  const textHeight = rowSizes.reduce((totalHeight, rowSize) => totalHeight + gapPx + rowSize);
  const centerX = area.x + area.width / 2;
  const top = area.y + area.height * yFraction - rowSizes[titleIndex] / 2 - (overline ? rowSizes[0] + gapPx : 0);

  drawWithTransform(drawList, SCREEN_TRANSFORM, () => {
    if (backdropAlpha > 0) {
      // The backdrop widens as it fades in.
      const width = textWidth + 2 * PADDING_X_UNITS * uiScale * lerp(0.3, 1, 1 - (1 - alpha) ** 2);
      const paddingY = PADDING_Y_UNITS * uiScale;
      const bounds = { x: centerX - width / 2, y: top - paddingY, width, height: textHeight + 2 * paddingY };
      setStyle(drawList, BACKDROP_COLOR, backdropAlpha * alpha, 1, 0);
      drawRect(drawList, 'fill', bounds.x, bounds.y, bounds.width, bounds.height);
      setStyle(drawList, color, 0.6 * alpha, 1, glow);
      drawCornerBrackets(drawList, bounds, BRACKET_ARM_UNITS * uiScale);
    }
    let rowTop = top;
    for (const [rowIndex, row] of rows.entries()) {
      const rowAlpha = Math.min(alpha, getFadeAlpha(elapsedTicks - (row.delayTicks ?? 0)));
      if (rowIndex === titleIndex) setStyle(drawList, color, rowAlpha, clamp(size / 15, 1, 2.5) * strokeScale, glow);
      else setStyle(drawList, row.color ?? color, rowAlpha, strokeScale, glow / 2);
      drawText(drawList, row.content, centerX, rowTop + rowSizes[rowIndex] / 2, rowSizes[rowIndex], 'center');
      rowTop += rowSizes[rowIndex] + gapPx;
    }
  });
}

function drawCornerBrackets(drawList: DrawList, { x, y, width, height }: Rect, armLength: number): void {
  for (const cornerX of [x, x + width]) {
    for (const cornerY of [y, y + height]) {
      drawLine(drawList, cornerX, cornerY, cornerX + (cornerX === x ? armLength : -armLength), cornerY);
      drawLine(drawList, cornerX, cornerY, cornerX, cornerY + (cornerY === y ? armLength : -armLength));
    }
  }
}
