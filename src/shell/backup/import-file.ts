import { ValidationError } from '../../core/errors.ts';
import { MAX_REPLAY_FILE_MB, readReplayFile } from '../../core/replay/replay-file.ts';
import { hashState } from '../../core/simulation/state-hash.ts';
import { getGameMetadata } from '../../games/registry.ts';
import { showErrorToast, showToast } from '../components/toast.tsx';
import { unwrapSandboxedBuild } from '../replays/sandbox.ts';
import { IMPORTED_BOARD, saveReplay } from '../storage/replay-library.ts';
import { importBackup } from './backup.ts';
import type { Identity } from './identity.ts';

/** Larger than any export, even one that an editor has indented. */
const MAX_IMPORT_MB = 400;
const BYTES_PER_MB = 1024 * 1024;
const HEADER_BYTES = 4096;

/** Imports `file`, which is an export or a replay file, and shows the result in a toast. */
export async function importFile(file: File): Promise<void> {
  try {
    const isJson = /^\s*[{[]/.test(await file.slice(0, HEADER_BYTES).text());
    const limitMb = isJson ? MAX_IMPORT_MB : MAX_REPLAY_FILE_MB;
    if (file.size > limitMb * BYTES_PER_MB)
      throw new ValidationError(
        `This file is over ${limitMb} MB, which is the limit for ${isJson ? 'an export' : 'a replay'}.`,
      );
    const text = await file.text();
    showToast(await (isJson ? importBackup(text, confirmIdentity) : importReplay(text)));
  } catch (error) {
    const isStorageError = error instanceof DOMException && error.name !== 'NotReadableError';
    showErrorToast(isStorageError ? 'This browser’s storage is full or blocked.' : error, 'The file was not imported.');
  }
}

function confirmIdentity({ site }: Identity): boolean {
  return confirm(
    `This file also holds a player’s identity from ${site.slice(0, 100)}. Use it on this device?\n\n` +
      'Its board entries and room seats become yours, and new scores are posted under it. This device keeps its own identity too.',
  );
}

async function importReplay(text: string): Promise<string> {
  const { replay, page: buildHtml } = readReplayFile(text);
  const { name } = getGameMetadata(replay.log.game);
  const isNew = await saveReplay({
    replay,
    page: unwrapSandboxedBuild(buildHtml),
    id: hashState(replay.log),
    board: IMPORTED_BOARD,
    at: Date.now(),
    pinned: true,
  });
  return `${isNew ? 'Imported.' : 'You already have this one.'} The replay is pinned in ${name}, under Scores.`;
}
