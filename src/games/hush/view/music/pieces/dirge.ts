import type { Song } from '../../../../../engine/audio/music/song.ts';
import { PARTS } from '../instruments.ts';

/** A chant that circles the tonic by the Phrygian second, later doubled in parallel fifths. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Dirge',
  bpm: 66,
  key: 'E phrygian',
  stepsPerBeat: 2,
  delaySteps: 4,
  gainDb: 4.6,
  parts: PARTS,
  patterns: {
    motif: ['5:2 8:2 9:3 7 | 8:6 .:2', '5:2 8:2 9:2 10:2 | 9:2 8:4 .:2'],
    chant: ['motif | 8:2 10:2 9:2 7:2 | 6:3 5:3 .:2', 'motif | 10:2 8:2 7:2 9:2 | 8:3 5:3 .:2'],
    tensionFigure: ['1:4/3:4 2:4 | .:8 | 5:4 b5:4/6:4 | .:8', '5:4 6:4/4:4 | .:8 | 3:4/1:4 2:4 | .:8'],
  },
  sections: {
    intro: { chords: 'i', play: { drone: '1:8', tension: 'tensionFigure' } },
    chant: { chords: 'i i vii i iv II i i', play: { voice: 'chant | 6:2/4:2 8:2 11:3/13:3 10/11 | 9:6 7:2/6:2 | 8:6 .:10', drone: '1:14 .:18 1+4:8 2+4:8 1+5:10 .:6', tension: 'tensionFigure' } },
    bells: { chords: 'VI VI iv iv II II', play: { glass: '6:3 3:5/1:5 | .:4 5_?:4 | 4:3 1:5/6:5 | .:8 | 6:3/2:3 4:3 2:2 | .:8', drone: '3+6:12 .:4 4+6:12 .:4 2+6:12 .:4', tension: '3:4 4:4 .:8 6:4 5:4 .:8 2:4 1:4 .:8' } },
    silence: { chords: 'i', barCount: 3, play: { glass: '.:10 1_:4 2_?:4 .:6', tension: '.:8 1+2_:7 .:9' } },
    organum: { chords: 'i i vii i iv II i i', play: { voice: 'chant<4 | 2:2 4:2 7:3 6 | 5:6 3:2 | 1:6 .:10', glass: 'chant<7 | .:8 | 2:6 v7:2 | 1:6 .:10', tension: 'tensionFigure' } },
    majorVariation: { key: 'C lydian', chords: 'I I II II vi iii iii', play: { glass: '3:2 5:2 8:3 7 | 5:6/8:6 .:2 | 4:2/2:2 6:2 9:3 8 | 6:6/4:6 .:2 | 8:4 6:2 4:2/5:2 | 3:6 .:10', drone: '3+5:12 .:4 4+6:12 .:4 3+6:8 3+7:10 .:6', tension: '7:4 8:4 .:8 4:4 5:4 .:8' } },
    ending: { chords: 'i', barCount: 4, play: { voice: '.:8 9_:4 7_:2 8_:8 .:10', tension: '.:8 5+6_:7 .:17' } },
  },
  form: 'intro chant bells silence organum majorVariation ending',
  stingers: {
    clear: { glass: '1 2 5 7:4', drone: '1+5:7' },
    death: { voice: '9:2 8:4', drone: '1+2:6' },
  },
};
