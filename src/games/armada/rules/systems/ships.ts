import { clamp, moveToward, type Point } from '../../../../core/math/geometry.ts';
import { createBody, moveBody } from '../body.ts';
import { type EmitEvent, emitNotification } from '../events.ts';
import { CELL_SIZE, FIELD_CENTER, getCellCenter, getCellIndex, MAX_X, MIN_X, SHIP_Y } from '../field.ts';
import { getGunLevelCap } from '../gun-types.ts';
import { type Input, NO_TARGET } from '../input.ts';
import { toFieldX } from '../modes/march/shields.ts';
import { getCampaignLevel, MODE_CONFIGS } from '../modes/mode-config.ts';
import { createModuleRanks } from '../module-types.ts';
import { SHIP_TYPES, type ShipTypeId } from '../ship-types.ts';
import type { Loadout, Ship, State } from '../state.ts';

export const INVULNERABLE_TICKS = 80;
/** Horizontal distance from the center of a twin ship to each hull. */
const TWIN_OFFSET = 17;
const SLIPSTREAM_SPEEDUP_PER_RANK = 0.06;
const GLASS_CANNON_HEALTH_COST = 2;
/** The hulls of the modes that have no choice of ship. */
const FIXED_HULLS = { classic: { halfWidth: 9, halfHeight: 9 }, march: { halfWidth: 16, halfHeight: 9 } };
const CANNON_X_RANGE = [toFieldX(16), toFieldX(208)];
const TWO_PLAYER_OFFSET = 90;
/** Ticks that a held key takes to reach full speed, so that a short press gives a small displacement. */
const ACCELERATION_TICKS = 7;
const START_COLUMN_INDEX = 9;
const MIN_SPEED = 1.5;
/** In Classic, a press shorter than this moves exactly one cell. */
const KEY_REPEAT_DELAY_TICKS = 9;

/** A swarm run that starts at a later `level` is one upgrade below that level's cap. */
export function createInitialLoadout(mode: string, level: number, shipTypeId: ShipTypeId): Loadout {
  const { fleet, initialHealth = SHIP_TYPES[shipTypeId].maxHealth } = MODE_CONFIGS[mode];
  const gunLevel = fleet === 'swarm' ? getGunLevelCap(getCampaignLevel({ mode, level })) - 1 : 1;
  const missileCount = fleet === 'swarm' ? 1 : 0;
  return {
    health: initialHealth,
    score: 0,
    gun: 'ion',
    gunLevel,
    foodCount: 0,
    missileCount,
    isTwin: false,
    reviveCount: 0,
    moduleRanks: createModuleRanks(),
    deflectorChargeCount: 0,
    flawlessWaveCount: 0,
  };
}

export function createShip(
  loadout: Loadout,
  shipTypeId: ShipTypeId,
  mode: string,
  seatIndex: number,
  seatCount: number,
): Ship {
  const { fleet } = MODE_CONFIGS[mode];
  const singlePlayerX = fleet === 'classic' ? getCellCenter(START_COLUMN_INDEX) : FIELD_CENTER;
  const x = seatCount > 1 ? FIELD_CENTER + (seatIndex ? TWO_PLAYER_OFFSET : -TWO_PLAYER_OFFSET) : singlePlayerX;
  const { halfWidth, halfHeight } = fleet === 'swarm' ? SHIP_TYPES[shipTypeId] : FIXED_HULLS[fleet];
  const ship: Ship = createBody(x, SHIP_Y, halfWidth, halfHeight, {
    type: shipTypeId,
    targetX: x,
    moveDirection: 0,
    moveHeldTicks: 0,
    invulnerableTicks: 0,
    reloadTicks: 0,
    volleyCount: 0,
    heat: 0,
    overheatTicks: 0,
    isMissileHeld: false,
    power: null,
    powerTicks: 0,
    chainLength: 0,
    chainTicks: 0,
    streakColor: null,
    streakLength: 0,
    lastSetColor: null,
    reviveTicks: 0,
    specialTicks: 0,
    capacitorCharge: 0,
    stationaryTicks: 0,
    pointDefenseCooldownTicks: 0,
    repulsorCooldownTicks: 0,
    ...loadout,
    moduleRanks: { ...loadout.moduleRanks },
  });
  ship.isRemoved = loadout.health === 0;
  if (loadout.isTwin) setTwinState(ship, true);
  return ship;
}

