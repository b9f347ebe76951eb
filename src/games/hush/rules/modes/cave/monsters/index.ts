import type { Emit } from '../../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../../events.ts';
import { hasLineOfSight } from '../../../spatial/raycast.ts';
import type { CaveMonster, CavePlayer, CaveState } from '../../../state.ts';
import { isWithinDistance } from '../../../systems/collisions.ts';
import { emitNoise, emitNoiseInRange } from '../noise.ts';
import { getSurface, isWaterSurface } from '../terrain.ts';
import {
  CONTACT_RADIUS_PX,
  HEARING_RANGE_PX,
  HUNT_TIMEOUT_TICKS,
  KILL_RADIUS_PX,
  MONSTER_PROFILES,
  type MonsterKind,
  SEARCH_TICKS,
  WARNING_TICKS,
} from '../tuning.ts';
import { type AiState, ARRIVAL_RADIUS_PX, alertMonster, moveTowardTarget, setAiState } from './ai-state.ts';
import { detectHabitSounds, detectRays } from './hearing.ts';
import { LISTEN_TICKS, pickStalkerTarget, RUNNING_HABIT_SPEED_FACTOR } from './stalker.ts';
import { stepTracker } from './tracker.ts';

/** Shorter than the time that a ray needs to cross the hearing range, so no ray is missed. */
const HEARING_INTERVAL_TICKS = 4;
const NOISE_INTERVAL_TICKS = { hunting: 22, patrolling: 28, stalkerPatrolling: 44 };
const SHRIEK_INTERVAL_TICKS = 150;
/** The distance at which a player wakes a sleeping monster, if it differs from `CONTACT_RADIUS_PX`. */
const WAKE_RADII_PX: Partial<Record<MonsterKind, number>> = { tracker: 110, mimic: 70 };

export function stepMonsters(state: CaveState, emit: Emit<HushEvent>): void {
  for (const [monsterIndex, monster] of state.monsters.entries()) {
    if (monster.kind === 'stalker') detectHabitSounds(state, monster, emit);
    if (monster.kind !== 'tracker' && (state.tick + monsterIndex) % HEARING_INTERVAL_TICKS === 0)
      detectRays(state, monster, emit);
    // Noises and contact use the AI state from before this tick's transition.
    const { aiState } = monster;
    if (monster.kind === 'tracker') stepTracker(state, monster);
    else stepAi(state, monster, emit);
    monster.awakeTicks = monster.isAwake ? monster.awakeTicks + 1 : 0;
    emitMonsterNoises(state, monster, monsterIndex, aiState, emit);
    for (const player of state.players)
      if (player.status === 'active') resolvePlayerContact(state, monster, player, aiState, emit);
  }
}

/**
 * Moves a hunting or patrolling `monster`. Returns true if it has reached `monster.target`, or is a lurker at the edge
 * of the water.
 */
function moveMonster(state: CaveState, monster: CaveMonster): boolean {
  const { kind, aiState, huntPxPerTick } = monster;
  const speedFactor = kind === 'stalker' && state.stalkerHabit === 'running' ? RUNNING_HABIT_SPEED_FACTOR : 1;
  const pxPerTick = aiState === 'hunting' ? huntPxPerTick * speedFactor : MONSTER_PROFILES[kind].patrolPxPerTick;
  moveTowardTarget(state, monster, pxPerTick);
  if (kind === 'lurker' && !isWaterSurface(getSurface(state, monster))) {
    monster.x = monster.lastX;
    monster.y = monster.lastY;
    return true;
  }
  return isWithinDistance(monster, monster.target, ARRIVAL_RADIUS_PX);
}

/**
 * Moves `monster`, and advances `monster.aiState`: asleep or patrolling, alerted, hunting, searching, then the initial
 * state.
 */
