import type { Rect } from '../../../../core/math/geometry.ts';
import { mixColors } from '../../../../engine/graphics/color.ts';
import { createDrawCache, replayCache, storeCache, trackDependency } from '../../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText, fitTextSize, MIN_TEXT_PX, measureText } from '../../../../engine/graphics/text.ts';
import type { MarqueeText } from '../marquee/marquee-text.ts';
import { drawPanelBackground } from './cabinet.ts';

const LETTERS_PER_SECOND = 70;

const COLUMN_TEXT_SIZE = 12;
const HEADER_TEXT_SIZE = 19;
const MAX_ROW_SPACING = 1.9;
const PADDING = 10;

const marqueeCache = createDrawCache();

/** Breaks `line` at spaces into rows that are at most `maxWidth` wide at `textSize`. */
function wrapLine(line: string, textSize: number, maxWidth: number): string[] {
  const rows: string[] = [];
  for (const word of line.split(' ')) {
    const extendedRow = `${rows.at(-1)} ${word}`;
    if (rows.length > 0 && measureText(extendedRow, textSize) <= maxWidth) rows[rows.length - 1] = extendedRow;
    else rows.push(word);
  }
  return rows;
}

/** Draws `lines` in `bounds`. The number of visible letters increases at `LETTERS_PER_SECOND`. */
export function drawMarquee(drawList: DrawList, bounds: Rect, { lines, color, ageSeconds }: MarqueeText): void {
  let visibleLetterCount = Math.floor(Math.min(1, ageSeconds) * LETTERS_PER_SECOND);
  trackDependency(marqueeCache, lines);
  trackDependency(marqueeCache, visibleLetterCount);
  if (replayCache(drawList, marqueeCache)) return;
  drawPanelBackground(drawList, bounds);
  const isColumn = bounds.width < 2 * bounds.height;
  const maxWidth = bounds.width - 2 * PADDING;
  const textSize = Math.max(isColumn ? COLUMN_TEXT_SIZE : HEADER_TEXT_SIZE, MIN_TEXT_PX / drawList.camera.scale);
  const rows = lines.flatMap((line, lineIndex) =>
    (isColumn ? wrapLine(line, textSize, maxWidth) : [line]).map((text) => ({ text, isHeading: lineIndex === 0 })),
  );
  const rowSpacing = Math.min(MAX_ROW_SPACING * textSize, (bounds.height - PADDING) / rows.length);
  for (const [rowIndex, { text, isHeading }] of rows.entries()) {
    const visibleText = text.slice(0, Math.max(0, visibleLetterCount)).padEnd(text.length);
    const y = bounds.y + bounds.height / 2 + (rowIndex - (rows.length - 1) / 2) * rowSpacing;
    setStyle(drawList, isHeading ? color : mixColors(color, 0xffffff, 0.6), 1, isHeading ? 1.8 : 1.2, 0);
    drawText(drawList, visibleText, bounds.x + bounds.width / 2, y, fitTextSize(text, textSize, maxWidth), 'center');
    visibleLetterCount -= text.length;
  }
  storeCache(drawList, marqueeCache);
}
