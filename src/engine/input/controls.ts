import type { Point } from '../../core/math/geometry.ts';

export type Device = 'keyboard' | 'mouse' | 'touch' | 'pad';

/** Buttons of the standard gamepad mapping, in index order. The left stick also activates the four directions. */
export const GAMEPAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'L3',
  'R3',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;
export type GamepadButtonName = (typeof GAMEPAD_BUTTONS)[number];

export interface Action {
  label: string;
  /** `KeyboardEvent.code` values, so that bindings are layout-independent. Escape is reserved for pause. */
  keys: string[];
  /** With two players on one keyboard, these keys belong to seat 1 only. */
  secondKeys?: string[];
  /** Start is reserved for pause. */
  pad: GamepadButtonName[];
  /** A `MouseEvent.button` value: 0 is primary and 2 is secondary. */
  mouse?: number;
  /** Whether the auto-fire setting holds this action. */
  autoFire?: boolean;
  /** Whether the toggle setting latches this action. Implied by `autoFire`. */
  canToggle?: boolean;
}

/** DOM buttons below the safe area in portrait, and beside it in landscape. */
export interface TouchLayout<ActionName extends string = string> {
  /** `label` is a word, or one of ← → ↑ ↓. */
  buttons: { action: ActionName; label: string; side: 'left' | 'right' }[];
  /** Whether a touch outside the buttons starts a virtual joystick, read as `Controls.stick`. */
  hasJoystick?: boolean;
}

/** The mouse, or the first touch that is not on a button. */
export interface Pointer extends Point {
  /** Position in CSS pixels. `x` and `y` are in world units, rounded to integers. */
  screenX: number;
  screenY: number;
  /** Position of the last press, in CSS pixels. */
  pressX: number;
  pressY: number;
  /** Drag distance since the last tick, in world units, after the sensitivity and invert settings. */
  dragX: number;
  dragY: number;
  isDown: boolean;
  /** Each is true for one tick. A cancelled touch clears `isDown` without setting `justReleased`. */
  justPressed: boolean;
  justReleased: boolean;
  justMoved: boolean;
}

/** One seat's input since the last tick. */
export interface Controls<ActionName extends string = string> {
  /** Also true for a press and release within one tick. */
  isHeld(action: ActionName): boolean;
  /** Excludes key repeat. */
  getPressCount(action: ActionName): number;
  /** Returns 0 while released, and 1 on the tick of the press. */
  getHeldTicks(action: ActionName): number;
  /** The left stick or virtual joystick, and the right stick: within the unit circle, with y pointing down. */
  stick: Point;
  rightStick: Point;
  pointer: Pointer;
  /** Positions of all clicks and new touches, in order, in integer world units. */
  taps: Point[];
  /** Wheel steps; positive is down. */
  wheelSteps: number;
  /** Committed characters in NFC, with `\b` for Backspace. Requires `capturesTyping` or `usesTextInput`. */
  typedText: string;
  /** The text of an input method's open composition. With `usesTextInput`, `typedText` also has `\n` for Enter. */
  composingText: string;
}
