import type { DrawList } from '../graphics/draw-list.ts';
import { drawShape, setStyle } from '../graphics/shapes.ts';
import { ALIGN_FRACTION, drawText, fitTextSize } from '../graphics/text.ts';
import { drawWithTransform, SCREEN_TRANSFORM } from '../graphics/transform.ts';
import { drawGauge, type GaugeStyle } from './gauge.ts';
import { allocateHudRow, getHudTextSize, type HudColumn } from './layout.ts';

// Each function draws one row of a column on the active layer, whichever transform is active. Sizes are in UI units.

const HUD_GLOW = 0.6;
/** Text at least this large is drawn with a wider line. */
const MIN_BOLD_SIZE = 14;
const EMPTY_ICON_ALPHA = 0.35;

export interface HudTextStyle {
  color: number;
  /** Cap height. The default of 12 suits a label; a score is 22. */
  size?: number;
  alpha?: number;
  glow?: number;
}

export function drawHudText(drawList: DrawList, column: HudColumn, content: string, style: HudTextStyle): void {
  const { color, size = 12, alpha = 1, glow = HUD_GLOW } = style;
  const rowHeight = getHudTextSize(column, size);
  const centerY = allocateHudRow(column, rowHeight);
  setStyle(drawList, color, alpha, size >= MIN_BOLD_SIZE ? 1.5 : 1, glow);
  drawWithTransform(drawList, SCREEN_TRANSFORM, () =>
    drawText(drawList, content, column.x, centerY, fitTextSize(content, rowHeight, column.maxWidth), column.align),
  );
}

export interface HudGaugeStyle extends GaugeStyle {
  width?: number;
  height?: number;
}

export function drawHudGauge(drawList: DrawList, column: HudColumn, fraction: number, style: HudGaugeStyle): void {
  const width = Math.min(column.maxWidth, (style.width ?? 80) * column.uiScale);
  const height = (style.height ?? 3) * column.uiScale;
  const x = column.x - width * ALIGN_FRACTION[column.align];
  const y = allocateHudRow(column, height) - height / 2;
  drawWithTransform(drawList, SCREEN_TRANSFORM, () =>
    drawGauge(drawList, { x, y, width, height }, fraction, { isReversed: column.align === 'right', ...style }),
  );
}

/** Draws one icon centred on (`x`, `y`), in CSS pixels. The row's style is already set. */
export type DrawHudIcon = (x: number, y: number, radius: number, isFilled: boolean, index: number) => void;

export interface HudIconStyle {
  color: number;
  /** A polygon's x, y pairs within -1..1, drawn filled or as an outline; or a function that draws the icon. */
  icon: ArrayLike<number> | DrawHudIcon;
  /** The number of icons, including empty ones. Defaults to `filledCount`. */
  capacity?: number;
  radius?: number;
  /** The distance between icon centres. */
  spacing?: number;
  glow?: number;
}

/** Draws a counter, such as lives or ammunition, as icons that fill from the column's edge. */
export function drawHudIcons(drawList: DrawList, column: HudColumn, filledCount: number, style: HudIconStyle): void {
  const { color, icon, capacity = filledCount, radius = 7, spacing = 2.8 * radius, glow = HUD_GLOW } = style;
  const centerY = allocateHudRow(column, 2 * radius * column.uiScale);
  const rowWidth = 2 * radius + Math.max(0, capacity - 1) * spacing;
  const scale = Math.min(column.uiScale, column.maxWidth / rowWidth);
  const direction = column.align === 'right' ? -1 : 1;
  const startX = column.x - (column.align === 'center' ? (rowWidth * scale) / 2 : 0);
  drawWithTransform(drawList, SCREEN_TRANSFORM, () => {
    for (let iconIndex = 0; iconIndex < capacity; iconIndex++) {
      const isFilled = iconIndex < filledCount;
      const x = startX + direction * (radius + iconIndex * spacing) * scale;
      setStyle(drawList, color, isFilled ? 0.9 : EMPTY_ICON_ALPHA, 1, glow);
      if (typeof icon === 'function') icon(x, centerY, radius * scale, isFilled, iconIndex);
      else drawShape(drawList, isFilled ? 'fill' : 'loop', icon, x, centerY, 0, radius * scale);
    }
  });
}
