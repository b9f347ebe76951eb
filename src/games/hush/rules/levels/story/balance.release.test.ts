import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../../../../core/simulation/rules.ts';
import { createAudioOnlyPlayer } from '../../../testing/audio-only-player.ts';
import {
  computeMeanDeathCount,
  computeMeanSeconds,
  countCompletedLevels,
  playStory,
} from '../../../testing/story-results.ts';
import { createBotPlayer, createSingleGaitPlayer } from '../../../testing/test-players.ts';
import { STORY_LEVELS } from './index.ts';

const TIMEOUT_MS = 600_000;
const SINGLE_GAIT_MAX_TICKS = 3 * 3600;

const getFailedTitles = (results) =>
  results.filter(({ isCompleted }) => !isCompleted).map(({ state }) => state.level.title);
const getUnwarnedDeaths = (results) =>
  results.flatMap(({ deaths }) => deaths).filter(({ warningTicks }) => warningTicks < TICKS_PER_SECOND / 2);

test('the expert completes every level, faster and with fewer deaths than the novice', { timeout: TIMEOUT_MS }, () => {
  const [expertResults, noviceResults] = ['expert', 'novice'].map((skill) =>
    playStory(() => createBotPlayer(skill, 1)),
  );
  expect(getFailedTitles(expertResults)).toEqual([]);
  expect(computeMeanSeconds(expertResults)).toBeLessThan(computeMeanSeconds(noviceResults));
  expect(computeMeanDeathCount(expertResults)).toBeLessThan(computeMeanDeathCount(noviceResults));
  expect(getUnwarnedDeaths([...expertResults, ...noviceResults])).toEqual([]);
});

test('the audio-only bot completes every level', { timeout: TIMEOUT_MS }, () => {
  expect(getFailedTitles(playStory(() => createAudioOnlyPlayer(1)))).toEqual([]);
});

test.for(['sneak', 'run'])(
  'a bot that knows the route and can only %s completes at most half of the levels, and is warned of each death',
  { timeout: TIMEOUT_MS },
  (gait) => {
    const results = playStory(() => createSingleGaitPlayer(gait, 1), SINGLE_GAIT_MAX_TICKS);
    expect(results[0].isCompleted).toBe(true);
    expect(countCompletedLevels(results)).toBeLessThanOrEqual(STORY_LEVELS.length / 2);
    expect(getUnwarnedDeaths(results)).toEqual([]);
  },
);
