import type { Mode, Rules } from '../../core/simulation/rules.ts';
import { hashState } from '../../core/simulation/state-hash.ts';

/** Formats `timestampMs` as a UTC `yyyy-mm-dd` date, which identifies a daily challenge. */
export function toUtcDate(timestampMs: number): string {
  return new Date(timestampMs).toISOString().slice(0, 'yyyy-mm-dd'.length);
}

export function getDailyMode({ modes }: Pick<Rules, 'modes'>): Mode {
  return modes.find(({ isDaily: isDailyMode }) => isDailyMode) ?? modes[0];
}

/** The seed of a static host, derived only from `gameId` and `date`, so that clients need no server. */
export function getDailySeed(gameId: string, date: string): number {
  return Number.parseInt(hashState([gameId, date]).slice(0, 8), 16);
}
