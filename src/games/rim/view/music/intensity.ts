import { inverseLerp } from '../../../../core/math/geometry.ts';
import { getMode } from '../../rules/modes/index.ts';
import type { State } from '../../rules/state.ts';
import { getChainMultiplier } from '../../rules/systems/scoring.ts';
import { DEPTH_Z } from '../../rules/well-geometry.ts';
import { LEVELS_PER_PIECE } from './index.ts';

const MUTED_INTENSITY = -1;
/** The last value applies once the boss is defeated. */
const BOSS_INTENSITY_BY_PHASE = [0.6, 0.8, 1, 0.1];
const BONUS_ROUND_INTENSITY = 0.8;
/** Indexed by multiplier - 1. Layers are added at ×2, ×3 and ×4. */
const INTENSITY_BY_MULTIPLIER = [0.1, 0.36, 0.52, 0.68, 0.76, 0.84, 0.92, 1];
/** Without a near enemy, every level stays below 0.5, which selects the calm sections. */
const ARCADE_INTENSITY = { base: 0.15, perLevel: 0.08, danger: 0.6 };

/**
 * In Overdrive the intensity follows the multiplier. Otherwise it rises with the level's index within its piece and
 * with the nearest enemy's height.
 */
export function getMusicIntensity(state: State): number {
  if (state.phase === 'over') return MUTED_INTENSITY;
  if (state.phase === 'dying') return 0;
  if (state.phase === 'ending') return 1;
  if (state.boss) return BOSS_INTENSITY_BY_PHASE[state.boss.phaseIndex];
  if (state.bonusRound) return BONUS_ROUND_INTENSITY;
  if (getMode(state).hasOverdriveRules) return INTENSITY_BY_MULTIPLIER[getChainMultiplier(state) - 1];
  const nearestZ = Math.min(DEPTH_Z, ...state.enemies.map(({ z }) => z));
  const { base, perLevel, danger } = ARCADE_INTENSITY;
  return base + perLevel * ((state.level - 1) % LEVELS_PER_PIECE) + danger * inverseLerp(nearestZ, DEPTH_Z / 2, 0);
}
