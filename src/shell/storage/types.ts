import type { InputLog } from '../../core/replay/input-log.ts';

/**
 * Identifies one stored version of a saved game or creation. Each writer has its own branch and increments `sequence`
 * on every write, so two writers never overwrite each other.
 */
export interface Revision {
  branchId: string;
  sequence: number;
}

/** The part of a saved game that is held in memory, for lists. */
export interface SavedGame extends Revision {
  /** Shared by all revisions of one run. Diverging copies have the same `runId`, so key lists by `branchId`. */
  runId: string;
  game: string;
  mode: string;
  board: string;
  rulesVersion: number;
  seed: number;
  ticks: number;
  score: number;
  level: number;
  /** Unix time in milliseconds. */
  savedAt: number;
}

/** The part of a saved game that is loaded to continue the run. */
export interface SaveContent {
  log: InputLog;
  /** The last checkpoint, which resumes the run under a later rules version. */
  checkpoint: unknown;
  /** Resumes the run at `log.ticks` without simulating. Not exported, so absent after an import or a migration. */
  snapshot?: unknown;
  /** JSON that describes how to start the same run again. */
  setup?: unknown;
}

export interface SaveWriter {
  /** Stores what `content.log` gained since the last write. Resolves to true once committed; never rejects. */
  writeSave(content: SaveContent, status: Pick<SavedGame, 'board' | 'score' | 'level'>): Promise<boolean>;
  /** Removes this writer's revisions and their ancestors, and no diverging or later copy. */
  finishSave(): Promise<boolean>;
}

/** A level, well or word list. */
export interface Creation extends Revision {
  /** Stable across edits, and unique in the result of `getCreations`. */
  id: string;
  name: string;
  /** JSON, which the game must validate. */
  content: unknown;
  /** Unix time in milliseconds. */
  updatedAt: number;
}

export interface CreationWriter {
  id: string;
  /** `getCreations` reflects the change at once. Resolves to true once committed; never rejects. */
  writeCreation(fields: Pick<Creation, 'name' | 'content'>): Promise<boolean>;
}

export interface ReplayMetadata {
  id: string;
  game: string;
  mode: string;
  /** A `Score.board`, or `imported`. */
  board: string;
  score: number;
  ticks: number;
  assisted: boolean;
  /** Unix time in milliseconds. */
  at: number;
  pinned: boolean;
  /** Identifies a run that is imported under another id. */
  logHash: string;
  /** The SHA-256 of the single-file build; empty if the build could not be fetched. */
  page: string;
  /** The lengths, in characters, of the replay's JSON and of the build. */
  logSize: number;
  pageSize: number;
}
