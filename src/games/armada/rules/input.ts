import { createIntegerField, FLAG_FIELD, type InputSpec } from '../../../core/simulation/input-spec.ts';
import { FIELD_SIZE } from './field.ts';

export const NO_TARGET = -1;
export const NO_CHOICE = 0;
export const MAX_OPTION_COUNT = 3;

export interface Input {
  /** Direction of the held key or button: -1 (left), 0 or 1 (right). */
  move: number;
  /** Destination x of a pointer or touch drag in field units, or `NO_TARGET`. */
  target: number;
  fire: boolean;
  /** Activates the ship's special. */
  missile: boolean;
  /** 1-based number of the option to confirm in the `choosing` phase, or `NO_CHOICE`. */
  choice: number;
}

export const INPUT_SPEC: InputSpec<Input> = {
  move: createIntegerField(-1, 1),
  target: createIntegerField(NO_TARGET, FIELD_SIZE, NO_TARGET),
  fire: FLAG_FIELD,
  missile: FLAG_FIELD,
  choice: createIntegerField(NO_CHOICE, MAX_OPTION_COUNT),
};
