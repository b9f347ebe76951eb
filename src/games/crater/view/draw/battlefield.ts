import type { FrameTiming } from '../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawRect, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { State } from '../../rules/state.ts';
import { TERRAINS } from '../../rules/terrain/generation.ts';
import { TANK_HEIGHT, TANK_WIDTH } from '../../rules/tuning.ts';
import { playAmbientLoops } from '../ambient-sounds.ts';
import { type Battlefield, syncBattlefield } from '../battlefield.ts';
import { showPendingDamage } from '../event-effects.ts';
import { TEXT_COLOR } from '../palette.ts';
import { drawBeams } from './accessories.ts';
import { drawBlast, drawMergedBlasts } from './blasts.ts';
import { drawSea, drawWalls } from './boundaries.ts';
import { drawFires } from './fires.ts';
import { stepLandslideAnimation } from './landslides.ts';
import { drawPlants } from './plants.ts';
import { drawShell } from './projectiles.ts';
import { refreshScenery } from './scenery.ts';
import { drawTanks } from './tanks.ts';
import { drawClouds, drawWind, stepWeather } from './weather.ts';
import { drawZoomedLayer } from './zoom-cache.ts';

/** Advances the animations of `battlefield` by `frame.elapsedSeconds` and draws the layers back to front. */
export function drawBattlefield(drawList: DrawList, battlefield: Battlefield, state: State, frame: FrameTiming): void {
  syncBattlefield(battlefield, state);
  const { context, layout, shader, weather, drawCaches, zoomCaches } = battlefield;
  const { blasts, shells, ground } = state;
  const { elapsedSeconds, interpolationAlpha } = frame;
  const { theme } = shader;
  const { waterY } = TERRAINS[ground.terrain];
  const scenery = refreshScenery(battlefield.scenery, shader, ground, layout, drawList, elapsedSeconds);
  battlefield.scenery = scenery;
  battlefield.shakeCooldownSeconds -= elapsedSeconds;
  stepWeather(weather, state, frame, context.reducedMotion);
  if (scenery.landslide) stepLandslideAnimation(scenery, scenery.landslide, elapsedSeconds * battlefield.ticksPerStep);

  drawZoomedLayer(drawList, zoomCaches.sky, scenery.sky, weather.daylight);
  drawClouds(drawList, weather, scenery);
  drawWind(drawList, weather, theme, layout);
  drawPlants(drawList, drawCaches.plants, battlefield.plants, weather, theme, ground);
  drawWalls(drawList, drawCaches.walls, state.walls, shader, layout);
  drawZoomedLayer(drawList, zoomCaches.ground, scenery.ground, 1);
  drawTanks(drawList, battlefield, state, frame);
  battlefield.drawModeField?.(drawList, state, frame);
  if (waterY) drawSea(drawList, waterY, shader, layout, weather);
  drawFires(drawList, battlefield.fires, ground, weather, frame);
  drawMergedBlasts(drawList, blasts, interpolationAlpha);
  for (const blast of blasts) drawBlast(drawList, blast, theme, interpolationAlpha, blasts.length);
  for (const shell of shells) drawShell(drawList, shell, layout, interpolationAlpha);
  drawBeams(drawList, battlefield, state, frame);
  showPendingDamage(battlefield, state);
  playAmbientLoops(context, state, weather);
  if (context.isDebug) drawDebugOverlay(drawList, state);
}

/** Draws each tank's hitbox, and each computer's range error as a circle around its target. */
function drawDebugOverlay(drawList: DrawList, state: State): void {
  setStyle(drawList, TEXT_COLOR, 0.8, 1, 0);
  for (const { x, y, rangeEstimate } of state.tanks) {
    drawRect(drawList, 'loop', x - TANK_WIDTH / 2, y - TANK_HEIGHT, TANK_WIDTH, TANK_HEIGHT);
    if (rangeEstimate.targetIndex >= 0)
      drawArc(drawList, x + rangeEstimate.offsetX, y + rangeEstimate.offsetY, rangeEstimate.errorPx);
  }
}
