// Browser bundle for testing the audio output and the mixer in isolation.

export * from '../../src/engine/audio/audio-output.ts';
export * from '../../src/engine/audio/mixer.ts';

export const TEST_SOUND = { tones: [{ wave: 'square', hz: 220, seconds: 0.4, gain: 0.5 }] };
