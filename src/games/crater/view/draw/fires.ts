import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { addTimedEffect, type TimedEffect, updateTimedEffects } from '../../../../engine/effects/timed-effects.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { mixColors } from '../../../../engine/graphics/color.ts';
import {
  createDrawCache,
  type DrawCache,
  replayCache,
  storeCache,
  trackDependency,
} from '../../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLight, drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { findGroundBelow, type Ground, isSolid } from '../../rules/terrain/ground.ts';
import { BLAST_TICKS, FIELD_HEIGHT, FIELD_WIDTH } from '../../rules/tuning.ts';
import { FIRE_COLOR, FLASH_COLOR } from '../palette.ts';
import { RANDOM_TABLE } from './random-table.ts';
import type { Weather } from './weather.ts';

/**
 * Afterglow of a blast. `rim` is a glowing crater edge with smoke, `embers` the edge only, and `smoke` the smoke only.
 */
export type Fire = TimedEffect<{
  kind: 'rim' | 'embers' | 'smoke' | 'flame';
  x: number;
  y: number;
  radius: number;
  cache: DrawCache;
}>;

const FIRE_LIFETIME_SECONDS = 2.6;
const FLAME_DROP_PX_PER_SECOND = 150;
const MAX_FIRE_COUNT = 24;
const BLAST_SECONDS = BLAST_TICKS * TICK_SECONDS;
const FLAME_OUTLINE = [-0.5, 0.1, -0.62, -0.25, -0.3, -0.62, 0, -1.3, 0.3, -0.62, 0.62, -0.25, 0.5, 0.1, 0, 0.25];
const COOLING_COLOR_STOPS = [0xfff6c0, 0xffc42e, 0xf2601c, 0x9c2a22, 0x54404e, 0x241a2a];
const SHADES_PER_STEP = 8;
const COOLING_GRADIENT = COOLING_COLOR_STOPS.slice(1).flatMap((nextColor, stopIndex) =>
  Array.from({ length: SHADES_PER_STEP }, (_, i) =>
    mixColors(COOLING_COLOR_STOPS[stopIndex], nextColor, i / SHADES_PER_STEP),
  ),
);
const GLOWING_SHADE_COUNT = 3 * SHADES_PER_STEP;
const MAX_FIRE_GLOW = 1.3;
const FIREBALL_PARTICLE_COUNT = 14;
const RIM_STEPS_PER_SECOND = 8;
export const FLICKERS_PER_SECOND = 15;

export function addFire(fires: Fire[], kind: Fire['kind'], x: number, y: number, radius: number): void {
  addTimedEffect(fires, { kind, x, y, radius, cache: createDrawCache() }, FIRE_LIFETIME_SECONDS, MAX_FIRE_COUNT);
}

/** Limits concurrent fireballs to two, because overlapping ones flicker. */
export function isSmokeLimitReached(fires: Fire[]): boolean {
  return fires.filter(({ kind, ageSeconds }) => (kind === 'rim' || kind === 'smoke') && ageSeconds < 1).length >= 2;
}

export function drawFires(
  drawList: DrawList,
  fires: Fire[],
  ground: Ground,
  { wind }: Weather,
  frame: FrameTiming,
): void {
  updateTimedEffects(fires, frame.elapsedSeconds);
  for (const fire of fires) {
    const { kind, cache } = fire;
    const intensity = 1 - fire.progress;
    if (kind === 'flame')
      fire.y = findGroundBelow(
        ground,
        fire.x,
        fire.y,
        fire.y + Math.ceil(FLAME_DROP_PX_PER_SECOND * frame.elapsedSeconds),
      );
    if (kind !== 'smoke')
      trackDependency(
        cache,
        Math.floor(fire.ageSeconds * (kind === 'flame' ? FLICKERS_PER_SECOND : RIM_STEPS_PER_SECOND)),
      );
    if (kind !== 'smoke' && !replayCache(drawList, cache)) {
      if (kind === 'flame')
        drawFlame(
          drawList,
          fire.x,
          fire.y,
          fire.radius * 0.7 * Math.min(1, 2 * intensity, 8 * fire.ageSeconds),
          wind,
          frame.seconds,
        );
      else drawRim(drawList, fire, ground, intensity);
      storeCache(drawList, cache);
    }
    if (kind === 'rim' || kind === 'embers') {
      setStyle(drawList, FIRE_COLOR, (0.4 * intensity ** 3) / fires.length);
      drawLight(drawList, fire.x, fire.y + fire.radius / 2, fire.radius * (1.5 + 3.1 * intensity ** 4));
    }
    if (kind === 'rim' || kind === 'smoke')
      drawFireball(drawList, fire.x, fire.y, fire.radius, BLAST_SECONDS + fire.ageSeconds, Math.round(wind));
  }
}

