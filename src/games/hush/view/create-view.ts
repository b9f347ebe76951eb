import { TICKS_PER_SECOND } from '../../../core/simulation/rules.ts';
import type { View } from '../../../engine/game-definition.ts';
import { SCREEN_TRANSFORM } from '../../../engine/graphics/transform.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { HushEvent } from '../rules/events.ts';
import type { Input } from '../rules/input.ts';
import type { State } from '../rules/state.ts';
import { getPlayers } from '../rules/systems/players.ts';
import { createCameraUpdater } from './camera.ts';
import type { ActionName } from './controls.ts';
import { getEscapeBannerHeight } from './draw/banners.ts';
import { drawFootprints } from './draw/footprints.ts';
import { createVitalSignsRenderer, getThreatLevel } from './draw/vital-signs.ts';
import { createWallContact } from './draw/wall-contact.ts';
import { handleCommonEvent } from './event-effects.ts';
import { createHudRenderer } from './hud.ts';
import { getLocalPlayers } from './local-players.ts';
import { createCaveView } from './modes/cave/index.ts';
import type { ModeView } from './modes/mode-view.ts';
import { CLASSIC_MODULE } from './modules.ts';
import { SEAT_COLORS } from './palette.ts';

const REVEAL_SECONDS = 0.5;
const FOOTPRINT_HISTORY_ALPHA = 0.6;

export function createView(context: ViewContext, initialState: State): View<State, Input, HushEvent, ActionName> {
  // All levels of a run are of one kind.
  const modeView: ModeView =
    initialState.kind === 'cave' ? createCaveView(context) : CLASSIC_MODULE.get().createClassicView(context);
  const updateCamera = createCameraUpdater(context);
  const wallContacts = getPlayers(initialState).map((_, seatIndex) => createWallContact(context, seatIndex));
  const renderVitalSigns = createVitalSignsRenderer(context);
  const renderHud = createHudRenderer(context);
  let camera = SCREEN_TRANSFORM;

  return {
    readInput(controls, state, seatIndex) {
      const input = modeView.readInput(controls, state, camera, seatIndex);
      wallContacts[seatIndex].detectContact(state, input, modeView.getHeading());
      return input;
    },
    handleEvent(event, state) {
      handleCommonEvent(context, event, state);
      modeView.handleEvent(event, state);
    },
    getCameraBounds(state, { safeArea, uiScale }, { elapsedSeconds }) {
      const bannerHeightPx = state.scoreBreakdown && !context.isDemo ? getEscapeBannerHeight(state) * uiScale : 0;
      return updateCamera(state, safeArea, modeView.getFollowScale(safeArea), bannerHeightPx, elapsedSeconds);
    },
    drawFrame(drawList, state, timing) {
      camera = drawList.camera;
      const isPlaying = state.phase === 'playing';
      const secondsSinceEnd = isPlaying ? 0 : (state.phaseTicks + timing.interpolationAlpha) / TICKS_PER_SECOND;
      const revealProgress = state.scoreBreakdown ? Math.min(1, secondsSinceEnd / REVEAL_SECONDS) : 0;
      const frame = { ...timing, secondsSinceEnd, revealProgress };
      modeView.drawMap(drawList, state, frame);
      for (const [seatIndex, { footprints }] of getPlayers(state).entries()) {
        drawFootprints(drawList, footprints, SEAT_COLORS[seatIndex], FOOTPRINT_HISTORY_ALPHA * revealProgress);
        wallContacts[seatIndex].drawContact(drawList, state);
      }
      renderVitalSigns(drawList, state, timing);
      modeView.drawScene(drawList, state, frame);
      if (context.isDemo) return;
      renderHud(drawList, state);
      if (isPlaying) modeView.playAmbientSounds(state);
    },
    getMusicIntensity: (state) =>
      state.phase === 'playing' && !modeView.isMusicMuted()
        ? getThreatLevel(state, getLocalPlayers(context, state))
        : -1,
  };
}