/** Returns the surviving ship with the smallest horizontal distance to `position`. */
export function findNearestShip({ ships }: State, position: Point): Ship | undefined {
  let nearestShip: Ship | undefined;
  for (const ship of ships) {
    if (!ship.isRemoved && (!nearestShip || Math.abs(ship.x - position.x) < Math.abs(nearestShip.x - position.x)))
      nearestShip = ship;
  }
  return nearestShip;
}

/** Returns the x offset of each hull from the ship's center. */
export function getHullOffsets(ship: Ship): number[] {
  return ship.isTwin ? [-TWIN_OFFSET, TWIN_OFFSET] : [0];
}

export function setTwinState(ship: Ship, isTwin: boolean): void {
  ship.isTwin = isTwin;
  ship.halfWidth = SHIP_TYPES[ship.type].halfWidth + (isTwin ? TWIN_OFFSET : 0);
}

export function getMaxHealth({ type, moduleRanks }: Ship): number {
  return SHIP_TYPES[type].maxHealth - GLASS_CANNON_HEALTH_COST * moduleRanks.glassCannon;
}

/** Adds up to `healthGain` to the health of a surviving `ship`. */
export function repairShip(ship: Ship, healthGain: number, emit: EmitEvent): void {
  if (healthGain === 0 || ship.isRemoved || ship.health >= getMaxHealth(ship)) return;
  ship.health = Math.min(getMaxHealth(ship), ship.health + healthGain);
  emitNotification(emit, 'extraLife', ship);
}

/** In units per tick. */
export function getShipSpeed({ mode }: State, { type, moduleRanks }: Ship): number {
  return (
    MODE_CONFIGS[mode].shipSpeed *
    SHIP_TYPES[type].speedMultiplier *
    (1 + SLIPSTREAM_SPEEDUP_PER_RANK * moduleRanks.slipstream)
  );
}

export function moveShip(state: State, ship: Ship, { move, target }: Pick<Input, 'move' | 'target'>): void {
  const { fleet } = MODE_CONFIGS[state.mode];
  const { easingFraction } = SHIP_TYPES[ship.type];
  const shipSpeed = getShipSpeed(state, ship);
  const isKeyDriven = move !== 0 || ship.moveDirection !== 0;
  ship.moveHeldTicks = move === ship.moveDirection ? ship.moveHeldTicks + 1 : 0;
  ship.moveDirection = move;
  if (fleet === 'classic') updateCellTarget(ship);
  else if (fleet === 'march' && isKeyDriven) ship.targetX = ship.x + move * shipSpeed;
  else if (move !== 0) {
    const speedFraction = Math.min(1, (ship.moveHeldTicks + 1) / ACCELERATION_TICKS);
    ship.targetX = ship.x + (move * shipSpeed * speedFraction) / easingFraction;
  } else if (isKeyDriven) ship.targetX = ship.x + 1.5 * (ship.x - ship.previousX);
  if (move === 0 && target !== NO_TARGET) ship.targetX = target;
  ship.targetX =
    fleet === 'march' ? clamp(ship.targetX, CANNON_X_RANGE[0], CANNON_X_RANGE[1]) : clamp(ship.targetX, MIN_X, MAX_X);
  const speed =
    fleet === 'march' ? shipSpeed : clamp(Math.abs(ship.targetX - ship.x) * easingFraction, MIN_SPEED, shipSpeed);
  moveBody(ship, moveToward(ship.x, ship.targetX, speed), ship.y);
  if (ship.invulnerableTicks > 0) ship.invulnerableTicks--;
}

function updateCellTarget(ship: Ship): void {
  const isRepeating =
    ship.moveHeldTicks >= KEY_REPEAT_DELAY_TICKS && Math.abs(ship.targetX - ship.x) < 0.75 * CELL_SIZE;
  if (ship.moveDirection === 0 || (ship.moveHeldTicks > 0 && !isRepeating)) return;
  // A key press overrides a distant pointer target.
  const originX = Math.abs(ship.targetX - ship.x) > 2 * CELL_SIZE ? ship.x : ship.targetX;
  ship.targetX = getCellCenter(getCellIndex(originX) + ship.moveDirection);
}
