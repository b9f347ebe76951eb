import { findMinBy } from '../../../core/math/arrays.ts';
import { createRandom, generateBoolean, generateGaussian } from '../../../core/math/random.ts';
import { createIdleInput } from '../../../core/simulation/input-spec.ts';
import { createObservationDelay, REACTION_TICKS } from '../../../core/simulation/observation-delay.ts';
import type { InputSource, Skill } from '../../../core/simulation/rules.ts';
import { createObserver, type Observation, type ObservedEnemy, type ObservedObject } from './bot-perception.ts';
import { INPUT_SPEC, type Input } from './input.ts';
import { BOSS_Z } from './modes/overdrive/boss-attacks.ts';
import {
  getActiveHeadLaneIndices,
  isLancerExposed,
  isProtectedByWarden,
  SHADE_EXPOSED_Z,
} from './modes/overdrive/enemies.ts';
import type { State } from './state.ts';
import { countAvailableShots, MAX_POSITIONS_PER_TICK } from './systems/claws.ts';
import { WEAPONS } from './systems/collisions.ts';
import { CHARGE_START_TICKS, MAX_PULSE_Z } from './systems/enemies.ts';
import {
  getLaneCenter,
  getLaneCount,
  getLaneIndex,
  getPositionDelta,
  isTouchingLane,
  offsetLaneIndex,
  offsetPosition,
  POSITIONS_PER_LANE,
} from './well-geometry.ts';

interface SkillProfile {
  /** The interval between movement decisions. */
  decisionTicks: number;
  aimErrorPositions: number;
  /** The standard deviation of a speed estimate, as a fraction of the speed. */
  speedErrorFraction: number;
  /** The fraction (0 to 1) of an enemy's sideways movement that the bot predicts. */
  predictionFactor: number;
  /** The duration of one fire press. A pause of `pauseTicks` follows each press. */
  pressTicks: number;
  pauseTicks: number;
  /** The probability that a decision checks the path for hazards, or uses the zapper when threatened. */
  hazardCheckProbability: number;
}

const SKILL_PROFILES: Record<Skill, SkillProfile> = {
  novice: {
    decisionTicks: 30,
    aimErrorPositions: 3.5,
    speedErrorFraction: 0.2,
    predictionFactor: 0.3,
    pressTicks: 6,
    pauseTicks: 10,
    hazardCheckProbability: 0.5,
  },
  regular: {
    decisionTicks: 18,
    aimErrorPositions: 2.4,
    speedErrorFraction: 0.12,
    predictionFactor: 0.7,
    pressTicks: 4,
    pauseTicks: 7,
    hazardCheckProbability: 0.85,
  },
  expert: {
    decisionTicks: 9,
    aimErrorPositions: 1.2,
    speedErrorFraction: 0.07,
    predictionFactor: 1,
    pressTicks: 2,
    pauseTicks: 5,
    hazardCheckProbability: 1,
  },
};

/** The bot stays in its lane while the target enemy's `z` is at most this value. */
const NEAR_RIM_Z = 14;
const MARGIN_TICKS = 3;
const FIRING_RANGE_POSITIONS = 1.6 * POSITIONS_PER_LANE;
const THREAT_RANGE_POSITIONS = 3 * POSITIONS_PER_LANE;
const DETOUR_LANE_OFFSETS = [0, 1, -1, 2, -2];
/** The bot moves to a pickup that will reach the rim within this time. */
const PICKUP_LOOKAHEAD_TICKS = 45;
/** When choosing a dive lane, each lane of travel costs as much as this spike height. */
const DIVE_COST_PER_LANE = 2;

/** Without visible lane edges, the aim error is this much larger. */
const INVISIBLE_WELL_AIM_ERROR_FACTOR = 2;

/** Whether a shot fired now could harm `enemy`, or `enemy` is about to become vulnerable. */
function shouldTargetEnemy(observation: Observation, enemy: ObservedEnemy): boolean {
  if (enemy.kind === 'spore' || isProtectedByWarden(observation, enemy)) return false;
  if (enemy.kind === 'shade') return enemy.z < SHADE_EXPOSED_Z + 20;
  return enemy.kind !== 'lancer' || isLancerExposed(enemy);
}

