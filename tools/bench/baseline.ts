// Serves the baseline build beside the current one, so that both are measured in the same run.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Browser } from 'playwright-core';
import { preview } from 'vite';
import { runWithChromium } from '../harness/chromium.ts';
import { cliOptions } from './cli-options.ts';

const SITE_DIRECTORY = 'dist/site';
const CHECKOUT_DIRECTORY = 'node_modules/.cache/baseline';

export interface SiteUrls {
  baselineUrl: string;
  currentUrl: string;
}

function resolveCommit(revision: string): string {
  try {
    return execFileSync('git', ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`], {
      encoding: 'utf8',
    }).trim();
  } catch (cause) {
    throw new Error(`--baseline ${revision} is neither a directory with an index.html nor a git revision.`, { cause });
  }
}

/**
 * Returns `directoryOrRevision` if it is a built site. Otherwise builds that revision, once, and returns the site
 * directory.
 */
function prepareBaselineSite(directoryOrRevision: string): string {
  if (existsSync(join(directoryOrRevision, 'index.html')) && !existsSync(join(directoryOrRevision, 'package.json')))
    return directoryOrRevision;
  const commitHash = resolveCommit(directoryOrRevision);
  const directory = join(CHECKOUT_DIRECTORY, commitHash);
  const siteDirectory = join(directory, SITE_DIRECTORY);
  if (existsSync(join(siteDirectory, 'index.html'))) return siteDirectory;
  mkdirSync(directory, { recursive: true });
  execFileSync('tar', ['-x', '-C', directory], {
    input: execFileSync('git', ['archive', commitHash], { maxBuffer: Number.POSITIVE_INFINITY }),
  });
  execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: directory, stdio: 'inherit' });
  execFileSync('npm', ['run', 'build'], { cwd: directory, stdio: 'inherit' });
  return siteDirectory;
}

/** Runs `task` with a browser and the URLs of both sites, which are served without a backend. */
export async function runWithBaseline<Value>(
  task: (browser: Browser, urls: SiteUrls) => Promise<Value>,
): Promise<Value> {
  const servers = await Promise.all(
    [prepareBaselineSite(cliOptions.baseline), SITE_DIRECTORY].map((directory) =>
      preview({ configFile: false, build: { outDir: resolve(directory) }, preview: { host: '127.0.0.1', port: 0 } }),
    ),
  );
  const [baselineUrl, currentUrl] = servers.map((server) => server.resolvedUrls?.local[0] as string);
  return runWithChromium((browser) => task(browser, { baselineUrl, currentUrl })).finally(() =>
    Promise.all(servers.map((server) => server.close())),
  );
}
