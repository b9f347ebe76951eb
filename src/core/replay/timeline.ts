import type { Rules } from '../simulation/rules.ts';
import { createLogSource, type Run, stepRunUntil } from '../simulation/run.ts';
import type { InputLog } from './input-log.ts';
import { createRunFromLog } from './replay.ts';

const MIN_SNAPSHOT_INTERVAL_TICKS = 600;
/** Bounds the memory used by a long replay. */
const MAX_SNAPSHOT_COUNT = 120;

/** Snapshots of a replay's state at regular intervals, so that a seek simulates at most `intervalTicks` ticks. */
export interface Timeline {
  rules: Rules;
  log: InputLog;
  intervalTicks: number;
  snapshots: unknown[];
  cloneState(state: unknown): unknown;
}

/** `cloneState` is the host's `structuredClone`, which is not part of ECMAScript. */
export function createTimeline(rules: Rules, log: InputLog, cloneState: Timeline['cloneState']): Timeline {
  return {
    rules,
    log,
    intervalTicks: Math.max(MIN_SNAPSHOT_INTERVAL_TICKS, Math.ceil(log.ticks / MAX_SNAPSHOT_COUNT)),
    snapshots: [],
    cloneState,
  };
}

/** Simulates the log once to fill `snapshots`. Yields the completed fraction after at most `sliceTicks` ticks. */
export function* indexTimeline(
  { rules, log, intervalTicks, snapshots, cloneState }: Timeline,
  sliceTicks: number,
): Generator<number> {
  const run = createRunFromLog(rules, log);
  const inputSource = createLogSource(run, log);
  for (let tick = 0; tick <= log.ticks; tick = Math.min(tick + sliceTicks, snapshots.length * intervalTicks)) {
    stepRunUntil(run, tick, inputSource);
    if (tick === snapshots.length * intervalTicks) snapshots.push(cloneState(run.state));
    yield tick / log.ticks;
  }
}

/** A run at `tick`, for playback only: its own log omits the inputs before the snapshot. */
export function seekTimeline({ rules, log, intervalTicks, snapshots, cloneState }: Timeline, tick: number): Run {
  const run = createRunFromLog(rules, log);
  const snapshotIndex = Math.min(Math.floor(tick / intervalTicks), snapshots.length - 1);
  if (snapshotIndex > 0) {
    run.state = cloneState(snapshots[snapshotIndex]);
    run.log.ticks = snapshotIndex * intervalTicks;
  }
  stepRunUntil(run, Math.min(tick, log.ticks), createLogSource(run, log));
  return run;
}
