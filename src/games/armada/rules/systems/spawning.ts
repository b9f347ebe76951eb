import type { Point } from '../../../../core/math/geometry.ts';
import { generateInRange, generateInteger } from '../../../../core/math/random.ts';
import { ALIEN_TYPES, type AlienTypeId, type BossId } from '../alien-types.ts';
import { createBody } from '../body.ts';
import { CELL_COUNT, FIELD_CENTER, FIELD_SIZE, getCellCenter } from '../field.ts';
import { BOSS_DEFINITIONS } from '../levels/bosses.ts';
import { CAMPAIGN_WAVE_COUNT, getTierIndex } from '../levels/sectors.ts';
import type { RoamPattern } from '../levels/wave.ts';
import type { Alien, BossMotion, Motion, State } from '../state.ts';

/** Duration of the marker that precedes a roamer's appearance. */
export const SPAWN_WARNING_TICKS = 30;
/** Interval between consecutive aliens on one entry path. */
export const ENTRY_INTERVAL_TICKS = 9;
/** A boss and its pods spawn mites only while the field has fewer aliens than this. */
export const MAX_BOSS_WAVE_ALIEN_COUNT = 12;
const BOSS_INITIAL_COOLDOWN_TICKS = 150;
/** In units per tick, before `Difficulty.speedMultiplier` is applied. */
export const ROAMER_HORIZONTAL_SPEED = 1.5;
const ROAMER_VERTICAL_SPEED = 1.1;
const MITE_VERTICAL_SPEED = 1.5;
const TRIO_HORIZONTAL_SPEEDS = [-1.7, 0.3, 1.7];

export function spawnAlien(state: State, typeId: AlienTypeId, x: number, y: number, motion: Motion): Alien {
  const { category, halfWidth, halfHeight, health: baseHealth, armorHitCount = 0 } = ALIEN_TYPES[typeId];
  const health = category === 'flier' ? baseHealth * state.difficulty.healthMultiplier : baseHealth;
  const alien: Alien = createBody(x, y, halfWidth, halfHeight, {
    id: state.nextId++,
    type: typeId,
    health,
    maxHealth: health,
    armorHitCount,
    groupIndex: -1,
    slot: null,
    motion,
    spawnDelayTicks: 0,
    windupTicks: 0,
  });
  state.aliens.push(alien);
  return alien;
}

export function spawnBoss(state: State, bossId: BossId, health: number, stage: BossMotion['stage']): void {
  const boss = spawnAlien(state, bossId, FIELD_CENTER, BOSS_DEFINITIONS[bossId].centerY, {
    kind: 'boss',
    stage,
    elapsedTicks: 0,
    timerTicks: BOSS_INITIAL_COOLDOWN_TICKS,
    attackCount: 0,
    volleyIndex: 0,
    phaseIndex: 0,
  });
  boss.health = boss.maxHealth = health;
}

/** Health is multiplied by the number of passes through the five tiers, and by 1.5 for two players. */
export function getBossHealthMultiplier({ level, ships }: State): number {
  return Math.ceil(level / CAMPAIGN_WAVE_COUNT) * (0.5 + 0.5 * ships.length);
}

/** Spawns an alien that belongs to no formation, in a random column and no higher than `minRowIndex`. */
export function spawnRoamer(state: State, typeId: AlienTypeId, roamPattern: RoamPattern, minRowIndex: number): Alien {
  const { random } = state;
  const speedFactor = state.difficulty.speedMultiplier * generateInRange(random, 0.8, 1.25);
  const x = getCellCenter(generateInteger(random, 1, CELL_COUNT - 2));
  const y = getCellCenter(roamPattern === 'down' ? minRowIndex : generateInteger(random, minRowIndex, 10));
  if (roamPattern === 'teleport') return spawnAlien(state, typeId, x, y, { kind: 'teleport', elapsedTicks: 0 });
  const vx = roamPattern === 'down' ? 0 : ROAMER_HORIZONTAL_SPEED * speedFactor * (roamPattern === 'left' ? -1 : 1);
  const vy = roamPattern === 'down' ? ROAMER_VERTICAL_SPEED * speedFactor : 0;
  return spawnAlien(state, typeId, x, y, { kind: 'drift', vx, vy });
}

export function spawnMite(state: State, x: number, y: number, vx: number): Alien {
  return spawnAlien(state, 'mite', x, y, {
    kind: 'drift',
    vx,
    vy: MITE_VERTICAL_SPEED * state.difficulty.speedMultiplier,
  });
}

/** Spawns three diverging mites at (`x`, `y`), as one bonus group. */
export function spawnMiteTrio(state: State, { x, y }: Point): void {
  const groupIndex = addBonusGroup(state, TRIO_HORIZONTAL_SPEEDS.length);
  for (const vx of TRIO_HORIZONTAL_SPEEDS) spawnMite(state, x + 10 * vx, y, vx).groupIndex = groupIndex;
}

/** Adds a bonus of 1,000 to 3,000 points, by sector, for killing `alienCount` aliens. Returns the group's index. */
export function addBonusGroup(state: State, alienCount: number): number {
  return state.bonusGroups.push({ remainingCount: alienCount, points: 1000 + 500 * getTierIndex(state.level) }) - 1;
}

/** True if `alien` has spawned and is within the field vertically. Only active aliens attack and collide. */
export function isActive(alien: Alien): boolean {
  return alien.spawnDelayTicks === 0 && !alien.isRemoved && alien.y > 0 && alien.y < FIELD_SIZE;
}
