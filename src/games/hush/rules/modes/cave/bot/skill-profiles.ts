import type { Skill } from '../../../../../../core/simulation/rules.ts';

export interface SkillProfile {
  /** The bot sneaks within this distance of a monster that can hear footsteps. */
  sneakRadiusPx: number;
  /** Within this distance of a flood or a cave-in, the bot runs regardless of `sneakRadiusPx`. */
  fleeRadiusPx: number;
  clapIntervalTicks: number;
  pauseAfterClapTicks: number;
  aimErrorRadians: number;
  /** The time horizon of the monster movement prediction. */
  predictionTicks: number;
}

export const SKILL_PROFILES: Record<Skill, SkillProfile> = {
  novice: {
    sneakRadiusPx: 150,
    fleeRadiusPx: 130,
    clapIntervalTicks: 200,
    pauseAfterClapTicks: 80,
    aimErrorRadians: 0.3,
    predictionTicks: 30,
  },
  regular: {
    sneakRadiusPx: 190,
    fleeRadiusPx: 160,
    clapIntervalTicks: 260,
    pauseAfterClapTicks: 40,
    aimErrorRadians: 0.18,
    predictionTicks: 42,
  },
  expert: {
    sneakRadiusPx: 225,
    fleeRadiusPx: 190,
    clapIntervalTicks: 330,
    pauseAfterClapTicks: 0,
    aimErrorRadians: 0.06,
    predictionTicks: 56,
  },
};
