import { clamp } from '../../../core/math/geometry.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../engine/graphics/shapes.ts';
import { measureText } from '../../../engine/graphics/text.ts';
import { toScreenPoint } from '../../../engine/graphics/transform.ts';
import { createHudColumn, getHudTextSize, type HudAnchor, type HudColumn } from '../../../engine/hud/layout.ts';
import { type DrawHudIcon, drawHudGauge, drawHudIcons, drawHudText } from '../../../engine/hud/rows.ts';
import { isBoss } from '../rules/alien-types.ts';
import { FIELD_SIZE } from '../rules/field.ts';
import { isBossRush, isSwarm, MODE_CONFIGS } from '../rules/modes/mode-config.ts';
import type { Ship, State } from '../rules/state.ts';
import { BOSS_PHASE_COUNT, isShieldedBoss } from '../rules/systems/boss-health.ts';
import { FOOD_PER_MISSILE } from '../rules/systems/pickups.ts';
import {
  FEVER_TASK_KILL_COUNT,
  FEVER_TASK_TICKS,
  FEVER_TICKS,
  getChainMultiplier,
  getChainTimeoutTicks,
} from '../rules/systems/scoring.ts';
import { getMaxHealth } from '../rules/systems/ships.ts';
import { getTimeBonus } from '../rules/systems/time-bonus.ts';
import { getRushBonus } from '../rules/systems/wave-bonuses.ts';
import type { Layout } from './camera.ts';
import { getBossAppearance } from './draw/bosses/encounter.ts';
import { AMBER, DAMAGE_RED, SEAT_COLORS, STONE_GRAY, TEXT_COLOR } from './palette.ts';

const HEALTH_CELL_OUTLINE = [-0.32, -0.5, 0.5, -0.5, 0.32, 0.5, -0.5, 0.5];
const MISSILE_ICON_OUTLINE = [0, -1, 0.3, -0.4, 0.3, 0.4, 0.6, 1, -0.6, 1, -0.3, 0.4, -0.3, -0.4];
/** Height of the strip that touch buttons add below the safe area. */
const TOUCH_STRIP_HEIGHT_PX = 64;
/** Smaller than the default margin, so that the loadout stays below the ship. */
const LOADOUT_MARGIN_PX = 6;
const LOADOUT_TEXT_SIZE = 13;
const BONUS_STEP_POINTS = 500;
/** Half of the width that is reserved for the center column's text, in UI units. */
const WAVE_LABEL_HALF_WIDTH = 76;

export function drawHud(drawList: DrawList, layout: Layout, state: State): void {
  const isTwoPlayer = state.ships.length > 1;
  for (const [seat, ship] of state.ships.entries()) {
    const column = createFieldColumn(drawList, layout, seat ? 'top-right' : 'top-left');
    drawHudText(drawList, column, String(ship.score), {
      color: isTwoPlayer ? SEAT_COLORS[seat] : TEXT_COLOR,
      size: 22,
    });
    drawHealth(drawList, isTwoPlayer ? column : createFieldColumn(drawList, layout, 'top-right'), state, seat);
    if (!isSwarm(state)) continue;
    if (!isBossRush(state)) drawChain(drawList, column, ship);
    drawLoadout(drawList, createLoadoutColumn(drawList, layout, seat, isTwoPlayer), ship, SEAT_COLORS[seat]);
  }
  const centerColumn = createHudColumn(drawList, 'top-center');
  // Aligns the wave number with the larger score text.
  centerColumn.y += 4 * drawList.uiScale;
  drawWaveStatus(drawList, centerColumn, state);
  drawBossGauge(drawList, centerColumn, state);
  if (isSwarm(state) && state.phase === 'fighting' && !state.wave.isChallenge)
    drawPendingBonus(drawList, centerColumn, state);
}

function drawBossGauge(drawList: DrawList, centerColumn: HudColumn, state: State): void {
  // A boss spawns before its parts and minions, so the boss is at index 0 of `state.aliens`.
  const [firstAlien] = state.aliens;
  if (!firstAlien || !isBoss(firstAlien.type)) return;
  const color = isShieldedBoss(firstAlien) ? STONE_GRAY : getBossAppearance(state).sprite.bodyColor;
  centerColumn.y += 4 * drawList.uiScale;
  centerColumn.maxWidth = (state.ships.length > 1 ? 0.22 : 0.5) * drawList.safeArea.width;
  const style = { color, width: 460, height: 6, segmentCount: BOSS_PHASE_COUNT };
  drawHudGauge(drawList, centerColumn, firstAlien.health / firstAlien.maxHealth, style);
}

/** Creates a column at `anchor`, moved inward to the field's edge if the viewport is wider than the field. */
function createFieldColumn(drawList: DrawList, layout: Layout, anchor: HudAnchor): HudColumn {
  const column = createHudColumn(drawList, anchor);
  const { camera } = drawList;
  const fieldRightX = toScreenPoint(camera, FIELD_SIZE * layout.stretchX, 0).x;
  column.x = clamp(column.x, camera.x, fieldRightX);
  column.maxWidth = Math.min(
    column.maxWidth,
    Math.abs(column.x - (camera.x + fieldRightX) / 2) - WAVE_LABEL_HALF_WIDTH * column.uiScale,
  );
  return column;
}

