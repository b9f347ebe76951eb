import { generateBoolean, pickItem } from '../../../../core/math/random.ts';
import { ALIEN_TYPES, isBossPart } from '../alien-types.ts';
import { type EmitEvent, emitNotification } from '../events.ts';
import { COLLECTIBLE_GUN_IDS } from '../gun-types.ts';
import { SECTORS } from '../levels/sectors.ts';
import { isBossRush, isSwarm } from '../modes/mode-config.ts';
import type { Alien, Saucer, Ship, State } from '../state.ts';
import { canUpgradeGun, dropPickup, getDurationMultiplier } from './pickups.ts';
import { spawnSaucer } from './saucer.ts';
import { repairShip } from './ships.ts';
import { areRespawnsRewarded } from './time-bonus.ts';

const CHAIN_TIMEOUT_TICKS = 180;
const MAX_CHAIN_MULTIPLIER = 10;
export const KILLS_PER_MULTIPLIER_STEP = 4;
const COLOR_SET_SIZE = 4;
export const FEVER_TASK_KILL_COUNT = 15;
export const FEVER_TASK_TICKS = 900;
export const FEVER_TICKS = 480;
const FOOD_PROBABILITY = 0.45;
const KILLS_PER_UPGRADE = 45;
const KILLS_PER_GUN_CRATE = 70;
/**
 * Interval between extra lives, in addition to those at 20,000 and 70,000. It is large because chains multiply scores.
 */
const EXTRA_LIFE_INTERVAL_POINTS = 900_000;
const CLASSIC_SAUCER_POINTS = [50, 100, 300, 500];
const SWARM_SAUCER_POINTS = 1000;
/** Indexed by the ship's `volleyCount`, modulo the length. */
const MARCH_SAUCER_POINTS = [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100];
const ELITE_POINTS_MULTIPLIER = 1.5;
export const SECTOR_POINTS_MULTIPLIER = 1.5;
const BOUNTY_POINTS_GAIN_PER_RANK = 0.2;
const INTERCEPTOR_POINTS_GAIN_PER_RANK = 0.1;

function countEarnedLives(state: State, score: number): number {
  if (isSwarm(state))
    return Number(score >= 20000) + Number(score >= 70000) + Math.floor(score / EXTRA_LIFE_INTERVAL_POINTS);
  return Number(state.march !== null && score >= 1500);
}

/** Returns the points awarded: 0 in the boss rush, which scores only time and hits taken. */
export function addScore(state: State, ship: Ship, points: number, emit: EmitEvent): number {
  if (isBossRush(state)) return 0;
  repairShip(ship, countEarnedLives(state, ship.score + points) - countEarnedLives(state, ship.score), emit);
  ship.score += points;
  state.sector.score += points;
  return points;
}

export function getChainTimeoutTicks(ship: Ship): number {
  return CHAIN_TIMEOUT_TICKS * (1 + ship.moduleRanks.chainKeeper);
}

/** Returns the number of consecutive kills of one color that drop a power. */
export function getColorSetSize(ship: Ship): number {
  return COLOR_SET_SIZE - ship.moduleRanks.prism;
}

export function getChainMultiplier(ship: Ship): number {
  return Math.min(MAX_CHAIN_MULTIPLIER, 1 + Math.floor(ship.chainLength / KILLS_PER_MULTIPLIER_STEP));
}

function getBasePoints({ type, motion }: Alien): number {
  const { points, flyingPoints = points } = ALIEN_TYPES[type];
  if (motion.kind === 'formation') return points;
  return type === 'captor' && motion.kind === 'flight' && motion.escortCount ? 800 * motion.escortCount : flyingPoints;
}

function getKillMultiplier({ fever, sector }: State, { type, motion }: Alien, ship: Ship): number {
  const { bounty: bountyRank, interceptor: interceptorRank } = ship.moduleRanks;
  return (
    (ALIEN_TYPES[type].category === 'flier' ? getChainMultiplier(ship) : 1) *
    (fever.stage === 'on' ? 2 : 1) *
    (sector.isElite ? ELITE_POINTS_MULTIPLIER : 1) *
    (SECTORS[sector.id].reward === 'points' ? SECTOR_POINTS_MULTIPLIER : 1) *
    (1 + BOUNTY_POINTS_GAIN_PER_RANK * bountyRank) *
    (motion.kind === 'flight' || motion.kind === 'route' ? 1 + INTERCEPTOR_POINTS_GAIN_PER_RANK * interceptorRank : 1)
  );
}

