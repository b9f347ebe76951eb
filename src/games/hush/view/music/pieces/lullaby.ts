import type { Song } from '../../../../../engine/audio/music/song.ts';
import { PARTS } from '../instruments.ts';

/** A slow waltz whose motif rises a sixth and falls a semitone. Each phrase ends in at least a bar of rest. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Lullaby',
  bpm: 63,
  key: 'D minor',
  beatsPerBar: 3,
  stepsPerBeat: 2,
  delaySteps: 3,
  gainDb: 4,
  parts: PARTS,
  patterns: {
    motif: ['1:3 6 5:2 | 3:6/1:6', '1:3 6 5:2 | 4:2 3:4'],
    tensionFigure: ['5:4 6:4/4:4 .:4 | 5:4 b5:4/6:4 .:4', '3:4 2:4/4:4 .:4 | 1:4 b2:4/2:4 .:4'],
    hummedPhrase: [
      '6:3 11 10:2 | 8:6 | 7:3 12 10:2 | .:6 | 11:4/13:4 10:2/11:2 | 8:4 6:2/11:2 | 8:6 | #7:4 .:2',
      '10:3 8 6:2 | 10:6 | 12:3 10 7:2 | .:6 | 8:3 6 8:2 | 11:6 | 9:4 8:2 | 9:4 .:2',
    ],
    majorPhrase: [
      'v5:3 3 2:2 | 1:6 | v6:3 4 3:2 | .:6 | 2:3 6 4:2/2:2 | .:6 | 3:6 | .:6',
      '3:3 2 1:2 | v5:6 | 1:3 6 4:2 | .:6 | 4:3 2 v6:2 | .:6 | v7:6 | .:6',
    ],
    majorTension: ['3:4 4:4 .:4 1:4 v7:4 .:4', '1:4 v7:4 .:4 3:4 4:4 .:4'],
  },
  sections: {
    intro: { chords: 'i', barCount: 2, play: { drone: '1+5:10 .:2', tension: 'tensionFigure' } },
    theme: { chords: 'i i iv iv VI iidim Vsus4 Vsus4', play: { glass: 'motif | 4:3 3/5 1:2/6:2 | .:6 | 1:3/3:3 8 6:2 | 4:4/6:4 3:2/4:2 | 2:6/5:6 | .:6', drone: '1+5:10 .:2 1+6:10 .:2 3+6:6 2+6:6 2+5:8 .:4', tension: '5:4 6:4 .:4 4:4 5:4 .:4 8:4 7:4 .:4 2:4 3:4 .:4' } },
    answer: { chords: 'i i III III iv V* i i', play: { glass: 'motif | 3:3 8 7:2 | 5:4/3:4 .:2 | 6:3 4/5 1:2/4:2 | 2:4 v#7:2 | 1:6 | .:6', drone: '1+5:10 .:2 3+7:10 .:2 4+6:6 2+5:6 1+5:8 .:4', tension: 'tensionFigure 6:4 5:4 .:4 1:4 b2:4 .:4' } },
    silence: { chords: 'i', barCount: 4, play: { glass: '.:9 5_?:3 | .:4 1_?:8', tension: '.:6 1+b2_:8 .:10' } },
    humming: { chords: 'VI VI III III iv iv Vsus4 V*', play: { voice: 'hummedPhrase', drone: '3:10 .:2 3+5:10 .:2 4:10 .:2 2+5:10 .:2', tension: '3:4 2:4/4:4 .:4 7:4 6:4/8:4 .:4' } },
    major: { key: 'F major', chords: 'I I IV IV ii ii III* III*', play: { glass: 'majorPhrase', drone: '1+5:10 .:2 1+4:10 .:2 2+4:10 .:2 v7+3:8 .:4', tension: 'majorTension' } },
    canon: { chords: 'i i i i iv Vsus4 i i', play: { glass: 'motif | .:12 | 4:3 3 1:2 | 2:6 | .:12', voice: '.:12 | motif | 6:6 | 5:6 | 3:4 1:6 .:2', tension: 'tensionFigure', drone: '.:36 1+5:8 .:4' } },
    ending: { chords: 'i', barCount: 4, play: { glass: '.:6 1_:3 6_:5 .:10', tension: '.:6 5+6_:8 .:10' } },
  },
  form: 'intro theme answer silence humming major canon ending',
  stingers: {
    clear: { glass: '1 6 5 8:4', drone: '1+5:7' },
    death: { voice: '6:2 5:4', drone: '1+b2:6' },
  },
};
