import { findMinBy } from '../../../core/math/arrays.ts';
import { clamp } from '../../../core/math/geometry.ts';
import { createRandom, generateGaussian, generateInteger } from '../../../core/math/random.ts';
import { createObservationDelay, REACTION_TICKS } from '../../../core/simulation/observation-delay.ts';
import type { InputSource, Skill } from '../../../core/simulation/rules.ts';
import type { Body } from './body.ts';
import { getStepIntervalTicks } from './difficulty.ts';
import { CELL_SIZE, getCellCenter, MAX_X, MIN_X, SHIP_Y } from './field.ts';
import { GUN_TYPES } from './gun-types.ts';
import { type Input, NO_CHOICE } from './input.ts';
import { PIXEL_SIZE } from './modes/march/shields.ts';
import { isSwarm } from './modes/mode-config.ts';
import { BEAM_HALF_WIDTH } from './modes/swarm/capture.ts';
import type { Hazard, State } from './state.ts';
import { isShieldedBoss } from './systems/boss-health.ts';
import { getActiveGunId, MAX_HEAT } from './systems/guns.ts';
import { getLightningEndX } from './systems/sector-hazards.ts';
import { getShipSpeed } from './systems/ships.ts';
import { isActive } from './systems/spawning.ts';

/** `aimError` scales the Gaussian noise on `input.target`, in units. */
const SKILL_PROFILES: Record<Skill, { aimError: number; decisionIntervalTicks: number }> = {
  novice: { aimError: 13, decisionIntervalTicks: 18 },
  regular: { aimError: 7, decisionIntervalTicks: 10 },
  expert: { aimError: 3, decisionIntervalTicks: 4 },
};
const LOOKAHEAD_TICKS = 50;
const SAFETY_MARGIN = 9;
const CANDIDATE_OFFSETS = [0, -15, 15, -32, 32, -55, 55, -90, 90];
const DANGER_COST = 1000;
/** The minimum number of observed threats at which the bot fires a missile. */
const MISSILE_THREAT_COUNT = 9;
const MIN_PICKUP_Y = 380;
/** Delay before the bot confirms a random option. */
const CHOICE_DELAY_TICKS = 100;

interface ObservedBody {
  x: number;
  y: number;
  vx: number;
  vy: number;
  halfWidth: number;
}

interface Observation {
  targets: ObservedBody[];
  threats: ObservedBody[];
  /** Vertical bands to avoid: rays, tractor beams, and the marked paths of lightning and icicles. */
  columns: ObservedBody[];
  collectibles: ObservedBody[];
}

/** The bot's own ship, which is observed without reaction delay. */
interface ShipKinematics {
  x: number;
  halfWidth: number;
  speed: number;
}

function observeBody({ x, y, previousX, previousY, halfWidth }: Body): ObservedBody {
  return { x, y, vx: x - previousX, vy: y - previousY, halfWidth };
}

/** Returns the band that the warning of `hazard` marks, if any. */
function observeHazardBand(hazard: Hazard): ObservedBody | undefined {
  if (hazard.kind === 'ray' || hazard.kind === 'icicle') return observeBody(hazard);
  if (hazard.kind !== 'lightning') return undefined;
  const endX = getLightningEndX(hazard);
  return {
    ...observeBody(hazard),
    x: (hazard.x + endX) / 2,
    halfWidth: hazard.halfWidth + Math.abs(endX - hazard.x) / 2,
  };
}

function observeState(state: State): Observation {
  const observation: Observation = { targets: [], threats: [], columns: [], collectibles: [] };
  for (const hazard of state.hazards) {
    const hazardBand = observeHazardBand(hazard);
    if (hazardBand) observation.columns.push(hazardBand);
    else observation.threats.push(observeBody(hazard));
  }
  for (const pickup of state.pickups)
    if (pickup.item !== 'food' && pickup.y > MIN_PICKUP_Y) observation.collectibles.push(observeBody(pickup));
  for (const ship of state.ships) if (ship.isRemoved) observation.collectibles.push(observeBody(ship));
  const stepIntervalTicks = getStepIntervalTicks(state.level);
  for (const alien of state.aliens) {
    if (!isActive(alien) || alien.type === 'captive') continue;
    const body = observeBody(alien);
    if (alien.motion.kind === 'beam' && alien.motion.elapsedTicks > 0)
      observation.columns.push({ ...body, halfWidth: BEAM_HALF_WIDTH });
    if (state.march) {
      body.vx = (2 * PIXEL_SIZE * state.march.directionSign) / state.aliens.length;
      body.vy = 0;
    } else if (alien.slot && alien.motion.kind === 'formation' && !state.wave.formation) {
      // Uses the squad's average velocity, since its instantaneous velocity is zero between steps.
      const { columnIndex, directionSign } = state.squads[alien.slot.squadIndex];
      body.x =
        getCellCenter(columnIndex + alien.slot.columnIndex) +
        directionSign * CELL_SIZE * (state.stepTicks / stepIntervalTicks - 0.5);
      body.vx = (directionSign * CELL_SIZE) / stepIntervalTicks;
      body.vy = 0;
    } else if (body.vy > 0 && !state.wave.isChallenge) observation.threats.push(body);
    if (alien.windupTicks > 0 && !isSwarm(state))
      observation.threats.push({ ...body, y: body.y - 6 * alien.windupTicks, vx: 0, vy: 6, halfWidth: 6 });
    if (alien.y < SHIP_Y - CELL_SIZE && !isShieldedBoss(alien)) observation.targets.push(body);
  }
  if (state.saucer) observation.targets.push(observeBody(state.saucer));
  return observation;
}

