import { expect, test } from 'vitest';
import {
  advanceFrames,
  createTouchScreen,
  expectScoreToSurviveReload,
  findButton,
  openPage,
  playTicks,
  readDebugValue,
} from '../../support/browser.ts';
import {
  clickButton,
  closeEditor,
  copyLink,
  expectCardNames,
  importPastedText,
  toDebugRoute,
} from '../../support/library.ts';
import { quitRun, startRun, waitForStoredReplays } from '../../support/runs.ts';

const readPlayer = (page) => page.evaluate(() => window.phosphor.state.players?.[0] ?? window.phosphor.state.player);

async function startGame(options, route = 'hush?debug&mode=classic') {
  const page = await openPage(route, options);
  await startRun(page);
  await advanceFrames(page, 2);
  return page;
}

async function holdKey(page, key, tickCount) {
  await page.keyboard.down(key);
  await playTicks(page, tickCount);
  await page.keyboard.up(key);
}

test('keyboard: the first classic level can be completed, and the score survives a reload', async () => {
  const page = await startGame();
  await page.keyboard.press('Space');
  await advanceFrames(page, 20);
  expect(await readDebugValue(page, 'state.rays.length')).toBe(16);
  await holdKey(page, 'ArrowRight', 105);
  await holdKey(page, 'KeyW', 110);
  await holdKey(page, 'KeyD', 240);
  expect(await readDebugValue(page, 'state.phase')).toBe('escaped');
  await playTicks(page, 245);
  expect(await readDebugValue(page, 'status.level')).toBe(2);
  expect(await readDebugValue(page, 'status.score')).toBeGreaterThan(2000);
  await page.keyboard.press('Escape');
  await findButton(page, 'Quit').click();
  await expectScoreToSurviveReload(page);
});

test('a classic replay plays on a page that was opened in story mode', async () => {
  const page = await startGame();
  await page.keyboard.press('Space');
  await holdKey(page, 'ArrowRight', 105);
  await quitRun(page);
  await waitForStoredReplays(page, 1);
  const storyPage = await openPage('hush?debug', { context: page.context() });
  await findButton(storyPage, 'Scores').click();
  await findButton(storyPage, 'Watch').click();
  await storyPage.waitForSelector('.replay-bar[aria-busy="false"]');
  await playTicks(storyPage, 30);
  expect(await readDebugValue(storyPage, 'state')).toMatchObject({ mode: 'classic', statistics: { callCount: 1 } });
});

test('repeated calls near monsters are fatal, and the key press that retries does not call', async () => {
  const page = await startGame(undefined, 'hush?debug&mode=classic&level=3');
  await holdKey(page, 'ArrowUp', 110);
  await holdKey(page, 'ArrowRight', 40);
  await page.keyboard.down('Space');
  for (let iterationIndex = 0; (await readDebugValue(page, 'state.phase')) === 'playing'; iterationIndex++) {
    expect(iterationIndex).toBeLessThan(60);
    await playTicks(page, 60);
  }
  await page.keyboard.up('Space');
  await playTicks(page, 80);
  await page.keyboard.press('Space');
  await advanceFrames(page, 20);
  expect(await readDebugValue(page, 'state')).toMatchObject({
    levelNumber: 3,
    phase: 'playing',
    rays: [],
    statistics: { deathCount: 1 },
  });
});

test('mouse: a click calls without walking, and a long press walks without calling', async () => {
  const page = await startGame();
  const initialPlayer = await readPlayer(page);
  await page.mouse.click(900, 492);
  await advanceFrames(page, 3);
  expect([await readDebugValue(page, 'state.statistics.callCount'), (await readPlayer(page)).x]).toEqual([
    1,
    initialPlayer.x,
  ]);
  await page.mouse.down();
  await playTicks(page, 50);
  await page.mouse.up();
  await advanceFrames(page, 3);
  expect(await readDebugValue(page, 'state.statistics.callCount')).toBe(1);
  expect((await readPlayer(page)).x).toBeGreaterThan(initialPlayer.x + 60);
});

test('touch: the joystick and the Call button work simultaneously', async () => {
  const page = await startGame({ screen: 'phone' });
  const initialPlayer = await readPlayer(page);
  const touchScreen = await createTouchScreen(page);
  const buttonBounds = await findButton(page, 'Call').boundingBox();
  await touchScreen.startTouches([100, 600]);
  await touchScreen.moveTouches([160, 600]);
  await touchScreen.startTouches(
    [160, 600],
    [buttonBounds.x + buttonBounds.width / 2, buttonBounds.y + buttonBounds.height / 2],
  );
  await playTicks(page, 30);
  await touchScreen.endTouches();
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state.statistics.callCount')).toBe(1);
  expect((await readPlayer(page)).x).toBeGreaterThan(initialPlayer.x + 50);
  expect(await readDebugValue(page, 'input.x')).toBe(0);
});

