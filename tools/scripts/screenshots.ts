// Builds the site and writes screenshots of the given routes to shots/, using a manual frame clock.
//
//   node tools/scripts/screenshots.ts 'rim?bot=expert&seed=1&tick=900' 'rim' --screens desktop,phone --painters 2d,gl
//
// --screens   any of desktop, phone and sideways
// --painters  the renderers: 2d, gl or both
// --frames    the number of frames before each screenshot
// --count     the number of consecutive screenshots
// --do        actions to perform first: a button name, `hold:<key>`, `key:<key>` or a frame count,
//             as in 'Start,hold:Space,60,key:Escape'
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import {
  advanceFrames,
  installManualFrameClock,
  runWithNewBuild,
  SCREENS,
  type ScreenName,
} from '../harness/arcade.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    screens: { type: 'string', default: 'desktop' },
    painters: { type: 'string', default: '2d' },
    frames: { type: 'string', default: '45' },
    count: { type: 'string', default: '1' },
    do: { type: 'string', default: '' },
  },
});
const LOAD_DELAY_MS = 300;
const WARM_UP_FRAME_COUNT = 5;

async function performAction(page: Page, action: string): Promise<void> {
  const [command, key] = action.split(':');
  if (/^\d+$/.test(action)) await advanceFrames(page, Number(action));
  else if (command === 'hold') await page.keyboard.down(key);
  else if (command === 'key') await page.keyboard.press(key);
  else await page.getByRole('button', { name: action }).first().dispatchEvent('click');
}

await runWithNewBuild({ mode: 'shots', build: { outDir: 'shots/.site' } }, async (browser, url) => {
  for (const route of positionals) {
    for (const screenName of values.screens.split(',') as ScreenName[]) {
      for (const rendererKind of values.painters.split(',')) {
        const page = await browser.newPage(SCREENS[screenName]);
        page.on('pageerror', (error) => console.error(error.stack));
        page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
        await installManualFrameClock(page);
        await page.goto(`${url}#/${route}${route.includes('?') ? '&' : '?'}painter=${rendererKind}`);
        await page.waitForSelector('canvas, .error-screen');
        await advanceFrames(page, WARM_UP_FRAME_COUNT);
        await page.waitForTimeout(route ? LOAD_DELAY_MS : LOAD_DELAY_MS * 8);
        for (const action of values.do.split(',').filter(Boolean)) await performAction(page, action);
        for (let i = 1; i <= Number(values.count); i++) {
          await advanceFrames(page, Number(values.frames));
          const fileName = [route || 'home', values.do, screenName, rendererKind, i].join('-').replace(/\W+/g, '-');
          await page.screenshot({ path: `shots/${fileName}.png`, scale: 'css', timeout: 0 });
          console.log(`shots/${fileName}.png`);
        }
        await page.close();
      }
    }
  }
});
