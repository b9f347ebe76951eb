// Module installation, and the modules with their own step logic. The others are implemented in the systems they
// modify.
import { findMinBy } from '../../../../core/math/arrays.ts';
import { clamp, getDistance, type Point } from '../../../../core/math/geometry.ts';
import { createRandom, pickItem } from '../../../../core/math/random.ts';
import { cos, sin } from '../../../../core/math/trigonometry.ts';
import { isBoss } from '../alien-types.ts';
import type { Body } from '../body.ts';
import { type EmitEvent, emitNotification } from '../events.ts';
import { FIELD_SIZE, SHIP_Y } from '../field.ts';
import { WAVES_PER_SECTOR } from '../levels/sectors.ts';
import { isBossRush } from '../modes/mode-config.ts';
import { MAX_MODULE_RANKS, MODULE_IDS, type ModuleId } from '../module-types.ts';
import type { Ship, Shot, State } from '../state.ts';
import { damageAlien, isAreaDamageTarget, killAlien } from './damage.ts';
import { fireDart, MAX_HEAT } from './guns.ts';
import { destroyBombs, destroyHazard, isBeam } from './hazards.ts';
import { addFood, MAX_MISSILE_COUNT } from './pickups.ts';
import { addScore, getChainTimeoutTicks, KILLS_PER_MULTIPLIER_STEP } from './scoring.ts';
import { getMaxHealth, repairShip, setTwinState } from './ships.ts';
import { areRespawnsRewarded, getTimeBonus } from './time-bonus.ts';
import { countWaveDamage } from './wave-bonuses.ts';

const STARTING_MODULES_RANDOM_STREAM_ID = 78;
const STARTING_MODULES_PER_SECTOR = 3;
const SEEKER_ACCELERATION_PER_RANK = 0.28;
const SEEKER_RANGE = 260;
const ORBITER_RADIUS = 46;
const ORBITER_RADIANS_PER_TICK = 0.07;
const ORBITER_HIT_RADIUS = 17;
const POINT_DEFENSE_RANGE = 30;
/** A body is a threat if it is within this horizontal distance of the hull. */
const POINT_DEFENSE_CLEARANCE = 8;
const POINT_DEFENSE_COOLDOWN_TICKS = 1200;
export const REPULSOR_RADIUS = 130;
const REPULSOR_COOLDOWN_TICKS = 180;
const REPULSOR_DAMAGE_FRACTION = 3;
const VENT_HEAT = MAX_HEAT / 3;
export const VENT_RADIUS = 340;
const VENT_DAMAGE = 150;
const GRAZE_DISTANCE = 30;
const GRAZE_POINTS_PER_RANK = 30;
const NANITES_WAVE_COUNT = 3;

/** Returns the modules that every ship can still install. */
export function getAvailableModuleIds({ ships }: State): ModuleId[] {
  return MODULE_IDS.filter((moduleId) =>
    ships.every(({ moduleRanks }) => moduleRanks[moduleId] < MAX_MODULE_RANKS[moduleId]),
  );
}

export function installModule(ship: Ship, moduleId: ModuleId): void {
  const rank = ++ship.moduleRanks[moduleId];
  if (moduleId === 'deflector') ship.deflectorChargeCount = rank;
  if (moduleId === 'tandem') setTwinState(ship, true);
  if (moduleId === 'arsenal') ship.missileCount = Math.min(MAX_MISSILE_COUNT, ship.missileCount + 1);
  ship.health = Math.min(ship.health, getMaxHealth(ship));
}

/** For a run that starts at a later level, installs random modules: about as many as the skipped levels offer. */
export function installStartingModules(state: State): void {
  const random = createRandom(state.seed, STARTING_MODULES_RANDOM_STREAM_ID);
  const skippedLevelCount = state.level - 1;
  const moduleCount = isBossRush(state)
    ? skippedLevelCount
    : Math.floor((STARTING_MODULES_PER_SECTOR * skippedLevelCount) / WAVES_PER_SECTOR);
  for (let i = 0; i < moduleCount; i++) {
    // Random selection excludes `glassCannon`, which lowers the maximum health.
    const moduleId = pickItem(
      random,
      getAvailableModuleIds(state).filter((candidateModuleId) => candidateModuleId !== 'glassCannon'),
    );
    for (const ship of state.ships) installModule(ship, moduleId);
  }
}

export function getOrbiterPositions({ fleetTicks }: State, ship: Ship): Point[] {
  return Array.from({ length: ship.moduleRanks.orbiter }, (_, i) => {
    const angle = ORBITER_RADIANS_PER_TICK * fleetTicks + Math.PI * i;
    return { x: ship.x + ORBITER_RADIUS * cos(angle), y: ship.y - 16 + 0.7 * ORBITER_RADIUS * sin(angle) };
  });
}

/** Called for each surviving ship on each tick of the `fighting` phase. */
export function stepModules(state: State, ship: Ship, emit: EmitEvent): void {
  const ranks = ship.moduleRanks;
  if (ranks.seeker > 0)
    for (const shot of state.shots) if (state.ships[shot.seat] === ship) steerShot(state, shot, ranks.seeker);
  if (ranks.flankers > 0 || ranks.shrapnel > 0) for (const shot of state.shots) reflectDartOffWalls(shot);
  if (ranks.orbiter > 0)
    for (const position of getOrbiterPositions(state, ship)) destroyBombs(state, position, ORBITER_HIT_RADIUS, emit);
  if (ranks.pointDefense > 0) stepPointDefense(state, ship, emit);
  if (ranks.repulsor > 0) stepRepulsor(state, ship, emit);
  if (ranks.graze > 0) rewardGrazes(state, ship, emit);
  if (ranks.vent > 0 && ship.heat >= VENT_HEAT) {
    ship.heat = 0;
    destroyBombs(state, ship, VENT_RADIUS, emit);
    for (const alien of state.aliens.filter(isAreaDamageTarget))
      if (getDistance(alien, ship) < VENT_RADIUS) damageAlien(state, alien, ship, VENT_DAMAGE, alien.x, emit);
    emitNotification(emit, 'heatVented', ship);
  }
}

