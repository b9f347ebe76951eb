import { toPitchRatio, toSemitones } from '../sound.ts';
import { type Chord, foldInterval, isInScale, type Key, toFrequencyHz } from './harmony.ts';

/**
 * Returns the playback rate of an effect written for `rootHz`: transposed to the nearest tonic of `key`, or to the root
 * of `chord` if given, then by the interval `pitchRatio`, and rounded up to a note of the scale or the chord.
 */
export function tuneToKey(rootHz: number, pitchRatio: number, key: Key, chord?: Chord): number {
  const rootPitch = toSemitones(rootHz / toFrequencyHz(0));
  const semitones = foldInterval(key.tonicSemitones + (chord?.intervals[0] ?? 0) - rootPitch) + toSemitones(pitchRatio);
  const isConsonant = (pitch: number): boolean =>
    isInScale(key, pitch) ||
    Boolean(chord?.intervals.some((intervalSemitones) => (key.tonicSemitones + intervalSemitones - pitch) % 12 === 0));
  return toPitchRatio(
    isConsonant(rootPitch + semitones) ? semitones : semitones + (isConsonant(rootPitch + semitones + 1) ? 1 : -1),
  );
}
