// Queries of the ground and the air at a point.

import { findMinBy } from '../../../../../core/math/arrays.ts';
import { getDistance, getLength, isInsidePolygon, type Point } from '../../../../../core/math/geometry.ts';
import type { Cave, Machine, Segment } from '../../levels/level.ts';
import { getClosestPointOnSegment } from '../../spatial/pathfinding.ts';
import { isInsideAnyPolygon } from '../../spatial/polygons.ts';
import type { CaveState } from '../../state.ts';
import { getFrontGapPx, SHALLOW_WATER_PX } from './fronts.ts';

/** `shallowFlood` splashes without slowing the player, and `deepFlood` drowns. */
export type Surface = 'rock' | 'moss' | 'bones' | 'water' | 'shallowFlood' | 'deepFlood';

const ZERO_VELOCITY: Point = { x: 0, y: 0 };

export function getSurface(state: CaveState, point: Point): Surface {
  const { waterAreas, boneAreas, mossAreas } = state.level;
  const floodGapPx = getFrontGapPx(state, 'flood', point);
  if (floodGapPx < -SHALLOW_WATER_PX) return 'deepFlood';
  if (isInsideAnyPolygon(waterAreas, point)) return 'water';
  if (floodGapPx < 0) return 'shallowFlood';
  if (isInsideAnyPolygon(boneAreas, point)) return 'bones';
  return isInsideAnyPolygon(mossAreas, point) ? 'moss' : 'rock';
}

export function isWaterSurface(surface: Surface): boolean {
  return surface === 'water' || surface === 'shallowFlood' || surface === 'deepFlood';
}

/** Returns the ticks until the machine stops: 0 during the idle phase, and Infinity if `runTicks` is 0. */
export function getRemainingRunTicks({ runTicks }: Machine, tick: number): number {
  return runTicks ? Math.max(0, runTicks - (tick % (2 * runTicks))) : Infinity;
}

/** Returns true if a running machine masks the sounds made at `point`. */
export function isMasked({ level, tick }: CaveState, { x, y }: Point): boolean {
  return level.machines.some(
    (machine) => getRemainingRunTicks(machine, tick) > 0 && isInsidePolygon(machine.polygon, x, y),
  );
}

/** Returns the velocity of the current at `point`, in pixels per tick. */
export function getDriftVelocity({ currents }: Cave, point: Point): Point {
  const current = currents.find(({ polygons }) => isInsideAnyPolygon(polygons, point));
  if (!current) return ZERO_VELOCITY;
  // Outside a bend two segments are equally near. The downstream one is tested first, so that the flow turns.
  const [x1, y1, x2, y2] = findMinBy(current.centerLine.toReversed(), (segment) =>
    getDistance(getClosestPointOnSegment(segment, point), point),
  ) as Segment;
  const velocityScale = current.pxPerTick / (getLength(x2 - x1, y2 - y1) || 1);
  return { x: (x2 - x1) * velocityScale, y: (y2 - y1) * velocityScale };
}
