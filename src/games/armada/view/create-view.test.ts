import * as fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import { createBotSource, createRun, stepRun } from '../../../core/simulation/run.ts';
import { hashState } from '../../../core/simulation/state-hash.ts';
import { updateTimedEffects } from '../../../engine/effects/timed-effects.ts';
import { WHITE } from '../../../engine/graphics/color.ts';
import { createDrawList } from '../../../engine/graphics/draw-list.ts';
import { resizeViewport } from '../../../engine/graphics/viewport.ts';
import { createStubViewContext, drawViewFrame, measureDrawnBounds } from '../../../engine/testing/fixtures.ts';
import { createOffscreenCanvasStub } from '../../../engine/testing/offscreen-canvas.ts';
import { CLASSIC_WAVES } from '../rules/levels/classic-waves.ts';
import { SECTOR_IDS } from '../rules/levels/sectors.ts';
import {
  addDriftingAlien,
  addHazard,
  addStationaryAlien,
  createClassicState,
  createEmptyClassicState,
  createEmptySwarmState,
  createFightingState,
  createInvulnerableClassicState,
  defeatBoss,
  shootBody,
  stepTicks,
} from '../testing/fixtures.ts';
import { STAR_LAYERS } from './draw/background/stars.ts';
import { game } from './index.ts';
import { getSectorArt, getSectorModules } from './modules.ts';
import { NOTIFICATION_STYLES } from './notifications.ts';
import { AMBER, DAMAGE_RED, MAGENTA, ROSE, SHIP_GREEN, TEXT_COLOR } from './palette.ts';
import { SOUNDS } from './sounds.ts';
import { getAlienSprite } from './sprites/alien-appearance.ts';

const ignoreCall = () => {};
/** A canvas context that discards all draw calls. */
const STUB_CONTEXT = {
  createImageData: () => ({ data: new Uint8ClampedArray(0) }),
  createLinearGradient: () => ({ addColorStop: ignoreCall }),
  ...Object.fromEntries(
    ['putImageData', 'drawImage', 'setTransform', 'fill', 'stroke', 'fillRect'].map((methodName) => [
      methodName,
      ignoreCall,
    ]),
  ),
};

beforeAll(async () => {
  await Promise.all(getSectorModules(SECTOR_IDS).map((viewModule) => viewModule.load()));
  vi.stubGlobal('OffscreenCanvas', createOffscreenCanvasStub(STUB_CONTEXT));
  vi.stubGlobal('Path2D', class {});
  return () => vi.unstubAllGlobals();
});

/** Creates a view on a stub context that records sounds, achievements and record updates. */
function createViewHarness(state, width = 1280, height = 720) {
  const playedSounds = [];
  const beatSounds = [];
  const achievementIds = [];
  const recordUpdates = [];
  const recordSound = (sound) => playedSounds.push(sound);
  const context = createStubViewContext(game, {
    playSound: recordSound,
    playLoop: recordSound,
    playStinger: recordSound,
    playSoundOnBeat: (sound) => beatSounds.push(sound),
    unlockAchievement: (achievementId) => achievementIds.push(achievementId),
    storage: { updateRecord: (...recordUpdate) => recordUpdates.push(recordUpdate) },
  });
  const view = game.createView(context, state);
  const drawList = createDrawList();
  resizeViewport(drawList, width, height);
  const renderFrame = (elapsedSeconds = 0) => {
    drawViewFrame(view, drawList, state, { interpolationAlpha: 1, seconds: 1, elapsedSeconds });
  };
  return {
    view,
    context,
    drawList,
    playedSounds,
    beatSounds,
    achievementIds,
    recordUpdates,
    renderFrame,
    advanceTicks(tickCount, input) {
      for (const event of stepTicks(state, tickCount, input)) view.handleEvent(event, state);
    },
    /** Returns the first point of each draw command with this `kind` and `color`, in CSS pixels. */
    findCommandPositions(kind, color) {
      renderFrame();
      return drawList.sceneLayer.commands
        .slice(0, drawList.sceneLayer.commandCount)
        .filter((command) => command.kind === kind && command.color === color)
        .map(({ startIndex }) => ({ x: drawList.coordinates[startIndex], y: drawList.coordinates[startIndex + 1] }));
    },
  };
}

