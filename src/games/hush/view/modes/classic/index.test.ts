import { expect, test } from 'vitest';
import { hashState } from '../../../../../core/simulation/state-hash.ts';
import { fitCamera } from '../../../../../engine/graphics/camera.ts';
import { clearDrawList, createDrawList } from '../../../../../engine/graphics/draw-list.ts';
import { resizeViewport } from '../../../../../engine/graphics/viewport.ts';
import { createStubViewContext } from '../../../../../engine/testing/fixtures.ts';
import { RAY_LIFE_TICKS } from '../../../rules/modes/classic/tuning.ts';
import { createRay } from '../../../rules/systems/rays.ts';
import { createClassicState, stepTicks } from '../../../testing/fixtures.ts';
import { game } from '../../index.ts';
import { CLASSIC_MODULE } from '../../modules.ts';
import { RED, WHITE, YELLOW } from '../../palette.ts';
import { SOUNDS } from '../../sounds.ts';

await CLASSIC_MODULE.load();

const FRAME_TIMING = { interpolationAlpha: 1, seconds: 0, elapsedSeconds: 0 };

/** Creates a view that records its sounds. The camera is not fitted, so commands are in world coordinates. */
function createViewHarness(state) {
  const playedSounds = [];
  const recordSound = (sound, pan, _, gain) => playedSounds.push({ sound, pan, gain });
  const view = game.createView(createStubViewContext({}, { playSound: recordSound }), state);
  const drawList = Object.assign(createDrawList(), { visibleBounds: { x: 0, y: 0, width: 800, height: 600 } });
  return {
    view,
    findSounds: (sound) => playedSounds.filter((playedSound) => playedSound.sound === sound),
    stepWithEvents(tickCount, input) {
      for (const event of stepTicks(state, tickCount, input)) view.handleEvent(event, state);
    },
    drawCommands(elapsedSeconds = 0) {
      clearDrawList(drawList);
      view.drawFrame(drawList, state, { ...FRAME_TIMING, elapsedSeconds });
      return drawList.sceneLayer.commands.slice(0, drawList.sceneLayer.commandCount).map((command) => ({
        ...command,
        points: [...drawList.coordinates.slice(command.startIndex, command.endIndex)],
      }));
    },
  };
}

test('without sound waves, only the player is drawn', () => {
  const commands = createViewHarness(
    createClassicState({ walls: [[450, 0, 450, 600]], monsters: [[350, 300]], exits: [[0, 600, 0, 0]] }),
  ).drawCommands();
  expect(commands.filter(({ points }) => Math.hypot(points[0] - 400, points[1] - 300) > 20)).toEqual([]);
  expect(commands.filter(({ kind }) => kind === 'dot').at(-1)).toMatchObject({
    color: WHITE,
    points: [400, 300, 4, 4],
  });
});

test('an awake monster is drawn as a red dot', () => {
  const state = createClassicState({ monsters: [[350, 300]] });
  state.monsters[0].isAwake = true;
  expect(createViewHarness(state).drawCommands()).toContainEqual(
    expect.objectContaining({ kind: 'dot', color: RED, points: [350, 300, 5, 5] }),
  );
});

test.each([
  ['player', WHITE, 0x808080],
  ['monster', RED, 0x3d0101],
])('a ray trail of the %s is 150 px long, and fades from head to tail', (owner, headColor, tailColor) => {
  const state = createClassicState();
  state.rays.push(createRay(state.level, { owner, noise: 'call', x: 0, y: 50 }, 1, 0, RAY_LIFE_TICKS));
  stepTicks(state, 70);
  const trailCommands = createViewHarness(state)
    .drawCommands()
    .filter(({ kind, points }) => kind === 'path' && points[1] === 50 && points[3] === 50);
  expect([
    trailCommands[0].color,
    trailCommands[0].points[0],
    trailCommands.at(-1).color,
    trailCommands.at(-1).points[2],
  ]).toEqual([tailColor, 60, headColor, 210]);
});

test('a wall is drawn once a wave reaches it and stays on the chart, and an occluded wall is never drawn', () => {
  const state = createClassicState({
    walls: [
      [490, -999, 490, 999],
      [550, 0, 550, 600],
    ],
  });
  const { stepWithEvents, drawCommands } = createViewHarness(state);
  const isWallDrawn = (x) => drawCommands().some(({ points }) => points[0] === x && points[2] === x);
  stepWithEvents(25, { call: true });
  expect(isWallDrawn(490)).toBe(false);
  stepWithEvents(200);
  expect([isWallDrawn(490), isWallDrawn(550)]).toEqual([true, false]);
  stepWithEvents(400);
  expect([state.soundWaves, isWallDrawn(490), isWallDrawn(550)]).toEqual([[], true, false]);
});

test('an exit is drawn from when a wave reaches it until the next attempt', () => {
  const state = createClassicState({ start: [700, 300], exits: [[800, 250, 800, 350]] });
  const { stepWithEvents, drawCommands, findSounds, view } = createViewHarness(state);
  const isExitDrawn = () => drawCommands().some(({ color }) => color === YELLOW);
  stepWithEvents(20, { call: true });
  expect(isExitDrawn()).toBe(false);
  stepWithEvents(20);
  isExitDrawn();
  stepWithEvents(900);
  expect([isExitDrawn(), findSounds(SOUNDS.exitFound).length]).toEqual([true, 1]);
  view.handleEvent({ kind: 'attemptStarted' }, state);
  expect(isExitDrawn()).toBe(false);
});

test('a roar is panned toward its source, and attenuated by distance and occlusion', () => {
  const state = createClassicState({ walls: [[450, 0, 450, 600]] });
  const { view, findSounds } = createViewHarness(state);
  for (const x of [300, 100, 500]) view.handleEvent({ kind: 'called', owner: 'monster', x, y: 300 }, state);
  const [leftSound, distantSound, occludedSound] = findSounds(SOUNDS.roar);
  expect([Math.sign(leftSound.pan), Math.sign(occludedSound.pan)]).toEqual([-1, 1]);
  expect(Math.max(distantSound.gain, occludedSound.gain)).toBeLessThan(leftSound.gain * 0.7);
});

test('the heartbeat plays only while a monster is awake, and drawing does not change the state', () => {
  const state = createClassicState({ monsters: [[300, 300]] });
  const { drawCommands, findSounds, stepWithEvents } = createViewHarness(state);
  drawCommands(2);
  expect(findSounds(SOUNDS.heart)).toHaveLength(0);
  stepWithEvents(35, { call: true });
  const initialHash = hashState(state);
  drawCommands(2);
  expect([findSounds(SOUNDS.heart).length, hashState(state)]).toEqual([1, initialHash]);
});

test('the camera shows the whole level on a desktop, and follows the player on a portrait phone', () => {
  const fitToViewport = (width, height) => {
    const state = createClassicState({ start: [700, 300] });
    const drawList = createDrawList();
    resizeViewport(drawList, width, height);
    fitCamera(drawList, createViewHarness(state).view.getCameraBounds(state, drawList, FRAME_TIMING));
    return { ...drawList.visibleBounds, scale: drawList.camera.scale };
  };
  const desktopCamera = fitToViewport(1280, 720);
  expect([desktopCamera.x < 0, desktopCamera.y < 0, desktopCamera.height < 700]).toEqual([true, true, true]);
  const phoneCamera = fitToViewport(390, 700);
  expect([phoneCamera.scale > 0.8, phoneCamera.x < 600, phoneCamera.x + phoneCamera.width > 800]).toEqual([
    true,
    true,
    true,
  ]);
});
