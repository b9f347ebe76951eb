import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ValidationError } from '../../core/errors.ts';
import {
  createIntegerField,
  createTextField,
  FLAG_FIELD,
  getInputFields,
  sanitizeFieldValue,
} from '../../core/simulation/input-spec.ts';
import { parseWithSchema } from '../../core/validation.ts';
import { decodeSpans, encodeSpans, toSparseInput } from './input-spans.ts';
import { MAX_MESSAGE_TICKS } from './protocol.ts';
import { createInputMessageSchema, REQUEST_SCHEMAS } from './request-schemas.ts';

const PROPERTY_OPTIONS = { seed: 9, numRuns: 300 };
const INPUT_SPEC = {
  turn: createIntegerField(-1, 1),
  aim: createIntegerField(-1, 359, -1),
  fire: FLAG_FIELD,
  text: createTextField(4),
};
const SCHEMAS = { ...REQUEST_SCHEMAS, sendInputs: createInputMessageSchema(INPUT_SPEC) };
const MEMBERSHIP = { code: 'a'.repeat(16), slot: 0 };
const DEVICE_KEY = 'k'.repeat(20);
const VALID_REQUESTS = {
  createRoom: { game: 'rim', mode: 'arcade' },
  getRoomSummaries: { deviceKey: DEVICE_KEY, rooms: [MEMBERSHIP] },
  joinRoom: { ...MEMBERSHIP, game: 'rim', deviceKey: DEVICE_KEY, name: 'Ada' },
  updateMember: { name: 'Ada', isSeatRequested: true, isReady: false },
  updateSettings: { setup: { mode: 'war', rounds: 3 }, turnTimeLimit: 'correspondence', isLocked: true },
  kickMember: { memberId: 'abc' },
  sendChatMessage: { phraseIndex: 2 },
  sendInputs: { epochId: 'a-0', startTick: 7, spans: [[2, { turn: 1, text: 'ab' }]], checksum: [120, 'ff'] },
};

/** Returns the key path of `value` and of every value nested in `value`. */
function getPaths(value, path = []) {
  const nestedPaths =
    typeof value === 'object' ? Object.keys(value).flatMap((key) => getPaths(value[key], [...path, key])) : [];
  return [path, ...nestedPaths];
}

function replaceAtPath(value, [key, ...remainingKeys], replacement) {
  if (key === undefined) return replacement;
  return Object.assign(structuredClone(value), { [key]: replaceAtPath(value[key], remainingKeys, replacement) });
}

test('any raw input round-trips through an input message to its sanitized value', () => {
  const inputArbitrary = fc.record(Object.fromEntries(Object.keys(INPUT_SPEC).map((name) => [name, fc.anything()])));
  const property = fc.property(fc.array(inputArbitrary, { minLength: 1, maxLength: 30 }), (rawInputs) => {
    const json = JSON.stringify({
      epochId: 'a-0',
      startTick: 0,
      spans: encodeSpans(rawInputs.map((input) => toSparseInput(INPUT_SPEC, input))),
    });
    const sanitizeInput = (input) =>
      getInputFields(INPUT_SPEC).map(([name, field]) => sanitizeFieldValue(field, input[name]));
    expect(decodeSpans(v.parse(SCHEMAS.sendInputs, JSON.parse(json)).spans).map(sanitizeInput)).toEqual(
      rawInputs.map(sanitizeInput),
    );
  });
  fc.assert(property, PROPERTY_OPTIONS);
});

test.each(Object.keys(VALID_REQUESTS))(
  '%s with any value replaced is either valid and bounded, or rejected',
  (requestName) => {
    expect(parseWithSchema('Bad request', SCHEMAS[requestName], VALID_REQUESTS[requestName])).toEqual(
      VALID_REQUESTS[requestName],
    );
    let rejectionCount = 0;
    const replacementArbitrary = fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary', minLength: 300 }), fc.integer());
    const property = fc.property(
      fc.constantFrom(...getPaths(VALID_REQUESTS[requestName])),
      replacementArbitrary,
      (path, replacement) => {
        let parsedRequest = null;
        try {
          parsedRequest = parseWithSchema(
            'Bad request',
            SCHEMAS[requestName],
            replaceAtPath(VALID_REQUESTS[requestName], path, replacement),
          );
        } catch (error) {
          expect(error).toBeInstanceOf(ValidationError);
          expect(error.message).toMatch(/^Bad request/);
          rejectionCount++;
          return;
        }
        expect(JSON.stringify(parsedRequest).length).toBeLessThan(6000);
        for (const [tickCount, input] of parsedRequest.spans ?? []) {
          expect(tickCount).toBeLessThanOrEqual(MAX_MESSAGE_TICKS);
          for (const [fieldName, value] of Object.entries(input))
            expect(sanitizeFieldValue(INPUT_SPEC[fieldName], value)).toBe(value);
        }
      },
    );
    fc.assert(property, PROPERTY_OPTIONS);
    expect(rejectionCount).toBeGreaterThan(PROPERTY_OPTIONS.numRuns / 2);
  },
);

test('an input message rejects server-assigned fields and more than MAX_MESSAGE_TICKS ticks', () => {
  const isAccepted = (overrides) => v.is(SCHEMAS.sendInputs, { ...VALID_REQUESTS.sendInputs, ...overrides });
  expect([isAccepted({ seat: 1 }), isAccepted({ receivedAt: 0 }), isAccepted({ sequenceNumber: 0 })]).toEqual([
    false,
    false,
    false,
  ]);
  const createSpans = (tickCount) => ({ spans: Array(tickCount).fill([1, {}]) });
  expect([isAccepted(createSpans(MAX_MESSAGE_TICKS)), isAccepted(createSpans(MAX_MESSAGE_TICKS + 1))]).toEqual([
    true,
    false,
  ]);
});
