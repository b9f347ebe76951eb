import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { Counter } from 'prom-client';
import * as v from 'valibot';
import { REPLAY_SCHEMA } from '../../core/replay/replay.ts';
import { getById } from '../../core/validation.ts';
import { loadRules } from '../../games/load-rules.ts';
import { GAME_REGISTRY } from '../../games/registry.ts';
import { getDailyMode, toUtcDate } from '../../net/leaderboard/daily.ts';
import { getRankedModes, getWeekStart } from '../../net/leaderboard/eligibility.ts';
import {
  DEVICE_HEADER,
  DEVICE_KEY_SCHEMA,
  GAME_LEADERBOARDS_SCHEMA,
  LEADERBOARD_ENTRY_SCHEMA,
  LEADERBOARD_SCHEMA,
  PERIODS,
  SCORE_SUBMISSION_SCHEMA,
  TICKET_SCHEMA,
} from '../../net/leaderboard/schemas.ts';
import { HttpError } from '../http/http-error.ts';
import { type HttpEnv, limitBodySize, type RateLimiters } from '../http/limits.ts';
import { describeEndpoint, describeJsonContent, validateRequest } from '../http/openapi.ts';
import { sendGzippedBody } from '../http/send-gzipped.ts';
import { IMMUTABLE_CACHE_CONTROL, type StaticSite } from '../http/static-site.ts';
import type { Services } from '../services.ts';
import { createReplayVerifier } from '../verification/replay-verifier.ts';
import { createBuildArchive } from './build-archive.ts';
import { getPlayerId } from './keys.ts';
import { findScore, getReplayReleaseTimeMs, readLeaderboard, toLeaderboardEntry } from './queries.ts';
import { type SubmissionContext, submitScore } from './submit-score.ts';
import { issueTickets, loadTicketIssuer } from './tickets.ts';

const MAX_PAGE_ROW_COUNT = 100;

const IDENTIFIER_SCHEMA = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, 'Expected up to 64 letters and digits'));
const GAME_ID_SCHEMA = v.picklist(GAME_REGISTRY.map(({ id }) => id));
const createIntegerParameterSchema = (min: number, max: number) =>
  v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(min), v.maxValue(max));
const isValidDate = (date: string): boolean => !Number.isNaN(Date.parse(date)) && toUtcDate(Date.parse(date)) === date;

const LEADERBOARD_QUERY_SCHEMA = v.object({
  period: v.optional(v.picklist(PERIODS), 'all'),
  date: v.optional(v.pipe(v.string(), v.check(isValidDate, 'Expected a date such as 2030-05-01'))),
  assisted: v.optional(v.picklist(['true', 'false']), 'false'),
  version: v.optional(createIntegerParameterSchema(0, 1e9)),
  limit: v.optional(createIntegerParameterSchema(1, MAX_PAGE_ROW_COUNT), '10'),
  after: v.optional(IDENTIFIER_SCHEMA),
});

const PARAMETER_ERRORS = { 400: 'A parameter is invalid' };
const SCORE_LOOKUP_ERRORS = { 404: 'There is no such score', 410: 'The host removed it' };
const SUBMISSION_ERRORS = {
  400: 'The submission is malformed, or its run exceeds four hours',
  403: 'The ticket was not signed by this server',
  409: 'The ticket was used for another run, or the run is listed under another ticket',
  410: 'The ticket has expired, its leaderboard has closed, or the host removed the score',
  413: 'The body is too large, compressed or decompressed',
  415: 'The body is neither plain nor gzipped',
  422: 'The run does not match its ticket, or does not yield its claimed result',
  425: 'The duration of the run exceeds the age of its ticket: retry after Retry-After',
};

