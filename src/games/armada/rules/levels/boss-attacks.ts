import type { SectorHazardKind } from './sectors.ts';

/** One volley of projectiles in a symmetric fan, optionally repeated. */
export interface BossAttack {
  projectile: 'bomb' | 'ray' | 'rock' | 'mite' | SectorHazardKind;
  projectileCount: number;
  /** If true, the fan is centered on a ship; otherwise below the boss. */
  isAimed?: boolean;
  /** Horizontal distance between adjacent projectiles at the boss, and at the ships' row. */
  originSpacing?: number;
  targetSpacing?: number;
  /** Defaults to 1. */
  volleyCount?: number;
  volleyIntervalTicks?: number;
  /** Horizontal shift of the fan's center between consecutive volleys. */
  sweepPerVolley?: number;
  /** If present, the fan omits the projectiles within this distance of a random point near a ship. */
  gapHalfWidth?: number;
  /** Multiplies the speed of bombs. Defaults to 1. */
  speedMultiplier?: number;
}

export const AIMED_PAIR: BossAttack = {
  projectile: 'bomb',
  projectileCount: 2,
  isAimed: true,
  originSpacing: 70,
  targetSpacing: 16,
};
export const AIMED_TRIPLE: BossAttack = { ...AIMED_PAIR, projectileCount: 3, originSpacing: 30, targetSpacing: 75 };
export const AIMED_FAN: BossAttack = { ...AIMED_PAIR, projectileCount: 7, originSpacing: 14, targetSpacing: 90 };
export const AIMED_BURST: BossAttack = {
  projectile: 'bomb',
  projectileCount: 1,
  isAimed: true,
  volleyCount: 5,
  volleyIntervalTicks: 11,
};
export const AIMED_DOUBLE_FAN: BossAttack = {
  ...AIMED_PAIR,
  projectileCount: 9,
  originSpacing: 52,
  targetSpacing: 84,
  volleyCount: 2,
  volleyIntervalTicks: 44,
};
export const FAN_ATTACK: BossAttack = { projectile: 'bomb', projectileCount: 5, originSpacing: 12, targetSpacing: 100 };
export const SWEEP_ATTACK: BossAttack = {
  projectile: 'bomb',
  projectileCount: 1,
  volleyCount: 7,
  volleyIntervalTicks: 7,
  sweepPerVolley: 85,
};
export const FAN_SWEEP: BossAttack = { ...FAN_ATTACK, volleyCount: 3, volleyIntervalTicks: 26, sweepPerVolley: 50 };
export const PAIR_SWEEP: BossAttack = {
  projectile: 'bomb',
  projectileCount: 2,
  originSpacing: 20,
  targetSpacing: 210,
  volleyCount: 8,
  volleyIntervalTicks: 8,
  sweepPerVolley: 24,
};
export const MITE_ATTACK: BossAttack = {
  projectile: 'mite',
  projectileCount: 4,
  originSpacing: 30,
  targetSpacing: 170,
};
export const RAY_BURST: BossAttack = {
  projectile: 'ray',
  projectileCount: 1,
  isAimed: true,
  volleyCount: 3,
  volleyIntervalTicks: 34,
};
export const RAY_GRID: BossAttack = { projectile: 'ray', projectileCount: 5, isAimed: true, targetSpacing: 125 };
export const ROCK_ATTACK: BossAttack = {
  projectile: 'rock',
  projectileCount: 3,
  isAimed: true,
  originSpacing: 50,
  targetSpacing: 170,
  volleyCount: 2,
  volleyIntervalTicks: 36,
};

/** A slow line of bombs across the whole field, with one gap. */
export const BOMB_LINE: BossAttack = {
  projectile: 'bomb',
  projectileCount: 25,
  originSpacing: 6,
  targetSpacing: 34,
  gapHalfWidth: 58,
  speedMultiplier: 0.62,
};
export const BOMB_LINE_BARRAGE: BossAttack = { ...BOMB_LINE, volleyCount: 4, volleyIntervalTicks: 72 };
export const SPIRAL_BARRAGE: BossAttack = {
  projectile: 'bomb',
  projectileCount: 5,
  originSpacing: 20,
  targetSpacing: 170,
  volleyCount: 14,
  volleyIntervalTicks: 17,
  sweepPerVolley: 13,
  speedMultiplier: 0.7,
};
export const RAY_BARRAGE: BossAttack = { ...RAY_GRID, volleyCount: 3, volleyIntervalTicks: 84 };
export const ROCK_BARRAGE: BossAttack = { ...ROCK_ATTACK, volleyCount: 5, volleyIntervalTicks: 52 };
export const MITE_BARRAGE: BossAttack = { ...MITE_ATTACK, volleyCount: 4, volleyIntervalTicks: 64 };
export const ICICLE_ATTACK: BossAttack = {
  projectile: 'icicle',
  projectileCount: 4,
  isAimed: true,
  targetSpacing: 110,
};
export const ICICLE_BARRAGE: BossAttack = {
  projectile: 'icicle',
  projectileCount: 7,
  targetSpacing: 100,
  volleyCount: 4,
  volleyIntervalTicks: 88,
  sweepPerVolley: 50,
};
export const LIGHTNING_ATTACK: BossAttack = { projectile: 'lightning', projectileCount: 1, isAimed: true };
export const LIGHTNING_BARRAGE: BossAttack = {
  ...LIGHTNING_ATTACK,
  projectileCount: 3,
  targetSpacing: 230,
  volleyCount: 3,
  volleyIntervalTicks: 112,
};
export const SPORE_ATTACK: BossAttack = {
  projectile: 'spore',
  projectileCount: 2,
  originSpacing: 60,
  targetSpacing: 330,
};
export const SPORE_BARRAGE: BossAttack = {
  ...SPORE_ATTACK,
  volleyCount: 4,
  volleyIntervalTicks: 70,
  sweepPerVolley: 110,
};
export const VORTEX_ATTACK: BossAttack = { projectile: 'vortex', projectileCount: 1, isAimed: true };
export const VORTEX_PAIR: BossAttack = { ...VORTEX_ATTACK, projectileCount: 2, originSpacing: 120, targetSpacing: 300 };
