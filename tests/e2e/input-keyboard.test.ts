import { expect, test } from 'vitest';
import { advanceFrames, findButton, openPage, readDebugValue } from '../support/browser.ts';
import { finishRun } from '../support/runs.ts';
import { getFocusedLabel, openSpiedPage, pressStart, readSeatControls, startSpiedRun } from '../support/view-spy.ts';

/** Dispatches a key event with physical position `code` and layout value `key`. */
async function dispatchLayoutKey(page, type, code, key) {
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send('Input.dispatchKeyEvent', { type, code, key, text: type === 'keyDown' ? key : undefined });
}

test('a name containing bound keys, IME text and markup is stored and shown as plain text', async () => {
  const page = await openPage('rim?debug');
  await finishRun(page);
  await page.waitForSelector('input:focus');
  await page.keyboard.type('wasd p');
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send('Input.imeSetComposition', { text: 'か', selectionStart: 1, selectionEnd: 1 });
  await cdpSession.send('Input.insertText', { text: '花' });
  await page.keyboard.insertText(`<img "'>&${'x'.repeat(500)}`);
  expect(await readDebugValue(page, 'phase')).toBe('over');
  await page.keyboard.press('Enter');
  const expectedName = `wasd p花<img "'>&`;
  expect(await page.locator('.scores bdi').textContent()).toBe(expectedName);
  await findButton(page, 'Scores').click();
  expect(await page.locator('.scores-page bdi').textContent()).toBe(expectedName);
  expect(await page.locator('img').count()).toBe(0);
});

test('bindings use key codes under AZERTY, Cyrillic and Caps Lock, and labels use the layout', async () => {
  const page = await startSpiedRun('hush');
  for (const key of ['W', 'ц', 'z']) {
    await dispatchLayoutKey(page, 'keyDown', 'KeyW', key);
    expect((await readSeatControls(page)).heldActions, key).toContain('up');
    await dispatchLayoutKey(page, 'keyUp', 'KeyW', key);
    expect((await readSeatControls(page)).heldActions).toEqual([]);
  }
  await page.keyboard.press('Escape');
  await findButton(page, 'Settings').click();
  expect(await findButton(page, /^Up, Key/).textContent()).toContain('Z');
});

test('a rebound key triggers its action, appears in prompts, is unbound from its old action, persists and can be reset', async () => {
  const page = await openSpiedPage('rim');
  const { fire: fireAction, clockwise: clockwiseAction } = await page.evaluate('game.actions');
  await findButton(page, 'Settings').click();
  for (const key of ['Escape', clockwiseAction.keys[0], 'KeyJ']) {
    await findButton(page, `${fireAction.label}, Key:`).click();
    await page.keyboard.press(key);
  }
  await page.keyboard.press('Escape');
  expect(await page.locator('.quick-help kbd').allTextContents()).toContain('J');

  const reloadedPage = await startSpiedRun('rim', { context: page.context() });
  for (const key of [fireAction.keys[0], clockwiseAction.keys[0], 'KeyJ']) await reloadedPage.keyboard.down(key);
  expect((await readSeatControls(reloadedPage)).pressedActions).toEqual(['fire']);
  await reloadedPage.keyboard.up('KeyJ');
  expect((await readSeatControls(reloadedPage)).heldActions).toEqual([]);
  await reloadedPage.keyboard.press('Escape');
  await findButton(reloadedPage, 'Settings').click();
  await findButton(reloadedPage, 'Reset keys').click();
  expect(await findButton(reloadedPage, `${fireAction.label}, Key:`).textContent()).toContain('Space');
});

test('fire can be held, toggled or automatic', async () => {
  const isFiring = async (page) => (await readSeatControls(page)).heldActions.includes('fire');
  const togglePage = await startSpiedRun('rim', { settings: { toggle: true } });
  for (const isFiringExpected of [true, false, true]) {
    await togglePage.keyboard.press('Space');
    expect(await isFiring(togglePage)).toBe(isFiringExpected);
  }
  expect(await isFiring(await startSpiedRun('rim', { settings: { autoFire: true } }))).toBe(true);
  const holdPage = await startSpiedRun('rim');
  await holdPage.keyboard.press('Space');
  expect(await isFiring(holdPage)).toBe(false);
});

test('text input delivers dead keys, IME text and Backspace exactly once', async () => {
  const page = await openSpiedPage('rim');
  await page.evaluate('game.usesTextInput = () => true');
  await pressStart(page);
  await page.waitForSelector('.surface input:focus', { state: 'attached' });
  await page.keyboard.type('Ca ');
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await cdpSession.send('Input.insertText', { text: 'é' });
  await page.mouse.click(600, 300);
  for (const key of ['Backspace', 'Backspace', 'ArrowLeft', 'x']) await page.keyboard.press(key);
  expect((await readSeatControls(page)).typedText).toBe('Ca é\b\bx');
});

test('on a phone, composition text is delivered once it is committed', async () => {
  const page = await openSpiedPage('rim', { screen: 'phone' });
  await page.evaluate('game.usesTextInput = () => true');
  await pressStart(page);
  await page.waitForSelector('.surface input:focus', { state: 'attached' });
  const cdpSession = await page.context().newCDPSession(page);
  for (const text of ['s', 'su', 'sun'])
    await cdpSession.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  expect(await readSeatControls(page)).toMatchObject({ typedText: '', composingText: 'sun' });
  await cdpSession.send('Input.insertText', { text: 'sun' });
  expect(await readSeatControls(page)).toMatchObject({ typedText: 'sun', composingText: '' });
});

test('a panel captures the keyboard, ignores a held fire key, and returns the keyboard when closed', async () => {
  const page = await startSpiedRun('rim');
  await page.keyboard.down('Space');
  await advanceFrames(page, 1);
  await page.evaluate("viewContext.showPanel('Shop')");
  await page.waitForSelector('.panel');
  await page.evaluate(`{
    const [buyButton, leaveButton] = ['Buy', 'Leave'].map((textContent) => Object.assign(document.createElement('button'), { textContent }));
    document.querySelector('.panel').append(buyButton, leaveButton);
    buyButton.focus();
    window.purchaseCount = 0;
    buyButton.onclick = () => purchaseCount++;
    leaveButton.onclick = () => viewContext.showPanel(null);
  }`);
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => getFocusedLabel(page)).toBe('Leave');
  expect([await page.evaluate('purchaseCount'), (await readSeatControls(page)).pressedActions]).toEqual([0, ['fire']]);
  // The panel ignores presses shortly after the fire key.
  await page.waitForTimeout(400);
  await page.keyboard.press('Enter');
  await page.waitForSelector('.surface:focus');
  await page.keyboard.down('Space');
  expect((await readSeatControls(page)).heldActions).toContain('fire');
});

test("binding player 1's key to player 2 shows the conflict until player 1 has another key", async () => {
  const page = await openSpiedPage('rim');
  await findButton(page, 'Settings').click();
  await findButton(page, 'Zap, Player 2:').click();
  expect(await page.locator('.conflict').count()).toBe(0);
  await page.keyboard.press('Space');
  expect(await page.getByRole('alert').textContent()).toMatch(/Space is player 2’s key, and is not player 1’s Fire/);
  await findButton(page, /^Fire, Key: .*conflict$/).click();
  await page.keyboard.press('KeyJ');
  await findButton(page, 'Fire, Key: J').waitFor();
  expect(await page.locator('.conflict').count()).toBe(0);
});
