import { expect } from 'vitest';
import { fitCamera } from '../../src/engine/graphics/camera.ts';
import { createDrawList } from '../../src/engine/graphics/draw-list.ts';
import { resizeViewport } from '../../src/engine/graphics/viewport.ts';
import { computeLayout, toWorldPoint } from '../../src/games/coin/view/camera.ts';
import { advanceFrames, openPage, playTicks, readDebugValue } from './browser.ts';
import { startRun } from './runs.ts';

export async function waitForThrowableRock(page) {
  for (let attemptIndex = 0; attemptIndex < 200; attemptIndex++) {
    const { phase, phaseTicks, ship, railRocks } = await readDebugValue(page, 'state');
    if (phase === 'playing' && phaseTicks > 60 && ship.wreckTicks === 0 && railRocks[0]) return railRocks[0];
    await playTicks(page, 30);
  }
  throw new Error('Timed out after 6,000 ticks waiting for state.railRocks[0] in the playing phase.');
}

export function toScreenPosition(page, rock) {
  const { width, height } = page.viewportSize();
  const drawList = createDrawList();
  resizeViewport(drawList, width, height);
  const layout = computeLayout(drawList.safeArea);
  fitCamera(drawList, layout.cameraBounds);
  const { x, y } = toWorldPoint(layout, rock.x, rock.y);
  return [drawList.camera.x + x * drawList.camera.scale, drawList.camera.y + y * drawList.camera.scale];
}

export async function startGame(options) {
  const page = await openPage('coin?debug', options);
  await startRun(page);
  await advanceFrames(page, 5);
  expect(await readDebugValue(page, 'state.phase')).toBe('intro');
  return page;
}

export async function openGameMode(query, options) {
  const page = await openPage(`coin?debug&${query}`, options);
  await page.setViewportSize({ width: 640, height: 400 });
  return page;
}

export async function startAndSkipIntro(page, buttonName = 'Start') {
  await startRun(page, buttonName);
  await advanceFrames(page, 5);
  await page.keyboard.press('Enter');
  await advanceFrames(page, 2);
}
