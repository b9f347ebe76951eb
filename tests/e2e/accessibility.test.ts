import { expect, test } from 'vitest';
import { auditAccessibility, auditSubpage } from '../support/accessibility-audit.ts';
import { advanceFrames, findButton, openPage, playTicks, readDebugValue } from '../support/browser.ts';
import { startSpiedRun } from '../support/view-spy.ts';

test('the audit reports an injected violation', async () => {
  const page = await openPage('nowhere');
  await auditAccessibility(page, 'error screen');
  await page.evaluate("document.querySelector('main').append(document.createElement('button'))");
  expect(await page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))')).toEqual([
    'button-name',
  ]);
});

test('home and its settings pass the audit, also with the largest text and high contrast on a phone', async () => {
  const page = await openPage('', { screen: 'phone' });
  await auditAccessibility(page, 'home');
  await auditSubpage(page, 'Settings');
  await findButton(page, 'Settings').click();
  await page.getByLabel('High contrast').check();
  for (let pressCount = 0; pressCount < 2; pressCount++) await findButton(page, 'Text size').click();
  expect(await page.evaluate('getComputedStyle(document.documentElement).fontSize')).toBe('24px');
  await auditAccessibility(page, 'large settings');
  await findButton(page, 'Back').click();
  await auditAccessibility(page, 'large home');
});

test('captions show the name and side of a sound while muted', async () => {
  const page = await startSpiedRun('rim', { settings: { captions: true, muted: true } });
  await page.waitForSelector('.captions', { state: 'attached' });
  await page.evaluate(`{
    const tones = [{ wave: 'sine', hz: 220, seconds: 0.1, gain: 0.1 }];
    viewContext.playSound({ tones, caption: 'Knock' }, -0.8);
    viewContext.playSpatialSound({ tones, caption: 'Growl' }, { right: 3, ahead: 1, gain: 1 });
  }`);
  const readCaptions = (side) => page.locator(`.captions .${side}`).allTextContents();
  expect([await readCaptions('left'), await readCaptions('right')]).toEqual([['Knock'], ['Growl']]);
});

test('at 50% speed the tick rate halves and the score is marked as assisted', async () => {
  const page = await startSpiedRun('rim', { settings: { speedPercent: 50 } });
  await advanceFrames(page, 38);
  expect(await readDebugValue(page, 'tick')).toBe(20);
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowLeft');
  await playTicks(page, 900);
  await page.keyboard.press('Escape');
  await findButton(page, 'Quit').click();
  await findButton(page, 'Submit').click();
  expect(await page.locator('.scores tbody').textContent()).toContain('assisted');
});
