// A model of the store's guarantees. A version of a run or creation is the list of the steps that produced it, so an
// ancestor is a prefix, and the model needs none of the store's revision logic.
import * as fc from 'fast-check';
import { expect } from 'vitest';
import {
  createDevice,
  createScore,
  deliverMessages,
  getLogChanges,
  openTab,
  readSavedLogs,
  runWithFullStorage,
  selectDevice,
  writeSave,
} from './simulated-device.ts';

const isPrefix = (prefix, steps) => prefix.every((step, stepIndex) => steps[stepIndex] === step);
const pickItem = (items, choiceIndex) => items[choiceIndex % items.length];

/** Returns an empty record of the writes that a device has reported as committed. */
const createExpectedData = () => ({ saves: [], removedSaves: [], creations: [], removedCreations: [], scoreIds: [] });

async function recordWrite(writePromise, committedValues, value) {
  if (await writePromise) committedValues.push(value);
}

function removeVersion({ attemptedData, expectedData }, listName, version, writePromise) {
  attemptedData[listName].push(version);
  return recordWrite(writePromise, expectedData[listName], version);
}

const ACTIONS = {
  /** Starts a run if `tab.run` is not set. */
  playAndSave({ tab, expectedData, stepIndex }) {
    tab.run ??= { writer: tab.store.createSaveWriter('rim'), steps: [] };
    tab.run.steps = [...tab.run.steps, stepIndex];
    return recordWrite(writeSave(tab.run.writer, tab.run.steps), expectedData.saves, tab.run.steps);
  },
  async continueSave({ tab, choiceIndex }) {
    const save = pickItem(tab.store.getSavedGames('rim'), choiceIndex);
    // The list from `getSavedGames` may be stale.
    const content = save && (await tab.store.loadSavedGame(save).catch(() => null));
    tab.run = content && { writer: tab.store.createSaveWriter('rim', save), steps: getLogChanges(content.log) };
  },
  async finishRun(context) {
    const { tab, expectedData, attemptedData, stepIndex } = context;
    if (!tab.run) return;
    const { writer, steps } = tab.run;
    tab.run = null;
    attemptedData.scoreIds.push(`${stepIndex}`);
    // One table per score, so that each is in a top ten.
    const scoreWritePromise = tab.store.saveScore('rim', createScore(`${stepIndex}`, 10, { mode: `mode${stepIndex}` }));
    await Promise.all([
      removeVersion(context, 'removedSaves', steps, writer.finishSave()),
      recordWrite(scoreWritePromise, expectedData.scoreIds, `${stepIndex}`),
      tab.store.addTotals('rim', { Games: 1 }),
    ]);
  },
  async deleteSave(context) {
    const { store } = context.tab;
    await store.loadStore();
    const save = pickItem(store.getSavedGames('rim'), context.choiceIndex);
    if (!save) return;
    const steps = getLogChanges((await store.loadSavedGame(save)).log);
    await removeVersion(context, 'removedSaves', steps, store.deleteSavedGame(save));
  },
  openCreation({ tab, choiceIndex }) {
    const baseCreation = pickItem(tab.store.getCreations('rim'), choiceIndex);
    tab.editor = baseCreation && {
      writer: tab.store.createCreationWriter('rim', baseCreation),
      steps: baseCreation.content,
    };
  },
  editCreation({ tab, expectedData, stepIndex }) {
    tab.editor ??= { writer: tab.store.createCreationWriter('rim'), steps: [] };
    const content = [...tab.editor.steps, stepIndex];
    tab.editor.steps = content;
    return recordWrite(tab.editor.writer.writeCreation({ name: 'Well', content }), expectedData.creations, content);
  },
  async deleteCreation(context) {
    const { store } = context.tab;
    const creation = pickItem(store.getCreations('rim'), context.choiceIndex);
    if (creation)
      await removeVersion(context, 'removedCreations', creation.content, store.deleteCreation('rim', creation));
  },
  async exportFile({ tab, expectedData, files }) {
    const { text, missingParts } = await tab.store.exportBackup(false);
    expect(missingParts).toEqual([]);
    files.push({ text, expectedData: structuredClone(expectedData) });
  },
  async importFile({ tab, expectedData, files, choiceIndex }) {
    const file = pickItem(files, choiceIndex);
    if (!file) return;
    try {
      await tab.store.importBackup(file.text, () => false);
    } catch (error) {
      expect(error.name).toBe('QuotaExceededError');
      return;
    }
    for (const listName of Object.keys(expectedData)) expectedData[listName].push(...file.expectedData[listName]);
  },
  deliverMessages: ({ device }) => deliverMessages(device),
};

