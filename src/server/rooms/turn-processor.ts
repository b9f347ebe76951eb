// Server side of a turn-based match. It simulates every move, to know the active seats, and stores each move before it
// is broadcast.
import { ValidationError } from '../../core/errors.ts';
import { type Rules, TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import { isRunOver, type Run } from '../../core/simulation/run.ts';
import { TAKEOVER_BOT_SKILL } from '../../net/room/input-buffer.ts';
import { decodeSpans, encodeSpans, type SparseInput, toSparseInput } from '../../net/room/input-spans.ts';
import type { InputMessage, InputPacket } from '../../net/room/protocol.ts';
import {
  canStepWithoutInput,
  computeChecksum,
  getRunActiveSeats,
  getTurnBoundary,
  restoreTurnRun,
  shouldSealInput,
  stepTurn,
} from '../../net/room/turn-simulation.ts';
import { getAwaitedSeats, getEpochId, getTurnDeadline, type Match, type Room, type TurnRecord } from './room.ts';
import { runTimeSliced } from './time-slicing.ts';

/** A run with destructible terrain takes about 0.5 MB. */
const MAX_CACHED_RUN_COUNT = 200;
/** Storage limit per seat and turn, equivalent to several minutes of continuous aiming. */
const MAX_TURN_SPAN_COUNT = 6000;
const MAX_BOT_TICKS = 60 * TICKS_PER_SECOND;

export interface TurnProcessor {
  /** Computes the active seats of `room.match`, after the match starts or after a rules upgrade. */
  initializeMatch(room: Room, rules: Rules): Promise<void>;
  /** Simulates and records `message`. Returns the packets to broadcast: none for a duplicate or sealed move. */
  applyMove(room: Room, rules: Rules, seat: number, message: InputMessage): Promise<InputPacket[]>;
  /** Plays a bot move for each active seat whose deadline has passed. */
  playTimedOutTurns(room: Room, rules: Rules): Promise<InputPacket[]>;
}

/** Returns the input at `inputIndex` of a move, or undefined if `inputIndex` is past the last input. */
type MoveInputSource = (run: Run, inputIndex: number) => SparseInput | undefined;

function getCurrentTurn({ turnRecords }: Match): TurnRecord {
  return turnRecords[turnRecords.length - 1];
}

function getNextSequenceNumber(match: Match): number {
  return getCurrentTurn(match).nextSequenceNumber + getCurrentTurn(match).packets.length;
}

function exceedsSpanLimit(match: Match, seatIndex: number): boolean {
  const seatPackets = getCurrentTurn(match).packets.filter((packet) => packet.seat === seatIndex);
  return seatPackets.reduce((sum, { spans }) => sum + spans.length + 1, 0) > MAX_TURN_SPAN_COUNT;
}

/**
 * Simulates a move and continues until the rules wait for input. Returns the consumed inputs and the tick of the last
 * checkpoint change.
 */
async function simulateMove(
  run: Run,
  seatIndex: number,
  getNextInput: MoveInputSource,
): Promise<{ usedInputs: SparseInput[]; boundaryTick?: number }> {
  const usedInputs: SparseInput[] = [];
  let checkpoint = run.rules.getCheckpoint(run.state);
  let boundaryTick: number | undefined;
  let canContinueMove = getRunActiveSeats(run).includes(seatIndex);
  await runTimeSliced(() => {
    const input = canContinueMove ? getNextInput(run, usedInputs.length) : undefined;
    if (!input && !canStepWithoutInput(run)) return false;
    if (input) usedInputs.push(input);
    canContinueMove = stepTurn(run, input ? seatIndex : -1, input);
    if (checkpoint !== run.rules.getCheckpoint(run.state)) boundaryTick = run.log.ticks;
    checkpoint = run.rules.getCheckpoint(run.state);
    return true;
  });
  return { usedInputs, boundaryTick };
}

function createMoveInputSource({ spans }: Pick<InputMessage, 'spans'>): MoveInputSource {
  const inputs = decodeSpans(spans);
  return (_, inputIndex) => inputs[inputIndex];
}

export function createTurnProcessor(): TurnProcessor {
  /** Keyed by match id. The tag contains the last packet, so a run whose database write failed is not reused. */
  const runCache = new Map<string, { cacheTag: string; run: Run }>();
  const getCacheTag = (match: Match): string => {
    const lastPacket = match.turnRecords.flatMap(({ packets }) => packets).at(-1);
    return JSON.stringify([match.epoch, lastPacket]);
  };

  function releaseRun(match: Match, run: Run): void {
    match.activeSeats = getRunActiveSeats(run);
    // Another seat's move can end the turn of a seat that has a sealed move.
    match.sealedMoves &&= match.sealedMoves.filter(({ seat }) => match.activeSeats.includes(seat));
    match.isOver = isRunOver(run);
    if (!match.isOver) runCache.set(match.id, { cacheTag: getCacheTag(match), run });
    if (runCache.size > MAX_CACHED_RUN_COUNT) runCache.delete(runCache.keys().next().value as string);
  }

  /** Removes the run of `match` from `runCache`, or rebuilds the run. `releaseRun` caches the updated run. */
  async function acquireRun(room: Room, rules: Rules, match: Match): Promise<Run> {
    const cacheEntry = runCache.get(match.id);
    runCache.delete(match.id);
    if (cacheEntry?.cacheTag === getCacheTag(match)) return cacheEntry.run;
    const run = restoreTurnRun(room.game, rules, match.options, match.seed, getCurrentTurn(match));
    await simulateMove(run, -1, () => undefined);
    for (const packet of getCurrentTurn(match).packets)
      await simulateMove(run, packet.seat, createMoveInputSource(packet));
    return run;
  }

  async function recordMove(match: Match, run: Run, seat: number, getNextInput: MoveInputSource): Promise<InputPacket> {
    const [startTick, previousTurnBoundary, previousActiveSeatIndices] = [
      run.log.ticks,
      getTurnBoundary(run),
      match.activeSeats,
    ];
    const { usedInputs, boundaryTick } = await simulateMove(run, seat, getNextInput);
    const isNewTurn = getTurnBoundary(run) !== previousTurnBoundary;
    const receivedAt = Date.now();
    const packet: InputPacket = {
      epochId: getEpochId(match),
      sequenceNumber: getNextSequenceNumber(match),
      seat,
      startTick,
      receivedAt,
      spans: encodeSpans(usedInputs),
    };
    if (isNewTurn) packet.checksum = computeChecksum(run);
    getCurrentTurn(match).packets.push(packet);
    if (boundaryTick !== undefined) {
      const checkpoint = run.rules.getCheckpoint(run.state);
      match.turnRecords = [
        getCurrentTurn(match),
        { checkpoint, tick: boundaryTick, nextSequenceNumber: packet.sequenceNumber + 1, packets: [] },
      ];
    }
    releaseRun(match, run);
    // The next turn's timer starts after clients have had time to display this move.
    if (isNewTurn || match.activeSeats.some((activeSeatIndex) => !previousActiveSeatIndices.includes(activeSeatIndex)))
      match.turnStartedAt = receivedAt + Math.round((1000 * (run.log.ticks - startTick)) / TICKS_PER_SECOND);
    return packet;
  }

  return {
    async initializeMatch(room, rules) {
      const match = room.match as Match;
      const run = await acquireRun(room, rules, match);
      match.turnStartedAt =
        Date.now() + Math.round((1000 * (run.log.ticks - getCurrentTurn(match).tick)) / TICKS_PER_SECOND);
      releaseRun(match, run);
    },
    async applyMove(room, rules, seat, message) {
      const match = room.match as Match;
      const isDuplicate = ({ seat: packetSeat, startTick }: InputPacket): boolean =>
        packetSeat === seat && startTick === message.startTick;
      if (!message.isConcurrent && match.turnRecords.some(({ packets }) => packets.some(isDuplicate))) return [];
      // A repeated press of Done in the shop must not fire the next turn's shot.
      if (message.startTick < getCurrentTurn(match).tick) throw new ValidationError('That turn is over.');
      if (!match.activeSeats.includes(seat)) throw new ValidationError('It is not your turn.');
      if (!getAwaitedSeats(match).includes(seat)) return [];
      if (exceedsSpanLimit(match, seat)) {
        match.players[seat].isIdle = true;
        return [await playBotMove(room, rules, match, seat), ...(await revealSealedMoves(room, rules, match))];
      }
      const run = await acquireRun(room, rules, match);
      if (!message.isConcurrent && message.startTick !== run.log.ticks) {
        releaseRun(match, run);
        throw new ValidationError(`Expected startTick ${run.log.ticks}, but received ${message.startTick}.`);
      }
      match.players[seat].isIdle = false;
      const sealedSpan = message.spans.find(([, input]) => shouldSealInput(run, seat, input));
      if (!sealedSpan) {
        const packet = await recordMove(match, run, seat, createMoveInputSource(message));
        return [packet, ...(await revealSealedMoves(room, rules, match))];
      }
      match.sealedMoves = [...(match.sealedMoves ?? []), { seat, input: sealedSpan[1] }];
      releaseRun(match, run);
      return revealSealedMoves(room, rules, match);
    },
    async playTimedOutTurns(room, rules) {
      const { match } = room;
      const packets: InputPacket[] = [];
      if (!match) return packets;
      const timedOutSeatIndices = getAwaitedSeats(match).filter(
        (seatIndex) => getTurnDeadline(room, match, seatIndex) <= Date.now(),
      );
      for (const seatIndex of timedOutSeatIndices) {
        if (!match.activeSeats.includes(seatIndex)) continue;
        match.players[seatIndex].isIdle = true;
        packets.push(await playBotMove(room, rules, match, seatIndex));
      }
      return [...packets, ...(await revealSealedMoves(room, rules, match))];
    },
  };

  /** If `getAwaitedSeats` is empty, records `match.sealedMoves` in seat order, independent of the arrival order. */
  async function revealSealedMoves(room: Room, rules: Rules, match: Match): Promise<InputPacket[]> {
    const { sealedMoves = [] } = match;
    const packets: InputPacket[] = [];
    if (getAwaitedSeats(match).length > 0) return packets;
    match.sealedMoves = undefined;
    for (const { seat, input } of sealedMoves.toSorted((firstMove, secondMove) => firstMove.seat - secondMove.seat)) {
      const run = await acquireRun(room, rules, match);
      packets.push(await recordMove(match, run, seat, createMoveInputSource({ spans: [[1, input]] })));
    }
    return packets;
  }

  async function playBotMove(room: Room, rules: Rules, match: Match, seatIndex: number): Promise<InputPacket> {
    const bot = rules.createBot(TAKEOVER_BOT_SKILL, (match.seed + getNextSequenceNumber(match)) >>> 0);
    const getNextInput: MoveInputSource = ({ state }, inputIndex) =>
      inputIndex < MAX_BOT_TICKS ? toSparseInput(rules.inputSpec, bot(state, seatIndex)) : undefined;
    return recordMove(match, await acquireRun(room, rules, match), seatIndex, getNextInput);
  }
}