export async function createLeaderboardRoutes(
  services: Services,
  rateLimiters: RateLimiters,
  site: StaticSite,
  workerUrl: string,
): Promise<{ routes: Hono<HttpEnv>; close(): Promise<void> }> {
  const { db, log, metrics } = services;
  const ticketIssuer = await loadTicketIssuer(db);
  const submissionContext: SubmissionContext = {
    db,
    signingKey: ticketIssuer.signingKey,
    archiveBuild: createBuildArchive(db, site),
    verifier: createReplayVerifier(services, workerUrl),
    pendingSubmissions: new Map(),
  };
  const scoreCounter = new Counter({
    name: 'phosphor_scores_total',
    help: 'Scores accepted',
    labelNames: ['game'],
    registers: [metrics],
  });
  const validateGameParameter = validateRequest('param', v.object({ game: GAME_ID_SCHEMA }));
  const validateIdParameter = validateRequest('param', v.object({ id: IDENTIFIER_SCHEMA }));

  const routes = new Hono<HttpEnv>()
    .post(
      '/tickets/:game',
      rateLimiters.tickets,
      // Tickets are fetched while the game loads, so their size affects startup time.
      compress(),
      describeEndpoint(
        'A ticket for each ranked mode, and one for the daily challenge',
        v.array(TICKET_SCHEMA),
        PARAMETER_ERRORS,
      ),
      validateGameParameter,
      async (context) => {
        const { game: gameId } = context.req.valid('param');
        return context.json(await issueTickets(ticketIssuer, gameId, await loadRules(gameId)));
      },
    )
    .post(
      '/scores',
      rateLimiters.posts,
      describeEndpoint('Verifies a run and stores its score', null, SUBMISSION_ERRORS, {
        requestBody: {
          required: true,
          description: 'May be sent with Content-Encoding: gzip.',
          content: describeJsonContent(SCORE_SUBMISSION_SCHEMA),
        },
        responses: {
          200: { description: 'The score was already stored', content: describeJsonContent(LEADERBOARD_ENTRY_SCHEMA) },
          201: { description: 'The score is stored durably', content: describeJsonContent(LEADERBOARD_ENTRY_SCHEMA) },
        },
      }),
      limitBodySize,
      async (context) => {
        const encoding = context.req.header('content-encoding')?.toLowerCase() ?? 'identity';
        if (encoding !== 'gzip' && encoding !== 'identity')
          throw new HttpError(415, 'Content-Encoding must be gzip or identity.');
        const body = await context.req.arrayBuffer().catch(() => {
          throw new HttpError(400, 'The request body is truncated.');
        });
        const upload = { body: new Uint8Array(body), isGzipped: encoding === 'gzip' };
        const { score, isNew } = await submitScore(
          submissionContext,
          upload,
          services.getClientAddress(context.env.incoming),
        );
        if (isNew) {
          scoreCounter.inc({ game: score.game });
          log.info({ id: score.id, game: score.game, mode: score.mode, score: score.score }, 'stored a score');
        }
        return context.json(await toLeaderboardEntry(db, score), isNew ? 201 : 200);
      },
    )
    .get(
      '/boards/:game',
      rateLimiters.reads,
      describeEndpoint('The leaderboards of a game', GAME_LEADERBOARDS_SCHEMA, PARAMETER_ERRORS),
      validateGameParameter,
      async (context) => {
        const { game: gameId } = context.req.valid('param');
        const rules = await loadRules(gameId);
        const archivedBuilds = await db
          .selectFrom('builds')
          .select('version')
          .where('game', '=', gameId)
          .orderBy('version', 'desc')
          .execute();
        return context.json({
          modes: getRankedModes(rules).map(({ id }) => id),
          dailyMode: getDailyMode(rules).id,
          versions: [...new Set([rules, ...archivedBuilds].map(({ version }) => version))],
        });
      },
    )
    .get(
      '/boards/:game/:mode',
      rateLimiters.reads,
      describeEndpoint('A page of a leaderboard, sorted by descending score', LEADERBOARD_SCHEMA, PARAMETER_ERRORS),
      validateRequest('param', v.object({ game: GAME_ID_SCHEMA, mode: IDENTIFIER_SCHEMA })),
      validateRequest('query', LEADERBOARD_QUERY_SCHEMA),
      validateRequest('header', v.object({ [DEVICE_HEADER]: v.optional(DEVICE_KEY_SCHEMA) })),
      async (context) => {
        const { game: gameId, mode: requestedModeId } = context.req.valid('param');
        const rules = await loadRules(gameId);
        const {
          period,
          version = rules.version,
          date: day = toUtcDate(Date.now()),
          assisted,
          after = '',
          limit,
        } = context.req.valid('query');
        // Other rules versions may have had other modes.
        const modeId =
          version === rules.version
            ? getById('mode', requestedModeId, rules.modes, ({ id }) => id).id
            : requestedModeId;
        const date = { all: null, week: getWeekStart(day), day }[period];
        const leaderboard = {
          game: gameId,
          mode: modeId,
          version,
          period,
          date,
          assisted: assisted === 'true' ? 1 : 0,
        } as const;
        const deviceKey = context.req.valid('header')[DEVICE_HEADER];
        return context.json(
          await readLeaderboard(db, leaderboard, { after, limit, playerId: deviceKey ? getPlayerId(deviceKey) : null }),
        );
      },
    )
    .get(
      '/scores/:id',
      rateLimiters.reads,
      describeEndpoint('An entry, with its ranks', LEADERBOARD_ENTRY_SCHEMA, SCORE_LOOKUP_ERRORS),
      validateIdParameter,
      async (context) => context.json(await toLeaderboardEntry(db, await findScore(db, context.req.valid('param').id))),
    )
    .get(
      '/scores/:id/replay',
      rateLimiters.replays,
      describeEndpoint("An entry's replay", REPLAY_SCHEMA, {
        ...SCORE_LOOKUP_ERRORS,
        403: 'Its daily leaderboard is still open',
      }),
      validateIdParameter,
      async (context) => {
        const { id, day } = await findScore(db, context.req.valid('param').id);
        const hiddenUntil = getReplayReleaseTimeMs(day);
        if (hiddenUntil)
          throw new HttpError(
            403,
            `Daily replays are hidden until the board closes, at ${new Date(hiddenUntil).toUTCString()}.`,
          );
        const { data } = await db.selectFrom('replays').select('data').where('id', '=', id).executeTakeFirstOrThrow();
        return sendGzippedBody(context, data, { 'Content-Type': 'application/json' });
      },
    )
    .get(
      '/builds/:id',
      rateLimiters.replays,
      describeEndpoint('An archived single-file build, as plain text', null, { 404: 'There is no such build' }),
      validateIdParameter,
      async (context) => {
        const build = await db
          .selectFrom('builds')
          .select('page')
          .where('hash', '=', context.req.valid('param').id)
          .executeTakeFirst();
        if (!build) throw new HttpError(404, 'There is no such build here.');
        // Never served as HTML: an archived build must not run with this origin's storage and network access.
        return sendGzippedBody(context, build.page, {
          'Content-Type': 'text/plain; charset=utf-8',
          'Content-Security-Policy': "sandbox; default-src 'none'",
          'Cache-Control': IMMUTABLE_CACHE_CONTROL,
        });
      },
    );
  return { routes, close: submissionContext.verifier.close };
}
