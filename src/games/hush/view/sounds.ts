import type { Sound, Tone } from '../../../engine/audio/sound.ts';

/** Returns `tone` and a quieter repeat at each of `delaysSeconds`, for a longer tail than the mixer's echo. */
export function addDelayedRepeats(tone: Tone, delaysSeconds: number[]): Tone[] {
  return [
    tone,
    ...delaysSeconds.map((delaySeconds, i) => ({
      ...tone,
      delaySeconds,
      attackSeconds: 0.03,
      gain: tone.gain * 0.3 * 0.55 ** i,
    })),
  ];
}

export function createThumpTones(delaySeconds: number, gain: number): Tone[] {
  return [
    { wave: 'sine', hz: 74, toHz: 42, seconds: 0.2, gain, delaySeconds, attackSeconds: 0.008 },
    // A higher partial keeps the thump audible on small speakers.
    { wave: 'triangle', hz: 150, toHz: 80, seconds: 0.08, gain: gain * 0.35, delaySeconds },
  ];
}

export const SOUNDS = {
  call: {
    priority: 'major',
    echo: 0.8,
    tones: [
      { wave: 'noise', hz: 2400, seconds: 0.035, gain: 0.3 },
      { wave: 'sine', hz: 330, toHz: 147, seconds: 0.12, gain: 0.14 },
      { wave: 'sine', hz: 1764, seconds: 0.35, gain: 0.03 },
      ...addDelayedRepeats({ wave: 'sine', hz: 880, toHz: 868, seconds: 1.1, gain: 0.15 }, [0.45, 0.95, 1.5]),
    ],
  },
  echo: {
    echo: 0.9,
    tones: [
      { wave: 'sine', hz: 1320, seconds: 0.16, gain: 0.05 },
      { wave: 'noise', hz: 3000, seconds: 0.02, gain: 0.08 },
    ],
  },
  step: {
    variation: 2,
    echo: 0.2,
    tones: [
      { wave: 'noise', hz: 480, toHz: 220, seconds: 0.09, gain: 0.13, attackSeconds: 0.012 },
      { wave: 'noise', hz: 1900, seconds: 0.05, gain: 0.02, delaySeconds: 0.045 },
    ],
  },
  bump: {
    variation: 1,
    echo: 0.2,
    caption: 'A wall',
    tones: [
      { wave: 'sine', hz: 130, toHz: 70, seconds: 0.12, gain: 0.16 },
      { wave: 'noise', hz: 900, toHz: 500, seconds: 0.14, gain: 0.07 },
    ],
  },
  breath: {
    variation: 0.7,
    tones: [
      { wave: 'noise', hz: 900, toHz: 1400, seconds: 1.3, gain: 0.028, attackSeconds: 0.75, lowpassHz: 2400 },
      {
        wave: 'noise',
        hz: 800,
        toHz: 420,
        seconds: 1.9,
        gain: 0.04,
        attackSeconds: 0.3,
        delaySeconds: 1.15,
        lowpassHz: 1600,
      },
    ],
  },
  heart: { tones: [...createThumpTones(0, 0.3), ...createThumpTones(0.17, 0.2)] },
  snore: {
    priority: 'major',
    echo: 0.3,
    caption: 'Something sleeps nearby',
    tones: [
      {
        wave: 'sawtooth',
        hz: 36,
        toHz: 46,
        seconds: 1.1,
        gain: 0.17,
        attackSeconds: 0.6,
        lowpassHz: 380,
        resonance: 8,
      },
      { wave: 'noise', hz: 500, toHz: 240, seconds: 1.1, gain: 0.07, attackSeconds: 0.2, delaySeconds: 1 },
    ],
  },
  growl: {
    priority: 'warning',
    echo: 0.7,
    caption: 'Something wakes',
    tones: [
      {
        wave: 'sawtooth',
        hz: 46,
        toHz: 92,
        seconds: 1.1,
        gain: 0.26,
        attackSeconds: 0.06,
        holdSeconds: 0.45,
        lowpassHz: 300,
        toLowpassHz: 1300,
        resonance: 9,
        vibratoHz: 23,
        vibratoCents: 260,
      },
      { wave: 'noise', hz: 300, toHz: 1400, seconds: 0.9, gain: 0.18, attackSeconds: 0.4 },
    ],
  },
  roar: {
    variation: 1.5,
    priority: 'warning',
    echo: 0.6,
    caption: 'A deadly cry',
    tones: [
      {
        wave: 'sawtooth',
        hz: 156,
        toHz: 69,
        seconds: 0.6,
        gain: 0.17,
        holdSeconds: 0.1,
        lowpassHz: 1500,
        toLowpassHz: 260,
        resonance: 7,
        vibratoHz: 31,
        vibratoCents: 200,
      },
      { wave: 'sine', hz: 622, toHz: 415, seconds: 0.5, gain: 0.045, vibratoHz: 13, vibratoCents: 90 },
      { wave: 'noise', hz: 1200, toHz: 300, seconds: 0.4, gain: 0.14 },
    ],
  },
  exitFound: {
    priority: 'major',
    echo: 0.9,
    caption: 'A way out',
    tones: [1175, 1760, 2349].map(
      (frequencyHz, i): Tone => ({ wave: 'sine', hz: frequencyHz, seconds: 1.4, gain: 0.08, delaySeconds: i * 0.11 }),
    ),
  },
  exitWind: { loop: true, tones: [{ wave: 'noise', hz: 620, seconds: 2, gain: 0.07, lowpassHz: 1100 }] },
  death: {
    echo: 0.8,
    caption: 'Caught',
    tones: [
      { wave: 'sine', hz: 120, toHz: 30, seconds: 1.3, gain: 0.3 },
      { wave: 'noise', hz: 2600, toHz: 160, seconds: 0.9, gain: 0.3 },
      {
        wave: 'sawtooth',
        hz: 932,
        toHz: 208,
        seconds: 0.7,
        gain: 0.08,
        lowpassHz: 3000,
        vibratoHz: 17,
        vibratoCents: 120,
      },
      { wave: 'sine', hz: 3520, seconds: 2.6, gain: 0.012, attackSeconds: 0.5 },
    ],
  },
  escape: {
    rootHz: 147,
    echo: 0.9,
    caption: 'Out',
    tones: [147, 220, 294, 440, 587, 880].map(
      (frequencyHz, i): Tone => ({
        wave: 'triangle',
        hz: frequencyHz,
        seconds: 2.8,
        gain: 0.09,
        attackSeconds: 0.04,
        delaySeconds: i * 0.13,
      }),
    ),
  },
} satisfies Record<string, Sound>;
