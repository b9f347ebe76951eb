import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import type { HudColumn } from '../../../../../engine/hud/layout.ts';
import { drawHudGauge, drawHudIcons, drawHudText } from '../../../../../engine/hud/rows.ts';
import { BOSS_PHASE_COUNT, isBossDefeated } from '../../../rules/modes/overdrive/boss.ts';
import { type Boss, type State, TOKENS_PER_BONUS_ROUND } from '../../../rules/state.ts';
import { CHAIN_TICKS, getChainMultiplier } from '../../../rules/systems/scoring.ts';
import { drawHudBackground } from '../../draw/hud-plate.ts';
import { createStarOutline } from '../../draw/sprites.ts';
import { PICKUP_MINT, SCORE_GREEN } from '../../palette.ts';
import { THEMES } from './themes/index.ts';

/** Reserves space for a seven-digit score beside the boss's gauge. */
const GAUGE_WIDTH_FRACTION = 0.3;
const TOKEN_OUTLINE = createStarOutline(4, 0.45);
/** In a portrait viewport, hints span the full width below the first HUD rows. */
const PORTRAIT_HINT_HEIGHT_PX = 56;

/** Draws the warp tokens and, during a kill chain, the chain's multiplier, remaining time and length. */
export function drawOverdriveHud(drawList: DrawList, column: HudColumn, state: State): void {
  drawHudIcons(drawList, column, state.warpTokenCount, {
    color: PICKUP_MINT,
    icon: TOKEN_OUTLINE,
    capacity: TOKENS_PER_BONUS_ROUND,
    radius: 9,
    spacing: 22,
  });
  if (state.chainLength === 0 || state.phase === 'ending') return;
  const { width, height } = drawList.safeArea;
  const multiplier = getChainMultiplier(state);
  const backgroundHeight = 60 + 1.6 * multiplier;
  // An upright figure-eight well fills the viewport's width, except beside its crossing at the world's origin.
  if (width < height && state.well.lobe) column.y = drawList.camera.y - (backgroundHeight * column.uiScale) / 2;
  else if (width < height && state.claws.length === 1) column.y += PORTRAIT_HINT_HEIGHT_PX;
  const style = { color: SCORE_GREEN, alpha: multiplier > 1 ? 1 : 0.7 };
  drawHudBackground(drawList, column, 92, backgroundHeight);
  drawHudText(drawList, column, `×${multiplier}`, { ...style, size: 16 + 1.6 * multiplier });
  drawHudGauge(drawList, column, state.chainTicks / CHAIN_TICKS, { color: SCORE_GREEN, width: 64, height: 2 });
  drawHudText(drawList, column, `Chain ${state.chainLength}`, { ...style, size: 11 });
}

/** Draws one gauge segment per phase. */
export function drawBossGauge(drawList: DrawList, column: HudColumn, boss: Boss): void {
  if (isBossDefeated(boss)) return;
  const remainingPhaseCount = BOSS_PHASE_COUNT - 1 - boss.phaseIndex + boss.hitPoints / boss.maxHitPoints;
  const { color } = THEMES[boss.typeIndex].boss;
  drawHudGauge(drawList, column, remainingPhaseCount / BOSS_PHASE_COUNT, {
    color,
    segmentCount: BOSS_PHASE_COUNT,
    width: Math.min(300, (GAUGE_WIDTH_FRACTION * drawList.safeArea.width) / column.uiScale),
    height: 6,
  });
}
