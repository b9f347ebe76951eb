// The stored room, and the values derived from it.
import { ValidationError } from '../../core/errors.ts';
import type { Options, Rules } from '../../core/simulation/rules.ts';
import type { RealtimeSnapshot } from '../../net/room/input-buffer.ts';
import type { SparseInput } from '../../net/room/input-spans.ts';
import { type InputPacket, TURN_TIME_LIMIT_SECONDS, type TurnTimeLimit } from '../../net/room/protocol.ts';
import { getOnlineModes, getSeatCapacity, type MatchSetup, MIN_SEAT_COUNT } from '../../net/room/seating.ts';
import type { TurnSnapshot } from '../../net/room/turn-simulation.ts';

/** Version of the stored JSON of a Room. A change of its shape needs a database migration. */
export const ROOM_FORMAT_VERSION = 2;
/** Turn time limit for a player whose last turn timed out, until they move again. */
const IDLE_TURN_TIMEOUT_MS = 10_000;

export interface Member {
  id: string;
  /** Hash of the device key and the room code. */
  deviceId: string;
  name: string;
  isSeatRequested: boolean;
  isReady: boolean;
  socketId: string | null;
}

export interface Player {
  id: string;
  name: string;
  /** The player left or was kicked, so a bot controls the seat permanently. */
  hasLeft: boolean;
  isIdle: boolean;
}

/** A checkpoint, and the subsequent `packets`. */
export interface TurnRecord extends TurnSnapshot {
  packets: InputPacket[];
}

export interface Match {
  id: string;
  /** Increases whenever the match reverts to a snapshot. */
  epoch: number;
  rulesVersion: number;
  options: Options;
  seed: number;
  players: Player[];
  isOver: boolean;
  /** Real-time matches only. */
  snapshot?: RealtimeSnapshot;
  /** Turn-based matches only: the previous turn, which is replayed to a returning player, and the current turn. */
  turnRecords: TurnRecord[];
  activeSeats: number[];
  /** Moves of active seats that are neither simulated nor broadcast until every active seat has one. */
  sealedMoves?: { seat: number; input: SparseInput }[];
  /** Timestamp in milliseconds from which the turn time limit is measured. */
  turnStartedAt: number;
}

export interface Room {
  formatVersion: typeof ROOM_FORMAT_VERSION;
  code: string;
  /** Increases with each write. */
  revision: number;
  game: string;
  /** In join order. */
  members: Member[];
  bannedDeviceIds: string[];
  setup: MatchSetup;
  turnTimeLimit: TurnTimeLimit;
  isLocked: boolean;
  match: Match | null;
  notice?: string;
}

/** Uses `preferredMode` if it can be played online, and otherwise the first online mode. */
export function createDefaultSetup(rules: Rules, preferredMode?: string): MatchSetup {
  const modes = getOnlineModes(rules);
  if (modes.length === 0) throw new ValidationError('This game is for one player, so it has no rooms.');
  return { mode: (modes.find(({ id }) => id === preferredMode) ?? modes[0]).id };
}

export function createRoom(code: string, gameId: string, setup: MatchSetup): Room {
  return {
    formatVersion: ROOM_FORMAT_VERSION,
    code,
    revision: 0,
    game: gameId,
    members: [],
    bannedDeviceIds: [],
    setup,
    turnTimeLimit: 'standard',
    isLocked: false,
    match: null,
  };
}

export function getEpochId({ id, epoch }: Match): string {
  return `${id}-${epoch}`;
}

export function findSeat({ players }: Match, memberId: string): number {
  return players.findIndex((player) => player.id === memberId && !player.hasLeft);
}

/** Returns the active seats that have no sealed move. */
export function getAwaitedSeats({ activeSeats, sealedMoves = [] }: Match): number[] {
  return activeSeats.filter((seat) => !sealedMoves.some((move) => move.seat === seat));
}

export function isMatchRunning({ match }: Room): boolean {
  return match !== null && !match.isOver;
}

/** Returns the connected members and, in a correspondence room, also the disconnected players. */
export function getPresentMembers({ members, turnTimeLimit }: Room): Member[] {
  return members.filter(
    ({ socketId, isSeatRequested }) => socketId || (isSeatRequested && turnTimeLimit === 'correspondence'),
  );
}

/** The host is the present member who joined first. */
export function getHost(room: Room): Member | undefined {
  return getPresentMembers(room)[0];
}

export function getSeatedMembers(room: Room, rules: Rules): Member[] {
  return getPresentMembers(room)
    .filter(({ isSeatRequested }) => isSeatRequested)
    .slice(0, getSeatCapacity(rules, room.setup));
}

/** Returns the seated members if a match can start now, and null otherwise. */
export function getStartingMembers(room: Room, rules: Rules): Member[] | null {
  const seatedMembers = isMatchRunning(room) ? [] : getSeatedMembers(room, rules);
  return seatedMembers.length >= MIN_SEAT_COUNT && seatedMembers.every(({ isReady }) => isReady) ? seatedMembers : null;
}

/** Returns the timestamp at which a bot plays the turn of `seat`. */
export function getTurnDeadline({ turnTimeLimit }: Room, { players, turnStartedAt }: Match, seat: number): number {
  const { hasLeft, isIdle } = players[seat];
  if (hasLeft) return turnStartedAt;
  if (isIdle && turnTimeLimit !== 'correspondence') return turnStartedAt + IDLE_TURN_TIMEOUT_MS;
  return turnStartedAt + 1000 * TURN_TIME_LIMIT_SECONDS[turnTimeLimit];
}

/**
 * Returns the earliest turn deadline of `room`, or null if it has none. A live match that every player has abandoned
 * waits for one of them to return, instead of being played to its end by bots.
 */
export function getNextTurnDeadline(room: Room): number | null {
  const { match, members, turnTimeLimit } = room;
  if (!match?.activeSeats.length) return null;
  const isAbandoned =
    members.every(({ socketId }) => !socketId) && match.players.every(({ hasLeft, isIdle }) => hasLeft || isIdle);
  if (isAbandoned && turnTimeLimit !== 'correspondence') return null;
  return Math.min(...getAwaitedSeats(match).map((seat) => getTurnDeadline(room, match, seat)));
}

export function getMember({ members }: Room, memberId: string): Member {
  const member = members.find((candidate) => candidate.id === memberId);
  if (!member) throw new ValidationError('That player is no longer in the room.');
  return member;
}
