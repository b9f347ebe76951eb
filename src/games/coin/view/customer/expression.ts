import { clamp } from '../../../../core/math/geometry.ts';
import { getSmoothingFactor } from '../../../../engine/clock.ts';
import { isPilotAsleep } from '../../rules/pilot/idle-behaviors.ts';
import type { State } from '../../rules/state.ts';
import { WINNING_SPARE_SHIPS } from '../../rules/systems/customer.ts';
import { LAST_WRECK_TICKS, WRECK_TICKS } from '../../rules/systems/damage.ts';
import { isRailOpen } from '../../rules/systems/rail.ts';
import { type CabinetLayout, toWorldPoint } from '../camera.ts';

/** The value of `fadeAlpha` during play, which gives the ship enough contrast against the reflection. */
const PLAY_FADE_ALPHA = 0.28;
/** The value of `fadeAlpha` during a tantrum. An undimmed moving face would trigger the flash limiter. */
const TANTRUM_FADE_ALPHA = 0.55;
const EASE_PER_SECOND = 11;
const SHOCK_TICKS = 40;
const EAGER_TICKS = 180;
const MAX_GAZE_DISTANCE_PX = 260;

/** Facial animation parameters. Unsigned parameters range from 0 to 1, and signed ones from -1 to 1. */
export interface FaceState {
  smile: number;
  mouthOpen: number;
  /** Positive values lower the inner ends of the brows; negative values raise them. */
  scowl: number;
  eyesOpen: number;
  flush: number;
  sweat: number;
  lean: number;
  /** The opacity of the overlay that dims the reflection. */
  fadeAlpha: number;
  gazeX: number;
  gazeY: number;
}

export function createFaceState(): FaceState {
  return {
    smile: 0.6,
    mouthOpen: 0,
    scowl: 0,
    eyesOpen: 0.5,
    flush: 0,
    sweat: 0,
    lean: 0,
    fadeAlpha: 0,
    gazeX: 0,
    gazeY: 0,
  };
}

/** Returns 0 to 2, increasing with the number of rocks and threats. */
export function getExcitement({ phase, rocks, ship, customer }: State): number {
  if (phase !== 'playing' || ship.wreckTicks > 0) return 0;
  return 2 - Math.exp(-rocks.length / 10) - Math.exp(-customer.threatCount / 3);
}

const EXPRESSIONS = {
  eager: { smile: 0.9, mouthOpen: 0.3, scowl: -0.2, eyesOpen: 0.65 },
  focused: { smile: 0.1, mouthOpen: 0.02, scowl: 0.45, eyesOpen: 0.4 },
  alarmed: { smile: -0.5, mouthOpen: 0.35, scowl: -0.7, eyesOpen: 0.9 },
  smug: { smile: 1, mouthOpen: 0.25, scowl: 0.5, eyesOpen: 0.3 },
  shocked: { smile: -0.2, mouthOpen: 1, scowl: -0.6, eyesOpen: 1 },
  annoyed: { smile: -0.8, mouthOpen: 0.12, scowl: 0.9, eyesOpen: 0.35 },
  raging: { smile: -0.9, mouthOpen: 0.85, scowl: 1, eyesOpen: 0.55 },
  dejected: { smile: -1, mouthOpen: 0.08, scowl: -1, eyesOpen: 0.25 },
  asleep: { smile: 0.3, mouthOpen: 0.3, scowl: -0.4, eyesOpen: -0.55 },
  triumphant: { smile: 1, mouthOpen: 1, scowl: -0.4, eyesOpen: 0.7 },
};

export function selectExpression(state: State): keyof typeof EXPRESSIONS {
  const { phase, phaseTicks, ship, customer } = state;
  if (phase === 'ending' || phase === 'over') return 'triumphant';
  if (phase === 'intermission') return 'dejected';
  if (ship.wreckTicks > 0) {
    const isLastShip = customer.spareShipCount === 0;
    const ticksSinceWreck = (isLastShip ? LAST_WRECK_TICKS : WRECK_TICKS) - ship.wreckTicks;
    if (ticksSinceWreck < SHOCK_TICKS) return 'shocked';
    return customer.tantrumTicks > 0 ? 'raging' : isLastShip ? 'dejected' : 'annoyed';
  }
  if (isPilotAsleep(state)) return 'asleep';
  if (state.failedRocks.length > 0) return 'triumphant';
  if (customer.tantrumTicks > 0) return 'raging';
  if (customer.threatCount > 0 || state.ufos.length > 0) return 'alarmed';
  if (customer.spareShipCount >= WINNING_SPARE_SHIPS - 1) return 'smug';
  return phaseTicks < EAGER_TICKS ? 'eager' : 'focused';
}

/** Eases `face` toward the expression and gaze for `state`. */
function getTargetFadeAlpha(state: State): number {
  if (state.phase === 'playing' && state.customer.tantrumTicks > 0) return TANTRUM_FADE_ALPHA;
  return isRailOpen(state) && state.ship.wreckTicks === 0 ? PLAY_FADE_ALPHA : 0;
}

export function updateFaceState(face: FaceState, state: State, layout: CabinetLayout, elapsedSeconds: number): void {
  const { ship, customer, phase } = state;
  const easeFactor = getSmoothingFactor(EASE_PER_SECOND, elapsedSeconds);
  const targetExpression = EXPRESSIONS[selectExpression(state)];
  const gazeTarget = toWorldPoint(layout, ship.x, ship.y);
  const isLeaving = phase === 'intermission';
  const isSweating = !isLeaving && (customer.spareShipCount === 0 || customer.threatCount > 1);
  face.smile += (targetExpression.smile - face.smile) * easeFactor;
  face.mouthOpen += (targetExpression.mouthOpen - face.mouthOpen) * easeFactor;
  face.scowl += (targetExpression.scowl - face.scowl) * easeFactor;
  face.eyesOpen += (targetExpression.eyesOpen - face.eyesOpen) * easeFactor;
  face.gazeX += ((isLeaving ? 1 : clamp(gazeTarget.x / MAX_GAZE_DISTANCE_PX, -1, 1)) - face.gazeX) * easeFactor;
  face.gazeY += ((isLeaving ? 1 : clamp(gazeTarget.y / MAX_GAZE_DISTANCE_PX, -1, 1)) - face.gazeY) * easeFactor;
  // These parameters ease more slowly.
  face.flush += (clamp(customer.rage - 0.6, 0, 1) - face.flush) * easeFactor * 0.4;
  face.fadeAlpha += (getTargetFadeAlpha(state) - face.fadeAlpha) * easeFactor * 0.4;
  face.sweat += (Number(isSweating) - face.sweat) * easeFactor * 0.2;
  face.lean += (getExcitement(state) / 2 - face.lean) * easeFactor * 0.2;
}
