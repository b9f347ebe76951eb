import { createIntegerField, FLAG_FIELD, type InputSpec } from '../../../core/simulation/input-spec.ts';
import { MAX_LANE_COUNT, POSITIONS_PER_LANE } from './well-geometry.ts';

export const NO_TARGET = -1;

/** One seat's input for one tick. Positive values are clockwise. */
export interface Input {
  /** The number of whole lanes to move, from taps and wheel notches. */
  step: number;
  /** The held direction: -1, 0 or 1. */
  hold: number;
  /** A position to move to by the shortest path, or `NO_TARGET`. */
  target: number;
  /** Fires repeatedly while true. */
  fire: boolean;
  /** Fires one shot as soon as the cooldown ends. */
  shoot: boolean;
  zap: boolean;
  jump: boolean;
}

export const INPUT_SPEC: InputSpec<Input> = {
  step: createIntegerField(-MAX_LANE_COUNT / 2, MAX_LANE_COUNT / 2),
  hold: createIntegerField(-1, 1),
  target: createIntegerField(NO_TARGET, MAX_LANE_COUNT * POSITIONS_PER_LANE - 1, NO_TARGET),
  fire: FLAG_FIELD,
  shoot: FLAG_FIELD,
  zap: FLAG_FIELD,
  jump: FLAG_FIELD,
};
