import { emitParticles, type ParticleEmitter } from '../../../engine/effects/particles.ts';
import { WHITE } from '../../../engine/graphics/color.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import { ICE_BLUE } from './palette.ts';

export const SPARKS: ParticleEmitter = {
  kind: 'spark',
  color: WHITE,
  count: 12,
  seconds: 0.45,
  size: 1,
  speed: 260,
  drag: 4,
};
const SHARDS: ParticleEmitter = {
  kind: 'shard',
  color: WHITE,
  count: 6,
  seconds: 0.8,
  size: 3.5,
  speed: 110,
  drag: 2,
  gravity: 90,
};
export const RING: ParticleEmitter = { kind: 'ring', color: WHITE, count: 1, seconds: 0.32, size: 28 };
export const FLARE: ParticleEmitter = { kind: 'light', color: WHITE, count: 1, seconds: 0.28, size: 30 };
export const SHOCKWAVE: ParticleEmitter = { ...RING, color: ICE_BLUE, seconds: 0.7, size: 420, isMatte: true };
export const CHIPS: ParticleEmitter = { ...SPARKS, count: 7, seconds: 0.28, spread: 2.2 };

export function emitExplosion({ particles }: ViewContext, x: number, y: number, scale: number, color: number): void {
  for (const emitter of [SPARKS, SHARDS, RING, FLARE]) emitParticles(particles, emitter, x, y, scale, 0, color);
}
