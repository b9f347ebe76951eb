import type { Point } from '../../core/math/geometry.ts';
import { type Transform, toWorldPoint } from '../graphics/transform.ts';
import { preferences } from '../preferences.ts';
import { applyAxisInversion } from './axis.ts';
import { type ButtonState, setButtonState } from './button-state.ts';
import type { Pointer } from './controls.ts';
import { updateVirtualJoystick, type VirtualJoystick } from './virtual-joystick.ts';

const WHEEL_STEP_PX = 50;
/** The bit in `PointerEvent.buttons` of each mouse button. */
const MOUSE_BUTTON_MASKS = [1, 4, 2];

/** Mouse and touch input on the surface since the last tick. */
export interface PointerState extends VirtualJoystick {
  pointer: Pointer;
  taps: Point[];
  wheelSteps: number;
}

export function createPointer(): Pointer {
  return {
    x: 0,
    y: 0,
    screenX: 0,
    screenY: 0,
    pressX: 0,
    pressY: 0,
    dragX: 0,
    dragY: 0,
    isDown: false,
    justPressed: false,
    justReleased: false,
    justMoved: false,
  };
}

export function listenToPointers(
  surface: HTMLElement,
  camera: Transform,
  buttons: ButtonState,
  hasJoystick: boolean,
  shouldLockPointer: () => boolean,
  signal: AbortSignal,
): PointerState {
  const pointer = createPointer();
  const pointers: PointerState = { pointer, taps: [], wheelSteps: 0, stickBase: null, stick: { x: 0, y: 0 } };
  let primaryPointerId = 0;
  let wheelPx = 0;

  const getWorldPosition = (event: PointerEvent): Point => {
    const { x, y } = toWorldPoint(camera, event.offsetX, event.offsetY);
    return { x: Math.round(x), y: Math.round(y) };
  };

  const trackPointer = (event: PointerEvent): void => {
    const isLocked = document.pointerLockElement;
    if (pointer.isDown || isLocked) {
      const scale = preferences.peek().sensitivity / camera.scale;
      const { x, y } = applyAxisInversion({
        x: isLocked ? event.movementX : event.offsetX - pointer.screenX,
        y: isLocked ? event.movementY : event.offsetY - pointer.screenY,
      });
      pointer.dragX += x * scale;
      pointer.dragY += y * scale;
    }
    if (isLocked) return;
    pointer.screenX = event.offsetX;
    pointer.screenY = event.offsetY;
    pointer.justMoved = true;
    Object.assign(pointer, getWorldPosition(event));
    updateVirtualJoystick(pointers, event.offsetX, event.offsetY);
  };

  const handlePointerEvent = (event: PointerEvent): void => {
    const isMouse = event.pointerType === 'mouse';
    const isPrimaryButton = !isMouse || event.button === 0;
    // A second mouse button dispatches `pointermove`, not `pointerdown`, so `buttons` is read on every event.
    if (isMouse)
      for (const [buttonIndex, buttonMask] of MOUSE_BUTTON_MASKS.entries())
        setButtonState(buttons, `Mouse${buttonIndex}`, (event.buttons & buttonMask) > 0);
    if (event.type === 'pointerdown') {
      if (!document.pointerLockElement) {
        surface.setPointerCapture(event.pointerId);
        // Pointer lock is denied for about a second after Escape and in some iframes, and iPadOS lacks the method.
        // Dragging works without it.
        if (isMouse && shouldLockPointer()) surface.requestPointerLock?.()?.catch(() => {});
      }
      if (isPrimaryButton) pointers.taps.push(getWorldPosition(event));
    }
    if (pointer.isDown && event.pointerId !== primaryPointerId) return;

    if (event.type === 'pointerdown' && isPrimaryButton) {
      trackPointer(event);
      primaryPointerId = event.pointerId;
      pointer.pressX = event.offsetX;
      pointer.pressY = event.offsetY;
      pointer.isDown = pointer.justPressed = true;
      if (hasJoystick && !isMouse) pointers.stickBase = { x: event.offsetX, y: event.offsetY };
    } else if (event.type === 'pointermove') {
      if (pointer.isDown || isMouse) trackPointer(event);
    } else if (pointer.isDown) {
      pointer.justReleased = event.type === 'pointerup';
      pointer.isDown = false;
      pointers.stickBase = null;
      pointers.stick.x = pointers.stick.y = 0;
    }
  };

  const handleWheel = (event: WheelEvent): void => {
    if (event.ctrlKey) return;
    event.preventDefault();
    // A wheel dispatches one event of arbitrary size per step; a trackpad dispatches many small ones.
    wheelPx += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP_PX;
    if (Math.abs(wheelPx) < WHEEL_STEP_PX) return;
    pointers.wheelSteps += Math.sign(wheelPx);
    wheelPx = 0;
  };

  for (const eventType of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    surface.addEventListener(eventType, handlePointerEvent, { signal });
  }
  surface.addEventListener('wheel', handleWheel, { signal, passive: false });
  // Otherwise Chromium treats a fast swipe as a fling, and consumes the next tap to stop it.
  surface.addEventListener('touchmove', (event) => event.preventDefault(), { signal, passive: false });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return pointers;
}

export function clearPointerEvents(pointers: PointerState): void {
  const { pointer } = pointers;
  pointer.justPressed = pointer.justReleased = pointer.justMoved = false;
  pointer.dragX = pointer.dragY = pointers.wheelSteps = pointers.taps.length = 0;
}
