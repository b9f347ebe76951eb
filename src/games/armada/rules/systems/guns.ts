import { getLength, type Point } from '../../../../core/math/geometry.ts';
import { createBody } from '../body.ts';
import { type EmitEvent, emitNotification } from '../events.ts';
import { FIELD_SIZE } from '../field.ts';
import { GUN_TYPES, type GunId, MAX_GUN_LEVEL } from '../gun-types.ts';
import { isSwarm } from '../modes/mode-config.ts';
import { SHIP_TYPES } from '../ship-types.ts';
import type { Ship, Shot, State } from '../state.ts';
import { getChainMultiplier } from './scoring.ts';
import { getHullOffsets } from './ships.ts';

const DAMAGE_PER_LEVEL = 0.08;
/** Heat is measured in ticks of continuous fire. */
export const MAX_HEAT = 540;
const OVERHEAT_TICKS = 120;
const COOLING_PER_TICK = 5;
const OVERDRIVE_RELOAD_MULTIPLIER = 0.6;

/** Fractions by which one rank of a module raises the rate of fire or the damage. */
const OVERCLOCK_RATE_GAIN = 0.16;
const SIEGE_RATE_GAIN = 0.5;
const FURNACE_DAMAGE_GAIN = 0.35;
const SLIPSTREAM_DAMAGE_GAIN = 0.6;
const GLASS_CANNON_DAMAGE_GAIN = 0.7;
const CHAIN_REACTOR_DAMAGE_GAIN = 0.05;
const CAPACITOR_DAMAGE_GAIN = 1.5;
/** The siege module applies once a ship has been stationary for this long, and the slipstream module until then. */
export const SIEGE_DELAY_TICKS = 12;
/** The capacitor's charge is measured in ticks of continuous fire. */
const FULL_CAPACITOR_CHARGE = 72;
const IDLE_CAPACITOR_CHARGE_PER_TICK = 3;
const CHARGED_HALF_WIDTH_PER_RANK = 14;
const CHARGED_PIERCE_COUNT_PER_RANK = 2;
const SLIPSTREAM_DART_SLOPE_PER_RANK = 0.22;
const SLIPSTREAM_DART_DAMAGE_FRACTION = 0.6;
/** A ship is stationary while it moves less than this per tick. */
const MAX_STATIONARY_SPEED = 4.5;
const WINGMAN_DAMAGE_FRACTION = 0.45;
const WINGMAN_OFFSETS = [-44, 44];
const FLANKER_DAMAGE_FRACTION = 0.5;
/** Slopes of the flanker darts, indexed by module rank. */
const FLANKER_SLOPES = [[], [-0.45, 0.45], [-0.9, -0.45, 0.45, 0.9]];
/** A laser cannot steer, so the seeker module increases its `halfWidth` instead. */
const SEEKER_LASER_HALF_WIDTH_PER_RANK = 9;

export function getActiveGunId(state: State, ship: Ship): GunId {
  if (!isSwarm(state)) return state.march ? 'cannon' : 'single';
  if (state.fever.stage === 'on') return 'fever';
  return ship.power && ship.power !== 'shield' ? ship.power : ship.gun;
}

export function canFire(state: State, seatIndex: number): boolean {
  const ship = state.ships[seatIndex];
  if (ship.reloadTicks > 0 || ship.overheatTicks > 0) return false;
  if (!isSwarm(state)) for (const shot of state.shots) if (shot.seat === seatIndex) return false;
  return true;
}

export function updateGunTimers(ship: Ship): void {
  if (ship.moduleRanks.capacitor > 0) ship.capacitorCharge += ship.reloadTicks > 0 ? 1 : IDLE_CAPACITOR_CHARGE_PER_TICK;
  if (ship.reloadTicks > 0) ship.reloadTicks--;
  else ship.heat = Math.max(0, ship.heat - COOLING_PER_TICK);
  if (ship.overheatTicks > 0) ship.overheatTicks--;
  ship.stationaryTicks = Math.abs(ship.x - ship.previousX) < MAX_STATIONARY_SPEED ? ship.stationaryTicks + 1 : 0;
}

/** Returns the x offset of each wingman drone from the ship's center. */
export function getWingmanOffsets(ship: Ship): number[] {
  return WINGMAN_OFFSETS.slice(0, ship.moduleRanks.wingman);
}

export function isCapacitorCharged(ship: Ship): boolean {
  return ship.capacitorCharge >= FULL_CAPACITOR_CHARGE;
}

function getDamageMultiplier(ship: Ship, gunLevel: number): number {
  const ranks = ship.moduleRanks;
  const moduleGain =
    (FURNACE_DAMAGE_GAIN * ranks.furnace * ship.heat) / MAX_HEAT +
    (ship.stationaryTicks < SIEGE_DELAY_TICKS ? SLIPSTREAM_DAMAGE_GAIN * ranks.slipstream : 0) +
    GLASS_CANNON_DAMAGE_GAIN * ranks.glassCannon +
    CHAIN_REACTOR_DAMAGE_GAIN * ranks.chainReactor * getChainMultiplier(ship) +
    (isCapacitorCharged(ship) ? CAPACITOR_DAMAGE_GAIN * ranks.capacitor : 0);
  return SHIP_TYPES[ship.type].damageMultiplier * (1 + DAMAGE_PER_LEVEL * (gunLevel - 1)) * (1 + moduleGain);
}

