// Runs in the browser. Compares each of Hush's cues with Hush's music, in third-octave bands.

import { createMixer, playSound, prepareSound } from '../../src/engine/audio/mixer.ts';
import { preparePiece } from '../../src/engine/audio/music/sampler.ts';
import { createSequencer, LOOKAHEAD_SECONDS, scheduleMusic } from '../../src/engine/audio/music/sequencer.ts';
import { SAMPLE_RATE_HZ } from '../../src/engine/audio/synth.ts';
import { HEARING_RANGE_PX } from '../../src/games/hush/rules/modes/cave/tuning.ts';
import { RESPONSE_SOUNDS } from '../../src/games/hush/view/modes/cave/echo-responses.ts';
import { CAVE_SOUNDS } from '../../src/games/hush/view/modes/cave/sounds/index.ts';
import { HALF_GAIN_PX } from '../../src/games/hush/view/modes/cave/spatial-listener.ts';
import { SOUNDTRACK } from '../../src/games/hush/view/music/index.ts';
import { renderWithUpdates } from '../../tools/harness/offline-audio.page.ts';

/** From 200 Hz, since small speakers reproduce nothing lower, to 8 kHz. */
const BAND_CENTERS_HZ = Array.from({ length: 17 }, (_, i) => 200 * 2 ** (i / 3));
const THIRD_OCTAVE_Q = 4.32;
const WINDOW_SAMPLE_COUNT = 0.1 * SAMPLE_RATE_HZ;
const CUE_SECONDS = 1.5;
/** The settling time of the compressor's gain. */
const CUE_START_SECONDS = 0.3;

function createOfflineMixer(durationSeconds) {
  const mixer = createMixer(new OfflineAudioContext(2, durationSeconds * SAMPLE_RATE_HZ, SAMPLE_RATE_HZ));
  return mixer;
}

/** Returns, per band, the level of the loudest 100 ms of the left channel of `buffer`, in dB. */
async function measurePeakBandLevels(buffer) {
  const context = new OfflineAudioContext(BAND_CENTERS_HZ.length, buffer.length, SAMPLE_RATE_HZ);
  const sourceNode = new AudioBufferSourceNode(context, { buffer });
  const splitterNode = sourceNode.connect(new ChannelSplitterNode(context));
  const mergerNode = new ChannelMergerNode(context, { numberOfInputs: BAND_CENTERS_HZ.length });
  for (const [bandIndex, frequency] of BAND_CENTERS_HZ.entries()) {
    const filterNode = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: THIRD_OCTAVE_Q });
    splitterNode.connect(filterNode, 0).connect(mergerNode, 0, bandIndex);
  }
  mergerNode.connect(context.destination);
  sourceNode.start();
  const bandBuffer = await context.startRendering();
  return BAND_CENTERS_HZ.map((_, bandIndex) => {
    const samples = bandBuffer.getChannelData(bandIndex);
    let [energy, peakEnergy] = [0, 0];
    for (let i = 0; i < samples.length; i++) {
      energy += samples[i] ** 2 - (i < WINDOW_SAMPLE_COUNT ? 0 : samples[i - WINDOW_SAMPLE_COUNT] ** 2);
      peakEnergy = Math.max(peakEnergy, energy);
    }
    return 10 * Math.log10(peakEnergy / WINDOW_SAMPLE_COUNT);
  });
}

async function measureMusicLevelsDb(durationSeconds) {
  const pieceLevelsDb = [];
  for (const loadPiece of Object.values(SOUNDTRACK.pieces)) {
    const piece = await preparePiece((await loadPiece()).song);
    for (const intensity of [0, 1]) {
      const mixer = createOfflineMixer(durationSeconds);
      const sequencer = createSequencer(mixer, piece, 1);
      const buffer = await renderWithUpdates(mixer.context, LOOKAHEAD_SECONDS - 0.05, () =>
        scheduleMusic(sequencer, intensity),
      );
      pieceLevelsDb.push(await measurePeakBandLevels(buffer));
    }
  }
  return BAND_CENTERS_HZ.map((_, bandIndex) => Math.max(...pieceLevelsDb.map((levelsDb) => levelsDb[bandIndex])));
}

/**
 * Returns, per captioned sound, its margin in dB over the music in its best band. The sound is at the limit of the
 * hearing range, and the music is at its loudest in `musicSeconds` of any piece, at full volume and without ducking.
 */
export async function measureCueMargins(musicSeconds) {
  const musicLevelsDb = await measureMusicLevelsDb(musicSeconds);
  const marginsDb = {};
  for (const sound of [...Object.values(CAVE_SOUNDS), ...Object.values(RESPONSE_SOUNDS)]) {
    if (!sound.caption) continue;
    // Random variation would make the measurement differ between runs.
    const deterministicSound = { ...sound, variation: 0 };
    await prepareSound(deterministicSound);
    const mixer = createOfflineMixer(CUE_START_SECONDS + CUE_SECONDS);
    playSound(mixer, 'effects', deterministicSound, 0, 1, 1 / (1 + HEARING_RANGE_PX / HALF_GAIN_PX), CUE_START_SECONDS);
    const cueLevelsDb = await measurePeakBandLevels(await mixer.context.startRendering());
    marginsDb[sound.caption] = Math.max(...cueLevelsDb.map((levelDb, bandIndex) => levelDb - musicLevelsDb[bandIndex]));
  }
  return marginsDb;
}
