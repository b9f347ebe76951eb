import { createRequire } from 'node:module';
import { expect } from 'vitest';
import { findButton } from './browser.ts';
import { getFocusedLabel } from './view-spy.ts';

const AXE_SCRIPT_PATH = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** Expects no violation of axe-core's default rules or WCAG 2.2 target size, and no menu that scrolls horizontally. */
export async function auditAccessibility(page, screenName) {
  await page.waitForLoadState('networkidle');
  // The game-over screen disables its controls briefly, during which nothing in it can be focused.
  await page.waitForSelector('.game-screen.over fieldset[disabled]', { state: 'detached' });
  if (!(await page.evaluate("'axe' in window"))) await page.addScriptTag({ path: AXE_SCRIPT_PATH });
  const findings = await page.evaluate(async () => {
    const options = { rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] };
    const { violations } = await window.axe.run(options);
    const overflowingMenus = [...document.querySelectorAll('[data-menu]')].filter(
      (menu) => menu.scrollWidth > menu.clientWidth && getComputedStyle(menu).overflowX !== 'hidden',
    );
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`)),
      ...overflowingMenus.map((menu) => `too wide: ${menu.className}`),
    ];
  });
  expect.soft(findings, screenName).toEqual([]);
}

/** Opens and audits the subpage `label`, and expects Escape to return the focus to the button `label`. */
export async function auditSubpage(page, label) {
  await page.getByRole('button', { name: label, exact: true }).click();
  await page.waitForSelector('.dialog-content.full-width > header + *');
  await auditAccessibility(page, label);
  await findButton(page, 'Back').focus();
  await page.keyboard.press('Escape');
  expect(await getFocusedLabel(page)).toBe(label);
}
