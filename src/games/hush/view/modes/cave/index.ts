import type { ViewContext } from '../../../../../engine/view-context.ts';
import type { CaveState } from '../../../rules/state.ts';
import { recordProgress } from '../../achievements.ts';
import { createChart } from '../../draw/chart.ts';
import { getLocalPlayers } from '../../local-players.ts';
import { formatLevelName } from '../../messages.ts';
import type { ModeView } from '../mode-view.ts';
import { createAmbiencePlayer } from './ambience.ts';
import { createAssistance } from './assistance.ts';
import { getCaveChartFeatures } from './chart-features.ts';
import { createCaveInputReader } from './controls.ts';
import { createEchoResponder } from './echo-responses.ts';
import { createEntityRenderer } from './entities.ts';
import { createCaveEventHandler } from './event-effects.ts';
import { drawFronts } from './fronts.ts';
import { drawHazards } from './hazards.ts';
import { getLevelHints } from './level-hints.ts';
import { drawCaveMap } from './level-map.ts';
import { createPlayerRenderer } from './players.ts';
import { drawSoundWaves } from './sound-waves.ts';
import { createSpatialListener } from './spatial-listener.ts';
import { getOpeningLines } from './story-text.ts';
import { handlePartnerEvent, SHARED_SCREEN_HINT } from './two-player.ts';

/** The side of a square with the same area as the visible part of the world. */
const VISIBLE_SPAN_PX = 570;
const DEMO_VISIBLE_SPAN_PX = 440;
const MIN_SCALE = 0.9;
const MAX_DEMO_SCALE = 1.5;
const REVEAL_PX_PER_SECOND = 1400;

export function createCaveView(context: ViewContext): ModeView<CaveState> {
  const listener = createSpatialListener(context);
  const assistance = createAssistance(context, listener);
  const inputReaders = [0, 1].map((seatIndex) => createCaveInputReader(context, listener, seatIndex));
  const handleCaveEvent = createCaveEventHandler(context, listener);
  const respondToEvent = createEchoResponder(listener);
  const playAmbience = createAmbiencePlayer(context, listener, assistance.isByEar);
  const chart = createChart(getCaveChartFeatures);
  const renderEntities = createEntityRenderer();
  const isTurnMode = (seatIndex: number): boolean => seatIndex === listener.seatIndex && assistance.isTurnMode();
  const renderPlayers = createPlayerRenderer(({ seatIndex, facing }) =>
    isTurnMode(seatIndex) ? listener.heading : Math.atan2(facing.y, facing.x),
  );
  let isFirstTick = true;

  return {
    readInput(controls, state, camera, seatIndex) {
      // The first attempt of a run has no `attemptStarted` event.
      if (isFirstTick) {
        const titleText = `${formatLevelName(state)}: ${state.level.title}.`;
        context.announceText([titleText, assistance.getInstructions(), ...getOpeningLines(state)].join(' '));
        if (getLocalPlayers(context, state).length > 1) context.showHint(SHARED_SCREEN_HINT);
        for (const hint of getLevelHints(state)) context.showHint(hint);
        isFirstTick = false;
      }
      const input = inputReaders[seatIndex](controls, state, camera, isTurnMode(seatIndex));
      if (seatIndex === listener.seatIndex) assistance.updateAids(controls, state);
      return input;
    },
    handleEvent(event, state) {
      if (event.kind === 'attemptStarted') {
        assistance.resetAids();
        for (const hint of getLevelHints(state)) context.showHint(hint);
      }
      listener.isShared = getLocalPlayers(context, state).length > 1 && !assistance.isByEar();
      handleCaveEvent(event, state);
      handlePartnerEvent(context, event, state);
      respondToEvent(event, state);
      recordProgress(context, event, state, assistance.isByEar());
    },
    getFollowScale({ width, height }) {
      const squareSidePx = Math.sqrt(width * height);
      return context.isDemo
        ? Math.min(MAX_DEMO_SCALE, squareSidePx / DEMO_VISIBLE_SPAN_PX)
        : Math.max(MIN_SCALE, squareSidePx / VISIBLE_SPAN_PX);
    },
    getHeading: () => listener.heading,
    // Music would mask the audio aids.
    isMusicMuted: assistance.isByEar,
    drawMap(drawList, state, { secondsSinceEnd, revealProgress }) {
      if (state.scoreBreakdown) drawCaveMap(drawList, state, secondsSinceEnd * REVEAL_PX_PER_SECOND);
      else if (context.isDebug) drawCaveMap(drawList, state, Number.MAX_VALUE);
      chart.revealFeatures(state);
      if (revealProgress < 1) chart.drawChart(drawList, state, 1 - revealProgress);
    },
    drawScene(drawList, state, frame) {
      const alpha = 1 - frame.revealProgress;
      if (alpha > 0) {
        const interpolationAlpha = state.phase === 'playing' ? frame.interpolationAlpha : 1;
        drawFronts(drawList, state, interpolationAlpha, alpha, context.reducedMotion);
        drawHazards(drawList, state, alpha, context.reducedMotion);
        drawSoundWaves(drawList, state, interpolationAlpha, alpha);
        renderEntities(drawList, state, frame, alpha);
      }
      assistance.drawAids(drawList, state);
      renderPlayers(drawList, state, frame);
    },
    playAmbientSounds: playAmbience,
  };
}
