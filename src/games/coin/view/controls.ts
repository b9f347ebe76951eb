import { findMinBy } from '../../../core/math/arrays.ts';
import { getLength } from '../../../core/math/geometry.ts';
import type { InputIndicators } from '../../../engine/game-definition.ts';
import type { Action, Controls, Device, TouchLayout } from '../../../engine/input/controls.ts';
import { RADIUS_PX_PER_SIZE } from '../rules/field.ts';
import type { Input } from '../rules/input.ts';
import type { CoinOptions } from '../rules/options.ts';
import type { RailRock } from '../rules/state.ts';
import { type CabinetLayout, toWorldPoint } from './camera.ts';
import { toLatinKeys } from './keyboard-layouts.ts';

const THROW_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB'] as const;
const SKIP_ACTIONS = ['skip', 'left', 'right', 'thrust', 'fire', 'jump'] as const;
const CLICK_TOLERANCE_PX = 20;
const TAP_TOLERANCE_PX = 60;

export type ActionName = (typeof THROW_BUTTONS | typeof SKIP_ACTIONS)[number];

const THROW_ACTIONS = Object.fromEntries(
  THROW_BUTTONS.map((name): [string, Action] => [name, { label: `Throw rock ${name}`, keys: [], pad: [name] }]),
);

export const ACTIONS: Record<ActionName, Action> = {
  ...(THROW_ACTIONS as Record<(typeof THROW_BUTTONS)[number], Action>),
  // Letters, clicks and the throw buttons also skip.
  skip: {
    label: 'Skip the intro',
    keys: ['Enter', 'NumpadEnter', 'ShiftLeft'],
    pad: ['Up', 'Down', 'Left', 'Right', 'LT', 'RT'],
  },
  // A gamepad flies with its stick and throw buttons, so the following actions have no gamepad binding.
  left: { label: 'Versus: turn left', keys: ['ArrowLeft'], pad: [] },
  right: { label: 'Versus: turn right', keys: ['ArrowRight'], pad: [] },
  thrust: { label: 'Versus: thrust', keys: ['ArrowUp'], pad: [] },
  fire: { label: 'Versus: fire', keys: ['Space', 'ShiftRight'], pad: [], autoFire: true },
  jump: { label: 'Versus: hyperspace', keys: ['ArrowDown'], pad: [] },
};

/** For each of `THROW_BUTTONS`, the label of the assigned rock, or '' if the button is free. */
export type PadSlots = string[];

export function createGamepadSlots(): PadSlots {
  return THROW_BUTTONS.map(() => '');
}

/** Frees the buttons of thrown rocks, and assigns free buttons to unassigned rocks, oldest first. */
export function assignGamepadButtons(gamepadSlots: PadSlots, railRocks: RailRock[]): void {
  for (const [slotIndex, label] of gamepadSlots.entries()) {
    if (!railRocks.some((rock) => rock.label === label)) gamepadSlots[slotIndex] = '';
  }
  for (const { label } of railRocks) {
    if (!gamepadSlots.includes(label) && gamepadSlots.includes('')) gamepadSlots[gamepadSlots.indexOf('')] = label;
  }
}

/** Returns the text to draw on a rail rock for `device`: its label, its gamepad button, or '' for touch. */
export function getRockCaption({ label }: RailRock, device: Device, gamepadSlots: PadSlots): string {
  if (device === 'touch') return '';
  return device === 'pad' ? (THROW_BUTTONS[gamepadSlots.indexOf(label)] ?? '') : label;
}

export function readThrowInput(
  controls: Controls<ActionName>,
  railRocks: RailRock[],
  layout: CabinetLayout,
  device: Device,
  gamepadSlots: PadSlots,
  canGamepadThrow: boolean,
): Input {
  let typedText = toLatinKeys(controls.typedText.toLowerCase());
  let shouldSkip =
    typedText !== '' || controls.taps.length > 0 || SKIP_ACTIONS.some((name) => controls.getPressCount(name) > 0);
  for (const tap of controls.taps) {
    const nearestRock = findMinBy(railRocks, (rock) => {
      const { x, y } = toWorldPoint(layout, rock.x, rock.y);
      const distancePx = getLength(tap.x - x, tap.y - y) - RADIUS_PX_PER_SIZE * rock.size;
      return distancePx <= (device === 'touch' ? TAP_TOLERANCE_PX : CLICK_TOLERANCE_PX)
        ? distancePx
        : Number.POSITIVE_INFINITY;
    });
    typedText += nearestRock?.label ?? '';
  }
  for (let i = 0; i < gamepadSlots.length; i++) {
    if (controls.getPressCount(THROW_BUTTONS[i]) === 0) continue;
    if (canGamepadThrow) typedText += gamepadSlots[i];
    shouldSkip = true;
  }
  return { typed: typedText, skip: shouldSkip, buy: 0, turn: 0, thrust: 0, fire: false, jump: false };
}

export const PILOT_BUTTONS: TouchLayout<ActionName>['buttons'] = [
  { action: 'left', label: '←', side: 'left' },
  { action: 'right', label: '→', side: 'left' },
  { action: 'thrust', label: '↑', side: 'right' },
  { action: 'fire', label: 'Fire', side: 'right' },
  { action: 'jump', label: 'Jump', side: 'right' },
];

export function describeInput({ typed, buy, turn, thrust, fire, jump }: Input, { mode }: CoinOptions): InputIndicators {
  return {
    ...(mode === 'versus' && {
      'Turn left': turn < 0,
      'Turn right': turn > 0,
      Thrust: thrust > 0,
      Fire: fire,
      Hyperspace: jump,
    }),
    ...(mode === 'career' && { Shop: buy > 0 }),
    Throw: typed.replace(/\p{C}/gu, ''),
  };
}