test.each([
  [320, 568],
  [390, 844],
  [844, 390],
  [1024, 768],
  [2560, 1440],
])(
  'at %i by %i, the score, wave number and health are laid out left to right above a fully visible field',
  (width, height) => {
    const state = createClassicState();
    const { findCommandPositions } = createViewHarness(state, width, height);
    const textPositions = findCommandPositions('path', TEXT_COLOR);
    const healthCellPositions = findCommandPositions('fill', SHIP_GREEN);
    const alienPositionsByColor = [MAGENTA, ROSE, AMBER].map((color) => findCommandPositions('loop', color));
    expect(alienPositionsByColor.map((rowPositions) => rowPositions.length)).toEqual([22, 22, 11]);
    expect(textPositions[0].x).toBeLessThan(width / 4);
    expect(Math.abs(textPositions.at(-1).x - width / 2)).toBeLessThan(width / 8);
    expect(Math.min(...healthCellPositions.map(({ x }) => x))).toBeGreaterThan(textPositions.at(-1).x);
    expect(Math.max(...healthCellPositions.map(({ x }) => x))).toBeLessThan(width - 52);
    expect(healthCellPositions[0].y).toBeLessThan(alienPositionsByColor[0][0].y);
    for (const x of [15, 585]) {
      state.ships[0].x = x;
      const nosePosition = findCommandPositions('loop', SHIP_GREEN).at(-1);
      expect(
        nosePosition.x > 0 && nosePosition.x < width && nosePosition.y > 0.75 * height && nosePosition.y < height,
      ).toBe(true);
    }
  },
);

test('each lost health point changes one of the five cells from green to red', () => {
  const state = createEmptyClassicState();
  const { findCommandPositions } = createViewHarness(state);
  for (let health = 5; health >= 0; health--) {
    state.ships[0].health = health;
    expect([findCommandPositions('fill', SHIP_GREEN).length, findCommandPositions('fill', DAMAGE_RED).length]).toEqual([
      health,
      5 - health,
    ]);
  }
});

test('each death animation lasts 140 ms, independently of the others', () => {
  const state = createEmptyClassicState();
  const { findCommandPositions, advanceTicks, renderFrame } = createViewHarness(state);
  for (let i = 0; i < 2; i++) {
    addDriftingAlien(state, 285, 500);
    advanceTicks(8, { fire: true });
    renderFrame(0.065);
  }
  expect(findCommandPositions('loop', WHITE)).toHaveLength(2);
  renderFrame(0.02);
  expect(findCommandPositions('loop', WHITE)).toHaveLength(1);
  renderFrame(0.06);
  expect(findCommandPositions('loop', WHITE)).toHaveLength(0);
});

test('each alien type has its own sprite, and the sprite set changes every three levels', () => {
  const collectSprites = (levels) =>
    new Set(
      levels.flatMap((level) => ['scout', 'soldier', 'brute'].map((typeId) => getAlienSprite(typeId, level, {}))),
    );
  expect([collectSprites([1, 2, 3]).size, collectSprites([3, 4]).size, collectSprites([1, 4, 7]).size]).toEqual([
    3, 6, 9,
  ]);
});

test('three star layers scroll down, with nearer layers faster', () => {
  const { findCommandPositions, renderFrame } = createViewHarness(createEmptyClassicState());
  const getStarYPositions = () => STAR_LAYERS.map(({ color }) => findCommandPositions('path', color)[0].y);
  const initialYPositions = getStarYPositions();
  renderFrame(0.02);
  const [farOffsetY, middleOffsetY, nearOffsetY] = getStarYPositions().map((y, i) => y - initialYPositions[i]);
  expect(0 < farOffsetY && farOffsetY < middleOffsetY && middleOffsetY < nearOffsetY).toBe(true);
});

