import { describe, expect, test } from 'vitest';
import { getDistance } from '../../../core/math/geometry.ts';
import { createBotSource, createRun, isRunOver, stepRun } from '../../../core/simulation/run.ts';
import { hashState } from '../../../core/simulation/state-hash.ts';
import { WHITE } from '../../../engine/graphics/color.ts';
import { CLASSIC_WELLS } from '../rules/levels/wells.ts';
import { addBullet, addFlipper, addShot, createInitialState, createTestState } from '../testing/fixtures.ts';
import { createViewHarness } from '../testing/view-harness.ts';
import { game } from './index.ts';
import { CLAW_YELLOW, RIM_BLUE, SCORE_GREEN, THREAT_RED } from './palette.ts';
import { createProjection, getScaleAtDepth, projectPoint } from './projection.ts';
import { SOUNDS } from './sounds.ts';

const projectLane = (projection, laneCoordinate, scale = 1) => projectPoint(projection, laneCoordinate, scale);
const createPointMatcher = ({ x, y }) => expect.objectContaining({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });

describe('rendering', () => {
  const projection = createProjection(CLASSIC_WELLS[1]);

  test('the yellow claw spans its lane, its peak follows the position, and the lane edges are highlighted', () => {
    for (let position = 0; position < 7; position++) {
      const state = createTestState({ wellIndex: 1, laneIndex: 0 });
      state.claws[0].position = position;
      const { getCommandPoints } = createViewHarness(state, { isDemo: true });
      const [clawOutline] = getCommandPoints('loop', CLAW_YELLOW);
      expect(clawOutline).toHaveLength(8);
      const peakPoint = { x: (76 * (position + 1)) / 8, y: -172 };
      expect(clawOutline.slice(0, 3)).toEqual(
        [projectLane(projection, 0), peakPoint, projectLane(projection, 1)].map(createPointMatcher),
      );
      expect(clawOutline.filter(({ y }) => y === -142)).toHaveLength(2);
      expect(getCommandPoints('path', CLAW_YELLOW).map(([endPoint]) => endPoint)).toEqual(
        [projectLane(projection, 0), projectLane(projection, 1)].map(createPointMatcher),
      );
    }
  });

  test.each(['classic', 'arcade'])('the %s well is one geometry that is retained between frames', (mode) => {
    const { drawList, renderFrame, stepTick } = createViewHarness(createTestState({ mode }), { reducedMotion: false });
    drawList.retainsGeometry = true;
    const [firstGeometry, secondGeometry] = [0, 1].map(() => {
      stepTick({ step: 1 });
      renderFrame(1 / 60);
      const { commands, commandCount } = drawList.sceneLayer;
      return commands
        .slice(0, commandCount)
        .find(({ kind, geometry }) => kind === 'geometry' && geometry.commandCount > 100).geometry;
    });
    expect(secondGeometry).toBe(firstGeometry);
  });

  test('a bullet at half depth is a smaller white dot, drawn three quarters of the way to the pit', () => {
    const state = createTestState({ wellIndex: 1 });
    addBullet(state, 2, 0);
    addBullet(state, 2, 60);
    const [[, largeRadii], [center, smallRadii]] = createViewHarness(state).getCommandPoints('dot', WHITE);
    expect(center).toEqual(createPointMatcher(projectLane(projection, 2.5, 1 - 0.85 * 0.75)));
    expect([largeRadii.x, smallRadii.x]).toEqual([4, 1.75]);
  });

  test('a flipper is a red six-point outline as wide as its lane', () => {
    const state = createTestState({ wellIndex: 1 });
    addFlipper(state, { laneIndex: 0, z: 60 });
    const flipperOutline = createViewHarness(state)
      .getCommandPoints('loop')
      .find((outline) => outline.length === 6);
    const xCoordinates = flipperOutline.map(({ x }) => x);
    expect(createViewHarness(state).getCommandPoints('fill', THREAT_RED)).toHaveLength(2);
    expect(Math.max(...xCoordinates) - Math.min(...xCoordinates)).toBeCloseTo(76 * getScaleAtDepth(projection, 60));
  });

  test('the pit shows a red dot for each queued flipper', () => {
    const state = createInitialState({ mode: 'classic', level: 9 });
    state.phase = 'playing';
    expect(createViewHarness(state).getCommandPoints('dot', THREAT_RED)).toHaveLength(18);
  });

  test('a kill draws 16 white rays for 8 ticks', () => {
    const state = createTestState();
    addFlipper(state, { laneIndex: 2, z: 50 });
    addShot(state, 2, 48);
    const { stepTick, getCommandPoints, renderFrame } = createViewHarness(state);
    stepTick();
    renderFrame(7.5 / 60);
    expect(getCommandPoints('path', WHITE)).toHaveLength(16);
    renderFrame(1 / 60);
    expect(getCommandPoints('path', WHITE)).toHaveLength(0);
  });

  test('a death draws nested red, white and yellow stars that grow and then shrink', () => {
    const state = createTestState();
    addBullet(state, 8, 0.1);
    const { stepTick, getCommandPoints, renderFrame } = createViewHarness(state, { isDemo: true });
    stepTick();
    const starDiameters = [2, 16, 26].map((tickCount) => {
      renderFrame(tickCount / 60);
      const starOutlines = [THREAT_RED, WHITE, CLAW_YELLOW].map((color) => getCommandPoints('loop', color)[0]);
      return Math.max(
        ...starOutlines.map((starOutline) => getDistance(starOutline[0], starOutline[starOutline.length / 2])),
      );
    });
    expect(starDiameters[1]).toBeGreaterThan(2 * Math.max(starDiameters[0], starDiameters[2]));
    renderFrame(3 / 60);
    expect(getCommandPoints('loop', WHITE)).toEqual([]);
  });

  test('the HUD has the score above the spare claws at top left and the level at top center, and is hidden in a demo', () => {
    const { getCommandPoints } = createViewHarness(createTestState());
    const scorePoints = getCommandPoints('path', SCORE_GREEN).flat();
    const spareClawOutlines = getCommandPoints('loop', CLAW_YELLOW).slice(1);
    const levelStrokes = getCommandPoints('path', RIM_BLUE).filter((stroke) =>
      stroke.every(({ x, y }) => Math.abs(x - 640) < 70 && y < 40),
    );
    expect(scorePoints.length > 0 && scorePoints.every(({ x, y }) => x < 100 && y < 45)).toBe(true);
    expect(spareClawOutlines.map((clawOutline) => clawOutline.every(({ x, y }) => x < 100 && y > 45))).toEqual([
      true,
      true,
    ]);
    expect(levelStrokes.length).toBeGreaterThan(5);
    expect(createViewHarness(createTestState(), { isDemo: true }).getCommandPoints('path', SCORE_GREEN)).toEqual([]);
  });

  test('a full run plays every gameplay sound, draws only finite coordinates, and has the same state hash as a headless run', () => {
    const [renderedRun, headlessRun] = [0, 1].map(() =>
      createRun('rim', game.rules, { mode: 'classic', level: 12 }, 3),
    );
    const { view, drawList, playedSounds, renderFrame } = createViewHarness(renderedRun.state, {
      reducedMotion: false,
    });
    const botSources = [renderedRun, headlessRun].map((run) => createBotSource(run, 'regular'));
    while (!isRunOver(renderedRun)) {
      stepRun(renderedRun, botSources[0], (event) => view.handleEvent(event, renderedRun.state));
      stepRun(headlessRun, botSources[1]);
      if (renderedRun.log.ticks % 5) continue;
      renderFrame(5 / 60);
      expect(drawList.coordinates.subarray(0, drawList.coordinateCount).every(Number.isFinite)).toBe(true);
    }
    expect(hashState(renderedRun.state)).toBe(hashState(headlessRun.state));
    for (const soundName of ['lane', 'shot', 'death', 'enemyShot', 'kill', 'warp'])
      expect(playedSounds.includes(SOUNDS[soundName]), soundName).toBe(true);
  });
});
