// The player's score above the cabinet's face: two coin-return buttons as eyes and the coin box as a mouth.
import type { Rect } from '../../../../core/math/geometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { createDrawCache, replayCache, storeCache, trackDependency } from '../../../../engine/graphics/draw-cache.ts';
import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLight, drawLine, drawRect, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText, fitTextSize } from '../../../../engine/graphics/text.ts';
import { CUSTOMER_TYPES } from '../../rules/customer-types.ts';
import { MODE_CONFIGS } from '../../rules/modes/config.ts';
import type { State } from '../../rules/state.ts';
import { BEAM_WHITE, COIN_GOLD, LABEL_TAN } from '../palette.ts';
import { drawPanelBackground, PANEL_BACKGROUND_COLOR } from './cabinet.ts';
import { drawInPanelSpace } from './panels.ts';

const EYE_COLOR = 0xff5a24;
const COIN_EDGE_COLOR = 0x8a5c18;
const STACK_COUNT = 5;
const MAX_COIN_COUNT = 30;
const DROP_SECONDS = 0.55;
const DROP_HEIGHT = 100;

export interface PlayerScore {
  label: string;
  value: string;
  /** The number of coins in the mouth. */
  coinCount: number;
}

const backgroundCache = createDrawCache();

export function getEarnings({ statistics: { cents } }: State): PlayerScore {
  return { label: 'EATEN', value: `${cents}¢`, coinCount: Math.ceil(cents / CUSTOMER_TYPES.plain.fareCents) };
}

function drawCoin(drawList: DrawList, coinIndex: number, dropHeight = 0): void {
  const x = ((((coinIndex + 2) * 3 + 1) % STACK_COUNT) - 2) * 31;
  const y = 76 - Math.floor(coinIndex / STACK_COUNT) * 6 - dropHeight;
  setStyle(drawList, COIN_EDGE_COLOR, 1, 1, 0);
  drawDot(drawList, x, y + 3, 15, 5);
  setStyle(drawList, COIN_GOLD, 1, 1, 0);
  drawDot(drawList, x, y, 15, 4.5);
}

/** Draws the cached parts: the panel background, `label`, the mouth and `restingCoinCount` coins. */
function drawBackground(drawList: DrawList, bounds: Rect, label: string, restingCoinCount: number): void {
  trackDependency(backgroundCache, label);
  trackDependency(backgroundCache, restingCoinCount);
  if (replayCache(drawList, backgroundCache)) return;
  drawPanelBackground(drawList, bounds);
  drawInPanelSpace(drawList, bounds, (labelSize) => {
    setStyle(drawList, LABEL_TAN, 1, 1, 0);
    drawText(drawList, label, 0, -84, labelSize, 'center');
    drawRect(drawList, 'loop', -82, 26, 164, 61);
    for (let coinIndex = 0; coinIndex < restingCoinCount; coinIndex++) drawCoin(drawList, coinIndex);
  });
  storeCache(drawList, backgroundCache);
}

function drawFace(drawList: DrawList, { mode, phase, ship, failedRocks }: State, timeSeconds: number): void {
  const isCelebrating = phase === 'intermission' || ship.wreckTicks > 0;
  const hasLost = (phase === 'ending' || phase === 'over') && !MODE_CONFIGS[mode].isTest;
  const browSlant = hasLost || failedRocks.length > 0 ? -9 : isCelebrating ? 13 : 6;
  for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
    setStyle(drawList, EYE_COLOR, hasLost ? 0.35 : 1, 1, 0);
    drawRect(drawList, 'fill', sideSign * 38 - 22, -16, 44, 28);
    setStyle(drawList, EYE_COLOR, hasLost ? 0 : isCelebrating ? 0.6 : 0.35, 1, 0);
    drawLight(drawList, sideSign * 38, 0, 48, 36);
    setStyle(drawList, PANEL_BACKGROUND_COLOR, 1, 1, 0);
    drawRect(drawList, 'fill', sideSign * 38 - 3 + Math.sin(timeSeconds * 0.7) * 8, -12, 6, 20);
    setStyle(drawList, PANEL_BACKGROUND_COLOR, 1, (13 * drawList.transform.scale) / drawList.uiScale, 0);
    drawLine(drawList, sideSign * 12, -20 + browSlant, sideSign * 64, -18 - browSlant * 0.6);
  }
  const toothTipY = 41 + (isCelebrating ? Math.abs(Math.sin(timeSeconds * 9)) * 9 : 0);
  setStyle(drawList, BEAM_WHITE, 0.9, 1, 0);
  addCommand(drawList, 'path');
  for (let x = -80; x <= 80; x += 10) addPoint(drawList, x, x % 20 === 0 ? 27 : toothTipY);
}

export function drawEarningsPanel(
  drawList: DrawList,
  bounds: Rect,
  score: PlayerScore,
  state: State,
  timeSeconds: number,
): void {
  const dropProgress = state.phase === 'playing' ? Math.min(1, (state.phaseTicks * TICK_SECONDS) / DROP_SECONDS) : 1;
  const lastCoinIndex = Math.min(MAX_COIN_COUNT, score.coinCount) - 1;
  drawBackground(drawList, bounds, score.label, lastCoinIndex);
  drawInPanelSpace(drawList, bounds, () => {
    const textSize = fitTextSize(score.value, 30 + 8 * Math.sin(dropProgress * Math.PI), 170);
    setStyle(drawList, COIN_GOLD, 1, 2.5, 0);
    drawText(drawList, score.value, 0, -50, textSize, 'center');
    drawFace(drawList, state, timeSeconds);
    if (lastCoinIndex >= 0) drawCoin(drawList, lastCoinIndex, DROP_HEIGHT * (1 - dropProgress ** 2));
  });
}
