// Tickets are signed tokens and are not stored. The score that consumes a ticket records its id.
import { randomBytes, randomInt } from 'node:crypto';
import { sign, verify } from 'hono/jwt';
import { MAX_SEED } from '../../core/math/random.ts';
import { resolveOptions } from '../../core/simulation/options.ts';
import type { Rules } from '../../core/simulation/rules.ts';
import { getDailyMode, getDailySeed, toUtcDate } from '../../net/leaderboard/daily.ts';
import { getRankedModes } from '../../net/leaderboard/eligibility.ts';
import type { RankedTicket } from '../../net/leaderboard/schemas.ts';
import type { Db } from '../database/connection.ts';
import { HttpError } from '../http/http-error.ts';

const SIGNING_ALGORITHM = 'HS256';
const SECRET_BYTES = 32;
const ID_BYTES = 12;

export type TicketClaims = {
  id: string;
  game: string;
  version: number;
  mode: string;
  seed: number;
  day: string | null;
  at: number;
};

/** Returns the signing key shared by all processes that use `db`. The first process to start generates the key. */
async function loadSigningKey(db: Db): Promise<CryptoKey> {
  const secretName = 'tickets';
  await db
    .insertInto('secrets')
    .values({ name: secretName, value: randomBytes(SECRET_BYTES).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { value } = await db
    .selectFrom('secrets')
    .select('value')
    .where('name', '=', secretName)
    .executeTakeFirstOrThrow();
  return crypto.subtle.importKey('raw', Buffer.from(value, 'hex'), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'sign',
    'verify',
  ]);
}

export interface TicketIssuer {
  signingKey: CryptoKey;
  /** Daily leaderboards up to this date use the public seed, which is derived from the date alone. */
  lastPublicSeedDate: string;
}

export async function loadTicketIssuer(db: Db): Promise<TicketIssuer> {
  const row = await db
    .selectFrom('metadata')
    .select('value')
    .where('name', '=', 'last-public-seed-date')
    .executeTakeFirst();
  return { signingKey: await loadSigningKey(db), lastPublicSeedDate: row?.value ?? '' };
}

/** The seed depends on the signing key, so nobody can prepare a run before `day`. */
async function deriveDailySeed(issuer: TicketIssuer, gameId: string, day: string): Promise<number> {
  if (day <= issuer.lastPublicSeedDate) return getDailySeed(gameId, day);
  const signature = await crypto.subtle.sign('HMAC', issuer.signingKey, Buffer.from(`daily seed ${gameId} ${day}`));
  return new DataView(signature).getUint32(0);
}

/** Issues one ticket per ranked mode of `gameId`, and one for today's daily challenge. */
export function issueTickets(issuer: TicketIssuer, gameId: string, rules: Rules): Promise<RankedTicket[]> {
  const { version } = rules;
  const issuedAt = Date.now();
  const issueTicket = async (modeId: string, day: string | null): Promise<RankedTicket> => {
    const seed = day ? await deriveDailySeed(issuer, gameId, day) : randomInt(MAX_SEED);
    const claims: TicketClaims = {
      id: randomBytes(ID_BYTES).toString('hex'),
      game: gameId,
      version,
      mode: modeId,
      seed,
      day,
      at: issuedAt,
    };
    const options = { ...resolveOptions(rules, { mode: modeId }) };
    return {
      token: await sign(claims, issuer.signingKey, SIGNING_ALGORITHM),
      rulesVersion: version,
      options,
      seed,
      day,
      at: issuedAt,
    };
  };
  return Promise.all([
    ...getRankedModes(rules).map(({ id }) => issueTicket(id, null)),
    issueTicket(getDailyMode(rules).id, toUtcDate(issuedAt)),
  ]);
}

export async function verifyTicket(signingKey: CryptoKey, token: string): Promise<TicketClaims> {
  return (await verify(token, signingKey, SIGNING_ALGORITHM).catch(() => {
    throw new HttpError(403, 'The ticket was not issued by this server.');
  })) as TicketClaims;
}
