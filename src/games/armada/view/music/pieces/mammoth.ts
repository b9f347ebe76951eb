import { createBossSong } from '../boss-song.ts';
import { INSTRUMENTS } from '../instruments.ts';

/** `motif`: two accented notes, then an ascending figure. */
export const song = createBossSong({
  title: 'The Mammoth',
  bpm: 126,
  key: 'D minor',
  transposedKey: 'E minor',
  leadInstrument: INSTRUMENTS.trumpet,
  motif: '1!:4 1!:4 .:2 v5:2 ~3!:4',
  melody:
    'motif | 2:4 1:4 v5:6/5:6 .:2 | 1!:4 1!:4 .:2 3:2 ~6!:4 | 5:8 2:6/v#7:6 .:2 | motif | 5:4 3:4 ~8!:6/~10!:6 .:2 | 6!:4 4:4 6!:4 b2:4 | 2:4 v#7:4 v5:6 .:2',
  ostinato: ['1!:4 1:2 .:2 1!:4 v5:2/5:2 1_:2/3_:2', '1!:6 v5:2 1!:2 3:2 5:2/8:2 v5_:2'],
});
