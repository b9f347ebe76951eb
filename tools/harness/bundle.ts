import type { Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import glsl from 'vite-plugin-glsl';

/** Bundles `entry` into a classic script that assigns its exports to `globalName`. */
export async function bundleScript(entry: string, globalName: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [glsl()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry, name: globalName, formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

const bundleCache = new Map<string, Promise<string>>();

/** Loads `entry` into `page`, and returns proxies that call its exports `names` there with JSON arguments. */
export async function loadIntoPage<Module>(
  page: Page,
  entry: string,
  names: (keyof Module & string)[],
): Promise<Module> {
  if (!bundleCache.has(entry)) bundleCache.set(entry, bundleScript(entry, 'loaded'));
  await page.addScriptTag({ content: await bundleCache.get(entry) });
  const callInPage = (name: string, args: unknown[]): Promise<unknown> =>
    page.evaluate(`loaded.${name}(...${JSON.stringify(args)})`);
  return Object.fromEntries(names.map((name) => [name, (...args: unknown[]) => callInPage(name, args)])) as Module;
}
