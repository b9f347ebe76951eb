// Turns a song, a seed and an intensity into notes, bar by bar. Uses no Web Audio.
import { wrap } from '../../../core/math/geometry.ts';
import { createRandom, generateInRange, type Random } from '../../../core/math/random.ts';
import { type Chord, getIntervalSemitones, type Key, parseChord, parseKey } from './harmony.ts';
import { expandPattern, type PatternNote } from './notation.ts';
import { getStepsPerBar, type Song, type StingerName, selectVariant } from './song.ts';

/** Intensity rises immediately but falls slowly, so that a layer near its threshold does not toggle in every bar. */
const MAX_INTENSITY_DROP_PER_BAR = 0.12;
const MIN_VELOCITY_FACTOR = 0.9;
/** Patterns with two and with three variants go through all their combinations in this many passes. */
const VARIANT_CYCLE_LENGTH = 6;

export interface Note {
  partName: string;
  /** From the start of the bar or stinger, with swing applied. */
  step: number;
  stepCount: number;
  /** A MIDI note number; for percussion, a transposition in semitones. */
  pitch: number;
  /** The pitch from which the note glides. */
  slideFromPitch?: number;
  velocity: number;
  /** Whether an accidental or a marked chord allows a pitch outside the scale. */
  isChromatic: boolean;
}

export interface Bar {
  sectionName: string;
  /** The index within the section. */
  index: number;
  sectionBarCount: number;
  key: Key;
  /** The chords have equal durations within the bar. */
  chords: Chord[];
  /** Sorted by step. */
  notes: Note[];
}

export interface Arranger {
  song: Song;
  random: Random;
  /** The index in `song.form` of the next section. */
  formIndex: number;
  /** Increases with each pass through the form. Its initial value depends on the seed. */
  variantOffset: number;
  /** The remaining bars of the current section, with the notes of all layers. */
  pendingBars: Bar[];
  intensity: number;
}

export function createArranger(song: Song, seed: number): Arranger {
  const random = createRandom(seed);
  const variantOffset = Math.floor(generateInRange(random, 0, VARIANT_CYCLE_LENGTH));
  return { song, random, formIndex: 0, variantOffset, pendingBars: [], intensity: 0 };
}

/** Returns the next bar. `targetIntensity` (0..1) selects its layers and, at the end of a section, the next section. */
export function arrangeNextBar(arranger: Arranger, targetIntensity: number): Bar {
  const { song } = arranger;
  const intensity = Math.min(1, Math.max(targetIntensity, arranger.intensity - MAX_INTENSITY_DROP_PER_BAR));
  arranger.intensity = intensity;
  if (arranger.pendingBars.length === 0) {
    const formEntries = song.form.trim().split(/\s+/);
    const sectionNames = formEntries[arranger.formIndex].split('/');
    const sectionName = sectionNames[Math.min(sectionNames.length - 1, Math.floor(intensity * sectionNames.length))];
    arranger.pendingBars = arrangeSection(
      song,
      sectionName,
      arranger.random,
      arranger.formIndex + arranger.variantOffset,
    );
    arranger.formIndex++;
    if (arranger.formIndex === formEntries.length) {
      arranger.formIndex = Math.min(1, formEntries.length - 1);
      arranger.variantOffset++;
    }
  }
  const bar = arranger.pendingBars.shift() as Bar;
  bar.notes = bar.notes.filter(({ partName }) => {
    const { minIntensity = 0, maxIntensity = 1 } = song.parts[partName];
    return intensity >= minIntensity && intensity <= maxIntensity;
  });
  return bar;
}

