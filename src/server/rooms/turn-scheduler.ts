// Plays overdue turns, even without connected clients. Every process polls; optimistic locking resolves conflicts.
import { setTimeout } from 'node:timers/promises';
import { broadcastPackets, type RoomContext, updateRoom } from './room-context.ts';

const POLL_INTERVAL_MS = 500;
/** Delay before a room whose turn failed is retried, so that the room does not starve other rooms. */
const RETRY_DELAY_MS = 30_000;
/** A larger change in `getClockOffsetMs` indicates a system clock step or a process suspension. */
const MAX_CLOCK_DRIFT_MS = 2000;

function getClockOffsetMs(): number {
  return Date.now() - performance.now();
}

/** Idempotent, unlike shifting deadlines by the clock step, so safe in every process. Skips `correspondence` rooms. */
async function restartTurnTimers(context: RoomContext): Promise<void> {
  for (const roomCode of await context.store.findRoomsWithTurnTimers()) {
    await updateRoom(context, roomCode, ({ match, turnTimeLimit }) => {
      if (match && turnTimeLimit !== 'correspondence') match.turnStartedAt = Date.now();
    }).catch(context.onError);
  }
}

async function playOverdueTurns(context: RoomContext, signal: AbortSignal): Promise<void> {
  for (const roomCode of await context.store.findRoomsWithOverdueTurns()) {
    if (signal.aborted) return;
    try {
      const { value: packets } = await updateRoom(context, roomCode, context.turnProcessor.playTimedOutTurns);
      broadcastPackets(context, roomCode, packets);
    } catch (error) {
      context.onError(error);
      await context.store.postponeTurnCheck(roomCode, RETRY_DELAY_MS);
    }
  }
}

/** Resolves after `signal` has aborted and the current turn has been stored. */
export async function runTurnScheduler(context: RoomContext, signal: AbortSignal): Promise<void> {
  let previousOffsetMs = getClockOffsetMs();
  while (!signal.aborted) {
    const offsetMs = getClockOffsetMs();
    if (Math.abs(offsetMs - previousOffsetMs) > MAX_CLOCK_DRIFT_MS)
      await restartTurnTimers(context).catch(context.onError);
    previousOffsetMs = offsetMs;
    await playOverdueTurns(context, signal).catch(context.onError);
    await setTimeout(POLL_INTERVAL_MS, null, { signal }).catch(() => {});
  }
}
