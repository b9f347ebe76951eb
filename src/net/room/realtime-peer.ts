// Rollback netcode. The confirmed run steps only on confirmed inputs. The displayed run steps ahead on predicted
// inputs, and is reset to the confirmed run after a misprediction.
import { clamp, lerp } from '../../core/math/geometry.ts';
import { type Emit, type Rules, TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import { createRun, isRunOver } from '../../core/simulation/run.ts';
import { hashState } from '../../core/simulation/state-hash.ts';
import { createEventDeduplicator, MAX_EVENT_DELAY_TICKS } from './event-deduplicator.ts';
import {
  appendPacket,
  canStepSimulation,
  discardSimulatedInputs,
  getConfirmedTick,
  getLatestTick,
  getNextInputs,
  getNextInputTick,
  type RealtimeSnapshot,
  restoreSimulation,
  stepWithoutLogging,
} from './input-buffer.ts';
import { areInputsEqual, encodeSpans, IDLE_INPUT, type SparseInput, toSparseInput } from './input-spans.ts';
import { createChecksumComparator, createReorderBuffer, type Peer, type PeerTransport } from './peer.ts';
import { MAX_MESSAGE_TICKS, type MatchSync, type StateChecksum } from './protocol.ts';

export const SEND_INTERVAL_TICKS = 3;
/** With this many unacknowledged messages, further inputs are batched until one is acknowledged. */
const MAX_IN_FLIGHT_MESSAGE_COUNT = 12;
const CHECKSUM_INTERVAL_TICKS = 2 * TICKS_PER_SECOND;
/** Maximum number of ticks to simulate beyond the last confirmed tick. */
const MAX_PREDICTED_TICKS = 10 * TICKS_PER_SECOND;
/** An expected packet that has not arrived after this many ticks is considered lost. */
const PACKET_TIMEOUT_TICKS = 2 * TICKS_PER_SECOND;
/** A peer that lags by more than this skips to the latest tick instead of speeding up. */
const MAX_CATCH_UP_TICKS = 45;
/** A spectator lags the confirmed tick by this much, to absorb network jitter. */
const JITTER_BUFFER_TICKS = 8;
const DRIFT_SMOOTHING = 0.1;
const DRIFT_TOLERANCE_TICKS = 3;
const SPEED_PER_TICK_OF_DRIFT = 0.015;

/** Predicts that only fields equal in `previousInput` and `latestInput` persist: a new value may be one key press. */
function predictInput(previousInput: SparseInput = IDLE_INPUT, latestInput: SparseInput = IDLE_INPUT): SparseInput {
  return previousInput === latestInput
    ? latestInput
    : Object.fromEntries(Object.entries(latestInput).filter(([name, value]) => previousInput[name] === value));
}

export function createRealtimePeer(
  gameId: string,
  rules: Rules,
  initialSync: MatchSync,
  transport: PeerTransport,
): Peer {
  const { seat } = initialSync;
  const run = createRun(gameId, rules, initialSync.options, initialSync.seed);
  const deduplicator = createEventDeduplicator();
  let { epochId } = initialSync;
  let confirmedSimulation = restoreSimulation(gameId, rules, initialSync as MatchSync<RealtimeSnapshot>);
  let reorderBuffer = createReorderBuffer();
  let isChecksumConsistent = createChecksumComparator();
  /** Keyed by tick: this seat's inputs, and the inputs that the displayed run used. Confirmed ticks are deleted. */
  const localInputs = new Map<number, SparseInput>();
  const simulatedInputs = new Map<number, SparseInput[]>();
  const inputHistory: SparseInput[][] = [];
  /** Inputs of the last two confirmed ticks. */
  let recentInputs: SparseInput[][] = [];
  /** The tick of the displayed run, unless that run has ended earlier. */
  let currentTick = confirmedSimulation.inputBuffer.firstTick;
  let nextTickToSend = currentTick;
  /** Start tick of each unacknowledged message. */
  let inFlightStartTicks: number[] = [];
  let pendingChecksum: StateChecksum | undefined;
  let shouldRollBack = true;
  let ticksSinceLastPacket = 0;
  /** Number of ticks by which this peer leads its target tick; negative if this peer lags. */
  let driftTicks = 0;

  function verifyChecksum(checksum: StateChecksum): void {
    if (!isChecksumConsistent(checksum)) transport.requestResync('mismatch');
  }

  function processPackets(): void {
    const { inputBuffer } = confirmedSimulation;
    for (
      let packet = reorderBuffer.takePacket(inputBuffer.nextSequenceNumber);
      packet;
      packet = reorderBuffer.takePacket(inputBuffer.nextSequenceNumber)
    ) {
      appendPacket(inputBuffer, packet);
      if (packet.seat === seat || inFlightStartTicks.length === 0) ticksSinceLastPacket = 0;
      if (packet.checksum) verifyChecksum(packet.checksum);
      if (packet.seat === seat)
        inFlightStartTicks = inFlightStartTicks.filter((startTick) => startTick > packet.startTick);
      // Measured on the server-ordered stream, so that both peers compute the same drift.
      else if (seat >= 0)
        driftTicks = lerp(
          driftTicks,
          getNextInputTick(inputBuffer, seat) - getNextInputTick(inputBuffer, packet.seat),
          DRIFT_SMOOTHING,
        );
    }
  }

  function stepPredictedRun(inputs: SparseInput[], emit: Emit<unknown>): void {
    const tick = run.log.ticks;
    const events: unknown[] = [];
    simulatedInputs.set(tick, inputs);
    stepWithoutLogging(run, inputs, (event) => events.push(event));
    for (const event of events)
      if (deduplicator.registerEvent(event, tick) && tick >= currentTick - MAX_EVENT_DELAY_TICKS) emit(event);
  }

  function stepConfirmedRun(inputs: SparseInput[]): void {
    inputHistory[confirmedSimulation.run.log.ticks] = inputs;
    stepWithoutLogging(confirmedSimulation.run, inputs);
  }

  function rollBackPrediction(): void {
    run.state = structuredClone(confirmedSimulation.run.state);
    run.log.ticks = confirmedSimulation.run.log.ticks;
    deduplicator.markRolledBack(run.log.ticks);
    shouldRollBack = false;
  }

  /** Steps both runs towards `currentTick`. The confirmed run stops at the first unconfirmed tick. */
  function simulateToCurrentTick(emit: Emit<unknown>): void {
    while (confirmedSimulation.run.log.ticks < currentTick && canStepSimulation(confirmedSimulation)) {
      const tick = confirmedSimulation.run.log.ticks;
      const inputs = getNextInputs(confirmedSimulation);
      const predictedInputs = tick < run.log.ticks ? simulatedInputs.get(tick) : undefined;
      // Ticks too old to present are simulated by the confirmed run only.
      const isRecent = tick >= currentTick - 2 * MAX_EVENT_DELAY_TICKS;
      shouldRollBack ||= predictedInputs
        ? inputs.some((input, seatIndex) => !areInputsEqual(input, predictedInputs[seatIndex]))
        : !isRecent;
      if (shouldRollBack && isRecent) rollBackPrediction();
      if (!shouldRollBack && run.log.ticks === tick) stepPredictedRun(inputs, emit);
      stepConfirmedRun(inputs);
      localInputs.delete(tick);
      simulatedInputs.delete(tick);
      recentInputs = [recentInputs.at(-1) ?? inputs, inputs];
      if ((tick + 1) % CHECKSUM_INTERVAL_TICKS > 0) continue;
      pendingChecksum = [tick + 1, hashState(confirmedSimulation.run.state)];
      verifyChecksum(pendingChecksum);
      discardSimulatedInputs(confirmedSimulation);
    }
    if (shouldRollBack || (isRunOver(confirmedSimulation.run) && run.log.ticks > confirmedSimulation.run.log.ticks))
      rollBackPrediction();
    if (run.log.ticks >= currentTick) return;
    const predictions = run.inputs.map((_, seatIndex) =>
      predictInput(recentInputs[0]?.[seatIndex], recentInputs[1]?.[seatIndex]),
    );
    while (run.log.ticks < currentTick && !isRunOver(run)) {
      const input = localInputs.get(run.log.ticks);
      stepPredictedRun(input ? predictions.with(seat, input) : predictions, emit);
    }
  }

  function flushInputs(minTickCount: number): void {
    while (nextTickToSend < currentTick && !localInputs.has(nextTickToSend)) nextTickToSend++;
    if (currentTick - nextTickToSend < minTickCount || inFlightStartTicks.length >= MAX_IN_FLIGHT_MESSAGE_COUNT) return;
    const inputs: SparseInput[] = [];
    while (inputs.length < MAX_MESSAGE_TICKS && localInputs.has(nextTickToSend + inputs.length))
      inputs.push(localInputs.get(nextTickToSend + inputs.length) as SparseInput);
    transport.sendInputs({
      startTick: nextTickToSend,
      spans: encodeSpans(inputs),
      ...(pendingChecksum && { checksum: pendingChecksum }),
    });
    inFlightStartTicks.push(nextTickToSend);
    nextTickToSend += inputs.length;
    pendingChecksum = undefined;
  }

  return {
    run,
    inputHistory,
    get isOver() {
      return isRunOver(confirmedSimulation.run);
    },
    get speedMultiplier() {
      const excessDriftTicks = driftTicks - clamp(driftTicks, -DRIFT_TOLERANCE_TICKS, DRIFT_TOLERANCE_TICKS);
      return clamp(1 - excessDriftTicks * SPEED_PER_TICK_OF_DRIFT, 0.6, 1.25);
    },
    get botSeats() {
      return confirmedSimulation.inputBuffer.tracks.flatMap(({ isBotControlled }, seatIndex) =>
        isBotControlled ? [seatIndex] : [],
      );
    },
    stepTick(localInput, emit) {
      const { inputBuffer } = confirmedSimulation;
      const confirmedTick = getConfirmedTick(inputBuffer);
      const isControlling = localInput !== null && seat >= 0;
      if (inFlightStartTicks.length + reorderBuffer.size > 0 && ++ticksSinceLastPacket % PACKET_TIMEOUT_TICKS === 0)
        transport.requestResync('timeout');
      if (isControlling) {
        const latestTick = getLatestTick(inputBuffer);
        if (currentTick < getNextInputTick(inputBuffer, seat) || latestTick - currentTick > MAX_CATCH_UP_TICKS) {
          currentTick = latestTick + JITTER_BUFFER_TICKS;
          driftTicks = 0;
        }
        if (inputBuffer.tracks.every(({ isBotControlled }, seatIndex) => isBotControlled || seatIndex === seat))
          driftTicks = 0;
        if (currentTick - confirmedTick < MAX_PREDICTED_TICKS && !isRunOver(confirmedSimulation.run)) {
          simulateToCurrentTick(emit);
          localInputs.set(currentTick++, toSparseInput(rules.inputSpec, localInput(run.state, seat)));
        }
        // A bot takes over an unresponsive seat only when a packet arrives, so resend the last inputs.
        else if (inFlightStartTicks.length === 0 && !isRunOver(confirmedSimulation.run))
          nextTickToSend = currentTick - SEND_INTERVAL_TICKS;
      } else {
        if (confirmedTick - currentTick > MAX_CATCH_UP_TICKS) currentTick = confirmedTick - JITTER_BUFFER_TICKS;
        if (currentTick < confirmedTick) currentTick++;
        driftTicks = currentTick + JITTER_BUFFER_TICKS - confirmedTick;
      }
      simulateToCurrentTick(emit);
      deduplicator.discardBefore(confirmedSimulation.run.log.ticks);
      flushInputs(isControlling ? SEND_INTERVAL_TICKS : 1);
    },
    receivePacket(packet) {
      reorderBuffer.addPacket(packet);
      processPackets();
    },
    applySync(sync) {
      // The snapshot may be ahead of this peer, so first add the confirmed ticks to `inputHistory`.
      while (canStepSimulation(confirmedSimulation)) stepConfirmedRun(getNextInputs(confirmedSimulation));
      confirmedSimulation = restoreSimulation(gameId, rules, sync as MatchSync<RealtimeSnapshot>);
      isChecksumConsistent = createChecksumComparator();
      simulatedInputs.clear();
      recentInputs = [];
      pendingChecksum = undefined;
      shouldRollBack = true;
      inFlightStartTicks = [];
      ticksSinceLastPacket = driftTicks = 0;
      const { inputBuffer } = confirmedSimulation;
      // The server reverted to its snapshot, or this peer is too far from the server's state.
      if (
        sync.epochId !== epochId ||
        currentTick < inputBuffer.firstTick ||
        currentTick - getConfirmedTick(inputBuffer) > 2 * MAX_PREDICTED_TICKS
      ) {
        localInputs.clear();
        currentTick = Math.max(inputBuffer.firstTick, getConfirmedTick(inputBuffer));
        if (sync.epochId !== epochId) reorderBuffer = createReorderBuffer();
        epochId = sync.epochId;
      }
      nextTickToSend = seat < 0 ? currentTick : Math.min(currentTick, getNextInputTick(inputBuffer, seat));
      processPackets();
      // The shell may end the match before the next tick, so the displayed state must not be a prediction.
      if (isRunOver(confirmedSimulation.run)) rollBackPrediction();
    },
  };
}
