import type { Point } from '../../../../../core/math/geometry.ts';
import { createIdleInput } from '../../../../../core/simulation/input-spec.ts';
import type { Transform } from '../../../../../engine/graphics/transform.ts';
import type { Controls } from '../../../../../engine/input/controls.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { INPUT_SPEC, type Input, MAX_AXIS } from '../../../rules/input.ts';
import { NORTH_RADIANS } from '../../../rules/spatial/direction.ts';
import type { CaveState } from '../../../rules/state.ts';
import { PLAYER_RADIUS_PX } from '../../../rules/tuning.ts';
import { type ActionName, getPointerOffset, isAnyActionPressed, MAX_CLICK_TICKS } from '../../controls.ts';
import type { SpatialListener } from './spatial-listener.ts';

const SNAP_RADIANS = Math.PI / 8;
const SNAP_REPEAT_TICKS = 14;
/** A touch drag with a larger horizontal deflection turns the listener and does not walk. */
const TURN_THRESHOLD = 0.5;
/** The player sneaks below this stick deflection, or while the pointer is within this radius. */
const SNEAK_STICK_THRESHOLD = 0.6;
const SNEAK_POINTER_RADIUS_PX = 50;
/** A throw requested at most this many ticks before the cooldown ends is performed at the end of the cooldown. */
const THROW_BUFFER_TICKS = 12;

type InputReader = (controls: Controls<ActionName>, state: CaveState, camera: Transform, isTurnMode: boolean) => Input;

/** Scales (`x`, `y`) to length `MAX_AXIS` and rounds both components to integers. */
function quantizeDirection({ x, y }: Point): [number, number] {
  const axisScale = MAX_AXIS / (Math.hypot(x, y) || 1);
  return [Math.round(x * axisScale), Math.round(y * axisScale)];
}

/** If `isTurnMode`, left and right (or a side drag) turn `listener` in fixed steps, and up walks along its heading. */
export function createCaveInputReader(context: ViewContext, listener: SpatialListener, seatIndex: number): InputReader {
  const input = createIdleInput(INPUT_SPEC);
  let pointerDownTicks = 0;
  let throwBufferTicks = 0;
  let areActionsSuppressed = false;
  let sideDragTicks = 0;

  return (controls, { phase, players }, camera, isTurnMode) => {
    const player = players[seatIndex];
    const { stick, rightStick, pointer } = controls;
    const hasMouse = context.device !== 'touch';
    const readAxis = (negativeAction: ActionName, positiveAction: ActionName): number =>
      +controls.isHeld(positiveAction) - +controls.isHeld(negativeAction);
    const countSnapTurns = (turnAction: ActionName): number =>
      controls.getPressCount(turnAction) ||
      +(controls.isHeld(turnAction) && controls.getHeldTicks(turnAction) % SNAP_REPEAT_TICKS === 0);
    // The press that dismisses an end message must not also clap or throw in the next attempt.
    if (phase !== 'playing') areActionsSuppressed = true;
    else if (isAnyActionPressed(controls) && !controls.isHeld('call')) areActionsSuppressed = false;
    else if (controls.getPressCount('call') > 0) areActionsSuppressed = false;
    const isClick = hasMouse && pointer.justReleased && pointerDownTicks < MAX_CLICK_TICKS;
    pointerDownTicks = pointer.isDown ? pointerDownTicks + 1 : 0;

    const isSideDrag = !hasMouse && Math.abs(stick.x) > Math.max(TURN_THRESHOLD, Math.abs(stick.y));
    sideDragTicks = isSideDrag ? sideDragTicks + 1 : 0;
    const turnCount =
      sideDragTicks % SNAP_REPEAT_TICKS === 1 ? Math.sign(stick.x) : countSnapTurns('right') - countSnapTurns('left');
    if (seatIndex === listener.seatIndex)
      listener.heading = isTurnMode ? listener.heading + SNAP_RADIANS * turnCount : NORTH_RADIANS;
    const facingDirection = { x: Math.cos(listener.heading), y: Math.sin(listener.heading) };
    let direction = { x: readAxis('left', 'right'), y: readAxis('up', 'down') };
    let isSlow = false;
    if (isTurnMode) {
      const isVerticalDrag = !hasMouse && Math.abs(stick.y) > Math.abs(stick.x);
      const forwardInput = isVerticalDrag ? -stick.y : -direction.y;
      direction = { x: forwardInput * facingDirection.x, y: forwardInput * facingDirection.y };
      isSlow = isVerticalDrag && Math.abs(forwardInput) < SNEAK_STICK_THRESHOLD;
    } else if (stick.x || stick.y) {
      direction = stick;
      isSlow = Math.hypot(stick.x, stick.y) < SNEAK_STICK_THRESHOLD;
    } else if (hasMouse && pointerDownTicks >= MAX_CLICK_TICKS) {
      const pointerOffset = getPointerOffset(pointer, camera, player);
      if (Math.hypot(pointerOffset.x, pointerOffset.y) > PLAYER_RADIUS_PX) direction = pointerOffset;
      isSlow = Math.hypot(pointerOffset.x, pointerOffset.y) < SNEAK_POINTER_RADIUS_PX;
    }
    [input.x, input.y] = quantizeDirection(direction);
    input.sneak = isSlow || controls.isHeld('sneak');
    input.call = !areActionsSuppressed && controls.isHeld('call');

    throwBufferTicks = areActionsSuppressed || player.cooldownTicks > THROW_BUFFER_TICKS ? 0 : throwBufferTicks - 1;
    if (!areActionsSuppressed && (isClick || controls.getPressCount('throw') > 0)) {
      throwBufferTicks = THROW_BUFFER_TICKS;
      [input.aimX, input.aimY] = quantizeDirection(
        context.device === 'mouse'
          ? getPointerOffset(pointer, camera, player)
          : isTurnMode
            ? facingDirection
            : rightStick,
      );
    }
    input.throw = throwBufferTicks > 0;
    input.proceed = isAnyActionPressed(controls);
    return input;
  };
}
