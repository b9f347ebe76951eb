import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BACKENDS, HAS_DATABASES, openBackend, PROJECT_BACKEND } from '../support/backends.ts';
import { createTempDirectory } from '../support/command.ts';
import {
  createSubmissions,
  fetchLeaderboard,
  fetchStatus,
  HOUR_MS,
  postSubmission,
  requestApi,
  submitRuns,
  WEDNESDAY_NOON_MS,
} from '../support/leaderboards.ts';

test.runIf(HAS_DATABASES)(
  'three servers start concurrently on an empty database, are healthy, and shut down cleanly',
  async () => {
    const backend = await openBackend();
    const env = await backend.getSharedSettings();
    for (const server of await Promise.all([1, 2, 3].map(() => backend.startServer({ env })))) {
      expect(await requestApi(server, 'health')).toMatchObject({ status: 200, body: { status: 'ok' } });
      expect(await server.stop()).toBe(0);
      expect(JSON.parse(server.getOutput().trim().split('\n').at(-1))).toMatchObject({
        msg: 'stopped',
        signal: 'SIGTERM',
      });
    }
  },
);

test('a removed name or score is not listed, and cannot be resubmitted', async () => {
  const backend = await openBackend();
  const server = await backend.startServer();
  const submissions = await createSubmissions(
    server,
    ['Ada', 'Ünkind', 'üNKIND', 'Cheat', 'Spam'].map((name, i) => ({ name, durationSeconds: 5 + i })),
  );
  const entryIds = [];
  for (const submission of submissions) entryIds.push((await postSubmission(server, submission)).body.id);
  expect(backend.runCli('remove', 'name', ' ÜNKIND').stdout).toMatch(/Renamed 2 scores/);
  expect(backend.runCli('remove', 'score', `${server.url}#/rim?mode=arcade&watch=${entryIds[3]}`).stdout).toMatch(
    /Removed "Cheat"/,
  );
  expect(backend.runCli('remove', 'name', 'spam', '--scores').stdout).toMatch(/Removed 1 score\./);
  expect(backend.runCli('remove', 'name', 'spam')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/No score has/),
  });
  expect([
    (await postSubmission(server, submissions[3])).status,
    (await requestApi(server, `scores/${entryIds[3]}/replay`)).status,
  ]).toEqual([410, 410]);
  for (const period of ['all', 'week']) {
    const { total, rows } = await fetchLeaderboard(server, `period=${period}`);
    expect([total, rows[0].rank, rows.map(({ name }) => name).sort()]).toEqual([3, 1, ['Ada', 'Player', 'Player']]);
  }
});

/** Pairs of source and target backend. */
const BACKUP_BACKEND_PAIRS = PROJECT_BACKEND === 'sqlite' ? [['sqlite', 'sqlite']] : [BACKENDS, BACKENDS.toReversed()];

test.for(BACKUP_BACKEND_PAIRS)(
  'a backup of a running server on %s restores into %s, but only if it is empty',
  async ([sourceKind, targetKind]) => {
    const backend = await openBackend(sourceKind);
    const server = await backend.startServer();
    const entries = await submitRuns(server, Array(30).fill({ durationSeconds: 3 }));
    const [pendingSubmission] = await createSubmissions(server, [{}]);
    const directory = createTempDirectory();
    const backupPath = join(directory, "it's.db");
    expect(backend.runCli('backup', backupPath)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('phosphor restore'),
    });
    expect(readdirSync(directory)).toEqual(["it's.db"]);
    expect(backend.runCli('backup', backupPath).stderr).toMatch(/exists/);
    expect(backend.runCli('restore', backupPath).stderr).toMatch(/already holds/);

    const targetBackend = await openBackend(targetKind);
    expect(targetBackend.runCli('restore', backupPath)).toMatchObject({ status: 0, stderr: '' });
    const restoredServer = await targetBackend.startServer();
    await restoredServer.setClock(WEDNESDAY_NOON_MS + HOUR_MS);
    for (const path of ['boards/rim/arcade?limit=100', `scores/${entries[0].id}/replay`])
      expect((await requestApi(restoredServer, path)).body).toEqual((await requestApi(server, path)).body);
    expect(await fetchStatus(restoredServer, `api/builds/${entries[0].build}`)).toBe(200);
    expect((await postSubmission(restoredServer, pendingSubmission)).status).toBe(201);
  },
);
