import { expect, test } from 'vitest';
import { createHallState, stepTicks } from '../../../testing/fixtures.ts';
import { createRecordingContext } from '../../../testing/test-players.ts';
import { createEchoResponder, RESPONSE_SOUNDS } from './echo-responses.ts';
import { CAVE_SOUNDS } from './sounds/index.ts';
import { createSpatialListener } from './spatial-listener.ts';

/** Applies each `[tickCount, input]` of `inputSteps`, and returns the sounds that the echo responder plays. */
function recordSounds(pieces, inputSteps) {
  const state = Object.assign(createHallState(pieces), { tick: 1 });
  const playedSounds = [];
  const respondToEvent = createEchoResponder(createSpatialListener(createRecordingContext(playedSounds)));
  for (const move of inputSteps) for (const event of stepTicks(state, ...move)) respondToEvent(event, state);
  return playedSounds;
}

const recordResponses = (pieces, inputSteps) =>
  recordSounds(pieces, inputSteps).filter(({ sound }) => Object.values(RESPONSE_SOUNDS).includes(sound));
const createClapMoves = (chargeTicks) => [[chargeTicks, { call: true }], [1]];

test.each([
  [{ false: [280, 20, 280, 800] }, 'A wall rings hollow'],
  [{ weak: [280, 20, 280, 800] }, 'A cracked wall'],
  [{ door: [280, 20, 280, 800] }, 'A door rattles'],
  [{ water: [280, 20, 400, 800] }, 'Water laps'],
])('%j responds to a clap or a footstep with "%s", unless it is occluded or out of range', (pieces, caption) => {
  const expectedSounds = [{ sound: { caption }, right: expect.closeTo(1), lowpassHz: undefined }];
  expect(recordResponses(pieces, createClapMoves(60))).toMatchObject(expectedSounds);
  expect(recordResponses(pieces, Array(30).fill([1, { y: -4 }]))).toMatchObject(expectedSounds);
  expect(recordResponses({ ...pieces, wall: [240, 20, 240, 800] }, createClapMoves(60))).toEqual([]);
  expect(recordResponses(pieces, [[60, { y: -4, sneak: true }]])).toEqual([]);
});

test.each([
  [{ exit: [600, 400] }, 'chime'],
  [{ switch: [600, 400] }, 'hum'],
  [{ pit: [560, 20, 640, 800] }, 'hiss'],
  [{ crusher: [560, 340, 600, 460] }, 'grind'],
])('%j is out of hearing range, and responds with its %s only to a clap that reaches it', (pieces, noise) => {
  const recordClap = (chargeTicks) => recordSounds(pieces, createClapMoves(chargeTicks)).map(({ sound }) => sound);
  expect(recordClap(60)).toContain(CAVE_SOUNDS[noise]);
  expect(recordClap(5)).not.toContain(CAVE_SOUNDS[noise]);
});
