// Deleting a saved game writes a tombstone first, which needs free space. A reserved value provides that space.
import { runTransaction } from './database.ts';

const RESERVED_VALUE_KEY = 'reserved-space';
/** The maximum of `crypto.getRandomValues`. The bytes are random because browsers compress stored values. */
const RESERVED_BYTE_COUNT = 65_536;

/** Stores the reserved value if `RESERVED_VALUE_KEY` is absent and the quota permits. Never rejects. */
export function reserveSpace(): Promise<void> {
  return runTransaction('readwrite', async (transaction) => {
    const valueStore = transaction.objectStore('values');
    if ((await valueStore.count(RESERVED_VALUE_KEY)) === 0)
      await valueStore.add(crypto.getRandomValues(new Uint8Array(RESERVED_BYTE_COUNT)), RESERVED_VALUE_KEY);
  }).catch(() => {});
}

/** Deletes the reserved value, in a transaction that writes nothing and so needs no free space. Never rejects. */
export function releaseReservedSpace(): Promise<void> {
  return runTransaction('readwrite', (transaction) =>
    transaction.objectStore('values').delete(RESERVED_VALUE_KEY),
  ).catch(() => {});
}
