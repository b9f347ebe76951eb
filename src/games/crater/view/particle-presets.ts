import type { ParticleEmitter } from '../../../engine/effects/particles.ts';
import { FIRE_COLOR, FLASH_COLOR, TEXT_COLOR } from './palette.ts';

export const SPARKS: ParticleEmitter = {
  kind: 'spark',
  color: FLASH_COLOR,
  count: 22,
  seconds: 0.9,
  size: 1,
  speed: 280,
  spread: 4,
  gravity: 320,
  drag: 1.5,
};
export const DIRT_DEBRIS: ParticleEmitter = {
  kind: 'dot',
  color: 0,
  count: 13,
  seconds: 1,
  size: 2,
  speed: 230,
  spread: 2,
  gravity: 520,
  isMatte: true,
};
export const DUST: ParticleEmitter = {
  kind: 'dot',
  color: 0,
  count: 8,
  seconds: 0.5,
  size: 2,
  speed: 60,
  spread: 3,
  drag: 3,
  isMatte: true,
};
export const MUZZLE_FLASH: ParticleEmitter = {
  kind: 'spark',
  color: FLASH_COLOR,
  count: 12,
  seconds: 0.3,
  size: 1,
  speed: 260,
  spread: 0.6,
  drag: 5,
};
export const FLASH_LIGHT: ParticleEmitter = { kind: 'light', color: FIRE_COLOR, count: 1, seconds: 0.3, size: 60 };
export const SPRAY: ParticleEmitter = { ...DIRT_DEBRIS, color: 0xc8f4ff, count: 24, size: 1.4, spread: 0.8 };
export const RING: ParticleEmitter = { kind: 'ring', color: TEXT_COLOR, count: 1, seconds: 0.45, size: 22 };
export const TANK_DEBRIS: ParticleEmitter = {
  kind: 'shard',
  color: 0,
  count: 7,
  seconds: 1.1,
  size: 2,
  speed: 170,
  spread: 2.6,
  gravity: 380,
};
