import { showToast } from '../components/toast.tsx';
import { isMigratedKey, migrateFormat1Storage } from './migrations/format-1-storage.ts';
import { compactStore, loadStore, subscribeToOtherTabs } from './store.ts';

/** After this timeout, the page starts without the stored data, which is displayed once loaded. */
const OPEN_TIMEOUT_MS = 3000;

let migrationPromise = Promise.resolve();
let isMigrationQueued = false;

/** Runs one migration at a time, and coalesces the requests that arrive meanwhile. */
function queueMigration(): Promise<void> {
  if (isMigrationQueued) return migrationPromise;
  isMigrationQueued = true;
  migrationPromise = migrationPromise.then(async () => {
    isMigrationQueued = false;
    await migrateFormat1Storage().catch(() =>
      showToast(
        'Some data of the previous version could not be copied, because this browser’s storage is full or blocked. It is unchanged, and the next visit tries again.',
      ),
    );
  });
  return migrationPromise;
}

async function initializeStore(): Promise<void> {
  subscribeToOtherTabs();
  const invalidRows = await loadStore();
  if (invalidRows.length > 0) showToast('Some stored data could not be read. It is unchanged, and exports include it.');
  addEventListener('storage', ({ key }) => key && isMigratedKey(key) && queueMigration());
  await queueMigration();
  void compactStore();
}

/** Loads and migrates the stored data. Never rejects: a failure shows a toast. */
export function openStore(): Promise<void> {
  const timeoutPromise = new Promise<void>((resolve) => setTimeout(resolve, OPEN_TIMEOUT_MS));
  const loadPromise = initializeStore().catch(() =>
    showToast('Stored scores, saved games and creations could not be loaded. They are unchanged. Reload to try again.'),
  );
  return Promise.race([loadPromise, timeoutPromise]);
}
