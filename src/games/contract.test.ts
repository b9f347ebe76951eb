import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getInputFields } from '../core/simulation/input-spec.ts';
import { SKILLS } from '../core/simulation/rules.ts';
import {
  createBotSource,
  createLogSource,
  createRun,
  getResult,
  isRunOver,
  stepRun,
  stepRunUntil,
} from '../core/simulation/run.ts';
import { hashState } from '../core/simulation/state-hash.ts';
import { loadRules } from './load-rules.ts';
import { GAME_REGISTRY } from './registry.ts';

const MINUTE_TICKS = 3600;
const MAX_LIST_LENGTH = 5000;

/** Returns the path and description of the first part of `value` that is not plain, finite data, or undefined. */
function findInvalidValue(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (typeof value === 'function') return ' is a function';
  if (typeof value !== 'object' || value === null) return undefined;
  if (ArrayBuffer.isView(value)) return value.includes(Number.NaN) ? ' holds NaN' : undefined;
  if (Array.isArray(value) ? value.length > MAX_LIST_LENGTH : value.constructor !== Object) {
    return ' is too long, or not plain data';
  }
  for (const key in value) {
    const invalidValuePath = findInvalidValue(value[key]);
    if (invalidValuePath) return `.${key}${invalidValuePath}`;
  }
}

function createFieldArbitrary(field) {
  if (field.kind === 'flag') return fc.boolean();
  if (field.kind === 'int')
    return fc.oneof(fc.constant(field.idleValue), fc.integer({ min: field.min, max: field.max }));
  return fc.string({ unit: fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz é\bж'), maxLength: field.maxLength });
}

for (const { id } of GAME_REGISTRY) {
  describe(id, async () => {
    const rules = await loadRules(id);
    const inputArbitrary = fc.record(
      Object.fromEntries(getInputFields(rules.inputSpec).map(([name, field]) => [name, createFieldArbitrary(field)])),
    );

    describe.each(rules.modes)('$id', ({ id: mode, lastLevel }) => {
      test.each(SKILLS)('a %s run replays from its log to the same result', (skill) => {
        const playedRun = createRun(id, rules, { mode }, 7);
        stepRunUntil(playedRun, MINUTE_TICKS, createBotSource(playedRun, skill));
        const log = JSON.parse(JSON.stringify(playedRun.log));
        const replayedRun = createRun(id, rules, log.options, log.seed);
        stepRunUntil(replayedRun, log.ticks, createLogSource(replayedRun, log));
        expect(getResult(replayedRun)).toEqual(getResult(playedRun));
      });

      test('repeatedly cloning the state during a run does not change its hash', () => {
        const playedRun = createRun(id, rules, { mode }, 8);
        stepRunUntil(playedRun, MINUTE_TICKS, createBotSource(playedRun, 'expert'));
        const clonedRun = createRun(id, rules, { mode }, 8);
        const logSource = createLogSource(clonedRun, playedRun.log);
        for (let tick = 0; tick < MINUTE_TICKS + 97; tick += 97) {
          stepRunUntil(clonedRun, Math.min(tick, MINUTE_TICKS), logSource);
          clonedRun.state = structuredClone(clonedRun.state);
        }
        expect(hashState(clonedRun.state)).toBe(hashState(playedRun.state));
      });

      test('a checkpoint stored as JSON resumes with its level and score', () => {
        const run = createRun(id, rules, { mode }, 9);
        const botSource = createBotSource(run, 'expert');
        let lastCheckpoint = null;
        let checkpointCount = 0;
        while (!isRunOver(run) && run.log.ticks < 5 * MINUTE_TICKS && checkpointCount < 3) {
          stepRun(run, botSource);
          const checkpoint = rules.getCheckpoint(run.state);
          if (checkpoint === null || checkpoint === lastCheckpoint) continue;
          lastCheckpoint = checkpoint;
          checkpointCount++;
          const resumedRun = createRun(id, rules, JSON.parse(JSON.stringify({ ...run.log.options, checkpoint })), 9);
          expect(rules.getStatus(resumedRun.state)).toEqual(rules.getStatus(run.state));
        }
        expect(checkpointCount).toBeGreaterThan(0);
      });

      test('random inputs never throw, produce NaN or grow an array without bound', () => {
        const heldInputArbitrary = fc.tuple(inputArbitrary, fc.integer({ min: 1, max: 60 }));
        const sequenceArbitrary = fc.array(heldInputArbitrary, { minLength: 80, maxLength: 120 });
        const property = fc.property(
          fc.nat(),
          fc.integer({ min: 1, max: lastLevel }),
          sequenceArbitrary,
          (seed, level, inputSequence) => {
            const run = createRun(id, rules, { mode, level }, seed);
            for (const [input, tickCount] of inputSequence) {
              stepRunUntil(run, run.log.ticks + tickCount, () => input);
              expect(findInvalidValue(run.state)).toBeUndefined();
            }
            expect(Number.isInteger(rules.getStatus(run.state).score)).toBe(true);
          },
        );
        fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
      });
    });
  });
}
