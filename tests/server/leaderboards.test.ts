import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { verifyReplay } from '../../src/core/replay/replay.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { getDailySeed } from '../../src/net/leaderboard/daily.ts';
import { fetchTickets, playRankedRun } from '../../tools/harness/ranked-runs.ts';
import { HAS_DATABASES, openBackend } from '../support/backends.ts';
import {
  ADA_DEVICE_KEY,
  createSubmissions,
  fetchLeaderboard,
  HOUR_MS,
  postSubmission,
  requestApi,
  submitRuns,
  WEDNESDAY_NOON_MS,
} from '../support/leaderboards.ts';

const BO_DEVICE_KEY = 'bo-0123456789abcdefg';
const DAY_MS = 24 * HOUR_MS;

const createErrorMatcher = (status, messagePattern) => ({
  status,
  body: { error: expect.stringMatching(messagePattern) },
});

const startServer = async () => (await openBackend()).startServer();

test('every game accepts a submission, and serves its replay and archived build', async () => {
  const server = await startServer();
  for (const { id: gameId } of GAME_REGISTRY) {
    const { modes: modeIds, dailyMode: dailyModeId } = (await requestApi(server, `boards/${gameId}`)).body;
    const tickets = await fetchTickets(server.url, gameId);
    expect(tickets.map(({ options }) => options.mode)).toEqual([...modeIds, dailyModeId]);
    // A bot can score 0 on some seeds, so retry until the score is positive.
    let submission = null;
    for (let attemptIndex = 0; !(submission?.replay.result.score > 0) && attemptIndex < 10; attemptIndex++)
      [submission] = await createSubmissions(server, [{ game: gameId }]);
    const { status, body } = await postSubmission(server, gzipSync(JSON.stringify(submission)), {
      'content-encoding': 'gzip',
    });
    const { score, level, ticks } = submission.replay.result;
    expect([status, body]).toMatchObject([201, { game: gameId, score, level, ticks, name: 'Ada' }]);
    expect((await fetchLeaderboard(server, '', ADA_DEVICE_KEY, `${gameId}/${modeIds[0]}`)).you).toMatchObject({
      id: body.id,
      rank: 1,
      score,
    });
    const replay = (await requestApi(server, `scores/${body.id}/replay`)).body;
    expect(verifyReplay(await loadRules(gameId), replay)).toEqual(submission.replay.result);
    const [archivedBuild, currentBuild] = await Promise.all(
      [`api/builds/${body.build}`, `single/${gameId}.html`].map(async (path) =>
        (await fetch(server.url + path)).text(),
      ),
    );
    expect(archivedBuild === currentBuild).toBe(true);
  }
});

test('pagination is ordered, ties share a rank, and weeks and assisted runs have separate leaderboards', async () => {
  const server = await startServer();
  const durationsSeconds = [1, 1, 1, 1, 1, 1, 1, 1, 8, 12, 20, 40];
  const firstWeekEntries = await submitRuns(
    server,
    durationsSeconds.map((durationSeconds, i) => ({
      durationSeconds,
      device: i === 2 || i === 9 ? BO_DEVICE_KEY : ADA_DEVICE_KEY,
    })),
  );
  const [nextWeekEntry] = await submitRuns(server, [{ durationSeconds: 15 }], WEDNESDAY_NOON_MS + 5 * DAY_MS);
  const [assistedSubmission] = await createSubmissions(
    server,
    [{ durationSeconds: 60 }],
    WEDNESDAY_NOON_MS + 5 * DAY_MS,
  );
  assistedSubmission.replay.log.speedPercent = 80;
  expect((await postSubmission(server, assistedSubmission)).body).toMatchObject({
    assisted: true,
    ranks: [
      { rank: 1, total: 1 },
      { rank: 1, total: 1 },
    ],
  });

  const sortedEntries = [...firstWeekEntries, nextWeekEntry].toSorted(
    (a, b) => b.score - a.score || a.id.localeCompare(b.id),
  );
  const expectedRows = sortedEntries.map(({ id, score }) => ({
    id,
    rank: 1 + sortedEntries.filter((otherEntry) => otherEntry.score > score).length,
  }));
  const rows = [];
  for (let cursor = '', pageCount = 0; cursor !== null && pageCount < 10; pageCount++) {
    const page = await fetchLeaderboard(server, `limit=3${cursor && `&after=${cursor}`}`);
    expect(page.total).toBe(sortedEntries.length);
    rows.push(...page.rows);
    cursor = page.next;
  }
  expect(rows).toMatchObject(expectedRows);
  expect((await fetchLeaderboard(server, 'limit=1', BO_DEVICE_KEY)).you).toMatchObject(
    expectedRows.find(({ id }) => [firstWeekEntries[2].id, firstWeekEntries[9].id].includes(id)),
  );
  expect(await fetchLeaderboard(server, 'period=week')).toMatchObject({
    date: '2030-05-06',
    rows: [{ id: nextWeekEntry.id }],
  });
  expect(await fetchLeaderboard(server, 'period=week&date=2030-05-05')).toMatchObject({
    date: '2030-04-29',
    total: firstWeekEntries.length,
  });
  expect((await fetchLeaderboard(server, 'assisted=true')).rows).toMatchObject([
    { score: assistedSubmission.replay.result.score },
  ]);
});