test('a spawn warning is drawn for 0.5 s before a roamer appears', () => {
  const state = createEmptyClassicState();
  const { findCommandPositions, advanceTicks } = createViewHarness(state);
  addDriftingAlien(state, 100, 100).spawnDelayTicks = 31;
  expect(findCommandPositions('path', AMBER)).toHaveLength(0);
  advanceTicks(1);
  expect([findCommandPositions('path', AMBER).length, findCommandPositions('loop', AMBER).length]).toEqual([8, 0]);
  advanceTicks(30);
  expect(findCommandPositions('loop', AMBER)).toHaveLength(1);
});

test('wave start, fleet step, shot, kill, saucer, damage and game over each play a sound', () => {
  const state = game.rules.createState({ mode: 'classic', level: 1, players: 1 }, 1);
  const { playedSounds, advanceTicks, renderFrame } = createViewHarness(state);
  advanceTicks(130, { fire: true });
  state.saucer = { ...state.ships[0], y: 45, directionSign: 1 };
  renderFrame();
  for (const health of [2, 1]) {
    Object.assign(state.ships[0], { health, invulnerableTicks: 0 });
    addHazard(state, 'rock', 285, 550);
    state.shots.length = 0;
    advanceTicks(1);
  }
  for (const soundName of ['wave', 'march', 'shot', 'kill', 'saucer', 'shipDamage'])
    expect(playedSounds).toContain(SOUNDS[soundName]);
  expect(playedSounds).toContain('death');
});

test('music intensity rises as the alien count falls', () => {
  const state = createInvulnerableClassicState();
  const { view } = createViewHarness(state);
  expect(view.getMusicIntensity(state)).toBeLessThan(1 / 3);
  state.aliens.length = 3;
  expect(view.getMusicIntensity(state)).toBeGreaterThan(2 / 3);
});

test.each([
  ...CLASSIC_WAVES.map((_, i) => ['classic', i + 1]),
  ['march', 1],
  ...[3, 4, 5, 12, 24, 34, 44].map((level) => ['campaign', level]),
  ...SECTOR_IDS.map((_, i) => ['bosses', i + 1]),
])('%s wave %i draws finite coordinates and does not mutate the state', (mode, level) => {
  const run = createRun('armada', game.rules, { mode, level, branch: 1, players: mode === 'classic' ? 1 : 2 }, 2);
  const { view, drawList, renderFrame } = createViewHarness(run.state);
  const botSource = createBotSource(run, 'regular');
  for (let tickIndex = 0; tickIndex < 600; tickIndex++) {
    stepRun(run, botSource, (event) => view.handleEvent(event, run.state));
    if (tickIndex % 30 > 0) continue;
    const expectedHash = hashState(run.state);
    renderFrame(1 / 3);
    expect(drawList.coordinates.subarray(0, drawList.coordinateCount).every(Number.isFinite)).toBe(true);
    expect(hashState(run.state)).toBe(expectedHash);
  }
});

test('each sector has its own sky, four alien sprites and boss', () => {
  const sectorArts = SECTOR_IDS.map(getSectorArt);
  const countDistinctValues = (getValues) => new Set(sectorArts.flatMap(getValues)).size;
  expect(countDistinctValues(({ sky }) => sky.cloudColors.join())).toBe(9);
  expect(countDistinctValues(({ flierSprites }) => Object.values(flierSprites))).toBe(36);
  expect(countDistinctValues(({ bossSprite }) => bossSprite)).toBe(9);
});

