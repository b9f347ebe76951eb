import { formatTicks } from '../../../core/simulation/format-ticks.ts';
import type { Summary } from '../../../engine/game-definition.ts';
import type { MultiplayerInfo } from '../../../engine/view-context.ts';
import type { State } from '../rules/state.ts';
import { MODE_MODULES } from './modules.ts';

export function getSummary(state: State, multiplayerInfo?: MultiplayerInfo): Summary {
  const { mode, phase, level, statistics } = state;
  const { cents, throwCount, wreckCount, ufoCount, earningTicks } = statistics;
  const baseSummary: Summary = {
    headline: phase === 'over' ? `Customer ${level} beat the machine` : 'Closed for the night',
    statistics: [
      ['Eaten', `${cents}¢`],
      ['Throws', throwCount],
      ['Ships wrecked', wreckCount],
      ['Saucers', ufoCount],
    ],
    totals: { 'Cents eaten': cents, 'Rocks thrown': throwCount, 'Ships wrecked': wreckCount },
  };
  const modeModule = MODE_MODULES[mode];
  if (modeModule) return modeModule.get().getModeSummary(state, baseSummary, multiplayerInfo);
  if (earningTicks === null) return baseSummary;
  return {
    ...baseSummary,
    scoreTicks: earningTicks,
    statistics: baseSummary.statistics.toSpliced(1, 0, ['Earned in', formatTicks(earningTicks)]),
  };
}