function stepAi(state: CaveState, monster: CaveMonster, emit: Emit<HushEvent>): void {
  const { kind, aiState, aiStateTicks, patrolPoints } = monster;
  const isStalker = kind === 'stalker';
  const hasArrived = (aiState === 'hunting' || aiState === 'patrolling') && moveMonster(state, monster);
  const hasTimedOut = aiStateTicks >= HUNT_TIMEOUT_TICKS;
  monster.aiStateTicks++;
  if (aiState === 'alerted' && aiStateTicks >= WARNING_TICKS) {
    setAiState(monster, 'hunting');
  } else if (aiState === 'hunting' && (hasArrived || hasTimedOut)) {
    setAiState(monster, 'searching');
  } else if (aiState === 'searching' && aiStateTicks >= (isStalker ? LISTEN_TICKS : SEARCH_TICKS)) {
    setAiState(
      monster,
      'patrolling',
      isStalker ? pickStalkerTarget(state, monster) : patrolPoints[monster.patrolIndex],
    );
    emitNoise(state, 'sigh', monster, emit);
  } else if (aiState === 'listening' && aiStateTicks >= LISTEN_TICKS && state.parTimerTicks > 0) {
    setAiState(monster, 'patrolling', pickStalkerTarget(state, monster));
  } else if (aiState === 'patrolling' && isStalker) {
    if (hasArrived || hasTimedOut) setAiState(monster, 'listening');
  } else if (aiState === 'patrolling' && hasArrived) {
    monster.patrolIndex = (monster.patrolIndex + 1) % patrolPoints.length;
    setAiState(monster, kind === 'prowler' ? 'patrolling' : 'asleep', patrolPoints[monster.patrolIndex]);
  }
}

/** `monsterIndex` offsets the phase, so that monsters do not emit their periodic noises in the same tick. */
function emitMonsterNoises(
  state: CaveState,
  monster: CaveMonster,
  monsterIndex: number,
  aiState: AiState,
  emit: Emit<HushEvent>,
): void {
  const { kind, isAwake } = monster;
  const profile = MONSTER_PROFILES[kind];
  const isIntervalDue = (intervalTicks: number): boolean => (state.tick + 37 * monsterIndex) % intervalTicks === 0;
  const isShriekDue = monster.awakeTicks % SHRIEK_INTERVAL_TICKS === WARNING_TICKS;
  if (kind === 'screamer' && aiState !== 'searching' && isShriekDue) emitNoise(state, 'shriek', monster, emit);
  const audibleRangePx = HEARING_RANGE_PX * (isAwake || kind === 'stalker' ? 2 : 1);

  if (kind === 'stalker' ? aiState !== 'hunting' && aiState !== 'patrolling' : aiState === 'asleep' && !isAwake) {
    // A sleeping monster always emits a noise as a player enters `HEARING_RANGE_PX`, so the player is always warned.
    const hasPlayerEntered = state.players.some(
      (player) =>
        isWithinDistance(monster, player, HEARING_RANGE_PX) &&
        !isWithinDistance(monster, { x: player.lastX, y: player.lastY }, HEARING_RANGE_PX),
    );
    if (hasPlayerEntered || isIntervalDue(profile.idleIntervalTicks))
      emitNoiseInRange(state, profile.idleNoise, monster, emit, audibleRangePx);
  } else if (isAwake) {
    if (isIntervalDue(NOISE_INTERVAL_TICKS.hunting))
      emitNoiseInRange(state, profile.huntNoise, monster, emit, audibleRangePx);
  } else if (isIntervalDue(NOISE_INTERVAL_TICKS[kind === 'stalker' ? 'stalkerPatrolling' : 'patrolling'])) {
    emitNoiseInRange(state, profile.patrolNoise, monster, emit, audibleRangePx);
  }
}

/** Contact wakes a sleeping monster. An alerted monster only blocks the player, and any other kills. */
function resolvePlayerContact(
  state: CaveState,
  monster: CaveMonster,
  player: CavePlayer,
  aiState: AiState,
  emit: Emit<HushEvent>,
): void {
  if (!isWithinDistance(monster, player, WAKE_RADII_PX[monster.kind] ?? CONTACT_RADIUS_PX)) return;
  const isInKillRange = isWithinDistance(monster, player, KILL_RADIUS_PX);
  if (aiState === 'alerted') {
    const lastPosition = { x: player.lastX, y: player.lastY };
    if (isInKillRange && !isWithinDistance(monster, lastPosition, KILL_RADIUS_PX)) Object.assign(player, lastPosition);
  } else if (aiState === 'asleep') {
    if (!hasLineOfSight(state.level, monster, player)) return;
    monster.targetSeatIndex = player.seatIndex;
    alertMonster(state, monster, player, state.tick, emit);
  } else if (isInKillRange && player.graceTicks === 0 && hasLineOfSight(state.level, monster, player)) {
    player.deathCause = monster.kind;
  }
}
