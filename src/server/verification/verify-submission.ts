// Parses and verifies score submissions. Runs in a worker thread, because the client controls the CPU cost.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { ValidationError } from '../../core/errors.ts';
import { type InputLog, MAX_LOG_HOURS } from '../../core/replay/input-log.ts';
import { assertResultMatches, createReplay, playLog } from '../../core/replay/replay.ts';
import type { RunResult } from '../../core/simulation/run.ts';
import { parseWithSchema } from '../../core/validation.ts';
import { loadRules } from '../../games/load-rules.ts';
import { getGameMetadata } from '../../games/registry.ts';
import { findNonDefaultOption } from '../../net/leaderboard/eligibility.ts';
import { MAX_INFLATED_MB, SCORE_SUBMISSION_SCHEMA, type ScoreSubmission } from '../../net/leaderboard/schemas.ts';
import { MAX_NAME_LENGTH } from '../../net/player-name.ts';
import { HttpError } from '../http/http-error.ts';

/** A real submission has under 200 arrays, objects and keys. Parsing millions would take gigabytes of memory. */
const MAX_JSON_TOKEN_COUNT = 10_000;
const JSON_STRUCTURE_TOKENS = ['[', '{', ':'];

export interface Upload {
  body: Uint8Array;
  isGzipped: boolean;
}

/** The size-limited metadata that the server validates before simulating the replay. */
export interface SubmissionHeader extends Omit<ScoreSubmission, 'replay'>, Omit<InputLog, 'tracks' | 'options'> {
  digest: string;
  score: number;
}

export interface VerifiedReplay {
  result: RunResult;
  /** The replay as re-encoded by the simulation, gzipped. */
  replay: Uint8Array;
}

function decompressBody({ body, isGzipped }: Upload): Buffer {
  try {
    return isGzipped ? gunzipSync(body, { maxOutputLength: MAX_INFLATED_MB * 1024 * 1024 }) : Buffer.from(body);
  } catch (error) {
    if (!(error instanceof RangeError)) throw new ValidationError('The request body is not valid gzip.');
    throw new HttpError(
      413,
      `The decompressed body exceeds ${MAX_INFLATED_MB} MB, which is more than ${MAX_LOG_HOURS} hours of play.`,
    );
  }
}

function parseSubmission(upload: Upload): ScoreSubmission {
  const bytes = decompressBody(upload);
  let tokenCount = 0;
  for (const token of JSON_STRUCTURE_TOKENS) {
    for (let offset = bytes.indexOf(token); offset >= 0; offset = bytes.indexOf(token, offset + 1))
      if (++tokenCount > MAX_JSON_TOKEN_COUNT)
        throw new ValidationError(`The request body has over ${MAX_JSON_TOKEN_COUNT} arrays, objects and keys.`);
  }
  const schema = v.pipe(v.string(), v.parseJson({}, 'it is not valid JSON'), SCORE_SUBMISSION_SCHEMA);
  // TextDecoder strips a byte-order mark.
  return parseWithSchema('The submission is invalid', schema, new TextDecoder().decode(bytes));
}

export function readSubmissionHeader(upload: Upload): SubmissionHeader {
  const { ticket, device, name, replay } = parseSubmission(upload);
  if ([...name.trim()].length > MAX_NAME_LENGTH)
    throw new ValidationError(`A name is limited to ${MAX_NAME_LENGTH} characters.`);
  const { game, rulesVersion, seed, ticks, speedPercent, tracks } = replay.log;
  const digest = createHash('sha256')
    .update(JSON.stringify([replay.result, tracks]))
    .digest('base64url');
  const { score } = replay.result;
  return {
    ticket,
    device,
    name,
    game: getGameMetadata(game.slice(0, 100)).id,
    rulesVersion,
    seed,
    ticks,
    speedPercent,
    digest,
    score,
  };
}

function getNonEmptyTracks({ tracks }: InputLog): object[] {
  return tracks.map((seatTracks) =>
    Object.fromEntries(Object.entries(seatTracks).filter(([, track]) => track.length > 0)),
  );
}

/** Simulates the log. Throws unless the log has the default options of `upload.mode` and yields the claimed result. */
export async function verifySubmission(upload: Upload & { mode: string }): Promise<VerifiedReplay> {
  const { log, result } = parseSubmission(upload).replay;
  const rules = await loadRules(log.game);
  const nonDefaultOption = findNonDefaultOption(rules, upload.mode, log.options);
  if (nonDefaultOption !== undefined)
    throw new HttpError(
      422,
      `The run's option ${JSON.stringify(nonDefaultOption.slice(0, 40))} is not the one on its ticket.`,
    );
  const replay = createReplay(playLog(rules, log));
  try {
    assertResultMatches(replay.result, result);
  } catch (error) {
    throw new HttpError(422, (error as Error).message.slice(0, 200));
  }
  if (!isDeepStrictEqual(getNonEmptyTracks(replay.log), getNonEmptyTracks(log)))
    throw new HttpError(422, 'log.tracks contains inputs that the simulation did not consume.');
  return { result: replay.result, replay: gzipSync(JSON.stringify(replay)) };
}
