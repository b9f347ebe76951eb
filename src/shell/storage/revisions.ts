// Saved games and creations are sets of revisions. Merging two sets is commutative, associative and idempotent.
import type { Revision } from './types.ts';

export interface RevisionSet<Item extends Revision> {
  /** The latest revision of each branch that is not superseded. */
  heads: Item[];
  /** Tombstones: per branch, the highest sequence that was continued on another branch, finished or deleted. */
  superseded: Record<string, number>;
}

/** Returns a random id of 64 bits. */
export function createId(): string {
  return crypto.getRandomValues(new Uint8Array(8)).toHex();
}

export function mergeMaxima(
  firstRecord: Record<string, number>,
  secondRecord: Record<string, number>,
): Record<string, number> {
  const increasedEntries = Object.entries(secondRecord).filter(([name, value]) => !(firstRecord[name] >= value));
  return increasedEntries.length > 0 ? { ...firstRecord, ...Object.fromEntries(increasedEntries) } : firstRecord;
}

export function mergeRevisions<Item extends Revision>(
  firstSet: RevisionSet<Item>,
  secondSet: RevisionSet<Item>,
): RevisionSet<Item> {
  const supersededSequences = mergeMaxima(firstSet.superseded, secondSet.superseded);
  const heads = new Map<string, Item>();
  for (const head of [...firstSet.heads, ...secondSet.heads]) {
    const { branchId, sequence } = head;
    if (sequence > (heads.get(branchId)?.sequence ?? supersededSequences[branchId] ?? -1)) heads.set(branchId, head);
  }
  return { heads: [...heads.values()], superseded: supersededSequences };
}

/**
 * Returns the change that adds `heads`, and removes each of `oldRevisions` with the earlier revisions of its branch.
 */
export function createRevisionChange<Item extends Revision>(
  heads: Item[],
  ...oldRevisions: (Revision | undefined)[]
): RevisionSet<Item> {
  const entries = oldRevisions.flatMap((revision) => (revision ? [[revision.branchId, revision.sequence]] : []));
  return { heads, superseded: Object.fromEntries(entries) };
}

export function findHeadRevision<Item extends Revision>(
  { heads }: RevisionSet<Item>,
  branchId: string,
): Item | undefined {
  return heads.find((head) => head.branchId === branchId);
}

/** Returns the highest sequence of `branchId` in `revisions`, including tombstones, or -1. */
export function getKnownSequence(revisions: RevisionSet<Revision>, branchId: string): number {
  return findHeadRevision(revisions, branchId)?.sequence ?? revisions.superseded[branchId] ?? -1;
}
