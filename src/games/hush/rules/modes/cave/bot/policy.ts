// Decides when to run, sneak, clap and throw. The sighted bots and the audio-only bot share this policy.

import { getDistance, getLength, type Point } from '../../../../../../core/math/geometry.ts';
import { generateBoolean, generateGaussian, generateInRange, type Random } from '../../../../../../core/math/random.ts';
import { createIdleInput } from '../../../../../../core/simulation/input-spec.ts';
import { INPUT_SPEC, type Input, MAX_AXIS } from '../../../input.ts';
import { rotateDirection } from '../../../spatial/direction.ts';
import { HEARING_RANGE_PX } from '../tuning.ts';
import type { HeardNoise, Observation, ObservedMonster } from './observation.ts';
import type { SkillProfile } from './skill-profiles.ts';
import { chooseMove } from './steering.ts';

export const DECISION_INTERVAL_TICKS = 5;
/** A sleeping monster within `rangePx` ahead and `halfWidthPx` of the path blocks the path. */
const BLOCKING_AREA = { rangePx: 85, halfWidthPx: 24 };
const THROW_INTERVAL_TICKS = 150;
const PAUSE_AFTER_THROW_TICKS = { wall: 30, lure: 140 };
const CHARGE_TICKS = { first: 45, survey: 20, short: 1 };
/** The minimum delay of an exploratory clap after the start, and after `lastTerrainActionTick`. */
const SURVEY_DELAY_TICKS = 50;
const SHORT_CLAP_INTERVAL_TICKS = { door: 60, drop: 150 };
/** The pause after a `trickle` noise, during which the clap reveals the drop. */
const TRICKLE_PAUSE_TICKS = 35;
/** The durations after `lastFrontNoiseTick` for which a front is considered `near` and `active`. */
const FRONT_TIMEOUT_TICKS = { near: 45, active: 900 };
const MAX_START_DELAY_TICKS = 240;
/** Scale `sneakRadiusPx` for a monster behind a wall, and `fleeRadiusPx` for a tracker. */
const OCCLUDED_RADIUS_FACTOR = 0.6;
const TRACKER_RADIUS_FACTOR = 0.6;

const toAxisValue = (component: number): number => Math.round(MAX_AXIS * component);
const canHearSteps = ({ kind, aiState }: ObservedMonster): boolean =>
  kind !== 'tracker' && kind !== 'lurker' && (kind !== 'mimic' || aiState !== 'asleep');

/** Returns true if a sleeping monster lies within `rangePx` ahead and `halfWidthPx` to the side of `heading`. */
function isSleeperAhead({ monsters, position }: Observation, heading: Point, rangePx: number): boolean {
  return monsters.some(({ x, y, kind, aiState, isOccluded }) => {
    const [offsetX, offsetY] = [x - position.x, y - position.y];
    return (
      aiState === 'asleep' &&
      kind !== 'tracker' &&
      !isOccluded &&
      getLength(offsetX, offsetY) < rangePx &&
      offsetX * heading.x + offsetY * heading.y > 0 &&
      Math.abs(offsetX * heading.y - offsetY * heading.x) < BLOCKING_AREA.halfWidthPx
    );
  });
}

/**
 * Returns the policy of one attempt. `isRetry` randomizes `startTick` and the radii, so that a death is not
 * repeated.
 */
