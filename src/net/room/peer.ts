import type { Emit, InputSource } from '../../core/simulation/rules.ts';
import type { Run } from '../../core/simulation/run.ts';
import type { SparseInput } from './input-spans.ts';
import type { InputMessage, InputPacket, MatchSync, StateChecksum } from './protocol.ts';

/** A peer's only interface to the network. Peers use no clock or socket, so tests can simulate both. */
export interface PeerTransport {
  sendInputs(message: Omit<InputMessage, 'epochId'>): void;
  /** Requests the server's current match state, which is passed to `Peer.applySync`. */
  requestResync(reason: 'mismatch' | 'timeout'): void;
}

/** One client's simulation of a match. */
export interface Peer {
  /** The run to display. A turn-based peer replaces `run` when the state is rebuilt. */
  readonly run: Run;
  /** The match has ended on confirmed inputs. */
  readonly isOver: boolean;
  /** Clock speed multiplier that keeps this peer synchronized with the others. */
  readonly speedMultiplier: number;
  /** Seats that are currently controlled by bots. */
  readonly botSeats: number[];
  /** Confirmed inputs of every seat, indexed by tick. Sparse where this peer skipped ticks by loading a snapshot. */
  readonly inputHistory: SparseInput[][];
  /** False while `stepTick` polls the local input but discards it, as it does outside the local seat's turn. */
  readonly isInputAccepted?: boolean;
  stepTick(localInput: InputSource<unknown, unknown> | null, emit: Emit<unknown>): void;
  receivePacket(packet: InputPacket): void;
  /** Adopts the server's state. Packets older than `sync` may still arrive afterwards. */
  applySync(sync: MatchSync): void;
}

const MAX_STORED_CHECKSUM_COUNT = 32;

/** Returns a function that reports whether `checksum` equals the first one, local or remote, seen for its tick. */
export function createChecksumComparator(): (checksum: StateChecksum) => boolean {
  const hashesByTick = new Map<number, string>();
  return ([tick, hash]) => {
    if (!hashesByTick.has(tick)) hashesByTick.set(tick, hash);
    if (hashesByTick.size > MAX_STORED_CHECKSUM_COUNT) hashesByTick.delete(hashesByTick.keys().next().value as number);
    return (hashesByTick.get(tick) ?? hash) === hash;
  };
}

/** Restores sequence order: packets relayed by different server processes can arrive out of order. */
export interface ReorderBuffer {
  addPacket(packet: InputPacket): void;
  /** Removes and returns the packet with `sequenceNumber`. If that packet is missing, discards earlier packets. */
  takePacket(sequenceNumber: number): InputPacket | undefined;
  /** Number of buffered packets. */
  readonly size: number;
}

export function createReorderBuffer(): ReorderBuffer {
  const packets = new Map<number, InputPacket>();
  return {
    addPacket: (packet) => void packets.set(packet.sequenceNumber, packet),
    takePacket(sequenceNumber) {
      const packet = packets.get(sequenceNumber);
      if (packet) packets.delete(sequenceNumber);
      else
        for (const bufferedNumber of packets.keys())
          if (bufferedNumber < sequenceNumber) packets.delete(bufferedNumber);
      return packet;
    },
    get size() {
      return packets.size;
    },
  };
}
