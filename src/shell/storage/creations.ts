import { createId, createRevisionChange } from './revisions.ts';
import { getGameData, requestPersistentStorage, writeChange } from './store.ts';
import type { Creation, CreationWriter } from './types.ts';

/** Sorted newest first. Of diverging copies of one creation, the newest keeps the id. */
export function getCreations(gameId: string): Creation[] {
  const usedIds = new Set<string>();
  return getGameData(gameId)
    .creations.heads.toSorted((a, b) => b.updatedAt - a.updatedAt || (a.branchId < b.branchId ? -1 : 1))
    .map((creation) => {
      if (usedIds.has(creation.id)) return { ...creation, id: `${creation.id}~${creation.branchId}` };
      usedIds.add(creation.id);
      return creation;
    });
}

/** Returns the writer of a new creation, or of an edit of `baseCreation`, which may have been deleted. */
export function createCreationWriter(gameId: string, baseCreation?: Creation): CreationWriter {
  const branchId = createId();
  const id = baseCreation?.id ?? branchId;
  let sequence = 0;
  return {
    id,
    writeCreation({ name, content }) {
      requestPersistentStorage();
      // The JSON round trip keeps the value in memory equal to the exported one.
      const creation: Creation = JSON.parse(
        JSON.stringify({ id, branchId, sequence: ++sequence, name, content: content ?? null, updatedAt: Date.now() }),
      );
      return writeChange(gameId, { creations: createRevisionChange([creation], baseCreation) }, branchId);
    },
  };
}

/** Deletes this revision and its ancestors. A later edit in another tab or on another device is kept. */
export function deleteCreation(gameId: string, creation: Creation): Promise<boolean> {
  return writeChange(gameId, { creations: createRevisionChange([], creation) });
}
