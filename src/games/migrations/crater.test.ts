import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createLogSource, stepRunUntil } from '../../core/simulation/run.ts';
import { hashState } from '../../core/simulation/state-hash.ts';
import { createTestRun } from '../crater/testing/fixtures.ts';
import { migrateCraterCheckpoint } from './crater.ts';

// Written by rules version 2: each `checkpoint` was saved on `tick` of the run with `options`, `seed` and `tracks`.
const SAVED_RUNS = readFileSync(
  new URL('../../../tests/fixtures/crater/version-2-checkpoints.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(SAVED_RUNS)(
  'a version 2 checkpoint of $name restores the state in which it was saved',
  ({ options, seed, tick, tracks, checkpoint }) => {
    const run = createTestRun(options, seed);
    stepRunUntil(run, tick, createLogSource(run, { ...run.log, tracks }));
    const resumedRun = createTestRun({ ...options, checkpoint: migrateCraterCheckpoint(checkpoint, 2) }, seed);
    expect(resumedRun.state.checkpoint).toEqual(run.state.checkpoint);
    expect(hashState(resumedRun.state)).toBe(hashState(run.state));
  },
);

test.each([
  ['current', 3, SAVED_RUNS[0].checkpoint],
  ['malformed', 2, { tanks: [null] }],
])('a %s checkpoint is returned unchanged', (_, rulesVersion, checkpoint) => {
  expect(migrateCraterCheckpoint(checkpoint, rulesVersion)).toBe(checkpoint);
});
