import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BASE_BEAT = {
  bass: 'tresillo',
  marimba: 'syncopation',
  shaker: 'x x_ x_ x',
  block: 'x:3 x:3 x:4 3:2 3:4',
  drum: 'x!:6 5_:2 x:4 8_:2 5_?:2',
  snare: '.:3 x_:3 x:2',
};
const THEME_CHORDS = 'I vi ii V iii vi ii,V I';

/** For islands. The motif is syncopated and zigzags downwards from the sixth; the bridge borrows the minor iv. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Low Tide',
  bpm: 98,
  key: 'F major',
  swing: 0.1,
  gainDb: 1.4,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.bass, octave: 2, followsChords: true },
    marimba: { instrument: INSTRUMENTS.marimba, octave: 3, followsChords: true, gain: 0.7, pan: -0.35, releaseSeconds: 0.3 },
    guitar: { instrument: INSTRUMENTS.guitar, octave: 3, gain: 0.6, pan: 0.3 },
    lead: { instrument: INSTRUMENTS.steelPan, octave: 4, pan: 0.1, delay: 0.2, releaseSeconds: 0.45 },
    harmonica: { instrument: INSTRUMENTS.harmonica, octave: 4, gain: 1.3, pan: -0.1, delay: 0.25, releaseSeconds: 0.2 },
    pad: { instrument: INSTRUMENTS.pad, octave: 3, releaseSeconds: 0.9 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    tresillo: ['1!:5 . 5:2 1:3 .:3 v5_?:2', '1!:3 5:3 8:2 1:3 3:3 5_?:2'],
    syncopation: ['1:2 . 5 8_:2 3+5:2 .:2 5_ 8 .:2 3+5_:2', '.:2 3+5:2 8 5_:2 1:2 3_ 5:2 .:2 5+8_:2'],
    skank: ['.:2 c . .:2 c c_?', '.:2 c .:2 c c_? .'],
    motif: '.:2 6:2 5 3:2 5:3 2:2 3:4',
    theme: 'motif | 1:3 v6:5 .:8 | .:2 8:2 6 4:2 6:3 3:2 4:4 | 2:3 5:5 .:8 | .:2 7:2 5 3:2 7:3 9:2 7:4 | 8:3 6:3 3:6 .:4 | 4:3 6:3 8:2 7:3 5:3 2:2 | 3:3 1:5 .:8',
    bridge: '6:6 8:2 10:8 | 9:3 8:3 b6:6 .:4 | 5:6 7:2 9:8 | 8:3 7:3 6:6 .:4 | 4:6 6:2 8:6 6:2 | b6:6 4:2 1:4 4:4 | 5:6 2:10 | .:16',
    riffA: '.:2 5 6 8:2 6 8:3 10:2 9:2 8:2',
    riffB: '10:3 8:3 6:2 . 5 6:2 8:4',
    riffC: '.:4 8 8_ 6:2 5:2 6 3:3 .:2',
    replyA: '9:3 7:3 5:4 .:6',
    replyB: '.:2 5 6 5:2 2:4 .:6',
  },
  sections: {
    intro: { chords: 'I vi', play: { marimba: 'syncopation', shaker: 'x x_ x_ x', bass: '1:12 .:4' } },
    theme: { chords: THEME_CHORDS, play: { ...BASE_BEAT, lead: 'theme' }, fill: { drum: 'drumFill' } },
    duet: { chords: THEME_CHORDS, play: { ...BASE_BEAT, marimba: '.:16 .:8 10 8 5:2 8:4', guitar: 'skank', harmonica: 'theme', lead: '.:48 | .:8 9 11 12:2 9:4 | .:48 | .:6 5 6 8:2 10:6' } },
    bridge: { chords: 'IV iv* iii vi ii iv* Vsus4 V', play: { ...BASE_BEAT, bass: '1:10 5_:4 .:2', marimba: '1:2 5_:2 8:2 10_:2', pad: 'c:16', harmonica: 'bridge' }, fill: { snare: 'snareFill' } },
    calmBreak: { chords: 'I IV I V', barCount: 8, play: { pad: 'c:16', bass: '1:12 .:4', lead: '.:16 riffB/riffC .:16 replyA/replyB', marimba: '1:3 5:3 10:10 .:16' } },
    intenseBreak: { chords: 'I IV I V', barCount: 8, play: { ...BASE_BEAT, drum: 'x!:4 x:2 8_ 5_', guitar: 'skank', lead: 'riffA/riffC riffB/riffA riffC/riffB replyA/replyB' }, fill: { snare: 'snareFill' } },
    development: { key: 'D minor', chords: 'i iv VII III VI iv V* VII', play: { ...BASE_BEAT, marimba: '1 5_ 8_ 10 8_ 5_ 8 5_', lead: '.:2 8:2 7 5:2 7:3 4:2 5:4 | 6:3 4:5 .:8 | .:2 9:2 7 4:2 7:3 8:2 9:4 | 10:3 7:5 .:8 | .:2 10:2 8 6:2 8:3 5:2 6:4 | 8:3 6:3 4:6 .:4 | 5:3 #7:3 9:6 .:4 | 9:3 7:5 .:8' }, fill: { drum: 'drumFill' } },
    reprise: { chords: THEME_CHORDS, play: { ...BASE_BEAT, marimba: '.:32', guitar: 'skank', lead: 'theme', harmonica: '8_:16 | 8_:8 10_:8 | 9_:14 .:2 | .:8 7_:8 | .:16 | 10_:12 .:4 | 11_:8 9_:8 | 8_:12 .:4' } },
    ending: { chords: 'IV iv* I V', play: { marimba: 'syncopation', pad: 'c:16', bass: '1:14 .:2', lead: '6:6 4:10 | b6:6 4:10 | 5:6 3:10 | .:16' } },
  },
  form: 'intro theme duet bridge calmBreak/intenseBreak development reprise ending',
  stingers: {
    clear: { lead: '3 5 6 8:2 6 8+10!:6', guitar: '.:6 1+3+5!:4' },
    death: { lead: 'b6:2 5 4:2 1_:5', drum: '5:3 x!' },
  },
};
