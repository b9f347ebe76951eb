import { expect, test } from 'vitest';
import { auditAccessibility } from '../support/accessibility-audit.ts';
import { findButton, WAIT_TIMEOUT_MS } from '../support/browser.ts';
import {
  getLeaderboardRows,
  openPageWithTickets,
  playAndQuit,
  startSqliteServer,
} from '../support/leaderboard-pages.ts';
import { HOUR_MS, submitRuns } from '../support/leaderboards.ts';

const MARKUP_NAME = '<img src=x>"&';

test.each(['desktop', 'phone'])(
  'on a %s, a run is submitted only on request, shows its rank, and plays from the leaderboard',
  async (screenName) => {
    const server = await startSqliteServer();
    const playerNames = [
      'Grace',
      'WWWWWWWWWWWWWWWW',
      'مريم',
      'Linus',
      '春香',
      'Edsger',
      'Barbara',
      'Alan',
      'Hedy',
      'Ken',
      'Radia',
      'Tim',
    ];
    await submitRuns(
      server,
      playerNames.map((name, i) => ({ name, durationSeconds: 150 - 8 * i })),
      Date.now() - HOUR_MS,
    );
    const { page, apiRequests } = await openPageWithTickets(server, 'rim?debug', { screen: screenName });
    const score = await playAndQuit(page);
    await page.getByRole('textbox').fill(MARKUP_NAME);
    await auditAccessibility(page, 'submit button');
    for (const request of apiRequests)
      expect([request.url(), request.postData(), request.headers()['x-device-key']]).toEqual([
        `${server.url}api/tickets/rim`,
        null,
        undefined,
      ]);

    await server.setClock(Date.now());
    await findButton(page, 'Post to the world board').click();
    await page.locator('.rank-list').waitFor();
    expect(await page.locator('.rank-list li').first().textContent()).toBe('#13 of 13 all time');
    await auditAccessibility(page, 'the rank');

    await findButton(page, 'Menu').click();
    await findButton(page, 'Scores').click();
    await page.locator('.leaderboard tfoot').waitFor();
    expect(await page.locator('.leaderboard tfoot td').allTextContents()).toEqual([
      '13',
      `${MARKUP_NAME} you`,
      '1',
      score.toLocaleString('en'),
      '',
    ]);
    await auditAccessibility(page, 'the board');
    await findButton(page, 'Lower ranks').press('Enter');
    await expect.poll(() => getLeaderboardRows(page).count(), { timeout: WAIT_TIMEOUT_MS }).toBe(3);
    await getLeaderboardRows(page).last().getByRole('button', { name: 'Watch' }).click();
    await page.waitForSelector('.replay-bar');
    await findButton(page, 'Close').click();
    await page.getByText('11–13 of 13').waitFor();
    await findButton(page, 'Daily').click();
    await page.getByText('Nobody is on this board.').waitFor();
    await auditAccessibility(page, 'the daily board');
  },
);
