import * as v from 'valibot';
import { ValidationError } from '../errors.ts';
import { OUTCOMES, type Rules } from '../simulation/rules.ts';
import { createLogSource, createRun, getResult, type Run, type RunResult, stepRunUntil } from '../simulation/run.ts';
import { parseWithSchema } from '../validation.ts';
import { COUNT_SCHEMA, INPUT_LOG_SCHEMA, type InputLog } from './input-log.ts';

export const REPLAY_BLOCK_ID = 'phosphor-replay';
const REPLAY_FORMAT_VERSION = 1;

export const REPLAY_SCHEMA = v.object({
  format: v.literal(
    REPLAY_FORMAT_VERSION,
    `This version of Phosphor reads replay format ${REPLAY_FORMAT_VERSION} only`,
  ),
  result: v.object({
    game: v.string(),
    mode: v.string(),
    seed: COUNT_SCHEMA,
    ticks: COUNT_SCHEMA,
    score: v.number(),
    level: v.number(),
    outcome: v.picklist(OUTCOMES),
    hash: v.string(),
  }),
  log: INPUT_LOG_SCHEMA,
});

/** An input log and its claimed result. */
export type Replay = v.InferOutput<typeof REPLAY_SCHEMA>;

/** The log is valid, but was recorded under another rules version. */
export class RulesVersionError extends ValidationError {}

export function createReplay(run: Run): Replay {
  return { format: REPLAY_FORMAT_VERSION, result: getResult(run), log: run.log };
}

export function parseReplay(json: string): Replay {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new ValidationError('The replay is damaged: its log is not valid JSON.');
  }
  return parseWithSchema('The replay is damaged', REPLAY_SCHEMA, data);
}

/** A run at tick 0 with the game, options and seed of `log`. Throws a RulesVersionError on a version mismatch. */
export function createRunFromLog(rules: Rules, log: InputLog): Run {
  if (log.rulesVersion !== rules.version) {
    throw new RulesVersionError(
      `This run was made by version ${log.rulesVersion} of the rules of ${log.game}, and this is version ${rules.version}.`,
    );
  }
  return createRun(log.game, rules, log.options, log.seed);
}

/** Simulates `log` to its last tick. The returned run can be continued. */
export function playLog(rules: Rules, log: InputLog): Run {
  const run = createRunFromLog(rules, log);
  stepRunUntil(run, log.ticks, createLogSource(run, log));
  run.log.speedPercent = log.speedPercent;
  return run;
}

/** Simulates `replay`, and throws a ValidationError unless the result equals the claimed one. */
export function verifyReplay(rules: Rules, replay: Replay): RunResult {
  return assertResultMatches(getResult(playLog(rules, replay.log)), replay.result);
}

export function assertResultMatches(result: RunResult, claimedResult: RunResult): RunResult {
  for (const fieldName of Object.keys(result) as (keyof RunResult)[]) {
    if (result[fieldName] === claimedResult[fieldName]) continue;
    throw new ValidationError(
      `The replay claims ${fieldName} ${JSON.stringify(claimedResult[fieldName])}, but its inputs give ${JSON.stringify(result[fieldName])}.`,
    );
  }
  return result;
}
