// Leaderboard benchmark: HTTP over loopback to a real `phosphor serve`, on each supported database.
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import pg from 'pg';
import { TICKS_PER_SECOND } from '../../src/core/simulation/rules.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { getRankedModes } from '../../src/net/leaderboard/eligibility.ts';
import { DEVICE_HEADER, type Leaderboard, type ScoreSubmission } from '../../src/net/leaderboard/schemas.ts';
import {
  BUCKET_DEPTH_COUNT,
  BUCKET_WIDTH,
  getLeaderboardKey,
  getPlayerId,
  getSortKey,
  MAX_SCORE,
} from '../../src/server/leaderboards/keys.ts';
import { ensureDatabases, startPostgres, startRedis } from '../harness/databases.ts';
import { fetchTickets, playRankedRun } from '../harness/ranked-runs.ts';
import { type ServerProcess, startServerProcess } from '../harness/server-process.ts';
import { roundToDecimals } from './statistics.ts';

const RUN_TICKS = 300 * TICKS_PER_SECOND;
const RUNS_PER_GAME = 8;
const CONCURRENT_REQUEST_COUNT = 6;
const SCORE_COUNT = 1_000_000;
const TOP_SCORE = 2_000_000;
const PLAYER_COUNT = 200;
const READ_COUNT = 1000;
const HOUR_MS = 3600_000;

const agent = new Agent({ keepAlive: true });

interface DatabaseBackend {
  env: Record<string, string>;
  executeStatements(statements: string[]): Promise<void>;
}

/** Uses `node:http`, because the overhead of `fetch` would be part of every measurement. */
function requestJson<ResponseBody>(
  url: string,
  headers: Record<string, string> = {},
  body?: Buffer,
  expectedStatus = 200,
): Promise<ResponseBody> {
  return new Promise((resolve, reject) => {
    request(url, { agent, headers, method: body ? 'POST' : 'GET' }, async (response) => {
      const responseBody = await json(response);
      if (response.statusCode === expectedStatus) resolve(responseBody as ResponseBody);
      else
        reject(
          new Error(
            `${url} returned status ${response.statusCode}, expected ${expectedStatus}: ${JSON.stringify(responseBody)}`,
          ),
        );
    })
      .on('error', reject)
      .end(body);
  });
}

/**
 * Plays expert runs of up to `RUN_TICKS`, cycling through the ranked modes, until they total `RUNS_PER_GAME` full runs.
 */
async function createSubmissions(server: ServerProcess, gameId: string): Promise<ScoreSubmission[]> {
  const submissions: ScoreSubmission[] = [];
  for (let totalTicks = 0; totalTicks < RUNS_PER_GAME * RUN_TICKS;) {
    const tickets = (await fetchTickets(server.url, gameId)).filter(({ day }) => !day);
    const ticket = tickets[submissions.length % tickets.length];
    const replay = await playRankedRun(gameId, ticket, RUN_TICKS / TICKS_PER_SECOND);
    totalTicks += replay.log.ticks;
    if (replay.result.score > 0)
      submissions.push({ ticket: ticket.token, device: getDeviceKey(0), name: 'Bot', replay });
  }
  return submissions;
}

/** Posts `submissions` in random order, `CONCURRENT_REQUEST_COUNT` at a time, and returns the elapsed seconds. */
async function measureSubmissionSeconds(
  { url }: ServerProcess,
  submissions: ScoreSubmission[],
  expectedStatus: number,
): Promise<number> {
  const bodies = submissions.map((submission) => gzipSync(JSON.stringify(submission)));
  const sendRemainingBodies = async (): Promise<void> => {
    while (bodies.length > 0) {
      const [body] = bodies.splice(randomInt(bodies.length), 1);
      await requestJson(`${url}api/scores`, { 'content-encoding': 'gzip' }, body, expectedStatus);
    }
  };
  const startMs = performance.now();
  await Promise.all(Array.from({ length: CONCURRENT_REQUEST_COUNT }, sendRemainingBodies));
  return (performance.now() - startMs) / 1000;
}

