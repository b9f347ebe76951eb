// Local avoidance: scores each direction by its progress toward the waypoint and by the predicted collisions.

import { findMinBy } from '../../../../../../core/math/arrays.ts';
import { clamp, getDistance, getLength, type Point } from '../../../../../../core/math/geometry.ts';
import { TAU } from '../../../../../../core/math/trigonometry.ts';
import { rotateDirection } from '../../../spatial/direction.ts';
import { SLOW_SPEED_FACTOR, WALK_PX_PER_TICK } from '../tuning.ts';
import type { Observation, ObservedMonster } from './observation.ts';

const CANDIDATE_TURN_ANGLES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6, 8].map((stepCount) => (stepCount * TAU) / 16);
const CLEARANCE_PX = { asleep: 31, moving: 36 };
const PIT_CLEARANCE_PX = 13;
const PIT_LOOKAHEAD_TICKS = 12;
/** Monsters beyond this distance cannot arrive within the prediction time. */
const THREAT_RANGE_PX = 220;
const MOVE_COSTS = {
  turnPerRadian: 0.6,
  standing: 1.5,
  unplannedMove: 1,
  unplannedRun: 3,
  asleep: 8,
  moving: 22,
  pit: 30,
};

export interface SteeringMove {
  /** A unit vector, or null to stand still. */
  direction: Point | null;
  isSneaking: boolean;
}

/** Returns the cost of the closest approach to `monster` within `horizonTicks`. An earlier approach costs more. */
function computeMonsterCost(position: Point, velocity: Point, monster: ObservedMonster, horizonTicks: number): number {
  const [offsetX, offsetY] = [monster.x - position.x, monster.y - position.y];
  const [relativeVelocityX, relativeVelocityY] = [monster.velocity.x - velocity.x, monster.velocity.y - velocity.y];
  const relativeSpeedSquared = relativeVelocityX * relativeVelocityX + relativeVelocityY * relativeVelocityY || 1;
  // The minimum of 6 ticks gives leaving `CLEARANCE_PX` a lower cost than staying within that distance.
  const approachTicks = clamp(
    -(offsetX * relativeVelocityX + offsetY * relativeVelocityY) / relativeSpeedSquared,
    6,
    horizonTicks,
  );
  const gapPx = getLength(offsetX + relativeVelocityX * approachTicks, offsetY + relativeVelocityY * approachTicks);
  const movementState = monster.aiState === 'asleep' ? 'asleep' : 'moving';
  return (
    Math.max(0, 1 - gapPx / CLEARANCE_PX[movementState]) *
    MOVE_COSTS[movementState] *
    (1 - approachTicks / (2 * horizonTicks))
  );
}

/** Returns `plannedMove`, or the alternative with the lowest cost. `heading` is the unit vector to the waypoint. */
export function chooseMove(
  observation: Observation,
  heading: Point,
  plannedMove: SteeringMove,
  horizonTicks: number,
): SteeringMove {
  const { position, pitEdge, getWallDistancePx } = observation;
  const nearbyMonsters = observation.monsters.filter(
    (monster) => getDistance(monster, position) < THREAT_RANGE_PX / (monster.isOccluded ? 3 : 1),
  );
  const computeCollisionCost = ({ direction, isSneaking }: SteeringMove): number => {
    const maxPxPerTick = direction ? WALK_PX_PER_TICK * (isSneaking ? SLOW_SPEED_FACTOR : 1) : 0;
    const { x, y } = direction ?? heading;
    const pxPerTick =
      nearbyMonsters.length > 0 ? getWallDistancePx({ x, y }, maxPxPerTick * horizonTicks) / horizonTicks : 0;
    const velocity = { x: x * pxPerTick, y: y * pxPerTick };
    const lookaheadPx = maxPxPerTick * PIT_LOOKAHEAD_TICKS;
    const pitGapPx = pitEdge
      ? getLength(pitEdge.x - position.x - x * lookaheadPx, pitEdge.y - position.y - y * lookaheadPx)
      : Infinity;
    return nearbyMonsters.reduce(
      (totalCost, monster) => totalCost + computeMonsterCost(position, velocity, monster, horizonTicks),
      MOVE_COSTS.pit * Math.max(0, 1 - pitGapPx / PIT_CLEARANCE_PX),
    );
  };
  if (computeCollisionCost(plannedMove) === 0) return plannedMove;

  const standingMove = { direction: null, isSneaking: true };
  const candidates: { move: SteeringMove; cost: number }[] = [
    { move: standingMove, cost: plannedMove.direction ? MOVE_COSTS.standing : 0 },
  ];
  for (const isSneaking of plannedMove.isSneaking ? [true, false] : [false]) {
    for (const turnAngle of CANDIDATE_TURN_ANGLES) {
      const turnCost = plannedMove.direction
        ? Math.abs(turnAngle) * MOVE_COSTS.turnPerRadian
        : MOVE_COSTS.unplannedMove;
      candidates.push({
        move: { direction: rotateDirection(heading, turnAngle), isSneaking },
        cost: turnCost + (isSneaking === plannedMove.isSneaking ? 0 : MOVE_COSTS.unplannedRun),
      });
    }
  }
  return findMinBy(candidates, ({ move, cost }) => cost + computeCollisionCost(move))?.move ?? standingMove;
}
