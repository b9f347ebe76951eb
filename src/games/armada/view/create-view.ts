import { clamp } from '../../../core/math/geometry.ts';
import type { FrameTiming, View } from '../../../engine/game-definition.ts';
import { SCREEN_TRANSFORM } from '../../../engine/graphics/transform.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { ArmadaEvent } from '../rules/events.ts';
import type { Input } from '../rules/input.ts';
import { isSwarm } from '../rules/modes/mode-config.ts';
import type { State } from '../rules/state.ts';
import { getClearedTicks } from '../rules/step.ts';
import { drawWaveBanner } from './banner.ts';
import { createLayout, updateLayout } from './camera.ts';
import { type ActionName, createInputReader } from './controls.ts';
import { createBackgroundRenderer } from './draw/background/background.ts';
import { drawScenery } from './draw/background/scenery.ts';
import { drawStars } from './draw/background/stars.ts';
import { updateBossDeaths } from './draw/bosses/death.ts';
import { drawHitboxes, drawPlayfield } from './draw/playfield.ts';
import { createEffects, updateEffects } from './effects.ts';
import { handleEvent } from './event-effects.ts';
import { drawHud } from './hud.ts';
import { drawChoice } from './modes/swarm/choice-screen.ts';
import { getCurrentArt, prefetchNextSectors } from './modules.ts';
import { getMusicIntensity } from './music/index.ts';
import { getStereoPan, SOUNDS } from './sounds.ts';

/** Background scroll speeds, as multiples of the normal speed. The warp speed is added between waves. */
const WARP_SCROLL_SPEED = 22;
const FEVER_SCROLL_SPEED = 10;
const WARP_IN_TICKS = 110;
const WARP_OUT_TICKS = 80;
/** Initial background offset per skipped wave, so that a later start shows a later part of the background. */
const TRAVEL_SECONDS_PER_WAVE = 47;

export function createView(context: ViewContext, initialState: State): View<State, Input, ArmadaEvent, ActionName> {
  const layout = createLayout();
  const effects = createEffects(context, layout);
  const drawBackground = createBackgroundRenderer();
  let travelSeconds = (initialState.level - 1) * TRAVEL_SECONDS_PER_WAVE;

  return {
    readInput: createInputReader(context, layout),
    handleEvent: (event, state) => handleEvent(effects, event, state),
    getCameraBounds: (_state, viewport) => updateLayout(layout, viewport, context.isDemo),
    getMusicIntensity,

    drawFrame(drawList, state, frame) {
      const warpFraction = context.reducedMotion ? 0 : getWarpFraction(state, frame);
      const scrollSpeed = (state.fever.stage === 'on' ? FEVER_SCROLL_SPEED : 1) + WARP_SCROLL_SPEED * warpFraction;
      if (!context.reducedMotion) travelSeconds += scrollSpeed * frame.elapsedSeconds;
      updateEffects(effects, frame.elapsedSeconds);
      updateBossDeaths(effects, frame.elapsedSeconds);
      if (state.wave.boss && isSwarm(state)) prefetchNextSectors(state);
      drawList.postProcess.alarmTint = 0.35 * effects.alarmIntensity;

      drawList.transform = SCREEN_TRANSFORM;
      const { sky } = getCurrentArt(state);
      drawBackground(drawList, travelSeconds, sky);
      drawScenery(drawList, sky, travelSeconds);
      drawStars(drawList, travelSeconds, scrollSpeed);
      drawList.transform = drawList.camera;
      drawPlayfield(drawList, effects, state, frame, warpFraction);
      if (context.isDebug) drawHitboxes(drawList, layout, state);
      if (!context.isDemo) {
        drawHud(drawList, layout, state);
        drawWaveBanner(drawList, state);
        if (state.choice) drawChoice(drawList, effects, state, state.choice, frame);
      }
      if (state.saucer && state.phase !== 'over') context.playLoop(SOUNDS.saucer, 1, 1, getStereoPan(state.saucer.x));
    },
  };
}

/** Rises to 1 at the end of the `cleared` phase, and falls back to 0 at the start of the next phase. */
function getWarpFraction(state: State, { interpolationAlpha }: FrameTiming): number {
  const { phase } = state;
  const elapsedTicks = state.phaseTicks + interpolationAlpha;
  if (phase === 'cleared') return clamp(1 + (elapsedTicks - getClearedTicks(state)) / WARP_IN_TICKS, 0, 1) ** 2;
  return phase === 'arriving' || phase === 'choosing' ? clamp(1 - elapsedTicks / WARP_OUT_TICKS, 0, 1) ** 2 : 0;
}
