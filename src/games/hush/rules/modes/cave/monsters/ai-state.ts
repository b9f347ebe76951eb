import { getDistance, type Point } from '../../../../../../core/math/geometry.ts';
import type { Emit } from '../../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../../events.ts';
import type { CaveMonster, CaveState } from '../../../state.ts';
import { moveAndSlide } from '../../../systems/collisions.ts';
import { followRoute, updateRoute } from '../../../systems/pursuit.ts';
import { emitNoise } from '../noise.ts';
import { MONSTER_PROFILES, STRIDE_PX } from '../tuning.ts';

export type AiState = CaveMonster['aiState'];

export const ARRIVAL_RADIUS_PX = 3;
const REPATH_INTERVAL_TICKS = 20;
const MAX_RUNNING_STEP_GAP_TICKS = 30;

export function setAiState(monster: CaveMonster, aiState: AiState, { x, y }: Point = monster.target): void {
  monster.aiState = aiState;
  monster.aiStateTicks = 0;
  monster.isAwake = aiState === 'alerted' || aiState === 'hunting' || aiState === 'searching';
  monster.target = { x, y };
  monster.routeTarget = null;
}

export function moveTowardTarget({ level }: CaveState, monster: CaveMonster, pxPerTick: number): void {
  if (monster.aiStateTicks % REPATH_INTERVAL_TICKS === 0) updateRoute(level, monster, monster.target);
  followRoute(level, monster, monster.target, pxPerTick);
}

/** Targets (`x`, `y`), the origin of a sound made at `soundTick`. */
export function alertMonster(
  state: CaveState,
  monster: CaveMonster,
  { x, y }: Point,
  soundTick: number,
  emit: Emit<HushEvent>,
): void {
  const soundOrigin = { x, y };
  const previousSoundOrigin = monster.lastSoundOrigin;
  const isPlayerRunning =
    soundTick - monster.lastSoundTick < MAX_RUNNING_STEP_GAP_TICKS &&
    getDistance(previousSoundOrigin, soundOrigin) < 1.5 * STRIDE_PX;
  monster.lastSoundOrigin = soundOrigin;
  monster.lastSoundTick = soundTick;
  // Two consecutive footsteps are extrapolated to the next one.
  const predictedPosition = { x, y };
  if (isPlayerRunning)
    moveAndSlide(state.level, predictedPosition, x - previousSoundOrigin.x, y - previousSoundOrigin.y);
  if (monster.aiState === 'alerted') monster.target = soundOrigin;
  else if (monster.isAwake) setAiState(monster, 'hunting', predictedPosition);
  else {
    setAiState(monster, 'alerted', soundOrigin);
    if (monster.kind === 'tracker') monster.trail = [{ x, y, isBeforeWater: false }];
    state.attemptStatistics.wokenCount++;
    state.statistics.wokenCount++;
    emitNoise(state, MONSTER_PROFILES[monster.kind].wakeNoise, monster, emit);
  }
}
