import { describe, expect, test } from 'vitest';
import { createRun, stepRun } from '../../../core/simulation/run.ts';
import { fitCamera } from '../../../engine/graphics/camera.ts';
import { createDrawList } from '../../../engine/graphics/draw-list.ts';
import { drawText } from '../../../engine/graphics/text.ts';
import { resizeViewport } from '../../../engine/graphics/viewport.ts';
import { rules } from '../rules/index.ts';
import { panCamera } from './camera.ts';
import { createAimDragState, DRAG_DEAD_ZONE_PX, getFullPowerDragPx, readInput } from './controls.ts';
import { drawPhaseBanner } from './draw/banner.ts';
import { drawBlast } from './draw/blasts.ts';
import { drawControlBar } from './draw/control-bar.ts';
import { drawShell } from './draw/projectiles.ts';
import { createPose, drawTank } from './draw/tank-sprite.ts';
import { createTerrainShader } from './draw/terrain-shader.ts';
import { AIM_HINT } from './help.ts';
import { updateHint } from './hints.ts';
import { drawStatusLine } from './hud.ts';
import { createLayout, updateLayout } from './layout.ts';
import { getVisibleAssassinTarget } from './modes/war/assassin-target.ts';
import { TANK_STYLES, TEXT_COLOR } from './palette.ts';

function createTestView(options = {}, width = 1280, height = 720, canPan = false) {
  const run = createRun('crater', rules, { mode: 'classic', terrain: 'hills', ...options }, 4);
  const drawList = createDrawList();
  const layout = createLayout();
  const dragState = createAimDragState();
  resizeViewport(drawList, width, height);
  updateLayout(layout, drawList, true, canPan);
  /** Steps one tick. `press` is the action pressed on this tick; `hold` maps actions to their held tick counts. */
  const stepWithControls = ({ press = '', hold = {}, pointer = {}, rightStick = { x: 0, y: 0 } } = {}) => {
    const getHeldTicks = (name) => hold[name] ?? 0;
    const getPressCount = (name) => Number(name === press);
    const controls = {
      getPressCount,
      getHeldTicks,
      isHeld: (name) => getHeldTicks(name) > 0,
      pointer,
      rightStick,
      wheelSteps: 0,
    };
    stepRun(run, (state, seatIndex) => readInput(dragState, layout, controls, state, seatIndex));
    return run.state.tanks[run.state.activeTankIndex];
  };
  run.state.phaseTicks = 30;
  return { state: run.state, drawList, layout, dragState, stepWithControls };
}

const getDrawCommands = (drawList) =>
  drawList.sceneLayer.commands
    .slice(0, drawList.sceneLayer.commandCount)
    .map((command) => ({ ...command, points: [...drawList.coordinates.slice(command.startIndex, command.endIndex)] }));

/** Returns the position and alpha of `label` at any size, or undefined if `label` was not drawn. */
function findText(drawList, label) {
  const sampleDrawList = createDrawList();
  drawText(sampleDrawList, label, 0, 0, 10);
  const normalizeOutline = (commands) => {
    const points = commands.flatMap((command) => command.points);
    const extent = Math.max(...points.map((value, i) => Math.abs(value - points[i % 2])));
    return points.map((value, i) => (value - points[i % 2]) / extent);
  };
  const expectedOutline = normalizeOutline(getDrawCommands(sampleDrawList));
  const commands = getDrawCommands(drawList);
  const matchingCommand = commands.find((_, startIndex) => {
    const actualOutline = normalizeOutline(
      commands.slice(startIndex, startIndex + sampleDrawList.sceneLayer.commandCount),
    );
    return (
      actualOutline.length === expectedOutline.length &&
      actualOutline.every((value, i) => Math.abs(value - expectedOutline[i]) < 0.001)
    );
  });
  return (
    matchingCommand && { x: matchingCommand.points[0], y: matchingCommand.points[1], alpha: matchingCommand.alpha }
  );
}

