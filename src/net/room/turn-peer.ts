import { type Emit, type Rules, TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import { isRunOver, type Run } from '../../core/simulation/run.ts';
import {
  areInputsEqual,
  decodeSpans,
  encodeSpans,
  IDLE_INPUT,
  type SparseInput,
  toSparseInput,
} from './input-spans.ts';
import { createChecksumComparator, createReorderBuffer, type Peer, type PeerTransport } from './peer.ts';
import { type InputPacket, MAX_MESSAGE_TICKS, type MatchSync } from './protocol.ts';
import {
  canStepWithoutInput,
  computeChecksum,
  getRunActiveSeats,
  getTurnBoundary,
  restoreTurnRun,
  shouldSealInput,
  stepTurn,
  type TurnSnapshot,
} from './turn-simulation.ts';

/** The number of ticks simulated after the local input changes, so that the input's effects are displayed. */
const ACTIVE_TICKS_AFTER_INPUT = 1.5 * TICKS_PER_SECOND;
/** Higher than the interval of a real-time match, because each message causes a database write. */
const SEND_INTERVAL_TICKS = 15;
const PACKET_TIMEOUT_TICKS = 5 * TICKS_PER_SECOND;
/** With more queued packets than this, playback runs at CATCH_UP_SPEED. */
const MAX_BACKLOG_PACKET_COUNT = 6;
const CATCH_UP_SPEED = 3;
/** A move that is still unacknowledged after this many resends is discarded. */
const MAX_RESEND_COUNT = 3;

/** Ticks simulated locally that the server has not acknowledged. */
interface PendingMove {
  startTick: number;
  inputs: SparseInput[];
  /** No more inputs will be appended. */
  isComplete: boolean;
}

function isAcknowledgedBy({ inputs }: PendingMove, { spans }: InputPacket): boolean {
  const packetInputs = decodeSpans(spans);
  return packetInputs.length === inputs.length && packetInputs.every((input, i) => areInputsEqual(input, inputs[i]));
}

/** With `shouldReplayInitialPackets`, `initialSync.packets` play at normal speed instead of being fast-forwarded. */
export function createTurnPeer(
  gameId: string,
  rules: Rules,
  initialSync: MatchSync,
  transport: PeerTransport,
  shouldReplayInitialPackets: boolean,
): Peer {
  const { seat } = initialSync;
  const reorderBuffer = createReorderBuffer();
  const inputHistory: SparseInput[][] = [];
  let run: Run;
  let isChecksumConsistent = createChecksumComparator();
  let nextSequenceNumber = 0;
  let packetQueue: InputPacket[] = [];
  let currentPlayback: { seat: number; inputs: SparseInput[] } | null = null;
  let outbox: PendingMove[] = [];
  /** `outbox[0]` has been sent. */
  let isMoveInFlight = false;
  /** The number of concurrent inputs that were sent to the server for sequencing and are not yet acknowledged. */
  let unacknowledgedConcurrentCount = 0;
  /** The input of the previous tick, or `IDLE_INPUT` if that input was discarded. */
  let previousInput = IDLE_INPUT;
  let isInputAccepted = false;
  let remainingActiveTicks = 0;
  let ticksSinceLastPacket = 0;
  let verifiedBoundary: unknown;
  let isDesynced = false;
  let resendCount = 0;

  function handleDesync(): void {
    isDesynced = true;
    transport.requestResync('mismatch');
  }

  function stepSeat(movingSeatIndex: number, input: SparseInput, emit?: Emit<unknown>): boolean {
    inputHistory[run.log.ticks] = run.inputs.map((_, seatIndex) =>
      seatIndex === movingSeatIndex ? input : IDLE_INPUT,
    );
    return stepTurn(run, movingSeatIndex, input, emit);
  }

  function processPackets(): void {
    for (
      let packet = reorderBuffer.takePacket(nextSequenceNumber);
      packet;
      packet = reorderBuffer.takePacket(nextSequenceNumber)
    ) {
      nextSequenceNumber++;
      ticksSinceLastPacket = 0;
      if (packet.checksum && !isChecksumConsistent(packet.checksum)) handleDesync();
      if (outbox.length === 0) {
        packetQueue.push(packet);
        if (packet.seat === seat) unacknowledgedConcurrentCount = Math.max(0, unacknowledgedConcurrentCount - 1);
      } else if (packet.seat === seat && isAcknowledgedBy(outbox[0], packet)) {
        outbox.shift();
        resendCount = 0;
        isMoveInFlight = false;
      }
      // The turn timed out on the server, and a bot played the turn.
      else handleDesync();
    }
  }

  /** Simulates one tick that needs no local input. Returns false if there is no such tick. */
  function stepRemoteTick(emit?: Emit<unknown>): boolean {
    if (!currentPlayback && canStepWithoutInput(run)) {
      stepSeat(-1, IDLE_INPUT, emit);
      return true;
    }
    if (!currentPlayback) {
      const turnBoundary = getTurnBoundary(run);
      if (turnBoundary !== verifiedBoundary && !isChecksumConsistent(computeChecksum(run))) handleDesync();
      verifiedBoundary = turnBoundary;
      const packet = packetQueue.shift();
      if (!packet) return false;
      if (!getRunActiveSeats(run).includes(packet.seat)) {
        handleDesync();
        return false;
      }
      currentPlayback = { seat: packet.seat, inputs: decodeSpans(packet.spans) };
    }
    const canContinueMove = stepSeat(currentPlayback.seat, currentPlayback.inputs.shift() ?? IDLE_INPUT, emit);
    if (!canContinueMove || currentPlayback.inputs.length === 0) currentPlayback = null;
    return true;
  }

  /** Applies `input` immediately if only this seat is active. Otherwise sends `input` to the server for sequencing. */
  function applyLocalInput(input: SparseInput, hasChanged: boolean, isConcurrent: boolean, emit: Emit<unknown>): void {
    if (isConcurrent || unacknowledgedConcurrentCount > 0) {
      if (Object.keys(input).length === 0) return;
      const isSealed = shouldSealInput(run, seat, input);
      const canRepeat = isConcurrent && !isSealed && unacknowledgedConcurrentCount <= MAX_BACKLOG_PACKET_COUNT;
      if (!hasChanged && !canRepeat) return;
      // A sealed input is acknowledged by `MatchView.sealedSeats`, because the server withholds the packet.
      if (!isSealed) unacknowledgedConcurrentCount++;
      transport.sendInputs({ startTick: run.log.ticks, isConcurrent: true, spans: [[1, input]] });
      return;
    }
    if (hasChanged) remainingActiveTicks = ACTIVE_TICKS_AFTER_INPUT;
    if (remainingActiveTicks === 0) return;
    if (outbox.at(-1)?.isComplete !== false) outbox.push({ startTick: run.log.ticks, inputs: [], isComplete: false });
    const move = outbox.at(-1) as PendingMove;
    move.inputs.push(input);
    remainingActiveTicks = stepSeat(seat, input, emit) ? remainingActiveTicks - 1 : 0;
    move.isComplete = remainingActiveTicks === 0 || move.inputs.length === MAX_MESSAGE_TICKS;
  }

  function flushOutbox(): void {
    const [move] = outbox;
    if (!move || isMoveInFlight || !(move.isComplete || move.inputs.length >= SEND_INTERVAL_TICKS)) return;
    isMoveInFlight = move.isComplete = true;
    ticksSinceLastPacket = 0;
    transport.sendInputs({ startTick: move.startTick, spans: encodeSpans(move.inputs) });
  }

  function rebuildRun(sync: MatchSync<TurnSnapshot>, shouldReplayPackets: boolean): void {
    run = restoreTurnRun(gameId, rules, sync.options, sync.seed, sync.snapshot);
    isChecksumConsistent = createChecksumComparator();
    nextSequenceNumber = sync.snapshot.nextSequenceNumber + sync.packets.length;
    packetQueue = [...sync.packets];
    outbox = [];
    currentPlayback = null;
    remainingActiveTicks = resendCount = 0;
    while (!shouldReplayPackets && packetQueue.length + Number(currentPlayback !== null) > 0 && stepRemoteTick());
    isDesynced = false;
  }
  rebuildRun(initialSync as MatchSync<TurnSnapshot>, shouldReplayInitialPackets);

  return {
    get run() {
      return run;
    },
    get isOver() {
      return isRunOver(run) && outbox.length === 0;
    },
    get speedMultiplier() {
      return packetQueue.length > MAX_BACKLOG_PACKET_COUNT ? CATCH_UP_SPEED : 1;
    },
    get isInputAccepted() {
      return isInputAccepted;
    },
    botSeats: [],
    inputHistory,
    stepTick(localInput, emit) {
      const isAwaitingPacket = isMoveInFlight || isDesynced || unacknowledgedConcurrentCount + reorderBuffer.size > 0;
      if (isAwaitingPacket && ++ticksSinceLastPacket % PACKET_TIMEOUT_TICKS === 0) transport.requestResync('timeout');
      const isConcurrent = getRunActiveSeats(run).length > 1;
      const isWaitingForInput = !isDesynced && !stepRemoteTick(emit);
      isInputAccepted = !isDesynced && (isWaitingForInput || isConcurrent) && getRunActiveSeats(run).includes(seat);
      // Polled on every tick, because views track the pointer between turns.
      const input = localInput && seat >= 0 ? toSparseInput(rules.inputSpec, localInput(run.state, seat)) : undefined;
      const hasChanged = !!input && !areInputsEqual(input, previousInput);
      previousInput = input && isInputAccepted ? input : IDLE_INPUT;
      if (isDesynced) return;
      if (input && isInputAccepted) applyLocalInput(input, hasChanged, isConcurrent, emit);
      else for (const move of outbox) move.isComplete = true;
      flushOutbox();
    },
    receivePacket(packet) {
      reorderBuffer.addPacket(packet);
      processPackets();
      flushOutbox();
    },
    applySync(matchSync) {
      const sync = matchSync as MatchSync<TurnSnapshot>;
      const canKeepState =
        !isDesynced &&
        nextSequenceNumber >= sync.snapshot.nextSequenceNumber &&
        (!isMoveInFlight || ++resendCount <= MAX_RESEND_COUNT);
      if (canKeepState) for (const packet of sync.packets) reorderBuffer.addPacket(packet);
      if (canKeepState) processPackets();
      if (!canKeepState || isDesynced) rebuildRun(sync, false);
      isMoveInFlight = false;
      unacknowledgedConcurrentCount = 0;
      previousInput = IDLE_INPUT;
      processPackets();
      flushOutbox();
    },
  };
}
