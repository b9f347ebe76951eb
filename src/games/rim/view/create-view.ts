import type { View } from '../../../engine/game-definition.ts';
import { createCameraBounds, followBounds } from '../../../engine/graphics/camera.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { RimEvent } from '../rules/events.ts';
import type { Input } from '../rules/input.ts';
import { getMode } from '../rules/modes/index.ts';
import type { State } from '../rules/state.ts';
import { recordProgress } from './achievements.ts';
import { computeProjection, createLayoutCache } from './camera.ts';
import { type ActionName, createInputMapper } from './controls.ts';
import { createBackgroundDrawer, drawWarpFeedback } from './draw/background.ts';
import { drawClawLanes, drawClaws, drawGhostClaw } from './draw/claws.ts';
import { drawDial, getDialLayout } from './draw/dial.ts';
import { drawEnemies, drawHitLanes, drawPulses, drawSpawnQueue, drawSpikes } from './draw/enemies.ts';
import { drawFlares, drawLaneHeat } from './draw/flares.ts';
import { drawBullets, drawBulletWarnings, drawShots } from './draw/projectiles.ts';
import { createWellDrawer } from './draw/well.ts';
import { drawWellEffects } from './draw/well-effects.ts';
import { handleEvent } from './event-effects.ts';
import { drawHud } from './hud.ts';
import { OVERDRIVE_MODULE } from './modules.ts';
import { getMusicIntensity } from './music/intensity.ts';
import { createViewState, getLocalClaw, updateViewState } from './view-state.ts';

export function createView(context: ViewContext, initialState: State): View<State, Input, RimEvent, ActionName> {
  const view = createViewState(context, initialState);
  const overdrive = getMode(initialState).hasOverdriveRules ? OVERDRIVE_MODULE.get().createOverdriveView(view) : null;
  view.overdrive = overdrive;
  const inputMappers = initialState.claws.map(() => createInputMapper(view));
  const cameraBounds = createCameraBounds();
  const getLayout = createLayoutCache(view);
  const drawBackground = createBackgroundDrawer(view);
  const drawWell = createWellDrawer(view);

  return {
    readInput: (controls, state, seatIndex) => inputMappers[seatIndex](controls, state, seatIndex),

    handleEvent(event, state) {
      handleEvent(view, event, state);
      recordProgress(context, event, state);
    },

    getCameraBounds: (state, { safeArea }, frame) =>
      followBounds(cameraBounds, getLayout(state, safeArea).bounds, frame.elapsedSeconds),

    drawFrame(drawList, state, frame) {
      view.effectIntensity = drawList.effectIntensity;
      updateViewState(view, state, frame);
      view.projection = computeProjection(view, state, getLayout(state, drawList.safeArea).well);

      // Back to front. Threats are drawn last, so that no other command occludes a threat.
      if (overdrive) overdrive.drawScenery(drawList, state, frame);
      else {
        drawBackground(drawList, state, frame);
        drawWell(drawList, frame);
      }
      drawWarpFeedback(drawList, view);
      drawBulletWarnings(drawList, view, state, frame);
      drawSpawnQueue(drawList, view, state, frame);
      drawGhostClaw(drawList, view, state, frame);
      drawClawLanes(drawList, view, state, frame);
      drawLaneHeat(drawList, view, state);
      drawPulses(drawList, view, state, frame);
      drawFlares(drawList, view, state, frame);
      overdrive?.drawObjects(drawList, state, frame);
      drawClaws(drawList, view, state, frame);
      drawWellEffects(drawList, view);
      drawSpikes(drawList, view, state);
      drawShots(drawList, view, state, frame);
      drawEnemies(drawList, view, state, frame);
      overdrive?.drawEnemies(drawList, state, frame);
      drawBullets(drawList, view, state, frame);
      if (context.isDebug) drawHitLanes(drawList, view, state);
      if (context.isDemo) return;

      drawHud(drawList, view, state);
      view.dial = getDialLayout(drawList);
      if (context.device !== 'touch') return;
      const rimBottomY = Math.max(...view.projection.well.corners.map(({ y }) => y));
      drawDial(drawList, view.dial, getLocalClaw(view, state).position, rimBottomY);
    },

    getMusicIntensity,
  };
}
