import { type EmitEvent, emitNotification, type Notification } from '../events.ts';
import { FIELD_CENTER } from '../field.ts';
import { getTierIndex } from '../levels/sectors.ts';
import { isBossRush } from '../modes/mode-config.ts';
import type { State } from '../state.ts';
import { addScore } from './scoring.ts';
import { repairShip } from './ships.ts';
import { getTimeBonus } from './time-bonus.ts';

const NO_MISSILE_BONUS_POINTS = 10000;
const PERFECT_BONUS_POINTS = 10000;
const POINTS_PER_CHALLENGE_HIT = 100;
/** By tier index: the sector score per player that makes the next sector elite. */
export const ELITE_SCORE_THRESHOLDS = [390_000, 580_000, 640_000, 760_000, 860_000];
const RUSH_VICTORY_POINTS = 10000;
const RUSH_FLAWLESS_POINTS = 30000;
const RUSH_POINTS_PER_HIT = 10000;
const BONUS_NOTIFICATION_POSITION = { x: FIELD_CENTER, y: 510 };
const SECTOR_BONUS_NOTIFICATION_POSITION = { x: FIELD_CENTER, y: 550 };

/** Returns the number of times that a ship was damaged in the current wave. */
export function countWaveDamage({ statistics, damageCountAtWaveStart }: State): number {
  return statistics.damageCount - damageCountAtWaveStart;
}

/** Returns the points for defeating the current boss of the boss rush now. */
export function getRushBonus(state: State): number {
  const flawlessPoints = Math.max(0, RUSH_FLAWLESS_POINTS - RUSH_POINTS_PER_HIT * countWaveDamage(state));
  return RUSH_VICTORY_POINTS + getTimeBonus(state) + flawlessPoints;
}

/** Awards the bonuses of a cleared swarm wave, in full to each player. */
export function awardWaveBonuses(state: State, emit: EmitEvent): void {
  const { ships, wave, sector } = state;
  if (isBossRush(state)) {
    for (const ship of ships) {
      ship.score += getRushBonus(state);
      repairShip(ship, 1, emit);
    }
    emitNotification(emit, 'rushBonus', BONUS_NOTIFICATION_POSITION, getRushBonus(state));
    return;
  }
  const awardBonus = (notification: Notification, points: number, position = BONUS_NOTIFICATION_POSITION): void => {
    if (points === 0) return;
    for (const ship of ships) addScore(state, ship, points, emit);
    emitNotification(emit, notification, position, points);
  };
  if (!wave.isChallenge) awardBonus('timeBonus', getTimeBonus(state));
  else if (state.waveKillCount === state.initialAlienCount) awardBonus('perfectBonus', PERFECT_BONUS_POINTS);
  else awardBonus('hitBonus', POINTS_PER_CHALLENGE_HIT * state.waveKillCount);
  if (!wave.boss) return;
  if (!sector.missileCount) awardBonus('noMissileBonus', NO_MISSILE_BONUS_POINTS, SECTOR_BONUS_NOTIFICATION_POSITION);
  const isElite = sector.score >= ELITE_SCORE_THRESHOLDS[getTierIndex(state.level)] * ships.length;
  state.sector = { id: sector.id, score: 0, missileCount: 0, isElite };
}
