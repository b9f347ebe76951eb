import { createBossSong } from '../boss-song.ts';
import { INSTRUMENTS } from '../instruments.ts';

/** `motif`: chromatic steps. */
export const song = createBossSong({
  title: 'The Ash Wyrm',
  bpm: 138,
  key: 'A minor',
  transposedKey: 'B minor',
  gainDb: -0.4,
  leadInstrument: INSTRUMENTS.overdrive,
  motif: '1!:3 ~b2:3 ~1:2 3:3 ~4:3 ~3:2',
  melody:
    'motif | 5!:3 ~b5:3 ~4:2 1:6/3:6 .:2 | 3!:3 ~4:3 ~3:2 6:3 ~7:3 ~6:2 | 5:6 ~6:2 ~5:6/~2:6 .:2 | motif | 5!:3 ~6:3 ~5:2 8:6/10:6 .:2 | 8!:3 ~6:3 ~4:2 b9!:3 ~8:3 ~6:2 | 5:4 ~v#7:8 .:4',
  ostinato: ['1!:3 1_:3 1:2 5!:3 1_:3 1:1/8:1 5:1/3:1', '1!:2 ~8:3 5_:3 1!:2 ~3:3 1:2 v5/5'],
});
