import { gunzipSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ValidationError } from '../../core/errors.ts';
import { createReplay } from '../../core/replay/replay.ts';
import { createBotSource, createRun, stepRunUntil } from '../../core/simulation/run.ts';
import { loadRules } from '../../games/load-rules.ts';
import { GAME_REGISTRY } from '../../games/registry.ts';
import { getRankedModes } from '../../net/leaderboard/eligibility.ts';
import { readSubmissionHeader, verifySubmission } from './verify-submission.ts';

const MAX_ERROR_MESSAGE_LENGTH = 400;

async function createSubmission(gameId, modeId, seed) {
  const run = createRun(gameId, await loadRules(gameId), { mode: modeId }, seed);
  stepRunUntil(run, 300, createBotSource(run, 'expert'));
  return JSON.parse(JSON.stringify({ ticket: 't', device: 'd'.repeat(16), name: 'Ada', replay: createReplay(run) }));
}

/** Returns the replay that the server would store, or null after a ValidationError with a short message. */
async function getVerifiedReplay(body, modeId, isGzipped = false) {
  try {
    readSubmissionHeader({ body, isGzipped });
    return JSON.parse(gunzipSync((await verifySubmission({ body, isGzipped, mode: modeId })).replay));
  } catch (error) {
    if (!(error instanceof ValidationError) || error.message.length > MAX_ERROR_MESSAGE_LENGTH) throw error;
    return null;
  }
}

const encodeJson = (submission) => Buffer.from(JSON.stringify(submission));

/** Returns every nested property of `value` as [parent, key]. */
function listProperties(value) {
  return typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...listProperties(value[key])])
    : [];
}

test.each(GAME_REGISTRY)('$name: a valid run of each ranked mode verifies to an identical replay', async ({ id }) => {
  for (const mode of getRankedModes(await loadRules(id))) {
    const submission = await createSubmission(id, mode.id, 5);
    expect(await getVerifiedReplay(gzipSync(encodeJson(submission)), mode.id, true)).toEqual(submission.replay);
  }
});

test.each(GAME_REGISTRY)(
  '$name: a submission with one value replaced is rejected or has the same result',
  async ({ id }) => {
    const [{ id: modeId }] = getRankedModes(await loadRules(id));
    const validSubmission = await createSubmission(id, modeId, 6);
    const replacementArbitrary = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -5, max: 400 }),
      fc.constantFrom(0.5, 1e300, 'x'.repeat(5000), undefined),
    );
    const property = fc.asyncProperty(fc.nat(), replacementArbitrary, async (propertyIndex, replacementValue) => {
      const submission = structuredClone(validSubmission);
      const properties = listProperties(submission);
      const [parent, key] = properties[propertyIndex % properties.length];
      parent[key] = replacementValue;
      const replay = await getVerifiedReplay(encodeJson(submission), modeId);
      if (replay) expect(replay.result).toEqual(validSubmission.replay.result);
    });
    await fc.assert(property, { seed: 1, numRuns: 120 });
  },
);

test('a truncated or random body is rejected', async () => {
  const json = encodeJson(await createSubmission('rim', 'arcade', 7));
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.nat(),
    fc.uint8Array(),
    async (isGzipped, truncatedLength, randomBytes) => {
      const completeBody = isGzipped ? gzipSync(json) : json;
      for (const body of [completeBody.subarray(0, truncatedLength % completeBody.length), randomBytes])
        expect(await getVerifiedReplay(body, 'arcade', isGzipped)).toBe(null);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('only the personal options of a mode may differ from the ticket', async () => {
  const rules = await loadRules('coin');
  const verifyWithOptions = (options) => {
    const run = createRun('coin', rules, { mode: 'words', ...options }, 1);
    stepRunUntil(run, 300, createBotSource(run, 'expert'));
    return getVerifiedReplay(
      encodeJson({ ticket: 't', device: 'd'.repeat(16), name: '', replay: createReplay(run) }),
      'words',
    );
  };
  expect(await verifyWithOptions({ slowKeys: 'qz' })).not.toBe(null);
  expect(await verifyWithOptions({ words: 'aa ab' })).toBe(null);
});
