// Controls WebKitGTK through its W3C WebDriver server, on a dedicated virtual display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { ensureProgram } from './programs.ts';

const START_TIMEOUT_MS = 120_000;
/** WebDriver's code points for the non-printing keys that the tests press. */
const KEY_CODE_POINTS = {
  Control: '\ue009',
  Escape: '\ue00c',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
};

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts `command`, and registers its termination in `resources`. */
function startProcess(resources, command, args, options) {
  const childProcess = spawn(command, args, options);
  const exitPromise = once(childProcess, 'exit');
  resources.defer(() => {
    childProcess.kill();
    return exitPromise;
  });
  return childProcess;
}

/** Returns a browser driver; see `browsers.test.ts`. WebKit has no background services, so it reaches only the page's host. */
export async function launchWebKit() {
  const driverPath = ensureProgram('WEBKIT_DRIVER', ['WebKitWebDriver'], 'webkit2gtk-driver');
  const displayServerPath = ensureProgram('XVFB', ['Xvfb'], 'xvfb');
  await using resources = new AsyncDisposableStack();
  const homeDirectory = mkdtempSync(join(tmpdir(), 'phosphor-webkit-'));
  resources.defer(() => rmSync(homeDirectory, { recursive: true, force: true }));

  const displayArgs = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24'];
  const displayServer = startProcess(resources, displayServerPath, displayArgs, {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [displayNumber] = await once(displayServer.stdout, 'data', { signal: AbortSignal.timeout(START_TIMEOUT_MS) });

  const port = await findFreePort();
  // The environment is not inherited, which excludes the user's proxy, session bus and sound server.
  const env = {
    PATH: process.env.PATH,
    HOME: homeDirectory,
    XDG_RUNTIME_DIR: homeDirectory,
    DISPLAY: `:${String(displayNumber).trim()}`,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
    // Without a GPU, compositing in software OpenGL is several times slower than painting directly.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  startProcess(resources, driverPath, ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' });

  const sendRequest = async (path, body, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver command ${path} failed: ${value.error} ${value.message}`);
    return value;
  };
  await vi.waitFor(() => sendRequest('status'), START_TIMEOUT_MS);
  const { sessionId } = await sendRequest('session', { capabilities: {} });
  const sendCommand = (path, body) => sendRequest(`session/${sessionId}/${path}`, body);
  resources.defer(() => sendRequest(`session/${sessionId}`, undefined, 'DELETE'));

  const sendKey = (type, key) =>
    sendCommand('actions', {
      actions: [{ type: 'key', id: 'keyboard', actions: [{ type, value: KEY_CODE_POINTS[key] ?? key }] }],
    });
  const ownedResources = resources.move();
  return {
    openUrl: (url) => sendCommand('url', { url }),
    reloadPage: () => sendCommand('refresh', {}),
    evaluate: (expression) => sendCommand('execute/sync', { script: `return ${expression}`, args: [] }),
    clickAt: (x, y) =>
      sendCommand('actions', {
        actions: [
          {
            type: 'pointer',
            id: 'mouse',
            actions: [
              { type: 'pointerMove', x, y },
              { type: 'pointerDown', button: 0 },
              { type: 'pointerUp', button: 0 },
            ],
          },
        ],
      }),
    holdKey: (key) => sendKey('keyDown', key),
    releaseKey: (key) => sendKey('keyUp', key),
    close: () => ownedResources.disposeAsync(),
  };
}
