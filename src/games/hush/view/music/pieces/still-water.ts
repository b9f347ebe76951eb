import type { Song } from '../../../../../engine/audio/music/song.ts';
import { PARTS } from '../instruments.ts';

/** In 5/4. The motif falls by two fourths and rises a step, and the second voice answers it in inversion. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Still Water',
  bpm: 84,
  key: 'D dorian',
  beatsPerBar: 5,
  stepsPerBeat: 2,
  delaySteps: 3,
  gainDb: 4.6,
  parts: PARTS,
  patterns: {
    motif: '8:3 5:3 2:4 | 3:8/5:8 .:2',
    inversion: ['3:3 6:3 9:4 | 8:8/10:8 .:2', '1:3 4:3 7:4 | 6:4 5:4 .:2'],
    tensionFigure: ['2:6 3:4/1:4 | .:10 | 6:6 7:4/5:4 | .:10', '7:6 6:4/8:4 | .:10 | 3:6 2:4/4:4 | .:10'],
    lowPhrase: [
      '6:3 3:3 v7:4 | 1:8 .:2 | .:6 1:2/3:2 4:2 | 6:4 5:4/4:4 .:2 | 8:6 6:4/3:4 | 7:6 4:4/2:4 | 5:8 .:12',
      '8:3 6:3 3:4 | 6:8 .:2 | .:6 8:2 6:2 | 4:4 1:4 .:2 | 3:6 6:4 | 4:6 7:4 | 2:8 .:12',
    ],
  },
  sections: {
    intro: { chords: 'i', play: { drone: '1+5:9 .', tension: 'tensionFigure' } },
    theme: { chords: 'i i IV IV VII v i i', play: { glass: 'motif | .:6 4:2/8:2 5:2/7:2 | 6:6 .:4 | 7:3 4:3 1:4/6:4 | 2:8/5:8 .:2 | .:20', drone: '1+5:16 .:4 1+6:16 .:4 4+7:10 5+7:10 1+5:12 .:8', tension: 'tensionFigure' } },
    invertedTheme: { chords: 'i i III III ii v i i', play: { voice: 'inversion | 5:3 7:3 10:4/12:4 | 9:6 .:4 | 9:6 6:4/11:4 | 7:8 .:2 | 8:8 .:12', glass: '.:16 5_?:4 | .:16 7_?:4 | .:26 3_:4 | .:10', tension: '5:6 6:4 .:10 3:6 2:4 .:10' } },
    silence: { chords: 'i', barCount: 3, play: { glass: '.:13 8_?:3 5_:4 .:10', tension: '.:10 2+3_:8 .:12' } },
    lowTheme: { key: 'D minor', chords: 'VI VI iv iv VI VII Vsus4 Vsus4', play: { drone: '3+6:16 .:4 1+4:16 .:4 3+6:10 4+7:10 2+5:14 .:6', glass: 'lowPhrase', tension: '6:6 5:4 .:10 4:6 b5:4 .:10' } },
    mirrorCanon: { chords: 'i i i i IV IV i i', play: { glass: 'motif | .:20 | 6:3 4:3 2:4 | 1:8 .:22', voice: '.:20 inversion | .:10 | 4:6 6:4 | 5:8 .:12', drone: '.:60 1:12 .:8', tension: 'tensionFigure' } },
    ending: { chords: 'i', barCount: 3, play: { glass: '.:10 5_:3 2_:7 .:10', tension: '.:10 6+7_:8 .:12' } },
  },
  form: 'intro theme invertedTheme silence lowTheme mirrorCanon ending',
  stingers: {
    clear: { glass: '2:2 5:2 8:5', drone: '1+5:9' },
    death: { voice: '8:2 5:2 2:4', drone: '2+3:8' },
  },
};
