import type { ParticleEmitter } from '../../../engine/effects/particles.ts';
import { CLAW_YELLOW, SPARK_ORANGE, THREAT_RED } from './palette.ts';

export const SPARK_EMITTER: ParticleEmitter = {
  kind: 'spark',
  color: SPARK_ORANGE,
  count: 18,
  seconds: 0.55,
  size: 1,
  speed: 330,
  drag: 3,
};
export const SHARD_EMITTER: ParticleEmitter = {
  kind: 'shard',
  color: THREAT_RED,
  count: 7,
  seconds: 0.8,
  size: 8,
  speed: 130,
  drag: 2,
};
export const REDUCED_SPARK_EMITTER: ParticleEmitter = { ...SPARK_EMITTER, count: 6 };
export const REDUCED_SHARD_EMITTER: ParticleEmitter = { ...SHARD_EMITTER, count: 3, seconds: 0.5 };
export const LIGHT_EMITTER: ParticleEmitter = { kind: 'light', color: SPARK_ORANGE, count: 1, seconds: 0.3, size: 80 };
export const RING_EMITTER: ParticleEmitter = { kind: 'ring', color: SPARK_ORANGE, count: 1, seconds: 0.4, size: 52 };
export const MUZZLE_SPARK_EMITTER: ParticleEmitter = {
  kind: 'spark',
  color: CLAW_YELLOW,
  count: 2,
  seconds: 0.14,
  size: 1,
  speed: 260,
  spread: 1.7,
};
export const EMBER_EMITTER: ParticleEmitter = { ...SPARK_EMITTER, count: 6, spread: 0.9 };
export const DEATH_EMITTERS = [SPARK_EMITTER, SPARK_EMITTER, SHARD_EMITTER, SHARD_EMITTER, LIGHT_EMITTER, RING_EMITTER];
export const REDUCED_DEATH_EMITTERS = [REDUCED_SPARK_EMITTER, REDUCED_SHARD_EMITTER, RING_EMITTER];
