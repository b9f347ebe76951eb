import { expect, test } from 'vitest';
import { parseRoomCode } from './room-code.ts';

const CODE = '01abcdefghjkmnpq';

test.each([CODE, `${CODE}).`, ` ${CODE.toUpperCase()}`, 'Olabcdefghjkmnpq'])(
  '"%s" parses to the canonical room code',
  (text) => {
    expect(parseRoomCode(text)).toBe(CODE);
  },
);

test.each(['', CODE.slice(1), `${CODE}x`])('"%s" is not a room code', (text) => {
  expect(parseRoomCode(text)).toBeNull();
});
