import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BASE_BEAT = { kick: 'fourOnTheFloor', openHat: 'offbeatEighths', hat: 'x x_ x_', bass: 'groundBass' };
const FULL_BEAT = { ...BASE_BEAT, clap: 'backbeat', ride: 'x:2', crash: 'once' };
const GROUND_BASS_CHORDS = 'i i VI iv III VII iv V*';

/**
 * Three-step figures across the beat. The motif stacks two fourths. The form is a passacaglia: variations on one
 * progression, the last in the major.
 */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Singularity',
  bpm: 152,
  key: 'Eb minor',
  delaySteps: 4,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.reeseBass, octave: 2, followsChords: true, gain: 0.9, releaseSeconds: 0.02 },
    acid: { instrument: INSTRUMENTS.acid, octave: 3, followsChords: true, minIntensity: 0.35, pan: -0.3, delay: 0.2 },
    pad: { instrument: INSTRUMENTS.pad, octave: 3, releaseSeconds: 0.5 },
    stab: { instrument: INSTRUMENTS.stab, octave: 4, pan: 0.25, delay: 0.3 },
    lead: { instrument: INSTRUMENTS.sawLead, octave: 4, gain: 1.1, delay: 0.35, releaseSeconds: 0.12 },
    bell: { instrument: INSTRUMENTS.bell, octave: 5, gain: 0.6, pan: 0.2, delay: 0.4, releaseSeconds: 0.5 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    triple: ['1! 5_ 3/8', '8! 1_ 5/10'],
    motif: '1:3 4:3 7:3 8!:7',
    theme: [
      'motif | .:4 10:3 9:3 8:6 | 3:3 6:3 9:3 10!:7 | .:4 11:3 10:3 8:6',
      'motif | .:4 12:3 10:3 8:6 | 3:3 6:3 8:3 13!:7 | .:4 11:3 8:3 6:6',
    ],
    climb: '3:3 7:3 10:3 12!:7 | .:4 11:3 9:3 7:6 | 6:3 8:3 11:3 10:3 8:4',
    answer: 'climb | 9:8 #7:4 .:4',
    groundBass: ['1!:3 1:3 1:3 1:3 8:2 5:2/7:2', '1!:3 8:3 1:3 5:3 1:2 3:2/8:2', '1!:2 . 1 1:2 5:3 1:3 8:2 1:2/5:2'],
    descant: [
      '12:12 10:4 | 8:8 .:8 | 13:12 10:4 | 11:8 .:8 | 10:12 12:4 | 11:8 9:8 | 8:12 11:4 | 9:8 .:8',
      '8:8 10:8 | 12:12 .:4 | 10:8 8:8 | 6:12 .:4 | 7:8 10:8 | 9:12 11:4 | 13:8 11:8 | 12:8 .:8',
    ],
    division: '1 4 7 8!:3 .:2 1 4 7 8!:3 .:2 | 10 9 8 10 9 8 5:4 .:6 | 3 6 9 10!:3 .:2 3 6 9 10!:3 .:2 | 11 10 8 11 10 8 6:4 .:6 | 3 7 10 12!:3 .:2 3 7 10 12!:3 .:2 | 11 9 7 11 9 7 4:4 .:6 | 6 8 11 6 8 11 13!:4 11:2 8:4 | 12:3 9:3 #7:6 .:4',
  },
  sections: {
    intro: { chords: 'i', barCount: 4, play: { ...BASE_BEAT, crash: 'once', bell: 'motif .:48' }, sweep: { bass: [200, 3000] }, fill: { snare: 'snareFill' } },
    theme: { chords: GROUND_BASS_CHORDS, play: { ...FULL_BEAT, acid: 'triple', lead: 'theme answer' }, fill: { kick: 'kickFill' } },
    descant: { chords: GROUND_BASS_CHORDS, play: { ...FULL_BEAT, bass: '.:2 1!:2', pad: 'c:16', lead: 'descant' }, fill: { tom: 'tomFill' } },
    bellVariation: { chords: GROUND_BASS_CHORDS, play: { ...BASE_BEAT, pad: 'c:16', bell: 'theme .:64' }, fill: { tom: 'tomFill' } },
    stabVariation: { chords: GROUND_BASS_CHORDS, play: { ...FULL_BEAT, bass: '. 1 1! 1', acid: 'triple', stab: 'c! .:2 c .:2 c .:2 c .:6' }, sweep: { acid: [500, 9000] }, fill: { snare: 'snareFill' } },
    division: { chords: GROUND_BASS_CHORDS, play: { ...FULL_BEAT, stab: '.:6 c .:9', lead: 'division' }, fill: { kick: 'kickStop' } },
    chorale: { chords: GROUND_BASS_CHORDS, play: { crash: 'once', pad: 'c:16', bass: '1_:16', bell: 'theme answer' } },
    canon: { chords: GROUND_BASS_CHORDS, play: { ...BASE_BEAT, acid: 'triple', lead: 'theme answer', bell: '.:6 theme climb .:10' }, fill: { tom: 'tomFill' } },
    halfTime: { chords: GROUND_BASS_CHORDS, play: { kick: 'x!:6 x:10', snare: '.:8 x!:8', hat: 'x_:2', riser: 'rise', bass: '1!:6 1:10', stab: 'c:2 .', bell: 'descant' }, sweep: { stab: [400, 10000] }, fill: { snare: 'snareFill' } },
    transposedTheme: { key: 'F minor', chords: GROUND_BASS_CHORDS, play: { ...FULL_BEAT, acid: 'triple', pad: 'c:16', lead: 'theme answer', bell: 'descant' }, fill: { snare: 'snareFill' } },
    majorTheme: { key: 'F major', chords: 'I I vi IV iii V IV V', play: { ...FULL_BEAT, pad: 'c:16', lead: '1:3 5:3 7:3 8!:7 | .:4 10:3 9:3 8:6 | 3:3 6:3 9:3 10!:7 | .:4 11:3 10:3 8:6 | climb | 9:12 .:4' }, fill: { tom: 'tomFill' } },
    ending: { chords: 'VII VI iv V*', play: { ...BASE_BEAT, acid: 'triple', stab: '.:6 c .:9' }, fill: { kick: 'kickStop', snare: 'snareFill' } },
  },
  form: 'intro theme descant bellVariation/stabVariation division chorale canon halfTime transposedTheme majorTheme ending',
  stingers: {
    clear: { lead: '1 4 7 8 5 8 ~12!:6', crash: 'x' },
    death: { bell: '8:3 5:3 1:6', tom: '5:3 3:3 1:2' },
  },
};
