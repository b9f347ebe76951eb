import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const MARCH_BEAT = { kick: 'x!:4 x:8', snare: '.:4 x!:3 x_? x:2 x_ x_?', hat: '.:2 x_:2', bass: 'groundBass' };
const THEME_CHORDS = 'i VII VI V* iv i iidim,V* i';

/** A sarabande with variations over the march as a ground bass. The finale inverts the march, in the major key. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'The Throne',
  bpm: 100,
  key: 'B minor',
  beatsPerBar: 3,
  gainDb: 0.1,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.bass, octave: 1, followsChords: true, gain: 1.1 },
    timpani: { instrument: INSTRUMENTS.timpani, octave: 2, gain: 0.8, releaseSeconds: 0.8 },
    strings: { instrument: INSTRUMENTS.strings, octave: 3, gain: 0.8, releaseSeconds: 0.4 },
    organ: { instrument: INSTRUMENTS.organ, octave: 2, pan: -0.2, releaseSeconds: 0.2 },
    toccata: { instrument: INSTRUMENTS.organ, octave: 4, followsChords: true, gain: 1.3, pan: 0.3, delay: 0.3 },
    horn: { instrument: INSTRUMENTS.horn, octave: 3, pan: 0.25, delay: 0.15, releaseSeconds: 0.2 },
    lead: { instrument: INSTRUMENTS.trumpet, octave: 4, delay: 0.25, releaseSeconds: 0.15 },
    celesta: { instrument: INSTRUMENTS.celesta, octave: 4, pan: -0.2, delay: 0.4, releaseSeconds: 0.6 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    roll: 'x!:2 x_ x_ x_:0.5*4 x:0.5*4 x! x x! x',
    // One voicing per bar of `THEME_CHORDS`, with suspensions in the fourth and seventh.
    chorale: [
      '5+8+10:12 | 4+7+9:12 | 3+6+8:12 | 2+5+8:4 2+5+#7:8 | 4+6+8:12 | 3+5+8:12 | 4+6+9:6 5+#7+9:6 | 3+5+8:10 .:2',
      '3+5+8:12 | 2+4+7:12 | 1+3+6:12 | 2+5+8:4 2+5+#7:8 | 6+8+11:12 | 5+8+10:12 | 2+4+6:6 2+5+#7:6 | 1+3+5:10 .:2',
    ],
    brokenChord: '8! 5 3 5 1 5 3 5 8 5 3 1',
    risingLine: '1! 3 5 8 5 3 5 8 3 5 8 5',
    arch: '1! 8 5 8 3 8 5 10 8 3 5 3',
    figure: ['brokenChord brokenChord/risingLine', 'arch arch/brokenChord'],
    motif: '1:3 1 5!:6 3:2',
    theme: 'motif | 4:3 5 2:6 .:2 | 1:3 1 6!:6 5:2 | 5:8 .:4 | 4:3 6 8!:6 6:2 | 5:3 4 3:6 1:2 | 2:3 4 6:2 5:4 v#7:2 | 1:8 .:4',
    descant: '.:4 3:2 5:2 8:4 | 7:6 6:2 5:2 4:2 | 3:4 6:2 8:2 6:4 | 5:4 2:4 .:4 | .:2 4:2 6:2 8:2 9:2 8:2 | 8:6 5:2 3:4 | 4:6 2:6 | 3:8 .:4',
    bridge: [
      '3:6 2:2 1:4 | 2:4 v5:6 .:2 | 1:6 2:2 3:4 | 6:4 4:6 .:2 | 5:6 3:2 1:4 | 4:6 3:2 2:4 | 3:4 2:4 1:4 | 2:8 .:4',
      '5:6 3:2 1:4 | 2:4 5:6 .:2 | 6:6 5:2 3:4 | 4:4 1:6 .:2 | 3:6 5:2 8:4 | 6:6 4:2 2:4 | 1:4 3:4 6:4 | 5:8 .:4',
    ],
    finale: 'v5:3 v6 v7:2 1!:6 | 2:3 2 5!:6 4:2 | 3:3 3 6!:6 5:2 | 5:8 .:4 | 4:3 5 6:2 8!:6 | 8:3 7 5:6 3:2 | 4:3 5 6:2 7:6 | 8!:10 .:2',
    groundBass: ['1!:4 1:6 5_:2/1_:2', '1!:3 1_ 5:4 3:2 5_:2/8_:2'],
  },
  sections: {
    intro: { chords: 'i VII VI V*', play: { organ: 'chorale', bass: '1:12', timpani: '1!:4 1:20 .:12 v5:2*4 v5*4' } },
    theme: { chords: THEME_CHORDS, play: { ...MARCH_BEAT, crash: 'once', organ: 'chorale', lead: 'theme' }, fill: { snare: 'roll' } },
    toccata: { chords: THEME_CHORDS, play: { ...MARCH_BEAT, bass: '1!:2 1_:2 5:2', horn: 'theme', toccata: 'figure' } },
    descant: { chords: THEME_CHORDS, play: { ...MARCH_BEAT, horn: 'theme', lead: 'descant', timpani: '1!:4 1:32 v5!:4 v5:8' }, fill: { snare: 'roll' } },
    bridge: { key: 'D major', chords: 'I V vi IV I ii vi V', play: { bass: '1:11 .', strings: 'c:12', celesta: 'bridge', hat: '.:4 x_:4 x_:4' } },
    bridgeReprise: { key: 'D major', chords: 'I V vi IV I ii vi III*', play: { ...MARCH_BEAT, organ: 'c:12', horn: 'bridge', celesta: '.:12 | .:6 5:2 7:2 9:2 | 8:12 | .:6 6:2 8:2 9:2 | 10:12 | .:36' }, fill: { horn: '3:8 .:4', snare: 'roll' } },
    interlude: { chords: THEME_CHORDS, play: { organ: 'chorale', celesta: 'descant', timpani: '1_:4 1:44' } },
    development: { chords: 'i iv VII III VI iidim V* V*', play: { ...MARCH_BEAT, kick: 'x!:4', crash: 'once', bass: '1! 1_ 1 1_', toccata: 'figure', horn: 'motif 6:8 .:4 motif<1 5:8 .:4 motif<2 4:8 .:4 2:3 2 5!:8 #7:8 .:4' }, fill: { snare: 'roll' } },
    build: { chords: 'VI VI VII VII iv VI Vsus4 V*', play: { ...MARCH_BEAT, strings: 'c:24 c:24 c:12*4', lead: 'v5:2 v6:2 v7:2 1:6 | .:12 | v6:2 v7:2 1:2 2:6 | .:12 | 1:2 2:2 3:2 4:6 | 3:2 4:2 5:2 6:6 | 5!:12 | .:12', timpani: '.:72 v5:2*6 v5*12' }, fill: { snare: 'roll' } },
    finale: { key: 'B major', chords: 'I V vi iii IV I ii,V I', play: { ...MARCH_BEAT, crash: 'x!:48', lead: 'finale', horn: '3:12 | 5:6 2:6 | 3:6 1:6 | v7:4 3:4 5:4 | 6:12 | 5:12 | 6:6 5:6 | 3:10 .:2', organ: 'c:12*6 c:6*2 c:12', timpani: '1!:12 v5:36' } },
    coda: { chords: 'iv VI Vsus4 V*', play: { organ: 'c:12', bass: '1:12', celesta: '8:12 | 6:12 | 5:12 | .:12' }, fill: { snare: 'roll' } },
  },
  form: 'intro theme toccata descant bridge bridgeReprise interlude/development build finale coda',
  stingers: {
    clear: { lead: 'v5 v6 v7 1 5:2 8!:6', timpani: 'v5:2 v5:4 1!:4' },
    boss: { horn: '8!:3 7:3 6:2 5!:8', organ: '1+5+8!:8 2+5+9!:8', timpani: '1!:8 v5!:8' },
    death: { horn: '5:3 3 2:2 1_:6', timpani: '1!:6 v5_:6' },
  },
};
