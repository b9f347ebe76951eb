// The bot's observations. The bot cannot read `state.difficulty`, so speeds are noisy estimates from positions.

import { lerp } from '../../../core/math/geometry.ts';
import { generateGaussian, type Random } from '../../../core/math/random.ts';
import { getEyePositions } from './modes/overdrive/boss.ts';
import type { Enemy, Flare, LaneObject, State } from './state.ts';
import { FLARE_WARNING_TICKS } from './systems/flares.ts';
import { getPositionDelta } from './well-geometry.ts';

/** The weight of the latest tick in the average of an enemy's sideways speed. */
const SPEED_SMOOTHING_FACTOR = 0.04;
const SPEED_ERROR_INTERVAL_TICKS = 60;

export interface ObservedEnemy extends Enemy {
  /** Positive toward the rim. */
  zPerTick: number;
  positionsPerTick: number;
}

export interface ObservedObject {
  laneIndex: number;
  z: number;
  /** The estimated time until the object reaches the rim. */
  arrivalTicks: number;
}

export interface Observation {
  enemies: ObservedEnemy[];
  bullets: ObservedObject[];
  /** Pickups, or the next gates of a bonus round. */
  collectibles: ObservedObject[];
  flares: Flare[];
  /** The positions of the boss's eyes, and their speed. */
  eyePositions: number[];
  eyePositionsPerTick: number;
  spikeHeights: number[];
  pulseTicks: number;
  isDiving: boolean;
}

/** Returns a function to call once per tick. `speedErrorFraction` is the standard deviation of a speed estimate. */
export function createObserver(random: Random, speedErrorFraction: number): (state: State) => Observation {
  const averageSpeeds = new WeakMap<Enemy, number>();
  let errorFactor = 1;
  let tickCount = 0;

  const observeObject = ({ laneIndex, z, previousZ }: LaneObject): ObservedObject => ({
    laneIndex,
    z,
    arrivalTicks: z / ((previousZ - z) * errorFactor),
  });

  return (state) => {
    const { well, boss } = state;
    if (tickCount++ % SPEED_ERROR_INTERVAL_TICKS === 0) errorFactor = 1 + speedErrorFraction * generateGaussian(random);
    return {
      enemies: state.enemies.map((enemy) => {
        const positionDelta = getPositionDelta(well, enemy.previousPosition, enemy.position);
        const averageSpeed = lerp(averageSpeeds.get(enemy) ?? 0, positionDelta, SPEED_SMOOTHING_FACTOR);
        averageSpeeds.set(enemy, averageSpeed);
        return {
          ...enemy,
          zPerTick: Math.max(0, enemy.previousZ - enemy.z) * errorFactor,
          positionsPerTick: averageSpeed * errorFactor,
        };
      }),
      bullets: state.bullets.map(observeObject),
      collectibles: (state.bonusRound?.gates.slice(0, 4) ?? state.pickups).map(observeObject),
      flares: state.flares
        .filter(({ delayTicks }) => delayTicks <= FLARE_WARNING_TICKS)
        .map((flare) => ({ ...flare, delayTicks: flare.delayTicks / errorFactor })),
      eyePositions: boss ? getEyePositions(well, boss, boss.position) : [],
      eyePositionsPerTick: boss ? getPositionDelta(well, boss.previousPosition, boss.position) * errorFactor : 0,
      spikeHeights: state.spikeHeights.slice(),
      pulseTicks: state.pulseTicks,
      isDiving: state.phase === 'warning' || state.phase === 'diving',
    };
  };
}
