import type { Point } from '../../../core/math/geometry.ts';
import type { InputIndicators } from '../../../engine/game-definition.ts';
import { type Transform, toWorldPoint } from '../../../engine/graphics/transform.ts';
import type { Action, Controls, Pointer, TouchLayout } from '../../../engine/input/controls.ts';
import type { Input } from '../rules/input.ts';
import type { HushOptions } from '../rules/options.ts';

export const ACTIONS = {
  up: { label: 'Up', keys: ['ArrowUp', 'KeyW'], secondKeys: ['ArrowUp'], pad: ['Up'] },
  down: { label: 'Down', keys: ['ArrowDown', 'KeyS'], secondKeys: ['ArrowDown'], pad: ['Down'] },
  left: { label: 'Left', keys: ['ArrowLeft', 'KeyA'], secondKeys: ['ArrowLeft'], pad: ['Left'] },
  right: { label: 'Right', keys: ['ArrowRight', 'KeyD'], secondKeys: ['ArrowRight'], pad: ['Right'] },
  call: { label: 'Clap or call', keys: ['Space'], secondKeys: ['Slash'], pad: ['A', 'RT'], mouse: 2 },
  sneak: {
    label: 'Sneak',
    keys: ['ShiftLeft', 'ShiftRight'],
    secondKeys: ['ShiftRight'],
    pad: ['LT'],
    canToggle: true,
  },
  throw: { label: 'Throw a stone', keys: ['KeyF'], secondKeys: ['Period'], pad: ['X', 'RB'] },
  ear: { label: 'Play by ear', keys: ['KeyG'], pad: ['Back'] },
  survey: { label: 'Take bearings', keys: ['KeyQ'], pad: ['Y'] },
  mark: { label: 'Leave a marker', keys: ['KeyR'], pad: ['LB'] },
  proceed: { label: 'Go on', keys: ['Enter'], pad: ['B'] },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];
/** A mouse button released within this many ticks is a click. A longer press walks. */
export const MAX_CLICK_TICKS = 11;
const TAP_SLOP_PX = 8;

export function getTouchLayout({ mode }: HushOptions): TouchLayout<ActionName> {
  return {
    hasJoystick: true,
    buttons:
      mode === 'classic'
        ? [{ action: 'call', label: 'Call', side: 'right' }]
        : [
            { action: 'sneak', label: 'Sneak', side: 'right' },
            { action: 'throw', label: 'Stone', side: 'right' },
            { action: 'call', label: 'Clap', side: 'right' },
          ],
  };
}

export function isAnyActionPressed(controls: Controls<ActionName>): boolean {
  return controls.taps.length > 0 || ACTION_NAMES.some((actionName) => controls.getPressCount(actionName) > 0);
}

/** Returns true if the pointer was released within `TAP_SLOP_PX` of (`pressX`, `pressY`). */
export function isTap({ justReleased, screenX, screenY, pressX, pressY }: Pointer): boolean {
  return justReleased && Math.hypot(screenX - pressX, screenY - pressY) < TAP_SLOP_PX;
}

/**
 * Returns the world offset from `origin` to (`screenX`, `screenY`), because `camera` moves under a stationary mouse.
 */
export function getPointerOffset({ screenX, screenY }: Pointer, camera: Transform, origin: Point): Point {
  const { x, y } = toWorldPoint(camera, screenX, screenY);
  return { x: x - origin.x, y: y - origin.y };
}

export function describeInput({ x, y, call, sneak, throw: isThrowing }: Input): InputIndicators {
  return {
    [ACTIONS.up.label]: y < 0,
    [ACTIONS.down.label]: y > 0,
    [ACTIONS.left.label]: x < 0,
    [ACTIONS.right.label]: x > 0,
    [ACTIONS.call.label]: call,
    [ACTIONS.sneak.label]: sneak,
    [ACTIONS.throw.label]: isThrowing,
  };
}
