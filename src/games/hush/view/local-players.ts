import type { ViewContext } from '../../../engine/view-context.ts';
import type { Player, State } from '../rules/state.ts';
import { getPlayers } from '../rules/systems/players.ts';

/** Returns the seat index for spatial audio and audio aids: the local seat in a room, and otherwise 0. */
export function getLocalSeatIndex({ multiplayer }: Pick<ViewContext, 'multiplayer'>): number {
  return Math.max(0, multiplayer?.localSeat ?? 0);
}

/** Returns the players who share this screen. A spectator watches all of them. */
export function getLocalPlayers({ multiplayer }: Pick<ViewContext, 'multiplayer'>, state: State): Player[] {
  const players = getPlayers(state);
  return multiplayer && multiplayer.localSeat >= 0 ? [players[multiplayer.localSeat]] : players;
}
