import { createBossSong } from '../boss-song.ts';
import { INSTRUMENTS } from '../instruments.ts';

/** `motif`: the march, extended downward. */
export const song = createBossSong({
  title: 'The Devourer',
  bpm: 120,
  key: 'B minor',
  transposedKey: 'C# minor',
  leadInstrument: INSTRUMENTS.overdrive,
  motif: '8!:3 7:3 6:2 5:3 b5:3 4:2',
  melody:
    'motif | 3:6 ~2:2 ~1:6/~5:6 .:2 | 10!:3 9:3 8:2 7:3 6:3 5:2 | 5:6 ~2:2 ~v#7:6/~5:6 .:2 | motif | 3:4 ~8:4 ~10!:6/~12!:6 .:2 | 11!:3 10:3 8:2 b9!:3 8:3 6:2 | 5!:6 ~v5:8 .:2',
  ostinato: ['1! 1_ 1_ 1! 1_ 1_ 1! 1_ 1! 1_ 1_ 5!/8! 1_ 1_ 5/3 1_', '1! 1_ 8 1! 1_ 8 1! 5_ 1! 1_ 8 5!/3! 1_ 5 8/3 5_'],
});
