import { createIntegerField, FLAG_FIELD, type InputSpec } from '../../../core/simulation/input-spec.ts';
import { ITEMS } from './items/catalog.ts';
import type { Aim } from './state.ts';
import { FULL_TURN_DEGREES, MAX_POWER } from './tuning.ts';

/** As an input's `angle`, `power` or `weapon`, leaves the tank's current value. */
export const UNCHANGED = -1;

export interface Input extends Aim {
  /** Fires the weapon or uses the accessory. Also leaves the shop and skips the kill cam. */
  fire: boolean;
  /** 1 buys or drafts `weapon`; -1 sells one. */
  trade: number;
}

export const IDLE_INPUT: Input = { angle: UNCHANGED, power: UNCHANGED, weapon: UNCHANGED, fire: false, trade: 0 };

export const INPUT_SPEC: InputSpec<Input> = {
  angle: createIntegerField(UNCHANGED, FULL_TURN_DEGREES - 1, UNCHANGED),
  power: createIntegerField(UNCHANGED, MAX_POWER, UNCHANGED),
  weapon: createIntegerField(UNCHANGED, ITEMS.length - 1, UNCHANGED),
  fire: FLAG_FIELD,
  trade: createIntegerField(-1, 1),
};
