import { TICKS_PER_SECOND } from '../../../../core/simulation/rules.ts';
import type { CaveState, ClassicState, ScoreBreakdown, State } from '../state.ts';

export const POINTS = {
  escape: 1000,
  speedBonus: 600,
  quietBonus: 600,
  penaltyPerSecond: 8,
  penaltyPerCall: 15,
  penaltyPerWokenMonster: 50,
  penaltyPerDeath: 200,
  /** The death penalty never reduces the score of an escape below this. */
  minTotal: 200,
};

type Bonuses = Pick<ScoreBreakdown, 'speedBonus' | 'quietBonus'>;

/** Returns `maxPoints` if `actualValue` is at most `parValue`, and otherwise `maxPoints * parValue / actualValue`. */
function scaleByPar(maxPoints: number, parValue: number, actualValue: number): number {
  return Math.round((maxPoints * parValue) / Math.max(parValue, actualValue));
}

export function getParNoise({ level, players }: CaveState): number {
  return level.parNoise * players.length;
}

function computeCaveBonuses(state: CaveState): Bonuses {
  return {
    speedBonus: scaleByPar(POINTS.speedBonus, state.level.parSeconds, state.parTimerTicks / TICKS_PER_SECOND),
    quietBonus: scaleByPar(POINTS.quietBonus, getParNoise(state), state.noiseTotal),
  };
}

function computeClassicBonuses({ tick, attemptStatistics }: ClassicState): Bonuses {
  const noisePenalty =
    attemptStatistics.callCount * POINTS.penaltyPerCall + attemptStatistics.wokenCount * POINTS.penaltyPerWokenMonster;
  return {
    speedBonus: Math.max(0, POINTS.speedBonus - Math.floor((tick * POINTS.penaltyPerSecond) / TICKS_PER_SECOND)),
    quietBonus: Math.max(0, POINTS.quietBonus - noisePenalty),
  };
}

/** Returns the points that an escape at the current tick earns. */
export function computeScoreBreakdown(state: State): ScoreBreakdown {
  const { speedBonus, quietBonus } = state.kind === 'cave' ? computeCaveBonuses(state) : computeClassicBonuses(state);
  const subtotal = POINTS.escape + speedBonus + quietBonus;
  const deathPenalty = Math.min(
    state.attemptStatistics.deathCount * POINTS.penaltyPerDeath,
    subtotal - POINTS.minTotal,
  );
  return {
    escapePoints: POINTS.escape,
    speedBonus,
    quietBonus,
    deathPenalty,
    total: subtotal - deathPenalty,
  };
}
