import { createLogReader, encodeChange, type InputLog, MAX_LOG_TICKS, type Track } from '../replay/input-log.ts';
import { createIdleInput, type FieldValue, getInputFields, type InputField, sanitizeFieldValue } from './input-spec.ts';
import { resolveOptions } from './options.ts';
import type { Emit, InputSource, Options, Rules, Skill, Status } from './rules.ts';
import { hashState } from './state-hash.ts';

/** A game, its options, a seed, and one input per seat per tick. Live play, replays and tests all use this type. */
export interface Run<State = unknown, Input = unknown, Event = unknown> {
  rules: Rules<State, Input, Event>;
  state: State;
  /** The inputs so far. `log.ticks` is the current tick. */
  log: InputLog;
  /** The latest input of each seat. */
  inputs: Input[];
  trackWriters: TrackWriter[][];
}

/** Appends the changes of one input field of one seat to its track. */
interface TrackWriter {
  name: string;
  field: InputField;
  track: Track;
  lastChangeTick: number;
}

export interface RunResult extends Status {
  game: string;
  mode: string;
  seed: number;
  ticks: number;
  hash: string;
}

export function ignoreEvent(): void {}

/** Throws a ValidationError if `rawOptions` are invalid. */
export function createRun<State, Input, Event, Opts extends Options>(
  gameId: string,
  rules: Rules<State, Input, Event, Opts>,
  rawOptions: object,
  seed: number,
): Run<State, Input, Event> {
  const options = resolveOptions(rules, { ...rawOptions });
  const inputs = Array.from({ length: rules.getSeatCount(options) }, () => createIdleInput(rules.inputSpec));
  const trackWriters = inputs.map(() =>
    getInputFields(rules.inputSpec).map(
      ([name, field]): TrackWriter => ({ name, field, track: [], lastChangeTick: 0 }),
    ),
  );
  const tracks = trackWriters.map((seatTrackWriters) =>
    Object.fromEntries(seatTrackWriters.map(({ name, track }) => [name, track])),
  );
  const log: InputLog = {
    game: gameId,
    rulesVersion: rules.version,
    options: { ...(options as Options) },
    seed,
    ticks: 0,
    speedPercent: 100,
    tracks,
  };
  // The rules receive a copy of the options, so that they cannot mutate `log.options`.
  return { rules, state: rules.createState(JSON.parse(JSON.stringify(options)), seed), log, inputs, trackWriters };
}

/** Advances `run` by one tick: reads each seat's input from `source`, logs that input and steps the rules. */
export function stepRun<State, Input, Event>(
  run: Run<State, Input, Event>,
  source: InputSource<State, Input>,
  emit: Emit<Event> = ignoreEvent,
): void {
  const { log } = run;
  for (let seat = 0; seat < run.inputs.length; seat++) {
    const rawInput = source(run.state, seat) as Record<string, unknown>;
    const input = run.inputs[seat] as Record<string, FieldValue>;
    const trackWriters = run.trackWriters[seat];
    for (let i = 0; i < trackWriters.length; i++) {
      const writer = trackWriters[i];
      const value = sanitizeFieldValue(writer.field, rawInput[writer.name]);
      if (value === input[writer.name]) continue;
      writer.track.push(log.ticks - writer.lastChangeTick, encodeChange(input[writer.name], value));
      writer.lastChangeTick = log.ticks;
      input[writer.name] = value;
    }
  }
  run.rules.stepState(run.state, run.inputs, emit);
  log.ticks++;
}

export function isRunOver<State, Input, Event>(run: Run<State, Input, Event>): boolean {
  return run.log.ticks >= MAX_LOG_TICKS || run.rules.getStatus(run.state).outcome !== 'unfinished';
}

/** Steps `run` until `isRunOver` is true or `run.log.ticks` reaches `tick`. */
export function stepRunUntil<State, Input, Event>(
  run: Run<State, Input, Event>,
  tick: number,
  source: InputSource<State, Input>,
  emit?: Emit<Event>,
): void {
  while (run.log.ticks < tick && !isRunOver(run)) stepRun(run, source, emit);
}

/** An input source with an independently seeded bot for each seat. */
export function createBotSource<State, Input, Event>(
  run: Run<State, Input, Event>,
  skill: Skill,
): InputSource<State, Input> {
  const bots = run.inputs.map((_, seat) => run.rules.createBot(skill, run.log.seed + seat));
  return (state, seat) => bots[seat](state, seat);
}

/** An input source that reads `log` at the current tick of `run`. */
export function createLogSource<State, Input, Event>(
  run: Run<State, Input, Event>,
  log: InputLog,
): InputSource<State, Input> {
  const readers = run.inputs.map((_, seat) => createLogReader(run.rules.inputSpec, log, seat));
  return (_, seat) => readers[seat](run.log.ticks);
}

export function getResult<State, Input, Event>(run: Run<State, Input, Event>): RunResult {
  const { game: gameId, options, seed, ticks } = run.log;
  const { score, level, outcome } = run.rules.getStatus(run.state);
  return { game: gameId, mode: options.mode, seed, ticks, score, level, outcome, hash: hashState(run.state) };
}