function getReloadTicks(ship: Ship, gunId: GunId): number {
  const { overclock: overclockRank, siege: siegeRank } = ship.moduleRanks;
  const { reloadMultiplier, special } = SHIP_TYPES[ship.type];
  const rateGain =
    OVERCLOCK_RATE_GAIN * overclockRank + (ship.stationaryTicks >= SIEGE_DELAY_TICKS ? SIEGE_RATE_GAIN * siegeRank : 0);
  const specialMultiplier = special === 'overdrive' && ship.specialTicks > 0 ? OVERDRIVE_RELOAD_MULTIPLIER : 1;
  return Math.round((GUN_TYPES[gunId].reloadTicks * reloadMultiplier * specialMultiplier) / (1 + rateGain));
}

function spawnShot(
  state: State,
  ship: Ship,
  gunId: GunId,
  { x, y }: Point,
  slope: number,
  damageMultiplier: number,
): Shot {
  const { damage, speed, halfWidth } = GUN_TYPES[gunId];
  const { drill: drillRank, seeker: seekerRank } = ship.moduleRanks;
  const extraHalfWidth = speed >= FIELD_SIZE ? SEEKER_LASER_HALF_WIDTH_PER_RANK * seekerRank : 0;
  const shot: Shot = createBody(x, y, halfWidth + extraHalfWidth, 6, {
    seat: state.ships.indexOf(ship),
    gun: gunId,
    damage: Math.round(damage * damageMultiplier),
    vx: slope * speed,
    speed,
    pierceCount: SHIP_TYPES[ship.type].pierceCount + drillRank,
    hasHit: false,
  });
  state.shots.push(shot);
  state.statistics.shotCount++;
  return shot;
}

/** Fires a secondary shot from `origin`. `slope` is its `vx / speed`, and `damageFraction` is relative to a bolt. */
export function fireDart(state: State, ship: Ship, origin: Point, slope: number, damageFraction: number): void {
  const dart = spawnShot(state, ship, 'dart', origin, slope, damageFraction * getDamageMultiplier(ship, ship.gunLevel));
  dart.speed /= getLength(1, slope);
  dart.vx = slope * dart.speed;
}

export function fireGun(state: State, seatIndex: number, emit: EmitEvent): void {
  if (!canFire(state, seatIndex)) return;
  const ship = state.ships[seatIndex];
  const gunId = getActiveGunId(state, ship);
  const { levelsPerBolt, boltSpacing, slopeSpacing } = GUN_TYPES[gunId];
  const gunLevel = gunId === 'fever' ? MAX_GUN_LEVEL : ship.gunLevel;
  const boltCount = 1 + Math.floor(gunLevel / levelsPerBolt);
  const isCharged = isCapacitorCharged(ship);
  const y = ship.y - ship.halfHeight;
  for (const muzzleOffset of getHullOffsets(ship)) {
    for (let i = 0; i < boltCount; i++) {
      const boltOffset = i - (boltCount - 1) / 2;
      const origin = { x: ship.x + muzzleOffset + boltOffset * boltSpacing, y };
      const bolt = spawnShot(
        state,
        ship,
        gunId,
        origin,
        boltOffset * slopeSpacing,
        getDamageMultiplier(ship, gunLevel),
      );
      if (!isCharged) continue;
      bolt.pierceCount += CHARGED_PIERCE_COUNT_PER_RANK * ship.moduleRanks.capacitor;
      bolt.halfWidth += CHARGED_HALF_WIDTH_PER_RANK * ship.moduleRanks.capacitor;
    }
  }
  for (const offset of getWingmanOffsets(ship))
    fireDart(state, ship, { x: ship.x + offset, y }, 0, WINGMAN_DAMAGE_FRACTION);
  if (ship.volleyCount % 2 === 0)
    for (const slope of FLANKER_SLOPES[ship.moduleRanks.flankers])
      fireDart(state, ship, { x: ship.x, y }, slope, FLANKER_DAMAGE_FRACTION);
  if (ship.stationaryTicks < SIEGE_DELAY_TICKS)
    for (let rank = 1; rank <= ship.moduleRanks.slipstream; rank++) {
      const slope = SLIPSTREAM_DART_SLOPE_PER_RANK * rank * Math.sign(ship.x - ship.previousX);
      fireDart(state, ship, { x: ship.x, y }, slope, SLIPSTREAM_DART_DAMAGE_FRACTION);
    }
  ship.reloadTicks = getReloadTicks(ship, gunId);
  if (isCharged) ship.capacitorCharge = 0;
  ship.volleyCount++;
  emit({ kind: 'gunFired', x: ship.x, y: ship.y, gun: gunId, seat: seatIndex });
  if (isCharged) emitNotification(emit, 'chargedShotFired', ship);
  // Power and fever guns generate no heat.
  if (gunId !== ship.gun) return;
  ship.heat += ship.reloadTicks;
  if (ship.heat < MAX_HEAT) return;
  ship.overheatTicks = OVERHEAT_TICKS;
  emitNotification(emit, 'gunOverheated', ship);
}
