import { createBossSong } from '../boss-song.ts';
import { INSTRUMENTS } from '../instruments.ts';

/** `motif`: a fanfare in dotted rhythm. */
export const song = createBossSong({
  title: 'The Sovereign',
  bpm: 140,
  key: 'C# minor',
  transposedKey: 'Eb minor',
  leadInstrument: INSTRUMENTS.trumpet,
  motif: '1!:3 1 5!:4 5:3 5 8!:4',
  melody:
    'motif | 7:3 6 5:4 3:6/8:6 .:2 | 3!:3 3 6!:4 8:3 8 10!:4 | 9:3 8 #7:4 5:6/9:6 .:2 | motif | 10:3 9 8:4 12!:6/10!:6 .:2 | 11!:3 10 8:4 6!:3 8 b9:4 | #7:3 #7 5!:10 .:2',
  ostinato: ['1!:3 1_ 1:2 1_:2 v5!:3 v5_ 1:2/5:2 5:2/3:2', '1!:4 5:3 5_ 8!:3 5_ 3:2/1:2 v5:2'],
});
