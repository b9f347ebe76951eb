import type { Rect } from '../../../../core/math/geometry.ts';
import { createDrawCache, replayCache, storeCache, trackDependency } from '../../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { CELL_HEIGHT, GLYPH_ADVANCE } from '../../../../engine/graphics/glyphs.ts';
import { drawDot, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../engine/graphics/text.ts';
import { composeTransform, drawWithTransform } from '../../../../engine/graphics/transform.ts';
import { getComboGoal, getDifficultyLevel } from '../../rules/difficulty.ts';
import { UFO_LEVEL } from '../../rules/levels/unlock-levels.ts';
import type { State } from '../../rules/state.ts';
import { AIM_BLUE, BEAM_WHITE, LABEL_TAN, LOCKED_GREY, UFO_GREEN } from '../palette.ts';
import { drawPanelBackground } from './cabinet.ts';
import { drawUfo } from './sprites.ts';

// Panel space is 200 by 200 units with the origin at the center, scaled to fit the panel's rectangle.
const PANEL_SIZE = 200;
/** Number of characters of size 1 that fit in a row. */
const ROW_WIDTH_CHARACTERS = 160 / (GLYPH_ADVANCE / CELL_HEIGHT);

const statisticsCache = createDrawCache();

/** Calls `drawContent` in the panel space of `bounds`, with a label size of at least 11 px. */
export function drawInPanelSpace(drawList: DrawList, bounds: Rect, drawContent: (labelSize: number) => void): void {
  const scale = Math.min(bounds.width, bounds.height) / PANEL_SIZE;
  const transform = composeTransform(drawList.camera, bounds.x + bounds.width / 2, bounds.y + bounds.height / 2, scale);
  drawWithTransform(drawList, transform, () => drawContent(Math.max(11, Math.round(11 / transform.scale))));
}

export type PanelRow = [label: string, value: number | string];

export function getDefaultPanelRows({ level, statistics }: State): PanelRow[] {
  return [
    ['CUSTOMER', level],
    ['THROWS', statistics.throwCount],
    ['WRECKS', statistics.wreckCount],
    ['SAUCERS', statistics.ufoCount],
    ['BEST', statistics.bestCustomerScore],
  ];
}

/** Draws up to five `rows` above the combo meter. */
export function drawStatisticsPanel(
  drawList: DrawList,
  bounds: Rect,
  rows: PanelRow[],
  state: State,
  timeSeconds: number,
): void {
  trackDependency(statisticsCache, rows.join());
  trackDependency(statisticsCache, state.combo);
  trackDependency(statisticsCache, getComboGoal(state));
  // The UFO icon is animated while a UFO is active, which invalidates the cache on every frame.
  trackDependency(statisticsCache, state.ufos.length > 0 && timeSeconds);
  if (replayCache(drawList, statisticsCache)) return;
  drawPanelBackground(drawList, bounds);
  drawInPanelSpace(drawList, bounds, (labelSize) => {
    for (const [rowIndex, row] of rows.entries()) drawPanelRow(drawList, row, rowIndex, labelSize);
    drawComboMeter(drawList, state, timeSeconds, labelSize);
  });
  storeCache(drawList, statisticsCache);
}

function drawPanelRow(drawList: DrawList, [label, value]: PanelRow, rowIndex: number, textSize: number): void {
  const y = -84 + rowIndex * 23;
  setStyle(drawList, LABEL_TAN, 1, 1, 0);
  drawText(
    drawList,
    label,
    -82,
    y,
    Math.min(textSize, ROW_WIDTH_CHARACTERS / (label.length + String(value).length + 2)),
  );
  setStyle(drawList, rowIndex === 0 ? AIM_BLUE : BEAM_WHITE, 1, 1, 0);
  drawText(drawList, String(value), 82, y, textSize + 2, 'right');
}

function drawComboDial(drawList: DrawList, comboCount: number, comboGoal: number): void {
  for (let i = 0; i < comboGoal; i++) {
    const angle = (2 * Math.PI * i) / comboGoal;
    setStyle(drawList, i < comboCount ? UFO_GREEN : LOCKED_GREY, i < comboCount ? 1 : 0.4, 1, 0);
    drawDot(drawList, -50 + 30 * Math.sin(angle), 60 - 30 * Math.cos(angle), 3);
  }
}

/** Draws the combo dial around a UFO icon. */
function drawComboMeter(drawList: DrawList, state: State, timeSeconds: number, labelSize: number): void {
  const { combo, ufos } = state;
  const isUnlocked = getDifficultyLevel(state) >= UFO_LEVEL;
  const comboGoal = getComboGoal(state);
  drawComboDial(drawList, combo, comboGoal);
  drawUfo(drawList, -50, 60, 1.6, ufos.length > 0 ? timeSeconds : 0, ufos.length > 0 ? 1 : isUnlocked ? 0.6 : 0.25);
  setStyle(drawList, LABEL_TAN, 1, 1, 0);
  drawText(drawList, 'COMBO', 82, 48, labelSize, 'right');
  setStyle(drawList, isUnlocked ? UFO_GREEN : LOCKED_GREY, 1, 1, 0);
  drawText(
    drawList,
    isUnlocked ? `${Math.min(combo, comboGoal)}/${comboGoal}` : `FROM #${UFO_LEVEL}`,
    82,
    72,
    labelSize * (isUnlocked ? 1.15 : 0.95),
    'right',
  );
}
