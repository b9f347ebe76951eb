import { generateBoolean, generateInRange } from '../../../../core/math/random.ts';
import { cos, sin, TAU } from '../../../../core/math/trigonometry.ts';
import { type Emit, TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { CUSTOMER_TYPES } from '../customer-types.ts';
import type { CoinEvent } from '../events.ts';
import { HALF_HEIGHT, HALF_WIDTH, moveAndWrapBody, toTicks } from '../field.ts';
import { hasUpgrade } from '../modes/career/upgrades.ts';
import type { Body, Ship, Shot, State } from '../state.ts';
import { wreckShip } from './damage.ts';

export const SHIP_RADIUS_PX = 10;
const SHIELD_TICKS = toTicks(0.2);
const JUMP_COOLDOWN_TICKS = toTicks(2);
const FIRE_JAM_PERIOD_TICKS = toTicks(4);
const FIRE_JAM_START_TICKS = toTicks(2);
const SLOPE_PX_PER_SECOND_SQ = 70;

export function createShip(): Ship {
  return {
    x: 0,
    y: 0,
    vx: 0,
    vy: 0,
    heading: -Math.PI / 2,
    controls: { turn: 0, thrust: 0, fire: false, jump: false },
    jumpCooldownTicks: 0,
    reloadTicks: 0,
    shieldTicks: SHIELD_TICKS,
    ageTicks: 0,
    wreckTicks: 0,
  };
}

export function fireShot(
  state: State,
  owner: Shot['owner'],
  { x, y, vx, vy }: Body,
  heading: number,
  speed: number,
  emit: Emit<CoinEvent>,
): void {
  state.shots.push({ x, y, vx: vx + speed * cos(heading), vy: vy + speed * sin(heading), owner, ageTicks: 0 });
  emit({ kind: 'shotFired', x, y, owner });
}

export function isFireJammed(state: State): boolean {
  return state.phaseTicks % FIRE_JAM_PERIOD_TICKS >= FIRE_JAM_START_TICKS && hasUpgrade(state, 'sticky');
}

/** Moves the ship to a random position with zero velocity. The jump can wreck the ship. */
function performHyperspaceJump(state: State, emit: Emit<CoinEvent>): void {
  const { ship, random } = state;
  const startPosition = { x: ship.x, y: ship.y };
  ship.x = generateInRange(random, -HALF_WIDTH, HALF_WIDTH) * 0.9;
  ship.y = generateInRange(random, -HALF_HEIGHT, HALF_HEIGHT) * 0.9;
  ship.vx = ship.vy = 0;
  ship.jumpCooldownTicks = JUMP_COOLDOWN_TICKS;
  emit({ kind: 'shipJumped', x: ship.x, y: ship.y, from: startPosition });
  if (generateBoolean(random, hasUpgrade(state, 'looseWire') ? 2 / 3 : 1 / 6)) wreckShip(state, emit);
}

/** Applies the ship's controls for one tick: rotation, thrust, hyperspace and fire. */
export function stepShip(state: State, emit: Emit<CoinEvent>): void {
  const { ship, shots } = state;
  const { attributes, typeId } = state.customer;
  const { maxShots, shotPxPerSecond } = CUSTOMER_TYPES[typeId];
  ship.heading = (ship.heading + ship.controls.turn * attributes.turnPerSecond * TICK_SECONDS) % TAU;
  const deltaSpeed = ship.controls.thrust * attributes.thrustPxPerSecondSq * TICK_SECONDS;
  ship.vx += deltaSpeed * cos(ship.heading);
  ship.vy += deltaSpeed * sin(ship.heading);
  if (hasUpgrade(state, 'shortLeg')) ship.vy += SLOPE_PX_PER_SECOND_SQ * TICK_SECONDS;
  moveAndWrapBody(ship);
  if (ship.shieldTicks > 0) ship.shieldTicks--;
  if (ship.reloadTicks > 0) ship.reloadTicks--;
  if (ship.jumpCooldownTicks > 0) ship.jumpCooldownTicks--;
  else if (ship.controls.jump) performHyperspaceJump(state, emit);
  if (!ship.controls.fire || ship.reloadTicks > 0 || ship.wreckTicks > 0 || isFireJammed(state)) return;
  let activeShotCount = 0;
  for (const { owner } of shots) if (owner === 'ship') activeShotCount++;
  if (activeShotCount >= maxShots) return;
  ship.reloadTicks = attributes.shotIntervalTicks;
  fireShot(state, 'ship', ship, ship.heading, shotPxPerSecond, emit);
}
