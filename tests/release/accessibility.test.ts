import { describe, expect, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { auditAccessibility, auditSubpage } from '../support/accessibility-audit.ts';
import { advanceFrames, findButton, playTicks, readDebugValue } from '../support/browser.ts';
import { connectGamepad } from '../support/gamepads.ts';
import { openSpiedPage, pressStart, startSpiedRun } from '../support/view-spy.ts';

describe.each(GAME_REGISTRY)('$name', ({ id: gameId }) => {
  test('every menu passes the audit and restores the focus', async () => {
    const page = await openSpiedPage(gameId, { screen: 'phone' });
    for (const disclosure of await page.locator('[aria-expanded=false]').all()) await disclosure.click();
    await auditAccessibility(page, 'title');
    const { pages, modes } = await page.evaluate(
      '({ pages: [...(game.pages ?? []), ...(game.creationKinds ?? [])].map(({ label, modes }) => ({ label, modes })), modes: game.rules.modes })',
    );
    const selectMode = (modeId) =>
      page
        .locator('.tab-list button')
        .nth(modes.findIndex(({ id }) => id === modeId))
        .click();
    for (const { label, modes: pageModeIds } of pages) {
      if (pageModeIds) await selectMode(pageModeIds[0]);
      await auditSubpage(page, label);
    }
    if (modes.length > 1) await selectMode(modes[0].id);
    await auditSubpage(page, 'How to play');
    expect(await page.evaluate('Object.values(game.sounds).some(({ caption }) => caption)')).toBe(true);

    await pressStart(page);
    await playTicks(page, 30);
    await auditAccessibility(page, 'play');
    await findButton(page, 'Pause').tap();
    await auditAccessibility(page, 'pause');
    await auditSubpage(page, 'Settings');
    await findButton(page, 'Quit').tap();
    await page.waitForSelector('form :focus');
    await auditAccessibility(page, 'game over');
    await findButton(page, /^(Submit|Menu)/).tap();
    await auditSubpage(page, 'Scores');
  });
});

test('the virtual keyboard and the replay bar pass the audit', async () => {
  const page = await startSpiedRun('rim');
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowLeft');
  await playTicks(page, 400);
  await page.keyboard.press('Escape');
  await findButton(page, 'Quit').click();
  await page.waitForSelector('input:focus');
  const gamepad = await connectGamepad(page);
  await gamepad.pressButtons('A');
  await auditAccessibility(page, 'virtual keyboard');
  await gamepad.pressButtons('B');
  await findButton(page, 'Watch').click();
  await page.getByRole('slider').waitFor();
  await auditAccessibility(page, 'replay bar');
});

test('reduced motion follows the system preference, pauses demos and disables camera shake', async () => {
  const page = await openSpiedPage('rim');
  const isDemoAdvancing = async () => {
    const initialTick = await readDebugValue(page, 'tick');
    await advanceFrames(page, 4);
    return (await readDebugValue(page, 'tick')) > initialTick;
  };
  expect(await isDemoAdvancing()).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.waitForSelector('html.reduced-motion', { state: 'attached' });
  expect(await isDemoAdvancing()).toBe(false);

  const reducedMotionPage = await startSpiedRun('armada', { settings: { reducedMotion: true } });
  const initialCamera = await reducedMotionPage.evaluate('viewContext.shakeScreen(1), drawList.camera');
  await advanceFrames(reducedMotionPage, 1);
  expect(await reducedMotionPage.evaluate('drawList.camera')).toEqual(initialCamera);
});

test('high contrast widens lines, and text size scales the HUD', async () => {
  const measureDrawList = async (settings) => {
    const page = await startSpiedRun('rim?seed=1', { settings });
    await playTicks(page, 60);
    return page.evaluate(`({
      uiScale: drawList.uiScale,
      thinLineCount: drawList.sceneLayer.commands.slice(0, drawList.sceneLayer.commandCount)
        .flatMap((command) => (command.kind === 'geometry' ? command.geometry.commands : command))
        .filter(({ kind, alpha, width }) => kind === 'path' && alpha > 0.5 && width < 1.5).length,
    })`);
  };
  expect(await measureDrawList({})).toEqual({ uiScale: 1, thinLineCount: expect.toSatisfy((count) => count > 10) });
  expect(await measureDrawList({ highContrast: true, textScale: 1.5 })).toEqual({ uiScale: 1.3, thinLineCount: 0 });
});
