import type { Page } from 'playwright-core';
import { TICKS_PER_SECOND } from '../../src/core/simulation/rules.ts';
import { MAX_TICKS_PER_FRAME } from '../../src/engine/clock.ts';
import { advanceFrames, runWithArcade } from '../harness/arcade.ts';
import { hasRunEnded, openScenario, restartScenario } from './scenarios.ts';

/** The viewport size does not affect retained memory, and a small one renders faster. */
const SCREEN = { viewport: { width: 240, height: 200 } };
const FAST_FORWARD_HZ = TICKS_PER_SECOND / MAX_TICKS_PER_FRAME;
const BATCH_SECONDS = 20;
/** The first snapshot is late enough that caches are warm. */
const SNAPSHOT_MINUTES = [10, 20, 30];
const RESTART_COUNT = 50;

async function playMinutes(page: Page, durationMinutes: number): Promise<void> {
  for (let elapsedSeconds = 0; elapsedSeconds < durationMinutes * 60; elapsedSeconds += BATCH_SECONDS) {
    await advanceFrames(page, BATCH_SECONDS * FAST_FORWARD_HZ, FAST_FORWARD_HZ);
    if (await hasRunEnded(page)) await restartScenario(page);
  }
}

async function restartRepeatedly(page: Page, restartCount: number): Promise<void> {
  for (let i = 0; i < restartCount; i++) {
    await restartScenario(page);
    await advanceFrames(page, 5);
  }
}

/** Heap size in kB, excluding compiled code, which grows as the JIT optimizes. */
async function measureRetainedKb(page: Page): Promise<number> {
  const cdpSession = await page.context().newCDPSession(page);
  let snapshotJson = '';
  cdpSession.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => {
    snapshotJson += chunk;
  });
  await cdpSession.send('HeapProfiler.takeHeapSnapshot');
  await cdpSession.detach();
  const { snapshot, nodes } = JSON.parse(snapshotJson);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [typeOffset, sizeOffset, codeTypeIndex] = [
    fields.indexOf('type'),
    fields.indexOf('self_size'),
    types[0].indexOf('code'),
  ];
  let totalBytes = 0;
  for (let offset = 0; offset < nodes.length; offset += fields.length)
    totalBytes += nodes[offset + typeOffset] === codeTypeIndex ? 0 : nodes[offset + sizeOffset];
  return Math.round(totalBytes / 1000);
}

/** Heap size, including the growing input log, during 30 minutes of fast-forwarded bot play and after restarts. */
export function benchmarkHeap(gameIds: string[]): Promise<object> {
  return runWithArcade(async (browser, url) => {
    const rows: Record<string, object> = {};
    for (const gameId of gameIds) {
      const page = await openScenario(browser, `${url}#/${gameId}?bot=expert`, {
        screen: SCREEN,
        hasManualClock: true,
      });
      const row: Record<string, number | string> = {};
      for (const [i, elapsedMinutes] of SNAPSHOT_MINUTES.entries()) {
        await playMinutes(page, elapsedMinutes - (SNAPSHOT_MINUTES[i - 1] ?? 0));
        row[`kB at ${elapsedMinutes} min`] = await measureRetainedKb(page);
      }
      await restartRepeatedly(page, 1);
      row['after 1 restart'] = await measureRetainedKb(page);
      await restartRepeatedly(page, RESTART_COUNT);
      rows[gameId] = { ...row, [`after ${RESTART_COUNT} more`]: await measureRetainedKb(page), target: 'flat' };
      await page.close();
    }
    return rows;
  });
}
