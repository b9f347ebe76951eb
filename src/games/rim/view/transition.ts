import { inverseLerp, lerp } from '../../../core/math/geometry.ts';
import type { State } from '../rules/state.ts';
import { ARRIVE_TICKS, DIVE_END_Z, LEAVE_TICKS } from '../rules/step.ts';
import { DEPTH_Z } from '../rules/well-geometry.ts';

const CRUISE_WARP_FRACTION = 0.3;

/** The interpolated progress of the movement between two wells. All values but `diveZ` range from 0 to 1. */
export interface Transition {
  /** The progress of the `leaving` phase, the automatic exit that replaces the dive in Classic and bonus rounds. */
  exitProgress: number;
  /** The remaining fraction of the `arriving` phase. */
  approachRemaining: number;
  /** The strength of the speed effects in the background. */
  warpFraction: number;
  /** The opacity of the well and its contents. */
  alpha: number;
  diveZ: number;
}

export function getTransition(state: State, interpolationAlpha: number): Transition {
  const { phase } = state;
  const elapsedTicks = state.phaseTicks + interpolationAlpha;
  const exitProgress = phase === 'leaving' ? inverseLerp(elapsedTicks, 0, LEAVE_TICKS) : 0;
  const approachRemaining = phase === 'arriving' ? inverseLerp(elapsedTicks, ARRIVE_TICKS, 0) : 0;
  const diveZ = lerp(state.previousDiveZ, state.diveZ, interpolationAlpha);
  const diveProgress = phase === 'diving' ? diveZ / DIVE_END_Z : 0;
  return {
    exitProgress,
    approachRemaining,
    warpFraction:
      phase === 'bonus' || phase === 'ending'
        ? CRUISE_WARP_FRACTION
        : exitProgress ** 2 + approachRemaining ** 1.5 + diveProgress,
    alpha:
      inverseLerp(exitProgress, 1, 0.85) *
      inverseLerp(approachRemaining, 1, 0.8) *
      inverseLerp(diveZ, DIVE_END_Z, DEPTH_Z),
    diveZ,
  };
}
