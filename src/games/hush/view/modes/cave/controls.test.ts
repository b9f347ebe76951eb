import { expect, test } from 'vitest';
import { SCREEN_TRANSFORM } from '../../../../../engine/graphics/transform.ts';
import { createHallState, createStubControls } from '../../../testing/fixtures.ts';
import { createRecordingContext } from '../../../testing/test-players.ts';
import { createCaveInputReader } from './controls.ts';
import { createSpatialListener } from './spatial-listener.ts';

function createTurnModeReader(device) {
  const context = createRecordingContext([], { device });
  const readInput = createCaveInputReader(context, createSpatialListener(context), 0);
  return (controls) => readInput(createStubControls(controls), createHallState(), SCREEN_TRANSFORM, true);
}

test('in turn mode, four presses of right turn 90 degrees, and up walks along the heading', () => {
  const readInput = createTurnModeReader('keyboard');
  const pressAction = (action) =>
    readInput({
      isHeld: (actionName) => actionName === action,
      getPressCount: (actionName) => Number(actionName === action),
    });
  for (let i = 0; i < 4; i++) expect(Math.hypot(pressAction('right').x, pressAction('').y)).toBe(0);
  expect(pressAction('up')).toMatchObject({ x: 16, y: expect.closeTo(0) });
});

test('in turn mode on a touch screen, each horizontal drag is one snap turn, and an upward drag walks', () => {
  const readInput = createTurnModeReader('touch');
  const dragStick = (x, y) => readInput({ stick: { x, y } });
  for (const x of [-1, -1, 0, -1, 0, -1, 0, -1])
    expect(dragStick(x, 0.2 * x)).toMatchObject({ x: expect.closeTo(0), y: expect.closeTo(0) });
  expect(dragStick(0.1, -1)).toMatchObject({ x: -16, y: expect.closeTo(0), sneak: false });
  expect(dragStick(0, -0.3).sneak).toBe(true);
});
