import { expect } from 'vitest';
import { findButton, openPage, playTicks, readDebugValue } from './browser.ts';
import { startRun } from './runs.ts';

export const getShipX = (page) => readDebugValue(page, 'state.ships[0].x');

export async function startGame(options, query = 'mode=classic&') {
  const page = await openPage(`armada?${query}debug`, options);
  await startRun(page);
  await playTicks(page, 90);
  expect(await readDebugValue(page, 'state.phase')).toBe('fighting');
  return page;
}

export async function getButtonCenter(page, buttonName) {
  const buttonBounds = await findButton(page, buttonName).boundingBox();
  expect(Math.min(buttonBounds.width, buttonBounds.height)).toBeGreaterThanOrEqual(48);
  return [buttonBounds.x + buttonBounds.width / 2, buttonBounds.y + buttonBounds.height / 2];
}
