import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const SLOW_DRAG = { snap: 'backbeat', ride: 'x x_ x_', kick: 'shuffleKick', brush: 'comping', bass: 'drag' };
const VERSE_CHORDS = 'i i7 VI7* V7* iv7 i iidim7,V7* i';

/** A slow eight-bar blues in 12/8. The motif slides up to the ninth, holds it, and descends to the fifth. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Closing Time',
  bpm: 80,
  key: 'F minor',
  stepsPerBeat: 3,
  delaySteps: 2,
  gainDb: 1.9,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.uprightBass, octave: 2, followsChords: true, releaseSeconds: 0.15 },
    piano: { instrument: INSTRUMENTS.electricPiano, octave: 3, pan: -0.25, releaseSeconds: 0.3 },
    organ: { instrument: INSTRUMENTS.organ, octave: 3, gain: 0.7, pan: 0.3, releaseSeconds: 0.2 },
    trumpet: { instrument: INSTRUMENTS.mutedTrumpet, octave: 4, pan: 0.1, delay: 0.22, releaseSeconds: 0.15 },
    guitar: { instrument: INSTRUMENTS.guitar, octave: 4, gain: 0.85, pan: -0.1, delay: 0.25, releaseSeconds: 0.2 },
    vibes: { instrument: INSTRUMENTS.vibraphone, octave: 4, pan: 0.3, delay: 0.2, releaseSeconds: 0.6 },
    cabinet: { instrument: INSTRUMENTS.cabinet, octave: 6, pan: -0.7 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    drag: ['1!:5 1_ 1:3 5:2 3_/5_', '1!:3 3:3 5:3 8:2 5_/3_'],
    motif: '.:2 5 8 ~9!:5 8 7 5',
    close: '4:2 6 8:3 b5 4 3 4:3 | 3:2 1:4 .:3 3:2 5 | 6:3 4:2 2 v#7:2 2 5:3 | 1:6 .:6',
    verse: [
      'motif | 7:2 5:4 .:6 | .:2 3 6 ~8!:5 6 b5 3 | 5:5 2:3 .:4 | close',
      'motif | 10:2 8:4 .:6 | .:2 8 10 ~8!:3 6:2 b5 3:2 | 2:2 5 #7:5 .:4 | close',
    ],
    secondVerse: 'motif | 10:2 8:4 .:3 8 10 11 | b12!:5 11 10:2 8 6:3 | 9:2 #7 5:5 .:4 | close',
    lickA: '.:3 7 ~8:2 10 8 7 ~8:3 | 5 b5 4 3:2 1:4 .:3',
    lickB: '10:0.5 ~11:2.5 10 8 7 8:4 .:2 | .:2 5 7 5 4 ~5:4 .:2',
    lickC: '.:2 1 3 4 b5 5:2 7 8:3 | 10!:3 8:2 7 8:3 .:3',
    turnA: '8!:2 8 8:2 6 b5:3 3:3 | 4 ~5:4 .:7',
    turnB: '.:3 10 8 6 b5:2 6 8:3 | #7:3 5:4 .:5',
    chipFill: '.:8 8:0.5 7:0.5 5:0.5 1:0.5 .:2',
    pianoChords: ['c:6 c_:6', 'c:5 c_:4 .:3', '.:2 c:4 .:2 c_:4'],
  },
  sections: {
    intro: { chords: 'VI7* V7*', play: { piano: 'c:12', bass: '1:9 5:3', snap: 'backbeat', vibes: '.:3 10 8 6 b5:6 | 5:6 .:6' } },
    verse: { chords: VERSE_CHORDS, play: { ...SLOW_DRAG, trumpet: 'verse', piano: 'pianoChords' }, fill: { cabinet: 'chipFill' } },
    secondVerse: { chords: VERSE_CHORDS, play: { ...SLOW_DRAG, trumpet: 'secondVerse', piano: 'c_ .:2 c .:2', vibes: '.:12 | .:6 5 3 1 .:3 | .:12 | .:8 9 #7 5:2 | .:36 | .:5 3 5 7 8:4' }, fill: { brush: 'brushFill' } },
    bridge: { key: 'Ab major', chords: 'IV iv* I VI7* ii7 V7 viidim7 III7*', play: { ...SLOW_DRAG, bass: '1:6 5:5 .', organ: 'c:12', vibes: '.:3 6:2 8 10:5 8 | b6:5 4 1:3 .:3 | .:3 3:2 5 7:5 5 | 6:3 5:2 3 #1:3 .:3 | .:2 2 4 6 8 10:5 9 | 7:3 5:2 4 2:3 .:3 | 4:3 6:3 4:2 2 v7:3 | 3:6 .:6' } },
    solo: { chords: VERSE_CHORDS, play: { ...SLOW_DRAG, guitar: 'lickA/lickB/lickC turnA/turnB close', piano: 'pianoChords' }, fill: { brush: 'brushFill' } },
    interlude: { chords: 'i i7 VI7* V7*', play: { snap: 'backbeat', bass: '1:3 3:3 5:3 3:2 1_', vibes: 'lickA/lickC turnA/turnB' }, fill: { cabinet: 'chipFill' } },
    build: { chords: 'i i7 VI7* V7*', play: { ...SLOW_DRAG, brush: 'x_ x_ x_ x! x_ x_', piano: 'c c_ c_', trumpet: 'lickB/lickC turnA/turnB' }, fill: { brush: 'brushFill' } },
    finale: { chords: VERSE_CHORDS, play: { ...SLOW_DRAG, trumpet: 'secondVerse', organ: 'c:12*6 c:6*2 c:12', guitar: '.:12 | .:6 3 1 v7 .:3 | .:60 | .:6 v5 v7 1 3:3' } },
    tag: { chords: 'iv7 iv7 VI7* V7*', play: { snap: 'backbeat', bass: '1:9 5:3', piano: 'c:12', vibes: '.:2 1 4 5:5 4 3 1 | .:12 | .:3 10 8 6 b5:6 | 5:6 .:6' } },
  },
  form: 'intro verse secondVerse bridge solo interlude/build finale tag',
  stingers: {
    clear: { trumpet: '5 7 8 ~10!:4', piano: '.:3 c!:4' },
    death: { trumpet: 'b5 ~4 ~3 ~1:4', bass: '.:3 1!:4' },
  },
};
