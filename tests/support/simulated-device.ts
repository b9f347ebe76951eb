// Runs the store in Node. A device has its own storage, and each tab its own instance of the store's modules.
import 'fake-indexeddb/auto';
import { vi } from 'vitest';

vi.mock('../../src/shell/components/toast.tsx', () => ({ showToast() {} }));

const { put } = IDBObjectStore.prototype;

/** Runs `action` while every `put` after the first `successCount` fails. */
export async function runWithFullStorage(successCount, action) {
  let putCount = 0;
  IDBObjectStore.prototype.put = function (...args) {
    if (putCount++ >= successCount) throw new DOMException('The quota is exceeded', 'QuotaExceededError');
    return put.apply(this, args);
  };
  try {
    return await action();
  } finally {
    IDBObjectStore.prototype.put = put;
  }
}

/** `documents` are format 1 documents by name. */
export function createDevice(documents = {}) {
  const entries = {};
  const localStorage = Object.setPrototypeOf(entries, {
    getItem: (key) => entries[key] ?? null,
    setItem: (key, text) => Object.assign(entries, { [key]: text }),
    removeItem: (key) => delete entries[key],
  });
  const device = { indexedDB: new IDBFactory(), localStorage, channels: [], undeliveredMessages: [] };
  writeDocuments(device, documents);
  return device;
}

export function writeDocuments(device, documents) {
  for (const [name, data] of Object.entries(documents))
    device.localStorage.setItem(`phosphor:${name}`, JSON.stringify({ format: 1, data }));
}

/** Binds the globals to `device`. Call this function before using a tab of a different device. */
export function selectDevice(device) {
  class Channel {
    constructor() {
      device.channels.push(this);
    }
    postMessage(data) {
      for (const channel of device.channels)
        if (channel !== this) device.undeliveredMessages.push([channel, structuredClone(data)]);
    }
  }
  Object.assign(globalThis, {
    indexedDB: device.indexedDB,
    BroadcastChannel: Channel,
    location: new URL('https://arcade.test/'),
    addEventListener() {},
    document: { addEventListener() {}, querySelector() {} },
  });
  vi.stubGlobal('localStorage', device.localStorage);
}

/** Delivers queued broadcast messages. Until then, a tab receives no notification of other tabs' writes. */
export function deliverMessages(device) {
  for (const [channel, data] of device.undeliveredMessages.splice(0)) channel.onmessage({ data });
}

/** Returns the exports of a new instance of the store's modules, after loading the data of `device`. */
export async function openTab(device) {
  selectDevice(device);
  vi.resetModules();
  const tab = await import('./store-exports.ts');
  await tab.openStore();
  return tab;
}

/** Returns a log in which the only input field changes by each of `changes`, one per tick. */
export function createLog(changes) {
  return {
    game: 'rim',
    rulesVersion: 2,
    options: { mode: 'arcade', level: 1 },
    seed: 1,
    ticks: changes.length + 1,
    speedPercent: 100,
    tracks: [{ turn: changes.flatMap((change) => [1, change]) }],
  };
}

/** Returns the argument of `createLog` from which `log` was made. */
export function getLogChanges(log) {
  return log.tracks[0].turn.filter((_, index) => index % 2 === 1);
}

export function writeSave(writer, changes) {
  return writer.writeSave({ log: createLog(changes), checkpoint: null }, { board: 'ranked', score: 0, level: 1 });
}

/** Returns the changes of the log of each saved game, sorted. */
export async function readSavedLogs(tab) {
  const savedGameContents = await Promise.all(tab.getSavedGames('rim').map(tab.loadSavedGame));
  return savedGameContents.map(({ log }) => getLogChanges(log)).sort();
}

export function createScore(id, score, fields = {}) {
  const tableFields = { mode: 'arcade', board: 'ranked', rulesVersion: 3 };
  return { id, name: 'Ada', score, level: 1, ...tableFields, assisted: false, at: 0, standing: 'submitted', ...fields };
}
