// The names of Overdrive's levels, and the banners that announce worlds and bosses.

import type { Banner } from '../../../../../engine/hud/banner.ts';
import { getLevelInLoop, getSetIndex, LEVELS_PER_SET } from '../../../rules/levels/sets.ts';
import type { BonusRound, State } from '../../../rules/state.ts';
import { ARRIVE_TICKS } from '../../../rules/step.ts';
import { THREAT_RED } from '../../palette.ts';
import { getEndingBanner } from './ending.ts';
import { THEMES } from './themes/index.ts';

/** In the order of `OVERDRIVE_WELLS`. */
// biome-ignore format: a table
const WELL_TITLES = [
  'Ignition', 'Tumble Dry', 'Sidewinder', 'Pinwheel', 'Half Pipe', 'Three Sheets', 'Snail Mail', 'Lucky Leaf',
  'Undertow', 'Knotwork', 'Flat Out', 'Forever Twice', 'Step On It', 'Crosstalk', 'Loose Teeth', 'Full Circle',
];

const BONUS_ROUND_TITLES: Record<BonusRound['kind'], string> = {
  rings: 'Ring run',
  road: 'Ribbon road',
  targets: 'Star gallery',
};

export function getOverdriveLevelTitle(state: State): string {
  if (state.bonusRound) return BONUS_ROUND_TITLES[state.bonusRound.kind];
  if (state.boss) return THEMES[state.boss.typeIndex].boss.name;
  return state.customWell ? state.well.name : WELL_TITLES[state.wellIndex];
}

export function getOverdriveBanner(state: State): Banner | undefined {
  const { phase, phaseTicks, boss, level } = state;
  if (phase === 'ending') return getEndingBanner(state);
  if (phase !== 'arriving' || state.bonusRound) return undefined;
  const setIndex = getSetIndex(level);
  const theme = THEMES[setIndex];
  const isNewWorld = (getLevelInLoop(level) - 1) % LEVELS_PER_SET === 0;
  const banner = { elapsedTicks: phaseTicks, durationTicks: ARRIVE_TICKS + 8 };
  if (boss)
    return {
      ...banner,
      overline: { content: 'Warning', color: THREAT_RED },
      title: theme.boss.name,
      color: theme.boss.color,
      size: 44,
    };
  if (isNewWorld)
    return {
      ...banner,
      overline: { content: `World ${setIndex + 1}` },
      title: theme.name,
      color: theme.palette.rim,
      size: 44,
    };
  return {
    ...banner,
    overline: { content: theme.name },
    title: getOverdriveLevelTitle(state),
    color: theme.palette.rim,
  };
}
