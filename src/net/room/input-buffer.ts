// Server-ordered inputs of a real-time match. The server only assigns sequence numbers: every consumer, the server
// included, derives the same inputs and the same bot takeovers from the packets.
import { parse, stringify } from 'devalue';
import { type InputSource, type Rules, type Skill, TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import { createRun, isRunOver, type Run, stepRun } from '../../core/simulation/run.ts';
import { decodeSpans, IDLE_INPUT, type SparseInput, toSparseInput } from './input-spans.ts';
import type { InputPacket, MatchSync } from './protocol.ts';

export const TAKEOVER_BOT_SKILL: Skill = 'regular';
/** A bot takes over a seat that has sent nothing for this long and lags by more than TAKEOVER_LAG_TICKS. */
const TAKEOVER_TIMEOUT_MS = 800;
const TAKEOVER_LAG_TICKS = 30;
/** Extra time at the start of a match for clients to synchronize before a bot takes over. */
export const START_GRACE_MS = 5000;
/**
 * Bot state is not serializable, so bots are recreated at each multiple of this, and snapshots are taken only there.
 */
export const SNAPSHOT_INTERVAL_TICKS = 20 * TICKS_PER_SECOND;
/** Limits how much faster than real time one seat can force the other peers and the server to simulate. */
const MAX_SPEED_MULTIPLIER = 30;
const MAX_SKIPPED_TICKS = 15 * TICKS_PER_SECOND;

interface SeatTrack {
  /** Indexed from the buffer's `firstTick`. Null marks a tick that a bot plays. */
  inputs: (SparseInput | null)[];
  lastPacketAt: number;
  isBotControlled: boolean;
}

export interface InputBuffer {
  nextSequenceNumber: number;
  startedAt: number;
  firstTick: number;
  tracks: SeatTrack[];
}

/**
 * Everything needed to resume a match. `state` is serialized with devalue: it may contain typed arrays and infinities.
 */
export interface RealtimeSnapshot {
  inputBuffer: InputBuffer;
  state: string | null;
}

/** An input buffer, and the run that has simulated its confirmed ticks. */
export interface ConfirmedSimulation {
  inputBuffer: InputBuffer;
  run: Run;
  bots: InputSource<unknown, unknown>[];
}

export function createInitialSnapshot(seatCount: number, startedAtMs: number): RealtimeSnapshot {
  const tracks = Array.from({ length: seatCount }, () => ({
    inputs: [],
    lastPacketAt: startedAtMs + START_GRACE_MS,
    isBotControlled: false,
  }));
  return { inputBuffer: { nextSequenceNumber: 0, startedAt: startedAtMs, firstTick: 0, tracks }, state: null };
}

/** Returns the first tick for which `seatIndex` has no input. */
export function getNextInputTick({ firstTick, tracks }: InputBuffer, seatIndex: number): number {
  return firstTick + tracks[seatIndex].inputs.length;
}

/** Returns the first tick for which any seat has no input. */
export function getConfirmedTick({ firstTick, tracks }: InputBuffer): number {
  return firstTick + Math.min(...tracks.map(({ inputs }) => inputs.length));
}

export function getLatestTick({ firstTick, tracks }: InputBuffer): number {
  return firstTick + Math.max(...tracks.map(({ inputs }) => inputs.length));
}

function padWithBotInputs({ inputs }: SeatTrack, targetLength: number): void {
  while (inputs.length < targetLength) inputs.push(null);
}

/** Applies the next packet in sequence. Inputs for ticks already filled are dropped, and skipped ticks go to a bot. */
export function appendPacket(inputBuffer: InputBuffer, { seat, startTick, spans, receivedAt }: InputPacket): void {
  inputBuffer.nextSequenceNumber++;
  const inputs = decodeSpans(spans);
  const track = inputBuffer.tracks[seat];
  const maxStartTick =
    MAX_SKIPPED_TICKS +
    (Math.max(0, receivedAt - inputBuffer.startedAt) / 1000) * TICKS_PER_SECOND * MAX_SPEED_MULTIPLIER;
  if (startTick > Math.min(maxStartTick, getConfirmedTick(inputBuffer) + MAX_SKIPPED_TICKS)) return;
  padWithBotInputs(track, startTick - inputBuffer.firstTick);
  track.inputs.push(...inputs.slice(getNextInputTick(inputBuffer, seat) - startTick));
  track.lastPacketAt = receivedAt;
  track.isBotControlled = false;
  for (const otherTrack of inputBuffer.tracks) {
    const isLagging = otherTrack.isBotControlled || track.inputs.length - otherTrack.inputs.length > TAKEOVER_LAG_TICKS;
    if (!isLagging || receivedAt - otherTrack.lastPacketAt <= TAKEOVER_TIMEOUT_MS) continue;
    otherTrack.isBotControlled = true;
    padWithBotInputs(otherTrack, track.inputs.length);
  }
}

export function restoreSimulation(
  gameId: string,
  rules: Rules,
  matchSync: Omit<MatchSync<RealtimeSnapshot>, 'epochId' | 'seat'>,
): ConfirmedSimulation {
  const run = createRun(gameId, rules, matchSync.options, matchSync.seed);
  const inputBuffer = structuredClone(matchSync.snapshot.inputBuffer);
  if (matchSync.snapshot.state) run.state = parse(matchSync.snapshot.state);
  run.log.ticks = inputBuffer.firstTick;
  for (const packet of matchSync.packets) appendPacket(inputBuffer, packet);
  return { inputBuffer, run, bots: [] };
}

export function canStepSimulation({ inputBuffer, run }: ConfirmedSimulation): boolean {
  return run.log.ticks < getConfirmedTick(inputBuffer) && !isRunOver(run);
}

/** Returns every seat's input for the next tick. Must be called once per tick, because `bots` are stateful. */
export function getNextInputs({ inputBuffer, run, bots }: ConfirmedSimulation): SparseInput[] {
  const { ticks, seed } = run.log;
  if (ticks % SNAPSHOT_INTERVAL_TICKS === 0) bots.length = 0;
  return inputBuffer.tracks.map(({ inputs }, seatIndex) => {
    const input = inputs[ticks - inputBuffer.firstTick];
    if (input) {
      delete bots[seatIndex];
      return input;
    }
    bots[seatIndex] ??= run.rules.createBot(TAKEOVER_BOT_SKILL, (seed + ticks + seatIndex) >>> 0);
    return toSparseInput(run.rules.inputSpec, bots[seatIndex](run.state, seatIndex));
  });
}

/** Steps `run` by one tick and clears its input log, which is never read in an online match. */
export function stepWithoutLogging(run: Run, inputs: SparseInput[], emit?: (event: unknown) => void): void {
  stepRun(run, (_, seatIndex) => inputs[seatIndex] ?? IDLE_INPUT, emit);
  for (const writers of run.trackWriters) for (const { track } of writers) track.length = 0;
}

export function discardSimulatedInputs({ inputBuffer, run }: ConfirmedSimulation): void {
  for (const { inputs } of inputBuffer.tracks) inputs.splice(0, run.log.ticks - inputBuffer.firstTick);
  inputBuffer.firstTick = run.log.ticks;
}

export function createSnapshot(simulation: ConfirmedSimulation): RealtimeSnapshot {
  discardSimulatedInputs(simulation);
  return { inputBuffer: simulation.inputBuffer, state: stringify(simulation.run.state) };
}
