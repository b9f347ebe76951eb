// Brittle ground, stalactites and hidden drops.

import { getDistance, isInsidePolygon, lerp, type Point } from '../../../../../core/math/geometry.ts';
import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../events.ts';
import type { Trap } from '../../levels/level.ts';
import { getClosestPointOnSegment } from '../../spatial/pathfinding.ts';
import { toPolygonEdges } from '../../spatial/polygons.ts';
import { hasLineOfSight } from '../../spatial/raycast.ts';
import type { CaveState } from '../../state.ts';
import { findNearestEdgePoint } from './hazards.ts';
import { emitNoise, emitNoiseInRange } from './noise.ts';
import { HEARING_RANGE_PX, type NoiseKind } from './tuning.ts';

interface TrapProfile {
  lethalTicks: number;
  resetTicks: number;
  warningNoise: NoiseKind;
  impactNoise: NoiseKind;
}

const TRAP_PROFILES: Record<Trap['kind'], TrapProfile> = {
  brittle: { lethalTicks: 300, resetTicks: 0, warningNoise: 'crack', impactNoise: 'collapse' },
  stalactites: { lethalTicks: 24, resetTicks: 120, warningNoise: 'rattle', impactNoise: 'shatter' },
};
const WARNING_INTERVAL_TICKS = 20;
/** A drop's edge often lies on a wall, so line of sight is tested at this fraction of the distance from the clap. */
const EDGE_APPROACH_FRACTION = 0.99;

export type TrapPhase = 'armed' | 'warning' | 'lethal' | 'resetting';

/** Returns the ticks since trap `trapIndex` became lethal, which are negative during its warning. */
export function getTicksSinceImpact({ level, trapStartTicks, tick }: CaveState, trapIndex: number): number {
  const startTick = trapStartTicks[trapIndex];
  return startTick < 0 ? -Infinity : tick - startTick - level.traps[trapIndex].delayTicks;
}

export function getTrapPhase(state: CaveState, trapIndex: number): TrapPhase {
  if (state.trapStartTicks[trapIndex] < 0) return 'armed';
  const ticksSinceImpact = getTicksSinceImpact(state, trapIndex);
  if (ticksSinceImpact < 0) return 'warning';
  return ticksSinceImpact < TRAP_PROFILES[state.level.traps[trapIndex].kind].lethalTicks ? 'lethal' : 'resetting';
}

/** Returns the polygons that emit the `hiss` noise: pits, revealed drops and collapsed ground. */
export function getKnownPits(state: CaveState): number[][] {
  const { pits, drops, traps } = state.level;
  return [
    ...pits,
    ...drops.filter((_, i) => state.isDropRevealed[i]),
    ...traps
      .filter(({ kind }, i) => kind === 'brittle' && getTrapPhase(state, i) === 'lethal')
      .map(({ polygon }) => polygon),
  ];
}

export function stepTraps(state: CaveState, emit: Emit<HushEvent>): void {
  const { level, players, trapStartTicks, tick } = state;
  for (const [trapIndex, { kind, polygon }] of level.traps.entries()) {
    if (trapStartTicks[trapIndex] < 0) {
      if (
        kind !== 'brittle' ||
        !players.some(({ status, x, y }) => status === 'active' && isInsidePolygon(polygon, x, y))
      )
        continue;
      trapStartTicks[trapIndex] = tick;
    }
    const { lethalTicks, resetTicks, warningNoise, impactNoise } = TRAP_PROFILES[kind];
    const ticksSinceImpact = getTicksSinceImpact(state, trapIndex);
    if (ticksSinceImpact < 0 && (tick - trapStartTicks[trapIndex]) % WARNING_INTERVAL_TICKS === 0) {
      emitTrapNoise(state, warningNoise, polygon, emit);
    } else if (ticksSinceImpact === 0) {
      emitTrapNoise(state, impactNoise, polygon, emit);
    } else if (ticksSinceImpact >= lethalTicks + resetTicks) {
      trapStartTicks[trapIndex] = -1;
      if (kind === 'brittle') emitTrapNoise(state, 'settle', polygon, emit);
    }
  }
}

/** Returns (`x`, `y`) if that point is inside `polygon`, and otherwise the nearest point of the outline. */
export function findNearestAreaPoint(polygon: number[], { x, y }: Point): Point {
  return isInsidePolygon(polygon, x, y) ? { x, y } : (findNearestEdgePoint(toPolygonEdges(polygon), { x, y }) as Point);
}

function emitTrapNoise(state: CaveState, noise: NoiseKind, polygon: number[], emit: Emit<HushEvent>): void {
  for (const player of state.players)
    emitNoiseInRange(state, noise, findNearestAreaPoint(polygon, player), emit, 2 * HEARING_RANGE_PX);
}

/** Reveals each hidden drop that has an edge within `rangePx` and in line of sight of a clap at `origin`. */
export function revealDrops(state: CaveState, origin: Point, rangePx: number, emit: Emit<HushEvent>): void {
  for (const [dropIndex, polygon] of state.level.drops.entries()) {
    if (state.isDropRevealed[dropIndex]) continue;
    const reachedPoint = toPolygonEdges(polygon)
      .map((edge) => getClosestPointOnSegment(edge, origin))
      .map(({ x, y }) => ({
        x: lerp(origin.x, x, EDGE_APPROACH_FRACTION),
        y: lerp(origin.y, y, EDGE_APPROACH_FRACTION),
      }))
      .sort((firstPoint, secondPoint) => getDistance(firstPoint, origin) - getDistance(secondPoint, origin))
      .find((point) => getDistance(point, origin) < rangePx && hasLineOfSight(state.level, origin, point));
    if (!reachedPoint) continue;
    state.isDropRevealed[dropIndex] = true;
    emitNoise(state, 'dropFound', reachedPoint, emit);
  }
}