/** Draws particles that, as `ageSeconds` increases, shift along `COOLING_GRADIENT`, shrink, and drift with `wind`. */
export function drawFireball(
  drawList: DrawList,
  x: number,
  y: number,
  radius: number,
  ageSeconds: number,
  wind: number,
): void {
  const driftSeconds = Math.max(0, ageSeconds - BLAST_SECONDS);
  for (let i = 0; i < FIREBALL_PARTICLE_COUNT; i++) {
    // Outer particles are drawn first and cool fastest.
    const radialFraction = Math.sqrt(1 - i / FIREBALL_PARTICLE_COUNT);
    const randomFraction = RANDOM_TABLE[(i + x) & 255];
    const remainingFraction = 1 - driftSeconds / (0.45 + 0.85 * randomFraction);
    if (remainingFraction <= 0) continue;
    const offsetPx = radius * radialFraction * (0.72 - 0.35 * Math.min(1, 2 * driftSeconds));
    const gradientIndex = Math.round(SHADES_PER_STEP * ageSeconds * (3.2 + 4.3 * radialFraction));
    const particleX = x + Math.cos(i * 2.4 + x) * offsetPx + wind * driftSeconds * driftSeconds;
    const particleY = y + Math.sin(i * 2.4 + x) * offsetPx - driftSeconds * (25 + 50 * randomFraction);
    const particleRadius = radius * (0.24 + 0.16 * RANDOM_TABLE[(i + y) & 255]) * remainingFraction;
    const alpha = 3 * remainingFraction;
    const outerColor = COOLING_GRADIENT[Math.min(gradientIndex + 6, COOLING_GRADIENT.length - 1)];
    const innerColor = COOLING_GRADIENT[Math.min(gradientIndex, COOLING_GRADIENT.length - 6)];
    drawMatteCircle(drawList, particleX, particleY, particleRadius, outerColor, alpha);
    setStyle(drawList, innerColor, alpha, 1, getFireGlow(drawList, 1 - gradientIndex / GLOWING_SHADE_COUNT));
    drawDot(drawList, particleX + (x - particleX) * 0.08, particleY - particleRadius * 0.18, particleRadius * 0.74);
  }
}

/** Returns the glow for a `heat` of at most 1, or 0 without a GPU, where each particle would be drawn twice. */
export function getFireGlow({ isAccelerated }: DrawList, heat: number): number {
  return isAccelerated ? MAX_FIRE_GLOW * Math.max(0, heat) : 0;
}

function drawRim(drawList: DrawList, { x, y, radius }: Fire, ground: Ground, intensity: number): void {
  const segmentCount = Math.ceil(radius);
  setStyle(drawList, mixColors(0xff3410, FLASH_COLOR, intensity * intensity), 1.6 * intensity, 1.6);
  for (let i = 0; i < segmentCount; i++) {
    const startAngle = (2 * Math.PI * i) / segmentCount;
    const endAngle = (2 * Math.PI * (i + 1)) / segmentCount;
    const directionX = Math.cos((startAngle + endAngle) / 2);
    const directionY = Math.sin((startAngle + endAngle) / 2);
    const wallX = Math.floor(x + directionX * (radius + 1.5));
    const wallY = Math.floor(y + directionY * (radius + 1.5));
    const isWall = wallX > 0 && wallX < FIELD_WIDTH && wallY < FIELD_HEIGHT && isSolid(ground, wallX, wallY);
    if (!isWall || RANDOM_TABLE[(i + x) & 255] > 2 * intensity) continue;
    drawLine(
      drawList,
      x + Math.cos(startAngle) * radius,
      y + Math.sin(startAngle) * radius,
      x + Math.cos(endAngle) * radius,
      y + Math.sin(endAngle) * radius,
    );
  }
}

export function drawFlame(
  drawList: DrawList,
  x: number,
  y: number,
  size: number,
  wind: number,
  timeSeconds: number,
): void {
  for (let i = -1; i <= 1; i++) {
    const flickerFactor = Math.sin(timeSeconds * (13 + 3 * i) + x * 3);
    const height = size * (i === 0 ? 1.2 : 0.75) * (1 + 0.22 * flickerFactor);
    const tiltAngle = wind * 0.005 + 0.1 * flickerFactor + 0.15 * i;
    setStyle(drawList, FIRE_COLOR, 0.95, 1, 0.6);
    drawShape(drawList, 'fill', FLAME_OUTLINE, x + i * size * 0.45, y, tiltAngle, size * 0.5, height);
    setStyle(drawList, FLASH_COLOR, 1, 1, 0);
    drawShape(drawList, 'fill', FLAME_OUTLINE, x + i * size * 0.45, y, tiltAngle, size * 0.26, height * 0.55);
  }
  setStyle(drawList, FIRE_COLOR, 0.17 + 0.03 * Math.sin(timeSeconds * 11 + x));
  drawLight(drawList, x, y, size * 6);
}

export function drawMatteCircle(
  drawList: DrawList,
  x: number,
  y: number,
  radius: number,
  color: number,
  alpha = 1,
): void {
  setStyle(drawList, color, alpha, 1, 0);
  drawDot(drawList, x, y, radius);
}
