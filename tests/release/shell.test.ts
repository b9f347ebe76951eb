import { expect, test } from 'vitest';
import { advanceFrames, findButton, openPage, readDebugValue } from '../support/browser.ts';
import { finishRun, quitRun, readScoreRows, startRun } from '../support/runs.ts';

test('on a phone in landscape, all cabinets, the title menu and the game-over screen fit the viewport', async () => {
  const page = await openPage('', { screen: 'sideways' });
  const listOffscreenElements = (selector) =>
    page.$$eval(selector, (elements) =>
      elements
        .filter(
          (element) => element.getBoundingClientRect().top < 0 || element.getBoundingClientRect().bottom > innerHeight,
        )
        .map((element) => element.textContent),
    );
  expect(await listOffscreenElements('.cabinet')).toEqual([]);
  await page.getByRole('link', { name: 'Crater' }).tap();
  await findButton(page, 'Start').waitFor();
  expect(await listOffscreenElements('.title-menu button')).toEqual([]);
  await startRun(page);
  await quitRun(page);
  await page.waitForSelector('form :focus');
  expect(await listOffscreenElements('.dialog-content :is(h2, table, figure, button)')).toEqual([]);
});

test('Space on the game-over screen submits and restarts, unless the name is being edited', async () => {
  const page = await openPage('rim?debug');
  await finishRun(page);
  await page.waitForSelector('input:focus');
  await page.keyboard.type('Ann B');
  await page.keyboard.press('Enter');
  await finishRun(page);
  await page.waitForSelector('input:focus');
  await page.keyboard.press('Space');
  await page.waitForSelector('.playing');
  await page.reload();
  expect((await readScoreRows(page)).map(([, name]) => name)).toEqual(['Ann B', 'Ann B']);
});

test.each(['rim', 'crater?mode=range'])('a score of 0 in %s shows no name field and is not listed', async (route) => {
  const page = await openPage(route);
  await startRun(page);
  await quitRun(page);
  await page.waitForSelector('form .primary:focus');
  expect(await page.locator('form :is(input, button)').allTextContents()).toEqual(['Play again', 'Watch', 'Menu']);
  await page.keyboard.press('Escape');
  expect(await readScoreRows(page)).toEqual([]);
});

test('a software WebGL implementation selects Canvas 2D, and a GPU selects WebGL', async () => {
  const detectRenderer = async (gpuName) => {
    const initScript = `{ const { getParameter } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) { return name === 0x9246 ? '${gpuName}' : getParameter.call(this, name); } }`;
    const page = await openPage('rim?debug', { initScript });
    await page.waitForLoadState('networkidle');
    await advanceFrames(page, 2);
    return [await readDebugValue(page, 'painter'), await page.locator('canvas').count()];
  };
  expect([await detectRenderer('llvmpipe'), await detectRenderer('A graphics card')]).toEqual([
    ['2d', 1],
    ['gl', 1],
  ]);
});

test("the home screen's demos share one WebGL context, and keep running while it is lost and after it is restored", async () => {
  const initScript = `{ const { getContext } = HTMLCanvasElement.prototype;
    window.glContexts = [];
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (kind === 'webgl2') glContexts.push(context);
      return context;
    }; }`;
  const page = await openPage('?painter=gl', { initScript });
  const cabinetCount = await page.locator('.cabinet').count();
  const expectLitDemos = async (canvasesPerCabinet) => {
    await page.waitForFunction(
      `document.querySelectorAll('canvas').length === ${cabinetCount * canvasesPerCabinet}`,
      null,
      { polling: 50 },
    );
    await advanceFrames(page, 2);
    const litFlags = await page.locator('.screen canvas:last-child').evaluateAll((canvases) =>
      canvases.map((canvas) =>
        canvas
          .getContext('2d')
          .getImageData(0, 0, canvas.width, canvas.height)
          .data.some((value, i) => i % 4 < 3 && value > 100),
      ),
    );
    expect(litFlags).toEqual(Array(cabinetCount).fill(true));
  };
  await expectLitDemos(1);
  expect(await page.evaluate('glContexts.filter((gl) => !gl.isContextLost()).length')).toBe(1);
  await page.evaluate(`(window.lossExtension = glContexts.at(-1).getExtension('WEBGL_lose_context')).loseContext()`);
  await expectLitDemos(2);
  await page.evaluate('lossExtension.restoreContext()');
  await expectLitDemos(1);
});
