import { isBusy } from './activity.ts';
import { BUSY_LOCK_NAME } from './busy-lock.ts';
import { waitForPollInterval } from './register-worker.ts';

/** Returns the titles of the tabs that hold the busy lock. */
async function listBusyTabTitles(): Promise<string[]> {
  const { held: heldLocks = [] } = await navigator.locks.query();
  const prefix = `${BUSY_LOCK_NAME} `;
  return heldLocks.flatMap(({ name }) => (name?.startsWith(prefix) ? name.slice(prefix.length) : []));
}

/**
 * Reloads the page with the server's current build. A plain reload would get the cached build for as long as another
 * tab defers the new service worker, so this waits for it to activate, and reports the cause to `showStatus`.
 */
export async function applyUpdate(showStatus: (text: string) => void, signal: AbortSignal): Promise<void> {
  isBusy.value = false;
  showStatus('Downloading the update…');
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  try {
    await registration?.update();
  } catch {
    return showStatus('The update did not download. Check the connection, and try again.');
  }
  while (!signal.aborted && (registration?.installing || registration?.waiting)) {
    registration.waiting?.postMessage('take over');
    await waitForPollInterval();
    const [title] = await listBusyTabTitles();
    if (title) showStatus(`The update waits for your tab “${title}”. Close it, or return it to its title screen.`);
  }
  if (!signal.aborted) location.reload();
}
