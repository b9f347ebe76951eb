import { expect, test } from 'vitest';
import { createBotSource, stepRun } from '../../../core/simulation/run.ts';
import { createDrawCache } from '../../../engine/graphics/draw-cache.ts';
import { clearDrawList, createDrawList } from '../../../engine/graphics/draw-list.ts';
import { resizeViewport } from '../../../engine/graphics/viewport.ts';
import { createTestRun } from '../testing/fixtures.ts';
import { drawCachedHud } from './hud.ts';
import { createLayout, updateLayout } from './layout.ts';

test('the cached HUD equals an uncached one on every tick of shopping, aiming and a hit', () => {
  const run = createTestRun({ tanks: 2, cash: 2000, rounds: 1, wind: 'drifting', walls: 'shifting', skill: 'expert' });
  const botInputSource = createBotSource(run, 'expert');
  const [drawList, layout, cache] = [createDrawList(), createLayout(), createDrawCache()];
  resizeViewport(drawList, 1280, 720);
  updateLayout(layout, drawList, true);
  const computeChecksum = (drawCache) => {
    clearDrawList(drawList);
    drawCachedHud(drawList, drawCache, layout, run.state);
    const colorSum = drawList.sceneLayer.commands
      .slice(0, drawList.sceneLayer.commandCount)
      .reduce((sum, { color, alpha }) => sum + color * alpha, 0);
    return drawList.coordinates.subarray(0, drawList.coordinateCount).reduce((sum, value) => sum + value, colorSum);
  };
  const staleTicks = [];
  for (let tickIndex = 0; tickIndex < 3000 && run.state.tanks[0].damageDealt === 0; tickIndex++) {
    stepRun(run, botInputSource);
    if (computeChecksum(cache) !== computeChecksum(createDrawCache())) staleTicks.push(tickIndex);
  }
  expect([staleTicks, run.state.tanks[0].damageDealt > 0]).toEqual([[], true]);
});
