import { describe, expect, test } from 'vitest';
import { addTestRailRock, createTestState, stepTicks } from '../testing/fixtures.ts';
import { createTestView } from '../testing/view-fixtures.ts';

describe('controls', () => {
  test.each([
    ['mouse', 40],
    ['touch', 80],
  ])('a %s press throws the nearest rock within %i px of its center', (device, tolerancePx) => {
    const state = createTestState();
    const { label } = addTestRailRock(state);
    addTestRailRock(state, { railPx: 390 });
    const { getInput } = createTestView(state, { device });
    expect(getInput({ taps: [{ x: -tolerancePx, y: -260 }] }).typed).toBe(label);
    expect(getInput({ taps: [{ x: -tolerancePx - 1, y: -260 }] }).typed).toBe('');
    expect(getInput({ taps: [{ x: 34, y: -260 }] }).typed).toBe(label);
  });

  test('tap positions follow the rotated field in a tall window', () => {
    const state = createTestState();
    const { label } = addTestRailRock(state);
    expect(createTestView(state, {}, [390, 844]).getInput({ taps: [{ x: 260, y: 0 }] }).typed).toBe(label);
  });

  test('each rock keeps its assigned gamepad button', () => {
    const state = createTestState();
    const [firstRock, secondRock] = [addTestRailRock(state), addTestRailRock(state, { railPx: 900 })];
    const { getInput, renderFrame } = createTestView(state, { device: 'pad' });
    expect(getInput({ pressedAction: 'A' }).typed).toBe(firstRock.label);
    stepTicks(state, 1, getInput({ pressedAction: 'A' }));
    renderFrame();
    expect([getInput({ pressedAction: 'A' }).typed, getInput({ pressedAction: 'B' }).typed]).toEqual([
      '',
      secondRock.label,
    ]);
  });

  test('non-Latin letters map to the Latin letter on the same key, and layouts can be emulated', () => {
    expect(createTestView(createTestState()).getInput({ typedText: 'йфяіζשضฟ' }).typed).toBe('qazszaqa');
    const typeWithLayout = (layout) =>
      createTestView(createTestState(), { getSetting: () => layout }).getInput({ typedText: 'qwyk;' }).typed;
    expect(['Itself', 'AZERTY', 'QWERTZ', 'Dvorak', 'Colemak'].map(typeWithLayout)).toEqual([
      'qwyk;',
      'azykm',
      'qwzkö',
      "',fts",
      'qwjeo',
    ]);
  });

  test('in versus the pilot seat steers with the stick, and gamepad buttons throw only for the thrower seat', () => {
    const state = createTestState(1, 1, { mode: 'versus' });
    const { label } = addTestRailRock(state);
    const { view } = createTestView(state);
    const isPressed = (name) => name === 'A';
    const gamepadControls = {
      typedText: '',
      taps: [],
      stick: { x: 0.5, y: -0.85 },
      isHeld: isPressed,
      getPressCount: (name) => Number(isPressed(name)),
    };
    expect([0, 1].map((seat) => view.readInput(gamepadControls, state, seat))).toMatchObject([
      { typed: label, fire: false },
      { typed: '', turn: 1, thrust: 1, fire: true },
    ]);
  });

  test('a letter, a tap or a button skips the intro', () => {
    const { getInput } = createTestView(createTestState());
    const overrideCases = [
      {},
      { typedText: ' ' },
      { taps: [{ x: 0, y: 0 }] },
      { pressedAction: 'X' },
      { pressedAction: 'skip' },
    ];
    expect(overrideCases.map((overrides) => getInput(overrides).skip)).toEqual([false, true, true, true, true]);
  });
});
