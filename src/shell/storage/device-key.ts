// A random key identifies this browser's leaderboard entries and room seats. There are no accounts.
import * as v from 'valibot';
import { type DocumentType, openDocument } from './document.ts';

const KEY_BYTES = 16;

/** Scopes storage keys, so that two servers on one origin do not share tickets, device keys, queued scores or rooms. */
export const BASE_PATH = location.pathname.replace(/[^/]*$/, '');

const DEVICE_KEY_DOCUMENT: DocumentType<string> = {
  name: 'device',
  schema: v.string(),
  defaultValue: '',
};

/** Empty until the player first submits a score or joins a room. */
export const deviceKey = openDocument(DEVICE_KEY_DOCUMENT, BASE_PATH);

const KEYRING_DOCUMENT: DocumentType<{ inactiveKeys: string[]; keysByRoom: Record<string, string> }> = {
  name: 'keyring',
  schema: v.object({ inactiveKeys: v.array(v.string()), keysByRoom: v.record(v.string(), v.string()) }),
  defaultValue: { inactiveKeys: [], keysByRoom: {} },
};

/** The device's other keys after an identity was imported, and the key of each seat that was taken before. */
export const keyring = openDocument(KEYRING_DOCUMENT, BASE_PATH);

export function getRoomDeviceKey(code: string): string {
  return new Map(Object.entries(keyring.value.keysByRoom)).get(code) ?? ensureDeviceKey();
}

export function ensureDeviceKey(): string {
  if (!deviceKey.value) deviceKey.update((key) => key || crypto.getRandomValues(new Uint8Array(KEY_BYTES)).toHex());
  return deviceKey.value;
}