/** Returns the ship x from which a shot hits `body`, allowing for `delayTicks` and the shot's travel time. */
function getInterceptX(body: ObservedBody, delayTicks: number, shotSpeed: number): number {
  return clamp(body.x + body.vx * (delayTicks + (SHIP_Y - body.y) / shotSpeed), MIN_X, MAX_X);
}

function computeDangerScore(
  { threats, columns }: Observation,
  { x: startX, halfWidth, speed }: ShipKinematics,
  targetX: number,
  delayTicks: number,
): number {
  let dangerScore = 0;
  for (const { x, halfWidth: bodyHalfWidth } of columns) {
    const clearance = bodyHalfWidth + halfWidth + SAFETY_MARGIN;
    dangerScore += 3 * Math.max(0, clearance - Math.abs(x - targetX));
    // Crossing a column costs as much as stopping at its center.
    if (Math.abs(x - startX) > bodyHalfWidth + halfWidth && (x - startX) * (x - targetX) < 0)
      dangerScore += 3 * clearance;
  }
  for (const { x, y, vx, vy, halfWidth: bodyHalfWidth } of threats) {
    if (vy <= 0) continue;
    for (let edgeSign = -1; edgeSign <= 1; edgeSign++) {
      const arrivalTicks = (SHIP_Y + edgeSign * (bodyHalfWidth + 14) - y) / vy - delayTicks;
      if (arrivalTicks < 0 || arrivalTicks > LOOKAHEAD_TICKS) continue;
      const shipX = startX + clamp(targetX - startX, -speed * arrivalTicks, speed * arrivalTicks);
      const overlapWidth =
        bodyHalfWidth + halfWidth + SAFETY_MARGIN - Math.abs(x + vx * (arrivalTicks + delayTicks) - shipX);
      if (overlapWidth > 0) dangerScore += (overlapWidth * LOOKAHEAD_TICKS) / (arrivalTicks + 10);
    }
  }
  return dangerScore;
}

/** Creates a bot that simulates a mouse player: prefers low, nearby targets and avoids predicted collisions. */
export function createBot(skill: Skill, seed: number): InputSource<State, Input> {
  const random = createRandom(seed, 77);
  const delayObservation = createObservationDelay<Observation>(skill);
  const { aimError, decisionIntervalTicks } = SKILL_PROFILES[skill];
  const delayTicks = REACTION_TICKS[skill];
  const input: Input = { move: 0, target: 0, fire: false, missile: false, choice: NO_CHOICE };
  let tickCount = 0;
  return (state, seatIndex) => {
    const observation = delayObservation(observeState(state));
    const { targets, collectibles, threats } = observation;
    const ship = state.ships[seatIndex];
    const { choice, phaseTicks } = state;
    input.choice =
      choice && phaseTicks >= CHOICE_DELAY_TICKS
        ? generateInteger(random, 1, choice.offer.optionIds.length)
        : NO_CHOICE;
    const { x, halfWidth } = ship;
    const { speed } = GUN_TYPES[getActiveGunId(state, ship)];
    const isSwarmWave = isSwarm(state);
    // Swarm guns have no shot limit, so the tolerance is wide. Only the novice ignores heat.
    const aimTolerance = isSwarmWave ? 60 : aimError;
    const isHeatSafe = skill === 'novice' || ship.heat < 0.9 * MAX_HEAT;
    input.fire =
      isHeatSafe &&
      targets.some((body) => Math.abs(getInterceptX(body, delayTicks, speed) - x) < body.halfWidth + aimTolerance);
    input.missile = threats.length >= MISSILE_THREAT_COUNT && tickCount % 60 === 0;
    if (tickCount++ % decisionIntervalTicks > 0) return input;
    const target = findMinBy(
      targets,
      (body) =>
        Math.abs(getInterceptX(body, delayTicks, speed) - x) - (isSwarmWave ? 0.2 : 0.8) * body.y - body.halfWidth,
    );
    const collectible = findMinBy(collectibles, (body) => Math.abs(body.x - x));
    const preferredX =
      collectible?.x ?? (target ? getInterceptX(target, delayTicks + decisionIntervalTicks / 2, speed) : x);
    const candidateXPositions = [preferredX, ...CANDIDATE_OFFSETS.map((offset) => clamp(x + offset, MIN_X, MAX_X))];
    const kinematics = { x, halfWidth, speed: getShipSpeed(state, ship) };
    const bestX =
      findMinBy(
        candidateXPositions,
        (targetX) =>
          DANGER_COST * computeDangerScore(observation, kinematics, targetX, delayTicks) +
          Math.abs(targetX - preferredX),
      ) ?? x;
    input.target = Math.round(clamp(bestX + generateGaussian(random) * aimError, MIN_X, MAX_X));
    return input;
  };
}
