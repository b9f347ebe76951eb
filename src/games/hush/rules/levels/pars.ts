import { TICKS_PER_SECOND } from '../../../../core/simulation/rules.ts';
import { STRIDE_PX, WALK_PX_PER_TICK } from '../modes/cave/tuning.ts';
import type { Cave } from './level.ts';

/** The par time is this multiple of the solution's walking time, to allow for exploration. */
const PAR_TIME_FACTOR = 2;
/** Additional par time, to allow for sneaking. */
const PAR_SECONDS_PER_MONSTER = 5;
/** Added to `parSeconds` and `parNoise`, so that a very short cave still allows a clap and a pause. */
const PAR_MARGIN = 5;

/** Returns the pars of a cave whose solution is `solutionLengthPx` long. */
export function estimatePars({ monsterSpawns }: Cave, solutionLengthPx: number): Pick<Cave, 'parSeconds' | 'parNoise'> {
  const walkingSeconds = solutionLengthPx / WALK_PX_PER_TICK / TICKS_PER_SECOND;
  return {
    parSeconds:
      Math.ceil(PAR_TIME_FACTOR * walkingSeconds) + PAR_SECONDS_PER_MONSTER * monsterSpawns.length + PAR_MARGIN,
    parNoise: Math.ceil(solutionLengthPx / STRIDE_PX) + PAR_MARGIN,
  };
}
