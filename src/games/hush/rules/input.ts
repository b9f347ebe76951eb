import { createIntegerField, FLAG_FIELD, type InputSpec } from '../../../core/simulation/input-spec.ts';

/** A movement vector at least this long walks at full speed. */
export const FULL_SPEED_AXIS = 4;
/** The range of each axis. Vectors longer than `FULL_SPEED_AXIS` add angular precision and no speed. */
export const MAX_AXIS = 16;

export interface Input {
  /** The movement vector. */
  x: number;
  y: number;
  /** Calls in classic. In a cave it charges a clap, which is emitted on release. */
  call: boolean;
  sneak: boolean;
  throw: boolean;
  /** The throw direction. A zero vector uses `Player.facing`. */
  aimX: number;
  aimY: number;
  /** Dismisses the message after a death or an escape. */
  proceed: boolean;
}

const AXIS_FIELD = createIntegerField(-MAX_AXIS, MAX_AXIS);

export const INPUT_SPEC: InputSpec<Input> = {
  x: AXIS_FIELD,
  y: AXIS_FIELD,
  call: FLAG_FIELD,
  sneak: FLAG_FIELD,
  throw: FLAG_FIELD,
  aimX: AXIS_FIELD,
  aimY: AXIS_FIELD,
  proceed: FLAG_FIELD,
};
