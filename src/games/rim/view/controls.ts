import { clamp, getLength } from '../../../core/math/geometry.ts';
import { createIdleInput } from '../../../core/simulation/input-spec.ts';
import type { InputIndicators, OptionDescriptor } from '../../../engine/game-definition.ts';
import { readAxis } from '../../../engine/input/axis.ts';
import type { Action, Controls, TouchLayout } from '../../../engine/input/controls.ts';
import { INPUT_SPEC, type Input, NO_TARGET } from '../rules/input.ts';
import { getMode } from '../rules/modes/index.ts';
import type { RimOptions } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import {
  getLaneCenter,
  getLaneIndex,
  getPositionCount,
  getPositionDelta,
  offsetPosition,
} from '../rules/well-geometry.ts';
import { DIAL_MIN_RIM_DISTANCE_UNITS, DIAL_UNITS_PER_POSITION } from './draw/dial.ts';
import { pickLaneByStick, pickPosition } from './lane-picking.ts';
import type { ViewState } from './view-state.ts';

export const ACTIONS = {
  clockwise: { label: 'Clockwise', keys: ['ArrowLeft', 'KeyA'], secondKeys: ['ArrowLeft'], pad: ['Left'] },
  counter: { label: 'Counter-clockwise', keys: ['ArrowRight', 'KeyD'], secondKeys: ['ArrowRight'], pad: ['Right'] },
  fire: { label: 'Fire', keys: ['Space'], secondKeys: ['Enter'], pad: ['A', 'RT'], mouse: 0, autoFire: true },
  zap: { label: 'Zap', keys: ['KeyS', 'ArrowDown', 'KeyZ'], secondKeys: ['ArrowDown'], pad: ['B'], mouse: 2 },
  jump: { label: 'Jump', keys: ['KeyW', 'ArrowUp'], secondKeys: ['ArrowUp'], pad: ['LT', 'Y'], mouse: 1 },
  stepClockwise: { label: 'One lane clockwise', keys: ['BracketRight'], pad: ['RB'] },
  stepCounter: { label: 'One lane counter-clockwise', keys: ['BracketLeft'], pad: ['LB'] },
  shoot: { label: 'Fire once', keys: ['Backslash'], pad: ['X'] },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

export const SETTINGS: OptionDescriptor[] = [
  {
    option: 'mouse',
    label: 'Mouse',
    values: [
      { value: 'point', label: 'Points at a lane' },
      { value: 'spinner', label: 'Spins like a knob' },
    ],
  },
  {
    option: 'left',
    label: 'Left turns',
    values: [
      { value: 1, label: 'Clockwise' },
      { value: -1, label: 'Counter-clockwise' },
    ],
  },
];

export function getTouchLayout(options: RimOptions): TouchLayout<ActionName> {
  const { zapsPerLevel, hasOverdriveRules } = getMode(options);
  const buttons: TouchLayout<ActionName>['buttons'] = [];
  if (zapsPerLevel > 0) buttons.push({ action: 'zap', label: 'Zap', side: 'right' });
  if (hasOverdriveRules) buttons.push({ action: 'jump', label: 'Jump', side: 'right' });
  return { buttons: [...buttons, { action: 'fire', label: 'Fire', side: 'right' }] };
}

/** The minimum stick magnitude that picks a lane, so that a released stick's rebound is ignored. */
const STICK_PICK_THRESHOLD = 0.55;
/** Slightly above this magnitude the stick also emulates the direction buttons, so they are ignored. */
const STICK_BUTTON_THRESHOLD = 0.4;
const MAX_DIAL_LEAD_FRACTION = 0.45;
/** After keyboard or gamepad input, the mouse must move this far to control the claw again. */
const MOUSE_ACTIVATION_PX = 8;

type InputMapper = (controls: Controls<ActionName>, state: State, seatIndex: number) => Input;

/** Returns a function that maps one seat's controls to an `Input`. The most recently used device controls the claw. */
export function createInputMapper(view: ViewState): InputMapper {
  const { context } = view;
  const input = createIdleInput(INPUT_SPEC);
  const idleMousePosition = { x: Number.NaN, y: Number.NaN };
  let isMouseActive = false;
  /** The position that the dial targets, or undefined while the dial is inactive. */
  let dialPosition: number | undefined;

  const turnDial = (state: State, seatIndex: number, dragX: number): number => {
    const positionDelta =
      (-dragX * Number(context.getSetting('left'))) / (DIAL_UNITS_PER_POSITION * view.dial.worldScale);
    const { position } = state.claws[seatIndex];
    // The claw's speed is limited, and a target more than half a lap ahead would reverse its direction.
    const maxLeadPositions = getPositionCount(state.well) * MAX_DIAL_LEAD_FRACTION;
    dialPosition = offsetPosition(
      state.well,
      position,
      clamp(
        getPositionDelta(state.well, position, dialPosition ?? position) + positionDelta,
        -maxLeadPositions,
        maxLeadPositions,
      ),
    );
    return Math.floor(dialPosition);
  };

  const getPointerTarget = ({ pointer }: Controls<ActionName>, state: State, seatIndex: number): number => {
    if (context.device === 'touch') {
      isMouseActive = false;
      if (!pointer.isDown && !pointer.justPressed) return NO_TARGET;
      const { position, rimDistance } = pickPosition(view.projection, pointer);
      if (pointer.justPressed)
        dialPosition = rimDistance > DIAL_MIN_RIM_DISTANCE_UNITS ? state.claws[seatIndex].position : undefined;
      if (dialPosition === undefined) return position;
      // Dragging up is clockwise, as on the left side of a wheel.
      return turnDial(state, seatIndex, pointer.dragX + (view.dial.isVertical ? pointer.dragY : 0));
    }
    if (context.capturesMouse) {
      if (state.phase === 'arriving' && state.phaseTicks === 0) dialPosition = undefined;
      return pointer.dragX !== 0 || dialPosition !== undefined ? turnDial(state, seatIndex, pointer.dragX) : NO_TARGET;
    }
    const mouseTravelPx = getLength(pointer.screenX - idleMousePosition.x, pointer.screenY - idleMousePosition.y);
    if (pointer.justMoved && !(mouseTravelPx < MOUSE_ACTIVATION_PX)) isMouseActive = true;
    // A stationary mouse keeps its lane during screen shake. The lane is picked again in a new or deformed well.
    if (!isMouseActive) return NO_TARGET;
    return pointer.justMoved || state.phase === 'arriving' || view.projection.deformation
      ? pickPosition(view.projection, pointer).position
      : input.target;
  };

  return (controls, state, seatIndex) => {
    const { stick, pointer } = controls;
    const stickMagnitude = getLength(stick.x, stick.y);
    const turnSign = stickMagnitude > STICK_BUTTON_THRESHOLD ? 0 : Number(context.getSetting('left'));
    context.capturesMouse = context.getSetting('mouse') === 'spinner';
    input.fire = controls.isHeld('fire');
    input.shoot = controls.getPressCount('fire') + controls.getPressCount('shoot') > 0;
    input.zap = controls.getPressCount('zap') > 0;
    input.jump = controls.getPressCount('jump') > 0;
    input.hold = turnSign * readAxis(controls, 'counter', 'clockwise');
    input.step =
      turnSign * (controls.getPressCount('clockwise') - controls.getPressCount('counter')) +
      controls.getPressCount('stepClockwise') -
      controls.getPressCount('stepCounter') +
      controls.wheelSteps;
    if (input.step !== 0 || input.hold !== 0 || stickMagnitude > STICK_PICK_THRESHOLD) {
      isMouseActive = false;
      dialPosition = undefined;
      idleMousePosition.x = pointer.screenX;
      idleMousePosition.y = pointer.screenY;
    }
    input.target =
      stickMagnitude > STICK_PICK_THRESHOLD
        ? getLaneCenter(pickLaneByStick(view.projection.well, stick, getLaneIndex(state.claws[seatIndex].position)))
        : getPointerTarget(controls, state, seatIndex);
    return input;
  };
}

export function describeInput({ step, hold, target, fire, shoot, zap, jump }: Input): InputIndicators {
  return {
    [ACTIONS.clockwise.label]: step > 0 || hold > 0,
    [ACTIONS.counter.label]: step < 0 || hold < 0,
    Point: target !== NO_TARGET,
    [ACTIONS.fire.label]: fire || shoot,
    [ACTIONS.zap.label]: zap,
    [ACTIONS.jump.label]: jump,
  };
}
