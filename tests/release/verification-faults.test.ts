import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../src/server/server.ts';
import { openServices } from '../../src/server/services.ts';
import { readSettings } from '../../src/server/settings.ts';
import { createTempDirectory } from '../support/command.ts';
import { CRASHING_TICK_COUNT, HANGING_TICK_COUNTS } from '../support/faulty-worker.ts';
import { createSubmissions, HOUR_MS, postSubmission, WEDNESDAY_NOON_MS } from '../support/leaderboards.ts';

/** Starts a server in this process, with the faulty worker injected. */
async function startFaultyServer() {
  const settings = readSettings(createTempDirectory(), {
    PHOSPHOR_WORKERS: '2',
    PHOSPHOR_LOG: 'silent',
    PHOSPHOR_METRICS_TOKEN: 'test',
  });
  const services = await openServices(settings);
  const workerUrl = new URL('../support/faulty-worker.ts', import.meta.url).href;
  const server = await startServer(services, { siteDirectory: 'dist/site', workerUrl }, '127.0.0.1', 0);
  onTestFinished(async () => {
    vi.useRealTimers();
    await server.close();
    await services.close();
  });
  return { url: `http://127.0.0.1:${server.port}/`, setClock: (timestampMs) => vi.setSystemTime(timestampMs) };
}

test('runs that hang or crash their workers, and queued four-hour runs, do not block a valid run', async () => {
  const server = await startFaultyServer();
  const [validRun, crashingRun, ...hangingRuns] = await createSubmissions(server, Array(12).fill({}));
  server.setClock(WEDNESDAY_NOON_MS + 5 * HOUR_MS);
  crashingRun.replay.log.ticks = CRASHING_TICK_COUNT;
  expect(await postSubmission(server, crashingRun)).toMatchObject({
    status: 422,
    body: { error: expect.stringMatching(/could not play/) },
  });

  const responses = [];
  for (const [index, run] of hangingRuns.entries()) {
    run.replay.log.ticks = HANGING_TICK_COUNTS[index === 0 ? 0 : 1];
    postSubmission(server, run).then(
      (response) => responses.push(response),
      () => {},
    );
  }
  const fetchMetrics = async () =>
    (await fetch(`${server.url}metrics`, { headers: { authorization: 'Bearer test' } })).text();
  await expect.poll(fetchMetrics, { timeout: 60_000 }).toMatch(/checks_waiting\{lane="slow"\} [89]/);
  expect([(await postSubmission(server, validRun)).status, responses]).toEqual([201, []]);
});
