import { type Tone, toPitchRatio } from './sound.ts';

/** Returns one copy of `tone` per entry of `offsetsSemitones` (relative to `tone.hz`), `intervalSeconds` apart. */
export function createArpeggio(
  tone: Tone & { hz: number },
  offsetsSemitones: number[],
  intervalSeconds: number,
): Tone[] {
  const { hz, delaySeconds = 0 } = tone;
  return offsetsSemitones.map((offsetSemitones, i) => ({
    ...tone,
    hz: hz * toPitchRatio(offsetSemitones),
    delaySeconds: delaySeconds + i * intervalSeconds,
  }));
}
