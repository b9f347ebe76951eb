import { createBossSong } from '../boss-song.ts';
import { INSTRUMENTS } from '../instruments.ts';

/** `motif`: a sustained tritone. */
export const song = createBossSong({
  title: 'The Kraken',
  bpm: 150,
  key: 'F minor',
  transposedKey: 'G minor',
  leadInstrument: INSTRUMENTS.overdrive,
  motif: '1!:2 . 1:2 . b5!:6 4:2 3:2',
  melody:
    'motif | 4:3 5:3 1:6/8:6 .:4 | 1!:2 . 1:2 . 6!:6 5:2 3:2 | 5:3 2:3 v#7:6/5:6 .:4 | motif | 4:3 5:3 8!:6 .:2 7:2 | 8!:3 6:3 4:2 b9!:3 6:3 4:2 | 5!:10 .:6',
  ostinato: ['1!:2 1_ 1! . 1_ 1!:2 1:2 1_ 1_ 5:2/8:2 1:2/5:2', '1!:3 5:3 1:2 . 1_ 8!:2 5:2/3:2 v5:2'],
});
