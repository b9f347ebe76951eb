import { createIdleInput } from '../../../../../core/simulation/input-spec.ts';
import type { Transform } from '../../../../../engine/graphics/transform.ts';
import type { Controls } from '../../../../../engine/input/controls.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { FULL_SPEED_AXIS, INPUT_SPEC, type Input } from '../../../rules/input.ts';
import type { ClassicState } from '../../../rules/state.ts';
import { PLAYER_RADIUS_PX } from '../../../rules/tuning.ts';
import { type ActionName, getPointerOffset, isAnyActionPressed, MAX_CLICK_TICKS } from '../../controls.ts';

/** A call requested at most this many ticks before the cooldown ends is performed at the end of the cooldown. */
const CALL_BUFFER_TICKS = 12;
/** Scales stick input so that full speed is reached before full deflection. */
const STICK_GAIN = 1.35;

type InputReader = (controls: Controls<ActionName>, state: ClassicState, camera: Transform) => Input;

export function createClassicInputReader(context: ViewContext): InputReader {
  const input: Input = createIdleInput(INPUT_SPEC);
  let pointerDownTicks = 0;
  let callBufferTicks = 0;
  let isCallSuppressed = false;
  const setDirection = (x: number, y: number): void => {
    const axisScale = FULL_SPEED_AXIS / Math.max(1, Math.abs(x), Math.abs(y));
    input.x = Math.round(x * axisScale);
    input.y = Math.round(y * axisScale);
  };

  return (controls, { phase, player }, camera) => {
    const { device } = context;
    // The press that dismisses an end message must not also call in the next attempt.
    if (phase !== 'playing') isCallSuppressed = true;
    else if (controls.getPressCount('call') > 0 || controls.pointer.justPressed) isCallSuppressed = false;
    const { stick, pointer } = controls;
    const isClick = device !== 'touch' && pointer.justReleased && pointerDownTicks < MAX_CLICK_TICKS;
    pointerDownTicks = pointer.isDown ? pointerDownTicks + 1 : 0;

    if (stick.x || stick.y) {
      setDirection(stick.x * STICK_GAIN, stick.y * STICK_GAIN);
    } else if (device !== 'touch' && pointerDownTicks >= MAX_CLICK_TICKS) {
      const { x: dx, y: dy } = getPointerOffset(pointer, camera, player);
      if (Math.hypot(dx, dy) < PLAYER_RADIUS_PX) setDirection(0, 0);
      else setDirection(dx, dy);
    } else {
      setDirection(
        +controls.isHeld('right') - +controls.isHeld('left'),
        +controls.isHeld('down') - +controls.isHeld('up'),
      );
    }

    callBufferTicks = isClick || controls.getPressCount('call') > 0 ? CALL_BUFFER_TICKS : callBufferTicks - 1;
    if (isCallSuppressed) callBufferTicks = 0;
    input.call = !isCallSuppressed && (controls.isHeld('call') || callBufferTicks > 0);
    input.proceed = isAnyActionPressed(controls);
    return input;
  };
}
