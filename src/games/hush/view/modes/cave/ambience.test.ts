import { expect, test } from 'vitest';
import { ACOUSTICS_COUNT } from '../../../rules/levels/level-definition.ts';
import { createHallState, stepTicks } from '../../../testing/fixtures.ts';
import { createRecordingContext } from '../../../testing/test-players.ts';
import { getAcoustics, getChamberSounds } from './acoustics.ts';
import { createAmbiencePlayer } from './ambience.ts';
import { CLAP_CHARGE_SOUND, STALKER_DRONE_SOUND } from './sounds/index.ts';
import { createSpatialListener } from './spatial-listener.ts';

/** Returns the arguments with which one frame of `state` loops `sound`. */
function getLoopCalls(state, sound, isByEar = false) {
  const loopCalls = [];
  const context = createRecordingContext([], { playLoop: (...parameters) => loopCalls.push(parameters) });
  createAmbiencePlayer(context, createSpatialListener(context), () => isByEar)(state);
  return loopCalls.filter(([loopedSound]) => loopedSound === sound);
}

test('the pitch of the charge loop rises with the charge of the clap', () => {
  const state = createHallState();
  const loopCalls = [];
  for (let i = 0; i < 3; i++) {
    loopCalls.push(...getLoopCalls(state, CLAP_CHARGE_SOUND));
    stepTicks(state, 30, { call: true });
  }
  expect(loopCalls).toEqual([
    [CLAP_CHARGE_SOUND, 1, 1.5],
    [CLAP_CHARGE_SOUND, 1, 2],
  ]);
});

test('the drone gain increases with the proximity of the stalker, and the drone is muted when playing by ear', () => {
  const getGain = (x, isByEar) =>
    getLoopCalls(createHallState({ stalker: [x, 400] }), STALKER_DRONE_SOUND, isByEar)[0]?.[1];
  expect([getGain(900), getGain(650), getGain(350), getGain(350, true)]).toEqual([undefined, 0.25, 0.75, undefined]);
});

test('each chapter has a distinct clap sound and ray style', () => {
  const chapterAcoustics = Array.from({ length: ACOUSTICS_COUNT }, (_, chapterIndex) =>
    getAcoustics({ ...createHallState(), levelNumber: 8 * chapterIndex + 1 }),
  );
  const countDistinctValues = (getValue) =>
    new Set(chapterAcoustics.map((acoustics) => JSON.stringify(getValue(acoustics)))).size;
  expect(countDistinctValues((acoustics) => getChamberSounds(acoustics).clap)).toBe(ACOUSTICS_COUNT);
  expect(countDistinctValues(({ rayStyle, trailScale, tipShape }) => [rayStyle.stepPx, trailScale, tipShape])).toBe(
    ACOUSTICS_COUNT,
  );
});