const STEP_ARBITRARY = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), ...Array(5).fill('playAndSave'), 'continueSave', 'editCreation'),
  /** Tabs 0 and 1 share a device. */
  tabIndex: fc.constantFrom(0, 1, 2),
  choiceIndex: fc.nat(5),
  /** The number of `put` requests that succeed. */
  putLimit: fc.oneof({ arbitrary: fc.constant(Infinity), weight: 4 }, fc.nat(3)),
  /** The page is killed before retrying a failed write or notifying other tabs. */
  isKilled: fc.nat(11).map((value) => value === 5),
});

function expectVersionsRetained(storedVersions, reportedVersions, reportedRemovals, attemptedRemovals) {
  const lostVersions = reportedVersions.filter(
    (steps) => ![...storedVersions, ...attemptedRemovals].some((otherSteps) => isPrefix(steps, otherSteps)),
  );
  expect(lostVersions, 'lost versions').toEqual([]);
  const staleVersions = storedVersions.filter(
    (steps) =>
      reportedRemovals.some((removedSteps) => isPrefix(steps, removedSteps)) ||
      reportedVersions.some((otherSteps) => otherSteps.length > steps.length && isPrefix(steps, otherSteps)),
  );
  expect(staleVersions, 'removed or outdated versions').toEqual([]);
}

async function assertStoredData(device, expectedData, attemptedData) {
  const store = await openTab(device);
  expectVersionsRetained(
    await readSavedLogs(store),
    expectedData.saves,
    expectedData.removedSaves,
    attemptedData.removedSaves,
  );
  const creations = store.getCreations('rim');
  const creationContents = creations.map(({ content }) => content);
  expectVersionsRetained(
    creationContents,
    expectedData.creations,
    expectedData.removedCreations,
    attemptedData.removedCreations,
  );
  expect(new Set(creations.map(({ id }) => id)).size).toBe(creations.length);
  const scoreIds = store.getScores('rim').map(({ id }) => id);
  expect(scoreIds).toEqual(expect.arrayContaining(expectedData.scoreIds));
  // A score and its count are one transaction.
  expect(store.getTotals('rim').Games ?? 0).toBe(scoreIds.length);
}

async function runSteps(steps) {
  const devices = [createDevice(), createDevice()];
  const expectedDataByDevice = devices.map(createExpectedData);
  const [attemptedData, files, tabs] = [createExpectedData(), [], []];
  for (const [stepIndex, { action, tabIndex, choiceIndex, putLimit, isKilled }] of steps.entries()) {
    const deviceIndex = Math.floor(tabIndex / 2);
    const [device, expectedData] = [devices[deviceIndex], expectedDataByDevice[deviceIndex]];
    tabs[tabIndex] ??= { store: await openTab(device) };
    selectDevice(device);
    const context = {
      tab: tabs[tabIndex],
      device,
      expectedData,
      attemptedData,
      files,
      stepIndex,
      choiceIndex,
    };
    await runWithFullStorage(putLimit, () => ACTIONS[action](context));
    if (isKilled) {
      tabs[tabIndex] = undefined;
      device.undeliveredMessages.length = 0;
    }
  }
  for (const [deviceIndex, device] of devices.entries())
    await assertStoredData(device, expectedDataByDevice[deviceIndex], attemptedData);
}

/**
 * Runs `sequenceCount` random step sequences, and throws with a minimal one that loses data or restores deleted data.
 */
export function assertStoreProperty(seed, sequenceCount) {
  const stepsArbitrary = fc.array(STEP_ARBITRARY, { maxLength: 120, size: 'max' });
  return fc.assert(fc.asyncProperty(stepsArbitrary, runSteps), { seed, numRuns: sequenceCount });
}