/** Applies the score, chain, fever progress and drops for killing `alien`. Returns the points awarded. */
export function scoreKill(state: State, alien: Alien, ship: Ship, emit: EmitEvent): number {
  const { fever, statistics } = state;
  const { color } = ALIEN_TYPES[alien.type];
  if (alien.type === 'mite' && !areRespawnsRewarded(state)) return 0;
  const points = addScore(
    state,
    ship,
    10 * Math.round((getBasePoints(alien) * getKillMultiplier(state, alien, ship)) / 10),
    emit,
  );
  statistics.killCount++;
  if (!isSwarm(state)) return points;

  ship.chainTicks = getChainTimeoutTicks(ship);
  if (++ship.chainLength === KILLS_PER_MULTIPLIER_STEP * (MAX_CHAIN_MULTIPLIER - 1))
    emitNotification(emit, 'maxChainReached', alien);
  state.waveKillCount++;
  const bonusGroup = state.bonusGroups[alien.groupIndex];
  if (bonusGroup && --bonusGroup.remainingCount === 0) {
    addScore(state, ship, bonusGroup.points, emit);
    emitNotification(emit, 'groupBonus', alien, bonusGroup.points);
  }
  if (fever.stage === 'task' && ++fever.killCount === FEVER_TASK_KILL_COUNT) {
    state.fever = { stage: 'on', remainingTicks: Math.round(FEVER_TICKS * getDurationMultiplier(ship)), killCount: 0 };
    emitNotification(emit, 'feverStarted', ship);
  }
  const isUpgradeDue = isBossPart(alien.type) || statistics.killCount % KILLS_PER_UPGRADE === 12;
  if (isUpgradeDue && state.ships.some((candidateShip) => canUpgradeGun(state, candidateShip)))
    dropPickup(state, 'upgrade', alien);
  else if (statistics.killCount % KILLS_PER_GUN_CRATE === 40)
    dropPickup(state, pickItem(state.random, COLLECTIBLE_GUN_IDS), alien);
  else if (generateBoolean(state.random, FOOD_PROBABILITY)) dropPickup(state, 'food', alien);
  // Kills made with a power do not extend the streak, or each power would yield the next indefinitely.
  if (!color || ship.power || fever.stage === 'on') return points;
  ship.streakLength = color === ship.streakColor ? ship.streakLength + 1 : 1;
  ship.streakColor = color;
  if (ship.streakLength >= getColorSetSize(ship)) completeColorSet(state, alien, ship, emit);
  return points;
}

function completeColorSet(state: State, alien: Alien, ship: Ship, emit: EmitEvent): void {
  if (!ship.streakColor) return;
  dropPickup(state, ship.streakColor, alien);
  const shouldSpawnSaucer =
    ship.lastSetColor && ship.lastSetColor !== ship.streakColor && state.fever.stage === 'off' && !state.saucer;
  ship.lastSetColor = shouldSpawnSaucer ? null : ship.streakColor;
  ship.streakLength = 0;
  if (shouldSpawnSaucer) spawnSaucer(state, 'fever', emit);
}

function startFeverTask(state: State, ship: Ship, emit: EmitEvent): void {
  state.fever = { stage: 'task', remainingTicks: FEVER_TASK_TICKS, killCount: 0 };
  emitNotification(emit, 'feverTaskStarted', ship);
}

/** Counts down the fever, power and chain timers. Called only in the `fighting` phase. */
export function updateTimers(state: State): void {
  if (state.fever.remainingTicks > 0 && --state.fever.remainingTicks === 0) state.fever.stage = 'off';
  for (const ship of state.ships) {
    if (ship.powerTicks > 0 && --ship.powerTicks === 0) ship.power = null;
    if (ship.chainTicks > 0 && --ship.chainTicks === 0) ship.chainLength = 0;
  }
}

export function destroySaucer(state: State, { x, y, role }: Saucer, ship: Ship, emit: EmitEvent): void {
  const marchPoints = state.march && MARCH_SAUCER_POINTS[ship.volleyCount % MARCH_SAUCER_POINTS.length];
  const swarmPoints = areRespawnsRewarded(state) ? SWARM_SAUCER_POINTS : 0;
  const points = role ? swarmPoints : (marchPoints ?? pickItem(state.random, CLASSIC_SAUCER_POINTS));
  addScore(state, ship, points, emit);
  state.statistics.saucerKillCount++;
  state.saucer = null;
  emit({ kind: 'saucerDestroyed', x, y, points });
  if (role === 'fever') startFeverTask(state, ship, emit);
  else if (role && points > 0) dropPickup(state, canUpgradeGun(state, ship) ? 'upgrade' : 'food', { x, y });
}
