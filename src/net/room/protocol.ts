// Message types of the room protocol.
import type { Options } from '../../core/simulation/rules.ts';
import type { InputSpan } from './input-spans.ts';
import type { MatchSetup } from './seating.ts';

export const SOCKET_PATH = 'api/rooms/';
export const MAX_MESSAGE_BYTES = 32_000;
export const MAX_MESSAGE_TICKS = 120;

export const REMOVED_MESSAGE = 'The host has removed you from this room.';

export const CHAT_PHRASES = ['Hello!', 'Ready?', 'One moment', 'Nice one!', 'Oops', 'Help!', 'Good game', 'Again?'];

/** Time limit of a turn, after which a bot plays the turn. */
export const TURN_TIME_LIMIT_SECONDS = { blitz: 20, standard: 60, correspondence: 3 * 24 * 3600 };
export type TurnTimeLimit = keyof typeof TURN_TIME_LIMIT_SECONDS;

/** The state hash at `tick`. */
export type StateChecksum = [tick: number, hash: string];

/** Inputs for the sender's seat. The message has no seat field, so a client cannot control another seat. */
export interface InputMessage {
  /** The match id, and a counter that increases whenever the match reverts to a snapshot. */
  epochId: string;
  startTick: number;
  /**
   * Several seats of a turn-based match are active, so the inputs may apply after `startTick`, within the same turn.
   */
  isConcurrent?: true;
  spans: InputSpan[];
  checksum?: StateChecksum;
}

/** An `InputMessage` as broadcast by the server, in a total order that all clients share. */
export interface InputPacket extends InputMessage {
  sequenceNumber: number;
  seat: number;
  /** In milliseconds. In a real-time match, this is read from the input stream's own clock. */
  receivedAt: number;
}

export interface MemberView {
  id: string;
  name: string;
  isSeatRequested: boolean;
  /** The member would get a seat if the match started now. */
  isSeated: boolean;
  isReady: boolean;
  isConnected: boolean;
}

export interface MatchView {
  epochId: string;
  options: Options;
  /** Indexed by seat. `isIdle` is set from a player's timed-out turn until their next move. */
  players: { id: string; name: string; hasLeft: boolean; isIdle: boolean }[];
  isOver: boolean;
  /** Turn-based matches only: the active seats, and the time until a bot plays for each. */
  activeTurns: { seat: number; remainingMs: number }[];
  /** The seats whose move the server withholds until `activeTurns` is empty. */
  sealedSeats: number[];
}

export interface RoomView {
  /** Increases with each update, so that clients can discard out-of-order broadcasts. */
  revision: number;
  game: string;
  hostId: string;
  members: MemberView[];
  setup: MatchSetup;
  turnTimeLimit: TurnTimeLimit;
  isLocked: boolean;
  match: MatchView | null;
  /** The reason why the last match was stopped, if any. */
  notice?: string;
}

/** A match `snapshot`, and the subsequent `packets`. */
export interface MatchSync<Snapshot = unknown> {
  epochId: string;
  options: Options;
  seed: number;
  /** The requesting member's seat, or -1 for a spectator. */
  seat: number;
  snapshot: Snapshot;
  packets: InputPacket[];
}

export interface RoomSummary {
  code: string;
  names: string[];
  /** `awaitingReady`: another member is ready for the next match, and this one is not. */
  status: 'lobby' | 'awaitingReady' | 'ownTurn' | 'playing' | 'over' | 'removed';
}

/** `invalid` is a permanent rejection. `unavailable` is a temporary server error, so the request can be retried. */
export type ResponseEnvelope<Value = unknown> = { value: Value } | { invalid: string } | { unavailable: string };

/**
 * Why a client is not in its room. `build` is the handshake error for another build id. It is read by pages of every
 * earlier build, so its value must not change.
 */
export interface DisconnectReason {
  kind: 'build' | 'kicked' | 'replaced' | 'rejected';
  message: string;
}

export interface ServerEvents {
  onRoomUpdate(room: RoomView): void;
  onPacket(packet: InputPacket): void;
  onChatMessage(memberId: string, phraseIndex: number): void;
  onDisconnect(reason: DisconnectReason): void;
  /** Reports the rejection of a request that was sent without an acknowledgement callback. */
  onMessageRejected(message: string): void;
}
