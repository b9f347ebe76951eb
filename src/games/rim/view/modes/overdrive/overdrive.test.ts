import { expect, test } from 'vitest';
import { getDistance } from '../../../../../core/math/geometry.ts';
import { createDrawList } from '../../../../../engine/graphics/draw-list.ts';
import { resizeViewport } from '../../../../../engine/graphics/viewport.ts';
import { createHudColumn } from '../../../../../engine/hud/layout.ts';
import { OVERDRIVE_ENEMY_KINDS } from '../../../rules/modes/overdrive/difficulty.ts';
import { addEnemy } from '../../../rules/systems/enemies.ts';
import { extendChain } from '../../../rules/systems/scoring.ts';
import { getLaneIndex } from '../../../rules/well-geometry.ts';
import { createInitialState, createTestState } from '../../../testing/fixtures.ts';
import { createViewHarness } from '../../../testing/view-harness.ts';
import { BUILT_IN_WELLS, listLaneIndices } from '../../../testing/wells.ts';
import { game } from '../../index.ts';
import { pickPosition } from '../../lane-picking.ts';
import { OVERDRIVE_MODULE } from '../../modules.ts';
import { createProjection, projectPoint } from '../../projection.ts';
import { getTheme } from './create-view.ts';
import { getMaxDeformationStrength, sampleDeformation } from './deformation.ts';
import { drawOverdriveHud } from './hud.ts';
import { THEMES } from './themes/index.ts';

await OVERDRIVE_MODULE.load();

function createDeformedProjection(well, theme, seconds) {
  const animationClock = { seconds, beatPosition: 2.3 * seconds, beatPulse: 0 };
  return createProjection(well, {
    deformation: sampleDeformation(theme, animationClock, getMaxDeformationStrength(createProjection(well))),
  });
}

test('each set has a distinct theme, whose deformation moves the wall but not the rim', () => {
  const themes = [1, 17, 33, 49, 65, 81, 97].map((level) => getTheme(createInitialState({ mode: 'overdrive', level })));
  expect(new Set(themes).size).toBe(7);
  const well = BUILT_IN_WELLS[0];
  for (const theme of themes) {
    const getMaxOffset = (scale) =>
      Math.max(
        ...[1, 2, 3, 4].map((seconds) =>
          getDistance(
            projectPoint(createDeformedProjection(well, theme, seconds), 3, scale),
            projectPoint(createProjection(well), 3, scale),
          ),
        ),
      );
    expect(getMaxOffset(0.9999), theme.name).toBeLessThan(0.1);
    expect(getMaxOffset(0.3), theme.name).toBeGreaterThan(4);
  }
});

test.each(THEMES)('every lane of every well can be picked near the rim while $name deforms it', (theme) => {
  for (const [wellIndex, well] of BUILT_IN_WELLS.entries()) {
    const projection = createDeformedProjection(well, theme, wellIndex);
    for (const scale of [1.04, 0.99, 0.8]) {
      const pickProjectedLane = (laneIndex) =>
        getLaneIndex(pickPosition(projection, projectPoint(projection, laneIndex + 0.5, scale)).position);
      expect(listLaneIndices(well).map(pickProjectedLane), `${well.name}, scale ${scale}`).toEqual(
        listLaneIndices(well),
      );
    }
  }
});

test('the rings of a deforming well are retained between frames', () => {
  const { drawList, renderFrame } = createViewHarness(createTestState({ mode: 'overdrive' }), {
    reducedMotion: false,
    isDemo: true,
  });
  drawList.retainsGeometry = true;
  const [firstGeometries, secondGeometries] = [0, 1].map(() => {
    renderFrame(0.2);
    const { commands, commandCount } = drawList.sceneLayer;
    return commands.slice(0, commandCount).flatMap(({ kind, geometry }) => (kind === 'geometry' ? [geometry] : []));
  });
  expect(firstGeometries.length).toBeGreaterThan(9);
  expect(secondGeometries.every((geometry) => firstGeometries.includes(geometry))).toBe(true);
});

test("the backdrop follows the music's beat", () => {
  const [onBeatCoordinates, offBeatCoordinates] = [0.05, 0.45].map((beatPhase) => {
    const { getCommandPoints, renderFrame } = createViewHarness(createTestState({ mode: 'overdrive' }), {
      reducedMotion: false,
      getBeatPhase: () => beatPhase,
    });
    for (let frameIndex = 0; frameIndex < 3; frameIndex++) renderFrame(1 / 60);
    return getCommandPoints('path', 0xff2e9a);
  });
  expect(onBeatCoordinates).not.toEqual(offBeatCoordinates);
});

test.each(OVERDRIVE_ENEMY_KINDS)('a %s has a spawn hint, a help entry and a sprite', async (enemyKind) => {
  const state = createTestState({ mode: 'overdrive' });
  const { view, hints, getCommandPoints } = createViewHarness(state);
  const emptyLoopCount = getCommandPoints('loop').length;
  addEnemy(state, enemyKind, 3, 60, 1);
  view.handleEvent({ kind: 'enemySpawned', enemyKind, laneIndex: 3 }, state);
  const helpEntries = await game.getHelp({ mode: 'overdrive' }).loadEntries();
  expect(hints.at(-1).toLowerCase()).toContain(enemyKind);
  expect(helpEntries.map(({ name }) => name.toLowerCase())).toContain(enemyKind);
  expect(getCommandPoints('loop').length).toBeGreaterThan(emptyLoopCount);
});

test('music intensity rises with each multiplier step, and resets when the chain breaks', () => {
  const state = createTestState({ mode: 'overdrive' });
  const { view, stepTick } = createViewHarness(state);
  const intensities = new Set([view.getMusicIntensity(state)]);
  for (let killCount = 0; killCount < 200; killCount++) {
    extendChain(state, () => {});
    intensities.add(view.getMusicIntensity(state));
  }
  const intensitySteps = [...intensities];
  expect(intensitySteps).toEqual(intensitySteps.toSorted((a, b) => a - b));
  expect([intensitySteps.length, intensitySteps.at(-1)]).toEqual([8, 1]);
  for (let remainingTicks = state.chainTicks; remainingTicks >= 0; remainingTicks--) stepTick();
  expect(view.getMusicIntensity(state)).toBe(intensitySteps[0]);
});

test("high contrast omits the lines of the wall's tiles", () => {
  const state = createTestState({ mode: 'overdrive', level: 49 });
  const [defaultLineCount, highContrastLineCount] = [false, true].map(
    (highContrast) => createViewHarness(state, { highContrast }).getCommandPoints('path', 0xd0ecff).length,
  );
  expect(defaultLineCount).toBeGreaterThan(100);
  expect(highContrastLineCount).toBe(0);
});

test("in portrait, the chain's rows are beside the crossing of a figure-eight well", () => {
  const drawList = createDrawList();
  resizeViewport(drawList, 390, 844);
  drawList.camera.y = 400;
  const column = createHudColumn(drawList, 'below-pause');
  drawOverdriveHud(drawList, column, { ...createInitialState({ mode: 'overdrive', level: 12 }), chainLength: 3 });
  expect(column.y).toSatisfy((bottomY) => bottomY > 400 && bottomY < 450);
});
