import { TICKS_PER_SECOND } from './rules.ts';

/** Formats a duration as minutes and seconds, such as 3:07. */
export function formatTicks(tickCount: number): string {
  const seconds = Math.floor(tickCount / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
