import { clamp } from '../../../core/math/geometry.ts';
import { createRandom, generateGaussian, generateInteger } from '../../../core/math/random.ts';
import { createObservationDelay } from '../../../core/simulation/observation-delay.ts';
import type { InputSource, Skill } from '../../../core/simulation/rules.ts';
import { chooseAccessorySlot, chooseDraftPick, chooseNextPurchase } from './ai/characters.ts';
import { isSameAim, stepAimToward } from './ai/shot-planner.ts';
import { chooseBotShot } from './bot-planner.ts';
import { IDLE_INPUT, type Input } from './input.ts';
import { SLOT_INDICES } from './items/catalog.ts';
import type { Aim, State, Tank } from './state.ts';
import { canAim, getSeatTankIndex } from './systems/teams.ts';
import { FULL_TURN_DEGREES, MAX_POWER, MAX_WIND } from './tuning.ts';

/**
 * Simulated human aim error, as a standard deviation in units of power: `firstShotError` at a new target, multiplied by
 * `errorRetention` after each shot at the same point, plus `minError`. Computer tanks use a separate model.
 */
const BOT_PROFILES: Record<
  Skill,
  { firstShotError: number; errorRetention: number; minError: number; maxAimDelayTicks: number }
> = {
  novice: { firstShotError: 8, errorRetention: 0.7, minError: 3, maxAimDelayTicks: 150 },
  regular: { firstShotError: 5, errorRetention: 0.5, minError: 1.6, maxAimDelayTicks: 70 },
  expert: { firstShotError: 2.5, errorRetention: 0.35, minError: 0.7, maxAimDelayTicks: 25 },
};
/** Distance from the previous target at which the error resets to `firstShotError`. */
const NEW_TARGET_DISTANCE_PX = 120;
/** Converts the power error to degrees for a beam, whose trajectory is independent of power. */
const BEAM_DEGREES_PER_POWER = 0.5;
const TICKS_PER_PURCHASE = 30;
const BRIEFING_READ_TICKS = 150;

/**
 * Simulates a human player: observes the aim after a reaction delay, and fires when the aim matches `plannedAim`.
 * `elevationsDegrees` restricts its shots, for the benchmark of simple policies.
 */
export function createBot(skill: Skill, seed: number, elevationsDegrees?: number[]): InputSource<State, Input> {
  const { firstShotError, errorRetention, minError, maxAimDelayTicks } = BOT_PROFILES[skill];
  const random = createRandom(seed, 1);
  const delayObservation = createObservationDelay<Aim | null>(skill);
  let lastShot = { round: 0, targetX: 0, rangeError: 0 };
  let plannedAim: Aim | null = null;
  let aimDelayTicks = 0;

  function planAim(state: State, tankIndex: number): Aim {
    const getRangeError = (targetX: number): number => {
      const targetChangeFraction =
        state.round === lastShot.round ? Math.abs(targetX - lastShot.targetX) / NEW_TARGET_DISTANCE_PX : 1;
      return Math.min(firstShotError, lastShot.rangeError * errorRetention + targetChangeFraction * firstShotError);
    };
    const { angle, power, weapon, targetX } = chooseBotShot(state, tankIndex, getRangeError, random, elevationsDegrees);
    lastShot = { round: state.round, targetX, rangeError: getRangeError(targetX) };
    const windFactor = 1 + Math.abs(state.wind) / MAX_WIND / 2;
    const powerError = generateGaussian(random) * (lastShot.rangeError + minError) * windFactor;
    return weapon === SLOT_INDICES.lance
      ? {
          angle: (angle + Math.round(powerError * BEAM_DEGREES_PER_POWER) + FULL_TURN_DEGREES) % FULL_TURN_DEGREES,
          power,
          weapon,
        }
      : { angle, power: clamp(Math.round(power + powerError), 0, MAX_POWER), weapon };
  }

  return (state, seat) => {
    const tankIndex = getSeatTankIndex(state, seat);
    if (tankIndex < 0) return IDLE_INPUT;
    const tank = state.tanks[tankIndex];
    const hasTurn = canAim(state, tankIndex) && tank.reloadTicks === 0;
    const observedAim = delayObservation(
      hasTurn ? { angle: tank.angle, power: tank.power, weapon: tank.weapon } : null,
    );
    if (state.phase === 'briefing') return { ...IDLE_INPUT, fire: state.phaseTicks >= BRIEFING_READ_TICKS };
    if ((state.phase === 'shop' || state.phase === 'draft') && (state.phaseTicks + 1) % TICKS_PER_PURCHASE === 0) {
      const itemSlotIndex = state.phase === 'shop' ? chooseNextPurchase(tank, random) : chooseDraftPick(state, random);
      return { ...IDLE_INPUT, weapon: itemSlotIndex, trade: 1, fire: itemSlotIndex < 0 };
    }
    if (!hasTurn || !observedAim) {
      plannedAim = null;
      return IDLE_INPUT;
    }
    const accessorySlotIndex = chooseAccessorySlot(tank);
    if (accessorySlotIndex >= 0) return { ...IDLE_INPUT, weapon: accessorySlotIndex, fire: true };
    if (!plannedAim) {
      // The final position of a falling or driving tank is undetermined.
      if (state.config.mode === 'missions' && state.tanks.some(isMoving)) return IDLE_INPUT;
      plannedAim = planAim(state, tankIndex);
      aimDelayTicks = generateInteger(random, maxAimDelayTicks / 5, maxAimDelayTicks);
    }
    if (aimDelayTicks-- > 0) return IDLE_INPUT;
    return { ...stepAimToward(tank, plannedAim), fire: isSameAim(observedAim, plannedAim), trade: 0 };
  };
}

function isMoving({ fallDistancePx, remainingDrivePx }: Tank): boolean {
  return fallDistancePx > 0 || remainingDrivePx !== 0;
}