describe('aiming', () => {
  test('up and down change the angle by 5, left and right change the power by 5, and the fine modifier steps by 1', () => {
    const { stepWithControls } = createTestView();
    expect(stepWithControls({ press: 'raise' }).angle).toBe(50);
    expect(stepWithControls({ press: 'weaker' }).power).toBe(45);
    expect(stepWithControls({ press: 'lower', hold: { fine: 3 } }).angle).toBe(49);
  });

  test('up raises the barrel of a tank that faces left, too', () => {
    const { stepWithControls, state } = createTestView({ player2: 'human' });
    state.activeTankIndex = 1;
    expect(stepWithControls({ press: 'raise' }).angle).toBe(130);
  });

  test('a held key repeats, the angle wraps and the power is clamped', () => {
    const { stepWithControls } = createTestView();
    for (let i = 0; i < 9; i++) stepWithControls({ press: 'lower' });
    expect(stepWithControls({ press: 'lower' }).angle).toBe(355);
    for (let heldTicks = 1; heldTicks < 120; heldTicks++) stepWithControls({ hold: { stronger: heldTicks } });
    expect(stepWithControls().power).toBe(100);
  });

  test('the right stick sets the angle', () => {
    expect(createTestView().stepWithControls({ rightStick: { x: -0.5, y: -0.866 } }).angle).toBe(120);
  });

  test('next selects the next weapon that has ammo', () => {
    const { stepWithControls, state } = createTestView();
    state.tanks[0].ammo[1] = 0;
    expect(stepWithControls({ press: 'next' }).weapon).toBe(2);
  });

  test.each([
    ['releasing fires', { screenX: 400, justReleased: true }, { phase: 'shot', angle: 0, power: 100 }],
    [
      'releasing in the dead zone does not fire',
      { screenX: 795, justReleased: true },
      { phase: 'aim', angle: 45, power: 50 },
    ],
    ['canceling does not fire', { screenX: 400 }, { phase: 'aim', angle: 45, power: 50 }],
  ])('a drag aims in the opposite direction, and %s', (_, endPointer, expectedState) => {
    const { stepWithControls, state, layout } = createTestView();
    stepWithControls({
      pointer: { screenX: 800, screenY: 200, pressX: 800, pressY: 200, isDown: true, justPressed: true },
    });
    const screenY = 200 + DRAG_DEAD_ZONE_PX + 0.3 * getFullPowerDragPx(layout);
    expect(stepWithControls({ pointer: { screenX: 800, screenY, isDown: true } })).toMatchObject({
      angle: 90,
      power: 30,
    });
    const { angle, power } = stepWithControls({ pointer: { screenY: 200, ...endPointer } });
    expect({ phase: state.phase, angle, power }).toEqual(expectedState);
  });
});

describe('the screen', () => {
  test.each([
    [1280, 720],
    [390, 844],
    [844, 390],
    [320, 568],
  ])(
    'at %i×%i shows the whole field over a bar with angle, power and health, and the wind top left',
    (width, height) => {
      const { drawList, layout, state } = createTestView({}, width, height);
      Object.assign(state.tanks[0], { angle: 62, power: 87, health: 35 });
      state.wind = -41;
      drawControlBar(drawList, layout, state);
      drawStatusLine(drawList, state);
      for (const label of ['62°', '87', '35', 'Cyan'])
        expect(findText(drawList, label).y).toBeGreaterThan(layout.controlBar.y);
      expect(Math.max(findText(drawList, 'Wind 41').x, findText(drawList, 'Wind 41').y)).toBeLessThan(50);
      fitCamera(drawList, layout.cameraBounds);
      const { x, y, scale } = drawList.camera;
      expect(Math.min(x, width - x - 640 * scale, layout.controlBar.y + 0.01 - y - 480 * scale)).toBeGreaterThanOrEqual(
        0,
      );
    },
  );

  test('the turn banner fades in, holds for a second and fades out', () => {
    const alphas = [6, 12, 72, 78, 85].map((phaseTicks) => {
      const { drawList, state } = createTestView({ player2: 'human' });
      drawPhaseBanner(drawList, { ...state, phaseTicks });
      return Math.round(100 * (findText(drawList, "Cyan's turn")?.alpha ?? 0));
    });
    expect(alphas).toEqual([50, 100, 100, 50, 0]);
  });

  test.each([0, 1])('tank %i is drawn in its color, with the barrel at its angle', (tankIndex) => {
    const measureBarrelOffset = (angle) => {
      const drawList = createDrawList();
      drawTank(drawList, createPose({ x: 0, y: 0, angle, health: 100 }), tankIndex, 1);
      const fillCommands = getDrawCommands(drawList).filter(({ kind }) => kind === 'fill');
      expect(fillCommands.map(({ color }) => color)).toContain(TANK_STYLES[tankIndex].color);
      const xCoordinates = fillCommands.flatMap(({ points }) => points.filter((_, i) => i % 2 === 0));
      return Math.round(Math.max(...xCoordinates) + Math.min(...xCoordinates));
    };
    expect([0, 180].map((angle) => Math.sign(measureBarrelOffset(angle)))).toEqual([1, -1]);
  });

  test('a blast starts as a yellow circle', () => {
    const { drawList, state } = createTestView();
    drawBlast(
      drawList,
      { x: 9, y: 9, payload: 'shell', radius: 30, ownerIndex: 0, ageTicks: 0 },
      createTerrainShader(state.ground).theme,
      0,
    );
    expect(getDrawCommands(drawList)[0]).toMatchObject({ kind: 'dot', color: 0xffe14a, points: [9, 9, 1, 1] });
  });

  test('an arrow indicates a shell above the window', () => {
    const { drawList, layout } = createTestView();
    drawShell(drawList, { payload: 'shell', x: 200, y: -90, previousX: 200, previousY: -90 }, layout, 1);
    const [{ color, points }] = getDrawCommands(drawList);
    expect([color, points[0]]).toEqual([TEXT_COLOR, 200]);
    expect(points[1]).toBeGreaterThan(layout.cameraBounds.y);
  });
});

