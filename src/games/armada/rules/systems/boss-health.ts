import type { Alien } from '../state.ts';

export const BOSS_PHASE_COUNT = 3;

/** True for a boss that currently takes no damage. */
export function isShieldedBoss({ motion }: Alien): boolean {
  return motion.kind === 'boss' && motion.stage !== 'exposed';
}

/** Returns the health at which the current phase of a boss ends, or 0 for any other alien. */
export function getBossHealthFloor({ motion, maxHealth }: Alien): number {
  return motion.kind === 'boss' ? (maxHealth * (BOSS_PHASE_COUNT - 1 - motion.phaseIndex)) / BOSS_PHASE_COUNT : 0;
}
