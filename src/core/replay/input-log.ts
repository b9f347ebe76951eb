import * as v from 'valibot';
import { MAX_SEED } from '../math/random.ts';
import { createIdleInput, type FieldValue, getInputFields, type InputSpec } from '../simulation/input-spec.ts';
import { TICKS_PER_SECOND } from '../simulation/rules.ts';

export const MAX_LOG_HOURS = 4;
export const MAX_LOG_TICKS = MAX_LOG_HOURS * 3600 * TICKS_PER_SECOND;

export const MIN_SPEED_PERCENT = 50;

export const COUNT_SCHEMA = v.pipe(v.number(), v.integer(), v.minValue(0));

export const INPUT_LOG_SCHEMA = v.object({
  game: v.string(),
  rulesVersion: COUNT_SCHEMA,
  options: v.looseObject({ mode: v.string(), level: v.number() }),
  seed: v.pipe(COUNT_SCHEMA, v.maxValue(MAX_SEED)),
  ticks: v.pipe(COUNT_SCHEMA, v.maxValue(MAX_LOG_TICKS, `A run is limited to ${MAX_LOG_HOURS} hours`)),
  /** The lowest game speed used during the run. Below 100 the run counts as assisted; the result is unaffected. */
  speedPercent: v.pipe(COUNT_SCHEMA, v.minValue(MIN_SPEED_PERCENT), v.maxValue(100)),
  /**
   * Per seat and input field, pairs of (ticks since the previous change, change). The change is a delta for numbers and
   * flags, which compresses well, and the new value for text.
   */
  tracks: v.array(v.record(v.string(), v.array(v.union([v.number(), v.string()])))),
});

export type InputLog = v.InferOutput<typeof INPUT_LOG_SCHEMA>;
export type Track = InputLog['tracks'][number][string];

export function encodeChange(previousValue: FieldValue, currentValue: FieldValue): Track[number] {
  return typeof currentValue === 'string' ? currentValue : Number(currentValue) - Number(previousValue);
}

export function decodeChange(previousValue: FieldValue, change: Track[number]): FieldValue {
  return typeof change === 'string' ? change : Number(previousValue) + change;
}

/** Returns a function that decodes the input of `seat` at a tick. Reading an earlier tick restarts from tick 0. */
export function createLogReader<Input>(spec: InputSpec<Input>, log: InputLog, seat: number): (tick: number) => Input {
  const input = createIdleInput(spec) as Record<string, FieldValue>;
  const cursors = getInputFields(spec).map(([name, field]) => ({
    name,
    idleValue: field.idleValue,
    track: log.tracks[seat]?.[name] ?? [],
    index: 0,
    lastChangeTick: 0,
  }));

  return (tick) => {
    for (const cursor of cursors) {
      const { name, track } = cursor;
      if (tick < cursor.lastChangeTick) {
        cursor.index = cursor.lastChangeTick = 0;
        input[name] = cursor.idleValue;
      }
      while (cursor.index < track.length && cursor.lastChangeTick + Number(track[cursor.index]) <= tick) {
        input[name] = decodeChange(input[name], track[cursor.index + 1]);
        cursor.lastChangeTick += Number(track[cursor.index]);
        cursor.index += 2;
      }
    }
    return input as Input;
  };
}
