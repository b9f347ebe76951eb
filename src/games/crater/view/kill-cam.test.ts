import { expect, test } from 'vitest';
import { computeLobAim, createTestState, filterByKind, stepIdleTicks, stepWithInput } from '../testing/fixtures.ts';
import { createKillCam, createPlayback, recordEvent } from './kill-cam.ts';

test('the kill cam starts a snapshot shortly before the kill', () => {
  const state = createTestState();
  const killCam = createKillCam();
  state.tanks[1].health = 5;
  for (const event of stepWithInput(state, { ...computeLobAim(state), fire: true })) recordEvent(killCam, event, state);
  while (state.phase !== 'ending') stepWithInput(state);
  const playback = createPlayback(killCam.snapshot, state);
  expect([playback.victim.x, playback.state.tanks[1].isAlive, playback.state.shells.length]).toEqual([400, true, 1]);
  expect(filterByKind(stepIdleTicks(playback.state, 60), 'destroyed')).toHaveLength(1);
});
