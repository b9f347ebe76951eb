import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sanitizeName } from './sanitize-name.ts';

test.each([
  ['  Ada \t Lovelace\n', 'Ada Lovelace'],
  ['A\u202eda\0', 'Ada'],
  ['Zoe\u0308', 'Zoë'],
  ['👩‍🚀', '👩‍🚀'],
  ['\u3164\u200d', 'Player'],
  ['', 'Player'],
])('%j is sanitized to %j', (rawName, expected) => {
  expect(sanitizeName(rawName)).toBe(expected);
});

test('any string is sanitized to 1 to 16 characters without control characters or lone surrogates', () => {
  const property = fc.property(
    fc.string({ unit: 'binary', maxLength: 40 }),
    fc.constantFrom('\0', '\ud800', '\n'),
    (text, invalidPrefix) => {
      expect(sanitizeName(invalidPrefix + text)).toMatch(/^[^\p{Cc}\p{Cs}]{1,16}$/u);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
