import { expect, test } from 'vitest';
import { loadRulesModules } from '../../../src/core/lazy-module.ts';
import { createRun } from '../../../src/core/simulation/run.ts';
import { solveShot } from '../../../src/games/crater/rules/ai/solver.ts';
import { rules } from '../../../src/games/crater/rules/index.ts';
import { auditAccessibility } from '../../support/accessibility-audit.ts';
import {
  advanceFrames,
  createTouchScreen,
  findButton,
  openPage,
  playTicks,
  playUntilOver,
  readDebugValue,
  WAIT_TIMEOUT_MS,
} from '../../support/browser.ts';
import { findChoice, pressKey, selectSetupChoices } from '../../support/crater.ts';
import { connectGamepad } from '../../support/gamepads.ts';
import {
  clickButton,
  closeEditor,
  copyLink,
  expectCardNames,
  importPastedText,
  openLibrary,
  toDebugRoute,
} from '../../support/library.ts';
import { openJoinScreen, openLobby, TINY_VIEWPORT, waitForPhase } from '../../support/room-pages.ts';
import { downloadByClick, startRun } from '../../support/runs.ts';

await loadRulesModules(rules);

async function openNewMap(pageOptions) {
  const page = await openPage('crater?debug', pageOptions);
  await openLibrary(page, 'Map editor');
  await clickButton(page, 'New map');
  return page;
}

/** Converts the world coordinates `x` and `y` to page coordinates. */
async function toPagePosition(page, [x, y]) {
  return page.locator('.field-layers svg').evaluate(
    (svg, [worldX, worldY]) => {
      const point = new DOMPoint(worldX, worldY).matrixTransform(svg.getScreenCTM());
      return [point.x, point.y];
    },
    [x, y],
  );
}

async function dragMouse(page, startCoordinates, endCoordinates = startCoordinates) {
  await page.mouse.move(...(await toPagePosition(page, startCoordinates)));
  await page.mouse.down();
  await page.mouse.move(...(await toPagePosition(page, endCoordinates)), { steps: 2 });
  await page.mouse.up();
}

async function exportMap(page) {
  return JSON.parse(await downloadByClick(page, findButton(page, 'Export')));
}

test('a map edited with the mouse persists across a reload and invalid imports, and is playable online', async () => {
  const page = await openNewMap();
  await dragMouse(page, [120, 330], [120, 208]);
  await clickButton(page, 'Tank');
  await dragMouse(page, [120, 150]);
  await dragMouse(page, [320, 200]);
  await page.keyboard.press('Control+z');
  await clickButton(page, 'Spring');
  await page.getByText('Add items').click();
  await clickButton(page, 'Mole');
  const { mode, ...map } = await exportMap(page);
  expect(map).toMatchObject({ walls: 'spring', kit: { mole: 1 }, tanks: [{}, {}, {}, {}, { x: 120 }] });
  expect(map.heightProfile[15]).toBeCloseTo(32, 0);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([' '.repeat(2 ** 21)], 'huge.crater.json'));
    dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  });
  await page.getByText('huge.crater.json: That is over the limit of 1 MB.').waitFor();
  expect(await exportMap(page)).toEqual({ mode, ...map });
  await closeEditor(page);

  await importPastedText(page, JSON.stringify(map).slice(0, -20));
  await page.getByText('neither a link nor a whole .crater.json file').waitFor();
  await importPastedText(page, JSON.stringify({ ...map, edits: Array(301).fill([9, 9, 9]) }));
  await page.getByText('A map has a list of 0 to 300 terrain edits').waitFor();
  await page.reload();
  await openLibrary(page, 'Map editor');
  await expectCardNames(page, ['My map']);

  const hostPage = await openLobby('crater', '', { context: page.context() });
  await page.close();
  await selectSetupChoices(hostPage, ['Battlefield', 'My map for 5']);
  await clickButton(hostPage, 'Add a bot');
  await findChoice(hostPage, 'Teams', '2').click();
  await findChoice(hostPage, 'Orange', 'A').waitFor();
  await findChoice(hostPage, 'Lime', 'B').click();
  await findChoice(hostPage, 'Orange', 'A').click();
  const guestPage = await openJoinScreen(hostPage);
  await guestPage.getByRole('textbox').fill('Grace');
  await findButton(guestPage, 'Join').click();
  await hostPage.getByRole('group', { name: 'Orange' }).getByText('Grace').waitFor();
  await auditAccessibility(hostPage, 'set-up in a room');
  await clickButton(guestPage, 'See the setup');
  expect(await findChoice(guestPage, 'Battlefield', 'My map for 5').getAttribute('aria-pressed')).toBe('true');
  expect(await findChoice(guestPage, 'Rounds', '7').isDisabled()).toBe(true);
  const pages = [hostPage, guestPage];
  for (const roomPage of pages) await clickButton(roomPage, 'Back');
  // The guest is marked ready on joining.
  await clickButton(hostPage, 'Ready');
  await waitForPhase(pages, 'playing');
  expect(await readDebugValue(guestPage, 'state.config.map')).toEqual(map);
  expect((await readDebugValue(guestPage, 'state.tanks')).map(({ team }) => team)).toEqual([0, 0, 1]);
});

