import type { Soundtrack } from '../../../../engine/audio/music/song.ts';
import type { State } from '../../rules/state.ts';

const PIECE_IDS = ['lullaby', 'still-water', 'dirge'];
/** Half of a story chapter. */
const LEVELS_PER_PIECE = 4;

export const SOUNDTRACK: Soundtrack<State> = {
  pieces: {
    lullaby: () => import('./pieces/lullaby.ts'),
    'still-water': () => import('./pieces/still-water.ts'),
    dirge: () => import('./pieces/dirge.ts'),
  },
  getPieceId: ({ levelNumber }) => PIECE_IDS[Math.floor((levelNumber - 1) / LEVELS_PER_PIECE) % PIECE_IDS.length],
};
