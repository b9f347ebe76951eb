// Which runs are eligible for a leaderboard, and its periods. Shared by the client and the server.

import { resolveOptions } from '../../core/simulation/options.ts';
import type { Mode, Options, Rules } from '../../core/simulation/rules.ts';
import { toUtcDate } from './daily.ts';

export const DAY_MS = 24 * 3600 * 1000;
export const DAYS_PER_WEEK = 7;
/** A daily leaderboard stays open this long after midnight UTC, for runs that were in progress. */
const DAILY_GRACE_MS = 3600 * 1000;
/** Long enough to resume and submit a saved game. */
export const TICKET_LIFETIME_DAYS = 30;

/** Returns the modes that have leaderboards: single-player modes without `isUnranked`. */
export function getRankedModes(rules: Rules): Mode[] {
  return rules.modes.filter(
    ({ id, isUnranked: isUnrankedMode }) =>
      !isUnrankedMode && rules.getSeatCount(resolveOptions(rules, { mode: id })) === 1,
  );
}

/** Returns the name of the first of `options` that differs from the default of `modeId`, ignoring personal options. */
export function findNonDefaultOption(rules: Rules, modeId: string, options: Options): string | undefined {
  const actualOptions: Record<string, unknown> = { ...options };
  const defaultOptions: Record<string, unknown> = { ...resolveOptions(rules, { mode: modeId }) };
  const personalOptions = rules.modes.find(({ id }) => id === modeId)?.personalOptions ?? [];
  return Object.keys({ ...defaultOptions, ...actualOptions }).find(
    (optionName) =>
      !personalOptions.includes(optionName) &&
      JSON.stringify(actualOptions[optionName]) !== JSON.stringify(defaultOptions[optionName]),
  );
}

export function addDays(date: string, dayCount: number): string {
  return toUtcDate(Date.parse(date) + dayCount * DAY_MS);
}

/** Returns the Monday of the week that contains `date`. */
export function getWeekStart(date: string): string {
  return addDays(date, -((new Date(date).getUTCDay() + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK));
}

/** Returns the timestamp at which the leaderboard of `day` stops accepting runs and publishes its replays. */
export function getDailyClosingTimeMs(day: string): number {
  return Date.parse(day) + DAY_MS + DAILY_GRACE_MS;
}
