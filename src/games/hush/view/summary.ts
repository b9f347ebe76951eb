import type { Summary } from '../../../engine/game-definition.ts';
import type { State } from '../rules/state.ts';

function getHeadline({ phase, level }: State): string {
  if (phase === 'won') return 'Out of the dark';
  return phase === 'lost' ? `Lost at ${level.title}` : 'Still in the dark';
}

export function getSummary(state: State): Summary {
  const totals = {
    [state.mode === 'classic' ? 'Calls' : 'Claps']: state.statistics.callCount,
    'Monsters woken': state.statistics.wokenCount,
    Deaths: state.statistics.deathCount,
  };
  return { headline: getHeadline(state), statistics: Object.entries(totals), totals };
}
