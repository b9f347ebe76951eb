import type { Soundtrack } from '../../../../engine/audio/music/song.ts';
import { WAVES_PER_SECTOR } from '../../rules/levels/sectors.ts';
import { isSwarm } from '../../rules/modes/mode-config.ts';
import type { State } from '../../rules/state.ts';
import { getLandingProximity } from '../draw/bounds.ts';

export const SOUNDTRACK: Soundtrack<State> = {
  pieces: {
    deep: () => import('./pieces/deep.ts'),
    hive: () => import('./pieces/hive.ts'),
    glacier: () => import('./pieces/glacier.ts'),
    works: () => import('./pieces/works.ts'),
    tempest: () => import('./pieces/tempest.ts'),
    embers: () => import('./pieces/embers.ts'),
    bloom: () => import('./pieces/bloom.ts'),
    throne: () => import('./pieces/throne.ts'),
    abyss: () => import('./pieces/abyss.ts'),
    kraken: () => import('./pieces/kraken.ts'),
    queen: () => import('./pieces/queen.ts'),
    mammoth: () => import('./pieces/mammoth.ts'),
    engine: () => import('./pieces/engine.ts'),
    thunderbird: () => import('./pieces/thunderbird.ts'),
    wyrm: () => import('./pieces/wyrm.ts'),
    orchid: () => import('./pieces/orchid.ts'),
    sovereign: () => import('./pieces/sovereign.ts'),
    devourer: () => import('./pieces/devourer.ts'),
  },
  getPieceId({ march, wave, sector, choice }) {
    // March plays no music, but its fleet step sounds use the musical key of the `deep` piece.
    if (march) return 'deep';
    if (!wave.boss || choice) return sector.id;
    return wave.boss === 'dreadnought' ? 'kraken' : wave.boss;
  },
};

/** Increases with `level`, the killed fraction of the wave and the fleet's descent. Returns -1 for no music. */
export function getMusicIntensity(state: State): number {
  const { phase, level, waveKillCount, initialAlienCount: waveSize } = state;
  // March plays only the fleet step sounds.
  if (phase === 'dying' || phase === 'over' || state.march) return -1;
  if (state.choice) return 0;
  if (state.wave.boss || state.fever.stage === 'on') return 1;
  if (isSwarm(state))
    return 0.3 + 0.04 * (level % WAVES_PER_SECTOR) + (0.4 * waveKillCount) / (waveSize + waveKillCount / 2);
  const killedFraction = 1 - state.aliens.length / waveSize;
  return Math.min(1, 0.08 * Math.min(level, 6) + 0.7 * Math.max(killedFraction, getLandingProximity(state)));
}
