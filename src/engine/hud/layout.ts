import { MIN_TEXT_PX, type TextAlign } from '../graphics/text.ts';
import type { Viewport } from '../graphics/viewport.ts';

// HUD sizes are in UI units, which are CSS pixels at a `uiScale` of 1. Positions are in CSS pixels.

/** Width and height reserved for the shell's pause button at the top right of the safe area. */
export const PAUSE_BUTTON_PX = 56;

const MARGIN_UNITS = 18;
const ROW_GAP_UNITS = 10;
/** Three columns of this width fit side by side. */
const COLUMN_WIDTH_FRACTION = 0.3;

/** `top-right` is left of the pause button, and `below-pause` is below that button. */
export type HudAnchor =
  'top-left' | 'top-center' | 'top-right' | 'below-pause' | 'bottom-left' | 'bottom-center' | 'bottom-right';

/** A layout cursor for one frame. Each row drawn in it advances `y`. A view may override any field. */
export interface HudColumn {
  /** The left edge, centre or right edge of each row, according to `align`. */
  x: number;
  /** The edge at which the next row starts. */
  y: number;
  align: TextAlign;
  /** 1 stacks rows downward, and -1 upward. */
  direction: 1 | -1;
  /** Wider rows are scaled down to fit. The default reserves space for a centre column; increase it without one. */
  maxWidth: number;
  uiScale: number;
}

export function createHudColumn({ safeArea, uiScale }: Viewport, anchor: HudAnchor): HudColumn {
  const marginPx = MARGIN_UNITS * uiScale;
  const isBottom = anchor.startsWith('bottom');
  const align = anchor.endsWith('left') ? 'left' : anchor.endsWith('center') ? 'center' : 'right';
  const rightInsetPx = anchor === 'top-right' ? PAUSE_BUTTON_PX : marginPx;
  const topInsetPx = anchor === 'below-pause' ? PAUSE_BUTTON_PX : marginPx;
  return {
    x: safeArea.x + { left: marginPx, center: safeArea.width / 2, right: safeArea.width - rightInsetPx }[align],
    y: safeArea.y + (isBottom ? safeArea.height - marginPx : topInsetPx),
    align,
    direction: isBottom ? -1 : 1,
    maxWidth: safeArea.width * COLUMN_WIDTH_FRACTION - (rightInsetPx - marginPx),
    uiScale,
  };
}

/** Advances `column` past a row of `heightPx`, and returns the y of the row's centre. */
export function allocateHudRow(column: HudColumn, heightPx: number): number {
  const centerY = column.y + (column.direction * heightPx) / 2;
  column.y += column.direction * (heightPx + ROW_GAP_UNITS * column.uiScale);
  return centerY;
}

/** Converts a cap height in UI units to CSS pixels, with a minimum of `MIN_TEXT_PX`. */
export function getHudTextSize({ uiScale }: Pick<Viewport, 'uiScale'>, size: number): number {
  return Math.max(MIN_TEXT_PX, size * uiScale);
}
