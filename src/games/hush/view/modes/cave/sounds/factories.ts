import type { Sound, Tone } from '../../../../../../engine/audio/sound.ts';

const createToneFactory =
  (waveform: Tone['wave']) =>
  (
    frequencyHz: number,
    toHz: number,
    durationSeconds: number,
    gain: number,
    delaySeconds = 0,
    overrides?: Partial<Tone>,
  ): Tone => ({
    wave: waveform,
    hz: frequencyHz,
    toHz,
    seconds: durationSeconds,
    gain,
    delaySeconds,
    ...overrides,
  });
export const [createNoise, createSine, createTriangle, createSawtooth] = (
  ['noise', 'sine', 'triangle', 'sawtooth'] as const
).map(createToneFactory);
/** A sound with a `caption` is a cue, so its `priority` ducks the music. */
export const createSound = (caption: string | undefined, echoLevel: number, ...tones: Tone[]): Sound => ({
  caption,
  echo: echoLevel,
  tones,
  priority: caption ? 'major' : undefined,
});

export const createWarningSound = (caption: string, echoLevel: number, ...tones: Tone[]): Sound => ({
  caption,
  echo: echoLevel,
  tones,
  priority: 'warning',
});
export const createRattleTones = (frequencyHz: number, toneCount: number, gapSeconds: number, gain: number): Tone[] =>
  Array.from({ length: toneCount }, (_, i) =>
    createNoise(
      frequencyHz * (1 + 0.3 * Math.sin(i * 5)),
      frequencyHz / 2,
      gapSeconds,
      gain * 0.85 ** i,
      i * gapSeconds,
    ),
  );
export const GROWL_TIMBRE = { lowpassHz: 1200, resonance: 8, vibratoHz: 27, vibratoCents: 300, attackSeconds: 0.04 };
