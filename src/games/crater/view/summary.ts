import type { Summary } from '../../../engine/game-definition.ts';
import type { State, Tank } from '../rules/state.ts';
import { getMatchWinningTeam, getTankScore } from '../rules/systems/scoring.ts';
import { isHuman } from '../rules/systems/teams.ts';
import { formatResultMessage, getTankName } from './labels.ts';
import { TANK_STYLES } from './palette.ts';
import { getStandings } from './standings.ts';

export function createSummary(state: State): Summary {
  const { tanks, config } = state;
  const headline = formatResultMessage(state);
  const sumOverHumans = (getValue: (tank: Tank) => number): number =>
    tanks.filter(isHuman).reduce((total, tank) => total + getValue(tank), 0);
  if (config.mode === 'range') return { headline, statistics: [['Shots', tanks[0].shotCount]] };
  const totals = {
    Shots: sumOverHumans((tank) => tank.shotCount),
    Hits: sumOverHumans((tank) => tank.hitCount),
    'Tanks destroyed': sumOverHumans((tank) => tank.killCount),
  };
  if (config.mode === 'puzzles' || config.mode === 'missions')
    return {
      headline,
      totals,
      statistics: [
        ['Stars', tanks[0].winCount],
        ['Shots', tanks[0].shotCount],
      ],
    };
  const isWar = config.mode === 'war';
  const rows = getStandings(state).map(({ name, color, tank, isTeamMember, ...row }) => {
    const results = tank && !isWar ? [getTankScore(state, tank)] : [isTeamMember ? '' : row.winCount, row.damageDealt];
    return { color, isTeamMember, cells: [name, ...results, `${row.hitCount}/${row.shotCount}`] };
  });
  const series = tanks.map(({ history }, tankIndex) => ({
    name: getTankName(state, tankIndex),
    color: TANK_STYLES[tankIndex].color,
    values: history,
  }));
  const humanTanks = tanks.filter(isHuman);
  return {
    headline,
    statistics: [],
    seatResults: {
      scores: humanTanks.map((tank) => getTankScore(state, tank)),
      winningSeats: humanTanks.flatMap(({ team }, seatIndex) =>
        team === getMatchWinningTeam(state) ? [seatIndex] : [],
      ),
    },
    standings: { columns: ['Tank', ...(isWar ? ['Rounds', 'Damage'] : ['Score']), 'Hits'], rows },
    totals,
    chart: {
      title: config.goal === 'points' ? 'Points' : 'Health',
      endLabel: `Turn ${Math.max(1, tanks[0].history.length - 1)}`,
      series,
    },
  };
}
