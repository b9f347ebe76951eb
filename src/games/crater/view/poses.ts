import { RADIANS_PER_DEGREE } from '../../../core/math/degrees.ts';
import { clamp, type Point } from '../../../core/math/geometry.ts';
import { getSmoothingFactor } from '../../../engine/clock.ts';
import type { FrameTiming } from '../../../engine/game-definition.ts';
import { type DrawCache, trackDependency } from '../../../engine/graphics/draw-cache.ts';
import type { State, Tank } from '../rules/state.ts';
import { findGroundBelow, type Ground } from '../rules/terrain/ground.ts';
import type { TankPose } from './draw/tank-sprite.ts';

const EASE_PER_SECOND = 27;
/** Tilt is the height difference between the ends of the tracks, clamped to `MAX_RISE_PX`, divided by this. */
const RISE_PX_PER_RADIAN = 15;
const MAX_RISE_PX = 7;
const THREAT_RADIUS_PX = 130;

/** Returns the angle, in radians, of `ground` under the tracks of a tank at (`x`, `y`). */
export function getGroundTilt(ground: Ground, { x, y }: Point): number {
  const risePx = findGroundBelow(ground, x + 7, y - 5, y + 5) - findGroundBelow(ground, x - 7, y - 5, y + 5);
  return clamp(risePx, -MAX_RISE_PX, MAX_RISE_PX) / RISE_PX_PER_RADIAN;
}

export function updatePose(pose: TankPose, tank: Tank, state: State, { seconds, elapsedSeconds }: FrameTiming): void {
  const smoothingFactor = getSmoothingFactor(EASE_PER_SECOND, elapsedSeconds);
  const deltaRevolutions = (-tank.angle * RADIANS_PER_DEGREE - pose.barrelAngle) / (2 * Math.PI);
  pose.x += (tank.x - pose.x) * smoothingFactor;
  pose.y += (tank.y - pose.y) * smoothingFactor;
  pose.tilt += ((getGroundTilt(state.ground, tank) - pose.tilt) * smoothingFactor) / 2;
  pose.barrelAngle += 2 * Math.PI * (deltaRevolutions - Math.round(deltaRevolutions)) * smoothingFactor;
  pose.recoil = Math.max(0, pose.recoil - 3 * elapsedSeconds);
  pose.hitFlash = Math.max(0, pose.hitFlash - 1.4 * elapsedSeconds);
  if (pose.hitFlash < 0.5) pose.displayedHealth = Math.max(tank.health, pose.displayedHealth - 50 * elapsedSeconds);
  pose.expression = getExpression(state, tank);
  pose.offsetX =
    0.8 * Math.sin(seconds * 60) * pose.hitFlash - 2 * Math.cos(pose.barrelAngle) * pose.recoil * pose.recoil;
  pose.offsetY = pose.expression === 'proud' ? -5 * Math.abs(Math.sin(seconds * 7)) : 0;
}

function getExpression({ winningTeam, shells }: State, tank: Tank): TankPose['expression'] {
  if (!tank.isAlive) return 'dead';
  if (tank.team === winningTeam) return 'proud';
  for (let i = 0; i < shells.length; i++) {
    const { x, y, vy } = shells[i];
    if (vy > 0 && (x - tank.x) ** 2 + (y - tank.y) ** 2 < THREAT_RADIUS_PX ** 2) return 'scared';
  }
  return tank.fallDistancePx > 0 ? 'scared' : 'calm';
}

/** Adds `pose` to the cache key, quantized to the smallest visible change. */
export function addPoseDependencies(cache: DrawCache, pose: TankPose): void {
  trackDependency(cache, Math.round(8 * (pose.x + pose.offsetX)));
  trackDependency(cache, Math.round(8 * (pose.y + pose.offsetY)));
  trackDependency(cache, Math.round(64 * pose.tilt));
  trackDependency(cache, Math.round(128 * pose.barrelAngle));
  trackDependency(cache, Math.ceil(16 * (pose.recoil + pose.hitFlash)));
  trackDependency(cache, pose.expression);
}
