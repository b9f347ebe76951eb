import { effect, signal } from '@preact/signals';
import { setVisibleInterval } from '../../engine/visible-interval.ts';
import { isBusy } from './activity.ts';
import { BUSY_LOCK_NAME } from './busy-lock.ts';

const POLL_INTERVAL_MS = 1000;

/** Also debounces `isBusy`, which is briefly false between two screens. */
export const waitForPollInterval = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));

/** Caches the site for offline play, and switches to a newer build between runs. */
export function registerServiceWorker(): void {
  // Only the production site has a worker. Plain HTTP and some iframes reject registration; the site then works online
  // only.
  if (import.meta.env.MODE === 'production') manageWorkerUpdates().catch(() => {});
}

async function manageWorkerUpdates(): Promise<void> {
  const workerContainer = navigator.serviceWorker;
  const isOutdated = signal(false);
  // A worker posts its build id on activation.
  workerContainer.onmessage = ({ data: buildId }) => {
    isOutdated.value = !document.querySelector(`meta[content="${buildId}"]`);
  };
  effect(() => {
    if (!isBusy.value) {
      if (isOutdated.value) void waitForPollInterval().then(() => isBusy.value || location.reload());
      return;
    }
    let releaseLock: () => void;
    const lockReleasePromise = new Promise<void>((resolve) => {
      releaseLock = resolve;
    });
    navigator.locks
      .request(BUSY_LOCK_NAME, { mode: 'shared' }, () => lockReleasePromise.then(waitForPollInterval))
      .catch(() => {});
    // The name of this second lock tells other tabs which tab defers an update.
    navigator.locks
      .request(`${BUSY_LOCK_NAME} ${document.title}`, { mode: 'shared' }, () => lockReleasePromise)
      .catch(() => {});
    return () => releaseLock();
  });

  // The worker precaches the whole site, so registration waits until the first screen has loaded.
  do await waitForPollInterval();
  while (!document.querySelector('canvas'));
  // Registration can fail offline; the existing worker stays active.
  workerContainer.register('sw.js').catch(() => {});
  const registration = await workerContainer.ready;
  // Poll, because the tab that blocks the update may close without notification.
  setVisibleInterval(() => registration.waiting?.postMessage('take over'), POLL_INTERVAL_MS);
  // An installed app can stay open for weeks without a navigation, which is what normally checks for updates.
  document.addEventListener('visibilitychange', () => registration.update().catch(() => {}));
}
