import { filterInPlace } from '../../../../core/math/arrays.ts';
import type { Emit } from '../../../../core/simulation/rules.ts';
import type { HushEvent } from '../events.ts';
import type { ClassicLevel, Level } from '../levels/level.ts';
import { WAKE_RANGE_PX } from '../modes/classic/tuning.ts';
import { memoizeByLevel } from '../spatial/memoize.ts';
import { castRay } from '../spatial/raycast.ts';
import { createSegmentQuery } from '../spatial/segment-grid.ts';
import type { Ray, SoundWave, State } from '../state.ts';
import { RAY_PX_PER_TICK, WAVE_LIFETIME_TICKS } from '../tuning.ts';

/** Each ray caches one raycast of this length, and queries the spatial indices again only at its end. */
const LOOKAHEAD_PX = 100;

const getSpawnQuery = memoizeByLevel((level: ClassicLevel) =>
  createSegmentQuery(
    level.monsterSpawns.map(({ x, y }) => [x, y, x, y]),
    WAKE_RANGE_PX,
  ),
);

/** (`dx`, `dy`) must be a unit vector. */
export function createRay(
  level: Level,
  { x, y, owner, noise }: Pick<SoundWave, 'x' | 'y' | 'owner' | 'noise'>,
  dx: number,
  dy: number,
  lifeTicks: number,
): Ray {
  const ray: Ray = {
    owner,
    noise,
    x,
    y,
    dx,
    dy,
    lifeTicks,
    travelledPx: 0,
    vertices: [x, y, 0],
    lookaheadPx: 0,
    nextDx: dx,
    nextDy: dy,
    nearbySpawnIndices: [],
  };
  updateRayLookahead(level, ray);
  return ray;
}

/** Recomputes the cached raycast of `ray` from its current position. */
export function updateRayLookahead(level: Level, ray: Ray): void {
  const { x, y, dx, dy } = ray;
  const { distancePx, reflectedDx, reflectedDy } = castRay(level, x, y, dx, dy, LOOKAHEAD_PX);
  ray.lookaheadPx = distancePx;
  ray.nextDx = reflectedDx;
  ray.nextDy = reflectedDy;
  if (level.kind === 'classic')
    ray.nearbySpawnIndices = getSpawnQuery(level)(x, y, x + dx * distancePx, y + dy * distancePx);
}

function advanceRay(ray: Ray, distancePx: number): void {
  ray.x += ray.dx * distancePx;
  ray.y += ray.dy * distancePx;
  ray.travelledPx += distancePx;
  ray.lookaheadPx -= distancePx;
}

/** Advances all rays by one tick, and removes expired rays and sound waves. A reflection costs one tick of life. */
export function moveRays(state: State, emit: Emit<HushEvent>): void {
  filterInPlace(state.soundWaves, ({ owner, tick }) => state.tick - tick < WAVE_LIFETIME_TICKS[owner]);
  filterInPlace(state.rays, (ray) => {
    if (ray.lifeTicks <= 0) return false;
    ray.lifeTicks--;
    let remainingPx = RAY_PX_PER_TICK;
    while (ray.lookaheadPx < remainingPx) {
      remainingPx -= ray.lookaheadPx;
      advanceRay(ray, ray.lookaheadPx);
      if (ray.nextDx !== ray.dx || ray.nextDy !== ray.dy) {
        if (--ray.lifeTicks < 0) return false;
        ray.dx = ray.nextDx;
        ray.dy = ray.nextDy;
        ray.vertices.push(ray.x, ray.y, ray.travelledPx);
        emit({ kind: 'echoed', owner: ray.owner, x: ray.x, y: ray.y });
      }
      updateRayLookahead(state.level, ray);
    }
    advanceRay(ray, remainingPx);
    return true;
  });
}
