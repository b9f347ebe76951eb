import type { Status } from '../../../../core/simulation/rules.ts';
import { NO_INDEX, type State, type Tank } from '../state.ts';
import { isHuman } from './teams.ts';

const POINTS = { kill: 50, round: 150, star: 100 };
/** Greater than any damage total, and divisible by every team size from 1 to 10. */
const ROUND_WEIGHT = 2520e6;

type RankedFields = Pick<Tank, 'winCount' | 'damageDealt'>;

/** Comparator: descending by rounds won, then by damage dealt. */
export function compareTanks(firstTank: RankedFields, secondTank: RankedFields): number {
  return secondTank.winCount - firstTank.winCount || secondTank.damageDealt - firstTank.damageDealt;
}

/** Returns the team with the highest sum of `getValue`, or `NO_INDEX` on a tie. */
function findBestTeam(tanks: Tank[], getValue: (tank: Tank) => number): number {
  const teamTotals: number[] = [];
  for (const tank of tanks) teamTotals[tank.team] = (teamTotals[tank.team] ?? 0) + getValue(tank);
  const maxTotal = Math.max(...teamTotals.filter(Number.isFinite));
  return maxTotal > 0 && teamTotals.indexOf(maxTotal) === teamTotals.lastIndexOf(maxTotal)
    ? teamTotals.indexOf(maxTotal)
    : NO_INDEX;
}

/** Returns the team with the most health or, with the `points` goal, the most damage dealt in this round. */
export function getRoundWinningTeam({ tanks, config }: State): number {
  if (config.goal === 'points')
    return findBestTeam(tanks, (tank) => tank.damageDealt - (tank.history.at(-config.turnCycleCount - 1) ?? 0));
  if (config.isClassic && tanks.filter((tank) => tank.isAlive).length > 1) return NO_INDEX;
  return findBestTeam(tanks, (tank) => tank.health);
}

/** Returns the team with the most rounds won, with ties broken by damage dealt. */
export function getMatchWinningTeam(state: State): number {
  const { tanks, config } = state;
  if (config.mode !== 'war') return state.winningTeam;
  const getTeamSize = ({ team }: Tank): number => tanks.filter((tank) => tank.team === team).length;
  return findBestTeam(tanks, (tank) => tank.winCount * (ROUND_WEIGHT / getTeamSize(tank)) + tank.damageDealt);
}

export function getTankScore({ config, winningTeam }: State, tank: Tank): number {
  if (config.isClassic) return tank.damageDealt + (tank.team === winningTeam ? tank.health : 0);
  if (config.mode === 'war') return tank.damageDealt + tank.killCount * POINTS.kill + tank.winCount * POINTS.round;
  if (config.mode === 'puzzles') return tank.winCount * POINTS.star;
  if (config.mode === 'missions') return tank.winCount * POINTS.star + tank.damageDealt;
  return config.mode === 'range' ? 0 : tank.damageDealt;
}

/** The run's score: the maximum over human tanks. */
export function getBestHumanScore(state: State): number {
  const { tanks } = state;
  let score = 0;
  for (let i = 0; i < tanks.length; i++) if (isHuman(tanks[i])) score = Math.max(score, getTankScore(state, tanks[i]));
  return score;
}

function hasHuman(tanks: Tank[], teamIndex: number): boolean {
  return tanks.some((tank) => isHuman(tank) && tank.team === teamIndex);
}

export function getStatus(state: State): Status {
  const score = getBestHumanScore(state);
  if (state.phase !== 'over') return { score, level: state.round, outcome: 'unfinished' };
  const winningTeamIndex = getMatchWinningTeam(state);
  return {
    score,
    level: state.round,
    outcome: hasHuman(state.tanks, winningTeamIndex) ? 'won' : 'lost',
  };
}
