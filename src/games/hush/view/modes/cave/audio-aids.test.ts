import { expect, test } from 'vitest';
import { createHallState, stepTicks } from '../../../testing/fixtures.ts';
import { createRecordingContext } from '../../../testing/test-players.ts';
import { AID_SOUNDS, createAudioAids } from './audio-aids.ts';
import { createSpatialListener } from './spatial-listener.ts';

/** Calls `prepareAids`, then updates the aids for `tickCount` idle ticks and records their output. */
function recordAids(state, tickCount, settings = {}, prepareAids = () => {}) {
  const playedSounds = [];
  const announcements = [];
  const defaultContext = createRecordingContext([]);
  const context = createRecordingContext(playedSounds, {
    getSetting: (settingName) => settings[settingName] ?? defaultContext.getSetting(settingName),
    announceText: (text) => announcements.push(text),
  });
  const audioAids = createAudioAids(context, createSpatialListener(context));
  prepareAids(audioAids);
  for (let tick = 0; tick < tickCount; tick++) {
    stepTicks(state, 1);
    audioAids.updateAids(state);
  }
  return {
    announcements,
    findSounds: (soundName) => playedSounds.filter(({ sound }) => sound === AID_SOUNDS[soundName]),
  };
}

test('the beacon plays from the waypoint once per second, faster when near, with a click when aligned', () => {
  const beaconSounds = recordAids(createHallState({ wall: [260, 100, 260, 820], exit: [320, 400] }), 240).findSounds(
    'walk',
  );
  expect(beaconSounds).toHaveLength(4);
  expect(beaconSounds[0].ahead).toBeGreaterThan(0.9);
  expect(recordAids(createHallState({ exit: [200, 340] }), 240).findSounds('aligned').length).toBeGreaterThan(8);
  expect(recordAids(createHallState({ exit: [400, 400] }), 240).findSounds('aligned')).toEqual([]);
});

test('the sonar is louder for a nearer wall and has a longer range for doors; each aid has its own volume', () => {
  const state = createHallState({
    wall: [
      [180, 20, 180, 800],
      [280, 20, 280, 800],
    ],
    door: [180, 240, 280, 240],
    exit: [220, 600],
    sleeper: [240, 460],
  });
  const { findSounds } = recordAids(state, 54, { beacon: 0, alarm: 0.5 });
  const [rightSound, leftSound] = findSounds('wall').sort((a, b) => b.right - a.right);
  expect(leftSound.gain).toBeGreaterThan(2 * rightSound.gain);
  expect([findSounds('door').length, findSounds('walk').length, state.attemptStatistics.wokenCount]).toEqual([1, 0, 0]);
  expect(findSounds('alarm')[0].gain).toBeCloseTo(recordAids(state, 9).findSounds('alarm')[0].gain / 2);
});

test('the sonar does not report a weak wall as a door', () => {
  expect(recordAids(createHallState({ weak: [180, 240, 280, 240] }), 54).findSounds('door')).toEqual([]);
});

test('the alarm repeats faster for a nearer monster', () => {
  const countAlarms = (monsterPosition) =>
    recordAids(createHallState({ sleeper: monsterPosition }), 120).findSounds('alarm').length;
  expect(countAlarms([200, 340])).toBeGreaterThan(1.5 * countAlarms([200, 160]));
});

test('bearings are announced and sweep the sonar from left to right, and a marker plays its tone', () => {
  const state = createHallState({ exit: [400, 400] });
  const { announcements, findSounds } = recordAids(state, 130, {}, (aids) => {
    aids.announceBearings(state);
    aids.addMarker(state);
  });
  expect(announcements).toEqual(['Facing north. The exit is 6 steps off. Head east.', 'Marker 1 left here.']);
  expect(findSounds('wind').map(({ right }) => Math.round(right))).toEqual([-1, -1, -1, -0, 0, 0, 1, 1, 1]);
  expect(findSounds('marker')).toHaveLength(1);
});
