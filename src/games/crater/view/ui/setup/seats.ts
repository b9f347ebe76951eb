// Converts between a list of seats and the numbered options that store them.
import {
  type CraterOptions,
  getOccupants,
  getTeamIndices,
  type Occupant,
  PLAYER_OPTIONS,
  TANK_OPTIONS,
  TEAM_OPTIONS,
} from '../../../rules/options.ts';
import { MAX_TANKS } from '../../../rules/tuning.ts';

export const MIN_SEAT_COUNT = 2;

export interface Seat {
  occupant: Occupant;
  teamIndex: number;
}

export function getSeats(options: CraterOptions): Seat[] {
  const teamIndices = getTeamIndices(options);
  return getOccupants(options).map((occupant, seatIndex) => ({ occupant, teamIndex: teamIndices[seatIndex] }));
}

export function getMaxSeatCount({ mode, map }: CraterOptions): number {
  if (mode === 'classic') return PLAYER_OPTIONS.length;
  return mode === 'war' ? (map?.tanks.length ?? MAX_TANKS) : MIN_SEAT_COUNT;
}

export function hasSelectableTeams({ mode, teams, goal }: CraterOptions): boolean {
  return mode === 'war' && teams > 0 && goal !== 'giant';
}

export function hasOpposingTeams(seats: Seat[]): boolean {
  return seats.some(({ teamIndex }) => teamIndex !== seats[0].teamIndex);
}

export function getDefaultBot({ mode }: CraterOptions): Occupant {
  return mode === 'classic' ? 'novice' : 'bot';
}

/** Returns a bot's seat on the team with the fewest of `seats`. */
export function createSeat(options: CraterOptions, seats: Seat[]): Seat {
  const teamSizes = Array.from(
    { length: options.teams },
    (_, candidateIndex) => seats.filter(({ teamIndex }) => teamIndex === candidateIndex).length,
  );
  return { occupant: getDefaultBot(options), teamIndex: teamSizes.indexOf(Math.min(...teamSizes)) };
}

/** Returns the option changes that select `seats`. If all `seats` share a team, the teams revert to the default. */
export function getSeatChanges(options: CraterOptions, seats: Seat[]): Partial<CraterOptions> {
  if (options.mode === 'classic')
    return Object.fromEntries(PLAYER_OPTIONS.map((optionName, i) => [optionName, seats[i]?.occupant]));
  const hasCustomTeams = hasSelectableTeams(options) && hasOpposingTeams(seats);
  return {
    ...Object.fromEntries(TANK_OPTIONS.map((optionName, i) => [optionName, seats[i]?.occupant])),
    ...Object.fromEntries(
      TEAM_OPTIONS.map((optionName, i) => [
        optionName,
        hasCustomTeams && seats[i] ? seats[i].teamIndex + 1 : undefined,
      ]),
    ),
    ...(options.mode === 'war' && { tanks: seats.length }),
  };
}

/** Returns the option changes that set the team count and assign the tanks to teams round-robin. */
export function getTeamCountChanges(teamCount: CraterOptions['teams']): Partial<CraterOptions> {
  return { ...Object.fromEntries(TEAM_OPTIONS.map((optionName) => [optionName, undefined])), teams: teamCount };
}
