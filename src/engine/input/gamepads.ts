import { getLength, type Point } from '../../core/math/geometry.ts';
import type { Run } from '../../core/simulation/run.ts';
import { preferences } from '../preferences.ts';
import { applyAxisInversion } from './axis.ts';
import { type AxisFilter, createAxisFilter } from './axis-filter.ts';
import { activeDevice } from './button-state.ts';
import { GAMEPAD_BUTTONS, type GamepadButtonName } from './controls.ts';

/** Stick deflection above which the matching direction button is also pressed. */
const DIRECTION_THRESHOLD = 0.45;
const RUMBLE_MS = 260;

export interface GamepadState {
  gamepad: Gamepad;
  pressedButtons: Set<GamepadButtonName>;
  stick: Point;
  rightStick: Point;
}

/** Gamepads that have produced input, in join order. */
const joinedGamepads: GamepadState[] = [];
/** By gamepad index, for connected gamepads without the standard mapping. */
const axisFilters: (AxisFilter | undefined)[] = [];
const gamepadAssignments = new WeakMap<Run, (GamepadState | undefined)[]>();
let isPollingEnabled = false;

/** Call on the first `gamepadconnected` event. In an iframe without the gamepad permission, polling would throw. */
export function enableGamepadPolling(): void {
  isPollingEnabled = true;
}

/** Polls the gamepads and returns a shared array. `shouldApplyPreferences` applies sensitivity and axis inversion. */
export function readGamepads(shouldApplyPreferences = false): GamepadState[] {
  if (!isPollingEnabled) return joinedGamepads;
  const gamepadSlots = navigator.getGamepads();
  for (let i = joinedGamepads.length; i--;)
    if (!gamepadSlots[joinedGamepads[i].gamepad.index]) joinedGamepads.splice(i, 1);
  for (let i = 0; i < axisFilters.length; i++) if (!gamepadSlots[i]) axisFilters[i] = undefined;
  for (const gamepad of gamepadSlots) {
    if (!gamepad) continue;
    const joinedGamepad = joinedGamepads.find((candidateState) => candidateState.gamepad.index === gamepad.index);
    const gamepadState = joinedGamepad ?? {
      gamepad,
      pressedButtons: new Set<GamepadButtonName>(),
      stick: { x: 0, y: 0 },
      rightStick: { x: 0, y: 0 },
    };
    const { pressedButtons, stick, rightStick } = gamepadState;
    gamepadState.gamepad = gamepad;
    pressedButtons.clear();
    for (let i = 0; i < GAMEPAD_BUTTONS.length; i++)
      if (gamepad.buttons[i]?.pressed) pressedButtons.add(GAMEPAD_BUTTONS[i]);
    const axes = readAxes(gamepad);
    readStick(stick, shouldApplyPreferences, axes[0], axes[1]);
    readStick(rightStick, shouldApplyPreferences, axes[2], axes[3]);
    if (Math.abs(stick.x) > DIRECTION_THRESHOLD) pressedButtons.add(stick.x < 0 ? 'Left' : 'Right');
    if (Math.abs(stick.y) > DIRECTION_THRESHOLD) pressedButtons.add(stick.y < 0 ? 'Up' : 'Down');
    if (pressedButtons.size > 0) activeDevice.value = 'pad';
    if (!joinedGamepad && (pressedButtons.size > 0 || stick.x || stick.y || rightStick.x || rightStick.y))
      joinedGamepads.push(gamepadState);
  }
  return joinedGamepads;
}

function readAxes({ mapping, index, axes }: Gamepad): readonly number[] {
  if (mapping === 'standard') return axes;
  axisFilters[index] ??= createAxisFilter();
  return axisFilters[index](axes, performance.now());
}

/** Applies a radial dead zone and rescales the remaining range to start at 0. */
function readStick(stick: Point, shouldApplyPreferences: boolean, x = 0, y = 0): void {
  const { deadZone, sensitivity } = preferences.peek();
  const magnitude = getLength(x, y);
  const scale =
    magnitude > deadZone
      ? Math.min(1, ((magnitude - deadZone) / (1 - deadZone)) * (shouldApplyPreferences ? sensitivity : 1)) / magnitude
      : 0;
  stick.x = x * scale;
  stick.y = y * scale;
  if (shouldApplyPreferences) applyAxisInversion(stick);
}

export function rumbleGamepads(strength: number): void {
  if (!preferences.peek().rumble || activeDevice.peek() !== 'pad') return;
  const rumbleMagnitude = Math.min(1, strength);
  const effect = {
    duration: RUMBLE_MS * rumbleMagnitude,
    strongMagnitude: rumbleMagnitude,
    weakMagnitude: Math.sqrt(rumbleMagnitude),
  };
  // A gamepad without motors rejects the effect, which is not an error.
  for (const { gamepad } of joinedGamepads)
    gamepad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
}

/**
 * Returns each seat's gamepad; assignments persist across pauses. Gamepads take the last free seats in join order,
 * which leaves seat 0 to the keyboard, mouse or touch screen.
 */
export function assignGamepadsToSeats(run: Run): (GamepadState | undefined)[] {
  const gamepadsBySeat = gamepadAssignments.get(run) ?? run.inputs.map(() => undefined);
  gamepadAssignments.set(run, gamepadsBySeat);
  for (let seat = 0; seat < gamepadsBySeat.length; seat++)
    if (!joinedGamepads.includes(gamepadsBySeat[seat] as GamepadState)) gamepadsBySeat[seat] = undefined;
  for (let i = Math.min(joinedGamepads.length, gamepadsBySeat.length); i--;) {
    const freeSeatIndex = gamepadsBySeat.lastIndexOf(undefined);
    if (freeSeatIndex >= 0 && !gamepadsBySeat.includes(joinedGamepads[i]))
      gamepadsBySeat[freeSeatIndex] = joinedGamepads[i];
  }
  return gamepadsBySeat;
}
