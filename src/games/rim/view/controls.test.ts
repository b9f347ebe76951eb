import { describe, expect, test } from 'vitest';
import { resizeViewport } from '../../../engine/graphics/viewport.ts';
import { createTestState } from '../testing/fixtures.ts';
import { createViewHarness } from '../testing/view-harness.ts';

describe('controls', () => {
  test.each([
    ['clockwise', 9],
    ['counter', 7],
    ['stepClockwise', 9],
    ['stepCounter', 7],
  ])('a tap of %s moves from lane 8 to lane %i', (action, expectedLaneIndex) => {
    const { stepWithControls } = createViewHarness(createTestState());
    stepWithControls(6, { held: { [action]: 1 } });
    expect(stepWithControls(20)).toBe(expectedLaneIndex);
  });

  test('each wheel notch moves one lane', () => {
    expect(createViewHarness(createTestState()).stepWithControls(20, { wheelSteps: -3 })).toBe(5);
  });

  test('with both directions held the later press wins, and releasing it restores the earlier one', () => {
    const state = createTestState();
    const { stepWithControls } = createViewHarness(state);
    stepWithControls(15, { held: { clockwise: 20, counter: 1 } });
    expect(state.claws[0].heldTicks).toBe(-15);
    stepWithControls(15, { held: { clockwise: 35 } });
    expect(state.claws[0].heldTicks).toBe(15);
  });

  test('a key press overrides the mouse until the mouse moves past the activation distance', () => {
    const { stepWithControls } = createViewHarness(createTestState());
    expect(stepWithControls(20, { pointer: { x: 200, y: 40, justMoved: true } })).toBe(4);
    stepWithControls(2, { held: { clockwise: 1 }, pointer: { x: 200, y: 40 } });
    expect(stepWithControls(20, { pointer: { x: 202, y: 41, justMoved: true } })).toBe(5);
    expect(stepWithControls(20, { pointer: { x: -200, y: 40, justMoved: true } })).toBe(11);
  });

  test('a stick picks a lane, and its rebound on release is ignored', () => {
    const { stepWithControls } = createViewHarness(createTestState(), { device: 'pad' });
    expect(stepWithControls(30, { stick: { x: 0.98, y: -0.2 }, held: { counter: 1 } })).toBe(3);
    expect(stepWithControls(30, { stick: { x: -0.3, y: 0.1 } })).toBe(3);
  });

  test('a touch near the rim picks a lane, and a touch far outside it operates the dial', () => {
    const { stepWithControls } = createViewHarness(createTestState(), { device: 'touch' });
    expect(stepWithControls(20, { pointer: { x: 185, y: 40, isDown: true, justPressed: true } })).toBe(4);
    expect(stepWithControls(20, { pointer: { x: 60, y: -300, isDown: true } })).toBe(0);
    expect(stepWithControls(20, { pointer: { x: 0, y: 330, isDown: true, justPressed: true } })).toBe(0);
    expect(stepWithControls(20, { pointer: { x: -50, y: 330, dragX: -50, isDown: true } })).toBe(2);
  });

  test.each([
    [844, 390, 10],
    [390, 844, 8],
  ])('on a %i by %i viewport, an upward drag leaves the claw in lane %i', (width, height, expectedLaneIndex) => {
    const { stepWithControls, drawList, renderFrame } = createViewHarness(createTestState(), { device: 'touch' });
    resizeViewport(drawList, width, height);
    renderFrame();
    expect(stepWithControls(20, { pointer: { x: -330, y: 0, dragY: -50, isDown: true, justPressed: true } })).toBe(
      expectedLaneIndex,
    );
  });

  test.each([0.7, 1.2])('a 150 px drag moves six lanes at camera scale %d', (scale) => {
    const { stepWithControls, drawList, renderFrame } = createViewHarness(createTestState(), { device: 'touch' });
    resizeViewport(drawList, 390, 844);
    drawList.camera.scale = scale;
    renderFrame();
    expect(
      stepWithControls(30, { pointer: { x: 0, y: 330, dragX: -150 / scale, isDown: true, justPressed: true } }),
    ).toBe(14);
  });

  test('the spinner setting maps mouse drags to rotation, and the left setting reverses the direction', () => {
    const { stepWithControls, context } = createViewHarness(createTestState(), {
      device: 'mouse',
      mouse: 'spinner',
    });
    expect([stepWithControls(20, { pointer: { dragX: -76 } }), context.capturesMouse]).toEqual([11, true]);
    expect(createViewHarness(createTestState(), { left: -1 }).stepWithControls(5, { held: { clockwise: 1 } })).toBe(7);
  });
});
