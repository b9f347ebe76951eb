import { getLength, getWrappedDelta } from '../../../../core/math/geometry.ts';
import { generateBoolean, type Random } from '../../../../core/math/random.ts';
import { atan2 } from '../../../../core/math/transcendental.ts';
import { TAU } from '../../../../core/math/trigonometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { CUSTOMER_TYPES } from '../customer-types.ts';
import { HYPERSPACE_LEVEL } from '../levels/unlock-levels.ts';
import { MODE_CONFIGS } from '../modes/config.ts';
import type { Body, PilotObservation, Rock, Ship } from '../state.ts';
import { IDLE_BEHAVIORS, isPilotAsleep } from './idle-behaviors.ts';
import {
  AIM_TOLERANCE_RADIANS,
  accelerateToward,
  computeTargetScore,
  computeThreatScore,
  getClearancePx,
  MIN_TARGET_SCORE,
  MIN_THREAT_SCORE,
  predictClosestApproach,
  predictIntercept,
} from './prediction.ts';

const HOME_RADIUS_PX = 30;
const HOMING_SECONDS = 0.8;
const FIRE_PROBABILITY = 2 / 3;
const EMERGENCY_JUMP_SECONDS = 0.25;
const EMERGENCY_JUMP_PROBABILITY = 0.06;
const MIN_ROCK_CLEARANCE_PX = 20;
const CROSSING_SECONDS = 1 / 3;
const CROSSING_COSINE = 0.5;
const MIN_SHOT_DISTANCE_PX = 40;

/** Sets the ship's controls for one tick. Behaviors run in ascending priority; each overwrites the previous ones. */
export function stepPilotAi(observation: PilotObservation): void {
  const { random, ship, customer } = observation;
  const { skill } = customer.attributes;
  const { controls } = ship;
  const { typeId } = customer;
  const { homePosition } = CUSTOMER_TYPES[typeId];
  controls.jump = false;
  if (isPilotAsleep(observation)) {
    Object.assign(controls, { turn: 0, thrust: 0, fire: false });
    customer.threatCount = 0;
    return;
  }
  randomizeControls(random, ship, skill);
  if (
    generateBoolean(random, skill + 0.1) &&
    homePosition &&
    getLength(ship.x - homePosition.x, ship.y - homePosition.y) > HOME_RADIUS_PX
  ) {
    accelerateToward(
      ship,
      (homePosition.x - ship.x) / HOMING_SECONDS - ship.vx,
      (homePosition.y - ship.y) / HOMING_SECONDS - ship.vy,
    );
  }
  IDLE_BEHAVIORS[typeId]?.(observation);
  if (typeId !== 'dancer' && generateBoolean(random, skill)) attackBestTarget(observation);
  const threat = assessThreats(observation);
  if (generateBoolean(random, skill)) evadeThreats(observation, threat);
  if (typeId === 'masher' || typeId === 'dancer') controls.fire = typeId === 'masher';
  if (threat && MODE_CONFIGS[observation.mode].hasArcadeRules && observation.level >= HYPERSPACE_LEVEL)
    tryEmergencyJump(observation, threat);
}

/** Requests hyperspace, with a fixed probability per tick, if `rock` hits within `EMERGENCY_JUMP_SECONDS`. */
function tryEmergencyJump({ random, ship }: PilotObservation, rock: Rock): void {
  const approach = predictClosestApproach(ship, rock);
  if (
    getClearancePx(rock, approach) < 0 &&
    approach.seconds < EMERGENCY_JUMP_SECONDS &&
    generateBoolean(random, EMERGENCY_JUMP_PROBABILITY)
  )
    ship.controls.jump = true;
}