test('Start plays the latest version of the selected map', async () => {
  const page = await openNewMap();
  await closeEditor(page);
  await page.goBack();
  await selectSetupChoices(page, ['Battlefield', 'My map for 4']);
  await page.goBack();
  await openLibrary(page, 'Map editor');
  await findButton(page, 'Edit My map').click();
  await clickButton(page, 'Erase');
  await dragMouse(page, [56, 305]);
  await closeEditor(page);
  await page.goBack();
  await page.getByText('Practice: this run is not ranked.').waitFor();
  await startRun(page);
  expect((await readDebugValue(page, 'state.tanks')).map(({ x }) => x)).toEqual([584, 186, 454]);
});

test('a puzzle can be shared only after its author has solved its current version', async () => {
  const page = await openPage('crater?mode=puzzles&debug');
  await openLibrary(page, 'Puzzle editor');
  await clickButton(page, 'New puzzle');
  await clickButton(page, 'Share');
  await page.getByText('Solve the puzzle yourself first').waitFor();
  const { mode, ...map } = await exportMap(page);
  const { state } = createRun('crater', rules, { mode, map }, 1);
  const { angle, power } = solveShot(state, 0, state.tanks[1], state.wind);
  await page.setViewportSize(TINY_VIEWPORT);
  await startRun(page, 'Test');
  await playTicks(page, 20);
  await page.keyboard.down('Shift');
  await pressKey(page, angle > 45 ? 'ArrowUp' : 'ArrowDown', Math.abs(angle - 45));
  await pressKey(page, power > 50 ? 'ArrowRight' : 'ArrowLeft', Math.abs(power - 50));
  await page.keyboard.up('Shift');
  await playUntilOver(page, () => pressKey(page, 'Space'), 60);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goBack();
  await page.getByText('Solved ★★★').waitFor();
  await page.getByLabel('Name').fill('Mesa');
  const link = await copyLink(page);
  await clickButton(page, 'Wrap');
  await clickButton(page, 'Share');
  await page.getByText('Solve the puzzle yourself first').waitFor();

  const recipientPage = await openPage(toDebugRoute(link));
  await startRun(recipientPage);
  expect(await readDebugValue(recipientPage, 'state.config.map')).toEqual({ ...map, name: 'Mesa' });
});

test('keyboard, gamepad and touch input each edit the map', async () => {
  const page = await openNewMap({ screen: 'phone' });
  const initialEditCount = (await exportMap(page)).edits.length;
  await page.getByRole('application', { name: 'Field', exact: true }).focus();
  for (const key of ['Enter', 'Digit5', 'Space', 'Digit7', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Space'])
    await page.keyboard.press(key);
  await page.keyboard.press('Escape');
  const keyboardMap = await exportMap(page);
  expect([keyboardMap.edits.at(-1), keyboardMap.tanks.at(-1)]).toEqual([[320, 240, -20], { x: 320, y: 219 }]);

  const gamepad = await connectGamepad(page);
  await page.getByRole('application', { name: 'Field', exact: true }).focus();
  // X undoes both keyboard edits, and Y cycles from Tank to Dirt.
  await gamepad.pressButtons('A', 'X', 'X', 'Y', 'Y', 'Y', 'Y', 'Y');
  await gamepad.holdButton('A');
  await gamepad.setAxes(1, 0);
  await advanceFrames(page, 12);
  await gamepad.setAxes(0, 0);
  await gamepad.releaseButton('A');
  await gamepad.pressButtons('B');
  const { edits, tanks } = await exportMap(page);
  expect([edits[initialEditCount], tanks.length]).toEqual([[320, 208, -20], 4]);
  expect(edits.at(-1)[0]).toBeGreaterThan(360);

  await clickButton(page, 'Tank');
  await clickButton(page, 'Zoom');
  const touchScreen = await createTouchScreen(page);
  await touchScreen.startTouches(await toPagePosition(page, [56, 305]));
  await touchScreen.moveTouches(await toPagePosition(page, [106, 280]));
  await touchScreen.endTouches();
  await expect.poll(async () => (await exportMap(page)).tanks[0].x, { timeout: WAIT_TIMEOUT_MS }).toBe(106);
});

test('on a phone, the first tap only selects an item, and the next player starts on the Buy tab', async () => {
  const page = await openPage('crater?debug', { screen: 'phone' });
  await selectSetupChoices(page, ['Orange', 'Person'], ['Starting cash', '$10,000'], ['Rounds', '7']);
  await page.getByRole('group', { name: 'Orange' }).getByLabel('Name').fill('Grace');
  await auditAccessibility(page, 'set-up');
  await startRun(page);
  await playTicks(page, 40);
  const tapTile = async (namePattern) => {
    await findButton(page, namePattern).tap();
    await advanceFrames(page, 2);
    return readDebugValue(page, 'state.tanks[0].cash');
  };
  await page.locator('.tile.previewed', { hasText: 'Sledge' }).waitFor();
  expect(await page.getByRole('button', { name: /^Buy \d/ }).count()).toBe(0);
  expect([await tapTile(/^Sledge/), await tapTile(/^Sledge/)]).toEqual([10_000, 7000]);
  await findChoice(page, 'Trade', 'Sell').tap();
  expect([await tapTile(/^Shell/), await tapTile(/^Shell/)]).toEqual([7000, 7300]);
  await auditAccessibility(page, 'the Sell tab');
  await findButton(page, 'Done').tap();
  await advanceFrames(page, 2);
  await page.getByRole('heading', { name: /^Grace/ }).waitFor();
  expect(await findChoice(page, 'Trade', 'Buy').getAttribute('aria-pressed')).toBe('true');
  expect(await readDebugValue(page, 'state.config.rounds')).toBe(7);
});
