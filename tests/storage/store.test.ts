import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import {
  createDevice,
  createLog,
  createScore,
  deliverMessages,
  openTab,
  readSavedLogs,
  runWithFullStorage,
  selectDevice,
  writeDocuments,
  writeSave,
} from '../support/simulated-device.ts';
import { assertStoreProperty } from '../support/store-model.ts';

const exportText = async (tab, shouldIncludeIdentity = false) => (await tab.exportBackup(shouldIncludeIdentity)).text;
const importText = (tab, text, isIdentityAccepted = false) => tab.importBackup(text, () => isIdentityAccepted);
const readObjectStore = (tab, storeName) =>
  tab.runTransaction('readonly', (transaction) => transaction.objectStore(storeName).getAll());
const createFormat1Export = (documents) =>
  JSON.stringify({ phosphor: 'backup', format: 1, documents, setAside: {}, replays: [], pages: {} });
const createFormat1Save = (changes) => ({
  id: 'run-1',
  board: 'ranked',
  log: createLog(changes),
  checkpoint: null,
  score: 0,
  level: 1,
});

function createReplay(id, fields = {}) {
  const result = {
    game: 'rim',
    mode: 'arcade',
    seed: 1,
    ticks: 2,
    score: 5,
    level: 1,
    outcome: 'unfinished',
    hash: '',
  };
  const replay = { format: 1, result, log: createLog([1]) };
  return { id, board: 'ranked', at: 0, pinned: false, page: '<html>', replay, ...fields };
}

/** Fails each `put` of a value of over 10,000 characters, until the returned spy is restored. */
function rejectLargeValues() {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (JSON.stringify(value).length > 10_000) throw new DOMException('The quota is exceeded', 'QuotaExceededError');
    return put.call(this, value, key);
  });
}

async function continueSave(tab) {
  const [save] = tab.getSavedGames('rim');
  await tab.loadSavedGame(save);
  return tab.createSaveWriter('rim', save);
}

test('random sequences of play, tabs, exports, imports, failed writes and killed pages lose no committed data', () =>
  assertStoreProperty(1, 8));

test('finishing in a stale tab preserves the later save of another tab, with the complete log', async () => {
  const device = createDevice();
  const firstTab = await openTab(device);
  const firstWriter = firstTab.createSaveWriter('rim');
  await writeSave(firstWriter, [1]);
  const secondTab = await openTab(device);
  await (await continueSave(secondTab)).finishSave();
  await secondTab.compactStore();
  expect(await readObjectStore(secondTab, 'logChunks')).toEqual([]);

  expect(await writeSave(firstWriter, [1, 2])).toBe(true);
  expect(await readSavedLogs(await openTab(device))).toEqual([[1, 2]]);
});

test('a save appends only new entries, and a failed one is not listed and leaves no gap', async () => {
  const tab = await openTab(createDevice());
  const writer = tab.createSaveWriter('rim');
  await writeSave(writer, [1, 2]);
  expect(await runWithFullStorage(2, () => writeSave(writer, [1, 2, 3]))).toBe(false);
  expect(await readSavedLogs(tab)).toEqual([[1, 2]]);
  await writeSave(writer, [1, 2, 3, 4]);
  expect(await readSavedLogs(tab)).toEqual([[1, 2, 3, 4]]);
  expect((await readObjectStore(tab, 'logChunks')).at(-1)).toEqual([{ turn: { offset: 4, entries: [1, 3, 1, 4] } }]);
});

test('a long run is stored completely in few chunks, even if a write fails or an entry is not a 32-bit integer', async () => {
  const tab = await openTab(createDevice());
  const writer = tab.createSaveWriter('rim');
  const changes = [];
  for (let sequenceNumber = 1; sequenceNumber <= 100; sequenceNumber++) {
    changes.push(sequenceNumber, -sequenceNumber, 1, 2, sequenceNumber === 50 ? 2 ** 31 : 3);
    if (sequenceNumber === 34) await runWithFullStorage(2, () => writeSave(writer, changes));
    else await writeSave(writer, changes);
  }
  expect(await readSavedLogs(tab)).toEqual([changes]);
  // Writes 1, 33, 35, 67, 99 and 100.
  expect(await readObjectStore(tab, 'logChunks')).toHaveLength(6);
});

