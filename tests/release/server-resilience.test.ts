import { describe, expect, test } from 'vitest';
import { BACKENDS, HAS_DATABASES, openBackend } from '../support/backends.ts';
import {
  createSubmissions,
  fetchLeaderboard,
  fetchStatus,
  HOUR_MS,
  postSubmission,
  requestApi,
  WEDNESDAY_NOON_MS,
} from '../support/leaderboards.ts';

const POLL_OPTIONS = { timeout: 60_000 };
const KILL_COUNT = 20;
const SENDER_COUNT = 4;

describe.each(BACKENDS)('on %s', (backendKind) => {
  test(`${KILL_COUNT} SIGKILLs under load lose no acknowledged score and duplicate none`, async () => {
    const backend = await openBackend(backendKind);
    const env = { PHOSPHOR_LIMIT_SCALE: '100' };
    let server = await backend.startServer({ env });
    const pendingSubmissions = await createSubmissions(server, Array(KILL_COUNT * 15).fill({ durationSeconds: 1 }));
    const acknowledgedSubmissionsById = new Map();
    for (let killIndex = 0; killIndex < KILL_COUNT; killIndex++) {
      const killThreshold = acknowledgedSubmissionsById.size + 2 + (killIndex % 4);
      const sendUntilKilled = async () => {
        while (pendingSubmissions.length > 0) {
          const submission = pendingSubmissions.shift();
          const response = await postSubmission(server, submission).catch(() => null);
          if (!response) return void pendingSubmissions.unshift(submission);
          expect([200, 201]).toContain(response.status);
          acknowledgedSubmissionsById.set(response.body.id, submission);
          if (acknowledgedSubmissionsById.size >= killThreshold) await server.stop('SIGKILL');
        }
      };
      await Promise.all(Array.from({ length: SENDER_COUNT }, sendUntilKilled));
      expect(await server.stop('SIGKILL')).toBe(null);
      server = await backend.startServer({ env });
      await server.setClock(WEDNESDAY_NOON_MS + HOUR_MS);
    }
    expect(pendingSubmissions.length, 'pending runs, which show that every kill was under load').toBeGreaterThan(
      SENDER_COUNT,
    );
    for (const submission of pendingSubmissions.slice(0, SENDER_COUNT))
      acknowledgedSubmissionsById.set((await postSubmission(server, submission)).body.id, submission);
    for (const [entryId, submission] of acknowledgedSubmissionsById)
      expect((await requestApi(server, `scores/${entryId}/replay`)).body).toEqual(submission.replay);
    for (const period of ['all', 'week'])
      expect((await fetchLeaderboard(server, `period=${period}`)).total).toBe(acknowledgedSubmissionsById.size);
  });

  test.for(['1', ''])(
    'with PHOSPHOR_PROXIES=%j, 30 clients behind one address can submit, and a flood does not affect them',
    async (proxyCount) => {
      const backend = await openBackend(backendKind);
      const server = await backend.startServer({ env: { PHOSPHOR_PROXIES: proxyCount } });
      const sharedAddressHeaders = { 'x-forwarded-for': '192.0.2.1' };
      const [lastSubmission, ...submissions] = await createSubmissions(server, Array(31).fill({ durationSeconds: 1 }));
      const responses = await Promise.all(
        submissions.map((submission) => postSubmission(server, submission, sharedAddressHeaders)),
      );
      expect(responses.map(({ status }) => status)).toEqual(Array(30).fill(201));

      // X-Forwarded-For entries before the trusted proxy's entry are ignored.
      const floodResponses = await Promise.all(
        Array.from({ length: 300 }, (_, i) =>
          postSubmission(server, '{', { 'x-forwarded-for': `10.0.0.${i % 250}, 192.0.2.66` }),
        ),
      );
      const rateLimitedResponses = floodResponses.filter(({ body }) => /240 posts a minute/.test(body.error));
      expect(rateLimitedResponses.length).toBe(60);
      expect([rateLimitedResponses[0].status, Number(rateLimitedResponses[0].headers.get('retry-after')) > 0]).toEqual([
        429,
        true,
      ]);
      expect((await postSubmission(server, lastSubmission, sharedAddressHeaders)).status).toBe(201);
    },
  );
});

test.skipIf(!HAS_DATABASES)(
  'health reports a PostgreSQL or Redis outage, and the server recovers automatically',
  async () => {
    const backend = await openBackend('postgres');
    const server = await backend.startServer();
    const submissions = await createSubmissions(server, [{}, {}]);
    const fetchHealth = async () => (await requestApi(server, 'health')).body;

    await backend.redis.stop();
    await expect.poll(fetchHealth, POLL_OPTIONS).toMatchObject({ status: 'down', database: 'ok', redis: 'down' });
    expect((await postSubmission(server, submissions[0])).status).toBe(201);
    await backend.redis.start();

    await backend.postgres.stop();
    const failedResponse = await postSubmission(server, submissions[1]);
    const [siteStatus, healthResponse] = [await fetchStatus(server, ''), await requestApi(server, 'health')];
    await backend.postgres.start();
    expect([
      failedResponse.status,
      failedResponse.headers.has('retry-after'),
      siteStatus,
      healthResponse.status,
    ]).toEqual([503, true, 200, 503]);

    await expect.poll(fetchHealth, POLL_OPTIONS).toMatchObject({ status: 'ok', database: 'ok', redis: 'ok' });
    expect((await postSubmission(server, submissions[1])).status).toBe(201);
    expect((await fetchLeaderboard(server)).total).toBe(2);
  },
);
