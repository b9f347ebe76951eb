import { expect, test } from 'vitest';
import { createHallState } from '../../../testing/fixtures.ts';
import { createRecordingContext } from '../../../testing/test-players.ts';
import { CAVE_SOUNDS } from './sounds/index.ts';
import { createSpatialListener } from './spatial-listener.ts';

test('a sound is positioned relative to the heading, filtered from behind, and 12 dB quieter through a wall', () => {
  const playedSounds = [];
  const listener = createSpatialListener(createRecordingContext(playedSounds));
  const state = createHallState({ wall: [240, 20, 240, 800] });
  const playDrip = (x, y) => listener.playAtPosition(state, CAVE_SOUNDS.drip, { x, y });
  playDrip(100, 400);
  playDrip(300, 400);
  playDrip(200, 500);
  listener.heading = Math.PI;
  playDrip(100, 400);
  expect(playedSounds).toMatchObject([
    { right: -1, lowpassHz: undefined, isBinaural: true },
    { right: 1, lowpassHz: 700, gain: playedSounds[0].gain / 4 },
    { ahead: -1, lowpassHz: 2000 },
    { ahead: 1 },
  ]);
});
