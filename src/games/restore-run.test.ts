import { describe, expect, test } from 'vitest';
import { createReplay, verifyReplay } from '../core/replay/replay.ts';
import { restoreRun } from '../core/replay/restore-run.ts';
import { createBotSource, createRun, isRunOver, stepRunUntil } from '../core/simulation/run.ts';
import { loadRules } from './load-rules.ts';
import { GAME_REGISTRY } from './registry.ts';

const SAVE_INTERVAL_TICKS = 173;
const SAVE_COUNT = 8;

// Fails if a result depends on anything that a structured clone loses, such as the identity of a module constant.
describe.for(await Promise.all(GAME_REGISTRY.map(async ({ id }) => ({ id, rules: await loadRules(id) }))))(
  '$id',
  ({ id, rules }) => {
    test.for(rules.modes)('a $id run that is repeatedly restored from a cloned state still verifies', (mode) => {
      let run = createRun(id, rules, { mode: mode.id }, 7);
      for (let saveIndex = 0; saveIndex < SAVE_COUNT && !isRunOver(run); saveIndex++) {
        stepRunUntil(run, run.log.ticks + SAVE_INTERVAL_TICKS, createBotSource(run, 'expert'));
        run = restoreRun(rules, structuredClone(run.log), structuredClone(run.state));
      }
      expect(verifyReplay(rules, createReplay(run)).ticks).toBeGreaterThan(SAVE_INTERVAL_TICKS);
    });
  },
);
