// The tracker ignores sounds, and follows the footprints of one player.

import type { CaveMonster, CavePlayer, CaveState } from '../../../state.ts';
import { isWithinDistance } from '../../../systems/collisions.ts';
import { findNearestActivePlayer } from '../../../systems/players.ts';
import { getSurface, isWaterSurface } from '../terrain.ts';
import { SEARCH_TICKS } from '../tuning.ts';
import { ARRIVAL_RADIUS_PX, moveTowardTarget, setAiState } from './ai-state.ts';

const WAKE_DELAY_TICKS = 90;
const MAX_TRAIL_POINT_COUNT = 300;

/** Appends the position of `player` to the trail of each tracker that follows the player. Water leaves no trail. */
export function extendTrails({ monsters }: CaveState, { x, y, seatIndex }: CavePlayer, isInWater: boolean): void {
  for (const { kind, isAwake, targetSeatIndex, trail } of monsters) {
    if (kind !== 'tracker' || !isAwake || targetSeatIndex !== seatIndex) continue;
    if (isInWater) trail[trail.length - 1].isBeforeWater = true;
    else if (trail.push({ x, y, isBeforeWater: false }) > MAX_TRAIL_POINT_COUNT) trail.shift();
  }
}

/** The trail of an awake tracker is never empty: its first point is the target, or the latest point reached. */
export function stepTracker(state: CaveState, tracker: CaveMonster): void {
  const { aiState, aiStateTicks, trail } = tracker;
  if (aiState === 'asleep') return;
  if (state.players[tracker.targetSeatIndex].status !== 'active')
    tracker.targetSeatIndex = findNearestActivePlayer(state, tracker)?.seatIndex ?? tracker.targetSeatIndex;
  if (aiState === 'hunting') moveTowardTarget(state, tracker, tracker.huntPxPerTick);
  tracker.aiStateTicks++;
  if (aiState === 'alerted') {
    if (aiStateTicks >= WAKE_DELAY_TICKS) setAiState(tracker, 'hunting', trail[0]);
  } else if (aiState === 'searching') {
    if (aiStateTicks >= SEARCH_TICKS && trail.length > 1) advanceTrail(tracker);
  } else if (isWithinDistance(tracker, tracker.target, ARRIVAL_RADIUS_PX)) {
    const player = state.players[tracker.targetSeatIndex];
    if (trail[0].isBeforeWater) setAiState(tracker, 'searching');
    else if (trail.length > 1) advanceTrail(tracker);
    else if (!isWaterSurface(getSurface(state, player))) setAiState(tracker, 'hunting', player);
  }
}

function advanceTrail(tracker: CaveMonster): void {
  tracker.trail.shift();
  setAiState(tracker, 'hunting', tracker.trail[0]);
}
