import type { Soundtrack } from '../../../../engine/audio/music/song.ts';
import type { ModeId } from '../../rules/modes/config.ts';
import type { State } from '../../rules/state.ts';

const PIECE_IDS = ['small-change', 'two-bits', 'closing-time'];
const CUSTOMERS_PER_PIECE = 5;
/** Differs by mode, so that short runs do not all play the same piece. */
const FIRST_PIECE_INDEX: Record<ModeId, number> = {
  classic: 0,
  sprint: 1,
  spelling: 0,
  words: 1,
  career: 2,
  versus: 1,
};

export const SOUNDTRACK: Soundtrack<State> = {
  pieces: {
    'small-change': () => import('./pieces/small-change.ts'),
    'two-bits': () => import('./pieces/two-bits.ts'),
    'closing-time': () => import('./pieces/closing-time.ts'),
  },
  getPieceId: ({ mode, level }) =>
    PIECE_IDS[(FIRST_PIECE_INDEX[mode] + Math.floor((level - 1) / CUSTOMERS_PER_PIECE)) % PIECE_IDS.length],
};
