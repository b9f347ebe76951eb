// Regenerates the README's screenshots and animation from bot runs, with the WebGL renderer.
import { writeFile } from 'node:fs/promises';
import type { Browser, Page } from 'playwright-core';
import sharp from 'sharp';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { advanceFrames, installManualFrameClock, runWithArcade, SCREENS } from '../harness/arcade.ts';

/** The query string of a representative scenario per game id. Other games use `DEFAULT_QUERY`. */
const SCENARIO_QUERIES: Record<string, string> = {
  rim: 'level=12&seed=1&tick=700',
  coin: 'mode=words&seed=1&tick=2700',
  armada: 'level=40&seed=1&tick=210',
  crater: 'seed=10&tick=932',
  hush: 'level=2&seed=1&tick=420',
};
const DEFAULT_QUERY = 'seed=1&tick=1500';
const OUTPUT_DIRECTORY = 'docs/pictures';
const WARM_UP_FRAME_COUNT = 5;
const LOAD_DELAY_MS = 1000;
const JPEG_QUALITY = 82;

const ANIMATION_HZ = 20;
const FRAMES_PER_SCENE = 36;
/** The frame of each scene that is saved as its screenshot. */
const SCREENSHOT_FRAME_INDEX = 16;
const ANIMATION_WIDTH_PX = 720;
const ANIMATION_QUALITY = 30;
const MAX_ANIMATION_BYTES = 2_000_000;

async function openScene(browser: Browser, url: string, sceneName: string): Promise<Page> {
  const page = await browser.newPage({ ...SCREENS.desktop, serviceWorkers: 'block' });
  await installManualFrameClock(page);
  await page.goto(
    sceneName === 'home'
      ? `${url}#/?painter=gl`
      : `${url}#/${sceneName}?bot=expert&painter=gl&${SCENARIO_QUERIES[sceneName] ?? DEFAULT_QUERY}`,
  );
  await page
    .locator('canvas')
    .nth(sceneName === 'home' ? GAME_REGISTRY.length - 1 : 0)
    .waitFor();
  await advanceFrames(page, WARM_UP_FRAME_COUNT, ANIMATION_HZ);
  await page.waitForTimeout(LOAD_DELAY_MS);
  return page;
}

const frames: Buffer[] = [];
await runWithArcade(async (browser, url) => {
  for (const sceneName of ['home', ...GAME_REGISTRY.map(({ id }) => id)]) {
    const page = await openScene(browser, url, sceneName);
    for (let frameIndex = 0; frameIndex < FRAMES_PER_SCENE; frameIndex++) {
      await advanceFrames(page, 1, ANIMATION_HZ);
      const screenshot = sharp(await page.screenshot({ timeout: 0 }));
      if (frameIndex === SCREENSHOT_FRAME_INDEX && sceneName !== 'home')
        await screenshot.clone().jpeg({ quality: JPEG_QUALITY }).toFile(`${OUTPUT_DIRECTORY}/${sceneName}.jpg`);
      frames.push(await screenshot.resize(ANIMATION_WIDTH_PX).toBuffer());
    }
    await page.close();
  }
});

const animation = await sharp(frames, { join: { animated: true } })
  .webp({ delay: frames.map(() => 1000 / ANIMATION_HZ), quality: ANIMATION_QUALITY })
  .toBuffer();
if (animation.length > MAX_ANIMATION_BYTES)
  throw new Error(`The animation is ${animation.length} bytes, above MAX_ANIMATION_BYTES. Lower ANIMATION_QUALITY.`);
await writeFile(`${OUTPUT_DIRECTORY}/play.webp`, animation);
