import { MAX_LANE_COUNT } from '../../../src/games/rim/rules/well-geometry.ts';
import { encodeOptions } from '../../../src/shell/sharing/options-codec.ts';
import { runWithArcade, SCREENS } from '../../harness/arcade.ts';
import { computeMedian, roundToDecimals } from '../statistics.ts';

const TYPICAL_LANE_COUNT = 16;
const NUDGE_COUNT = 40;

// Times each nudge from the key event to the completed layout, including saving the well.
const NUDGE_TIMING_SCRIPT = `(async () => {
  const times = [];
  for (let i = 0; i < ${NUDGE_COUNT}; i++) {
    const start = performance.now();
    const key = i % 2 ? 'ArrowDown' : 'ArrowUp';
    document.querySelector('.handle').dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    document.querySelector('.well-preview').getBoundingClientRect();
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times;
})()`;

async function createWellRoute(laneCount: number): Promise<string> {
  const corners = Array.from({ length: laneCount }, (_, i) => ({
    x: Math.round(200 * Math.sin((2 * Math.PI * i) / laneCount)),
    y: Math.round(-200 * Math.cos((2 * Math.PI * i) / laneCount)),
  }));
  const design = { name: 'Round', open: false, corners, pit: { x: 0, y: 30 }, enemies: ['flipper'] };
  return `rim?with=${await encodeOptions({ design })}`;
}

/** Opens shared wells with the typical lane count, the maximum, and ten times the typical count (which is rejected). */
export function measureEditor(): Promise<object> {
  return runWithArcade(async (browser, url) => {
    const rows: Record<string, object> = {};
    for (const laneCount of [TYPICAL_LANE_COUNT, MAX_LANE_COUNT, 10 * TYPICAL_LANE_COUNT]) {
      const page = await browser.newPage({ ...SCREENS.desktop, serviceWorkers: 'block' });
      await page.goto(`${url}#/${await createWellRoute(laneCount)}`);
      await page.waitForSelector(laneCount > MAX_LANE_COUNT ? '.error-screen' : 'canvas');
      const row = { 'link opened or refused, ms': Math.round(await page.evaluate<number>('performance.now()')) };
      if (laneCount <= MAX_LANE_COUNT) {
        await page.getByRole('button', { name: 'Well editor' }).click();
        await page.getByRole('button', { name: 'Add and edit' }).click();
        await page.waitForSelector('.handle');
        Object.assign(row, {
          'a nudge, ms': roundToDecimals(computeMedian(await page.evaluate<number[]>(NUDGE_TIMING_SCRIPT))),
          target: 'within a frame',
        });
      }
      rows[`${laneCount} lanes`] = row;
      await page.close();
    }
    return rows;
  });
}
