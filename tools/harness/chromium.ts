import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { type Browser, chromium } from 'playwright-core';
import which from 'which';

// The headless shell comes first: having no browser UI halves the CPU time of opening a page.
const EXECUTABLE_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

function findChromium(): string | undefined {
  const configuredName = process.env.CHROMIUM;
  if (configuredName) {
    const path = which.sync(configuredName, { nothrow: true });
    if (!path) throw new Error(`CHROMIUM is set to ${configuredName}, which is not a program.`);
    return path;
  }
  const installedPath = EXECUTABLE_NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return installedPath ?? [chromium.executablePath()].find(existsSync);
}

function tryCommand(command: string): boolean {
  try {
    execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
    return true;
  } catch {
    return false;
  }
}

/** Installs Debian `packages` if apt is usable without a password. */
export function installWithApt(packages: string): void {
  if (!which.sync('apt-get', { nothrow: true })) return;
  const aptCommand = `${process.getuid?.() === 0 ? '' : 'sudo -n '}apt-get -qq`;
  tryCommand(`${aptCommand} update && ${aptCommand} install -y ${packages}`);
}

/** The path of the Chromium named in `CHROMIUM`, else one on the PATH, else a newly installed one. */
export function ensureChromium(): string {
  if (!findChromium()) installWithApt('chromium-headless-shell');
  if (!findChromium()) tryCommand('npx playwright-core install chromium');
  const path = findChromium();
  if (!path) throw new Error('Chromium could not be installed. Install it, and put its path in CHROMIUM.');
  return path;
}

export function launchChromium(extraArgs: string[] = []): Promise<Browser> {
  // The first flag enables software WebGL on machines without a GPU.
  return chromium.launch({
    executablePath: ensureChromium(),
    args: ['--enable-unsafe-swiftshader', '--disable-quic', ...extraArgs],
  });
}

/** Calls `runTask` with a browser, and closes the browser afterwards. */
export async function runWithChromium<Value>(runTask: (browser: Browser) => Promise<Value>): Promise<Value> {
  const browser = await launchChromium();
  return runTask(browser).finally(() => browser.close());
}
