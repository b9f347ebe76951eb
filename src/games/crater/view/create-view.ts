import type { View } from '../../../engine/game-definition.ts';
import { SCREEN_TRANSFORM } from '../../../engine/graphics/transform.ts';
import { drawBanner } from '../../../engine/hud/banner.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import { isSameAim } from '../rules/ai/shot-planner.ts';
import type { CraterEvent } from '../rules/events.ts';
import type { Input } from '../rules/input.ts';
import { NO_INDEX, type State } from '../rules/state.ts';
import { canAim } from '../rules/systems/teams.ts';
import { createAchievementTracker } from './achievements.ts';
import { createBattlefield } from './battlefield.ts';
import { panCamera } from './camera.ts';
import { type ActionName, createAimDragState, readInput } from './controls.ts';
import { createDemoView } from './demo-view.ts';
import { drawAimDrag } from './draw/aim-drag.ts';
import { drawPhaseBanner } from './draw/banner.ts';
import { drawBattlefield } from './draw/battlefield.ts';
import { drawHealthBars } from './draw/health-bars.ts';
import { drawMinimap } from './draw/minimap.ts';
import { handleEvent } from './event-effects.ts';
import { updateHint } from './hints.ts';
import { drawCachedHud } from './hud.ts';
import { createKillCam, drawLetterbox, recordEvent, updateKillCam } from './kill-cam.ts';
import { getLocalTankIndex, localMatch, onlineMatch } from './labels.ts';
import { updateLayout } from './layout.ts';
import { recordLevelResult } from './level-results.ts';
import { recordSolvedPuzzle } from './map-content.ts';
import { drawAssassinTarget } from './modes/war/assassin-target.ts';
import { DRAFT_MODULE, MISSIONS_MODULE, PUZZLES_MODULE, SHOP_MODULE } from './modules.ts';
import { getMusicIntensity } from './music/index.ts';
import { getTicksPerStep, isComputerTurn, SKIP_TICKS_PER_STEP } from './pacing.ts';
import { TANK_STYLES, TEXT_COLOR } from './palette.ts';
import {
  getDisplayedState,
  getDisplayedTankIndex,
  isOnlineVolley,
  type PendingAim,
  routeAimInput,
} from './pending-aim.ts';
import { readSeatNames } from './seat-names.ts';
import { SOUNDS } from './sounds.ts';
import { drawSpeechBubbles, type SpeechBubble, showTaunt } from './taunts.ts';
import type { CraterDefinition } from './types.ts';
import { createShopController } from './ui/shop-controller.tsx';

const SKIP_BANNER = { title: 'Skipping to the result', color: TEXT_COLOR, size: 22, elapsedTicks: Number.MAX_VALUE };