test('an import advances a save, a repeated import is a no-op, and an old import does not restore a finished run', async () => {
  const [firstDevice, otherDevice] = [createDevice(), createDevice()];
  const firstTab = await openTab(firstDevice);
  await writeSave(firstTab.createSaveWriter('rim'), [1]);
  await firstTab.addTotals('rim', { Games: 2 });
  const oldExport = await exportText(firstTab);
  const otherTab = await openTab(otherDevice);
  await importText(otherTab, oldExport);
  await writeSave(await continueSave(otherTab), [1, 2]);
  await otherTab.addTotals('rim', { Games: 3 });
  const newExport = await exportText(otherTab);

  selectDevice(firstDevice);
  await importText(firstTab, newExport);
  expect([await readSavedLogs(firstTab), firstTab.getTotals('rim')]).toEqual([[[1, 2]], { Games: 5 }]);
  const mergedExport = await exportText(firstTab);
  await importText(firstTab, newExport);
  expect(await exportText(firstTab)).toBe(mergedExport);
  await (await continueSave(firstTab)).finishSave();
  for (const text of [oldExport, newExport]) await importText(firstTab, text);
  expect(await readSavedLogs(await openTab(firstDevice))).toEqual([]);
});

test('two tabs that finish 100 games each count 200', async () => {
  const device = createDevice();
  const tabs = [await openTab(device), await openTab(device)];
  for (let i = 0; i < 100; i++) await Promise.all(tabs.map((tab) => tab.addTotals('rim', { Games: 1 })));
  deliverMessages(device);
  for (const tab of [...tabs, await openTab(device)]) expect(tab.getTotals('rim')).toEqual({ Games: 200 });
});

test('a failed write reports the failure, stays exportable, and is stored with the next write', async () => {
  const device = createDevice();
  const tab = await openTab(device);
  const writeWordList = () => tab.createCreationWriter('coin').writeCreation({ name: 'Stars', content: 'vega' });
  expect(await runWithFullStorage(0, writeWordList)).toBe(false);
  expect(await exportText(tab)).toContain('vega');
  expect(await tab.saveScore('rim', createScore('a', 10))).toBe(true);
  expect((await openTab(device)).getCreations('coin')).toMatchObject([{ name: 'Stars' }]);
});

test('a deleted creation is restored by a new write, but not by importing an old export', async () => {
  const tab = await openTab(createDevice());
  await tab.createCreationWriter('rim').writeCreation({ name: 'Star', content: 1 });
  const [creation] = tab.getCreations('rim');
  const oldExport = await exportText(tab);
  await tab.deleteCreation('rim', creation);
  await importText(tab, oldExport);
  expect(tab.getCreations('rim')).toEqual([]);
  await tab.createCreationWriter('rim', creation).writeCreation(creation);
  expect(tab.getCreations('rim')).toMatchObject([{ id: creation.id, name: 'Star' }]);
});

test('personal bests are listed per rules version, and exclude a cancelled score', async () => {
  const tab = await openTab(createDevice({ 'records:rim': { '#score arcade': 900, '#level arcade': 9 } }));
  await tab.saveScore('rim', createScore('a', 100));
  await tab.saveScore('rim', createScore('b', 500, { standing: 'unsettled' }));
  await tab.saveScore('rim', createScore('b', 500, { standing: 'cancelled' }));
  expect(tab.getPersonalBests('rim', 'arcade')).toEqual([
    { rulesVersion: 3, score: 100, level: 1 },
    { rulesVersion: 2, score: 900, level: 9 },
  ]);
});

