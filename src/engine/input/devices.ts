import type { Point } from '../../core/math/geometry.ts';
import type { Run } from '../../core/simulation/run.ts';
import type { GameDefinition } from '../game-definition.ts';
import type { Transform } from '../graphics/transform.ts';
import { preferences } from '../preferences.ts';
import type { ViewContext } from '../view-context.ts';
import { getBoundActions, getSeatKeys, getTouchLayout } from './bindings.ts';
import { type ButtonState, setButtonState } from './button-state.ts';
import { type Action, type Controls, GAMEPAD_BUTTONS } from './controls.ts';
import { assignGamepadsToSeats, type GamepadState, readGamepads } from './gamepads.ts';
import { listenToKeyboard } from './keyboard.ts';
import { clearPointerEvents, createPointer, listenToPointers, type PointerState } from './pointers.ts';
import { openTextField } from './text-field.ts';

/** Maps all input devices to a game's actions. Created on start or resume, and disposed on pause. */
export interface InputDevices {
  /** With one seat, in a room or in a hot-seat game, covers all devices; otherwise the seat's gamepad and keys. */
  getControls(seatIndex: number): Controls;
  pointers: PointerState;
  /** Sets the state of the on-screen button for `actionName`. */
  setTouchButton(actionName: string, isDown: boolean): void;
  beforeTick(): void;
  afterTick(): void;
  dispose(): void;
}

/** The page elements and callbacks that input handling needs. */
export interface InputHost {
  surface: HTMLElement;
  game: GameDefinition;
  /** Whether a menu over the running game receives the keyboard and gamepads. */
  isMenuOpen?(): boolean;
  /** Called when play is interrupted by a lost WebGL context or a released pointer lock. */
  onReset?(): void;
}

interface ActionState {
  action: Action;
  buttonIds: string[];
  pressCount: number;
  heldTicks: number;
  /** The action's state under the toggle setting. */
  isLatched: boolean;
}

const NEUTRAL_STICK: Point = { x: 0, y: 0 };

