import { expect, test } from 'vitest';
import { fetchTickets, playRankedRun } from '../../../tools/harness/ranked-runs.ts';
import { openBackend } from '../../support/backends.ts';
import {
  ADA_DEVICE_KEY,
  fetchLeaderboard,
  HOUR_MS,
  postSubmission,
  WEDNESDAY_NOON_MS,
} from '../../support/leaderboards.ts';

test.each([
  ['campaign', 'swift'],
  ['bosses', 'bastion'],
])('the leaderboard of %s accepts a run with the ship %s', async (mode, ship) => {
  const server = await (await openBackend()).startServer();
  await server.setClock(WEDNESDAY_NOON_MS);
  const ticket = (await fetchTickets(server.url, 'armada')).find(({ day, options }) => !day && options.mode === mode);
  const replay = await playRankedRun('armada', { ...ticket, options: { ...ticket.options, ship } }, 150, 'expert');
  await server.setClock(WEDNESDAY_NOON_MS + HOUR_MS);
  const { status, body } = await postSubmission(server, {
    ticket: ticket.token,
    device: ADA_DEVICE_KEY,
    name: 'Ada',
    replay,
  });
  expect(status, body.error).toBe(201);
  const leaderboard = await fetchLeaderboard(server, '', ADA_DEVICE_KEY, `armada/${mode}`);
  expect(leaderboard.you.score).toBe(replay.result.score);
});
