// Measurements of a song's notes, for tests and for `npm run music`.
import { arrangeNextBar, type Bar, createArranger } from '../audio/music/arranger.ts';
import { isInScale } from '../audio/music/harmony.ts';
import { getStepSeconds, getStepsPerBar, type Song } from '../audio/music/song.ts';

export function getBarSeconds(song: Song): number {
  return getStepsPerBar(song) * getStepSeconds(song);
}

/** Returns the sections of `passCount` passes through the form at a constant `intensity`, each as its bars. */
export function arrangeForm(song: Song, seed: number, intensity: number, passCount = 1): Bar[][] {
  const arranger = createArranger(song, seed);
  const loopSectionCount = song.form.trim().split(/\s+/).length - 1;
  return Array.from({ length: 1 + passCount * loopSectionCount }, () => {
    const bars = [arrangeNextBar(arranger, intensity)];
    while (arranger.pendingBars.length > 0) bars.push(arrangeNextBar(arranger, intensity));
    return bars;
  });
}

/** Returns the fraction of the pitched notes in `bars` that `otherBars` lacks at the same position and in the same part. */
export function getChangedNoteFraction(song: Song, bars: Bar[], otherBars: Bar[]): number {
  const [noteKeys, otherNoteKeys] = [bars, otherBars].map(
    (comparedBars) =>
      new Set(
        comparedBars.flatMap(({ notes }, barIndex) =>
          notes
            .filter(({ partName }) => song.parts[partName].octave !== undefined)
            .map(({ partName, step, pitch }) => `${barIndex}:${partName}:${step}:${pitch}`),
        ),
      ),
  );
  return noteKeys.difference(otherNoteKeys).size / noteKeys.size;
}

/** Returns the fraction of the first pass's pitched notes that the second pass changes. */
export function getPassVariation(song: Song, seed: number, intensity: number): number {
  const bars = arrangeForm(song, seed, intensity, 2).slice(1).flat();
  return getChangedNoteFraction(song, bars.slice(0, bars.length / 2), bars.slice(bars.length / 2));
}

/** Returns the duration of the looping part of the form, which excludes the first section. */
export function getLoopSeconds(song: Song, intensity: number): number {
  return arrangeForm(song, 0, intensity).slice(1).flat().length * getBarSeconds(song);
}

/** Describes each pitched note of `bars` that is outside its section's scale and not marked as such. */
export function findUnmarkedChromaticNotes(song: Song, bars: Bar[]): string[] {
  return bars.flatMap(({ notes, key, sectionName, index }) =>
    notes
      .filter(
        (note) => song.parts[note.partName].octave !== undefined && !note.isChromatic && !isInScale(key, note.pitch),
      )
      .map(({ partName, pitch }) => `${sectionName}, bar ${index + 1}, ${partName}: pitch ${pitch}`),
  );
}
