import { createArpeggio } from '../../../engine/audio/arpeggio.ts';
import type { Sound, Tone } from '../../../engine/audio/sound.ts';
import { FIELD_CENTER } from '../rules/field.ts';

/** The tonic of the pitched sound effects. The jingles contain no thirds, so they suit major and minor keys. */
const D2_HZ = 73.42;

/** Creates square-wave tones at `semitoneOffsets` above D4, `intervalSeconds` apart. */
function createJingle(
  semitoneOffsets: number[],
  intervalSeconds: number,
  durationSeconds: number,
  gain: number,
  delaySeconds = 0,
): Tone[] {
  return createArpeggio(
    { wave: 'square', hz: 4 * D2_HZ, seconds: durationSeconds, gain, delaySeconds, lowpassHz: 3000, toLowpassHz: 900 },
    semitoneOffsets,
    intervalSeconds,
  );
}

/** Maps a field x to a stereo pan of at most ±0.7. */
export function getStereoPan(x: number): number {
  return (0.7 * (x - FIELD_CENTER)) / FIELD_CENTER;
}

export const SOUNDS = {
  shot: {
    variation: 0.8,
    tones: [
      { wave: 'square', hz: 1760, toHz: 330, seconds: 0.13, gain: 0.08, lowpassHz: 5000, toLowpassHz: 1200 },
      { wave: 'sine', hz: 440, toHz: 140, seconds: 0.08, gain: 0.16 },
    ],
    echo: 0.15,
  },
  kill: {
    rootHz: D2_HZ,
    variation: 0.08,
    tones: [
      { wave: 'noise', hz: 1500, toHz: 300, seconds: 0.18, gain: 0.3 },
      { wave: 'sine', hz: 150, toHz: 50, seconds: 0.14, gain: 0.22 },
      { wave: 'triangle', hz: 8 * D2_HZ, seconds: 0.24, gain: 0.15 },
    ],
    echo: 0.3,
  },
  impact: {
    variation: 1.5,
    tones: [
      { wave: 'noise', hz: 1500, toHz: 300, seconds: 0.14, gain: 0.22 },
      { wave: 'sine', hz: 150, toHz: 50, seconds: 0.12, gain: 0.16 },
    ],
  },
  chime: {
    rootHz: D2_HZ,
    variation: 0.05,
    tones: [{ wave: 'triangle', hz: 8 * D2_HZ, seconds: 0.28, gain: 0.13 }],
    echo: 0.45,
  },
  foodPickup: { variation: 1, tones: [{ wave: 'sine', hz: 1760, toHz: 2350, seconds: 0.06, gain: 0.08 }] },
  itemPickup: {
    rootHz: D2_HZ,
    tones: createJingle([7, 12, 19], 0.05, 0.16, 0.1),
    echo: 0.35,
    caption: 'Power collected',
  },
  fanfare: {
    rootHz: D2_HZ,
    priority: 'major',
    tones: createJingle([0, 7, 12, 7, 12, 19, 24], 0.07, 0.26, 0.1),
    echo: 0.5,
    caption: 'Fanfare',
  },
  overheat: {
    priority: 'warning',
    tones: [{ wave: 'noise', hz: 6000, toHz: 1800, seconds: 0.9, gain: 0.2 }],
    caption: 'Gun overheats',
  },
  tractorBeam: {
    priority: 'warning',
    tones: [
      { wave: 'sine', hz: 330, toHz: 880, seconds: 2.6, gain: 0.13, holdSeconds: 1.8, vibratoHz: 9, vibratoCents: 400 },
    ],
    caption: 'Tractor beam',
  },
  ray: {
    priority: 'warning',
    tones: [
      { wave: 'sine', hz: 600, toHz: 2000, seconds: 0.8, gain: 0.04, attackSeconds: 0.7 },
      { wave: 'sawtooth', hz: 110, toHz: 70, seconds: 0.45, gain: 0.1, delaySeconds: 0.8, lowpassHz: 2400 },
    ],
    caption: 'Ray charges',
  },
  march: {
    rootHz: D2_HZ,
    tones: [
      { wave: 'sine', hz: D2_HZ, seconds: 0.16, gain: 0.2 },
      { wave: 'square', hz: 2 * D2_HZ, seconds: 0.11, gain: 0.08, lowpassHz: 900, toLowpassHz: 200 },
    ],
  },
  bomb: {
    variation: 1,
    tones: [{ wave: 'triangle', hz: 980, toHz: 420, seconds: 0.26, gain: 0.11, vibratoHz: 28, vibratoCents: 120 }],
  },
  ricochet: {
    variation: 1,
    tones: [
      { wave: 'triangle', hz: 1760, seconds: 0.09, gain: 0.16 },
      { wave: 'noise', hz: 4000, seconds: 0.04, gain: 0.18 },
    ],
    echo: 0.25,
  },
  alienDamage: {
    variation: 1.5,
    tones: [
      { wave: 'square', hz: 220, toHz: 110, seconds: 0.1, gain: 0.14, lowpassHz: 1500 },
      { wave: 'noise', hz: 900, seconds: 0.08, gain: 0.25 },
    ],
  },
  shipDamage: {
    priority: 'major',
    tones: [
      { wave: 'noise', hz: 1100, toHz: 140, seconds: 0.5, gain: 0.4 },
      { wave: 'sawtooth', hz: 240, toHz: 48, seconds: 0.45, gain: 0.24, lowpassHz: 1600 },
    ],
    echo: 0.3,
    caption: 'Ship hit',
  },
  largeExplosion: {
    variation: 1.5,
    priority: 'major',
    tones: [
      { wave: 'noise', hz: 1400, toHz: 60, seconds: 1.5, gain: 0.42, holdSeconds: 0.15 },
      { wave: 'sine', hz: 120, toHz: 28, seconds: 1.2, gain: 0.34 },
    ],
    echo: 0.5,
    caption: 'Great explosion',
  },
  saucer: {
    tones: [{ wave: 'triangle', hz: 880, seconds: 1, gain: 0.06, vibratoHz: 6, vibratoCents: 280 }],
    loop: true,
    caption: 'Saucer warbles',
  },
  bonus: {
    rootHz: D2_HZ,
    tones: [
      { wave: 'noise', hz: 2200, toHz: 300, seconds: 0.35, gain: 0.3 },
      ...createJingle([12, 19, 24, 19, 24], 0.055, 0.2, 0.1),
    ],
    echo: 0.45,
  },
  dive: {
    variation: 1,
    tones: [{ wave: 'sawtooth', hz: 1170, toHz: 290, seconds: 0.9, gain: 0.07, attackSeconds: 0.08, lowpassHz: 2200 }],
    echo: 0.3,
    caption: 'Alien dives',
  },
  appear: { variation: 1, tones: [{ wave: 'sine', hz: 440, toHz: 1170, seconds: 0.13, gain: 0.11 }], echo: 0.4 },
  obstacle: { tones: [{ wave: 'noise', hz: 240, toHz: 700, seconds: 0.7, gain: 0.22, attackSeconds: 0.25 }] },
  bossWindup: {
    priority: 'warning',
    tones: [{ wave: 'sawtooth', hz: 73, toHz: 440, seconds: 0.65, gain: 0.15, attackSeconds: 0.5, lowpassHz: 1500 }],
    caption: 'Giant charges',
  },
  roar: {
    priority: 'major',
    tones: [
      {
        wave: 'sawtooth',
        hz: 130,
        toHz: 48,
        seconds: 1.3,
        gain: 0.2,
        attackSeconds: 0.08,
        holdSeconds: 0.4,
        lowpassHz: 1100,
        vibratoHz: 23,
        vibratoCents: 220,
      },
      { wave: 'noise', hz: 700, toHz: 160, seconds: 1.2, gain: 0.26, attackSeconds: 0.1 },
    ],
    echo: 0.5,
    caption: 'Giant roars',
  },
  partDestroyed: {
    variation: 1.5,
    tones: [
      { wave: 'noise', hz: 1800, toHz: 160, seconds: 0.5, gain: 0.32 },
      { wave: 'sine', hz: 130, toHz: 40, seconds: 0.35, gain: 0.24 },
    ],
    echo: 0.3,
  },
  icicle: {
    variation: 1,
    tones: [
      {
        wave: 'triangle',
        hz: 2640,
        toHz: 3520,
        seconds: 0.8,
        gain: 0.04,
        attackSeconds: 0.3,
        vibratoHz: 19,
        vibratoCents: 160,
      },
    ],
    echo: 0.4,
    caption: 'Ice cracks',
  },
  lightning: {
    priority: 'warning',
    tones: [
      { wave: 'square', hz: 60, toHz: 240, seconds: 1, gain: 0.04, attackSeconds: 0.8, lowpassHz: 1800 },
      { wave: 'noise', hz: 3000, toHz: 120, seconds: 0.9, gain: 0.24, delaySeconds: 1 },
    ],
    caption: 'Thunder builds',
  },
  spore: {
    variation: 1,
    tones: [{ wave: 'sine', hz: 180, toHz: 520, seconds: 0.3, gain: 0.13, vibratoHz: 14, vibratoCents: 300 }],
    echo: 0.3,
    caption: 'Spore drifts in',
  },
  vortex: {
    tones: [
      {
        wave: 'sine',
        hz: 330,
        toHz: 55,
        seconds: 1.4,
        gain: 0.14,
        attackSeconds: 0.3,
        vibratoHz: 6,
        vibratoCents: 200,
      },
    ],
    echo: 0.5,
    caption: 'Vortex opens',
  },
  special: {
    priority: 'major',
    tones: [{ wave: 'sawtooth', hz: 110, toHz: 880, seconds: 0.6, gain: 0.12, holdSeconds: 0.2, lowpassHz: 2400 }],
    echo: 0.5,
    caption: 'Special activates',
  },
  wave: { rootHz: D2_HZ, tones: createJingle([-5, 0, 7, 12], 0.13, 0.34, 0.12), echo: 0.45, caption: 'New wave' },
  clear: { rootHz: D2_HZ, tones: createJingle([0, 7, 12, 19], 0.04, 0.36, 0.1), echo: 0.5, caption: 'Wave clear' },
  gameOver: { tones: createJingle([0, -2, -4, -5], 0.3, 0.6, 0.13, 0.6), echo: 0.55 },
} satisfies Record<string, Sound>;
