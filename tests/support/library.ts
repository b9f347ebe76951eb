import { expect } from 'vitest';
import { findButton, WAIT_TIMEOUT_MS } from './browser.ts';

export const LIBRARIES = [
  { gameId: 'rim', route: 'rim?debug', label: 'Well editor', noun: 'well' },
  { gameId: 'hush', route: 'hush?debug', label: 'Editor', noun: 'cave' },
  { gameId: 'coin', route: 'coin?mode=words&debug', label: 'Your own words', noun: 'list' },
  { gameId: 'crater', route: 'crater?debug', label: 'Map editor', noun: 'map' },
];

export function clickButton(page, name) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Opens the library `label` from the title screen. */
export async function openLibrary(page, label) {
  await clickButton(page, label);
  await page.waitForSelector('.library-page');
}

export function expectCardNames(page, expectedNames) {
  const readNames = () => page.locator('.creation-preview bdi').allTextContents();
  return expect.poll(readNames, { timeout: WAIT_TIMEOUT_MS }).toEqual(expectedNames);
}

/** Waits until the open editor has committed its writes, then returns to the library. */
export async function closeEditor(page) {
  await page.getByText('Saved', { exact: true }).waitFor();
  await clickButton(page, 'Back');
  await page.waitForSelector('.library-page');
}

/** Pastes `text` into the library's import form. */
export async function importPastedText(page, text) {
  if ((await findButton(page, 'Import').getAttribute('aria-expanded')) === 'false') await clickButton(page, 'Import');
  await page.getByRole('textbox').fill(text);
  await clickButton(page, 'Add this text');
}

/** Clicks the button `name`, and returns the link that is copied to the clipboard. */
export async function copyLink(page, name = 'Share') {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate("navigator.clipboard.writeText('')");
  await clickButton(page, name);
  const readClipboard = () => page.evaluate('navigator.clipboard.readText()');
  await expect.poll(readClipboard, { timeout: WAIT_TIMEOUT_MS }).toContain('with=');
  return readClipboard();
}

/** Returns the part of `link` that `openPage` takes. */
export function toDebugRoute(link) {
  return `${link.split('#/')[1]}&debug`;
}
