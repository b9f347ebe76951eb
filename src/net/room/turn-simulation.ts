// Turn-based simulation. A run steps by itself until the rules wait for a seat, and then only on that seat's inputs. No
// prediction is needed, and no ticks elapse while a match waits.

import { createIdleInput } from '../../core/simulation/input-spec.ts';
import type { Options, Rules } from '../../core/simulation/rules.ts';
import { createRun, isRunOver, type Run } from '../../core/simulation/run.ts';
import { hashState } from '../../core/simulation/state-hash.ts';
import { stepWithoutLogging } from './input-buffer.ts';
import { IDLE_INPUT, type SparseInput } from './input-spans.ts';
import type { StateChecksum } from './protocol.ts';

/** A checkpoint, which remains valid across rules versions, and its position in the packet sequence. */
export interface TurnSnapshot {
  checkpoint: unknown;
  tick: number;
  nextSequenceNumber: number;
}

export const INITIAL_TURN_SNAPSHOT: TurnSnapshot = { checkpoint: null, tick: 0, nextSequenceNumber: 0 };

export function restoreTurnRun(
  gameId: string,
  rules: Rules,
  options: Options,
  seed: number,
  snapshot: TurnSnapshot,
): Run {
  const run = createRun(
    gameId,
    rules,
    snapshot.checkpoint ? { ...options, checkpoint: snapshot.checkpoint } : options,
    seed,
  );
  run.log.ticks = snapshot.tick;
  return run;
}

export function getRunActiveSeats(run: Run): number[] {
  return isRunOver(run) ? [] : (run.rules.getActiveSeats?.(run.state) ?? []);
}

/** Whether the server withholds `input`. With one active seat, no other seat could read it early. */
export function shouldSealInput(run: Run, seat: number, input: SparseInput): boolean {
  const { rules, state } = run;
  const denseInput = { ...(createIdleInput(rules.inputSpec) as object), ...input };
  return getRunActiveSeats(run).length > 1 && rules.isSealedInput?.(state, seat, denseInput) === true;
}

export function canStepWithoutInput(run: Run): boolean {
  return !isRunOver(run) && getRunActiveSeats(run).length === 0;
}

/** Steps one tick with `input` for `seat` (-1 for none). Returns true if `seat` is still active in the same turn. */
export function stepTurn(
  run: Run,
  seat = -1,
  input: SparseInput = IDLE_INPUT,
  emit?: (event: unknown) => void,
): boolean {
  const previousCheckpoint = run.rules.getCheckpoint(run.state);
  stepWithoutLogging(
    run,
    run.inputs.map((_, seatIndex) => (seatIndex === seat ? input : IDLE_INPUT)),
    emit,
  );
  return run.rules.getCheckpoint(run.state) === previousCheckpoint && getRunActiveSeats(run).includes(seat);
}

/** Returns a value that changes at each turn boundary. The first waiting state after a change is checksummed. */
export function getTurnBoundary(run: Run): unknown {
  return isRunOver(run) ? 'over' : run.rules.getCheckpoint(run.state);
}

export function computeChecksum(run: Run): StateChecksum {
  return [run.log.ticks, hashState(run.state)];
}
