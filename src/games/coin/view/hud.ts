// The scoreboard, which is drawn outside the glass so that no rock or word occludes the scores.
import type { Rect } from '../../../core/math/geometry.ts';
import { createDrawCache, replayCache, storeCache, trackDependency } from '../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { drawArc, drawShape, setStyle } from '../../../engine/graphics/shapes.ts';
import { drawText, fitTextSize, MIN_TEXT_PX } from '../../../engine/graphics/text.ts';
import { drawGauge } from '../../../engine/hud/gauge.ts';
import type { State } from '../rules/state.ts';
import { WINNING_SPARE_SHIPS } from '../rules/systems/customer.ts';
import { isPlayerIdle, POINTS_PER_EXTRA_SHIP } from '../rules/systems/scoring.ts';
import type { CabinetLayout } from './camera.ts';
import { drawPanelBackground } from './draw/cabinet.ts';
import { SHIP_POINTS } from './draw/sprites.ts';
import { BEAM_WHITE, FAIL_RED, LABEL_TAN } from './palette.ts';

const LABEL_SIZE = 11;
const VALUE_SIZE = 25;
const CELL_PADDING = 12;
const GAUGE_HEIGHT = 4;
const MAX_SHIP_ICON_SPACING = 30;

export interface ScoreCell {
  label: string;
  /** Text, or a row of `slotCount` slots of which the first `shipCount` contain a ship icon. */
  value: string | { shipCount: number; slotCount: number };
  color: number;
  /** Adds a gauge that is filled to this fraction. */
  fraction?: number;
}

const labelCache = createDrawCache();

/** Returns the customer's score and spare ships, with an empty slot for each ship still needed to win. */
export function getPilotCells(state: State): ScoreCell[] {
  const { customer, versus, phase } = state;
  const shipCount = phase === 'intermission' ? 0 : customer.spareShipCount;
  return [
    { label: 'PILOT', value: String(customer.score), color: isPlayerIdle(state) ? FAIL_RED : BEAM_WHITE },
    {
      label: 'SPARES',
      value: { shipCount, slotCount: versus ? shipCount : WINNING_SPARE_SHIPS },
      color: shipCount >= WINNING_SPARE_SHIPS - 1 ? FAIL_RED : BEAM_WHITE,
      fraction: versus ? undefined : customer.score / POINTS_PER_EXTRA_SHIP - customer.earnedShipCount,
    },
  ];
}

function getCellBounds({ scoreboard, isStacked }: CabinetLayout, cellIndex: number, cellCount: number): Rect {
  const width = scoreboard.width / (isStacked ? cellCount : 1);
  const height = (scoreboard.height - CELL_PADDING) / (isStacked ? 1 : cellCount);
  return {
    x: scoreboard.x + CELL_PADDING + (isStacked ? cellIndex * width : 0),
    y: scoreboard.y + CELL_PADDING / 2 + (isStacked ? 0 : cellIndex * height),
    width: width - 2 * CELL_PADDING,
    height,
  };
}

function drawCellValue(drawList: DrawList, { value, color, fraction }: ScoreCell, bounds: Rect): void {
  const centerX = bounds.x + bounds.width / 2;
  const y = bounds.y + bounds.height * 0.64;
  if (typeof value === 'string') {
    setStyle(drawList, color, 1, 2, 0);
    drawText(drawList, value, centerX, y, fitTextSize(value, VALUE_SIZE, bounds.width), 'center');
  } else {
    const spacing = Math.min(MAX_SHIP_ICON_SPACING, bounds.width / WINNING_SPARE_SHIPS);
    for (let slotIndex = 0; slotIndex < value.slotCount; slotIndex++) {
      const x = centerX + (slotIndex - (value.slotCount - 1) / 2) * spacing;
      setStyle(drawList, slotIndex === WINNING_SPARE_SHIPS - 1 ? FAIL_RED : color, 1, 1, 0);
      // Tilted and filled, so that the icon does not resemble the letter A.
      if (slotIndex < value.shipCount) drawShape(drawList, 'fill', SHIP_POINTS, x, y, -1, spacing / 21);
      else drawArc(drawList, x, y, spacing / 6);
    }
  }
  const gaugeBounds = { ...bounds, y: bounds.y + bounds.height - GAUGE_HEIGHT, height: GAUGE_HEIGHT };
  if (fraction !== undefined) drawGauge(drawList, gaugeBounds, fraction, { color, glow: 0 });
}

export function drawScoreboard(drawList: DrawList, layout: CabinetLayout, cells: ScoreCell[]): void {
  trackDependency(labelCache, cells.map(({ label }) => label).join());
  if (!replayCache(drawList, labelCache)) {
    drawPanelBackground(drawList, layout.scoreboard);
    setStyle(drawList, LABEL_TAN, 1, 1, 0);
    for (const [cellIndex, { label }] of cells.entries()) {
      const { x, y, width, height } = getCellBounds(layout, cellIndex, cells.length);
      const labelSize = Math.max(LABEL_SIZE, MIN_TEXT_PX / drawList.camera.scale);
      drawText(drawList, label, x + width / 2, y + height * 0.18, fitTextSize(label, labelSize, width), 'center');
    }
    storeCache(drawList, labelCache);
  }
  for (const [cellIndex, cell] of cells.entries())
    drawCellValue(drawList, cell, getCellBounds(layout, cellIndex, cells.length));
}