test.runIf(HAS_DATABASES)('a submission is idempotent across clients and server processes', async () => {
  const backend = await openBackend();
  const env = await backend.getSharedSettings();
  const servers = await Promise.all([backend.startServer({ env }), backend.startServer({ env })]);
  const [submission] = await createSubmissions(servers[0], [{}]);
  await servers[1].setClock(WEDNESDAY_NOON_MS + HOUR_MS);
  const fetchDailySeed = async ({ url }) => (await fetchTickets(url, 'rim')).at(-1).seed;
  expect(await fetchDailySeed(servers[1])).toBe(await fetchDailySeed(servers[0]));
  const responses = await Promise.all([...servers, ...servers].map((server) => postSubmission(server, submission)));
  responses.push(await postSubmission(servers[1], { ...submission, name: 'Thief', device: BO_DEVICE_KEY }));
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 201]);
  for (const { body } of responses) expect(body).toEqual(responses[0].body);
  expect(await fetchLeaderboard(servers[0], '', BO_DEVICE_KEY)).toMatchObject({
    total: 1,
    rows: [{ name: 'Ada' }],
    you: null,
  });
});

test('a run is rejected if it is longer than the age of its ticket, or if the ticket has expired', async () => {
  const server = await startServer();
  const [submission, expiredSubmission] = await createSubmissions(server, [{ durationSeconds: 100 }, {}]);
  await server.setClock(WEDNESDAY_NOON_MS);
  const earlyResponse = await postSubmission(server, submission);
  expect(earlyResponse).toMatchObject(createErrorMatcher(425, /exceeds the age of its ticket/));
  await server.setClock(WEDNESDAY_NOON_MS + 1000 * (Number(earlyResponse.headers.get('retry-after')) + 30));
  expect((await postSubmission(server, submission)).status).toBe(201);
  await server.setClock(WEDNESDAY_NOON_MS + 31 * DAY_MS);
  expect(await postSubmission(server, expiredSubmission)).toMatchObject(createErrorMatcher(410, /30 days/));
  expect((await postSubmission(server, submission)).status).toBe(200);
});

test('the daily leaderboard has one secret seed, rejects copied runs, and hides replays until it closes', async () => {
  const server = await startServer();
  const submissions = await createSubmissions(
    server,
    [10, 15, 20].map((durationSeconds) => ({ isDaily: true, durationSeconds })),
  );
  expect(submissions.map(({ replay }) => replay.log.seed)).toEqual(Array(3).fill(submissions[0].replay.log.seed));
  expect(submissions[0].replay.log.seed).not.toBe(getDailySeed('rim', '2030-05-01'));
  const { id: entryId } = (await postSubmission(server, submissions[0])).body;
  expect(await postSubmission(server, { ...submissions[1], replay: submissions[0].replay })).toMatchObject(
    createErrorMatcher(409, /already on the board/),
  );

  const closingTimeMs = Date.parse('2030-05-02T01:00Z');
  await server.setClock(closingTimeMs - HOUR_MS / 2);
  expect((await postSubmission(server, submissions[1])).body).toMatchObject({
    day: '2030-05-01',
    hiddenUntil: closingTimeMs,
  });
  expect(await requestApi(server, `scores/${entryId}/replay`)).toMatchObject(createErrorMatcher(403, /hidden until/));
  await server.setClock(closingTimeMs);
  expect(await postSubmission(server, submissions[2])).toMatchObject(createErrorMatcher(410, /has closed/));
  expect((await requestApi(server, `scores/${entryId}/replay`)).body).toEqual(submissions[0].replay);
  const totalPromises = ['period=day&date=2030-05-01', 'period=day', 'period=all'].map(
    async (query) => (await fetchLeaderboard(server, query)).total,
  );
  expect(await Promise.all(totalPromises)).toEqual([2, 0, 0]);
});