/** A run shorter than five minutes counts as that fraction of a run, although it costs a full request. */
async function measureVerification(server: ServerProcess, gameIds: string[]): Promise<object> {
  await server.setClock(Date.now() - HOUR_MS);
  const submissions = (await Promise.all(gameIds.map((gameId) => createSubmissions(server, gameId)))).flat();
  await server.setClock(Date.now());
  const fullRunCount = submissions.reduce((sum, { replay }) => sum + replay.log.ticks, 0) / RUN_TICKS;
  // A submission with a wrong hash is simulated and then rejected, which times a cold server without consuming its
  // ticket.
  const invalidSubmissions = submissions.map((submission) => ({
    ...submission,
    replay: { ...submission.replay, result: { ...submission.replay.result, hash: '' } },
  }));
  const coldSeconds = await measureSubmissionSeconds(server, invalidSubmissions, 422);
  const startCpuSeconds = await server.getCpuSeconds();
  return {
    'five-minute runs verified per second (≥ 10)': roundToDecimals(
      fullRunCount / (await measureSubmissionSeconds(server, submissions, 201)),
    ),
    'server CPU per run, ms': roundToDecimals(
      (1000 * ((await server.getCpuSeconds()) - startCpuSeconds)) / fullRunCount,
      0,
    ),
    'runs per second, cold': roundToDecimals(fullRunCount / coldSeconds),
  };
}

const getDeviceKey = (playerIndex: number): string => `benchmark-player-${playerIndex}`;

/** SQL that fills a leaderboard on either database. Scores are skewed low with many ties, as in production. */
function createSeedStatements(boardId: string, gameId: string, modeId: string, rulesVersion: number): string[] {
  const createPaddingSql = (expression: string, digitCount: number): string =>
    `substr(cast(${10 ** digitCount} + ${expression} as text), 2)`;
  const sequenceSql = `with recursive numbers(n) as (select cast(1 as bigint) union all select n + 1 from numbers where n < ${SCORE_COUNT})`;
  // The score decreases with n, so rows are inserted in index order, which loads faster.
  const scoreSql = `10 + cast(${SCORE_COUNT} - n as bigint) * (${SCORE_COUNT} - n) / ${SCORE_COUNT} * (${SCORE_COUNT} - n) / ${(SCORE_COUNT * SCORE_COUNT * 10) / TOP_SCORE} * 10`;
  const idSql = `'b' || ${createPaddingSql('n', 7)}`;
  const playerCasesSql = Array.from(
    { length: PLAYER_COUNT },
    (_, i) => `when ${i + 1} then '${getPlayerId(getDeviceKey(i + 1))}'`,
  ).join(' ');
  const stride = SCORE_COUNT / PLAYER_COUNT;
  return [
    `insert into scores (id, ticket, run, digest, game, mode, version, assisted, name, score, level, ticks, at, build, removed)
      ${sequenceSql} select ${idSql}, ${idSql}, ${idSql}, '', '${gameId}', '${modeId}', ${rulesVersion}, 1, 'Player ' || n, ${scoreSql}, 1, 1, 0, '', 0 from numbers`,
    `insert into listings (board, sort_key, id, player)
      ${sequenceSql} select '${boardId}', ${createPaddingSql(`${MAX_SCORE} - (${scoreSql})`, String(MAX_SCORE).length)} || ${idSql}, ${idSql},
      case when n % ${stride} = 0 then case n / ${stride} ${playerCasesSql} end else ${idSql} end from numbers`,
    `insert into score_buckets (board, depth, bucket, count) select '${boardId}', 0, score, count(*) from scores where assisted = 1 group by score`,
    ...Array.from(
      { length: BUCKET_DEPTH_COUNT - 1 },
      (_, depth) => `insert into score_buckets (board, depth, bucket, count)
        select board, ${depth + 1}, bucket / ${BUCKET_WIDTH}, sum(count) from score_buckets where board = '${boardId}' and depth = ${depth} group by 1, 3`,
    ),
  ];
}