test('bindings and game settings are imported per game', async () => {
  const [localBindings, importedBindings] = [{ fire: { keys: ['KeyA'] } }, { fire: { keys: ['KeyB'] } }];
  const tab = await openTab(
    createDevice({ settings: { bindings: { armada: localBindings }, games: { rim: { a: 1 } } } }),
  );
  const settings = {
    music: 0.1,
    bindings: { armada: importedBindings, rim: importedBindings },
    games: { coin: { b: 2 } },
  };
  await importText(tab, createFormat1Export({ settings }));
  expect(tab.settings.value).toMatchObject({
    music: 0.1,
    bindings: { armada: localBindings, rim: importedBindings },
    games: { rim: { a: 1 }, coin: { b: 2 } },
  });
});

test('differing format 1 drafts and word lists all become creations, and equal ones merge', async () => {
  const tab = await openTab(createDevice({ 'shelf:coin': { 'word list': 'a b', 'word list (2)': 'c d' } }));
  for (const wordList of ['a b', 'e f', 'e f'])
    await importText(tab, createFormat1Export({ 'shelf:coin': { 'word list': wordList } }));
  expect(
    tab
      .getCreations('coin')
      .map(({ name, content }) => `${name}: ${content}`)
      .sort(),
  ).toEqual(['My list (2): c d', 'My list: a b', 'My list: e f']);
});

test('of format 1 copies of a run, a continuation replaces its prefix, and a diverging one is kept', async () => {
  const tab = await openTab(createDevice({ 'saves:rim:arcade': [createFormat1Save([1, 2])] }));
  for (const changes of [[1], [1, 2, 3], [1, 7], [1, 7], [1, 2]])
    await importText(tab, createFormat1Export({ 'saves:rim:arcade': [createFormat1Save(changes)] }));
  expect(await readSavedLogs(tab)).toEqual([
    [1, 2, 3],
    [1, 7],
  ]);
});

test('a failed migration changes no data, and later migrations include the writes of the previous release', async () => {
  const longChanges = Array(30_000).fill(1);
  const device = createDevice({
    'saves:rim:arcade': [createFormat1Save(longChanges)],
    'records:rim': { '#total Games': 4 },
    'shelf:rim': { draft: { name: 'First' } },
  });
  const originalStorage = { ...device.localStorage };
  expect((await runWithFullStorage(2, () => openTab(device))).getAllGameData()).toEqual({});
  expect({ ...device.localStorage }).toEqual(originalStorage);

  await (await openTab(device)).addTotals('rim', { Games: 1 });
  expect(Object.keys(device.localStorage)).toEqual(['phosphor:records:rim', 'phosphor:shelf:rim']);
  for (const [name, expectedNames] of [
    ['Second', ['Second', 'First']],
    ['Third', ['Third', 'First']],
    ['First', ['First']],
    ['Second', ['Second', 'First']],
  ]) {
    writeDocuments(device, { 'records:rim': { '#total Games': 6 }, 'shelf:rim': { draft: { name } } });
    const tab = await openTab(device);
    expect(tab.getCreations('rim').map((creation) => creation.name)).toEqual(expectedNames);
    expect([tab.getTotals('rim'), await readSavedLogs(tab)]).toEqual([{ Games: 7 }, [longChanges]]);
  }
});

test('replays that exceed the quota do not block the migration of documents, and are migrated later', async () => {
  const device = createDevice({ 'records:rim': { '#total Games': 4 } });
  selectDevice(device);
  const database = await openDB('phosphor', 1, {
    upgrade: (createdDatabase) => createdDatabase.createObjectStore('replays'),
  });
  const { replay, ...metadata } = createReplay('a');
  await database.put('replays', metadata, 'card:a');
  await database.put('replays', replay, 'replay:a');
  const tab = await runWithFullStorage(2, () => openTab(device));
  expect([tab.getTotals('rim'), await tab.listReplayMetadata()]).toEqual([{ Games: 4 }, []]);
  expect(await (await openTab(device)).listReplayMetadata()).toMatchObject([{ id: 'a' }]);
});

