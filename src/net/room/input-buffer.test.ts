import { expect, test } from 'vitest';
import { appendPacket, createInitialSnapshot, getNextInputTick, START_GRACE_MS } from './input-buffer.ts';

test('a seat cannot overwrite past inputs, or skip ahead to force a bot takeover of a responsive seat', () => {
  const { inputBuffer } = createInitialSnapshot(2, -START_GRACE_MS);
  const appendInput = (seatIndex, startTick, tickCount, receivedAtMs, step) =>
    appendPacket(inputBuffer, { seat: seatIndex, startTick, receivedAt: receivedAtMs, spans: [[tickCount, { step }]] });
  appendInput(0, 0, 5, 0, 1);
  appendInput(0, 3, 4, 0, -1);
  expect(inputBuffer.tracks[0].inputs.map(({ step }) => step)).toEqual([1, 1, 1, 1, 1, -1, -1]);
  appendInput(1, 0, 3, 1000, 1);
  appendInput(0, 500, 100, 1100, 1);
  appendInput(0, 50_000, 100, 1200, 1);
  expect([getNextInputTick(inputBuffer, 0), getNextInputTick(inputBuffer, 1)]).toEqual([600, 3]);
});
