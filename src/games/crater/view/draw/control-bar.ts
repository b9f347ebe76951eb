import { clamp, type Rect } from '../../../../core/math/geometry.ts';
import { mixColors } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLine, drawRect, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText, fitTextSize, measureText } from '../../../../engine/graphics/text.ts';
import { drawGauge } from '../../../../engine/hud/gauge.ts';
import { ITEMS, isWeapon, UNLIMITED_AMMO } from '../../rules/items/catalog.ts';
import type { State, Tank } from '../../rules/state.ts';
import { canFire } from '../../rules/systems/aiming.ts';
import { canAim } from '../../rules/systems/teams.ts';
import { MAX_POWER, REAL_TIME_RELOAD_TICKS } from '../../rules/tuning.ts';
import { getElevationDegrees } from '../controls.ts';
import { EMPTY_BUTTON, getItemButtons, PREVIOUS_PAGE_BUTTON } from '../inventory.ts';
import { drawItemIcon, ITEM_STYLES } from '../item-styles.ts';
import { getTankName } from '../labels.ts';
import type { Layout } from '../layout.ts';
import { isComputerTurn } from '../pacing.ts';
import { BACKGROUND_COLOR, MUTED_TEXT_COLOR, TANK_STYLES, TEXT_COLOR } from '../palette.ts';
import { canAdjustAim, getDisplayedTankIndex } from '../pending-aim.ts';
import { drawLabel, getSmallTextSize } from './label.ts';

const BUTTON_COLOR = 0x1e1933;
const MAX_AMMO_DOT_COUNT = 4;
const GAUGE_HEIGHT_PX = 3;

function drawBox(drawList: DrawList, kind: 'fill' | 'loop', { x, y, width, height }: Rect): void {
  drawRect(drawList, kind, x, y, width, height);
}

/** Draws health, angle, power, items and the fire button, in screen space. */
export function drawControlBar(drawList: DrawList, layout: Layout, state: State): void {
  const tankIndex = getDisplayedTankIndex(state);
  const tank = state.tanks[tankIndex];
  const { color } = TANK_STYLES[tankIndex];
  const isEnabled = canAdjustAim(state, tankIndex);
  const hasTurn = isEnabled && canAim(state, tankIndex);
  const { controlBar, fireButton } = layout;
  setStyle(drawList, BACKGROUND_COLOR, 0.82, 1, 0);
  drawRect(drawList, 'fill', 0, controlBar.y, drawList.width, drawList.height - controlBar.y);
  setStyle(drawList, color, 0.6, 1, 0);
  drawLine(drawList, 0, controlBar.y, drawList.width, controlBar.y);

  const { id } = ITEMS[tank.weapon];
  if (isEnabled && tank.ammo[tank.weapon] > 0 && id !== 'pebble') {
    const { description, color } = ITEM_STYLES[id];
    drawLabel(
      drawList,
      description,
      controlBar.x + controlBar.width / 2,
      controlBar.y - 1.3 * getSmallTextSize(drawList),
      getSmallTextSize(drawList),
      color,
      1,
    );
  }
  drawTankStatus(drawList, layout.tankStatus, state, tankIndex);
  const elevationDegrees = getElevationDegrees(tank);
  drawStepper(
    drawList,
    layout.angleStepper,
    'Angle',
    `${elevationDegrees}°`,
    clamp(elevationDegrees / 180, 0, 1),
    color,
    isEnabled,
  );
  drawStepper(drawList, layout.powerStepper, 'Power', String(tank.power), tank.power / MAX_POWER, color, isEnabled);
  for (const [buttonIndex, slotIndex] of getItemButtons(tank).entries())
    drawItemButton(drawList, layout.itemButtons[buttonIndex], tank, slotIndex);

  setStyle(drawList, hasTurn ? mixColors(color, BACKGROUND_COLOR, 0.62) : BUTTON_COLOR, 1, 1, 0);
  // In real-time mode, the fill shows reload progress.
  const reloadFraction = state.config.turns === 'live' ? 1 - tank.reloadTicks / REAL_TIME_RELOAD_TICKS : 1;
  drawRect(drawList, 'fill', fireButton.x, fireButton.y, fireButton.width * reloadFraction, fireButton.height);
  setStyle(drawList, color, hasTurn ? 1 : 0.15, 1, 0);
  drawBox(drawList, 'loop', fireButton);
  const canSpeedUp = isEnabled && isComputerTurn(state);
  const actionLabel = canSpeedUp ? 'Faster' : id === 'fuel' ? 'Go' : isWeapon(id) ? 'Fire' : 'Use';
  setStyle(drawList, TEXT_COLOR, hasTurn && canFire(state, tankIndex) ? 1 : canSpeedUp ? 0.7 : 0.3, 1.5, 0);
  drawText(
    drawList,
    actionLabel,
    fireButton.x + fireButton.width / 2,
    fireButton.y + fireButton.height / 2,
    fitTextSize(canSpeedUp ? actionLabel : 'Fire', fireButton.height * 0.3, fireButton.width * 0.75),
    'center',
  );
}

