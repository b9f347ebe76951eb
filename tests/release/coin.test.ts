import { expect, test } from 'vitest';
import { PRICE_CENTS } from '../../src/games/coin/rules/modes/career/upgrades.ts';
import { UPGRADE_DESCRIPTIONS } from '../../src/games/coin/view/modes/career/upgrade-descriptions.ts';
import { auditAccessibility } from '../support/accessibility-audit.ts';
import {
  advanceFrames,
  expectScoreToSurviveReload,
  findButton,
  openPage,
  playTicks,
  playUntilOver,
  readDebugValue,
} from '../support/browser.ts';
import { openGameMode, startAndSkipIntro, startGame, waitForThrowableRock } from '../support/coin.ts';
import { waitForStoredReplays } from '../support/runs.ts';

test('a classic run ends, and its score survives a reload', async () => {
  const page = await startGame();
  await page.keyboard.press('Space');
  // A small viewport renders faster, and red-zone throws end the run soonest.
  await page.setViewportSize({ width: 480, height: 320 });
  const throwInRedZone = async () => {
    for (const rock of await readDebugValue(page, 'state.railRocks')) {
      if (rock.redZoneStart === null || Math.abs(Math.cos(rock.phase)) > rock.redZoneStart)
        await page.keyboard.press(rock.label);
    }
  };
  await playUntilOver(page, throwInRedZone, 60);
  expect(await readDebugValue(page, 'status.score')).toBeGreaterThan(25);
  await page.getByText('Earned in').waitFor();
  await expectScoreToSurviveReload(page);
  await page.getByRole('columnheader', { name: 'Time' }).waitFor();
});

test('career: the shop opens between customers, and typing an upgrade name buys it and deducts the price', async () => {
  const page = await openGameMode('mode=career&seed=1');
  await startAndSkipIntro(page);
  for (let attemptIndex = 0; (await readDebugValue(page, 'state.shopOffer')).length === 0; attemptIndex++) {
    expect(attemptIndex).toBeLessThan(100);
    for (const { label } of await readDebugValue(page, 'state.railRocks')) await page.keyboard.press(label);
    await playTicks(page, 120);
  }
  await playTicks(page, 120);
  await findButton(page, 'Keep the coins').waitFor();
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Keep the coins');
  await auditAccessibility(page, 'the shop');
  const [upgradeId] = await readDebugValue(page, 'state.shopOffer');
  const initialCents = await readDebugValue(page, 'status.score');
  await page.keyboard.type(UPGRADE_DESCRIPTIONS[upgradeId].name.split(' ')[0]);
  await advanceFrames(page, 3);
  expect([await readDebugValue(page, 'state.upgrades'), await readDebugValue(page, 'status.score')]).toEqual([
    [upgradeId],
    initialCents - PRICE_CENTS[upgradeId],
  ]);
});

test('versus: at one keyboard the arrows fly and the letters throw, before and after the swap', async () => {
  const page = await openGameMode('mode=versus&seed=1');
  await startAndSkipIntro(page);
  for (const targetLevel of [1, 2]) {
    for (let attemptIndex = 0; (await readDebugValue(page, 'state.level')) < targetLevel; attemptIndex++) {
      expect(attemptIndex).toBeLessThan(100);
      for (const { label } of await readDebugValue(page, 'state.railRocks')) await page.keyboard.press(label);
      await playTicks(page, 120);
    }
    const { label } = await waitForThrowableRock(page);
    await page.keyboard.down('ArrowLeft');
    await page.keyboard.press(label);
    await advanceFrames(page, 2);
    expect(await readDebugValue(page, 'state')).toMatchObject({
      ship: { controls: { turn: -1 } },
      customer: { thrownRockCount: 1 },
    });
    await page.keyboard.up('ArrowLeft');
  }
});

test('words: Tab restarts immediately, and the abandoned run is saved as a replay', async () => {
  const page = await openPage('coin?mode=words&debug');
  await startAndSkipIntro(page, 'Start');
  await playTicks(page, 100);
  await page.keyboard.press('Tab');
  await expect.poll(() => readDebugValue(page, 'tick'), { timeout: 30_000 }).toBe(0);
  await waitForStoredReplays(page, 1);
});
