import { copyFileSync, cpSync, existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, inject, test } from 'vitest';
import { findFreePort } from '../../tools/harness/databases.ts';
import { openBackend } from '../support/backends.ts';
import { createTempDirectory, runCli } from '../support/command.ts';
import { createSubmissions, fetchStatus, postSubmission, requestApi, submitRuns } from '../support/leaderboards.ts';

test('after a clean shutdown, the main database file contains every score', async () => {
  const [sourceBackend, targetBackend] = [await openBackend('sqlite'), await openBackend('sqlite')];
  const server = await sourceBackend.startServer();
  const [{ id: entryId }] = await submitRuns(server, [{}]);
  await server.stop();
  copyFileSync(join(sourceBackend.dataDirectory, 'phosphor.db'), join(targetBackend.dataDirectory, 'phosphor.db'));
  expect(targetBackend.runCli('remove', 'score', entryId)).toMatchObject({ status: 0 });
});

test('the API serves its OpenAPI document, and /metrics requires a token', async () => {
  const startServer = async (metricsToken) =>
    (await openBackend('sqlite')).startServer({ env: { PHOSPHOR_METRICS_TOKEN: metricsToken } });
  const [defaultServer, tokenServer] = await Promise.all(['', 'let me in!'].map(startServer));
  const { paths } = (await requestApi(defaultServer, 'openapi.json')).body;
  expect(Object.keys(paths)).toEqual(
    expect.arrayContaining(['/api/health', '/api/tickets/{game}', '/api/boards/{game}/{mode}']),
  );
  expect(paths['/api/scores'].post.requestBody.content['application/json'].schema.required).toContain('replay');
  expect(await requestApi(defaultServer, 'nowhere')).toMatchObject({
    status: 404,
    body: { error: expect.stringContaining('openapi.json') },
  });

  await submitRuns(tokenServer, [{}]);
  const metricsResponse = await fetch(`${tokenServer.url}metrics`, { headers: { authorization: 'Bearer let me in!' } });
  expect(await metricsResponse.text()).toContain('phosphor_scores_total{game="rim"} 1');
  expect([
    await fetchStatus(defaultServer, 'metrics'),
    await fetchStatus(tokenServer, 'metrics'),
    await fetchStatus(tokenServer, 'metrics', { authorization: 'Bearer let me in' }),
  ]).toEqual([403, 401, 401]);
});

test('a second server on a data directory exits with the cause, until the first has stopped', async () => {
  const backend = await openBackend('sqlite');
  const server = await backend.startServer();
  expect(backend.runCli('--port', '0')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/another server.*REDIS_URL/),
  });
  await server.stop('SIGKILL');
  expect(await fetchStatus(await backend.startServer(), 'api/health')).toBe(200);
});

test('the site is still served after its files are deleted, and revalidation responds 304', async () => {
  const packageDirectory = createTempDirectory();
  for (const entryName of ['cli', 'site'])
    cpSync(`dist/${entryName}`, join(packageDirectory, entryName), { recursive: true });
  for (const entryName of ['node_modules', 'package.json'])
    symlinkSync(resolve(entryName), join(packageDirectory, entryName));
  const server = await (await openBackend('sqlite')).startServer({
    command: join(packageDirectory, 'cli/phosphor.js'),
  });
  for (const entryName of ['cli', 'site']) rmSync(join(packageDirectory, entryName), { recursive: true });
  const [scriptPath] = /assets\/[\w-]+\.js/.exec(await (await fetch(server.url)).text());
  for (const path of ['', 'sw.js', 'single/rim.html', scriptPath]) {
    const response = await fetch(server.url + path);
    expect([response.status, (await response.text()).length > 0], path).toEqual([200, true]);
    expect(await fetchStatus(server, path, { 'if-none-match': response.headers.get('etag') }), path).toBe(304);
  }
  expect((await requestApi(server, 'tickets/crater', { method: 'POST' })).status).toBe(200);

  // A submission gets the retryable status 503 until the verification worker's files are restored.
  const [submission] = await createSubmissions(server, [{}]);
  expect((await postSubmission(server, submission)).status).toBe(503);
  cpSync('dist/cli', join(packageDirectory, 'cli'), { recursive: true });
  expect((await postSubmission(server, submission)).status).toBe(201);
});

test.for(['br', 'gzip'])('a script is sent with the %s encoding if the client accepts only that', async (encoding) => {
  const [scriptPath] = /assets\/[\w-]+\.js/.exec(await (await fetch(inject('url'))).text());
  const response = await fetch(inject('url') + scriptPath, { headers: { 'accept-encoding': encoding } });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(await response.text()).toBe(readFileSync(`dist/site/${scriptPath}`, 'utf8'));
});

test('an invalid setting fails with one line that names the variable and omits the password', async () => {
  const closedAuthority = `user:secret@127.0.0.1:${await findFreePort()}`;
  for (const [variableName, value] of [
    ['DATABASE_URL', `mysql://${closedAuthority}/db`],
    ['DATABASE_URL', `postgres://${closedAuthority}/db`],
    ['REDIS_URL', `redis://${closedAuthority}`],
    ['PHOSPHOR_PROXIES', 'yes'],
  ]) {
    const { status, stderr } = runCli('--port', '0', { env: { [variableName]: value } });
    expect([status, stderr.trim().split('\n'), stderr.includes('secret')]).toEqual([
      1,
      [expect.stringContaining(variableName)],
      false,
    ]);
  }
});

test.runIf(process.platform === 'linux')('without --data, the data is in the user data directory', () => {
  const dataHomeDirectory = createTempDirectory();
  const { port } = new URL(inject('url'));
  // The port is in use, so the server exits after opening the database.
  runCli('--port', port, { env: { XDG_DATA_HOME: dataHomeDirectory } });
  expect(existsSync(join(dataHomeDirectory, 'phosphor/phosphor.db'))).toBe(true);
});
