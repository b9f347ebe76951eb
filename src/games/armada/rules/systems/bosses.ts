import { clamp } from '../../../../core/math/geometry.ts';
import { sin } from '../../../../core/math/trigonometry.ts';
import { type BossId, isBossPart } from '../alien-types.ts';
import { moveBody, moveBodyToward } from '../body.ts';
import { type EmitEvent, emitNotification } from '../events.ts';
import { FIELD_CENTER } from '../field.ts';
import type { BossAttack } from '../levels/boss-attacks.ts';
import { BOSS_DEFINITIONS } from '../levels/bosses.ts';
import { isSwarm } from '../modes/mode-config.ts';
import type { Alien, BossMotion, State } from '../state.ts';
import { BOSS_PHASE_COUNT, getBossHealthFloor } from './boss-health.ts';
import { fireVolley } from './boss-volleys.ts';
import { pickTargetShip } from './hazards.ts';
import { getBossHealthMultiplier, spawnAlien } from './spawning.ts';

const BOSS_WINDUP_TICKS = 36;
const COOLDOWN_REDUCTION_TICKS_PER_PHASE = 20;
/** Pause before a barrage, and between its last volley and the next attack. */
const BARRAGE_PAUSE_TICKS = 110;
const PART_STAGGER_TICKS = 12;
/** The y of a boss during a barrage. */
const BARRAGE_Y = 145;
/** The y offset and speed multiplier of a boss in the `exposed` stage. */
const EXPOSED_OFFSET_Y = 24;
const EXPOSED_SPEED_MULTIPLIER = 1.5;
const MAX_SPEED = 3;

/** Returns the progress of the warning before the boss's next attack, from 0 to 1; 1 during an attack. */
export function getBossWindupProgress(bossMotion: BossMotion): number {
  return bossMotion.volleyIndex > 0 ? 1 : clamp(1 - bossMotion.timerTicks / BOSS_WINDUP_TICKS, 0, 1);
}

export function stepBoss(state: State, boss: Alien, bossMotion: BossMotion, emit: EmitEvent): void {
  if (isSwarm(state)) updateBossStage(state, boss, bossMotion, emit);
  moveBoss(state, boss, bossMotion);
  stepBossAttack(state, boss, bossMotion, emit);
}

/** Cycles a swarm boss through its stages: barrage, guarded by parts, exposed, and the barrage of the next phase. */
function updateBossStage(state: State, boss: Alien, bossMotion: BossMotion, emit: EmitEvent): void {
  const { partHealth, phases } = BOSS_DEFINITIONS[boss.type as BossId];
  const { barrage = [], parts } = phases[bossMotion.phaseIndex];
  if (bossMotion.stage === 'barrage' && bossMotion.attackCount === barrage.length) {
    bossMotion.stage = 'guarded';
    bossMotion.timerTicks = BARRAGE_PAUSE_TICKS;
    for (const { type, dx, dy, orbit } of parts) {
      const part = spawnAlien(state, type, boss.x, boss.y, {
        kind: 'attached',
        parentId: boss.id,
        dx,
        dy,
        orbit: orbit && { ...orbit },
      });
      part.health = part.maxHealth = partHealth * getBossHealthMultiplier(state);
    }
    emitNotification(emit, 'bossPartsSpawned', boss);
  } else if (bossMotion.stage === 'guarded' && !state.aliens.some(({ type }) => isBossPart(type))) {
    bossMotion.stage = 'exposed';
    emitNotification(emit, 'bossExposed', boss);
  } else if (bossMotion.stage === 'exposed' && boss.health <= getBossHealthFloor(boss)) {
    bossMotion.stage = 'barrage';
    bossMotion.phaseIndex++;
    bossMotion.attackCount = bossMotion.volleyIndex = 0;
    bossMotion.timerTicks = BARRAGE_PAUSE_TICKS;
    emitNotification(emit, 'bossPhaseChanged', boss);
  }
}

function moveBoss(state: State, boss: Alien, bossMotion: BossMotion): void {
  const { centerY, path } = BOSS_DEFINITIONS[boss.type as BossId];
  const isSwarmBoss = isSwarm(state);
  const isExposed = isSwarmBoss && bossMotion.stage === 'exposed';
  bossMotion.elapsedTicks += isExposed ? EXPOSED_SPEED_MULTIPLIER : 1;
  const angle = bossMotion.elapsedTicks * path.radiansPerTick * (isSwarmBoss ? 1 : state.difficulty.speedMultiplier);
  const x = FIELD_CENTER + path.amplitudeX * sin(angle);
  const y = centerY + path.amplitudeY * sin(path.frequencyRatio * angle);
  if (!isSwarmBoss) moveBody(boss, x, y);
  else if (bossMotion.stage === 'barrage') moveBodyToward(boss, FIELD_CENTER, BARRAGE_Y, MAX_SPEED);
  else moveBodyToward(boss, x, y + (isExposed ? EXPOSED_OFFSET_Y : 0), MAX_SPEED);
}

function getCurrentAttack(boss: Alien, { stage, phaseIndex, attackCount }: BossMotion): BossAttack {
  const { barrage = [], attacks } = BOSS_DEFINITIONS[boss.type as BossId].phases[phaseIndex];
  return stage === 'barrage' ? barrage[attackCount] : attacks[attackCount % attacks.length];
}

/** Alternates between a cooldown and the volleys of the next attack. */
function stepBossAttack(state: State, boss: Alien, bossMotion: BossMotion, emit: EmitEvent): void {
  if (bossMotion.volleyIndex === 0) {
    if (--bossMotion.timerTicks === BOSS_WINDUP_TICKS) emit({ kind: 'bossWindupStarted' });
    if (bossMotion.timerTicks > 0) return;
    // The boss of Classic has no stages: its phase follows its health.
    if (!isSwarm(state))
      bossMotion.phaseIndex = Math.min(
        BOSS_PHASE_COUNT - 1,
        Math.floor((1 - boss.health / boss.maxHealth) * BOSS_PHASE_COUNT),
      );
  }
  const attack = getCurrentAttack(boss, bossMotion);
  const { isAimed, volleyCount = 1, volleyIntervalTicks = 1, sweepPerVolley = 0 } = attack;
  if (bossMotion.volleyIndex > 0 && ++bossMotion.timerTicks < volleyIntervalTicks) return;
  const sweepOffset =
    (bossMotion.volleyIndex - (volleyCount - 1) / 2) * sweepPerVolley * (bossMotion.attackCount % 2 ? 1 : -1);
  fireVolley(state, boss, attack, (isAimed ? pickTargetShip(state).x : boss.x) + sweepOffset, emit);
  bossMotion.timerTicks = 0;
  if (++bossMotion.volleyIndex < volleyCount) return;
  bossMotion.volleyIndex = 0;
  bossMotion.attackCount++;
  bossMotion.timerTicks =
    BOSS_DEFINITIONS[boss.type as BossId].cooldownTicks - COOLDOWN_REDUCTION_TICKS_PER_PHASE * bossMotion.phaseIndex;
  // The armed parts attack in sequence during the cooldown.
  const armedParts = state.aliens.filter(({ type }) => isBossPart(type) && type !== 'plate');
  for (const [i, part] of armedParts.entries()) part.windupTicks = BOSS_WINDUP_TICKS + PART_STAGGER_TICKS * i;
}
