import { expect, inject, test } from 'vitest';
import { findButton, openPage, WAIT_TIMEOUT_MS } from '../support/browser.ts';
import { quitRun, startRun, waitForStoredReplays } from '../support/runs.ts';

/**
 * Opens `route`, then fails the next `network.failureCount` requests for `extension`. The browser logs each as a console
 * error, so the page is not created by `openPage`.
 */
async function openWithFailingRequests(route, extension = 'js') {
  const page = await (await openPage('nowhere')).context().newPage();
  page.setDefaultTimeout(WAIT_TIMEOUT_MS);
  await page.goto(`${inject('url')}#/${route}`);
  await page.waitForSelector('[data-menu]');
  const network = { failureCount: Number.POSITIVE_INFINITY };
  await page.route(`**/*.${extension}`, (interceptedRoute) =>
    network.failureCount-- > 0 ? interceptedRoute.abort() : interceptedRoute.continue(),
  );
  return { page, network };
}

test('one failed script request is retried without an error', async () => {
  const { page, network } = await openWithFailingRequests('nowhere');
  network.failureCount = 1;
  await page.evaluate("location.hash = '#/rim'");
  await findButton(page, 'Start').waitFor();
  expect(network.failureCount).toBeLessThan(0);
});

test.each([
  ['game', 'nowhere', 'rim'],
  ['room', 'crater', 'crater?room=new'],
])('a %s that fails to load is reported, and Try again opens it', async (_, firstRoute, route) => {
  const { page, network } = await openWithFailingRequests(firstRoute);
  await page.evaluate(`location.hash = '#/${route}'`);
  await page.getByText('The game did not load').waitFor();
  expect(await page.locator('canvas').count()).toBe(0);
  network.failureCount = 0;
  await findButton(page, 'Try again').click();
  await page.waitForSelector('canvas');
});

test('a run needs no further script, and a page that fails to load is reported and can be retried', async () => {
  const { page, network } = await openWithFailingRequests('rim');
  await startRun(page);
  await page.keyboard.press('Escape');
  await findButton(page, 'Settings').click();
  expect(await page.getByRole('alert').textContent()).toMatch(/did not load/);
  await findButton(page, 'Back').click();
  await findButton(page, 'Quit').click();
  await findButton(page, 'Menu').click();

  await findButton(page, 'Settings').click();
  await page.getByRole('alert').waitFor();
  network.failureCount = 0;
  await findButton(page, 'Try again').click();
  await findButton(page, 'Export everything').waitFor();
});

test('one failed stylesheet request is retried, so a page has its styles', async () => {
  const { page, network } = await openWithFailingRequests('rim', 'css');
  network.failureCount = 1;
  await findButton(page, 'Settings').click();
  await page.waitForFunction(
    () => document.querySelector('.bindings-table')?.computedStyleMap().get('width').unit === 'percent',
  );
  expect(network.failureCount).toBeLessThan(0);
});

test("one failed request for the single-file build is retried, so a run's replay is stored with it", async () => {
  const { page, network } = await openWithFailingRequests('rim', 'html');
  network.failureCount = 1;
  await startRun(page);
  await quitRun(page);
  await waitForStoredReplays(page, 1);
  expect([network.failureCount, await page.locator('.toast').textContent()]).toEqual([-1, '']);
});
