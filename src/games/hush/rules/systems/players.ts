import { findMinBy } from '../../../../core/math/arrays.ts';
import { getDistance, type Point } from '../../../../core/math/geometry.ts';
import type { CavePlayer, CaveState, Player, State } from '../state.ts';
import { isWithinDistance } from './collisions.ts';

/** Returns the players of any mode, indexed by seat. */
export function getPlayers(state: State): Player[] {
  return state.kind === 'cave' ? state.players : [state.player];
}

/** Returns the player whose escape or death ended the attempt. */
export function getFinalPlayer(state: State): Player {
  if (state.kind === 'classic') return state.player;
  const { players } = state;
  return players.find(({ status }) => status !== 'down') ?? players[0];
}

export function isNearAnyPlayer({ players }: CaveState, point: Point, distancePx: number): boolean {
  for (const player of players) if (isWithinDistance(player, point, distancePx)) return true;
  return false;
}

export function findNearestActivePlayer({ players }: CaveState, point: Point): CavePlayer | undefined {
  return findMinBy(players, (player) => (player.status === 'active' ? getDistance(player, point) : Infinity));
}
