import { expect, test } from 'vitest';
import { getUniqueName } from './creation-names.ts';

test.for([
  { name: ' Cave ', usedNames: [], expected: 'Cave' },
  { name: '  ', usedNames: [], expected: 'Untitled' },
  { name: 'Cave', usedNames: ['Cave', 'Cave (2)'], expected: 'Cave (3)' },
  { name: 'Cave (2)', usedNames: ['Cave', 'Cave (2)'], expected: 'Cave (3)' },
  { name: 'A very long name', usedNames: ['A very lon'], expected: 'A very (2)' },
  { name: '123456789🦇', usedNames: [], expected: '123456789' },
  { name: '12345678🦇', usedNames: [], expected: '12345678🦇' },
])('getUniqueName($name) with a maxLength of 10 returns $expected', ({ name, usedNames, expected }) => {
  expect(getUniqueName(name, usedNames, 10)).toBe(expected);
});