test('each kind of forged or malformed submission is rejected with its cause and stores nothing', async () => {
  const server = await startServer();
  const [submission, otherSubmission] = await createSubmissions(server, [{}, {}]);
  const { log, result } = submission.replay;
  const replaceLogFields = (overrides) => ({
    ...submission,
    replay: { ...submission.replay, log: { ...log, ...overrides } },
  });
  const playWithOptions = async (options, durationSeconds = 10) => ({
    ...submission,
    replay: await playRankedRun('rim', { seed: log.seed, options: { ...log.options, ...options } }, durationSeconds),
  });
  const checkpoint = { level: 1, score: 999_999 };
  const [header, claims, signature] = submission.ticket.split('.');
  const backdatedClaims = { ...JSON.parse(Buffer.from(claims, 'base64url')), at: 0 };
  const gzipHeaders = { 'content-encoding': 'gzip' };
  const cases = [
    [
      { ...submission, replay: { ...submission.replay, result: { ...result, score: 999_999 } } },
      422,
      /claims score 999999/,
    ],
    [replaceLogFields({ tracks: [{}] }), 422, /claims/],
    [
      replaceLogFields({ tracks: [...log.tracks, { fire: [0, 1] }] }),
      422,
      /inputs that the simulation did not consume/,
    ],
    [{ ...submission, replay: otherSubmission.replay }, 422, /not played on this ticket/],
    [await playWithOptions({ extraLife: 10000 }), 422, /"extraLife"/],
    [await playWithOptions({ level: 9 }), 422, /"level"/],
    [await playWithOptions({ players: 2 }), 422, /"players"/],
    [await playWithOptions({ mode: 'classic' }), 422, /"mode"/],
    [replaceLogFields({ options: { ...log.options, checkpoint } }), 422, /"checkpoint"/],
    [
      {
        ...submission,
        ticket: [header, Buffer.from(JSON.stringify(backdatedClaims)).toString('base64url'), signature].join('.'),
      },
      403,
      /not issued by this server/,
    ],
    [{ ...submission, name: 'x'.repeat(500) }, 400, /limited to 16/],
    [{ ...submission, name: 'x'.repeat(17) }, 400, /limited to 16/],
    [{ ...submission, device: '' }, 400, /device key/],
    [replaceLogFields({ ticks: 4 * 3600 * 60 + 1 }), 400, /limited to 4 hours/],
    ['{"ticket":', 400, /not valid JSON/],
    ['['.repeat(1e6), 400, /arrays, objects and keys/],
    [' '.repeat(4 * 1024 * 1024 + 1), 413, /over 4 MB/],
    [gzipSync(' '.repeat(20e6)), 413, /more than 4 hours/, gzipHeaders],
    ['plain', 400, /not valid gzip/, gzipHeaders],
  ];
  for (const [body, status, messagePattern, headers] of cases)
    expect(await postSubmission(server, body, headers)).toMatchObject(createErrorMatcher(status, messagePattern));
  for (const path of [
    'boards/pong',
    'boards/rim/hard',
    'boards/rim/arcade?limit=101',
    'boards/rim/arcade?date=2030-02-30',
    'scores/%00',
  ])
    expect((await requestApi(server, path)).status, path).toBe(400);
  expect((await fetchLeaderboard(server)).total).toBe(0);

  // The rejected submissions did not consume the ticket. The valid one does.
  expect(
    (await postSubmission(server, `\ufeff${JSON.stringify({ ...submission, name: ' <b>"A\u202e\0</b>\r\n' })}`)).body
      .name,
  ).toBe('<b>"A</b>');
  expect(await postSubmission(server, await playWithOptions({}, 20))).toMatchObject(
    createErrorMatcher(409, /already used/),
  );
  expect(server.getOutput() + (await server.fetchMetrics())).not.toContain(ADA_DEVICE_KEY);
});
