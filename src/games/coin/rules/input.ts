import {
  createIntegerField,
  createTextField,
  FLAG_FIELD,
  type InputSpec,
} from '../../../core/simulation/input-spec.ts';
import { SKIP_PURCHASE } from './modes/career/shop.ts';
import type { ShipControls } from './state.ts';
import { MAX_WORD_LENGTH } from './typing/limits.ts';

/** A phone's virtual keyboard can send a whole word in one event. */
const MAX_LETTERS_PER_TICK = 2 * MAX_WORD_LENGTH;

export interface Input extends ShipControls {
  typed: string;
  /** True on any press. Skips the intro and, in `classic`, the wait between customers. */
  skip: boolean;
  /** One-based index into the shop's offer, `SKIP_PURCHASE`, or 0 for no choice. */
  buy: number;
}

export const INPUT_SPEC: InputSpec<Input> = {
  typed: createTextField(MAX_LETTERS_PER_TICK),
  skip: FLAG_FIELD,
  buy: createIntegerField(0, SKIP_PURCHASE),
  turn: createIntegerField(-1, 1),
  thrust: createIntegerField(-1, 1),
  fire: FLAG_FIELD,
  jump: FLAG_FIELD,
};
