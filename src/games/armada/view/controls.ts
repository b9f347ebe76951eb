import { clamp } from '../../../core/math/geometry.ts';
import type { InputIndicators, View } from '../../../engine/game-definition.ts';
import { readAxis } from '../../../engine/input/axis.ts';
import type { Action, TouchLayout } from '../../../engine/input/controls.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import { MAX_X, MIN_X } from '../rules/field.ts';
import { type Input, NO_CHOICE, NO_TARGET } from '../rules/input.ts';
import { MODE_CONFIGS } from '../rules/modes/mode-config.ts';
import type { ArmadaOptions } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import { MAX_HEAT } from '../rules/systems/guns.ts';
import type { Layout } from './camera.ts';
import { createChoiceReader } from './modes/swarm/choice-controls.ts';

export const ACTIONS = {
  left: { label: 'Left', keys: ['ArrowLeft', 'KeyA'], secondKeys: ['ArrowLeft'], pad: ['Left'] },
  right: { label: 'Right', keys: ['ArrowRight', 'KeyD'], secondKeys: ['ArrowRight'], pad: ['Right'] },
  fire: {
    label: 'Fire',
    keys: ['Space', 'ArrowUp', 'KeyW'],
    secondKeys: ['Enter', 'ArrowUp'],
    pad: ['A', 'RT'],
    mouse: 0,
    autoFire: true,
  },
  missile: { label: 'Special', keys: ['KeyS', 'ArrowDown'], secondKeys: ['ArrowDown'], pad: ['B', 'LT'], mouse: 2 },
} satisfies Record<string, Action>;
export type ActionName = keyof typeof ACTIONS;

/** Ship distance per unit of touch drag, so that one drag can cross the field. */
const DRAG_GAIN = 1.25;
const AUTO_FIRE_MAX_HEAT = 0.9 * MAX_HEAT;

export function getTouchButtons({ mode }: ArmadaOptions): TouchLayout<ActionName> {
  if (MODE_CONFIGS[mode].fleet === 'swarm') return { buttons: [{ action: 'missile', label: 'Special', side: 'left' }] };
  return {
    buttons: [
      { action: 'left', label: '←', side: 'left' },
      { action: 'right', label: '→', side: 'left' },
      { action: 'fire', label: 'Fire', side: 'right' },
    ],
  };
}

export function createInputReader(
  context: ViewContext,
  layout: Layout,
): View<State, Input, never, ActionName>['readInput'] {
  const input: Input = { move: 0, target: NO_TARGET, fire: false, missile: false, choice: NO_CHOICE };
  /** By seat: true while `fire` is held by the player and not by auto-fire. */
  const isManualFire: boolean[] = [];
  const readChoiceInput = createChoiceReader(context, layout);
  let dragTargetX = 0;
  return (controls, state, seat) => {
    const { pointer } = controls;
    input.move = readAxis(controls, 'left', 'right');
    input.fire = controls.isHeld('fire');
    input.missile = controls.isHeld('missile');
    isManualFire[seat] = input.fire && (isManualFire[seat] || controls.getPressCount('fire') > 0);
    input.target = NO_TARGET;
    input.choice = NO_CHOICE;
    if (state.choice) {
      dragTargetX = state.ships[seat].x;
      return Object.assign(input, readChoiceInput(controls, state, state.choice, seat));
    }
    if (context.device === 'touch' && (pointer.isDown || pointer.justPressed)) {
      // A touch moves the ship relatively, so that the finger does not occlude the ship, and fires while
      // `pointer.isDown`.
      if (pointer.justPressed || input.move !== 0) dragTargetX = state.ships[seat].x;
      dragTargetX = clamp(dragTargetX + (DRAG_GAIN * pointer.dragX) / layout.stretchX, MIN_X, MAX_X);
      input.target = Math.round(dragTargetX);
      input.fire = true;
    } else if (context.device !== 'touch' && pointer.justMoved) {
      input.target = Math.round(clamp(pointer.x / layout.stretchX, MIN_X, MAX_X));
    }
    // Touch and auto-fire cannot release the trigger, so they pause before the gun overheats.
    if (!isManualFire[seat] && state.ships[seat].heat > AUTO_FIRE_MAX_HEAT) input.fire = false;
    return input;
  };
}

export function describeInput({ move, target, fire, missile, choice }: Input): InputIndicators {
  return {
    [ACTIONS.left.label]: move < 0,
    [ACTIONS.right.label]: move > 0,
    Point: target !== NO_TARGET,
    [ACTIONS.fire.label]: fire,
    [ACTIONS.missile.label]: missile,
    Choose: choice !== NO_CHOICE,
  };
}
