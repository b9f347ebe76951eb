import type { Point } from '../../../core/math/geometry.ts';
import { type TimedEffect, updateTimedEffects } from '../../../engine/effects/timed-effects.ts';
import { createDrawCache, type DrawCache } from '../../../engine/graphics/draw-cache.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { AlienTypeId } from '../rules/alien-types.ts';
import type { Alien } from '../rules/state.ts';
import type { Layout } from './camera.ts';
import type { BossAppearance } from './draw/bosses/index.ts';

export interface BossDeath extends Point {
  appearance: BossAppearance;
  /** The fraction of the animation during which the boss is still intact. */
  burstProgress: number;
  hasBurst: boolean;
}

/** The view's mutable animation state. Events start the animations, and `updateEffects` advances them. */
export interface Effects {
  context: ViewContext;
  layout: Layout;
  deaths: TimedEffect<Point & { type: AlienTypeId }>[];
  bossDeaths: TimedEffect<BossDeath>[];
  arcs: TimedEffect<Point & { source: Point }>[];
  shieldCache: DrawCache;
  hitFlashes: TimedEffect<{ id: number }>[];
  beams: TimedEffect<Point & { color: number }>[];
  /** Smoothed roll of each ship, from -1 to 1. */
  rollFractionBySeat: number[];
  /** Set to 1 by a shot, and decays to 0. */
  recoilBySeat: number[];
  /** Set to 1 when a ship takes damage, and decays to 0. */
  alarmIntensity: number;
  /** Animation time of the boss, which advances faster as the boss takes damage. */
  bossAnimationSeconds: number;
}

/** Duration of a hit flash, and of the fade-out of a laser beam. */
export const FADE_SECONDS = 1 / 7;

export function createEffects(context: ViewContext, layout: Layout): Effects {
  return {
    context,
    layout,
    deaths: [],
    hitFlashes: [],
    beams: [],
    bossDeaths: [],
    arcs: [],
    shieldCache: createDrawCache(),
    rollFractionBySeat: [0, 0],
    recoilBySeat: [0, 0],
    alarmIntensity: 0,
    bossAnimationSeconds: 0,
  };
}

export function updateEffects(effects: Effects, elapsedSeconds: number): void {
  const { recoilBySeat, hitFlashes, beams, arcs, deaths, bossDeaths } = effects;
  for (const [seat, recoilFraction] of recoilBySeat.entries())
    recoilBySeat[seat] = Math.max(0, recoilFraction - 8 * elapsedSeconds);
  for (const timedEffects of [hitFlashes, beams, arcs, deaths, bossDeaths])
    updateTimedEffects(timedEffects, elapsedSeconds);
  effects.alarmIntensity = Math.max(0, effects.alarmIntensity - 2.5 * elapsedSeconds);
}

/** Returns the fraction by which a recent hit mixes the colors of `alien` with white. */
export function getHitFlashFraction({ hitFlashes }: Effects, alien: Alien): number {
  let flashFraction = 0;
  for (const { id, progress } of hitFlashes)
    if (id === alien.id) flashFraction = Math.max(flashFraction, 0.5 * (1 - progress));
  return flashFraction;
}
