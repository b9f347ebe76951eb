// JSON schemas of the leaderboard API, used for request validation and for the OpenAPI document.
import * as v from 'valibot';
import { COUNT_SCHEMA } from '../../core/replay/input-log.ts';
import { REPLAY_SCHEMA } from '../../core/replay/replay.ts';
import { MAX_NAME_LENGTH } from '../player-name.ts';

export const MAX_BODY_MB = 4;
/** Exceeds the size of a four-hour log in which three input fields change on every tick. */
export const MAX_INFLATED_MB = 16;
export const DEVICE_HEADER = 'x-device-key';
export const PERIODS = ['all', 'week', 'day'] as const;

const MAX_TICKET_LENGTH = 1000;

export type Period = (typeof PERIODS)[number];

const addDescription = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.pipe(schema, v.description(description));

export const DEVICE_KEY_SCHEMA = v.pipe(
  v.string(),
  v.regex(/^[\w-]{16,64}$/, 'A device key is 16 to 64 letters and digits'),
);

export const TICKET_SCHEMA = v.object({
  token: addDescription(v.string(), 'Submitted with the run. Valid for one run.'),
  rulesVersion: COUNT_SCHEMA,
  options: REPLAY_SCHEMA.entries.log.entries.options,
  seed: COUNT_SCHEMA,
  day: addDescription(v.nullable(v.string()), 'The UTC date of a daily challenge ticket; otherwise null.'),
  at: addDescription(COUNT_SCHEMA, 'The issue time, in milliseconds since the Unix epoch.'),
});

export const SCORE_SUBMISSION_SCHEMA = v.object({
  ticket: v.pipe(v.string(), v.maxLength(MAX_TICKET_LENGTH)),
  device: addDescription(
    DEVICE_KEY_SCHEMA,
    'A random secret stored by the client. It identifies the best entry of that client on a leaderboard.',
  ),
  // `maxLength` counts UTF-16 code units, and a character can take two.
  name: v.pipe(v.string(), v.maxLength(2 * MAX_NAME_LENGTH, `A name is limited to ${MAX_NAME_LENGTH} characters`)),
  replay: REPLAY_SCHEMA,
});

export const LEADERBOARD_ROW_SCHEMA = v.object({
  id: v.string(),
  rank: addDescription(COUNT_SCHEMA, 'Equal scores share a rank.'),
  name: v.string(),
  score: COUNT_SCHEMA,
  level: COUNT_SCHEMA,
  ticks: COUNT_SCHEMA,
  at: COUNT_SCHEMA,
});

export const LEADERBOARD_SCHEMA = v.object({
  date: addDescription(v.nullable(v.string()), 'The date of a daily leaderboard, or the Monday of a weekly one.'),
  hiddenUntil: addDescription(v.nullable(COUNT_SCHEMA), 'The time until which replays are hidden; otherwise null.'),
  total: COUNT_SCHEMA,
  rows: v.array(LEADERBOARD_ROW_SCHEMA),
  next: addDescription(v.nullable(v.string()), 'The cursor to pass as `after` for the next page.'),
  you: addDescription(v.nullable(LEADERBOARD_ROW_SCHEMA), 'The best entry of the device in X-Device-Key.'),
});

export const GAME_LEADERBOARDS_SCHEMA = v.object({
  modes: v.array(v.string()),
  dailyMode: v.string(),
  versions: addDescription(
    v.array(COUNT_SCHEMA),
    'The current rules version, followed by every other version that has scores.',
  ),
});

export const LEADERBOARD_ENTRY_SCHEMA = v.object({
  ...v.omit(LEADERBOARD_ROW_SCHEMA, ['rank']).entries,
  game: v.string(),
  mode: v.string(),
  rulesVersion: COUNT_SCHEMA,
  assisted: v.boolean(),
  day: v.nullable(v.string()),
  hiddenUntil: LEADERBOARD_SCHEMA.entries.hiddenUntil,
  build: addDescription(v.string(), 'The SHA-256 of the single-file build that can play the replay.'),
  ranks: v.array(v.object({ period: v.picklist(PERIODS), rank: COUNT_SCHEMA, total: COUNT_SCHEMA })),
});

export const ERROR_RESPONSE_SCHEMA = v.object({ error: v.string() });

export type RankedTicket = v.InferOutput<typeof TICKET_SCHEMA>;
export type ScoreSubmission = v.InferOutput<typeof SCORE_SUBMISSION_SCHEMA>;
export type LeaderboardRow = v.InferOutput<typeof LEADERBOARD_ROW_SCHEMA>;
export type Leaderboard = v.InferOutput<typeof LEADERBOARD_SCHEMA>;
export type GameLeaderboards = v.InferOutput<typeof GAME_LEADERBOARDS_SCHEMA>;
export type LeaderboardEntry = v.InferOutput<typeof LEADERBOARD_ENTRY_SCHEMA>;
