// Runs in the browser. Renders a spatial sound offline through Hush's listener and the engine's mixer.

import { createMixer, prepareSound } from '../../src/engine/audio/mixer.ts';
import { playSpatialSound } from '../../src/engine/audio/spatial-sound.ts';
import { SAMPLE_RATE_HZ } from '../../src/engine/audio/synth.ts';
import { createHallState } from '../../src/games/hush/testing/fixtures.ts';
import { CAVE_SOUNDS } from '../../src/games/hush/view/modes/cave/sounds/index.ts';
import { createSpatialListener } from '../../src/games/hush/view/modes/cave/spatial-listener.ts';
import { preloadHrtfDatabase } from '../../tools/harness/hrtf.page.ts';

const MAX_LAG_SAMPLE_COUNT = 44;
const sumTerms = (samples, getTerm) => samples.reduce((total, sample, i) => total + getTerm(sample, i), 0);

/** Measures a sound at (`x`, `y`) for a listener at (200, 400) facing north. The render ends before the echo starts. */
export async function measureSound(pieces, x, y, outputSetting = 'Headphones') {
  await prepareSound(CAVE_SOUNDS.stone);
  await preloadHrtfDatabase();
  const context = new OfflineAudioContext(2, 0.15 * SAMPLE_RATE_HZ, SAMPLE_RATE_HZ);
  const mixer = createMixer(context);
  const listener = createSpatialListener({
    playSpatialSound: (...parameters) => playSpatialSound(mixer, ...parameters),
    getSetting: () => outputSetting,
  });
  listener.playAtPosition(createHallState(pieces), CAVE_SOUNDS.stone, { x, y }, 0.5);
  const buffer = await context.startRendering();
  const [leftSamples, rightSamples] = [0, 1].map((channelIndex) => buffer.getChannelData(channelIndex));
  const computeEnergy = (samples) => sumTerms(samples, (sample) => sample * sample);
  const lags = Array.from({ length: 2 * MAX_LAG_SAMPLE_COUNT + 1 }, (_, i) => i - MAX_LAG_SAMPLE_COUNT);
  const correlations = lags.map((lag) => sumTerms(leftSamples, (sample, i) => sample * (rightSamples[i + lag] ?? 0)));
  return {
    leftDb: 10 * Math.log10(computeEnergy(leftSamples)),
    rightDb: 10 * Math.log10(computeEnergy(rightSamples)),
    rightDelayMs: (1000 * lags[correlations.indexOf(Math.max(...correlations))]) / SAMPLE_RATE_HZ,
    // Derived from the ratio of the energy of the first difference to that of the signal.
    rmsFrequencyHz:
      (Math.sqrt(
        sumTerms(leftSamples, (sample, i) => (sample - (leftSamples[i - 1] ?? 0)) ** 2) / computeEnergy(leftSamples),
      ) *
        SAMPLE_RATE_HZ) /
      (2 * Math.PI),
  };
}