test('a creation that exceeds the quota does not fail later writes', async () => {
  const device = createDevice();
  const tab = await openTab(device);
  const putSpy = rejectLargeValues();
  const results = [
    await tab.createCreationWriter('coin').writeCreation({ name: 'Large', content: 'a'.repeat(10_000) }),
    await writeSave(tab.createSaveWriter('rim'), [1]),
  ];
  putSpy.mockRestore();
  expect(results).toEqual([false, true]);
  expect(await readSavedLogs(await openTab(device))).toEqual([[1]]);
});

test('deleting a saved game frees its log even if the merged row exceeds the quota', async () => {
  const tab = await openTab(createDevice());
  await tab.createCreationWriter('rim').writeCreation({ name: 'Large', content: 'a'.repeat(10_000) });
  await writeSave(tab.createSaveWriter('rim'), [1]);
  const putSpy = rejectLargeValues();
  await tab.deleteSavedGame(tab.getSavedGames('rim')[0]);
  await tab.compactStore();
  putSpy.mockRestore();
  expect(await readObjectStore(tab, 'logChunks')).toEqual([]);
});

test('a saved game can be deleted when every write exceeds the quota, and the reserved space is then restored', async () => {
  const device = createDevice();
  const tab = await openTab(device);
  await writeSave(tab.createSaveWriter('rim'), [1]);
  await tab.compactStore();
  const readReservedValues = async () => (await readObjectStore(tab, 'values')).filter(ArrayBuffer.isView);
  expect(await readReservedValues()).toHaveLength(1);

  // Every `put` fails until the reserved value is deleted.
  const putSpy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('The quota is exceeded', 'QuotaExceededError');
  });
  const deleteRecord = IDBObjectStore.prototype.delete;
  const deleteSpy = vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(function (key) {
    if (this.name === 'values') putSpy.mockRestore();
    return deleteRecord.call(this, key);
  });
  const isDeleted = await tab.deleteSavedGame(tab.getSavedGames('rim')[0]);
  for (const spy of [putSpy, deleteSpy]) spy.mockRestore();
  expect(isDeleted).toBe(true);
  await tab.compactStore();
  expect([await readObjectStore(tab, 'logChunks'), (await readReservedValues()).length]).toEqual([[], 1]);
  expect((await openTab(device)).getSavedGames('rim')).toEqual([]);
});

test('a score of 0 is stored and listed only for an online match', async () => {
  const device = createDevice();
  const tab = await openTab(device);
  for (const board of ['online', 'practice']) await tab.saveScore('rim', createScore(board, 0, { board }));
  const scores = (await openTab(device)).getScores('rim');
  expect(scores).toMatchObject([{ id: 'online' }]);
  expect(tab.getTopTenScores(scores, { mode: 'arcade', board: 'online' })).toEqual(scores);
});

test('a transaction rejects if the database does not open within 30 seconds', async () => {
  const device = createDevice();
  device.indexedDB.open = () => new IDBOpenDBRequest();
  selectDevice(device);
  vi.resetModules();
  const tab = await import('../support/store-exports.ts');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const errorPromise = tab.loadStore().catch((error) => error);
  vi.advanceTimersByTime(30_000);
  vi.useRealTimers();
  expect((await errorPromise).message).toContain('did not open within 30000 ms');
});

test('quarantined identity documents are exported only with the identity', async () => {
  const invalidDocument = ['secret-key'];
  const tab = await openTab(createDevice({ 'device:/': invalidDocument, 'keyring:/': { inactiveKeys: 'secret-key' } }));
  expect(await exportText(tab)).not.toContain('secret-key');
  expect((await exportText(tab, true)).match(/secret-key/g)).toHaveLength(2);
});

test('an invalid row survives compaction and is exported, and the valid rows load', async () => {
  const device = createDevice();
  const tab = await openTab(device);
  const invalidRow = { id: 'invalid', gameId: 'rim', change: { scores: 7 } };
  await tab.runTransaction('readwrite', (transaction) =>
    transaction.objectStore('changes').put(invalidRow, invalidRow.id),
  );
  for (const id of ['a', 'b']) await tab.saveScore('rim', createScore(id, 10));
  await tab.compactStore();
  const { games, setAside } = JSON.parse(await exportText(await openTab(device)));
  expect([games.rim.scores.length, JSON.parse(setAside.changes)]).toEqual([2, [invalidRow]]);
});

