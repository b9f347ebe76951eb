import { createReplay, type Replay } from '../../core/replay/replay.ts';
import type { Run } from '../../core/simulation/run.ts';
import { loadModule } from '../../engine/load-module.ts';
import { showStorageWarning } from '../storage/document.ts';
import {
  findBestDailyReplay,
  listReplayMetadata,
  loadStoredReplay,
  pruneReplays,
  saveReplay,
} from '../storage/replay-library.ts';

function getMetaContent(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}

/**
 * Returns the running build of `gameId` as one HTML file, or undefined if the host lacks it or now serves another
 * build.
 */
export async function fetchSingleFileBuild(gameId: string): Promise<string | undefined> {
  if (getMetaContent('phosphor-single'))
    return `<!doctype html><html lang="en">${document.head.outerHTML}<body><div id="app"></div></body></html>`;
  const buildHtml = await loadModule(async () => (await fetch(`single/${gameId}.html`)).text()).catch(() => '');
  return buildHtml.includes(`<meta name="phosphor-single" content="${getMetaContent('phosphor-site')}"`)
    ? buildHtml
    : undefined;
}

/** Stores the replay of `run` with the running build. Resolves to true if its log was stored, and never rejects. */
export async function saveRunReplay(run: Run, id: string, boardId: string): Promise<boolean> {
  const fields = { replay: structuredClone(createReplay(run)), id, board: boardId, at: Date.now(), pinned: false };
  let isLogStored = false;
  try {
    // Store the log first, because the player may close the tab while the build is being fetched.
    await saveReplay({ ...fields, page: undefined });
    isLogStored = true;
    await saveReplay({ ...fields, page: await fetchSingleFileBuild(run.log.game) });
  } catch {
    showStorageWarning();
  } finally {
    // Pruning only deletes, so it also frees storage that is full.
    await pruneReplays().catch(showStorageWarning);
  }
  return isLogStored;
}

export async function loadBestDailyReplay(gameId: string, boardId: string): Promise<Replay | undefined> {
  const metadata = findBestDailyReplay(await listReplayMetadata(), gameId, boardId);
  return metadata && (await loadStoredReplay(metadata)).replay;
}