test('the first story level can be completed from the home page with only keys and live regions', async () => {
  const page = await openPage('');
  await page.getByRole('link', { name: /Hush/ }).press('Enter');
  await findButton(page, 'Start').waitFor();
  await page.keyboard.press('Enter');
  await page.waitForSelector('.playing');
  const readAnnouncements = async () => (await page.locator('.game-screen [aria-live]').allTextContents()).join(' ');
  await advanceFrames(page, 3);
  expect(await readAnnouncements()).toContain('First steps. To play by ear, press G.');
  expect(await page.evaluate(() => document.activeElement.role)).toBe('application');
  await page.keyboard.press('KeyG');
  await advanceFrames(page, 3);
  expect(await readAnnouncements()).toContain('Playing by ear');
  const compassDirections = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
  for (let iterationIndex = 0; !(await readAnnouncements()).includes('You are out'); iterationIndex++) {
    expect(iterationIndex).toBeLessThan(60);
    await page.keyboard.press('KeyQ');
    await advanceFrames(page, 2);
    const [, currentHeading, targetHeading] = (await readAnnouncements()).match(/Facing (\S+)\. .* Head (\S+)\./) ?? [];
    if (!targetHeading) continue;
    const clockwiseOctantCount =
      (compassDirections.indexOf(targetHeading) - compassDirections.indexOf(currentHeading) + 8) % 8;
    for (let i = 0; i < 2 * Math.min(clockwiseOctantCount, 8 - clockwiseOctantCount); i++)
      await page.keyboard.press(clockwiseOctantCount > 4 ? 'ArrowLeft' : 'ArrowRight');
    await holdKey(page, 'ArrowUp', 35);
  }
});

test('touch: a short drag sneaks, and the buttons clap and throw', async () => {
  const page = await startGame({ screen: 'phone' }, 'hush?debug');
  const touchScreen = await createTouchScreen(page);
  await touchScreen.startTouches([100, 600]);
  await touchScreen.moveTouches([122, 600]);
  await playTicks(page, 40);
  expect(await readDebugValue(page, 'input')).toMatchObject({ x: 16, sneak: true });
  await touchScreen.endTouches();
  for (const buttonName of ['Clap', 'Throw']) {
    await findButton(page, buttonName).tap();
    await playTicks(page, 45);
  }
  const noises = await readDebugValue(page, 'state.soundWaves.map((wave) => wave.noise)');
  expect(noises).toEqual(expect.arrayContaining(['tiptoe', 'clap', 'throw']));
  expect(noises).not.toContain('step');
});

test('the editor draws, validates and undoes, and the library imports, shares and plays a second cave', async () => {
  const page = await openPage('hush?debug');
  await findButton(page, 'Editor').click();
  await clickButton(page, 'New cave');
  const waitForStatus = (text) => page.locator('.editor-status', { hasText: text }).waitFor();
  await clickButton(page, 'Wall');
  await page.locator('.editor-canvas').focus();
  for (const key of ['Enter', ...Array(10).fill('ArrowDown'), 'Enter', 'Enter']) await page.keyboard.press(key);
  await clickButton(page, 'Check');
  await waitForStatus('No way leads');
  await page.getByRole('textbox').fill('Renamed');
  await clickButton(page, 'Undo');
  expect(await page.getByRole('textbox').inputValue()).toBe('Renamed');
  await clickButton(page, 'Check');
  await waitForStatus('It can be finished');
  for (const buttonName of ['Danger', 'Flood']) await clickButton(page, buttonName);
  await page.getByLabel('Channel').selectOption('2');
  await clickButton(page, 'Place');
  await page.locator('.editor-canvas text.flood', { hasText: '#2' }).waitFor();
  for (const buttonName of ['Adjust', 'Place']) await clickButton(page, buttonName);
  await page.getByLabel('Channel').selectOption('3');
  await page.locator('.editor-canvas text.flood', { hasText: '#3' }).waitFor();

  await closeEditor(page);
  await importPastedText(
    page,
    'const LEVELS = { 1: { title: "<b>Mine", walls: [], pointStartPos: [.5, .5], monsterPositions: [[.1, .1]] } };',
  );
  await findButton(page, 'Play the set as classic').waitFor();
  await importPastedText(page, '{ 1: { walls: [oops] } }');
  await page.getByText('Line 1, column 16').waitFor();
  await expectCardNames(page, ['<b>Mine', 'Renamed']);
  const link = await copyLink(page, 'Share <b>Mine');
  await clickButton(page, 'Play <b>Mine');
  await page.waitForSelector('.playing');
  expect(await readDebugValue(page, 'state.level')).toMatchObject({
    title: '<b>Mine',
    monsterSpawns: [{ kind: 'sleeper' }],
  });
  expect(await readDebugValue(await startGame(undefined, toDebugRoute(link)), 'state.level.title')).toBe('<b>Mine');
});

test('the levels page starts the first level of any chapter, and disables locked levels', async () => {
  const page = await openPage('hush?debug');
  await findButton(page, 'Levels').click();
  expect(await findButton(page, '10. The dry way').isDisabled()).toBe(true);
  await startRun(page, '9. Ankle deep');
  expect(await readDebugValue(page, 'state.level.title')).toBe('Ankle deep');
});