export function createInputDevices(host: InputHost, run: Run, context: ViewContext, camera: Transform): InputDevices {
  const { surface, game, isMenuOpen = () => false } = host;
  const { options } = run.log;
  const abortController = new AbortController();
  const { signal } = abortController;
  const buttonState: ButtonState = { heldButtonIds: new Set(), justPressedButtonIds: [] };
  const actions = getBoundActions(run.log.game, game);
  const hasSeparateSeats = run.inputs.length > 1 && !game.isHotSeat && !context.multiplayer;
  const hasTextInput = game.usesTextInput?.(options);
  const shouldLockPointer = (): boolean => context.capturesMouse && !isMenuOpen();
  const pointers = listenToPointers(
    surface,
    camera,
    buttonState,
    !!getTouchLayout(game, options).hasJoystick,
    shouldLockPointer,
    signal,
  );

  const seatStates = (hasSeparateSeats ? run.inputs : [0]).map((_, seatIndex) => {
    const statesByAction: Record<string, ActionState> = {};
    for (const [actionName, action] of Object.entries(actions)) {
      const buttonIds = [
        ...(hasSeparateSeats ? getSeatKeys(actions, actionName, seatIndex) : action.keys),
        ...action.pad.map((buttonName) => seatIndex + buttonName),
        ...(seatIndex ? [] : [`Mouse${action.mouse}`, `Touch:${actionName}`]),
      ];
      statesByAction[actionName] = { action, buttonIds, pressCount: 0, heldTicks: 0, isLatched: false };
    }
    const controls: Controls = {
      isHeld: (actionName) => statesByAction[actionName].heldTicks > 0,
      getPressCount: (actionName) => statesByAction[actionName].pressCount,
      getHeldTicks: (actionName) => statesByAction[actionName].heldTicks,
      stick: NEUTRAL_STICK,
      rightStick: NEUTRAL_STICK,
      pointer: seatIndex ? createPointer() : pointers.pointer,
      taps: seatIndex ? [] : pointers.taps,
      wheelSteps: 0,
      typedText: '',
      composingText: '',
    };
    return {
      controls,
      actionStates: Object.values(statesByAction),
      gamepadButtonIds: GAMEPAD_BUTTONS.map((buttonName) => seatIndex + buttonName),
    };
  });
  const primaryControls = seatStates[0].controls;
  const boundButtonIds = new Set(
    seatStates.flatMap(({ actionStates }) => actionStates.flatMap(({ buttonIds }) => buttonIds)),
  );
  const keyboardState = listenToKeyboard(
    buttonState,
    boundButtonIds,
    !!(game.capturesTyping || hasTextInput),
    isMenuOpen,
    signal,
  );
  if (hasTextInput) openTextField(surface, keyboardState, signal);
  const handlePointerLockChange = (): void => {
    if (!document.pointerLockElement && shouldLockPointer()) host.onReset?.();
  };
  document.addEventListener('pointerlockchange', handlePointerLockChange, { signal });

  function pollGamepads(isInputSuppressed: boolean): void {
    const joinedGamepads = readGamepads(true);
    const gamepadsBySeat = hasSeparateSeats && assignGamepadsToSeats(run);
    seatStates.forEach(({ controls, gamepadButtonIds }, seatIndex) => {
      const gamepads = gamepadsBySeat
        ? joinedGamepads.filter((gamepad) => gamepad === gamepadsBySeat[seatIndex])
        : joinedGamepads;
      for (let i = 0; i < GAMEPAD_BUTTONS.length; i++) {
        setButtonState(
          buttonState,
          gamepadButtonIds[i],
          gamepads.some(({ pressedButtons }) => pressedButtons.has(GAMEPAD_BUTTONS[i])),
        );
      }
      controls.stick = isInputSuppressed ? NEUTRAL_STICK : findActiveStick(gamepads, 'stick');
      controls.rightStick = isInputSuppressed ? NEUTRAL_STICK : findActiveStick(gamepads, 'rightStick');
    });
  }
  // The button that activated Start or Resume is still down, and must not count as a press.
  pollGamepads(true);
  buttonState.justPressedButtonIds.length = 0;

  return {
    getControls: (seatIndex) => seatStates[hasSeparateSeats ? seatIndex : 0].controls,
    pointers,
    setTouchButton: (actionName, isDown) => setButtonState(buttonState, `Touch:${actionName}`, isDown),
    beforeTick() {
      const isInputSuppressed = isMenuOpen();
      pollGamepads(isInputSuppressed);
      if (isInputSuppressed) buttonState.justPressedButtonIds.length = 0;
      if (!shouldLockPointer() && document.pointerLockElement) document.exitPointerLock();
      for (const { actionStates } of seatStates)
        for (const actionState of actionStates) updateActionState(actionState, buttonState, isInputSuppressed);
      if (pointers.stickBase) primaryControls.stick = pointers.stick;
      primaryControls.wheelSteps = pointers.wheelSteps;
      primaryControls.typedText = keyboardState.typedText;
      primaryControls.composingText = keyboardState.composingText;
    },
    afterTick() {
      buttonState.justPressedButtonIds.length = 0;
      keyboardState.typedText = '';
      clearPointerEvents(pointers);
    },
    dispose() {
      abortController.abort();
      if (document.pointerLockElement) document.exitPointerLock();
    },
  };
}

function findActiveStick(gamepads: GamepadState[], stickName: 'stick' | 'rightStick'): Point {
  for (const gamepad of gamepads) if (gamepad[stickName].x || gamepad[stickName].y) return gamepad[stickName];
  return NEUTRAL_STICK;
}

function updateActionState(actionState: ActionState, buttonState: ButtonState, isInputSuppressed: boolean): void {
  const { toggle, autoFire } = preferences.peek();
  const { action, buttonIds } = actionState;
  let isDown = false;
  actionState.pressCount = 0;
  for (const buttonId of buttonIds) isDown ||= buttonState.heldButtonIds.has(buttonId);
  for (const buttonId of buttonState.justPressedButtonIds)
    actionState.pressCount += Number(buttonIds.includes(buttonId));
  if (autoFire && action.autoFire) {
    isDown = true;
  } else if (toggle && (action.autoFire || action.canToggle)) {
    if (actionState.pressCount > 0) actionState.isLatched = !actionState.isLatched;
    isDown = actionState.isLatched;
    if (!isDown) actionState.pressCount = 0;
  }
  actionState.heldTicks = actionState.pressCount > 0 ? 1 : isDown && !isInputSuppressed ? actionState.heldTicks + 1 : 0;
}
