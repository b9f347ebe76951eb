import type { Skill } from '../../../core/simulation/rules.ts';

/** Aim error model of a computer tank: a range error that decays with each shot, plus noise and a wind error. */
interface SkillProfile {
  initialErrorPx: number;
  /** Fraction of the range error that remains after each shot. */
  errorRetention: number;
  /** Standard deviation of the error that does not decay. */
  noisePx: number;
  /** Bounds of the random factor applied to the true wind. */
  windFactorRange: [min: number, max: number];
  /** Probability of using a limited weapon once the range error is at most `CONFIDENT_ERROR_PX`. */
  premiumWeaponProbability: number;
}

export const SKILL_PROFILES: Record<Skill, SkillProfile> = {
  novice: {
    initialErrorPx: 150,
    errorRetention: 0.7,
    noisePx: 55,
    windFactorRange: [0, 1],
    premiumWeaponProbability: 0.55,
  },
  regular: {
    initialErrorPx: 110,
    errorRetention: 0.58,
    noisePx: 34,
    windFactorRange: [0.45, 1.2],
    premiumWeaponProbability: 0.8,
  },
  expert: {
    initialErrorPx: 75,
    errorRetention: 0.35,
    noisePx: 14,
    windFactorRange: [0.85, 1.1],
    premiumWeaponProbability: 1,
  },
};