/** A single player on a touch screen uses the right half of the button strip, which no button or hint covers. */
function createLoadoutColumn(drawList: DrawList, layout: Layout, seat: number, isTwoPlayer: boolean): HudColumn {
  const { safeArea } = drawList;
  const bottomY = safeArea.y + safeArea.height;
  const isInTouchStrip = !isTwoPlayer && drawList.height - bottomY > TOUCH_STRIP_HEIGHT_PX;
  const column = createFieldColumn(drawList, layout, isInTouchStrip || seat ? 'bottom-right' : 'bottom-left');
  column.y = bottomY + (isInTouchStrip ? TOUCH_STRIP_HEIGHT_PX : 0) - LOADOUT_MARGIN_PX;
  return column;
}

/** Draws the wave number or, unless `fever.stage` is `off`, the fever text and a gauge of `fever.remainingTicks`. */
function drawWaveStatus(drawList: DrawList, column: HudColumn, state: State): void {
  const { fever, level } = state;
  if (fever.stage === 'off') {
    drawHudText(drawList, column, `${isBossRush(state) ? 'Giant' : 'Wave'} ${level}`, { color: TEXT_COLOR, size: 14 });
    return;
  }
  const isFeverActive = fever.stage === 'on';
  const isColumnWide = column.maxWidth > 16 * getHudTextSize(column, 14);
  const taskText = `${FEVER_TASK_KILL_COUNT - fever.killCount} ${isColumnWide ? 'kills to fever' : 'kills'}`;
  drawHudText(drawList, column, isFeverActive ? 'Fever ×2' : taskText, { color: AMBER, size: 14 });
  drawHudGauge(drawList, column, fever.remainingTicks / (isFeverActive ? FEVER_TICKS : FEVER_TASK_TICKS), {
    color: AMBER,
    width: 220,
  });
}

/** Draws the pending wave bonus, rounded up to `BONUS_STEP_POINTS` so that the text changes about once per second. */
function drawPendingBonus(drawList: DrawList, column: HudColumn, state: State): void {
  const bonusPoints = isBossRush(state) ? getRushBonus(state) : getTimeBonus(state);
  if (bonusPoints > 0)
    drawHudText(drawList, column, `+${BONUS_STEP_POINTS * Math.ceil(bonusPoints / BONUS_STEP_POINTS)}`, {
      color: STONE_GRAY,
      size: 10,
      glow: 0,
    });
}

function drawHealth(drawList: DrawList, column: HudColumn, state: State, seat: number): void {
  const { health } = state.ships[seat];
  // A lost cell is thinner as well as red, so that color is not the only distinction.
  const drawHealthCell: DrawHudIcon = (x, y, radius, isFilled) => {
    if (!isFilled) setStyle(drawList, DAMAGE_RED, 0.75, 1, 0.4);
    drawShape(drawList, 'fill', HEALTH_CELL_OUTLINE, x, y, 0, 2 * radius, (isFilled ? 13 : 6) * column.uiScale);
  };
  const healthCapacity = Math.max(health, MODE_CONFIGS[state.mode].initialHealth ?? getMaxHealth(state.ships[seat]));
  const radius = state.ships.length > 1 ? 10 : 14;
  drawHudIcons(drawList, column, health, {
    color: SEAT_COLORS[seat],
    icon: drawHealthCell,
    capacity: healthCapacity,
    radius,
    spacing: 2 * radius,
    glow: 0.4,
  });
}

/** Draws `ship.gun`, `ship.gunLevel`, the missile icons, and a gauge of the progress toward the next missile. */
function drawLoadout(drawList: DrawList, column: HudColumn, ship: Ship, color: number): void {
  drawHudGauge(drawList, column, ship.foodCount / FOOD_PER_MISSILE, { color, width: 104, height: 2 });
  const label = `${ship.gun} ${ship.gunLevel}`;
  const textSize = getHudTextSize(column, LOADOUT_TEXT_SIZE);
  const iconOffset = Math.min(column.maxWidth, measureText(label, textSize)) + textSize / 2;
  const iconColumn = { ...column, x: column.x + (column.align === 'right' ? -iconOffset : iconOffset) };
  drawHudText(drawList, column, label, { color, size: LOADOUT_TEXT_SIZE });
  drawHudIcons(drawList, iconColumn, ship.missileCount, { color, icon: MISSILE_ICON_OUTLINE, spacing: 13 });
}

/** Draws the score multiplier and a gauge of `ship.chainTicks`. */
function drawChain(drawList: DrawList, column: HudColumn, ship: Ship): void {
  const multiplier = getChainMultiplier(ship);
  if (multiplier === 1) return;
  drawHudText(drawList, column, `×${multiplier}`, { color: AMBER, size: 13 + 0.8 * multiplier });
  drawHudGauge(drawList, column, ship.chainTicks / getChainTimeoutTicks(ship), { color: AMBER, width: 44, height: 2 });
}
