// The score submission pipeline. Cheap validation runs before the replay is simulated.
import { randomBytes } from 'node:crypto';
import { formatTicks } from '../../core/simulation/format-ticks.ts';
import { type Rules, TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import { loadRules } from '../../games/load-rules.ts';
import { DAY_MS, getDailyClosingTimeMs, TICKET_LIFETIME_DAYS } from '../../net/leaderboard/eligibility.ts';
import type { Db } from '../database/connection.ts';
import type { StoredScore } from '../database/tables.ts';
import { HttpError } from '../http/http-error.ts';
import { sanitizeName } from '../sanitize-name.ts';
import type { ReplayVerifier } from '../verification/replay-verifier.ts';
import type { SubmissionHeader, Upload } from '../verification/verify-submission.ts';
import type { ArchiveBuild } from './build-archive.ts';
import { getPlayerId, MAX_SCORE } from './keys.ts';
import { insertScore } from './mutations.ts';
import { requireUnremovedScore } from './queries.ts';
import { type TicketClaims, verifyTicket } from './tickets.ts';

const UPGRADE_RETRY_SECONDS = 30;
const ID_TIMESTAMP_LENGTH = 9;
const ID_RANDOM_BYTES = 5;

export interface SubmissionContext {
  db: Db;
  signingKey: CryptoKey;
  verifier: ReplayVerifier;
  archiveBuild: ArchiveBuild;
  /** Submissions being verified, so that a concurrent duplicate awaits the same result. */
  pendingSubmissions: Map<string, Promise<SubmissionResult>>;
}

export interface SubmissionResult {
  score: StoredScore;
  isNew: boolean;
}

/** Returns the score already stored for `ticket`. Throws if that score has another `digest` or was removed. */
async function findExistingScore(
  db: Db,
  ticket: TicketClaims,
  { digest }: SubmissionHeader,
): Promise<StoredScore | undefined> {
  const score = await db.selectFrom('scores').selectAll().where('ticket', '=', ticket.id).executeTakeFirst();
  if (score && score.digest !== digest) throw new HttpError(409, 'This ticket was already used for another run.');
  return score && requireUnremovedScore(score);
}

function assertSubmittable(ticket: TicketClaims, { ticks, score }: SubmissionHeader, rules: Rules): void {
  const { version: rulesVersion, maxTicksPerStep = 1 } = rules;
  const nowMs = Date.now();
  if (ticket.version > rulesVersion) throw new HttpError(503, 'This server is being upgraded.', UPGRADE_RETRY_SECONDS);
  if (ticket.version < rulesVersion)
    throw new HttpError(410, 'The rules have changed since this run, and its boards are closed.');
  if (ticket.day && nowMs >= getDailyClosingTimeMs(ticket.day))
    throw new HttpError(410, `The daily board of ${ticket.day} has closed.`);
  if (nowMs > ticket.at + TICKET_LIFETIME_DAYS * DAY_MS)
    throw new HttpError(410, `A ticket lasts ${TICKET_LIFETIME_DAYS} days, and this one is older.`);
  if (!(score >= 1 && score <= MAX_SCORE)) throw new HttpError(422, `The boards take scores from 1 to ${MAX_SCORE}.`);
  const remainingSeconds = ticks / maxTicksPerStep / TICKS_PER_SECOND - (nowMs - ticket.at) / 1000;
  if (remainingSeconds > 0)
    throw new HttpError(
      425,
      `The run lasts ${formatTicks(ticks)}, which exceeds the age of its ticket.`,
      Math.ceil(remainingSeconds),
    );
}

async function verifyAndInsert(
  context: SubmissionContext,
  upload: Upload,
  address: string,
  ticket: TicketClaims,
  header: SubmissionHeader,
): Promise<SubmissionResult> {
  const { db } = context;
  const { game: gameId, version, mode, day } = ticket;
  const existingScore = await findExistingScore(db, ticket, header);
  if (existingScore) return { score: existingScore, isNew: false };
  assertSubmittable(ticket, header, await loadRules(gameId));

  const { result, replay } = await context.verifier.verifySubmission({ ...upload, mode }, header.ticks, address);
  const submittedAt = Date.now();
  const score: StoredScore = {
    id: submittedAt.toString(36).padStart(ID_TIMESTAMP_LENGTH, '0') + randomBytes(ID_RANDOM_BYTES).toString('hex'),
    ticket: ticket.id,
    run: [gameId, version, result.seed, result.hash].join('/'),
    digest: header.digest,
    game: gameId,
    mode,
    version,
    assisted: header.speedPercent < 100 ? 1 : 0,
    day,
    name: sanitizeName(header.name),
    score: result.score,
    level: result.level,
    ticks: result.ticks,
    at: submittedAt,
    build: await context.archiveBuild(gameId, version),
    removed: 0,
  };
  if (await insertScore(db, score, getPlayerId(header.device), Buffer.from(replay))) return { score, isNew: true };
  // The insert conflicted: another process may have stored the same submission concurrently.
  const concurrentScore = await findExistingScore(db, ticket, header);
  if (!concurrentScore) throw new HttpError(409, 'This run is already on the board.');
  return { score: concurrentScore, isNew: false };
}

/** Verifies `upload` and stores its score. Resolves after the transaction commits. Idempotent. */
export async function submitScore(
  context: SubmissionContext,
  upload: Upload,
  address: string,
): Promise<SubmissionResult> {
  const header = await context.verifier.readSubmissionHeader(upload, address);
  const ticket = await verifyTicket(context.signingKey, header.ticket);
  if (header.game !== ticket.game || header.rulesVersion !== ticket.version || header.seed !== ticket.seed)
    throw new HttpError(422, 'This run was not played on this ticket: its game, rules or seed differ.');

  const submissionKey = `${ticket.id} ${header.digest}`;
  const pendingResult = context.pendingSubmissions.get(submissionKey);
  if (pendingResult) return { ...(await pendingResult), isNew: false };
  const resultPromise = verifyAndInsert(context, upload, address, ticket, header);
  context.pendingSubmissions.set(submissionKey, resultPromise);
  return resultPromise.finally(() => context.pendingSubmissions.delete(submissionKey));
}