describe('on a portrait phone, the camera', () => {
  const isInView = ({ cameraBounds }, x) => x > cameraBounds.x && x < cameraBounds.x + cameraBounds.width;

  test('zooms in, frames the shooter, and keeps its shell in view until impact', () => {
    const { state, layout, stepWithControls } = createTestView({}, 390, 844, true);
    const [player, enemy] = state.tanks;
    panCamera(layout, state, undefined, Infinity);
    expect([layout.scale > 1.1, isInView(layout, player.x), isInView(layout, enemy.x)]).toEqual([true, true, false]);
    player.power = 85;
    for (stepWithControls({ press: 'fire' }); state.shells.length > 0; stepWithControls()) {
      panCamera(layout, state, undefined, 1 / 60);
      expect(isInView(layout, state.shells[0].x)).toBe(true);
    }
    expect(isInView(layout, player.x)).toBe(false);
  });

  test('pans to the point touched on the minimap until the next shot, without changing the aim', () => {
    const { state, layout, dragState, stepWithControls } = createTestView({}, 390, 844, true);
    const y = layout.minimap.y + 20;
    stepWithControls({
      pointer: { screenX: 350, screenY: y, pressX: 350, pressY: y, isDown: true, justPressed: true },
    });
    expect(stepWithControls({ pointer: { screenX: 350, screenY: y, justReleased: true } })).toMatchObject({
      angle: 45,
      power: 50,
      shotCount: 0,
    });
    panCamera(layout, state, dragState.cameraTargetX, Infinity);
    expect(isInView(layout, state.tanks[1].x)).toBe(true);
    stepWithControls({ press: 'fire' });
    expect(dragState.cameraTargetX).toBeUndefined();
  });
});

test('the assassin target is visible only to its local seat, and with several local seats only while peeking', () => {
  const { state } = createTestView({ mode: 'war', goal: 'assassin', tank2: 'human' });
  state.activeTankIndex = 0;
  const isTargetVisible = (seatIndices, isPeeking) =>
    Boolean(getVisibleAssassinTarget(new Set(seatIndices), state, isPeeking));
  expect([
    isTargetVisible([0], false),
    isTargetVisible([1], true),
    isTargetVisible([0, 1], false),
    isTargetVisible([0, 1], true),
  ]).toEqual([true, false, false, true]);
});

test('the hint is hidden when a computer tank becomes active', () => {
  const { state, layout } = createTestView();
  const hints = [];
  for (const tankIndex of [0, 1])
    updateHint(
      { layout, localSeats: new Set([0]), context: { showHint: (hint) => hints.push(hint) } },
      { ...state, activeTankIndex: tankIndex },
    );
  expect(hints).toEqual([AIM_HINT, null]);
});
