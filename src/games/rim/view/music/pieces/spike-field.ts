import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BASE_BEAT = {
  kick: 'fourOnTheFloor',
  openHat: 'offbeatEighths',
  hat: 'x_ x_ . x',
  bass: 'syncopation',
  tom: '.:3 1_ .:2 1_? .:5 3_ .:3',
};
const FULL_BEAT = { ...BASE_BEAT, clap: 'backbeat', ride: 'x:4', crash: 'once' };

/** A rondo in the harmonic minor, with four episodes. The motif runs down across the augmented second. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Spike Field',
  bpm: 144,
  key: 'G harmonic-minor',
  delaySteps: 6,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.sawBass, octave: 2, followsChords: true, releaseSeconds: 0.03 },
    pluck: { instrument: INSTRUMENTS.pluck, octave: 3, followsChords: true, pan: 0.25, delay: 0.25 },
    stab: { instrument: INSTRUMENTS.stab, octave: 3, minIntensity: 0.5, pan: -0.3, delay: 0.3 },
    pad: { instrument: INSTRUMENTS.pad, octave: 3, releaseSeconds: 0.5 },
    lead: { instrument: INSTRUMENTS.squareLead, octave: 4, gain: 1.1, delay: 0.25 },
    bell: { instrument: INSTRUMENTS.bell, octave: 4, delay: 0.45, releaseSeconds: 0.5 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    pedal: ['8! 5_ 3 5_ 1 5_ 3/8 5_', '1! 8_ 5 8_ 3 8_ 5/10 8_', '8! 3_ 5 1_ 10 5_ 8/3 1_'],
    staccatoRiff: ['1! . 5 8/3 .', '8! . 3 . 5/1 1 .'],
    motif: '.:4 8! 7 6 5 6:3 5:3 3:2',
    theme: ['motif | 1:4/5:4 .:12 | motif>3 | 5:4 .:4 7:4 9:4', 'motif | 3:2 2:2 1:4 .:8 | motif>3 | 9:3 7:3 5:6 .:4'],
    answer: [
      'motif | 6:4 .:4 8:3 10:3 8:2 | 11:3 8:3 6:2 9:3 7:3 5:2 | 8:8 .:8',
      'motif | 10:3 8:3 6:6 .:4 | 6:3 8:3 11:2 12:3 9:3 7:2 | 8:3 5:3 8:4 .:6',
    ],
    bridge: '10:8 8:4 6:4 | 8:4 .:12 | 11:8 8:4 6:4 | 4:4 .:12 | 9:8 6:4 4:4 | 6:4 .:4 4:4 6:4 | 5:8 7:8 | ~9:8 .:8',
    syncopation: ['. 1 . 1! . 1 1! .', '.:2 1! 1 . 8 1! . . 1 1! . . 5 1! 1'],
  },
  sections: {
    intro: { chords: 'i i i V', play: { ...BASE_BEAT, pluck: 'staccatoRiff', crash: 'once' }, fill: { tom: 'tomFill' } },
    theme: { chords: 'i i iv V i VI iv,V i', play: { ...FULL_BEAT, pluck: 'pedal', lead: 'theme answer' }, fill: { snare: 'snareFill' } },
    calmBreak: { chords: 'i i VI V', barCount: 8, play: { ...BASE_BEAT, pluck: 'staccatoRiff', bell: '.:16 motif .:32' }, sweep: { pluck: [600, 6000] } },
    intenseBreak: { chords: 'i i VI V', barCount: 8, play: { ...FULL_BEAT, stab: 'c! . c .:3 c .:9', bell: '8 7 6 5 .:4 8 7 6 5 .:20 | 10 9 8 6 .:12 | 9 8 7 5 .:12' }, fill: { kick: 'kickFill', tom: 'tomFill' } },
    bridge: { chords: 'VI VI iv iv iidim iidim V V', play: { ...FULL_BEAT, bass: '.:2 1!:2', pad: 'c:32', lead: 'bridge' }, fill: { kick: 'kickStop' } },
    bellTheme: { chords: 'i i iv V i VI iv,V i', play: { crash: 'once', tom: '1:6 1_:6 3_:4', pad: 'c:32 c:16*4 c:8*2 c:16', bell: 'theme answer' } },
    canon: { chords: 'i i iv iv i i V V', play: { ...BASE_BEAT, lead: 'motif 1:8 .:8 motif>3 4:8 .:8 motif 5:8 .:8 motif>4 9:8 .:8', bell: '.:16 motif>7 .:16 motif>3 .:16 motif>7 .:16 motif>4', pluck: '.:64 pedal*8' }, fill: { snare: 'snareFill' } },
    majorEpisode: { key: 'Eb major', chords: 'I I IV V I vi ii V', play: { ...BASE_BEAT, clap: '.:8 x:8', bass: '1!:3 .:3 5:2', pluck: 'staccatoRiff', pad: 'c:16', bell: 'theme motif 6:8 .:8 9:8 6:8 7:8 .:8' }, fill: { kick: 'kickStop', tom: 'tomFill' } },
    transposedTheme: { key: 'Bb harmonic-minor', chords: 'i i iv V i VI iv,V i', play: { ...FULL_BEAT, bass: '. 1 1! 1', stab: '.:2 c .', lead: 'theme answer' }, fill: { snare: 'snareFill' } },
  },
  form: 'intro theme calmBreak/intenseBreak theme bridge bellTheme canon theme majorEpisode transposedTheme',
  stingers: {
    clear: { lead: '1 3 5 6 7 8 ~12!:6', crash: 'x' },
    death: { bell: '8 7 6 5 3:2 1:6', tom: '5:2 3:2 1:2' },
  },
};