/** Accelerates `shot` horizontally toward the nearest alien above `shot.y`. */
function steerShot({ aliens }: State, shot: Shot, seekerRank: number): void {
  if (shot.speed >= FIELD_SIZE) return;
  const targetAlien = findMinBy(aliens, (alien) =>
    alien.y < shot.y && isAreaDamageTarget(alien) ? 3 * Math.abs(alien.x - shot.x) + shot.y - alien.y : Infinity,
  );
  if (
    !targetAlien ||
    targetAlien.y >= shot.y ||
    !isAreaDamageTarget(targetAlien) ||
    getDistance(targetAlien, shot) > SEEKER_RANGE
  )
    return;
  const interceptVx =
    ((targetAlien.x - shot.x) * shot.speed) / (shot.y - targetAlien.y) + targetAlien.x - targetAlien.previousX;
  const maxAcceleration = SEEKER_ACCELERATION_PER_RANK * seekerRank;
  shot.vx += clamp(interceptVx - shot.vx, -maxAcceleration, maxAcceleration);
}

function reflectDartOffWalls(shot: Shot): void {
  if (shot.gun === 'dart' && (shot.vx < 0 ? shot.x < 0 : shot.x > FIELD_SIZE)) shot.vx = -shot.vx;
}

/** Turns the bombs within `REPULSOR_RADIUS` of `ship` into shots, and then starts the cooldown. */
function stepRepulsor(state: State, ship: Ship, emit: EmitEvent): void {
  if (ship.repulsorCooldownTicks > 0) {
    ship.repulsorCooldownTicks--;
    return;
  }
  for (const bomb of destroyBombs(state, ship, REPULSOR_RADIUS, emit)) {
    fireDart(state, ship, bomb, -bomb.vx / bomb.vy, REPULSOR_DAMAGE_FRACTION);
    ship.repulsorCooldownTicks = REPULSOR_COOLDOWN_TICKS / ship.moduleRanks.repulsor;
  }
}

/** True if the horizontal extents of `body` and `ship` overlap, and `body` is within `POINT_DEFENSE_RANGE` above. */
function isCollisionImminent(body: Body, ship: Ship): boolean {
  return (
    body.y < ship.y &&
    ship.y - body.y - body.halfHeight < POINT_DEFENSE_RANGE &&
    Math.abs(body.x - ship.x) < ship.halfWidth + body.halfWidth + POINT_DEFENSE_CLEARANCE
  );
}

/** Destroys a projectile or an alien that is about to hit `ship`, and then starts the cooldown. */
function stepPointDefense(state: State, ship: Ship, emit: EmitEvent): void {
  if (ship.pointDefenseCooldownTicks > 0) {
    ship.pointDefenseCooldownTicks--;
    return;
  }
  const target =
    state.hazards.find((hazard) => !hazard.isRemoved && !isBeam(hazard) && isCollisionImminent(hazard, ship)) ??
    state.aliens.find((alien) => isCollisionImminent(alien, ship) && isAreaDamageTarget(alien) && !isBoss(alien.type));
  if (!target) return;
  if ('kind' in target) destroyHazard(target, emit);
  else killAlien(state, target, ship, emit);
  ship.pointDefenseCooldownTicks = POINT_DEFENSE_COOLDOWN_TICKS / ship.moduleRanks.pointDefense;
  emit({ kind: 'arcTraced', x: target.x, y: target.y, source: { x: ship.x, y: ship.y } });
}

/** Rewards each bomb that passed the ships' row within `GRAZE_DISTANCE` of `ship` on the previous tick. */
function rewardGrazes(state: State, ship: Ship, emit: EmitEvent): void {
  if (ship.invulnerableTicks > 0 || getTimeBonus(state) === 0) return;
  for (const { kind, x, y, previousY } of state.hazards) {
    if (kind !== 'bomb' || previousY >= SHIP_Y || y < SHIP_Y || Math.abs(x - ship.x) > ship.halfWidth + GRAZE_DISTANCE)
      continue;
    addFood(ship, ship.moduleRanks.graze, emit);
    if (areRespawnsRewarded(state)) addScore(state, ship, GRAZE_POINTS_PER_RANK * ship.moduleRanks.graze, emit);
    if (ship.chainLength > 0) ship.chainTicks = getChainTimeoutTicks(ship);
    emitNotification(emit, 'bombGrazed', { x, y });
  }
}

/** Resets the chains, and applies the modules that act at the end of a swarm wave. */
export function applyWaveClearModules(state: State, emit: EmitEvent): void {
  for (const ship of state.ships) {
    const ranks = ship.moduleRanks;
    ship.chainLength = KILLS_PER_MULTIPLIER_STEP * ranks.chainKeeper;
    if (state.wave.boss) {
      ship.deflectorChargeCount = ranks.deflector;
      if (ranks.tandem > 0) setTwinState(ship, true);
    }
    if (ranks.nanites === 0 || state.wave.isChallenge) continue;
    ship.flawlessWaveCount = countWaveDamage(state) === 0 ? ship.flawlessWaveCount + 1 : 0;
    if (ship.flawlessWaveCount < NANITES_WAVE_COUNT) continue;
    ship.flawlessWaveCount = 0;
    repairShip(ship, 1, emit);
  }
}
