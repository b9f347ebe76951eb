import { RADIANS_PER_DEGREE } from '../../../core/math/degrees.ts';
import { clamp, containsPoint, type Rect, wrap } from '../../../core/math/geometry.ts';
import type { InputIndicators } from '../../../engine/game-definition.ts';
import type { Action, Controls } from '../../../engine/input/controls.ts';
import { IDLE_INPUT, type Input, UNCHANGED } from '../rules/input.ts';
import type { State, Tank } from '../rules/state.ts';
import { getSeatIndex } from '../rules/systems/teams.ts';
import { FIELD_WIDTH, FULL_TURN_DEGREES, MAX_POWER } from '../rules/tuning.ts';
import { cycleWeapon, getSlotForButton } from './inventory.ts';
import type { Layout } from './layout.ts';
import { canAdjustAim, getDisplayedTankIndex } from './pending-aim.ts';

export type ActionName =
  'raise' | 'lower' | 'weaker' | 'stronger' | 'fine' | 'previous' | 'next' | 'fire' | 'faster' | 'peek';

export const ACTIONS: Record<ActionName, Action> = {
  raise: { label: 'Raise the barrel', keys: ['ArrowUp', 'KeyW'], pad: ['Up'] },
  lower: { label: 'Lower the barrel', keys: ['ArrowDown', 'KeyS'], pad: ['Down'] },
  weaker: { label: 'Less power', keys: ['ArrowLeft', 'KeyA'], pad: ['Left'] },
  stronger: { label: 'More power', keys: ['ArrowRight', 'KeyD'], pad: ['Right'] },
  fine: { label: 'Fine steps', keys: ['ShiftLeft', 'ShiftRight'], pad: ['X', 'LT'] },
  previous: { label: 'Previous weapon', keys: ['KeyQ'], pad: ['LB'] },
  next: { label: 'Next weapon', keys: ['KeyE'], pad: ['RB'], mouse: 2 },
  fire: { label: 'Fire or use', keys: ['Space', 'Enter'], pad: ['A', 'RT'] },
  faster: { label: "Speed up the bots' turns", keys: ['KeyF'], pad: ['B'] },
  peek: { label: "See an assassin's mark", keys: ['KeyM'], pad: ['Y'] },
};

const COARSE_STEP_SIZE = 5;
const REPEAT_DELAY_TICKS = 16;
const REPEAT_INTERVAL_TICKS = 5;
const STICK_AIM_THRESHOLD = 0.6;
/** Releasing within this distance of the drag's origin cancels the shot. */
export const DRAG_DEAD_ZONE_PX = 18;

/** Pointer state. Positions are in CSS pixels. */
export interface AimDragState {
  dragTarget: 'none' | 'field' | 'bar';
  heldTicks: number;
  originX: number;
  originY: number;
  pointerX: number;
  pointerY: number;
  /** The aim before the drag, restored if the drag is canceled. */
  angle: number;
  power: number;
  /** World x selected on the minimap. Cleared when the tank fires. */
  cameraTargetX?: number;
  isPeeking: boolean;
  /** The `faster` action or the fire button is held. */
  isFasterHeld: boolean;
  input: Input;
}

export function createAimDragState(): AimDragState {
  const input = { ...IDLE_INPUT };
  return {
    dragTarget: 'none',
    heldTicks: 0,
    originX: 0,
    originY: 0,
    pointerX: 0,
    pointerY: 0,
    angle: 0,
    power: 0,
    cameraTargetX: undefined,
    isPeeking: false,
    isFasterHeld: false,
    input,
  };
}

const SKIP_INPUT: Input = { ...IDLE_INPUT, fire: true };

/** Drag length beyond the dead zone that gives `MAX_POWER`. */
export function getFullPowerDragPx({ cameraBounds, scale }: Layout): number {
  return clamp(0.42 * scale * Math.min(cameraBounds.width, cameraBounds.height), 120, 220);
}

/** Returns the barrel's angle relative to the `facing` direction, from -90 (straight down) to 269. */
export function getElevationDegrees({ facing, angle }: Tank): number {
  return wrap((facing > 0 ? angle : 180 - angle) + 90, FULL_TURN_DEGREES) - 90;
}

/**
 * Returns the aim that `controls` give `seatIndex`, or `IDLE_INPUT` if the seat's tank is not adjustable. Whether the
 * aim reaches the rules now or later is decided by `routeAimInput`.
 */
