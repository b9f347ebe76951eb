// Between hunts, the stalker walks to a player's earlier footprints and listens at each.

import type { Point } from '../../../../../../core/math/geometry.ts';
import type { CaveMonster, CaveState } from '../../../state.ts';
import { findNearestActivePlayer } from '../../../systems/players.ts';

export const LISTEN_TICKS = 120;
/** The multiplier of the stalker's hunting speed while `state.stalkerHabit` is `running`. */
export const RUNNING_HABIT_SPEED_FACTOR = 1.15;
/** The lag of each successive target behind the player, in footprints. The stalker approaches, then retreats. */
const FOOTPRINT_LAG_COUNTS = [10, 6, 2, 16];

/** Returns the stalker's next patrol target, and advances `stalker.patrolIndex`. */
export function pickStalkerTarget(state: CaveState, stalker: CaveMonster): Point {
  const { footprints } = findNearestActivePlayer(state, stalker) ?? state.players[0];
  const coordinateIndex = Math.max(0, footprints.length - 2 * FOOTPRINT_LAG_COUNTS[stalker.patrolIndex]);
  stalker.patrolIndex = (stalker.patrolIndex + 1) % FOOTPRINT_LAG_COUNTS.length;
  return { x: footprints[coordinateIndex], y: footprints[coordinateIndex + 1] };
}