export function createPolicy(
  profile: SkillProfile,
  random: Random,
  isRetry: boolean,
): (observation: Observation) => Input {
  const fleeRadiusPx = profile.fleeRadiusPx * (isRetry ? generateInRange(random, 0.6, 1.6) : 1);
  const sneakRadiusPx = profile.sneakRadiusPx * (isRetry ? generateInRange(random, 0.9, 1.2) : 1);
  const startTick = isRetry ? generateInRange(random, 0, MAX_START_DELAY_TICKS) : 0;
  let pauseEndTick = 0;
  let lastThrowTick = -Infinity;
  let lastClapTick = -Infinity;
  let lastTerrainActionTick = 0;
  let chargeEndTick = 0;
  let lastFrontNoise: HeardNoise | undefined;
  let lastFrontNoiseTick = -Infinity;

  function startClap(tick: number, chargeTicks: number): void {
    chargeEndTick = tick + chargeTicks;
    lastClapTick = tick;
  }

  /** Returns the direction in which to throw a stone now, if any. */
  function chooseThrowDirection(observation: Observation, heading: Point): Point | undefined {
    const { tick, waypoint } = observation;
    if (tick - lastThrowTick < THROW_INTERVAL_TICKS) return;
    const isBlocked = waypoint.action !== 'throw' && isSleeperAhead(observation, heading, BLOCKING_AREA.rangePx);
    if (!isBlocked && waypoint.action !== 'throw') return;
    lastThrowTick = tick;
    const isLure = isSleeperAhead(observation, heading, HEARING_RANGE_PX);
    pauseEndTick = tick + PAUSE_AFTER_THROW_TICKS[isLure ? 'lure' : 'wall'];
    const sideSign = generateBoolean(random, 0.5) ? 1 : -1;
    return isBlocked ? rotateDirection(heading, sideSign * generateInRange(random, 1.3, 2.3)) : heading;
  }

  return (observation) => {
    const { tick, position, waypoint, monsters, noises } = observation;
    const input = createIdleInput(INPUT_SPEC);
    if (tick < startTick) return input;
    for (const heardNoise of noises) {
      if (heardNoise.noise === 'rush' || heardNoise.noise === 'rumble') {
        lastFrontNoise = heardNoise;
        lastFrontNoiseTick = tick;
      } else if (heardNoise.noise === 'trickle' && tick - lastClapTick > SHORT_CLAP_INTERVAL_TICKS.drop) {
        startClap(tick, CHARGE_TICKS.short);
        pauseEndTick = tick + TRICKLE_PAUSE_TICKS;
      }
    }
    const isMonsterWithinRadius = (getRadiusPx: (monster: ObservedMonster) => number): boolean =>
      monsters.some((monster) => getDistance(monster, position) < getRadiusPx(monster));
    const isFleeing =
      (lastFrontNoise !== undefined &&
        tick - lastFrontNoiseTick < FRONT_TIMEOUT_TICKS.near &&
        getDistance(lastFrontNoise, position) < fleeRadiusPx) ||
      isMonsterWithinRadius(({ kind }) => (kind === 'tracker' ? TRACKER_RADIUS_FACTOR * fleeRadiusPx : 0));
    const isThreatened =
      tick - lastFrontNoiseTick < FRONT_TIMEOUT_TICKS.active ||
      monsters.some(({ kind, aiState }) => kind === 'tracker' && aiState !== 'asleep');
    const isAudible = isMonsterWithinRadius((monster) =>
      canHearSteps(monster) ? sneakRadiusPx * (monster.isOccluded ? OCCLUDED_RADIUS_FACTOR : 1) : 0,
    );
    const heading = rotateDirection(
      { x: waypoint.x - position.x, y: waypoint.y - position.y },
      generateGaussian(random) * profile.aimErrorRadians,
    );

    if (waypoint.action !== 'walk') lastTerrainActionTick = tick;
    const isSurveyDue =
      tick - lastTerrainActionTick > SURVEY_DELAY_TICKS &&
      tick - lastClapTick >= profile.clapIntervalTicks &&
      !isMonsterWithinRadius(({ kind }) => (kind === 'tracker' ? 0 : HEARING_RANGE_PX));
    if (waypoint.action === 'clap' && tick - lastClapTick > SHORT_CLAP_INTERVAL_TICKS.door) {
      startClap(tick, CHARGE_TICKS.short);
    } else if (isSurveyDue) {
      startClap(tick, CHARGE_TICKS[lastClapTick < 0 ? 'first' : 'survey']);
      if (!isThreatened) pauseEndTick = Math.max(pauseEndTick, tick + profile.pauseAfterClapTicks);
    }
    input.call = tick < chargeEndTick;
    const throwDirection = chooseThrowDirection(observation, heading);
    if (throwDirection) {
      input.throw = true;
      input.aimX = toAxisValue(throwDirection.x);
      input.aimY = toAxisValue(throwDirection.y);
    }

    const { action } = waypoint;
    const isWaiting =
      action === 'wait' || action === 'throw' || (tick < pauseEndTick && action !== 'run' && !isFleeing);
    const isSneaking = action === 'sneak' || (action !== 'run' && !isFleeing && isAudible);
    const plannedMove = { direction: isWaiting ? null : heading, isSneaking: isSneaking || isWaiting };
    const { direction, isSneaking: isMoveQuiet } = chooseMove(
      observation,
      heading,
      plannedMove,
      profile.predictionTicks,
    );
    return { ...input, x: toAxisValue(direction?.x ?? 0), y: toAxisValue(direction?.y ?? 0), sneak: isMoveQuiet };
  };
}
