import { afterAll, expect, test, vi } from 'vitest';
import { installFakeAudio } from '../testing/fake-audio.ts';
import { createMixer, playLoop, playSound, prepareSound } from './mixer.ts';

installFakeAudio(vi.stubGlobal);
afterAll(() => vi.unstubAllGlobals());

async function createTestMixer(...sounds) {
  await Promise.all(sounds.map(prepareSound));
  return createMixer({ currentTime: 0, sources: [] });
}

const getDuckLevels = (mixer, busName) => mixer.buses[busName].ducker.gainParams[0].targets.map(({ value }) => value);

test('a warning ducks the music and the other effects, and 100 effects do not evict it', async () => {
  const [warningSound, shotSound] = [{ tones: [], priority: 'warning' }, { tones: [] }];
  const mixer = await createTestMixer(warningSound, shotSound);
  playSound(mixer, 'effects', warningSound, 0, 1, 1);
  for (let i = 0; i < 100; i++) playSound(mixer, 'effects', shotSound, 0, 1 + i / 100, 1);
  expect(mixer.context.sources.slice(0, 2).map(({ isStopped }) => isStopped)).toEqual([false, true]);
  expect(['music', 'effects', 'warnings'].map((busName) => getDuckLevels(mixer, busName))).toEqual([
    [0.35, 1],
    [0.6, 1],
    [],
  ]);
});

test('a major effect during a warning does not raise the music', async () => {
  const [warningSound, explosionSound] = [
    { tones: [], priority: 'warning' },
    { tones: [], priority: 'major' },
  ];
  const mixer = await createTestMixer(warningSound, explosionSound);
  for (const sound of [warningSound, explosionSound]) playSound(mixer, 'effects', sound, 0, 1, 1);
  playSound(mixer, 'effects', explosionSound, 0, 1, 1, 5);
  expect(getDuckLevels(mixer, 'music')).toEqual([0.35, 1, 0.35, 1, 0.55, 1]);
});

test('a loop with a priority ducks the music until shortly after its last frame', async () => {
  const loopSound = { tones: [], priority: 'major' };
  const mixer = await createTestMixer(loopSound);
  playLoop(mixer, loopSound, 1, 1, 0);
  mixer.context.currentTime = 5;
  playLoop(mixer, loopSound, 1, 1, 0);
  expect(getDuckLevels(mixer, 'music')).toEqual([0.55, 1, 0.55, 1]);
  expect(mixer.buses.music.ducker.endSeconds).toBeCloseTo(5.15);
});

test.for([
  { variation: 0, expectedPitchCount: 1 },
  { variation: 2, expectedPitchCount: 10 },
])(
  'variation $variation gives $expectedPitchCount pitches in 10 plays, within its range',
  async ({ variation, expectedPitchCount }) => {
    const sound = { tones: [], variation };
    const mixer = await createTestMixer(sound);
    for (let startSeconds = 0; startSeconds < 10; startSeconds++)
      playSound(mixer, 'effects', sound, 0, 1, 1, startSeconds);
    const pitchOffsetsSemitones = mixer.context.sources.map(({ options }) => 12 * Math.log2(options.playbackRate));
    expect(new Set(pitchOffsetsSemitones).size).toBe(expectedPitchCount);
    expect(Math.max(...pitchOffsetsSemitones.map(Math.abs))).toBeLessThanOrEqual(variation);
  },
);