/** Draws the tank's name and health, with the weapon's name below or, if the bounds are wide, beside them. */
function drawTankStatus(drawList: DrawList, { x, y, width, height }: Rect, state: State, tankIndex: number): void {
  const tank = state.tanks[tankIndex];
  const textSize = getSmallTextSize(drawList);
  const { color } = TANK_STYLES[tankIndex];
  const weapon = ITEMS[tank.weapon];
  const isSingleRow = width > 6 * height;
  const gaugeWidth = isSingleRow ? width * 0.45 : width - 12;
  const name = getTankName(state, tankIndex);
  const valueText = String(state.config.goal === 'points' ? tank.damageDealt : tank.health);
  setStyle(drawList, color, 1, 1, 0);
  drawText(
    drawList,
    name,
    x + 2,
    y + textSize * 0.9,
    fitTextSize(name, textSize, gaugeWidth - measureText(valueText, textSize) - textSize / 2),
  );
  drawText(drawList, valueText, x + 2 + gaugeWidth, y + textSize * 0.9, textSize, 'right');
  drawGauge(
    drawList,
    { x: x + 2, y: y + textSize * 1.85, width: gaugeWidth, height: GAUGE_HEIGHT_PX },
    tank.health / tank.maxHealth,
    { color, glow: 0 },
  );
  setStyle(drawList, ITEM_STYLES[weapon.id].color, 1, 1, 0);
  if (isSingleRow) drawText(drawList, weapon.name, x + width - 2, y + height / 2, textSize * 1.2, 'right');
  else drawText(drawList, weapon.name, x + 2, y + height - textSize * 0.9, textSize);
}

function drawStepper(
  drawList: DrawList,
  bounds: Rect,
  label: string,
  valueText: string,
  fillFraction: number,
  color: number,
  isEnabled: boolean,
): void {
  const { x, y, width, height } = bounds;
  const textSize = getSmallTextSize(drawList);
  setStyle(drawList, BUTTON_COLOR, 1, 1, 0);
  drawBox(drawList, 'fill', bounds);
  drawGauge(drawList, { x, y: y + height - GAUGE_HEIGHT_PX, width, height: GAUGE_HEIGHT_PX }, fillFraction, {
    color,
    glow: 0,
  });
  setStyle(drawList, MUTED_TEXT_COLOR, 1, 1, 0);
  drawText(drawList, label, x + width / 2, y + height * 0.23, textSize, 'center');
  setStyle(drawList, TEXT_COLOR, 1, 1.5, 0);
  drawText(drawList, valueText, x + width / 2, y + height * 0.64, textSize * 1.4, 'center');
  setStyle(drawList, color, isEnabled ? 1 : 0.2, 1.5, 0);
  drawText(drawList, '-', x + textSize * 1.4, y + height / 2, textSize * 1.7, 'center');
  drawText(drawList, '+', x + width - textSize * 1.4, y + height / 2, textSize * 1.7, 'center');
}

function drawItemButton(drawList: DrawList, bounds: Rect, tank: Tank, slotIndex: number): void {
  if (slotIndex < 0) {
    setStyle(drawList, BUTTON_COLOR, slotIndex === EMPTY_BUTTON ? 0.4 : 1, 1, 0);
    drawBox(drawList, 'fill', bounds);
    setStyle(drawList, TEXT_COLOR, 1, 1, 0);
    if (slotIndex !== EMPTY_BUTTON)
      drawText(
        drawList,
        slotIndex === PREVIOUS_PAGE_BUTTON ? '←' : '→',
        bounds.x + bounds.width / 2,
        bounds.y + bounds.height / 2,
        14,
        'center',
      );
    return;
  }
  const { id } = ITEMS[slotIndex];
  const color = ITEM_STYLES[id].color;
  const ammoCount = tank.ammo[slotIndex];
  const centerX = bounds.x + bounds.width / 2;
  const isSelected = slotIndex === tank.weapon;
  setStyle(drawList, isSelected ? mixColors(BUTTON_COLOR, color, 0.22) : BUTTON_COLOR, ammoCount === 0 ? 0.4 : 1, 1, 0);
  drawBox(drawList, 'fill', bounds);
  setStyle(drawList, color, 1, 1, 0);
  if (isSelected) drawBox(drawList, 'loop', bounds);
  const ammoY = bounds.y + bounds.height * 0.84;
  if (ammoCount === UNLIMITED_AMMO) drawRect(drawList, 'fill', centerX - 9, ammoY - 1, 18, 2);
  if (ammoCount > MAX_AMMO_DOT_COUNT) drawText(drawList, String(ammoCount), centerX, ammoY - 1, 11, 'center');
  else for (let i = 0; i < ammoCount; i++) drawDot(drawList, centerX + (i - (ammoCount - 1) / 2) * 8, ammoY, 2);
  drawItemIcon(
    drawList,
    id,
    centerX,
    bounds.y + bounds.height * 0.37,
    bounds.height * 0.26,
    ammoCount === 0 ? 0.18 : 1,
  );
}
