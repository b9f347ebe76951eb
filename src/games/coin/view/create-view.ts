import type { View } from '../../../engine/game-definition.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { CoinEvent } from '../rules/events.ts';
import { toTicks } from '../rules/field.ts';
import type { Input } from '../rules/input.ts';
import { MODE_CONFIGS } from '../rules/modes/config.ts';
import { getThrowerSeat } from '../rules/modes/versus/match.ts';
import type { State } from '../rules/state.ts';
import { WINNING_SPARE_SHIPS } from '../rules/systems/customer.ts';
import { FAILED_ROCK_TICKS } from '../rules/systems/throwing.ts';
import { getEarnedAchievementIds } from './achievements.ts';
import { computeLayout } from './camera.ts';
import { type ActionName, assignGamepadButtons, createGamepadSlots, readThrowInput } from './controls.ts';
import { type Appearance, generateAppearance } from './customer/appearance.ts';
import { createFaceState, getExcitement, updateFaceState } from './customer/expression.ts';
import { drawReflection } from './customer/reflection.ts';
import { drawAiOverlay } from './draw/ai-overlay.ts';
import { createBackgroundGrid, drawBackgroundGrid } from './draw/background-grid.ts';
import { drawBanners, getFadeInProgress } from './draw/banners.ts';
import { drawCabinet } from './draw/cabinet.ts';
import { drawEarningsPanel, getEarnings } from './draw/earnings-panel.ts';
import { drawMarquee } from './draw/marquee.ts';
import { drawStatisticsPanel, getDefaultPanelRows } from './draw/panels.ts';
import { drawPlayfield } from './draw/playfield.ts';
import { drawRailChain, drawRailRocks } from './draw/rail.ts';
import { handleEvent } from './event-effects.ts';
import { drawScoreboard, getPilotCells } from './hud.ts';
import { emulateLayout } from './keyboard-layouts.ts';
import { createMarqueeUpdater } from './marquee/marquee-text.ts';
import { MODE_MODULES } from './modules.ts';
import { COIN_GOLD } from './palette.ts';
import { createRhythmSounds } from './rhythm-sounds.ts';
import { SOUNDS } from './sounds.ts';

const FLASH_TICKS = toTicks(0.3);
const WARNING_HZ = 1.6;

/** Returns the red tint, 0 to 1. Only the oldest failed throw flashes, so that rapid failures cannot strobe. */
export function getAlarmIntensity({ mode, phase, failedRocks, customer, versus }: State, timeSeconds: number): number {
  if (phase === 'ending' || phase === 'over') return versus || MODE_CONFIGS[mode].isTest ? 0 : 0.7;
  const flashIntensity =
    failedRocks.length > 0 ? 1 - (FAILED_ROCK_TICKS - failedRocks[0].remainingTicks) / FLASH_TICKS : 0;
  const isWarningActive = phase === 'playing' && customer.spareShipCount >= WINNING_SPARE_SHIPS - 1;
  return Math.max(flashIntensity, isWarningActive ? 0.25 + 0.25 * Math.sin(2 * Math.PI * WARNING_HZ * timeSeconds) : 0);
}

