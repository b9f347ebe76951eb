import type { Sound, Tone } from '../sound.ts';

const A4_HZ = 440;

/** Returns a pitched instrument whose `tones` are written for A4. A tone without `hz` is the fundamental. */
export function createInstrument(...tones: Tone[]): Sound {
  return { rootHz: A4_HZ, tones: tones.map((tone) => ({ hz: A4_HZ, ...tone })) };
}