function randomizeControls(random: Random, { controls }: Ship, skill: number): void {
  const sampleAxis = (neutralProbability: number): number =>
    generateBoolean(random, neutralProbability) ? 0 : generateBoolean(random, 0.5) ? 1 : -1;
  if (generateBoolean(random, 2 * TICK_SECONDS)) controls.turn = sampleAxis(0.6);
  if (generateBoolean(random, 4 * TICK_SECONDS)) controls.thrust = sampleAxis(0.7);
  controls.fire = generateBoolean(random, (1 - skill) * TICK_SECONDS);
}

function attackBestTarget({ random, ship, rocks, ufos, customer }: PilotObservation): void {
  const { shotPxPerSecond } = CUSTOMER_TYPES[customer.typeId];
  let bestRock: Rock | undefined;
  let bestScore = MIN_TARGET_SCORE;
  for (const rock of rocks) {
    const targetScore = computeTargetScore(rock, predictClosestApproach(ship, rock));
    if (targetScore <= bestScore || !predictIntercept(ship, rock, shotPxPerSecond).seconds) continue;
    bestRock = rock;
    bestScore = targetScore;
  }
  const target = ufos[0] ?? bestRock;
  ship.controls.fire = false;
  if (!target) return;
  const { x, y, seconds } = predictIntercept(ship, target, shotPxPerSecond);
  // A shot inherits the ship's velocity, so the heading is computed from the ship's position at intercept time.
  const targetHeading = atan2(y - ship.y - ship.vy * seconds, x - ship.x - ship.vx * seconds);
  const headingError = getWrappedDelta(ship.heading, targetHeading, TAU);
  const isOnTarget = Math.abs(headingError) < AIM_TOLERANCE_RADIANS;
  ship.controls.turn = isOnTarget ? 0 : Math.sign(headingError);
  ship.controls.fire = isOnTarget && generateBoolean(random, FIRE_PROBABILITY);
}

/** Updates `customer.threatCount`, and returns the rock with the highest threat score above `MIN_THREAT_SCORE`. */
function assessThreats({ ship, rocks, customer }: PilotObservation): Rock | undefined {
  let worstRock: Rock | undefined;
  let worstScore = MIN_THREAT_SCORE;
  customer.threatCount = 0;
  for (const rock of rocks) {
    const threatScore = computeThreatScore(rock, predictClosestApproach(ship, rock));
    if (threatScore > MIN_THREAT_SCORE) customer.threatCount++;
    if (threatScore <= worstScore) continue;
    worstRock = rock;
    worstScore = threatScore;
  }
  return worstRock;
}

function evadeThreats(observation: PilotObservation, threat: Rock | undefined): void {
  const { ship, shots, customer } = observation;
  customer.escapeDirection.x = customer.escapeDirection.y = 0;
  if (threat && getClearancePx(threat, predictClosestApproach(ship, threat)) < MIN_ROCK_CLEARANCE_PX)
    evadeBody(observation, threat);
  for (const shot of shots) {
    const { seconds, distancePx } = predictClosestApproach(ship, shot);
    if (distancePx < MIN_SHOT_DISTANCE_PX && seconds > 0.1 && seconds < 1) evadeBody(observation, shot);
  }
}

function evadeBody({ ship, customer: { escapeDirection: direction } }: PilotObservation, body: Body): void {
  const speed = getLength(body.vx, body.vy) || 1;
  const normalX = -body.vy / speed;
  const normalY = body.vx / speed;
  const offsetPx = (ship.x - body.x) * normalX + (ship.y - body.y) * normalY;
  const sideSign = offsetPx < 0 ? -1 : 1;
  const closingSpeed = -sideSign * (ship.vx * normalX + ship.vy * normalY);
  // If the ship cannot stop before the path of `body`, the ship accelerates across the path.
  const shouldCross =
    closingSpeed > CROSSING_COSINE * getLength(ship.vx, ship.vy) &&
    Math.abs(offsetPx) < closingSpeed * CROSSING_SECONDS;
  direction.x = normalX * (shouldCross ? -sideSign : sideSign);
  direction.y = normalY * (shouldCross ? -sideSign : sideSign);
  accelerateToward(ship, direction.x, direction.y);
}
