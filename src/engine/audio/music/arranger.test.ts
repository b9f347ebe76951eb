import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../../core/math/random.ts';
import { findUnmarkedChromaticNotes } from '../../testing/song-analysis.ts';
import { arrangeNextBar, arrangeSection, createArranger } from './arranger.ts';

const instrument = { tones: [], rootHz: 440 };
const BASE_SONG = {
  bpm: 120,
  key: 'A minor',
  parts: {
    lead: { instrument, octave: 4 },
    bass: { instrument, octave: 2, followsChords: true },
    hat: { instrument, minIntensity: 0.5 },
  },
  patterns: { motif: '1 3' },
};

function arrangeBars(section, songOverrides = {}) {
  const song = { ...BASE_SONG, ...songOverrides, sections: { main: { chords: 'i', ...section } } };
  return arrangeSection(song, 'main', createRandom(1));
}

const getPitches = (bars) => bars.flatMap(({ notes }) => notes.map(({ pitch }) => pitch));

test.for([
  ['1 2 3 8 10', [69, 71, 72, 81, 84]],
  ['v5 vv5 #7 b5 v#7', [64, 52, 80, 75, 68]],
  ['c 1+5', [69, 72, 76, 69, 76]],
  ['motif motif>2 motif<1', [69, 72, 72, 76, 67, 71]],
  ['x*2 . motif*2', [69, 69, 69, 72, 69, 72]],
])('pattern "%s" has the pitches %j in A minor', ([pattern, expectedPitches]) => {
  expect(getPitches(arrangeBars({ play: { lead: `${pattern} ...` } }))).toEqual(expectedPitches);
});

test('lengths, velocities and slides are read, and a note ends with its section', () => {
  const [{ notes }] = arrangeBars({ play: { lead: '1!:3 .:2 ~5_:0.5 3:99' } });
  expect(notes).toMatchObject([
    { step: 0, stepCount: 3, slideFromPitch: undefined },
    { step: 5, stepCount: 0.5, slideFromPitch: 69 },
    { step: 5.5, stepCount: 10.5 },
  ]);
  expect(notes[0].velocity).toBeGreaterThan(notes[2].velocity);
  expect(notes[2].velocity).toBeGreaterThan(notes[1].velocity);
});

test('swing delays every second step', () => {
  const [{ notes }] = arrangeBars({ play: { lead: '1 1 1 1 ...' } }, { swing: 0.25 });
  expect(notes.map(({ step }) => step)).toEqual([0, 1.25, 2, 3.25]);
});

test('a part that follows chords takes their notes, also when a bar has two', () => {
  const bars = arrangeBars({ chords: 'i VI,V7*', play: { bass: '1+3+7:8' } });
  expect(getPitches(bars.slice(1))).toEqual([41, 45, 52, 40, 44, 50]);
});

test('a key change moves to the nearest tonic, and a fill replaces only the last bar', () => {
  const bars = arrangeBars({ key: 'C major', barCount: 3, play: { lead: '3:16' }, fill: { lead: '5:16' } });
  expect(getPitches(bars)).toEqual([76, 76, 79]);
});

test.for([
  [{ play: { lead: '1:15 | 2' } }, 'Bar line after 15 steps'],
  [{ play: { lead: 'theme' } }, 'Unknown pattern "theme"'],
  [{ play: { lead: '0' } }, 'Invalid note "0"'],
  [{ play: { lead: '1:0' } }, 'Invalid token "1:0"'],
  [{ play: { lead: '1*0' } }, 'Invalid repeat count'],
  [{ play: { flute: '1' } }, 'Unknown part "flute"'],
  [{ chords: 'Am', play: {} }, 'Invalid chord "Am"'],
])('section %j is rejected with "%s"', ([section, expectedMessage]) => {
  expect(() => arrangeBars(section)).toThrow(expectedMessage);
});

test.for([
  { chords: 'V', lead: 'c:16', expectedCount: 1 },
  { chords: 'V*', lead: 'c:16', expectedCount: 0 },
  { chords: 'v', lead: '#7:16', expectedCount: 0 },
])('"$lead" over $chords has $expectedCount unmarked chromatic notes', ({ chords, lead, expectedCount }) => {
  expect(findUnmarkedChromaticNotes(BASE_SONG, arrangeBars({ chords, play: { lead } }))).toHaveLength(expectedCount);
});

const createSection = (barCount) => ({ chords: 'i', barCount, play: { lead: '1/3/5 8?', hat: 'x:4' } });
const FORM_SONG = {
  ...BASE_SONG,
  sections: { intro: createSection(1), calm: createSection(2), tense: createSection(2), ending: createSection(1) },
  form: 'intro calm/tense ending',
};

function arrangeSong(seed, intensities) {
  const arranger = createArranger(FORM_SONG, seed);
  return intensities.map((intensity) => arrangeNextBar(arranger, intensity));
}

test('intensity adds a layer in the next bar, selects a section only at its start, and falls slowly', () => {
  const bars = arrangeSong(1, [0, 0, 0.8, 0.8, 0, 0, 0, 0]);
  expect(bars.map(({ sectionName }) => sectionName).join(' ')).toBe('intro calm calm ending tense tense ending calm');
  expect(bars.map(({ notes }) => Number(notes.some(({ partName }) => partName === 'hat')))).toEqual([
    0, 0, 1, 1, 1, 1, 0, 0,
  ]);
});

test('a seed gives the same notes again, and the second pass differs from the first', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const bars = arrangeSong(seed, Array(7).fill(1));
      expect(arrangeSong(seed, Array(7).fill(1))).toEqual(bars);
      expect(getPitches(bars.slice(4))).not.toEqual(getPitches(bars.slice(1, 4)));
    }),
    { numRuns: 20, seed: 1 },
  );
});

test('a section plays one variant of a pattern in all parts and bars, and the next variant in the next pass', () => {
  const song = {
    ...BASE_SONG,
    patterns: { motif: ['1:16', '3:16', '5:16'] },
    sections: { intro: createSection(1), main: { chords: 'i i', play: { lead: 'motif', bass: 'motif>14' } } },
    form: 'intro main',
  };
  const firstPitches = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const arranger = createArranger(song, seed);
    const bars = Array.from({ length: 7 }, () => arrangeNextBar(arranger, 1));
    const pitchesByPass = [1, 3, 5].map((barIndex) => [...new Set(getPitches(bars.slice(barIndex, barIndex + 2)))]);
    expect(pitchesByPass.toSorted()).toEqual([[69], [72], [76]]);
    firstPitches.add(pitchesByPass[0][0]);
  }
  expect(firstPitches.size).toBe(3);
});
