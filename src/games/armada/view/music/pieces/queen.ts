import { createBossSong } from '../boss-song.ts';
import { INSTRUMENTS } from '../instruments.ts';

/** `motif`: a trill. */
export const song = createBossSong({
  title: 'The Hive Queen',
  bpm: 158,
  key: 'G minor',
  transposedKey: 'A minor',
  gainDb: -0.6,
  leadInstrument: INSTRUMENTS.reed,
  motif: '5! 6 5 6 5!:2 3:2 8!:4 5:4',
  melody:
    'motif | 3 4 3 4 3:2 1:2 5:8/8:8 | 6! 7 6 7 6!:2 3:2 10!:4 8:4 | 9:4 #7:4 5:6/9:6 .:2 | motif | 8 9 8 9 8:2 5:2 10:8/12:8 | 11!:4 8:4 b9!:4 6:4 | 5 6 5 6 5!:8 .:4',
  ostinato: ['1! 1_ 1_ 1 5:2 1_:2 1! 1_ 1_ 1 8:2/5:2 5:2/3:2', '1! 8_ 1_ 8 1:2 5_:2 1! 8_ 1_ 5 3:2/8:2 1:2'],
});
