import { fadeOutVoice, type Mixer, registerVoice, startVoice } from './mixer.ts';
import type { Sound, SpatialOptions } from './sound.ts';

/** Listeners cannot localise more voices than this, and each binaural voice costs a convolution. */
const MAX_SPATIAL_VOICE_COUNT = 16;

export function playSpatialSound(mixer: Mixer, sound: Sound, spatialOptions: SpatialOptions): void {
  const { context } = mixer;
  const { right, ahead, gain, pitch = 1, lowpassHz, isBinaural } = spatialOptions;
  const distance = Math.hypot(right, ahead) || 1;
  const voice = startVoice(
    mixer,
    'effects',
    sound,
    isBinaural ? 0 : right / distance,
    pitch,
    gain,
    context.currentTime,
  );
  if (!voice) return;
  if (lowpassHz) {
    voice.source.disconnect();
    voice.source.connect(new BiquadFilterNode(context, { frequency: lowpassHz, Q: -3 })).connect(voice.gainNode);
  }
  if (isBinaural) {
    const hrtfPanner = new PannerNode(context, {
      panningModel: 'HRTF',
      positionX: right / distance,
      positionZ: -ahead / distance,
    });
    voice.gainNode.disconnect(voice.panner);
    voice.gainNode.connect(hrtfPanner).connect(mixer.buses[voice.bus].dryNode);
  }
  // Warnings come last, so that they are evicted last.
  const spatialVoices = [...mixer.voices.effects, ...mixer.voices.warnings].filter(
    (candidateVoice) => candidateVoice.isSpatial,
  );
  if (spatialVoices.length === MAX_SPATIAL_VOICE_COUNT) {
    const [evictedVoice] = spatialVoices;
    const voices = mixer.voices[evictedVoice.bus];
    voices.splice(voices.indexOf(evictedVoice), 1);
    fadeOutVoice(mixer, evictedVoice);
  }
  voice.isSpatial = true;
  registerVoice(mixer, voice);
}
