import { execSync } from 'node:child_process';
import { startServerProcess } from '../../tools/harness/arcade.ts';
import { ensureChromium } from '../../tools/harness/chromium.ts';
import { ensureDatabases } from '../../tools/harness/databases.ts';

/** Builds the product and serves it with its own CLI. */
export default async function setUpProductTests({ provide }) {
  ensureChromium();
  provide('hasDatabases', ensureDatabases());
  // Each project runs this setup, and a second build would replace the files that the first one's server lists.
  // Vitest's NODE_ENV would select a development build.
  if (!globalThis.isProductBuilt)
    execSync('npm run build', { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } });
  globalThis.isProductBuilt = true;
  const { url, stop } = await startServerProcess({ env: { PHOSPHOR_LIMIT_SCALE: '100' } });
  provide('url', url);
  return stop;
}
