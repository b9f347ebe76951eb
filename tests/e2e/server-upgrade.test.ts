import { decode, sign } from 'hono/jwt';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/server/database/connection.ts';
import { loadTicketIssuer } from '../../src/server/leaderboards/tickets.ts';
import { readSettings } from '../../src/server/settings.ts';
import { findButton, openPage, WAIT_TIMEOUT_MS } from '../support/browser.ts';
import { expectReplayScore, getLeaderboardRows } from '../support/leaderboard-pages.ts';
import {
  createReleasedProfile,
  expectReleasedScores,
  expectStoredBuildToPlay,
  RELEASED_STORAGE,
} from '../support/released-data.ts';
import { RELEASED_TOP_ROW, startUpgradedServer } from '../support/released-database.ts';

test('a released leaderboard entry plays to its score in its sandboxed archived build', async () => {
  const { url } = await startUpgradedServer();
  const page = await openPage(`rim?mode=arcade&watch=${RELEASED_TOP_ROW.id}`, { url });
  const iframe = await page.waitForSelector('iframe[sandbox="allow-scripts"]');
  expect(await iframe.getAttribute('srcdoc')).toMatch(
    /^<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'/,
  );
  await expectReplayScore(await iframe.contentFrame(), RELEASED_TOP_ROW.score);
  await findButton(page, 'Back').click();
  await findButton(page, 'Scores').click();
  await getLeaderboardRows(page).first().waitFor();
  await findButton(page, /Rules\s*Version/).click();
  await page.getByText('Nobody is on this board.').waitFor();
});

/** Signs the claims of `token` with the key of `backend`, as if that server had issued the ticket. */
async function reissueTicket(backend, token) {
  const database = await openDatabase(readSettings(backend.dataDirectory, backend.settings));
  const { signingKey } = await loadTicketIssuer(database).finally(() => database.destroy());
  return sign(decode(token).payload, signingKey, 'HS256');
}

/** Runs in the page. Returns the number of queued submissions, after replacing them with `submission`, if defined. */
async function accessOutbox([databaseName, submission]) {
  const waitForResult = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await waitForResult(indexedDB.open(databaseName));
  const transaction = database.transaction('posts', 'readwrite');
  const store = transaction.objectStore('posts');
  if (submission) {
    store.clear();
    store.put(submission, submission.ticket);
  }
  const countRequest = store.count();
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
  return countRequest.result;
}

test('a queued submission that the new rules reject leaves its score and replay on the device', async () => {
  const { url, backend } = await startUpgradedServer();
  const outbox = RELEASED_STORAGE.databases.find(({ storeName }) => storeName === 'posts');
  const [[, submission]] = outbox.entries;
  const { score } = submission.replay.result;
  const context = await createReleasedProfile(url);
  // Not `openPage`, which would fail on the console error that the browser logs for the 410 response.
  const homePage = await context.newPage();
  await homePage.goto(`${url}api/health`);
  const ticket = await reissueTicket(backend, submission.ticket);
  await homePage.evaluate(accessOutbox, [outbox.name, { ...submission, ticket }]);
  await homePage.goto(url);
  await homePage.getByText(`Your ${score.toLocaleString('en')} was not posted. The rules have changed`).waitFor();
  await expect.poll(() => homePage.evaluate(accessOutbox, [outbox.name]), { timeout: WAIT_TIMEOUT_MS }).toBe(0);
  await homePage.close();

  const page = await openPage('rim', { url, context });
  await findButton(page, 'Scores').click();
  await expectReleasedScores(page, 'rim');
  await expectStoredBuildToPlay(page, `Watch ${submission.name}’s ${score.toLocaleString('en')}`, score);
});
