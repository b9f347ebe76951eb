import { clamp, MISS, moveToward, type Point } from '../../../../core/math/geometry.ts';
import { POWERS, type Power } from '../alien-types.ts';
import { createBody, getCollisionTime } from '../body.ts';
import { type EmitEvent, emitNotification } from '../events.ts';
import { FIELD_SIZE, MAX_X, MIN_X, SHIP_Y } from '../field.ts';
import { getGunLevelCap } from '../gun-types.ts';
import { getCampaignLevel } from '../modes/mode-config.ts';
import type { Item, Ship, State } from '../state.ts';
import { findNearestShip } from './ships.ts';

const POWER_DURATION_TICKS = 360;
export const FOOD_PER_MISSILE = 50;
export const MAX_MISSILE_COUNT = 3;
const FALL_SPEED = 3.4;
const ATTRACTION_RANGE = 70;
const ATTRACTION_SPEED = 5;
const MAGNET_ATTRACTION_SPEED = 11;
const BATTERY_DURATION_GAIN_PER_RANK = 0.6;

/** Returns the factor by which the battery module of `ship` extends powers, fever and specials. */
export function getDurationMultiplier(ship: Ship): number {
  return 1 + BATTERY_DURATION_GAIN_PER_RANK * ship.moduleRanks.battery;
}

export function getPowerDurationTicks(ship: Ship): number {
  return Math.round(POWER_DURATION_TICKS * getDurationMultiplier(ship));
}

export function canUpgradeGun(state: State, ship: Ship): boolean {
  return ship.gunLevel < getGunLevelCap(getCampaignLevel(state));
}

/** Advances `ship` toward its next missile by `foodCount`, which its arsenal module multiplies. */
export function addFood(ship: Ship, foodCount: number, emit: EmitEvent): void {
  const gainedFoodCount = foodCount * (1 + ship.moduleRanks.arsenal);
  ship.foodCount = Math.min(FOOD_PER_MISSILE, ship.foodCount + gainedFoodCount);
  if (ship.foodCount < FOOD_PER_MISSILE || ship.missileCount === MAX_MISSILE_COUNT) return;
  ship.foodCount = 0;
  ship.missileCount++;
  emitNotification(emit, 'missileEarned', ship);
}

export function dropPickup(state: State, item: Item, { x, y }: Point): void {
  state.pickups.push(createBody(clamp(x, MIN_X, MAX_X), y, 16, 14, { item }));
}

export function movePickups(state: State, emit: EmitEvent): void {
  const isWaveCleared = state.phase === 'cleared';
  for (const pickup of state.pickups) {
    const ship = findNearestShip(state, pickup);
    const { item, x, y } = pickup;
    const hasMagnet = ship !== undefined && ship.moduleRanks.magnet > 0;
    const isInRange = ship && Math.abs(ship.x - x) < ATTRACTION_RANGE && y > SHIP_Y - 2 * ATTRACTION_RANGE;
    // Between waves, attraction has unlimited range. Gun crates are exempt: the player may prefer the current gun.
    const isAttracted =
      ship && (item === 'food' || item === 'upgrade' || isPower(item)) && (isWaveCleared || hasMagnet || isInRange);
    pickup.previousX = x;
    pickup.previousY = y;
    if (isAttracted) pickup.x = moveToward(x, ship.x, hasMagnet ? MAGNET_ATTRACTION_SPEED : ATTRACTION_SPEED);
    pickup.y += FALL_SPEED * (isWaveCleared || (hasMagnet && isAttracted) ? 1.6 : 1);
    if (ship && pickup.y > SHIP_Y - ATTRACTION_RANGE && getCollisionTime(pickup, ship) !== MISS) {
      pickup.isRemoved = true;
      applyItem(state, ship, item, emit);
      emit({ kind: 'itemCollected', item, x, y, gunLevel: ship.gunLevel });
    } else pickup.isRemoved = y > FIELD_SIZE + 30;
  }
}

export function isPower(item: Item): item is Power {
  return POWERS.includes(item as Power);
}

function applyItem(state: State, ship: Ship, item: Item, emit: EmitEvent): void {
  if (isPower(item)) {
    ship.power = item;
    ship.powerTicks = getPowerDurationTicks(ship);
  } else if (item === 'food') addFood(ship, 1, emit);
  else if (item !== 'upgrade' && item !== ship.gun) ship.gun = item;
  else if (canUpgradeGun(state, ship)) ship.gunLevel++;
}
