/** An oscillator or noise source with an attack, optional hold and decay envelope. */
export interface Tone {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Frequency; for noise, the band-pass centre. Noise without it is white. */
  hz?: number;
  /** Frequency at the end of the tone, reached by an exponential ramp. */
  toHz?: number;
  /** The duration of the ramp to `toHz`. Defaults to `seconds`. */
  glideSeconds?: number;
  seconds: number;
  /** Peak gain. The gains of a sound should sum to about 0.5 for an effect and 0.25 for an instrument. */
  gain: number;
  delaySeconds?: number;
  attackSeconds?: number;
  holdSeconds?: number;
  lowpassHz?: number;
  toLowpassHz?: number;
  /** The duration of the ramp to `toLowpassHz`. Defaults to `seconds`. */
  filterSeconds?: number;
  highpassHz?: number;
  /** The low-pass filter's peak, in dB. */
  resonance?: number;
  vibratoHz?: number;
  vibratoCents?: number;
  /** Adds two oscillators, this far above and below `hz`, on the left and right. Makes the sound stereo. */
  detuneCents?: number;
  /** Frequency modulation by a sine at `ratio` times `hz`. The index ramps to `toIndex` in `seconds`. */
  fm?: { ratio: number; index: number; toIndex?: number; seconds?: number };
  /** Gain into a tanh saturator after the filter: 2 is mild, 10 is heavy. The peak level does not change. */
  drive?: number;
}

export interface Sound {
  tones: Tone[];
  /** For `ViewContext.playLoop`: renders a seamless loop without an envelope. */
  loop?: boolean;
  /** Echo send level, 0..1. */
  echo?: number;
  /**
   * The frequency of the note that the tones are written for. An instrument is transposed from it to each note. An
   * effect is transposed from it to the music's tonic, and its `pitch` is rounded up to a note of the scale.
   */
  rootHz?: number;
  /** For frequent effects: the maximum random detuning, in semitones. Also varies the timbre and the level. */
  variation?: number;
  /** Ducks the music while it plays. A warning also ducks other effects, and they never evict its voice. */
  priority?: 'major' | 'warning';
  /** Shown when captions are enabled. Required for every sound that conveys information. */
  caption?: string;
}

/** Returns the frequency ratio of an interval of `semitones`. */
export function toPitchRatio(semitones: number): number {
  return 2 ** (semitones / 12);
}

/** The inverse of `toPitchRatio`, rounded to a whole semitone. */
export function toSemitones(pitchRatio: number): number {
  return Math.round(12 * Math.log2(pitchRatio));
}

/** A sound's direction relative to the listener. The listener is fixed, because some browsers cannot move it. */
export interface SpatialOptions {
  /** Direction vector; it need not be normalised. */
  right: number;
  ahead: number;
  gain: number;
  pitch?: number;
  /** Low-pass cutoff, for occlusion or a source behind the listener. */
  lowpassHz?: number;
  /** Whether to use HRTF panning, for headphones, instead of stereo panning. */
  isBinaural: boolean;
}
