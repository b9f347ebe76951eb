import { DAY_MS } from '../../net/leaderboard/eligibility.ts';
import { flushOutbox } from './outbox.ts';
import { prefetchTickets } from './ticket-cache.ts';

/** Tolerates a client clock that is slightly ahead of the server's. */
const CLOCK_SKEW_MARGIN_MS = 10_000;

/** Sends queued submissions, and refreshes the tickets of `gameId` until `signal` aborts. */
export function startBackgroundSync(gameId: string, signal: AbortSignal): void {
  let midnightTimer: ReturnType<typeof setTimeout>;
  /** The next daily challenge needs a new ticket. */
  function scheduleMidnightRefresh(): void {
    clearTimeout(midnightTimer);
    midnightTimer = setTimeout(refreshTickets, DAY_MS - (Date.now() % DAY_MS) + CLOCK_SKEW_MARGIN_MS);
  }
  function refreshTickets(): void {
    void prefetchTickets(gameId);
    scheduleMidnightRefresh();
  }
  signal.addEventListener('abort', () => clearTimeout(midnightTimer));
  addEventListener('online', refreshTickets, { signal });
  // `loadRoute` has requested the first tickets.
  scheduleMidnightRefresh();
  void flushOutbox();
}