/** `game` is used to run the shop's item previews. */
export function createView(
  context: ViewContext,
  initialState: State,
  game: CraterDefinition,
): View<State, Input, CraterEvent, ActionName> {
  if (context.isDemo) return createDemoView(context, initialState);
  onlineMatch.multiplayer = context.multiplayer;
  localMatch.seatNames = readSeatNames(context.storage);
  const battlefield = createBattlefield(context, initialState);
  const { layout, localSeats } = battlefield;
  const dragState = createAimDragState();
  const pendingAim: PendingAim = { aim: null };
  const shopController = createShopController(game, context, localSeats);
  const killCam = createKillCam();
  const trackAchievements = createAchievementTracker(context);
  const missionView =
    initialState.config.mode === 'missions' ? MISSIONS_MODULE.get().createMissionView(battlefield) : null;
  battlefield.drawModeField = missionView?.drawField;
  let unlockedNames: string[] = [];
  const speechBubbles: SpeechBubble[] = [];
  /** False for a replay or a bot's run, for which the engine does not call `getTicksPerStep`. */
  let isPaced = false;
  const isComputerTurnAccelerated = (state: State): boolean => isPaced && isComputerTurn(state);

  return {
    readInput(controls, state, seatIndex) {
      localSeats.add(seatIndex);
      const menuInput = shopController.dequeueInput(state, seatIndex);
      if (menuInput) return menuInput;
      const input = readInput(dragState, layout, controls, getDisplayedState(pendingAim, state), seatIndex);
      const previousAim = pendingAim.aim;
      const routedInput = routeAimInput(pendingAim, state, input);
      // The rules emit no events for a pending aim.
      if (pendingAim.aim && !(previousAim && isSameAim(previousAim, pendingAim.aim)))
        context.playSound(SOUNDS.aim, 0, 0.7 + pendingAim.aim.power / 150, 0.7);
      if (routedInput.fire && isOnlineVolley(state)) context.playSound(SOUNDS.load);
      return routedInput;
    },
    getTicksPerStep(state) {
      isPaced = true;
      battlefield.ticksPerStep = getTicksPerStep(state, dragState.isFasterHeld);
      return battlefield.ticksPerStep;
    },
    handleEvent(event, state) {
      trackAchievements(event, state);
      recordSolvedPuzzle(context.storage, event, state);
      if (event.kind === 'roundEnded') unlockedNames = recordLevelResult(context, state);
      if (event.kind === 'roundEnded' && state.config.mode === 'war') SHOP_MODULE.prefetch();
      if (battlefield.ticksPerStep === SKIP_TICKS_PER_STEP && event.kind !== 'roundEnded') {
        killCam.snapshot = null;
        return;
      }
      handleEvent(battlefield, event, state);
      missionView?.handleEvent(event, state);
      recordEvent(killCam, event, state);
      showTaunt(speechBubbles, event, state);
    },
    getCameraBounds(rulesState, drawList, frame) {
      const state = getDisplayedState(pendingAim, rulesState);
      const isResized = layout.safeArea !== drawList.safeArea;
      if (isResized) updateLayout(layout, drawList, true, !context.reducedMotion);
      if (layout.minimap.height > 0) {
        const shouldSnap = isResized || battlefield.ground !== state.ground;
        // During accelerated turns, the camera tracks the local tank instead of the active one.
        const restingX = isComputerTurnAccelerated(state) ? state.tanks[getLocalTankIndex(state)]?.x : undefined;
        panCamera(layout, state, dragState.cameraTargetX ?? restingX, shouldSnap ? Infinity : frame.elapsedSeconds);
      }
      return updateKillCam(killCam, battlefield, state, frame) ?? layout.cameraBounds;
    },
    drawFrame(drawList, rulesState, frame) {
      const isSkipping = battlefield.ticksPerStep === SKIP_TICKS_PER_STEP;
      const state = isSkipping ? { ...rulesState, shells: [], blasts: [] } : getDisplayedState(pendingAim, rulesState);
      battlefield.pendingAimTankIndex = pendingAim.aim ? getLocalTankIndex(state) : NO_INDEX;
      const { playback } = killCam;
      const isDragging = dragState.dragTarget === 'field';
      updateHint(battlefield, state);
      shopController.updateMenu(rulesState);
      drawBattlefield(drawList, battlefield, playback?.state ?? state, playback?.frame ?? frame);
      drawList.layer = drawList.overlayLayer;
      if (state.phase !== 'briefing') drawHealthBars(drawList, battlefield, playback?.state ?? state);
      drawList.transform = SCREEN_TRANSFORM;
      if (playback) {
        drawLetterbox(drawList, context);
        return;
      }
      missionView?.drawOverlay(drawList, state);
      if (state.phase === 'briefing') return;
      drawCachedHud(drawList, battlefield.drawCaches.hud, layout, state);
      if (layout.minimap.height > 0) drawMinimap(drawList, battlefield, state, frame.interpolationAlpha);
      if (state.config.goal === 'assassin') drawAssassinTarget(drawList, battlefield, state, dragState.isPeeking);
      // No ticks elapse during an online volley, so the banner cannot fade and is hidden once `pendingAim.aim` is set.
      const isAimingVolley = pendingAim.aim !== null && isOnlineVolley(state) && canAim(state, state.activeTankIndex);
      if (isSkipping) drawBanner(drawList, SKIP_BANNER);
      else if (!isDragging && !isAimingVolley && !(state.phase === 'aim' && isComputerTurnAccelerated(state)))
        drawPhaseBanner(drawList, state, unlockedNames);
      drawSpeechBubbles(drawList, speechBubbles, battlefield, state, frame.elapsedSeconds);
      if (state.phase === 'draft') DRAFT_MODULE.get().drawDraftPool(drawList, state);
      if (state.config.mode === 'puzzles' && state.phase === 'aim')
        PUZZLES_MODULE.get().drawPuzzleCard(drawList, state);
      if (isDragging)
        drawAimDrag(
          drawList,
          dragState,
          layout,
          state.tanks[getDisplayedTankIndex(state)],
          TANK_STYLES[getDisplayedTankIndex(state)].color,
        );
    },
    getMusicIntensity,
  };
}