export function createView(context: ViewContext, initialState: State): View<State, Input, CoinEvent, ActionName> {
  // Updated in place by `getCameraBounds`, because the mode view and the draw caches reference `layout`.
  const layout = computeLayout({ width: 1, height: 1 });
  const gamepadSlots = createGamepadSlots();
  const faceState = createFaceState();
  const grid = createBackgroundGrid();
  const updateRhythmSounds = createRhythmSounds(context);
  const modeView = MODE_MODULES[initialState.mode]?.get().createModeView(context, layout);
  const updateMarquee = createMarqueeUpdater(context, initialState.customer.visualSeed, modeView);
  const getAppearance = (state: State): Appearance => {
    const baseAppearance = generateAppearance(state.customer.visualSeed, state.level);
    return modeView?.customizeAppearance?.(baseAppearance, state) ?? baseAppearance;
  };
  let appearanceSeed = initialState.customer.visualSeed;
  let appearance = getAppearance(initialState);

  return {
    readInput(controls, state, seat) {
      const emulatedControls = {
        ...controls,
        typedText: emulateLayout(controls.typedText, context.getSetting('layout')),
      };
      const isThrower = seat === getThrowerSeat(state);
      const input = readThrowInput(emulatedControls, state.railRocks, layout, context.device, gamepadSlots, isThrower);
      modeView?.adjustInput?.(input, emulatedControls, state, seat);
      return input;
    },
    handleEvent(event, state) {
      handleEvent(context, event, state, layout, grid);
      modeView?.handleEvent?.(event, state);
      // Only the thrower's seat unlocks the achievements of `getEarnedAchievementIds`.
      if (context.multiplayer && context.multiplayer.localSeat !== getThrowerSeat(state)) return;
      for (const achievementId of getEarnedAchievementIds(event, state)) context.unlockAchievement(achievementId);
    },
    getCameraBounds(_, drawList) {
      Object.assign(layout, computeLayout(drawList.safeArea, context.isDemo));
      return layout.cameraBounds;
    },
    drawFrame(drawList, state, frame) {
      if (state.customer.visualSeed !== appearanceSeed) {
        appearanceSeed = state.customer.visualSeed;
        appearance = getAppearance(state);
      }
      assignGamepadButtons(gamepadSlots, state.railRocks);
      updateFaceState(faceState, state, layout, frame.elapsedSeconds);
      updateRhythmSounds(state, frame.elapsedSeconds);
      context.playLoop(
        SOUNDS.murmur,
        0.8 + 0.2 * Math.sin(frame.seconds * 0.9),
        1 + 0.06 * Math.sin(frame.seconds * 2.3),
      );
      drawList.postProcess.screenMask = layout.glass;
      drawList.postProcess.alarmTint = getAlarmIntensity(state, frame.seconds);

      drawReflection(drawList, state, frame, layout.glass, appearance, faceState, context.reducedMotion);
      const fadeInProgress = getFadeInProgress(state);
      drawBackgroundGrid(drawList, state, frame, layout, grid, fadeInProgress, context.reducedMotion);
      drawRailChain(drawList, state, frame, layout, fadeInProgress);
      drawPlayfield(drawList, state, frame, layout, fadeInProgress);
      const throwerDevice = modeView?.getThrowerDevice?.(state) ?? context.device;
      if (modeView?.drawRailRocks) modeView.drawRailRocks(drawList, state, frame);
      else drawRailRocks(drawList, state, frame, layout, context, gamepadSlots, throwerDevice);
      if (context.isDebug || context.getSetting('thoughts')) drawAiOverlay(drawList, state, layout);
      if (!context.isDemo) {
        if (modeView) modeView.drawBanners(drawList, state, frame);
        else drawBanners(drawList, state, layout, context.device);
      }

      drawList.layer = drawList.overlayLayer;
      drawCabinet(drawList, layout, context.isDemo);
      if (context.isDemo) return;
      drawMarquee(drawList, layout.marquee, updateMarquee(state, frame.elapsedSeconds));
      const playerScore = modeView?.getPlayerScore?.(state) ?? getEarnings(state);
      const scoreCells = modeView?.getScoreCells?.(state) ?? getPilotCells(state);
      if (layout.isCompact && !state.versus) scoreCells.unshift({ ...playerScore, color: COIN_GOLD });
      drawScoreboard(drawList, layout, scoreCells);
      if (layout.isCompact) return;
      drawEarningsPanel(drawList, layout.earningsPanel, playerScore, state, frame.seconds);
      const panelRows = modeView?.getPanelRows?.(state) ?? getDefaultPanelRows(state);
      drawStatisticsPanel(drawList, layout.statisticsPanel, panelRows, state, frame.seconds);
    },
    getMusicIntensity(state) {
      const { phase, level, customer } = state;
      if (phase === 'ending' || phase === 'over') return -1;
      if (phase !== 'playing') return 0;
      // A low music intensity prevents masking of synthesized speech.
      if (state.spelling) return state.spelling.isSpoken ? -1 : 0.2;
      const isCritical =
        customer.spareShipCount === 0 || customer.spareShipCount >= WINNING_SPARE_SHIPS - 1 || state.ufos.length > 0;
      return Math.min(1, 0.25 + level * 0.03 + getExcitement(state) * 0.08 + (isCritical ? 0.42 : 0));
    },
  };
}
