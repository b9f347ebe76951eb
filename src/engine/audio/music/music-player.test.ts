import * as fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { installFakeAudio } from '../../testing/fake-audio.ts';
import { createMixer, prepareSound } from '../mixer.ts';
import { toSemitones } from '../sound.ts';
import { isInScale, parseKey } from './harmony.ts';
import {
  createMusicPlayer,
  getTunedPitch,
  playSoundOnBeat,
  RETRY_INTERVAL_SECONDS,
  updateMusic,
} from './music-player.ts';
import { createSequencer, playStinger } from './sequencer.ts';
import { tuneToKey } from './tuning.ts';

installFakeAudio(vi.stubGlobal);
vi.useFakeTimers();
afterAll(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const FRAME_SECONDS = 1 / 60;

/** At 120 bpm a step lasts 0.125 s and a bar 2 s. The key changes in the second bar. */
function createSong(pattern, keyName = 'A minor') {
  return {
    bpm: 120,
    key: keyName,
    parts: { lead: { instrument: { tones: [], rootHz: 440 }, octave: 4 } },
    patterns: {},
    sections: {
      intro: { chords: 'i', play: { lead: pattern } },
      main: { key: 'B minor', chords: 'iv', play: { lead: pattern } },
    },
    form: 'intro main',
    stingers: { clear: { lead: '1' } },
  };
}

/** Returns a player whose first bar is scheduled. The test's state is `{ pieceId, intensity }`. */
async function startPlayer(pieces) {
  const context = { currentTime: 0, sources: [] };
  const mixer = createMixer(context);
  const state = { pieceId: Object.keys(pieces)[0], intensity: 1 };
  const player = createMusicPlayer({ pieces, getPieceId: ({ pieceId }) => pieceId }, 1);
  const advanceTime = async (seconds, frameSeconds = FRAME_SECONDS) => {
    for (let frameIndex = 0; frameIndex < Math.round(seconds / frameSeconds); frameIndex++) {
      context.currentTime += frameSeconds;
      updateMusic(player, mixer, state, state.intensity);
      await vi.advanceTimersByTimeAsync(frameSeconds * 1000);
    }
  };
  await advanceTime(2 * FRAME_SECONDS);
  const originSeconds = player.sequencer.bars[0].startSeconds;
  const getSteps = () =>
    context.sources.map(({ startSeconds }) => Number(((startSeconds - originSeconds) * 8).toFixed(6)));
  return { context, mixer, state, player, advanceTime, getSteps };
}

const createLoader = (song) => async () => ({ song });

test('every note keeps its time when every frame stalls for 200 ms', async () => {
  const { advanceTime, getSteps } = await startPlayer({ first: createLoader(createSong('1')) });
  await advanceTime(6, 0.2 + FRAME_SECONDS);
  expect(getSteps().slice(0, 48)).toEqual([...Array(48).keys()]);
});

test('after a pause, no missed note plays', async () => {
  const { context, advanceTime } = await startPlayer({ first: createLoader(createSong('1')) });
  context.sources.length = 0;
  await advanceTime(60, 60);
  expect(context.sources).toHaveLength(3);
  expect(context.sources[0].startSeconds).toBeGreaterThan(context.currentTime);
});

test('the piece changes on a bar line', async () => {
  const { state, advanceTime, getSteps } = await startPlayer({
    first: createLoader(createSong('1:4')),
    second: createLoader(createSong('1:7')),
  });
  await advanceTime(0.6);
  state.pieceId = 'second';
  await advanceTime(3);
  expect(getSteps()).toEqual([0, 4, 8, 12, 16, 23, 30]);
});

test('a piece that is selected again resumes after its intro', async () => {
  const { state, player, advanceTime } = await startPlayer({
    first: createLoader(createSong('1:4')),
    second: createLoader(createSong('1:7')),
  });
  const firstPiece = player.sequencer.piece;
  state.pieceId = 'second';
  await advanceTime(2.2);
  state.pieceId = 'first';
  await advanceTime(2);
  const [{ playback, bar }] = player.sequencer.bars;
  expect(playback.piece.song).toBe(firstPiece.song);
  expect(bar.sectionName).toBe('main');
});

test('a new sequencer disconnects the part and stinger channels of the previous one', async () => {
  const { mixer, player } = await startPlayer({ first: createLoader(createSong('1:16')) });
  playStinger(player.sequencer, 'clear');
  expect(mixer.musicOutput.channels).toContain(player.sequencer.bars[0].playback.channels.lead);
  const disconnectSpies = mixer.musicOutput.channels.map((channel) => vi.spyOn(channel, 'disconnect'));
  createSequencer(mixer, player.sequencer.piece, 2);
  expect(disconnectSpies.map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});

test('a piece that fails to load is retried, while the previous piece continues', async () => {
  const song = createSong('1:7');
  const loadSecondPiece = vi.fn().mockRejectedValue(new TypeError('Failed to fetch'));
  const { state, player, advanceTime, getSteps } = await startPlayer({
    first: createLoader(createSong('1:16')),
    second: loadSecondPiece,
  });
  state.pieceId = 'second';
  await advanceTime(5);
  expect([loadSecondPiece.mock.calls.length, getSteps()]).toEqual([3, [0, 16, 32]]);
  loadSecondPiece.mockResolvedValue({ song });
  await advanceTime(RETRY_INTERVAL_SECONDS);
  expect(player.sequencer.piece.song).toBe(song);
});

test('while the music is muted, only a stinger plays, on the next beat and in the current key', async () => {
  const { context, state, player, advanceTime, getSteps } = await startPlayer({ first: createLoader(createSong('1')) });
  await advanceTime(2.2);
  state.intensity = -1;
  context.sources.length = 0;
  await advanceTime(2.4);
  playStinger(player.sequencer, 'clear');
  expect(getSteps()).toEqual([40]);
  // B4, from the sample of C5.
  expect(toSemitones(context.sources[0].options.playbackRate)).toBe(-1);
});

test('a tuned effect follows the key, and on the beat it follows the chord', async () => {
  const sound = { tones: [], rootHz: 440 };
  await prepareSound(sound);
  const { context, mixer, player, advanceTime, getSteps } = await startPlayer({
    first: createLoader(createSong('...')),
  });
  expect(getTunedPitch(player, sound, 1)).toBe(1);
  await advanceTime(2.2);
  expect([toSemitones(getTunedPitch(player, sound, 1)), getTunedPitch(player, { tones: [] }, 1.01)]).toEqual([2, 1.01]);
  playSoundOnBeat(player, mixer, sound, 0, 1, 1);
  expect([getSteps(), toSemitones(context.sources[0].options.playbackRate)]).toEqual([[18], -5]);
});

test('a tuned effect at any interval is in the scale', () => {
  const keyNameArbitrary = fc.constantFrom('C major', 'F# minor', 'Eb dorian', 'E phrygian', 'G harmonic-minor');
  fc.assert(
    fc.property(keyNameArbitrary, fc.nat(6), fc.integer({ min: -24, max: 24 }), (keyName, rootIndex, semitones) => {
      const key = parseKey(keyName);
      const chord = { intervals: [key.scale[rootIndex]] };
      expect(isInScale(key, 69 + toSemitones(tuneToKey(440, 2 ** (semitones / 12), key, chord)))).toBe(true);
    }),
    { seed: 1 },
  );
});

test.for([
  ['D minor', [0, -2, -4, -5]],
  ['E major', [2, 1, -1, -3]],
  ['C dorian', [-2, -4, -5, -7]],
])('four notes that descend from the tonic still do so in %s', ([keyName, expected]) => {
  expect(
    [0, -2, -4, -5].map((semitones) => toSemitones(tuneToKey(73.42, 2 ** (semitones / 12), parseKey(keyName))) + 0),
  ).toEqual(expected);
});
