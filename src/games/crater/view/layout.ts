import { clamp, type Rect } from '../../../core/math/geometry.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../rules/tuning.ts';
import { ITEM_BUTTON_COUNT } from './inventory.ts';

/** Camera bounds are in world units. The control bar's rectangles are in CSS pixels. */
export interface Layout {
  /** The safe area for which this layout was computed. */
  safeArea: Rect | null;
  cameraBounds: Rect;
  /** Union of the world regions that the window can show as the camera pans, excluding shake. */
  viewableBounds: Rect;
  /** CSS pixels per world unit. */
  scale: number;
  /** Enlarges tanks and shells when `scale` is small. */
  spriteScale: number;
  controlBar: Rect;
  /** At the top of the control bar. `minimap.height` is 0 unless the camera pans. */
  minimap: Rect;
  tankStatus: Rect;
  angleStepper: Rect;
  powerStepper: Rect;
  fireButton: Rect;
  itemButtons: Rect[];
}

const SIDE_MARGIN = 8;
/** Every window shows at least the sky below this y. */
const MAX_TOP_Y = 105;
export const FIELD_BOUNDS = {
  x: -SIDE_MARGIN,
  y: MAX_TOP_Y,
  width: FIELD_WIDTH + 2 * SIDE_MARGIN,
  height: FIELD_HEIGHT - MAX_TOP_Y,
};
/** In a tall window, the fraction of the extra height that is placed below the field. */
const EXTRA_HEIGHT_FRACTION_BELOW = 0.1;
const SINGLE_ROW_MIN_WIDTH_PX = 700;
/** From this width, text fits between the wind indicator and the score. */
export const WIDE_STATUS_LINE_MIN_WIDTH_PX = 800;
/** Up to this mission, hints occupy the status line. */
export const LAST_HINTED_MISSION = 2;
const MAX_ROW_WIDTH_PX = 1120;
/** World width shown in a narrow portrait window, where the camera pans because the whole field would be too small. */
const PANNED_WIDTH = 340;
const PORTRAIT_MIN_ASPECT = 1.25;
const MINIMAP_HEIGHT_FRACTION = 0.18;
const ROW_HEIGHT_PX = 50;
const GAP_PX = 6;

/**
 * Returns the hint's offset from the window's bottom: in the status line if `width` suffices, or else below that line.
 */
export function getHintOffsetPx(width: number, height: number): number {
  return height - (width >= WIDE_STATUS_LINE_MIN_WIDTH_PX ? 60 : 145) * Math.max(1, Math.min(width, height) / 720);
}

const createEmptyRect = (): Rect => ({ x: 0, y: 0, width: 0, height: 0 });

export function createLayout(): Layout {
  const controlRects = {
    controlBar: createEmptyRect(),
    minimap: createEmptyRect(),
    tankStatus: createEmptyRect(),
    angleStepper: createEmptyRect(),
    powerStepper: createEmptyRect(),
    fireButton: createEmptyRect(),
    itemButtons: Array.from({ length: ITEM_BUTTON_COUNT }, createEmptyRect),
  };
  return {
    safeArea: null,
    cameraBounds: createEmptyRect(),
    viewableBounds: createEmptyRect(),
    scale: 1,
    spriteScale: 1,
    ...controlRects,
  };
}

function setRect(rect: Rect, x: number, y: number, width: number, height: number): void {
  rect.x = x;
  rect.y = y;
  rect.width = width;
  rect.height = height;
}

export function updateLayout(
  layout: Layout,
  drawList: DrawList,
  hasBar: boolean,
  canPan = false,
  worldBounds: Rect = FIELD_BOUNDS,
): void {
  const { safeArea } = drawList;
  const isPanning =
    canPan && safeArea.width < SINGLE_ROW_MIN_WIDTH_PX && safeArea.height > PORTRAIT_MIN_ASPECT * safeArea.width;
  const barHeight = hasBar
    ? layOutControlBar(layout, drawList, isPanning ? Math.round(MINIMAP_HEIGHT_FRACTION * safeArea.height) : 0)
    : 0;
  const availableHeight = Math.max(1, safeArea.height - barHeight);
  const scale = Math.min(
    safeArea.width / (isPanning ? PANNED_WIDTH : worldBounds.width),
    availableHeight / worldBounds.height,
  );
  const extraHeight = availableHeight / scale - worldBounds.height;
  const top = worldBounds.y - extraHeight * (1 - EXTRA_HEIGHT_FRACTION_BELOW);
  const width = safeArea.width / scale;
  const left = worldBounds.x + (worldBounds.width - width) / 2;
  const panRange = Math.max(0, worldBounds.x + worldBounds.width - left - width);
  setRect(layout.cameraBounds, left, top, width, safeArea.height / scale);
  setRect(
    layout.viewableBounds,
    left - panRange - safeArea.x / scale,
    top - safeArea.y / scale,
    drawList.width / scale + 2 * panRange,
    drawList.height / scale,
  );
  layout.safeArea = safeArea;
  layout.scale = scale;
  layout.spriteScale = clamp(1.1 / scale, 1.15, hasBar ? 2 : 3);
}

/** Lays out one row in a wide window and three in a narrow one. Returns the bar's height. */
function layOutControlBar(
  { controlBar, minimap, tankStatus, angleStepper, powerStepper, fireButton, itemButtons }: Layout,
  { safeArea, uiScale }: DrawList,
  minimapHeightPx: number,
): number {
  const rowHeight = ROW_HEIGHT_PX * Math.max(0.92, uiScale);
  const isWide = safeArea.width >= SINGLE_ROW_MIN_WIDTH_PX;
  const height = (isWide ? rowHeight : 2.6 * rowHeight + 2 * GAP_PX) + 2 * GAP_PX + minimapHeightPx;
  setRect(controlBar, safeArea.x, safeArea.y + safeArea.height - height, safeArea.width, height);
  setRect(minimap, controlBar.x, controlBar.y, controlBar.width, minimapHeightPx);
  const width = Math.min(safeArea.width - 2 * GAP_PX, MAX_ROW_WIDTH_PX * Math.max(1, uiScale));
  const left = safeArea.x + (safeArea.width - width) / 2;
  const lastRowY = controlBar.y + height - GAP_PX - rowHeight;
  const setCell = (
    rect: Rect,
    startFraction: number,
    endFraction: number,
    y = lastRowY,
    cellHeight = rowHeight,
  ): void =>
    setRect(
      rect,
      left + startFraction * width + GAP_PX / 3,
      y,
      (endFraction - startFraction) * width - GAP_PX / 1.5,
      cellHeight,
    );
  if (isWide) {
    setCell(tankStatus, 0, 0.16);
    setCell(angleStepper, 0.16, 0.32);
    setCell(powerStepper, 0.32, 0.48);
    setCell(fireButton, 0.91, 1);
  } else {
    setCell(tankStatus, 0, 1, controlBar.y + minimapHeightPx + GAP_PX, 0.6 * rowHeight);
    setCell(angleStepper, 0, 0.39);
    setCell(powerStepper, 0.39, 0.78);
    setCell(fireButton, 0.78, 1);
  }
  const firstSlotFraction = isWide ? 0.485 : 0;
  const slotFraction = (isWide ? 0.42 : 1) / itemButtons.length;
  const slotRowY = isWide ? lastRowY : lastRowY - GAP_PX - rowHeight;
  for (let i = 0; i < itemButtons.length; i++)
    setCell(itemButtons[i], firstSlotFraction + i * slotFraction, firstSlotFraction + (i + 1) * slotFraction, slotRowY);
  return height;
}
