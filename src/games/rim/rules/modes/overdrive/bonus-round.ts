// Overdrive's bonus rounds. Missing a gate ends the round without costing a life.

import { filterInPlace } from '../../../../../core/math/arrays.ts';
import { generateBoolean, generateInteger } from '../../../../../core/math/random.ts';
import type { EmitEvent } from '../../events.ts';
import { BONUS_ROUND_KINDS, type BonusRound, type LaneObject, type State } from '../../state.ts';
import { isSweptOverlap } from '../../systems/collisions.ts';
import { addPoints } from '../../systems/scoring.ts';
import {
  DEPTH_Z,
  getLaneCenter,
  getLaneIndex,
  getPositionDelta,
  offsetLaneIndex,
  POSITIONS_PER_LANE,
} from '../../well-geometry.ts';

export const SKIPPED_LEVEL_COUNT = 5;
const FINISH_POINTS = 10000;
const BASE_SPEED_FACTOR = 1.3;
const SPEED_FACTOR_PER_LEVEL = 0.04;
const MAX_SPEED_FACTOR = 2.6;

interface Course {
  gateCount: number;
  gapZ: number;
  zPerTick: number;
  /** The maximum lane distance between consecutive gates. */
  maxLaneStep: number;
  /** The probability that the course reverses direction at a gate. */
  reversalProbability: number;
  /** The number of lanes on each side of a gate's lane that also pass the gate. */
  toleranceLaneCount: number;
  points: number;
}

export const COURSES: Record<BonusRound['kind'], Course> = {
  rings: {
    gateCount: 14,
    gapZ: 62,
    zPerTick: 1.2,
    maxLaneStep: 4,
    reversalProbability: 0.4,
    toleranceLaneCount: 1,
    points: 500,
  },
  road: {
    gateCount: 60,
    gapZ: 15,
    zPerTick: 1,
    maxLaneStep: 1,
    reversalProbability: 0.18,
    toleranceLaneCount: 2,
    points: 100,
  },
  targets: {
    gateCount: 16,
    gapZ: 38,
    zPerTick: 0.75,
    maxLaneStep: 3,
    reversalProbability: 0.4,
    toleranceLaneCount: 0,
    points: 500,
  },
};

/** Creates the next bonus round, cycling through `BONUS_ROUND_KINDS`. */
export function createBonusRound(state: State): BonusRound {
  const { well, random } = state;
  const kind = BONUS_ROUND_KINDS[state.statistics.bonusRoundCount++ % BONUS_ROUND_KINDS.length];
  const course = COURSES[kind];
  let laneIndex = getLaneIndex(state.claws[0].position);
  let direction = 1;
  const gates = Array.from({ length: course.gateCount }, (_, i): LaneObject => {
    if (generateBoolean(random, course.reversalProbability)) direction = -direction;
    if (i > 0) laneIndex = offsetLaneIndex(well, laneIndex, direction * generateInteger(random, 1, course.maxLaneStep));
    const z = DEPTH_Z + i * course.gapZ;
    return { laneIndex, z, previousZ: z };
  });
  const speedFactor = Math.min(MAX_SPEED_FACTOR, BASE_SPEED_FACTOR + state.level * SPEED_FACTOR_PER_LEVEL);
  return { kind, gates, zPerTick: course.zPerTick * speedFactor, isWon: false };
}

/** Advances `round` by one tick, and returns whether `round` has ended. */
export function stepBonusRound(state: State, round: BonusRound, emit: EmitEvent): boolean {
  const { toleranceLaneCount, points } = COURSES[round.kind];
  let hasMissed = false;

  const findScoringSeatIndex = (gate: LaneObject): number => {
    if (round.kind === 'targets') {
      const shotIndex = state.shots.findIndex(
        (shot) => shot.laneIndex === gate.laneIndex && gate.z < DEPTH_Z && isSweptOverlap(shot, gate),
      );
      return shotIndex < 0 ? -1 : state.shots.splice(shotIndex, 1)[0].seatIndex;
    }
    if (gate.z > 0) return -1;
    return state.claws.findIndex(
      ({ position }) =>
        Math.abs(getPositionDelta(state.well, getLaneCenter(getLaneIndex(position)), getLaneCenter(gate.laneIndex))) <=
        toleranceLaneCount * POSITIONS_PER_LANE,
    );
  };

  filterInPlace(round.gates, (gate) => {
    gate.previousZ = gate.z;
    gate.z -= round.zPerTick;
    const seatIndex = findScoringSeatIndex(gate);
    hasMissed ||= seatIndex < 0 && gate.z <= 0;
    if (seatIndex < 0) return true;
    emit({ kind: 'passedGate', laneIndex: gate.laneIndex, z: Math.max(0, gate.z), points });
    addPoints(state, seatIndex, points, emit);
    return false;
  });
  if (!hasMissed && round.gates.length > 0) return false;
  round.isWon = !hasMissed;
  round.gates.length = 0;
  if (round.isWon) for (const seatIndex of state.claws.keys()) addPoints(state, seatIndex, FINISH_POINTS, emit);
  emit({ kind: 'bonusRoundEnded', isWon: round.isWon });
  return true;
}
