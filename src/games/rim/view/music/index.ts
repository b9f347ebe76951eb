import type { Soundtrack } from '../../../../engine/audio/music/song.ts';
import { getMode } from '../../rules/modes/index.ts';
import type { State } from '../../rules/state.ts';

/** About one pass through a piece's form. */
export const LEVELS_PER_PIECE = 4;
/** Overdrive starts with the faster half. */
const OVERDRIVE_FIRST_PIECE_INDEX = 4;

/** In the order of the levels. */
const PIECES: Soundtrack['pieces'] = {
  descent: () => import('./pieces/descent.ts'),
  undertow: () => import('./pieces/undertow.ts'),
  'live-wire': () => import('./pieces/live-wire.ts'),
  parallax: () => import('./pieces/parallax.ts'),
  redline: () => import('./pieces/redline.ts'),
  fuse: () => import('./pieces/fuse.ts'),
  'spike-field': () => import('./pieces/spike-field.ts'),
  singularity: () => import('./pieces/singularity.ts'),
};
const BOSS_PIECE_ID = 'singularity';
const PIECE_IDS = Object.keys(PIECES);

export const SOUNDTRACK: Soundtrack<State> = {
  pieces: PIECES,
  getPieceId(state) {
    if (state.boss) return BOSS_PIECE_ID;
    const firstIndex = getMode(state).hasOverdriveRules ? OVERDRIVE_FIRST_PIECE_INDEX : 0;
    return PIECE_IDS[(firstIndex + Math.floor((state.level - 1) / LEVELS_PER_PIECE)) % PIECE_IDS.length];
  },
};
