import { type DrawCache, replayCache, storeCache, trackDependency } from '../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { drawDot, drawShape, setStyle } from '../../../engine/graphics/shapes.ts';
import { allocateHudRow, createHudColumn, type HudColumn, PAUSE_BUTTON_PX } from '../../../engine/hud/layout.ts';
import { drawHudText, type HudTextStyle } from '../../../engine/hud/rows.ts';
import { getMission } from '../rules/modes/missions/goals.ts';
import { MAX_PUZZLE_ATTEMPTS } from '../rules/modes/puzzles/scoring.ts';
import type { State } from '../rules/state.ts';
import { canFire } from '../rules/systems/aiming.ts';
import { getBestHumanScore, getTankScore } from '../rules/systems/scoring.ts';
import { canAim, hasFrost } from '../rules/systems/teams.ts';
import { MAX_WIND, TURN_CYCLES_BEFORE_FROST } from '../rules/tuning.ts';
import { drawControlBar } from './draw/control-bar.ts';
import { getSmallTextSize } from './draw/label.ts';
import { capitalizeWord, getMultiplayer } from './labels.ts';
import type { Layout } from './layout.ts';
import { FROST_COLOR, TEXT_COLOR } from './palette.ts';
import { canAdjustAim, getDisplayedTankIndex } from './pending-aim.ts';

// The HUD is drawn in screen space.

const CHEVRON_OUTLINE = [-0.5, -1, 0.1, -1, 0.8, 0, 0.1, 1, -0.5, 1, 0.2, 0];
const CHEVRON_COUNT = 5;
export const FROST_WARNING_CYCLES = 3;
/** Quantizes reload progress in the cache key. */
const RELOAD_TICKS_PER_STEP = 6;

const WIND_COLOR = 0xffe9a0;
const HEADING_STYLE: HudTextStyle = { color: TEXT_COLOR, size: 13, glow: 0 };
const DETAIL_STYLE: HudTextStyle = { color: TEXT_COLOR, size: 11, alpha: 0.8, glow: 0 };

function getDisplayedScore(state: State): number {
  const localSeatIndex = getMultiplayer(state)?.localSeat ?? -1;
  return localSeatIndex < 0 ? getBestHumanScore(state) : getTankScore(state, state.tanks[localSeatIndex]);
}

/** Draws the magnitude of `wind` over a row of chevrons that fill in the direction of `wind`. */
function drawWindIndicator(drawList: DrawList, column: HudColumn, wind: number): void {
  const textSize = getSmallTextSize(drawList);
  const spacingPx = 1.05 * textSize;
  const centerX = column.x + (CHEVRON_COUNT + 0.6) * spacingPx;
  const labelColumn: HudColumn = { ...column, x: centerX, align: 'center' };
  drawHudText(drawList, labelColumn, `Wind ${Math.abs(wind)}`, HEADING_STYLE);
  column.y = labelColumn.y;
  const y = allocateHudRow(column, textSize);
  drawDot(drawList, centerX, y, 2);
  for (let i = -CHEVRON_COUNT; i <= CHEVRON_COUNT; i++) {
    if (i === 0) continue;
    const fillFraction = (Math.sign(i) * wind * CHEVRON_COUNT) / MAX_WIND - Math.abs(i) + 1;
    setStyle(drawList, fillFraction > 0 ? WIND_COLOR : TEXT_COLOR, fillFraction > 0 ? 0.6 + fillFraction : 0.14, 1, 0);
    drawShape(
      drawList,
      'fill',
      CHEVRON_OUTLINE,
      centerX + i * spacingPx,
      y,
      0,
      Math.sign(i) * textSize * 0.62,
      textSize * 0.62,
    );
  }
}

/** Draws the wind and the wall type at the top left, and the score, round and turn counters at the top right. */
export function drawStatusLine(drawList: DrawList, state: State): void {
  const { config, round, turnCycle, walls } = state;
  const isPuzzle = config.mode === 'puzzles';
  const maxWidth = drawList.safeArea.width / 2 - PAUSE_BUTTON_PX / 2;
  const leftColumn = { ...createHudColumn(drawList, 'top-left'), maxWidth };
  drawWindIndicator(drawList, leftColumn, state.wind);
  const wallLabel = walls === 'none' ? 'No walls' : `${capitalizeWord(walls)} walls`;
  if (!config.isClassic) drawHudText(drawList, leftColumn, wallLabel, DETAIL_STYLE);
  if (config.mode === 'range') return;

  const rightColumn = { ...createHudColumn(drawList, 'top-right'), maxWidth };
  const drawDetail = (label: string): void => drawHudText(drawList, rightColumn, label, DETAIL_STYLE);
  drawHudText(drawList, rightColumn, `Score ${getDisplayedScore(state)}`, HEADING_STYLE);
  if (config.mode === 'missions') {
    const { turnLimit } = getMission(state);
    drawDetail(`Mission ${round}`);
    drawDetail(`Turn ${Math.min(turnCycle, turnLimit)}/${turnLimit}`);
  } else if (config.rounds > 1) drawDetail(`${isPuzzle ? 'Puzzle' : 'Round'} ${round}/${config.rounds}`);
  if (isPuzzle) drawDetail(`Try ${turnCycle}/${MAX_PUZZLE_ATTEMPTS}`);
  if (config.goal === 'points')
    drawDetail(`Shot ${Math.min(turnCycle, config.turnCycleCount)}/${config.turnCycleCount}`);
  const cyclesUntilFrost = TURN_CYCLES_BEFORE_FROST + 1 - turnCycle;
  if (!hasFrost(state) || cyclesUntilFrost > FROST_WARNING_CYCLES) return;
  const frostLabel = cyclesUntilFrost > 0 ? `Frost in ${cyclesUntilFrost}` : 'Frost bites';
  drawHudText(drawList, rightColumn, frostLabel, { ...DETAIL_STYLE, color: FROST_COLOR, alpha: 1 });
}

/** Draws the status line and the control bar, rebuilding them only when a displayed value changes. */
export function drawCachedHud(drawList: DrawList, cache: DrawCache, layout: Layout, state: State): void {
  const tankIndex = getDisplayedTankIndex(state);
  const tank = state.tanks[tankIndex];
  trackDependency(cache, state.wind);
  trackDependency(cache, state.walls);
  trackDependency(cache, state.turnCycle);
  trackDependency(cache, state.activeTankIndex);
  trackDependency(cache, getDisplayedScore(state));
  trackDependency(cache, canAim(state, tankIndex));
  trackDependency(cache, canAdjustAim(state, tankIndex));
  trackDependency(cache, canFire(state, tankIndex));
  trackDependency(cache, tank.angle);
  trackDependency(cache, tank.power);
  trackDependency(cache, tank.weapon);
  trackDependency(cache, tank.health);
  trackDependency(cache, tank.damageDealt);
  trackDependency(
    cache,
    tank.ammo.reduce((total, ammoCount) => total + ammoCount),
  );
  trackDependency(cache, Math.ceil(tank.reloadTicks / RELOAD_TICKS_PER_STEP));
  if (replayCache(drawList, cache)) return;
  drawStatusLine(drawList, state);
  drawControlBar(drawList, layout, state);
  storeCache(drawList, cache);
}