async function measureP99Ms(sendRequest: () => Promise<unknown>): Promise<number> {
  const durationsMs: number[] = [];
  for (let i = -READ_COUNT / 5; i < READ_COUNT; i++) {
    const startMs = performance.now();
    await sendRequest();
    if (i >= 0) durationsMs.push(performance.now() - startMs);
  }
  return roundToDecimals(durationsMs.sort((a, b) => a - b)[Math.floor(READ_COUNT * 0.99)]);
}

async function measureBackend(
  dataDirectory: string,
  { env, executeStatements }: DatabaseBackend,
  gameIds: string[],
): Promise<object> {
  const server = await startServerProcess({ dataDirectory, env: { ...env, PHOSPHOR_LIMIT_SCALE: '100' } });
  try {
    const verificationResults = await measureVerification(server, gameIds);
    const [gameId] = gameIds;
    const rules = await loadRules(gameId);
    const [{ version }, [{ id: modeId }]] = [rules, getRankedModes(rules)];
    // Seeds the assisted leaderboard, which does not contain the submissions above.
    await executeStatements(
      createSeedStatements(
        getLeaderboardKey({ game: gameId, mode: modeId, version, assisted: 1, period: 'all', date: null }),
        gameId,
        modeId,
        version,
      ),
    );
    const url = `${server.url}api/boards/${gameId}/${modeId}?assisted=true`;
    const { total: scoreCount } = await requestJson<Leaderboard>(url);
    if (scoreCount !== SCORE_COUNT)
      throw new Error(`${url} has total ${scoreCount} after seeding, expected ${SCORE_COUNT}.`);
    return {
      ...verificationResults,
      'page at any depth, p99 ms (< 10)': await measureP99Ms(() =>
        requestJson(`${url}&after=${getSortKey({ score: randomInt(20, TOP_SCORE), id: '' })}`),
      ),
      "top page and a player's rank, p99 ms (< 10)": await measureP99Ms(async () => {
        const playerNumber = randomInt(PLAYER_COUNT) + 1;
        const { you: playerRow } = await requestJson<Leaderboard>(url, { [DEVICE_HEADER]: getDeviceKey(playerNumber) });
        if (!playerRow) throw new Error(`${url} returned "you": null for seeded player ${playerNumber}.`);
      }),
    };
  } finally {
    await server.stop();
  }
}

/** Returns one row per measurement and one column per database. */
export async function benchmarkLeaderboards(gameIds: string[]): Promise<object> {
  const rows: Record<string, object> = {};
  for (const [databaseName, measurements] of Object.entries(await measureAllBackends(gameIds)))
    for (const [name, value] of Object.entries(measurements)) rows[name] = { ...rows[name], [databaseName]: value };
  return rows;
}

async function measureAllBackends(gameIds: string[]): Promise<Record<string, object>> {
  const dataDirectory = mkdtempSync(join(tmpdir(), 'phosphor-'));
  const executeOnSqlite = async (statements: string[]): Promise<void> => {
    const database = new DatabaseSync(join(dataDirectory, 'phosphor.db'), { timeout: 5000 });
    database.exec(`begin; ${statements.join(';')}; commit; pragma wal_checkpoint(truncate)`);
    database.close();
  };
  const rows: Record<string, object> = {};
  rows.SQLite = await measureBackend(dataDirectory, { env: {}, executeStatements: executeOnSqlite }, gameIds).finally(
    () => rmSync(dataDirectory, { recursive: true }),
  );
  if (!ensureDatabases()) return rows;

  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  try {
    const env = { DATABASE_URL: await postgres.createDatabase(), REDIS_URL: redis.url };
    const executeStatements = async (statements: string[]): Promise<void> => {
      const client = new pg.Client(env.DATABASE_URL);
      await client.connect();
      // Prevents autovacuum and checkpoints from running during the timed reads.
      for (const statement of [...statements, 'vacuum analyze', 'checkpoint']) await client.query(statement);
      await client.end();
    };
    rows['PostgreSQL, Redis'] = await measureBackend(dataDirectory, { env, executeStatements }, gameIds);
  } finally {
    await Promise.all([postgres.remove(), redis.remove()]);
  }
  return rows;
}