export function readInput(
  dragState: AimDragState,
  layout: Layout,
  controls: Controls<ActionName>,
  state: State,
  seatIndex: number,
): Input {
  const tankIndex = getDisplayedTankIndex(state);
  const { pointer } = controls;
  dragState.isFasterHeld =
    controls.isHeld('faster') || (pointer.isDown && containsPoint(layout.fireButton, pointer.pressX, pointer.pressY));
  if (
    (state.phase === 'ending' || state.phase === 'briefing') &&
    (controls.getPressCount('fire') > 0 || pointer.justPressed)
  )
    return SKIP_INPUT;
  if (!canAdjustAim(state, tankIndex)) {
    dragState.dragTarget = 'none';
    dragState.isPeeking = false;
    dragState.cameraTargetX = undefined;
    return IDLE_INPUT;
  }
  if (getSeatIndex(state, tankIndex) !== seatIndex) return IDLE_INPUT;
  const tank = state.tanks[tankIndex];
  const { input } = dragState;
  const stepSize = controls.isHeld('fine') ? 1 : COARSE_STEP_SIZE;
  input.angle =
    tank.angle + tank.facing * stepSize * (countActionSteps(controls, 'raise') - countActionSteps(controls, 'lower'));
  input.power = tank.power + stepSize * (countActionSteps(controls, 'stronger') - countActionSteps(controls, 'weaker'));
  input.weapon = cycleWeapon(
    tank,
    countActionSteps(controls, 'next') - countActionSteps(controls, 'previous') + Math.sign(controls.wheelSteps),
  );
  input.fire = controls.getPressCount('fire') > 0;

  const { x, y } = controls.rightStick;
  if (Math.hypot(x, y) > STICK_AIM_THRESHOLD) input.angle = Math.atan2(-y, x) / RADIANS_PER_DEGREE;
  readPointer(dragState, layout, controls, tank);
  dragState.isPeeking =
    controls.isHeld('peek') ||
    (dragState.dragTarget === 'bar' && containsPoint(layout.tankStatus, dragState.originX, dragState.originY));
  if (input.fire) dragState.cameraTargetX = undefined;

  input.angle = wrap(Math.round(input.angle), FULL_TURN_DEGREES);
  input.power = clamp(Math.round(input.power), 0, MAX_POWER);
  return input;
}

function isRepeatTick(heldTicks: number, intervalTicks: number): boolean {
  return heldTicks > REPEAT_DELAY_TICKS && heldTicks % intervalTicks === 0;
}

function countActionSteps(controls: Controls<ActionName>, actionName: ActionName): number {
  return (
    controls.getPressCount(actionName) + Number(isRepeatTick(controls.getHeldTicks(actionName), REPEAT_INTERVAL_TICKS))
  );
}

function readPointer(dragState: AimDragState, layout: Layout, { pointer }: Controls<ActionName>, tank: Tank): void {
  const isOnField = (pointer.justPressed ? pointer.pressY : pointer.screenY) < layout.controlBar.y;
  // If the pointer was already down when the turn began, the drag origin is the current pointer position.
  if (pointer.justPressed || (pointer.isDown && isOnField && dragState.dragTarget === 'none')) {
    dragState.dragTarget = isOnField ? 'field' : 'bar';
    dragState.heldTicks = 0;
    dragState.originX = pointer.justPressed ? pointer.pressX : pointer.screenX;
    dragState.originY = pointer.justPressed ? pointer.pressY : pointer.screenY;
    dragState.angle = tank.angle;
    dragState.power = tank.power;
  }
  dragState.pointerX = pointer.screenX;
  dragState.pointerY = pointer.screenY;
  if (dragState.dragTarget === 'bar') readControlBarPress(dragState, layout, tank);
  if (dragState.dragTarget === 'field') {
    const dragPx =
      Math.hypot(dragState.originX - dragState.pointerX, dragState.originY - dragState.pointerY) - DRAG_DEAD_ZONE_PX;
    const isPastDeadZone = dragPx > 0 && (pointer.isDown || pointer.justReleased);
    const { input } = dragState;
    input.angle = isPastDeadZone
      ? Math.atan2(dragState.pointerY - dragState.originY, dragState.originX - dragState.pointerX) / RADIANS_PER_DEGREE
      : dragState.angle;
    input.power = isPastDeadZone ? (MAX_POWER * dragPx) / getFullPowerDragPx(layout) : dragState.power;
    input.fire ||= isPastDeadZone && pointer.justReleased;
  }
  dragState.heldTicks++;
  if (!pointer.isDown) dragState.dragTarget = 'none';
}

/** The left and right halves of a stepper change the stepper's value by 1, and repeat while pressed. */
function readControlBarPress(dragState: AimDragState, layout: Layout, tank: Tank): void {
  const { input, heldTicks, originX, originY } = dragState;
  const { minimap } = layout;
  if (containsPoint(minimap, originX, originY))
    dragState.cameraTargetX = (FIELD_WIDTH * (dragState.pointerX - minimap.x)) / minimap.width;
  const getStepDirection = (stepperRect: Rect): number =>
    containsPoint(stepperRect, originX, originY) ? Math.sign(originX - stepperRect.x - stepperRect.width / 2) : 0;
  if (heldTicks === 0 || isRepeatTick(heldTicks, 2)) {
    input.angle += tank.facing * getStepDirection(layout.angleStepper);
    input.power += getStepDirection(layout.powerStepper);
  }
  if (heldTicks > 0) return;
  const buttonIndex = layout.itemButtons.findIndex((rect) => containsPoint(rect, originX, originY));
  if (buttonIndex >= 0) input.weapon = getSlotForButton(tank, buttonIndex);
  input.fire ||= containsPoint(layout.fireButton, originX, originY);
}

export function describeInput({ angle, power, fire, trade }: Input): InputIndicators {
  return {
    [ACTIONS.fire.label]: fire,
    Buy: trade > 0,
    Sell: trade < 0,
    Angle: angle !== UNCHANGED && `${angle}°`,
    Power: power !== UNCHANGED && `${power}`,
  };
}
