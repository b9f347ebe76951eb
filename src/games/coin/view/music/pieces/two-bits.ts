import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUMS, INSTRUMENTS } from '../instruments.ts';

const GROOVE_BEAT = {
  snap: '.:4 x:4',
  ride: 'x:2 x_:2',
  kick: 'x!:6 x_:2 x:2 x_?:6',
  brush: '.:4 x!:3 x_ . x_? .:2 x!:2 x_?:2',
  bass: 'riff',
};
const BLUES_CHORDS = 'I7 I7 I7 I7 IV7* IV7* I7 I7 V7* IV7* I7 V7*';

/** A boogaloo on a twelve-bar blues. The motif slides from the minor to the major third and ends on the seventh. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Two Bits',
  bpm: 116,
  key: 'A mixolydian',
  swing: 0.16,
  gainDb: 0.6,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.uprightBass, octave: 1, followsChords: true, gain: 1.1 },
    piano: { instrument: INSTRUMENTS.electricPiano, octave: 3, pan: -0.3 },
    chords: { instrument: INSTRUMENTS.organ, octave: 3, gain: 0.7, pan: -0.25 },
    organ: { instrument: INSTRUMENTS.organ, octave: 4, gain: 1.9, pan: 0.15, delay: 0.12 },
    guitar: { instrument: INSTRUMENTS.guitar, octave: 3, pan: 0.3, delay: 0.18 },
    cabinet: { instrument: INSTRUMENTS.cabinet, octave: 5, pan: 0.7 },
  },
  patterns: {
    fill: '.:4 x! . x_ x x! x_ x:2 x! x_ x x',
    riff: ['1!:3 . 8_ . 5:2 .:2 7:2 8:2 5:2/7:2', '1!:2 . 1 3:2 5:2 . 8_ 7:2 5:2 3:2/8:2'],
    comp: ['c:2 .:4 c_ .:5 c?:2 .:2', '.:2 c:2 .:3 c_ .:2 c?:2 .:4'],
    chank: '.:4 c .:2 c_ .:4 c .:3',
    motif: '.:2 b3 3 5:2 1:2 . 6:2 5 .:2 v7!:2',
    turn: '9!:3 9:3 #7:2 5:2 6:2 .:4 | 8!:3 8:3 6:2 4:2 b3:2 .:4 | b3 3 1:2 v6:2 1!:4 .:6 | .:16',
    head: 'motif | 1:4 .:12 | motif | 1:2 b3:2 4:2 b5 4 b3:2 1:2 .:4 | .:2 b6 6 8:2 4:2 . 9:2 8 .:2 b3!:2 | 4:4 .:12 | motif | 1:4 .:8 5:2 7:2 | turn',
    lickA: '.:2 5 7 8:2 8:2 b10 8 7:2 5:2 7:2 | 8:3 5:3 b3 3 1:2 .:6',
    lickB: '5+7!:3 5+7:3 5+7:2 4+6:3 4+6:3 3+5:2 | b3 3 1:4 .:10',
    lickC: '.:4 8 7 5 b5 4:2 b3:2 4 b3 1:2 | v7:2 1:2 . b3 ~3:4 .:6',
    fourthA: '.:2 4 6 8:2 b10!:4 9:2 8:2 6:2 | 8:3 4:5 .:8',
    fourthB: '6+8!:3 6+8:3 6+8:2 .:2 b10:2 8:2 6:2 | 5 4 b3:2 4:4 .:8',
    chipFill: '.:8 8:0.5 5:0.5 8:0.5 12:0.5 .:6',
  },
  sections: {
    intro: { chords: 'I7', barCount: 2, play: { bass: 'riff', snap: '.:4 x:4', piano: 'comp' }, fill: { brush: 'fill' } },
    head: { chords: BLUES_CHORDS, play: { ...GROOVE_BEAT, organ: 'head', piano: 'comp' }, fill: { brush: 'fill', cabinet: 'chipFill' } },
    guitarHead: { chords: BLUES_CHORDS, play: { ...GROOVE_BEAT, guitar: 'head', organ: '.:16 | .:6 5+7:2 . 4+6:2 3+5:3 .:2 | .:48 | .:6 6+8:2 . 5+7:2 4+6:3 .:2 | .:16 | .:4 5+7:6 .:6 | .:48 | .:4 5+9!:3 5+9:3 #7+9:4 .:2' } },
    bridge: { key: 'F# minor', chords: 'i7 IV7* i7 IV7* VI VII iv7 VII7', play: { ...GROOVE_BEAT, kick: 'x!:10 x:6', bass: '8!:6 5:4 8:2 .:2 5:2', chords: 'c:15 .', organ: '.:2 5:2 7:2 8:6 7:2 5:2 | #6:3 4:5 .:8 | .:2 5:2 7:2 10:6 9:2 8:2 | 8:3 #6:5 .:8 | .:2 6:2 8:2 10!:6 8:4 | 9:3 11:3 9:2 7:4 .:4 | 8:3 6:3 4:2 6:3 8:3 10:2 | 9!:6 .:10' }, fill: { brush: 'fill' } },
    organSolo: { chords: BLUES_CHORDS, play: { ...GROOVE_BEAT, piano: 'chank/comp', organ: 'lickA/lickC lickB/lickA fourthA/fourthB lickC/lickB turn' }, fill: { brush: 'fill' } },
    breakdown: { chords: 'I7', barCount: 8, play: { snap: '.:4 x:4', kick: 'x!:16', bass: 'riff', piano: '.:30 c:2', guitar: '.:32 lickC/lickB', cabinet: '.:16 chipFill .:96' }, fill: { brush: 'fill' } },
    trading: { chords: BLUES_CHORDS, play: { ...GROOVE_BEAT, chords: 'chank', guitar: 'lickA/lickB .:32 fourthA/fourthB .:32 turn', organ: '.:32 lickB/lickC .:32 lickA/lickC turn' }, fill: { brush: 'fill' } },
  },
  form: 'intro head guitarHead bridge organSolo breakdown trading',
  stingers: {
    clear: { organ: 'b3 3 5 6 8:2 7+10!:6', piano: '.:6 c!:6' },
    death: { guitar: '5:2 b5 4 b3:2 ~1:6', bass: '.:6 1!:6' },
  },
};
