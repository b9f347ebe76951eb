import { TICKS_PER_SECOND } from '../../src/core/simulation/rules.ts';
import { createMixer } from '../../src/engine/audio/mixer.ts';
import { preparePiece } from '../../src/engine/audio/music/sampler.ts';
import { createSequencer, LOOKAHEAD_SECONDS, scheduleMusic } from '../../src/engine/audio/music/sequencer.ts';
import type { Song } from '../../src/engine/audio/music/song.ts';
import { SAMPLE_RATE_HZ } from '../../src/engine/audio/synth.ts';
import { encodePcm, renderWithUpdates } from './offline-audio.page.ts';

const UPDATE_INTERVAL_SECONDS = LOOKAHEAD_SECONDS - 0.05;

/** Renders `song` through the mixer at full volume, and returns the audio as 16-bit stereo in base64. */
export async function renderSong(
  song: Song,
  seed: number,
  intensity: number,
  durationSeconds: number,
): Promise<string> {
  const context = new OfflineAudioContext(2, Math.ceil(durationSeconds * SAMPLE_RATE_HZ), SAMPLE_RATE_HZ);
  const sequencer = createSequencer(createMixer(context), await preparePiece(song), seed);
  return encodePcm(
    await renderWithUpdates(context, UPDATE_INTERVAL_SECONDS, () => scheduleMusic(sequencer, intensity)),
  );
}

/** Synthesises the samples of `song`, for tracing. */
export async function prepareSong(song: Song): Promise<void> {
  await preparePiece(song);
}

/** Returns the mean main-thread time per frame, in milliseconds, of playing `song` for `durationSeconds`. */
export async function measureFrameCost(song: Song, durationSeconds: number): Promise<number> {
  const context = new OfflineAudioContext(2, durationSeconds * SAMPLE_RATE_HZ, SAMPLE_RATE_HZ);
  const sequencer = createSequencer(createMixer(context), await preparePiece(song), 1);
  let totalMs = 0;
  await renderWithUpdates(context, 1 / TICKS_PER_SECOND, () => {
    const startMs = performance.now();
    scheduleMusic(sequencer, 1);
    totalMs += performance.now() - startMs;
  });
  return totalMs / (durationSeconds * TICKS_PER_SECOND);
}
