import { afterAll, expect, test, vi } from 'vitest';
import { installFakeAudio } from '../testing/fake-audio.ts';
import { createMixer, playSound, prepareSound } from './mixer.ts';
import { playSpatialSound } from './spatial-sound.ts';

const SOUND = { tones: [] };

installFakeAudio(vi.stubGlobal);
afterAll(() => vi.unstubAllGlobals());

test.each([true, false])(
  'at most 16 spatial voices play, and the oldest is evicted (binaural: %s)',
  async (isBinaural) => {
    await prepareSound(SOUND);
    const sources = [];
    const mixer = createMixer({ currentTime: 0, sources });
    const playVoice = () => playSpatialSound(mixer, SOUND, { right: 1, ahead: 0, gain: 1, isBinaural });
    const getStoppedIndices = () => sources.flatMap((source, i) => (source.isStopped ? [i] : []));
    // Source 0 is not spatial, so it is neither counted nor evicted.
    playSound(mixer, 'effects', SOUND, 0, 1, 1);
    for (let i = 0; i < 16; i++) playVoice();
    expect(getStoppedIndices()).toEqual([]);
    for (let i = 0; i < 3; i++) playVoice();
    expect(getStoppedIndices()).toEqual([1, 2, 3]);
    // A voice that ends frees its slot. An evicted voice does not free a second slot when it ends.
    sources[10].onended();
    sources[1].onended();
    playVoice();
    expect(getStoppedIndices()).toEqual([1, 2, 3]);
    playVoice();
    expect(getStoppedIndices()).toEqual([1, 2, 3, 4]);
  },
);