/** Returns the bars of a section, with the notes of all layers. */
export function arrangeSection(song: Song, sectionName: string, random: Random, variantIndex = 0): Bar[] {
  const section = song.sections[sectionName];
  if (!section) throw new SyntaxError(`Unknown section "${sectionName}": it is not a key of song.sections`);
  const key = parseKey(section.key ?? song.key, song.key);
  const progression = section.chords
    .trim()
    .split(/\s+/)
    .map((symbols) => symbols.split(',').map((symbol) => parseChord(symbol, key)));
  const sectionBarCount = section.barCount ?? progression.length;
  const bars = Array.from({ length: sectionBarCount }, (_, barIndex): Bar => {
    return {
      sectionName,
      index: barIndex,
      sectionBarCount,
      key,
      chords: progression[barIndex % progression.length],
      notes: [],
    };
  });

  const stepsPerBar = getStepsPerBar(song);
  const songVariant = selectVariant(song, variantIndex);
  for (const partName of Object.keys({ ...section.play, ...section.fill })) {
    const fillPattern = section.fill?.[partName];
    const fillStartStepIndex = (sectionBarCount - (fillPattern ? 1 : 0)) * stepsPerBar;
    const patternNotes = expandPattern(songVariant, section.play[partName] ?? '...', random, fillStartStepIndex);
    for (const note of fillPattern ? expandPattern(songVariant, fillPattern, random, stepsPerBar) : [])
      patternNotes.push({ ...note, stepIndex: fillStartStepIndex + note.stepIndex });

    let previousPitch: number | undefined;
    for (const patternNote of patternNotes) {
      const bar = bars[Math.floor(patternNote.stepIndex / stepsPerBar)];
      const barStepIndex = patternNote.stepIndex % stepsPerBar;
      const velocity = patternNote.velocity * generateInRange(random, MIN_VELOCITY_FACTOR, 1);
      const chord = getChord(song, bar, barStepIndex);
      const notes = resolveNote(
        song,
        partName,
        { ...patternNote, stepIndex: barStepIndex, velocity },
        key,
        chord,
        previousPitch,
      );
      bar.notes.push(...notes);
      previousPitch = notes[0].pitch;
    }
  }
  for (const bar of bars) bar.notes.sort((a, b) => a.step - b.step);
  return bars;
}

/** Returns the notes of a stinger, with steps counted from its start. Empty if the song lacks that stinger. */
export function arrangeStinger(song: Song, stingerName: StingerName, key: Key, chord: Chord, random: Random): Note[] {
  return Object.entries(song.stingers?.[stingerName] ?? {}).flatMap(([partName, pattern]) => {
    const notes: Note[] = [];
    for (const patternNote of expandPattern(selectVariant(song, 0), pattern, random))
      notes.push(...resolveNote(song, partName, patternNote, key, chord, notes.at(-1)?.pitch));
    return notes;
  });
}

/** Returns a bar without notes, on the tonic triad of `key`. Its `sectionName` is empty. */
export function createSilentBar(song: Song, key = parseKey(song.key)): Bar {
  const chord = { rootIndex: 0, intervals: [0, key.scale[2], key.scale[4]], isChromatic: false };
  return { sectionName: '', index: 0, sectionBarCount: 1, key, chords: [chord], notes: [] };
}

export function getChord(song: Song, { chords }: Bar, step: number): Chord {
  return chords[Math.floor((step / getStepsPerBar(song)) * chords.length)];
}

/** Returns `step`, delayed by the song's swing. */
export function applySwing({ swing = 0 }: Song, step: number): number {
  return step + swing * (1 - Math.abs((step % 2) - 1));
}

function resolveNote(
  song: Song,
  partName: string,
  { stepIndex, stepCount, degrees, velocity, hasSlide }: PatternNote,
  key: Key,
  chord: Chord,
  previousPitch: number | undefined,
): Note[] {
  const part = song.parts[partName];
  if (!part) throw new SyntaxError(`Unknown part "${partName}": it is not a key of song.parts`);
  const tonicPitch = part.octave === undefined ? 0 : 12 * (part.octave + 1) + key.tonicSemitones;
  const swungStepPosition = applySwing(song, stepIndex);
  const createNote = (intervalSemitones: number, isChromatic: boolean): Note => ({
    partName,
    step: swungStepPosition,
    stepCount: applySwing(song, stepIndex + stepCount) - swungStepPosition,
    pitch: tonicPitch + intervalSemitones,
    slideFromPitch: hasSlide ? previousPitch : undefined,
    velocity,
    isChromatic,
  });
  // Voicing every chord within the octave above the tonic keeps common notes and moves the others by small steps.
  if (degrees === 'chord')
    return chord.intervals.map((intervalSemitones) => createNote(wrap(intervalSemitones, 12), chord.isChromatic));
  const followedChord = part.followsChords ? chord : undefined;
  return degrees.map(({ index, accidentalSemitones }) =>
    createNote(
      getIntervalSemitones(key, index, followedChord) + accidentalSemitones,
      accidentalSemitones !== 0 || Boolean(followedChord?.isChromatic),
    ),
  );
}