test.each([
  [320, 568],
  [390, 844],
  [844, 390],
  [2560, 1440],
])('at %i by %i, the cards of a module and a sector choice are inside the viewport', (width, height) => {
  const state = createFightingState('campaign', 10);
  const { advanceTicks, renderFrame, drawList } = createViewHarness(state, width, height);
  defeatBoss(state);
  advanceTicks(270);
  for (const expectedKind of ['module', 'sector']) {
    advanceTicks(40);
    renderFrame();
    expect(state.choice.offer.kind).toBe(expectedKind);
    const { left, top, right, bottom } = measureDrawnBounds(
      drawList,
      ({ kind, alpha }) => kind === 'fill' && alpha === 0.92,
    );
    expect([left > 0, top > 0, right < width, bottom < height, right - left > width / 2]).toEqual(Array(5).fill(true));
    advanceTicks(40, { choice: 1 });
  }
});

test('a kill plays its impact sound immediately and its chime on the beat', () => {
  const state = createEmptySwarmState();
  const { view, playedSounds, beatSounds } = createViewHarness(state);
  for (const event of shootBody(state, addStationaryAlien(state, 'red'))) view.handleEvent(event, state);
  expect([playedSounds, beatSounds]).toEqual([[SOUNDS.impact], [SOUNDS.chime]]);
});

test('points from nearby kills merge into one label, and a distant or later kill creates a new label', () => {
  const state = createEmptySwarmState();
  const { view, context } = createViewHarness(state);
  const reportKill = (x, points) => view.handleEvent({ kind: 'alienKilled', type: 'red', x, y: 200, points }, state);
  const getLabelTexts = () => context.floatingTexts.map(({ text: content }) => content);
  for (const x of [100, 110, 140, 400]) reportKill(x, 50);
  expect(getLabelTexts()).toEqual(['150', '50']);
  updateTimedEffects(context.floatingTexts, 1);
  reportKill(100, 80);
  expect(getLabelTexts()).toEqual(['80']);
});

test('the floating scores sum to the points of all kills, for any kill positions', () => {
  const coordinateArbitrary = fc.integer({ min: 0, max: 600 });
  const killArbitrary = fc.record({
    x: coordinateArbitrary,
    y: coordinateArbitrary,
    points: fc.integer({ min: 10, max: 32000 }),
  });
  const sumPoints = (scoredItems) => scoredItems.reduce((sum, { points }) => sum + points, 0);
  const property = fc.property(fc.array(killArbitrary, { minLength: 20, maxLength: 32 }), (killEvents) => {
    const state = createEmptySwarmState();
    const { view, context } = createViewHarness(state);
    for (const event of killEvents) view.handleEvent({ ...event, kind: 'alienKilled', type: 'red' }, state);
    expect(sumPoints(context.floatingTexts)).toBe(sumPoints(killEvents));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('every achievement is unlocked by its event', () => {
  const state = createFightingState('march');
  const { view, achievementIds } = createViewHarness(state);
  const baseEvent = { x: 0, y: 0, points: 300 };
  view.handleEvent({ ...baseEvent, kind: 'saucerDestroyed', points: 100 }, state);
  expect(achievementIds).toEqual([]);
  for (const notification of Object.keys(NOTIFICATION_STYLES))
    view.handleEvent({ ...baseEvent, kind: 'notification', notification }, state);
  view.handleEvent({ ...baseEvent, kind: 'saucerDestroyed' }, state);
  view.handleEvent({ ...baseEvent, kind: 'alienKilled', type: 'sovereign' }, state);
  for (const mode of ['campaign', 'bosses'])
    view.handleEvent({ ...baseEvent, kind: 'alienKilled', type: 'devourer' }, { ...state, mode });
  expect(achievementIds.sort()).toEqual(game.achievements.map(({ id }) => id).sort());
});

test('defeating a boss unlocks the next sector on the title screen', () => {
  const state = createFightingState('campaign', 10);
  const { advanceTicks, recordUpdates } = createViewHarness(state);
  defeatBoss(state);
  advanceTicks(420, { choice: 1 });
  expect(recordUpdates).toEqual([['sector', 1]]);
  const sectorDescriptor = game
    .getOptionDescriptors({ mode: 'campaign', level: 1 }, { getRecord: () => 1 })
    .find(({ option }) => option === 'level');
  expect(sectorDescriptor.values.map(({ value }) => value)).toEqual([1, 11]);
});
