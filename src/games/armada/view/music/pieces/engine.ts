import { createBossSong } from '../boss-song.ts';
import { INSTRUMENTS } from '../instruments.ts';

/** `motif`: one repeated pitch. */
export const song = createBossSong({
  title: 'The Engine',
  bpm: 144,
  key: 'E minor',
  transposedKey: 'F# minor',
  leadInstrument: INSTRUMENTS.overdrive,
  motif: '1! 1 . 1 1! . 3:2 1! 1 . 1 4:2 3:2',
  melody:
    'motif | 1! 1 . 1 1! . 5:2 4:4 3:4/5:4 | 6! 6 . 6 6! . 8:2 6! 6 . 6 5:2 3:2 | 5!:4 .:2 5:2 #7:6/9:6 .:2 | motif>7 | 8! 8 . 8 8! . 5:2 7:4 8:4/10:4 | 4! 4 . 4 6:4 4! 4 . 4 b9:4 | 5! 5 . 5 5!:8 .:4',
  ostinato: ['1!:2 8_:2 1:2 8_:2 1!:2 8_:2 5:2/1:2 8_:2/5_:2', '1!:2 1_:2 8:2 5_:2 1!:2 1_:2 8:2/3:2 5_:2'],
});