test('a replay is stored once, under the id of its score, whichever copy arrives first', async () => {
  const duplicateReplays = [createReplay('score-id'), createReplay('file-id', { board: 'imported', pinned: true })];
  for (const [firstReplay, secondReplay] of [duplicateReplays, duplicateReplays.toReversed()]) {
    const tab = await openTab(createDevice());
    expect([await tab.saveReplay(firstReplay), await tab.saveReplay(secondReplay)]).toEqual([true, false]);
    const replays = await tab.listReplayMetadata();
    expect(replays).toMatchObject([{ id: 'score-id', pinned: true }]);
    expect(await tab.loadStoredReplay(replays[0])).toEqual({ replay: firstReplay.replay, page: firstReplay.page });
  }
});

test('pruning keeps the replays of a top ten, pinned ones and the latest five', async () => {
  const tab = await openTab(createDevice());
  await tab.saveScore('rim', createScore('0', 10));
  for (let timestamp = 0; timestamp < 8; timestamp++)
    await tab.saveReplay(
      createReplay(`${timestamp}`, { at: timestamp, pinned: timestamp === 1, page: `${timestamp}` }),
    );
  await tab.pruneReplays();
  expect((await tab.listReplayMetadata()).map(({ id }) => id).join('')).toBe('7654310');
  expect(await readObjectStore(tab, 'builds')).toHaveLength(7);
});

test('an identity is exported and imported only on request, and the device retains its local key and seats', async () => {
  const [oldKey, localKey] = ['a'.repeat(32), 'b'.repeat(32)];
  const createDeviceWithRoom = (key, code) =>
    createDevice({ 'device:/': key, 'rooms:rim:/': [{ code, slot: 0, at: 1 }] });
  const oldTab = await openTab(createDeviceWithRoom(oldKey, 'old-room'));
  expect(await exportText(oldTab)).not.toMatch(new RegExp(`${oldKey}|old-room`));
  const exportedText = await exportText(oldTab, true);

  const device = createDeviceWithRoom(localKey, 'own-room');
  await importText(await openTab(device), exportedText, false);
  expect(JSON.stringify(device.localStorage)).not.toContain(oldKey);
  await importText(await openTab(device), exportedText, true);
  const tab = await openTab(device);
  const getSeatKeys = () => tab.getRecentRooms('rim').map(({ code }) => tab.getRoomDeviceKey(code));
  expect([tab.deviceKey.value, getSeatKeys()]).toEqual([oldKey, [localKey, oldKey]]);
  tab.activateDeviceKey(tab.keyring.value.inactiveKeys[0]);
  await importText(tab, exportedText, true);
  expect([tab.deviceKey.value, getSeatKeys()]).toEqual([localKey, [localKey, oldKey]]);
});

test('the first stored score requests persistent storage', async () => {
  const persistMock = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist: persistMock } });
  const tab = await openTab(createDevice());
  expect(persistMock).not.toHaveBeenCalled();
  for (const id of ['a', 'b']) await tab.saveScore('rim', createScore(id, 10));
  expect(persistMock).toHaveBeenCalledOnce();
});

test('equal scores are sorted by ascending scoreTicks, also after a reload', async () => {
  const device = createDevice();
  const tab = await openTab(device);
  const scores = [
    createScore('untimed', 100),
    createScore('slow', 100, { scoreTicks: 900, at: 1 }),
    createScore('fast', 100, { scoreTicks: 600, at: 2 }),
    createScore('higher', 125, { scoreTicks: 2000, at: 3 }),
  ];
  for (const score of scores) await tab.saveScore('coin', score);
  const { getScores, getTopTenScores } = await openTab(device);
  expect(getTopTenScores(getScores('coin'), scores[0]).map(({ id }) => id)).toEqual([
    'higher',
    'fast',
    'slow',
    'untimed',
  ]);
});
