import type { Summary } from '../../../engine/game-definition.ts';
import { getMode } from '../rules/modes/index.ts';
import type { State } from '../rules/state.ts';

export function getSummary(state: State): Summary {
  const { well, statistics, claws } = state;
  const totals = {
    'Enemies shot': statistics.killCount,
    'Shot on the rim': statistics.rimKillCount,
    'Bullets stopped': statistics.destroyedBulletCount,
  };
  const rows = Object.entries(totals);
  if (getMode(state).hasOverdriveRules) rows.push(['Longest chain', statistics.maxChainLength]);
  if (claws.length > 1) rows.push(['Player 1', claws[0].score], ['Player 2', claws[1].score]);
  const hasQuit = claws.some(({ lifeCount }) => lifeCount > 0);
  const wellLabel = state.customWell ? `"${well.name}"` : `the ${well.name} well`;
  const headline = state.hasWon ? 'Every well cleared' : `${hasQuit ? 'Left' : 'Lost in'} ${wellLabel}`;
  return { headline, statistics: rows, totals };
}
