// Server side of a real-time match. It simulates the packets periodically, to store a snapshot from which clients can
// join and to confirm the end of the match.
import type { Rules } from '../../core/simulation/rules.ts';
import { isRunOver } from '../../core/simulation/run.ts';
import {
  canStepSimulation,
  createSnapshot,
  getConfirmedTick,
  getNextInputs,
  type RealtimeSnapshot,
  restoreSimulation,
  SNAPSHOT_INTERVAL_TICKS,
  START_GRACE_MS,
  stepWithoutLogging,
} from '../../net/room/input-buffer.ts';
import type { InputPacket } from '../../net/room/protocol.ts';
import type { InputStreamStore } from './input-stream-store.ts';
import { getEpochId, type Match, type Room } from './room.ts';
import { runTimeSliced } from './time-slicing.ts';

/** A snapshot is taken after this many packets, regardless of their tick count. */
export const MAX_PACKETS_PER_SNAPSHOT = 2000;

/**
 * Returns the packets after the snapshot of `match`. If they were lost, reverts `match` to that snapshot in a new
 * epoch.
 */
export async function readPacketsSinceSnapshot(inputStreams: InputStreamStore, match: Match): Promise<InputPacket[]> {
  const { inputBuffer } = match.snapshot as RealtimeSnapshot;
  if (match.isOver) return [];
  const packets = await inputStreams.readPackets(getEpochId(match), inputBuffer.nextSequenceNumber);
  if (packets) return packets;
  // Random, because two processes may both detect the loss, and only one of their writes succeeds.
  match.epoch += 1 + Math.floor(Math.random() * 1e6);
  // The new stream's clock continues from the snapshot, independently of the system clock.
  const resumedAt = Math.max(...inputBuffer.tracks.map(({ lastPacketAt }) => lastPacketAt));
  for (const track of inputBuffer.tracks) track.lastPacketAt = resumedAt + START_GRACE_MS;
  await inputStreams.createStream(getEpochId(match), inputBuffer.nextSequenceNumber, resumedAt);
  return [];
}

/** Simulates the confirmed inputs, and stores the latest possible snapshot in `room.match`. */
export async function advanceSnapshot(inputStreams: InputStreamStore, room: Room, rules: Rules): Promise<void> {
  const { match } = room;
  if (!match?.snapshot || match.isOver) return;
  const packets = await readPacketsSinceSnapshot(inputStreams, match);
  if (packets.length === 0) return;
  const simulation = restoreSimulation(room.game, rules, { ...match, snapshot: match.snapshot, packets });
  const { run, inputBuffer } = simulation;
  const simulateToTick = (tick: number): Promise<void> =>
    runTimeSliced(() => {
      if (run.log.ticks >= tick || !canStepSimulation(simulation)) return false;
      stepWithoutLogging(run, getNextInputs(simulation));
      return true;
    });
  await simulateToTick(getConfirmedTick(inputBuffer) - (getConfirmedTick(inputBuffer) % SNAPSHOT_INTERVAL_TICKS));
  if (run.log.ticks > inputBuffer.firstTick || packets.length >= MAX_PACKETS_PER_SNAPSHOT)
    match.snapshot = structuredClone(createSnapshot(simulation));
  await simulateToTick(getConfirmedTick(inputBuffer));
  if (!isRunOver(run)) return;
  match.snapshot = createSnapshot(simulation);
  match.isOver = true;
}
