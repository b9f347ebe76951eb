import { launchFirefox } from './programs.ts';

/** Returns a browser driver; see `browsers.test.ts`. */
export async function launchFirefoxDriver() {
  const firefox = await launchFirefox();
  const page = await firefox.newPage();
  return {
    openUrl: (url) => page.goto(url, { timeout: 0 }),
    reloadPage: () => page.reload({ timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    clickAt: (x, y) => page.mouse.click(x, y),
    holdKey: (key) => page.keyboard.down(key),
    releaseKey: (key) => page.keyboard.up(key),
    close: () => firefox.close(),
  };
}
