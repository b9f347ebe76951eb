import { expect, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { encodeOptions } from '../../src/shell/sharing/options-codec.ts';
import { advanceFrames, findButton, openPage, playTicks, readDebugValue } from '../support/browser.ts';
import { finishRun, readScoreRows, startRun, submitScoreAs } from '../support/runs.ts';
import { getFocusedLabel } from '../support/view-spy.ts';

test('the home screen shows an animated demo for each game, and Enter opens the focused one', async () => {
  const page = await openPage('');
  await expect.poll(() => page.locator('.cabinet canvas').count(), { timeout: 60_000 }).toBe(GAME_REGISTRY.length);
  const captureDemoFrames = async () => {
    await advanceFrames(page, 20);
    return page.$$eval('.cabinet canvas', (elements) => elements.map((canvas) => canvas.toDataURL()));
  };
  const listStaticDemos = async () => {
    const [earlierFrames, laterFrames] = [await captureDemoFrames(), await captureDemoFrames()];
    return GAME_REGISTRY.filter((_, i) => earlierFrames[i] === laterFrames[i]).map(({ id }) => id);
  };
  await expect.poll(listStaticDemos, { timeout: 60_000 }).toEqual([]);
  await page.getByRole('link', { name: GAME_REGISTRY[1].name }).focus();
  await page.keyboard.press('Enter');
  await findButton(page, 'Start').waitFor();
  expect(await page.title()).toBe(`${GAME_REGISTRY[1].name} · Phosphor`);
});

test.each([
  ['pong', /no game "pong".*rim, coin/],
  ['rim?mode=hard', /no mode "hard".*classic/],
  ['rim?level=0', /level must be a whole number/],
  ['rim?bot=<b>', /no bot.*novice, regular, expert/],
  ['rim?with=abc', /link is damaged/],
])('the invalid route #/%s shows the cause and a link to the home screen', async (route, expectedMessage) => {
  const page = await openPage(route);
  expect(await page.locator('.error-screen').textContent()).toMatch(expectedMessage);
  await page.getByRole('link', { name: 'Back to the arcade' }).click();
  await page.waitForSelector('.cabinet');
});

test('a shared link applies its options, and one that decompresses past the limit is rejected', async () => {
  const page = await openPage(`rim?debug&with=${await encodeOptions({ mode: 'classic', level: 3 })}`);
  await startRun(page);
  expect(await readDebugValue(page, 'status.level')).toBe(3);
  const oversizedPage = await openPage(`rim?with=${await encodeOptions({ filler: 'x'.repeat(9e6) })}`);
  expect(await oversizedPage.locator('.error-screen').textContent()).toMatch(/over 2 MB/);
});

test('a run with a seed parameter is recorded as practice', async () => {
  const page = await openPage('rim?seed=5&debug');
  await finishRun(page);
  await submitScoreAs(page, 'Pat');
  expect(await readScoreRows(page)).toEqual([['Practice', 'Pat']]);
});

test('Tab wraps inside the game-over dialog, and Escape submits the score', async () => {
  const page = await openPage('rim?debug');
  await finishRun(page);
  await page.waitForSelector('input:focus');
  await page.keyboard.press('Shift+Tab');
  expect(await getFocusedLabel(page)).toMatch(/^Cancel/);
  await page.keyboard.press('Tab');
  await page.keyboard.type('Ann');
  await page.keyboard.press('Escape');
  expect(await readScoreRows(page)).toEqual([['Top ten', 'Ann']]);
});

test('Cancel discards the score, and Scores shows its empty state', async () => {
  const page = await openPage('rim?debug');
  await finishRun(page);
  await findButton(page, 'Cancel').click();
  await findButton(page, 'Scores').click();
  await page.getByText('No scores yet').waitFor();
  expect(await page.getByRole('table').count()).toBe(0);
});

test('window.phosphor is read-only, and is absent without debug', async () => {
  const page = await openPage('rim?debug');
  await startRun(page);
  await playTicks(page, 50);
  const initialDebugJson = await page.evaluate('JSON.stringify(phosphor)');
  await page.evaluate('phosphor.tick = 0; for (const key in phosphor.state) phosphor.state[key] = null');
  expect(await page.evaluate('JSON.stringify(phosphor)')).toBe(initialDebugJson);
  expect(Object.keys(JSON.parse(initialDebugJson))).toEqual([
    'game',
    'phase',
    'tick',
    'status',
    'state',
    'input',
    'painter',
  ]);
  expect(await (await openPage('rim')).evaluate('"phosphor" in window')).toBe(false);
});

test('mute survives a reload', async () => {
  const page = await openPage('rim');
  await findButton(page, 'Mute').click();
  await page.reload();
  expect(await findButton(page, 'Mute').getAttribute('aria-pressed')).toBe('true');
});