function hasPendingFlare({ flares }: Observation, laneIndex: number): boolean {
  return flares.some((flare) => flare.laneIndex === laneIndex && flare.delayTicks > 0);
}

function findNearestPosition({ well }: State, positions: number[], startPosition: number): number | undefined {
  return findMinBy(positions, (position) => Math.abs(getPositionDelta(well, startPosition, position)));
}

export function createBot(skill: Skill, seed: number): InputSource<State, Input> {
  const skillProfile = SKILL_PROFILES[skill];
  const reactionTicks = REACTION_TICKS[skill];
  const random = createRandom(seed, 1);
  const delayObservation = createObservationDelay<Observation>(skill);
  const observeState = createObserver(random, skillProfile.speedErrorFraction);
  const input = createIdleInput(INPUT_SPEC);
  let tickCount = 0;
  let fireCycleTicks = 0;
  let wasInFlare = false;

  /** The predicted position of `enemy` after `lookaheadTicks` ticks. */
  const predictPosition = ({ well }: State, enemy: ObservedEnemy, lookaheadTicks: number): number =>
    offsetPosition(
      well,
      enemy.position,
      enemy.positionsPerTick * (reactionTicks + lookaheadTicks) * skillProfile.predictionFactor,
    );

  /** The position from which to shoot `enemy`. For a gemini, returns the active head nearest `startPosition`. */
  const getAimPosition = (
    state: State,
    enemy: ObservedEnemy,
    startPosition: number,
    lookaheadTicks: number,
  ): number => {
    if (enemy.kind !== 'gemini') return predictPosition(state, enemy, lookaheadTicks);
    const headPositions = getActiveHeadLaneIndices(state.well, enemy).map(getLaneCenter);
    return findNearestPosition(state, headPositions, startPosition) ?? startPosition;
  };

  /** Whether a bullet or a flare hits the rim in lane `laneIndex` between `fromTicks` and `toTicks` from now. */
  const willLaneBeHit = (observation: Observation, laneIndex: number, fromTicks: number, toTicks: number): boolean => {
    // The interval is widened by the uncertainty of the speed estimate.
    const isWithinInterval = (startTicks: number, endTicks: number): boolean =>
      endTicks * (1 + skillProfile.speedErrorFraction) - reactionTicks >= fromTicks - MARGIN_TICKS &&
      startTicks * (1 - skillProfile.speedErrorFraction) - reactionTicks <= toTicks + MARGIN_TICKS;
    return (
      observation.bullets.some(
        (bullet) => bullet.laneIndex === laneIndex && isWithinInterval(bullet.arrivalTicks, bullet.arrivalTicks),
      ) ||
      observation.flares.some(
        (flare) =>
          flare.laneIndex === laneIndex && isWithinInterval(flare.delayTicks, flare.delayTicks + flare.burnTicks),
      )
    );
  };

  /** Whether a pulsar is about to pulse in lane `laneIndex`, or a fuseball is about to reach that lane's rim edge. */
  const isLaneHazardous = ({ well }: State, { enemies, pulseTicks }: Observation, laneIndex: number): boolean =>
    enemies.some((enemy) => {
      if (enemy.kind === 'fuseball')
        return enemy.z < NEAR_RIM_Z + reactionTicks && isTouchingLane(well, enemy.position, laneIndex);
      const isCharging = enemy.kind === 'pulsar' && pulseTicks + reactionTicks >= CHARGE_START_TICKS;
      return isCharging && enemy.z < MAX_PULSE_Z + 2 * reactionTicks && isTouchingLane(well, enemy.position, laneIndex);
    });

  const isPathSafe = (state: State, observation: Observation, startPosition: number, laneIndex: number): boolean => {
    const positionDelta = getPositionDelta(
      state.well,
      getLaneCenter(getLaneIndex(startPosition)),
      getLaneCenter(laneIndex),
    );
    for (
      let distancePositions = POSITIONS_PER_LANE;
      distancePositions <= Math.abs(positionDelta);
      distancePositions += POSITIONS_PER_LANE
    ) {
      const crossedLaneIndex = getLaneIndex(
        offsetPosition(state.well, startPosition, distancePositions * Math.sign(positionDelta)),
      );
      const crossingTicks = distancePositions / MAX_POSITIONS_PER_TICK;
      if (
        willLaneBeHit(observation, crossedLaneIndex, crossingTicks, crossingTicks) ||
        isLaneHazardous(state, observation, crossedLaneIndex)
      )
        return false;
      const isBlocking = (enemy: ObservedEnemy): boolean =>
        enemy.kind !== 'spore' &&
        enemy.z < reactionTicks &&
        isTouchingLane(state.well, predictPosition(state, enemy, 0), crossedLaneIndex);
      if (observation.enemies.some(isBlocking)) return false;
    }
    if (isLaneHazardous(state, observation, laneIndex) || hasPendingFlare(observation, laneIndex)) return false;
    return !willLaneBeHit(
      observation,
      laneIndex,
      0,
      Math.abs(positionDelta) / MAX_POSITIONS_PER_TICK + 2 * skillProfile.decisionTicks,
    );
  };

  /** The position of the nearest eye of the boss when a shot would arrive, or undefined without a boss. */
  const predictEyePosition = (state: State, observation: Observation, startPosition: number): number | undefined => {
    const leadTicks = (reactionTicks + BOSS_Z / WEAPONS.claw.zPerTick) * skillProfile.predictionFactor;
    const eyePositions = observation.eyePositions.map((position) =>
      offsetPosition(state.well, position, observation.eyePositionsPerTick * leadTicks),
    );
    return findNearestPosition(state, eyePositions, startPosition);
  };

  const chooseLaneIndex = (
    state: State,
    observation: Observation,
    startPosition: number,
    hasEnteredFlare: boolean,
  ): number => {
    const { well, bonusRound } = state;
    if (bonusRound) {
      const passedTicks = bonusRound.kind === 'targets' ? 0 : reactionTicks;
      return (
        observation.collectibles.find((gate) => gate.arrivalTicks > passedTicks)?.laneIndex ??
        getLaneIndex(startPosition)
      );
    }
    if (observation.isDiving && observation.spikeHeights.length === state.spikeHeights.length) {
      const getLaneDistance = (laneIndex: number): number =>
        Math.abs(getPositionDelta(well, startPosition, getLaneCenter(laneIndex))) / POSITIONS_PER_LANE;
      return (
        findMinBy(
          [...observation.spikeHeights.keys()],
          (laneIndex) => observation.spikeHeights[laneIndex] + DIVE_COST_PER_LANE * getLaneDistance(laneIndex),
        ) ?? 0
      );
    }
    const targetEnemy = findMinBy(
      observation.enemies.filter((enemy) => shouldTargetEnemy(observation, enemy)),
      (enemy) => enemy.z + Math.abs(getPositionDelta(well, startPosition, enemy.position)) / 2,
    );
    const zPerTick = targetEnemy?.zPerTick ?? 0;
    const z = targetEnemy ? targetEnemy.z - reactionTicks * zPerTick : 0;
    const leadTicks = z / (WEAPONS.claw.zPerTick + zPerTick) + skillProfile.decisionTicks / 2;
    const isAwaitingEnemy = targetEnemy !== undefined && z <= NEAR_RIM_Z;
    const interceptPosition = targetEnemy
      ? getAimPosition(state, targetEnemy, startPosition, leadTicks)
      : (predictEyePosition(state, observation, startPosition) ?? startPosition);
    const spore = observation.enemies.find((enemy) => enemy.kind === 'spore' && enemy.z < 2 * NEAR_RIM_Z);
    const pickup = observation.collectibles.find(
      ({ arrivalTicks }) => arrivalTicks - reactionTicks < PICKUP_LOOKAHEAD_TICKS,
    );
    const collectiblePosition = spore?.position ?? (pickup && getLaneCenter(pickup.laneIndex));
    const targetPosition = isAwaitingEnemy ? startPosition : (collectiblePosition ?? interceptPosition);
    if (!hasEnteredFlare && !generateBoolean(random, skillProfile.hazardCheckProbability))
      return getLaneIndex(targetPosition);
    const candidateLaneIndices = [targetPosition, startPosition].flatMap((position) =>
      DETOUR_LANE_OFFSETS.map((laneOffset) =>
        getLaneIndex(offsetPosition(well, position, laneOffset * POSITIONS_PER_LANE)),
      ),
    );
    if (observation.flares.length > 0)
      for (let laneOffset = DETOUR_LANE_OFFSETS.length >> 1; laneOffset <= getLaneCount(well) / 2; laneOffset++)
        for (const sideSign of [1, -1])
          candidateLaneIndices.push(offsetLaneIndex(well, getLaneIndex(startPosition), sideSign * laneOffset));
    return (
      candidateLaneIndices.find((laneIndex) => isPathSafe(state, observation, startPosition, laneIndex)) ??
      getLaneIndex(startPosition)
    );
  };

  return (state, seatIndex) => {
    const { well } = state;
    const { position } = state.claws[seatIndex];
    const observation = delayObservation(observeState(state));
    input.zap = input.jump = false;
    // A flare warning in the claw's lane is conspicuous, so `hasEnteredFlare` triggers an immediate decision.
    const isInFlare = hasPendingFlare(observation, getLaneIndex(position));
    const hasEnteredFlare = isInFlare && !wasInFlare;
    wasInFlare = isInFlare;
    if (tickCount++ % skillProfile.decisionTicks === 0 || hasEnteredFlare) {
      const rimEnemies = observation.enemies.filter((enemy) => enemy.z === 0 && enemy.kind !== 'spore');
      const isThreatened = rimEnemies.some(
        (enemy) => Math.abs(getPositionDelta(well, position, enemy.position)) < THREAT_RANGE_POSITIONS,
      );
      input.jump = isThreatened;
      input.zap =
        (isThreatened || rimEnemies.length > 1) &&
        state.claws[seatIndex].remainingZapCount > 0 &&
        generateBoolean(random, skillProfile.hazardCheckProbability);
      const laneIndex = chooseLaneIndex(state, observation, position, isInFlare);
      const aimErrorPositions =
        skillProfile.aimErrorPositions * (state.difficulty.isWellVisible ? 1 : INVISIBLE_WELL_AIM_ERROR_FACTOR);
      if (laneIndex !== getLaneIndex(position)) {
        input.target = offsetPosition(
          well,
          getLaneCenter(laneIndex),
          Math.round(generateGaussian(random) * aimErrorPositions),
        );
      }
    }
    if (--fireCycleTicks <= 0) {
      const isInRange = (aimPosition: number | undefined): boolean =>
        aimPosition !== undefined && Math.abs(getPositionDelta(well, position, aimPosition)) < FIRING_RANGE_POSITIONS;
      const isInClawLane = ({ laneIndex }: ObservedObject): boolean => laneIndex === getLaneIndex(position);
      const hasTarget =
        observation.enemies.some((enemy) => isInRange(getAimPosition(state, enemy, position, enemy.z / 3))) ||
        isInRange(predictEyePosition(state, observation, position)) ||
        observation.bullets.some(isInClawLane) ||
        (observation.isDiving && observation.spikeHeights[getLaneIndex(position)] > 0) ||
        (state.bonusRound?.kind === 'targets' && observation.collectibles.some(isInClawLane));
      if (hasTarget && countAvailableShots(state, seatIndex) > 0)
        fireCycleTicks = skillProfile.pressTicks + skillProfile.pauseTicks;
    }
    input.fire = fireCycleTicks > skillProfile.pauseTicks;
    return input;
  };
}
