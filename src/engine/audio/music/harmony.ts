// Keys and chords. A pitch is a MIDI note number, an interval is in semitones, and a degree index is 0 for degree 1.
import { wrap } from '../../../core/math/geometry.ts';

const TONICS = ['C', 'C#', 'D', 'Eb', 'E', 'F', 'F#', 'G', 'Ab', 'A', 'Bb', 'B'] as const;
const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  'harmonic-minor': [0, 2, 3, 5, 7, 8, 11],
};
const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii'];
const CHORD_SYNTAX = /^([b#]?)([iv]+|[IV]+)(dim|sus2|sus4)?(7|M7)?(\*?)$/;
const THIRD_BY_QUALITY: Record<string, number> = { dim: 3, sus2: 2, sus4: 5 };
/** Roots from this degree index upwards lie below the tonic, which keeps a bass line within one octave. */
const FIRST_LOW_ROOT_INDEX = 4;

export const DEGREES_PER_OCTAVE = 7;
export const ACCIDENTALS: Record<string, number> = { b: -1, '': 0, '#': 1 };

export type KeyName = `${(typeof TONICS)[number]} ${keyof typeof SCALES}`;

export interface Key {
  /** The tonic's interval above C. */
  tonicSemitones: number;
  scale: number[];
}

export interface Chord {
  rootIndex: number;
  /** The intervals of the root, third, fifth and optional seventh above the key's tonic. */
  intervals: number[];
  /** Whether the chord is marked as containing notes outside the scale. */
  isChromatic: boolean;
}

/** Returns `intervalSemitones` moved by octaves into -5..6. */
export function foldInterval(intervalSemitones: number): number {
  return wrap(intervalSemitones + 5, 12) - 5;
}

/** The tonic is in the octave nearest to that of `homeKeyName`, so that a key change keeps each part's register. */
export function parseKey(keyName: KeyName, homeKeyName = keyName): Key {
  const getTonicIndex = (name: KeyName): number => TONICS.findIndex((tonic) => name.startsWith(`${tonic} `));
  const homeTonicIndex = getTonicIndex(homeKeyName);
  return {
    tonicSemitones: homeTonicIndex + foldInterval(getTonicIndex(keyName) - homeTonicIndex),
    scale: SCALES[keyName.split(' ')[1] as keyof typeof SCALES],
  };
}

export function parseChord(symbol: string, key: Key): Chord {
  const [, accidental, numeral = '', quality, seventhSuffix, chromaticMark] = CHORD_SYNTAX.exec(symbol) ?? [];
  const degreeIndex = NUMERALS.indexOf(numeral.toLowerCase());
  if (degreeIndex < 0) throw new SyntaxError(`Invalid chord "${symbol}": expected a Roman numeral from I to VII`);
  const rootIndex = degreeIndex < FIRST_LOW_ROOT_INDEX ? degreeIndex : degreeIndex - DEGREES_PER_OCTAVE;
  const rootInterval = getIntervalSemitones(key, rootIndex) + ACCIDENTALS[accidental];
  const thirdInterval = THIRD_BY_QUALITY[quality] ?? (NUMERALS.includes(numeral) ? 3 : 4);
  const intervals = [0, thirdInterval, quality === 'dim' ? 6 : 7];
  if (seventhSuffix) intervals.push(seventhSuffix === '7' ? 10 : 11);
  return {
    rootIndex,
    intervals: intervals.map((intervalSemitones) => rootInterval + intervalSemitones),
    isChromatic: chromaticMark === '*',
  };
}

/** Returns the interval above the tonic of `degreeIndex`, which counts from the root of `chord` if one is given. */
export function getIntervalSemitones(key: Key, degreeIndex: number, chord?: Chord): number {
  const indexInOctave = wrap(degreeIndex, DEGREES_PER_OCTAVE);
  const intervalSemitones = chord
    ? (chord.intervals[indexInOctave / 2] ?? getIntervalSemitones(key, chord.rootIndex + indexInOctave))
    : key.scale[indexInOctave];
  return intervalSemitones + 12 * Math.floor(degreeIndex / DEGREES_PER_OCTAVE);
}

export function isInScale(key: Key, pitch: number): boolean {
  return key.scale.includes(wrap(pitch - key.tonicSemitones, 12));
}

export function toFrequencyHz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}
