// Tickets are prefetched and stored, so that starting a run never waits and an offline run can be submitted later.
import * as v from 'valibot';
import type { InputLog } from '../../core/replay/input-log.ts';
import type { Options } from '../../core/simulation/rules.ts';
import { postJson } from '../../net/leaderboard/api-client.ts';
import { DAY_MS, findNonDefaultOption, TICKET_LIFETIME_DAYS } from '../../net/leaderboard/eligibility.ts';
import { type RankedTicket, TICKET_SCHEMA } from '../../net/leaderboard/schemas.ts';
import type { Session } from '../session/session.ts';
import { getTodayUtc } from '../storage/daily-board.ts';
import { BASE_PATH } from '../storage/device-key.ts';
import { type DocumentType, openDocument, type StoredDocument } from '../storage/document.ts';
import { getSavedGames } from '../storage/saved-games.ts';

/** Per leaderboard: the number of consecutive ranked runs that can start offline. */
const MAX_UNUSED_TICKET_COUNT = 3;
/** Tickets retained for runs in progress in other tabs, in addition to those of saved games. */
const MAX_RECENT_TICKET_COUNT = 8;
/** Half of the ticket's lifetime, so that a saved game can still be submitted. */
const MAX_CACHED_TICKET_AGE_MS = (TICKET_LIFETIME_DAYS / 2) * DAY_MS;

/** `spare` contains unused tickets, and `taken` the tickets of started runs. Both are sorted newest first. */
const TICKET_CACHE_DOCUMENT: DocumentType<{ spare: RankedTicket[]; taken: RankedTicket[] }> = {
  name: 'tickets',
  schema: v.object({ spare: v.array(TICKET_SCHEMA), taken: v.array(TICKET_SCHEMA) }),
  defaultValue: { spare: [], taken: [] },
};

function openTicketCache(gameId: string): StoredDocument<typeof TICKET_CACHE_DOCUMENT.defaultValue> {
  return openDocument(TICKET_CACHE_DOCUMENT, gameId, BASE_PATH);
}

function isSameLeaderboard(firstTicket: RankedTicket, secondTicket: RankedTicket): boolean {
  return (
    firstTicket.options.mode === secondTicket.options.mode && Boolean(firstTicket.day) === Boolean(secondTicket.day)
  );
}

/** Caches the tickets in `responseBody`, if `responseBody` is a valid ticket list. */
function addTickets(gameId: string, responseBody: unknown): void {
  if (!v.is(v.array(TICKET_SCHEMA), responseBody) || responseBody.length === 0) return;
  openTicketCache(gameId).update(({ spare: unusedTickets, taken: reservedTickets }) => {
    const tickets = [...responseBody, ...unusedTickets];
    return {
      taken: reservedTickets,
      spare: tickets.filter(
        (ticket) =>
          tickets.filter((otherTicket) => isSameLeaderboard(ticket, otherTicket)).indexOf(ticket) <
          MAX_UNUSED_TICKET_COUNT,
      ),
    };
  });
}

/** Ignores a failed request: the cached tickets remain usable. */
export async function prefetchTickets(gameId: string): Promise<void> {
  if (navigator.onLine) addTickets(gameId, await postJson(`tickets/${gameId}`).catch(() => null));
}

/** Returns today's daily seed if any cached ticket, used or not, contains that seed. Reactive. */
export function findDailySeed(gameId: string): number | undefined {
  const { spare: unusedTickets, taken: reservedTickets } = openTicketCache(gameId).value;
  return [...unusedTickets, ...reservedTickets].find(({ day }) => day === getTodayUtc())?.seed;
}

/** Reserves a cached ticket for a run with `options` and returns its seed, or undefined if none is usable. */
export function reserveSeed(session: Session, options: Options, isDaily: boolean): number | undefined {
  const { rules } = session.game;
  if (findNonDefaultOption(rules, options.mode, options) !== undefined) return undefined;
  const isUsable = (ticket: RankedTicket): boolean =>
    ticket.options.mode === options.mode &&
    ticket.rulesVersion === rules.version &&
    ticket.day === (isDaily ? getTodayUtc() : null) &&
    Date.now() - ticket.at < MAX_CACHED_TICKET_AGE_MS;
  const isSaved = ({ options: { mode }, seed }: RankedTicket): boolean =>
    getSavedGames(session.route.metadata.id, mode).some((save) => save.seed === seed);

  let selectedTicket: RankedTicket | undefined;
  openTicketCache(session.route.metadata.id).update(({ spare: unusedTickets, taken: reservedTickets }) => {
    selectedTicket = unusedTickets.find(isUsable);
    const retainedTickets = reservedTickets.filter(
      (ticket, index) => index < MAX_RECENT_TICKET_COUNT || isSaved(ticket),
    );
    return {
      spare: unusedTickets.filter((ticket) => ticket !== selectedTicket),
      taken: selectedTicket ? [selectedTicket, ...retainedTickets] : retainedTickets,
    };
  });
  void prefetchTickets(session.route.metadata.id);
  return selectedTicket?.seed;
}

/** Returns the ticket on which the run of `log` started. Matches by `log.seed`, which also works for a resumed game. */
export function findTicket(session: Session, log: InputLog): RankedTicket | undefined {
  if (findNonDefaultOption(session.game.rules, log.options.mode, log.options) !== undefined) return undefined;
  return openTicketCache(session.route.metadata.id).value.taken.find(
    ({ seed, rulesVersion, options }) =>
      seed === log.seed && rulesVersion === log.rulesVersion && options.mode === log.options.mode,
  );
}

export function removeTicket(session: Session, { token }: RankedTicket): void {
  openTicketCache(session.route.metadata.id).update(({ spare: unusedTickets, taken: reservedTickets }) => ({
    spare: unusedTickets,
    taken: reservedTickets.filter((ticket) => ticket.token !== token),
  }));
}
