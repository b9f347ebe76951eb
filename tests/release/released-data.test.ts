import { describe, expect, inject, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { findButton, WAIT_TIMEOUT_MS } from '../support/browser.ts';
import {
  createReleasedProfile,
  expectReleasedSaveToContinue,
  expectReleasedScores,
  expectStoredBuildToPlay,
  getReleasedDocument,
  openWithReleasedStorage,
  RELEASED_STORAGE,
} from '../support/released-data.ts';

const SAVED_MODES = Object.keys(RELEASED_STORAGE.localStorage)
  .filter((key) => key.startsWith('phosphor:saves:'))
  .map((key) => key.split(':').slice(2))
  .sort();
const RELEASED_GAMES = GAME_REGISTRY.filter(({ id }) => SAVED_MODES.some(([gameId]) => gameId === id));

test.each(SAVED_MODES)(
  'the released save of %s %s continues, and is saved under the current rules',
  async (gameId, modeId) => {
    await expectReleasedSaveToContinue(await openWithReleasedStorage(`${gameId}?debug&mode=${modeId}`), gameId, modeId);
  },
);

describe.each(RELEASED_GAMES)('$name', ({ id: gameId, name: gameName }) => {
  const [{ score }] = getReleasedDocument(`scores:${gameId}`);

  test('the released best, scores and achievements are shown, and the replay plays in its stored build', async () => {
    const page = await openWithReleasedStorage('');
    const cabinetLink = page.getByRole('link', { name: gameName });
    await cabinetLink.getByText(`Best ${score.toLocaleString('en')}`).waitFor();
    await cabinetLink.click();
    await findButton(page, 'Scores').click();
    await expectReleasedScores(page, gameId);
    await expectStoredBuildToPlay(page, 'Watch Ada', score);
  });
});

test('a released queued post that the server rejects keeps its local score and replay, and the device key', async () => {
  // The browser logs the rejection as a console error, so this page is not created by `openPage`.
  const page = await (await createReleasedProfile(inject('url'))).newPage();
  page.setDefaultTimeout(WAIT_TIMEOUT_MS);
  const postRequest = page.waitForRequest('**/api/scores');
  await page.goto(`${inject('url')}#/rim`);
  await postRequest;
  await page.getByText('Your 2,250 was not posted.').waitFor();
  await findButton(page, 'Scores').click();
  await expectReleasedScores(page, 'rim');
  await findButton(page, 'Watch Bo').waitFor();

  const storage = await page.evaluate(() => ({ ...localStorage }));
  expect(Object.keys(storage).sort()).toEqual(Object.keys(RELEASED_STORAGE.localStorage).sort());
  expect(storage['phosphor:device:/']).toBe(RELEASED_STORAGE.localStorage['phosphor:device:/']);
});
