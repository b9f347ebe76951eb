import { createBossSong } from '../boss-song.ts';
import { INSTRUMENTS } from '../instruments.ts';

/** `motif`: a descent of an octave and a half. */
export const song = createBossSong({
  title: 'The Thunderbird',
  bpm: 158,
  key: 'C minor',
  transposedKey: 'D minor',
  leadInstrument: INSTRUMENTS.trumpet,
  motif: '12!:3 10 8:2 5:2 3:2 5:2 8!:4',
  melody:
    'motif | 7:2 8:2 9:2 10:2 8:6/12:6 .:2 | 13!:3 10 8:2 6:2 3:2 6:2 10!:4 | 9:6 #7:2 5:6/9:6 .:2 | motif | 10:2 9:2 8:2 10:2 12!:8/8!:8 | 11!:3 8 6:4 11!:3 b9 6:4 | #7:4 9:4 12!:6 .:2',
  ostinato: ['1!:2 1_ 1_ 1:2 1_ 1_ 5!:2 1_ 1_ 8:2/5:2 5:2/1:2', '1! 1_ 8:2 1 1_ 5:2 1! 1_ 8:2 5:2/3:2 8 5_'],
});
