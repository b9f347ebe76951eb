import { createBossSong } from '../boss-song.ts';
import { INSTRUMENTS } from '../instruments.ts';

/** `motif`: a tango rhythm. */
export const song = createBossSong({
  title: 'The Orchid',
  bpm: 132,
  key: 'Bb minor',
  transposedKey: 'C minor',
  leadInstrument: INSTRUMENTS.reed,
  motif: '.:2 5:2 8!:3 #7 8:2 5:2 3!:4',
  melody:
    'motif | 2:3 3 5:4 1:6/8:6 .:2 | .:2 6:2 10!:3 9 10:2 8:2 6!:4 | 5:3 #7 9:4 5:6/12:6 .:2 | motif | 9:3 10 12:4 10:6/8:6 .:2 | 11!:3 10 8:4 b9!:3 8 6:4 | 5!:4 .:2 #4:2 5!:2 .:6',
  ostinato: ['1!:3 . .:2 5:2 8!:2/3!:2 .:2 5:2/1:2 .:2', '1!:2 .:2 8:3 5 .:2 3!:2/5!:2 1:2 v5:2/5:2'],
});
