import { type FieldValue, sanitizeFieldValue } from '../simulation/input-spec.ts';
import type { Rules } from '../simulation/rules.ts';
import type { Run } from '../simulation/run.ts';
import { decodeChange, type InputLog } from './input-log.ts';
import { createRunFromLog } from './replay.ts';

/**
 * Returns the run that `playLog` would, without simulating it. `state` must be the state at `log.ticks`. The run takes
 * ownership of `state` and of the tracks of `log`, and appends to them, so its log still verifies from tick 0.
 */
export function restoreRun(rules: Rules, log: InputLog, state: unknown): Run {
  const run = createRunFromLog(rules, log);
  run.state = state;
  run.log.ticks = log.ticks;
  run.log.speedPercent = log.speedPercent;
  for (const [seat, trackWriters] of run.trackWriters.entries()) {
    const input = run.inputs[seat] as Record<string, FieldValue>;
    for (const writer of trackWriters) {
      const track = log.tracks[seat]?.[writer.name] ?? [];
      let value = input[writer.name];
      for (let i = 0; i < track.length; i += 2) {
        writer.lastChangeTick += Number(track[i]);
        value = decodeChange(value, track[i + 1]);
      }
      input[writer.name] = sanitizeFieldValue(writer.field, value);
      writer.track = run.log.tracks[seat][writer.name] = track;
    }
  }
  return run;
}
