import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createRandom, generateFloat } from '../math/random.ts';
import { createLogReader, MAX_LOG_TICKS } from '../replay/input-log.ts';
import { createReplay, parseReplay, RulesVersionError, verifyReplay } from '../replay/replay.ts';
import { restoreRun } from '../replay/restore-run.ts';
import { createIntegerField, createTextField, FLAG_FIELD } from './input-spec.ts';
import { COMMON_OPTION_ENTRIES } from './options.ts';
import { createRun, stepRun } from './run.ts';
import { hashState } from './state-hash.ts';

// Rules that only record their inputs.
const rules = {
  version: 3,
  modes: [{ id: 'plain', name: 'Plain', description: '', lastLevel: 2 }],
  optionsSchema: v.object(COMMON_OPTION_ENTRIES),
  inputSpec: { aim: createIntegerField(-5, 5, 2), fire: FLAG_FIELD, typed: createTextField(3) },
  getSeatCount: () => 2,
  createState: () => ({ recordedInputs: [] }),
  stepState: (state, inputs) => state.recordedInputs.push(structuredClone(inputs)),
  getStatus: (state) => ({ score: state.recordedInputs.length, level: 1, outcome: 'unfinished' }),
};

const inputArbitrary = fc.record({
  aim: fc.integer({ min: -5, max: 5 }),
  fire: fc.boolean(),
  typed: fc.string({ maxLength: 3 }),
});

function playInputs(inputsByTick) {
  const run = createRun('toy', rules, {}, 1);
  for (const inputs of inputsByTick) stepRun(run, (_, seat) => inputs[seat]);
  return run;
}

function serializeRun(run, modifyReplay = () => {}) {
  const replay = structuredClone(createReplay(run));
  modifyReplay(replay);
  return JSON.stringify(replay);
}

test('a serialised log returns the recorded inputs at any tick, in any order', () => {
  const property = fc.property(
    fc.array(fc.tuple(inputArbitrary, inputArbitrary), { minLength: 1 }),
    fc.array(fc.nat()),
    (inputsByTick, tickIndices) => {
      const replay = parseReplay(serializeRun(playInputs(inputsByTick)));
      expect(verifyReplay(rules, replay).score).toBe(inputsByTick.length);
      const readInput = createLogReader(rules.inputSpec, replay.log, 1);
      for (const tick of tickIndices.map((value) => value % inputsByTick.length)) {
        expect({ ...readInput(tick), fire: Boolean(readInput(tick).fire) }).toEqual(inputsByTick[tick][1]);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a run restored from its state and log at any tick continues with the log of an uninterrupted run', () => {
  const ticksArbitrary = fc.array(fc.tuple(inputArbitrary, inputArbitrary));
  const property = fc.property(ticksArbitrary, ticksArbitrary, (inputsBefore, inputsAfter) => {
    const { log, state, inputs } = playInputs(inputsBefore);
    const run = restoreRun(rules, log, state);
    expect(run.inputs).toEqual(inputs);
    for (const nextInputs of inputsAfter) stepRun(run, (_, seat) => nextInputs[seat]);
    expect(createReplay(run)).toEqual(createReplay(playInputs([...inputsBefore, ...inputsAfter])));
  });
  fc.assert(property, { seed: 1 });
});

test('inputs are sanitised before the rules read them', () => {
  const { state } = playInputs([
    [
      { aim: 99.5, fire: 1, typed: 'abcdef' },
      { aim: Number.NaN, typed: 7 },
    ],
  ]);
  expect(state.recordedInputs[0]).toEqual([
    { aim: 5, fire: true, typed: 'abc' },
    { aim: 2, fire: false, typed: '' },
  ]);
});

test('a modified input, an overlong log and another rules version each throw a specific error', () => {
  const run = playInputs([[{ aim: 1 }, { aim: 1 }]]);
  const createModifiedVerifier = (modifyReplay) => () =>
    verifyReplay(rules, parseReplay(serializeRun(run, modifyReplay)));
  expect(createModifiedVerifier(({ log }) => log.tracks[0].aim.fill(0))).toThrow(/claims hash/);
  expect(createModifiedVerifier(({ log }) => Object.assign(log, { ticks: MAX_LOG_TICKS + 1 }))).toThrow(
    /limited to 4 hours/,
  );
  expect(createModifiedVerifier(({ log }) => Object.assign(log, { rulesVersion: 2 }))).toThrow(RulesVersionError);
});

test('hashState distinguishes values and shapes, and ignores key order', () => {
  const states = [
    { a: 0.1 },
    { a: 0.1 + 2e-17 },
    { b: 0.1 },
    [[1], 2],
    [[1, 2]],
    Uint8Array.of(1, 2),
    Uint8Array.of(2, 1),
  ];
  expect(new Set(states.map(hashState)).size).toBe(states.length);
  expect(hashState({ a: 1, b: 2 })).toBe(hashState({ b: 2, a: 1 }));
});

test('consecutive seeds give uniformly distributed first values', () => {
  const bucketCounts = Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) bucketCounts[Math.floor(generateFloat(createRandom(seed)) * 10)]++;
  expect(Math.max(...bucketCounts) - Math.min(...bucketCounts)).toBeLessThan(150);
});
