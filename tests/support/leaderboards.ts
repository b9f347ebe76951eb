import { expect } from 'vitest';
import { fetchTickets, playRankedRun } from '../../tools/harness/ranked-runs.ts';

export const HOUR_MS = 3600_000;
export const WEDNESDAY_NOON_MS = Date.parse('2030-05-01T12:00Z');
export const ADA_DEVICE_KEY = 'ada-0123456789abcdef';

export async function requestApi(server, path, requestInit = {}) {
  const response = await fetch(`${server.url}api/${path}`, requestInit);
  return { status: response.status, headers: response.headers, body: await response.json() };
}

export async function fetchStatus(server, path, headers = {}) {
  const response = await fetch(server.url + path, { headers });
  await response.arrayBuffer();
  return response.status;
}

export function postSubmission(server, submission, headers = {}) {
  const body =
    typeof submission === 'string' || ArrayBuffer.isView(submission) ? submission : JSON.stringify(submission);
  return requestApi(server, 'scores', { method: 'POST', body, headers });
}

export async function fetchLeaderboard(server, query = '', deviceKey = undefined, boardPath = 'rim/arcade') {
  const { status, body } = await requestApi(server, `boards/${boardPath}?${query}`, {
    headers: deviceKey && { 'x-device-key': deviceKey },
  });
  expect(status, body.error).toBe(200);
  return body;
}

/** Plays a run on a new ticket. Advance the server's clock by the run's duration before posting the submission. */
async function createSubmission(
  server,
  {
    game = 'rim',
    mode = undefined,
    isDaily = false,
    durationSeconds = 10,
    skill = 'expert',
    name = 'Ada',
    device = ADA_DEVICE_KEY,
  } = {},
) {
  const tickets = await fetchTickets(server.url, game);
  const ticket = tickets.find(({ day, options }) => Boolean(day) === isDaily && (!mode || options.mode === mode));
  return { ticket: ticket.token, device, name, replay: await playRankedRun(game, ticket, durationSeconds, skill) };
}

/**
 * Creates one submission per item of `runOptions` at `timestampMs`, and then advances the server's clock by an hour.
 */
export async function createSubmissions(server, runOptions, timestampMs = WEDNESDAY_NOON_MS) {
  await server.setClock(timestampMs);
  const submissions = [];
  for (const options of runOptions) submissions.push(await createSubmission(server, options));
  await server.setClock(timestampMs + HOUR_MS);
  return submissions;
}

/** Creates and submits the runs, and returns their leaderboard entries. */
export async function submitRuns(server, runOptions, timestampMs = WEDNESDAY_NOON_MS) {
  const entries = [];
  for (const submission of await createSubmissions(server, runOptions, timestampMs)) {
    const { status, body } = await postSubmission(server, submission);
    expect(status, body.error).toBe(201);
    entries.push(body);
  }
  return entries;
}
