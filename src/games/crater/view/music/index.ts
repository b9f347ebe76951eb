import { clamp } from '../../../../core/math/geometry.ts';
import type { Soundtrack } from '../../../../engine/audio/music/song.ts';
import type { State } from '../../rules/state.ts';
import type { TerrainId } from '../../rules/terrain/generation.ts';
import { TURN_CYCLES_BEFORE_FROST } from '../../rules/tuning.ts';

const PIECE_ID_BY_TERRAIN: Record<TerrainId, string> = {
  hills: 'sundown',
  canyon: 'sundown',
  peaks: 'snowline',
  islands: 'low-tide',
  cavern: 'far-side',
  moon: 'far-side',
};

export const SOUNDTRACK: Soundtrack<State> = {
  pieces: {
    sundown: () => import('./pieces/sundown.ts'),
    snowline: () => import('./pieces/snowline.ts'),
    'low-tide': () => import('./pieces/low-tide.ts'),
    'far-side': () => import('./pieces/far-side.ts'),
  },
  getPieceId: ({ ground }) => PIECE_ID_BY_TERRAIN[ground.terrain],
};

/** Increases with the damage to the weakest living tank, and with the approach of frost. */
export function getMusicIntensity({ phase, tanks, turnCycle }: State): number {
  if (phase === 'ending' || phase === 'over') return -1;
  if (phase === 'shop') return 0;
  const minHealthFraction = Math.min(
    ...tanks.map(({ isAlive, health, maxHealth }) => (isAlive ? health / maxHealth : 1)),
  );
  return clamp(Math.max(1.1 * (1 - minHealthFraction), turnCycle / TURN_CYCLES_BEFORE_FROST), 0, 1);
}
