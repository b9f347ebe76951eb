import type { State, Tank } from '../rules/state.ts';
import { compareTanks } from '../rules/systems/scoring.ts';
import { getTankName, hasTeams, TEAM_LETTERS } from './labels.ts';
import { TANK_STYLES, TEXT_COLOR } from './palette.ts';

/** A tank, or a team with the totals of its tanks. */
export interface StandingsRow extends Pick<Tank, 'winCount' | 'damageDealt' | 'hitCount' | 'shotCount'> {
  name: string;
  color: number;
  /** Absent in a team's row. */
  tank?: Tank;
  isTeamMember: boolean;
}

/** Returns the rows in rank order. With teams, each team's row is followed by the rows of that team's tanks. */
export function getStandings(state: State): StandingsRow[] {
  const isTeamMatch = hasTeams(state);
  const createTankRow = (tank: Tank): StandingsRow => {
    const { winCount, damageDealt, hitCount, shotCount } = tank;
    const tankIndex = state.tanks.indexOf(tank);
    const labelFields = { name: getTankName(state, tankIndex), color: TANK_STYLES[tankIndex].color };
    return { ...labelFields, winCount, damageDealt, hitCount, shotCount, tank, isTeamMember: isTeamMatch };
  };
  const rankedTanks = state.tanks.toSorted(compareTanks);
  if (!isTeamMatch) return rankedTanks.map(createTankRow);
  return [...Map.groupBy(rankedTanks, ({ team }) => team).values()]
    .map((teamTanks) => [createTeamRow(teamTanks), ...teamTanks.map(createTankRow)])
    .sort(([firstTeamRow], [secondTeamRow]) => compareTanks(firstTeamRow, secondTeamRow))
    .flat();
}

function createTeamRow(teamTanks: Tank[]): StandingsRow {
  const sumField = (fieldName: 'damageDealt' | 'hitCount' | 'shotCount'): number =>
    teamTanks.reduce((total, tank) => total + tank[fieldName], 0);
  return {
    name: `Team ${TEAM_LETTERS[teamTanks[0].team]}`,
    color: TEXT_COLOR,
    // Every member is credited with each round that the team wins.
    winCount: teamTanks[0].winCount,
    damageDealt: sumField('damageDealt'),
    hitCount: sumField('hitCount'),
    shotCount: sumField('shotCount'),
    isTeamMember: false,
  };
}
