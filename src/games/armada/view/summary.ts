import type { Summary } from '../../../engine/game-definition.ts';
import { isBossRush } from '../rules/modes/mode-config.ts';
import type { DamageCause, State } from '../rules/state.ts';

export const DEATH_MESSAGES: Record<DamageCause, string> = {
  bomb: 'Bombed',
  rock: 'Hit by a rock',
  satellite: 'Hit by a satellite',
  ray: 'Burnt by a ray',
  icicle: 'Speared by an icicle',
  lightning: 'Struck by lightning',
  spore: 'Hit by a spore',
  vortex: 'Swallowed by a vortex',
  alien: 'Rammed',
  landing: 'The fleet landed',
};

export function getSummary(state: State): Summary {
  const { phase, lastDamageCause, statistics, ships } = state;
  const isLost = lastDamageCause && (phase === 'dying' || phase === 'over');
  const playerScores =
    ships.length > 1 ? ships.map(({ score }, seat): [string, number] => [`Player ${seat + 1}`, score]) : [];
  const hitsRow: [string, number] = ['Hits taken', statistics.damageCount];
  const killRows: [string, number][] = [
    ['Aliens', statistics.killCount],
    ['Saucers', statistics.saucerKillCount],
  ];
  return {
    headline: isLost ? DEATH_MESSAGES[lastDamageCause] : phase === 'won' ? 'The armada is broken' : 'Withdrawn',
    statistics: [
      ...playerScores,
      ...(isBossRush(state) ? [hitsRow] : killRows),
      ['Hit ratio', `${Math.round((100 * statistics.hitCount) / Math.max(1, statistics.shotCount))}%`],
    ],
    totals: {
      'Aliens shot': statistics.killCount,
      'Saucers shot': statistics.saucerKillCount,
      'Shots fired': statistics.shotCount,
    },
  };
}
