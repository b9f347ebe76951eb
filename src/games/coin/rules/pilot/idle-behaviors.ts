import { getLength } from '../../../../core/math/geometry.ts';
import { generateBoolean } from '../../../../core/math/random.ts';
import { cos, sin } from '../../../../core/math/trigonometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { CUSTOMER_TYPES, type CustomerTypeId } from '../customer-types.ts';
import { toTicks } from '../field.ts';
import type { PilotObservation } from '../state.ts';
import { accelerateToward } from './prediction.ts';

const SLEEP_INTERVAL_TICKS = toTicks(5);
const SLEEP_DURATION_TICKS = toTicks(1.6);
const HUNTER_PX_PER_SECOND = 130;
const RACER_PX_PER_SECOND = 190;
const ORBIT_RADIUS_PX = 90;
const ORBIT_RADIANS_PER_TICK = 0.025;
const CAMPER_RADIUS_PX = 35;

export function isPilotAsleep({ customer, phaseTicks }: PilotObservation): boolean {
  return (
    customer.typeId === 'dreamer' && phaseTicks % SLEEP_INTERVAL_TICKS >= SLEEP_INTERVAL_TICKS - SLEEP_DURATION_TICKS
  );
}

function steerMasher({ ship }: PilotObservation): void {
  ship.controls.turn ||= 1;
}

function steerCamper({ ship }: PilotObservation): void {
  const { x, y } = CUSTOMER_TYPES.camper.homePosition;
  const isAtRest = getLength(x - ship.x, y - ship.y) < CAMPER_RADIUS_PX && getLength(ship.vx, ship.vy) < 12;
  if (isAtRest) ship.controls.thrust = 0;
  else accelerateToward(ship, x - ship.x - ship.vx, y - ship.y - ship.vy);
}

function steerHunter({ ship, rocks }: PilotObservation): void {
  const { x, y } = rocks[0] ?? { x: 0, y: 0 };
  const scale = Math.min(1, HUNTER_PX_PER_SECOND / (getLength(x - ship.x, y - ship.y) || 1));
  accelerateToward(ship, (x - ship.x) * scale - ship.vx, (y - ship.y) * scale - ship.vy);
}

function steerRacer({ ship }: PilotObservation): void {
  ship.controls.thrust = getLength(ship.vx, ship.vy) < RACER_PX_PER_SECOND ? 1 : 0;
}

function steerSniper({ ship }: PilotObservation): void {
  ship.controls.fire = false;
  if (getLength(ship.vx, ship.vy) < 12) ship.controls.thrust = ship.controls.turn = 0;
}

function steerDancer({ ship, phaseTicks }: PilotObservation): void {
  const orbitAngle = phaseTicks * ORBIT_RADIANS_PER_TICK;
  accelerateToward(
    ship,
    2 * (ORBIT_RADIUS_PX * cos(orbitAngle) - ship.x) - ship.vx,
    2 * (ORBIT_RADIUS_PX * sin(orbitAngle) - ship.y) - ship.vy,
  );
}

function steerJumper({ ship, random, customer }: PilotObservation): void {
  ship.controls.jump = generateBoolean(random, (customer.threatCount > 0 ? 0.6 : 0.1) * TICK_SECONDS);
}

/** Each customer type's default steering. Attacking and evading have higher priority. */
export const IDLE_BEHAVIORS: Partial<Record<CustomerTypeId, (observation: PilotObservation) => void>> = {
  masher: steerMasher,
  camper: steerCamper,
  hunter: steerHunter,
  racer: steerRacer,
  sniper: steerSniper,
  dancer: steerDancer,
  jumper: steerJumper,
};
