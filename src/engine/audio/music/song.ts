import type { Sound } from '../sound.ts';
import type { KeyName } from './harmony.ts';

/** A piece of music as data. `docs/music.md` describes the notation of patterns, chords and the form. */
export interface Song {
  title: string;
  bpm: number;
  key: KeyName;
  /** Defaults to 4. */
  beatsPerBar?: number;
  /** Defaults to 4, which makes a step a sixteenth note. 3 gives a shuffle or a compound metre. */
  stepsPerBeat?: number;
  /** The delay of every second step, as a fraction of a step. 1/3 is a triplet swing. */
  swing?: number;
  /** The time of the stereo delay. Defaults to 3. */
  delaySteps?: number;
  /** Matches the loudness to that of the game's other pieces. */
  gainDb?: number;
  parts: Record<string, Part>;
  /**
   * Patterns that other patterns include by name. An array holds variants: a section plays one of them throughout, and
   * the next one in the next pass.
   */
  patterns: Record<string, string | string[]>;
  sections: Record<string, Section>;
  /**
   * Section names in playing order. The first plays once and the others loop. `calm/tense` selects one by intensity,
   * in equal ranges.
   */
  form: string;
  stingers?: Partial<Record<StingerName, PartPatterns>>;
}

export interface SongVariant extends Song {
  patterns: Record<string, string>;
}

export type StingerName = 'clear' | 'boss' | 'death';

/** A pattern per part name. */
export type PartPatterns = Record<string, string>;

export interface Part {
  instrument: Sound;
  /** The octave of degree 1; middle C is in octave 4. Requires `instrument.rootHz`. Omitted for percussion. */
  octave?: number;
  /** Whether degrees count from the chord's root instead of the key's tonic. */
  followsChords?: boolean;
  /** The part plays in the bars whose intensity is in this range. Defaults to 0 and 1. */
  minIntensity?: number;
  maxIntensity?: number;
  gain?: number;
  pan?: number;
  /** Send level to the tempo-synced delay, 0..1. */
  delay?: number;
  /** The fade after a pitched note's end. Percussion always plays in full. */
  releaseSeconds?: number;
  /** How far each of this part's notes ducks the pitched parts, 0..1. For the kick drum. */
  sidechain?: number;
}

export interface Section {
  /** One chord per bar, in Roman numerals, looping. */
  chords: string;
  /** Defaults to the bar count of `chords`. */
  barCount?: number;
  /** Defaults to the song's key. */
  key?: KeyName;
  /** Each pattern loops until the section ends. Other parts are silent. */
  play: PartPatterns;
  /** Replaces these parts' patterns in the last bar. */
  fill?: PartPatterns;
  /** A low-pass sweep over the section, per part name. */
  sweep?: Record<string, [fromHz: number, toHz: number]>;
}

/** A game's pieces, and which of them plays. */
export interface Soundtrack<State = unknown> {
  /** Loaders by piece id. */
  pieces: Record<string, () => Promise<{ song: Song }>>;
  getPieceId(state: State): string;
}

/** Returns the largest number of variants that a pattern of `song` has. */
export function getVariantCount(song: Song): number {
  return Math.max(1, ...Object.values(song.patterns).map((pattern) => [pattern].flat().length));
}

/** Returns `song` with each array of variants replaced by its element at `variantIndex`, modulo its length. */
export function selectVariant(song: Song, variantIndex: number): SongVariant {
  const patternEntries = Object.entries(song.patterns).map(([patternName, pattern]) => [
    patternName,
    Array.isArray(pattern) ? pattern[variantIndex % pattern.length] : pattern,
  ]);
  return { ...song, patterns: Object.fromEntries(patternEntries) };
}

export function getStepsPerBeat(song: Song): number {
  return song.stepsPerBeat ?? 4;
}

export function getStepsPerBar(song: Song): number {
  return getStepsPerBeat(song) * (song.beatsPerBar ?? 4);
}

export function getStepSeconds(song: Song): number {
  return 60 / song.bpm / getStepsPerBeat(song);
}
