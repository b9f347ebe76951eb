import { lerp } from '../../core/math/geometry.ts';
import { mixColors, WHITE } from '../graphics/color.ts';
import { drawShockwave } from '../graphics/distortion.ts';
import type { DrawList } from '../graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawLine, setStyle } from '../graphics/shapes.ts';

/** Parameters of a particle burst. Lengths are in world units. */
export interface ParticleEmitter {
  /** A velocity-aligned streak, a disc, a rotating line, an expanding circle, a fading light, or a refracting ring. */
  kind: 'spark' | 'dot' | 'shard' | 'ring' | 'light' | 'shockwave';
  color: number;
  count: number;
  /** Maximum lifetime. Moving particles get a random 50% to 100% of it. */
  seconds: number;
  /** Radius of a dot, ring, light or shockwave; half the length of a shard; line width of a spark. */
  size: number;
  /** Maximum speed in units per second. Each particle gets a random 25% to 100% of it. */
  speed?: number;
  /** Angular spread in radians. Defaults to 2π. */
  spread?: number;
  gravity?: number;
  /** Speed decays as e^(-drag × seconds). */
  drag?: number;
  /** Disables the initial white flash and the bloom, for smoke and dirt. */
  isMatte?: boolean;
}

interface Particle {
  emitter: ParticleEmitter;
  color: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  size: number;
  angle: number;
  ageSeconds: number;
  lifeSeconds: number;
}

export interface ParticleSystem {
  pool: Particle[];
  count: number;
}

const MAX_PARTICLE_COUNT = 900;
const STREAK_SECONDS = 0.035;
const SHARD_RADIANS_PER_SECOND = 5;
/** A shockwave's initial displacement, as a fraction of its final radius. */
const SHOCKWAVE_AMPLITUDE = 0.045;
const FLASH_LIFETIME_FRACTION = 0.12;
/** The fraction of a particle's alpha that remains at an `effectIntensity` of 0. */
const MIN_INTENSITY = 0.4;

const SHOCKWAVE: ParticleEmitter = { kind: 'shockwave', color: WHITE, count: 1, seconds: 0.6, size: 1 };

export function createParticleSystem(): ParticleSystem {
  return { pool: [], count: 0 };
}

/** `heading` is the centre of the spread, in radians; `scale` multiplies sizes and speeds. */
export function emitParticles(
  particles: ParticleSystem,
  emitter: ParticleEmitter,
  x: number,
  y: number,
  scale = 1,
  headingRadians = 0,
  color = emitter.color,
): void {
  for (let i = 0; i < emitter.count && particles.count < MAX_PARTICLE_COUNT; i++) {
    const particle = allocateParticle(particles, emitter, x, y, color);
    const angle = headingRadians + (Math.random() - 0.5) * (emitter.spread ?? 2 * Math.PI);
    const speed = (emitter.speed ?? 0) * scale * lerp(0.25, 1, Math.random());
    particle.vx = Math.cos(angle) * speed;
    particle.vy = Math.sin(angle) * speed;
    particle.size = emitter.kind === 'spark' ? emitter.size : emitter.size * scale;
    particle.angle = Math.random() * 2 * Math.PI;
    if (emitter.speed) particle.lifeSeconds *= lerp(0.5, 1, Math.random());
  }
}

/** Emits a refracting ring that expands to `radius`. WebGL only. */
export function emitShockwave(particles: ParticleSystem, x: number, y: number, radius: number): void {
  emitParticles(particles, SHOCKWAVE, x, y, radius);
}

function allocateParticle(
  particles: ParticleSystem,
  emitter: ParticleEmitter,
  x: number,
  y: number,
  color: number,
): Particle {
  particles.pool[particles.count] ??= {
    emitter,
    color,
    x,
    y,
    vx: 0,
    vy: 0,
    size: 0,
    angle: 0,
    ageSeconds: 0,
    lifeSeconds: 0,
  };
  const particle = particles.pool[particles.count++];
  particle.emitter = emitter;
  particle.color = color;
  particle.x = x;
  particle.y = y;
  particle.ageSeconds = 0;
  particle.lifeSeconds = emitter.seconds;
  return particle;
}

export function updateParticles(particles: ParticleSystem, elapsedSeconds: number): void {
  const { pool } = particles;
  for (let i = particles.count - 1; i >= 0; i--) {
    const particle = pool[i];
    particle.ageSeconds += elapsedSeconds;
    if (particle.ageSeconds >= particle.lifeSeconds) {
      pool[i] = pool[--particles.count];
      pool[particles.count] = particle;
      continue;
    }
    const dragFactor = Math.exp(-(particle.emitter.drag ?? 0) * elapsedSeconds);
    particle.vx *= dragFactor;
    particle.vy = particle.vy * dragFactor + (particle.emitter.gravity ?? 0) * elapsedSeconds;
    particle.x += particle.vx * elapsedSeconds;
    particle.y += particle.vy * elapsedSeconds;
  }
}

export function drawParticles(drawList: DrawList, particles: ParticleSystem): void {
  for (let i = 0; i < particles.count; i++) {
    const particle = particles.pool[i];
    setParticleStyle(drawList, particle);
    PARTICLE_DRAWERS[particle.emitter.kind](drawList, particle);
  }
}

const getProgress = (particle: Particle): number => particle.ageSeconds / particle.lifeSeconds;

function getAlpha(kind: ParticleEmitter['kind'], progress: number): number {
  if (kind === 'ring') return 1 - progress;
  return kind === 'light' ? (1 - progress) ** 2 * 0.7 : 1 - progress ** 2;
}

function setParticleStyle(drawList: DrawList, particle: Particle): void {
  const { kind, isMatte } = particle.emitter;
  const progress = getProgress(particle);
  const isFlashing = !isMatte && kind !== 'light' && progress < FLASH_LIFETIME_FRACTION;
  const color = isFlashing ? mixColors(particle.color, WHITE, 0.6) : particle.color;
  const intensity = isMatte ? 1 : lerp(MIN_INTENSITY, 1, drawList.effectIntensity);
  setStyle(
    drawList,
    color,
    intensity * getAlpha(kind, progress),
    kind === 'spark' ? particle.size : 1,
    isMatte ? 0 : 1,
  );
}

const PARTICLE_DRAWERS: Record<ParticleEmitter['kind'], (drawList: DrawList, particle: Particle) => void> = {
  spark: (drawList, { x, y, vx, vy }) =>
    drawLine(drawList, x, y, x - vx * STREAK_SECONDS - 0.5, y - vy * STREAK_SECONDS),
  dot: (drawList, particle) =>
    drawDot(drawList, particle.x, particle.y, particle.size * lerp(1, 0.4, getProgress(particle))),
  shard(drawList, { x, y, size, angle, ageSeconds }) {
    const rotation = angle + ageSeconds * SHARD_RADIANS_PER_SECOND * Math.cos(angle * 7);
    const dx = Math.cos(rotation) * size;
    const dy = Math.sin(rotation) * size;
    drawLine(drawList, x - dx, y - dy, x + dx, y + dy);
  },
  ring: (drawList, particle) =>
    drawArc(drawList, particle.x, particle.y, particle.size * (1 - (1 - getProgress(particle)) ** 3)),
  light: (drawList, { x, y, size }) => drawLight(drawList, x, y, size),
  shockwave(drawList, particle) {
    const { x, y, size } = particle;
    const remainingFraction = 1 - getProgress(particle);
    drawShockwave(
      drawList,
      x,
      y,
      size * (1 - remainingFraction * remainingFraction),
      size * SHOCKWAVE_AMPLITUDE * remainingFraction,
    );
  },
};
