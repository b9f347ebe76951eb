import type { ColumnType } from 'kysely';

type BinaryColumn = ColumnType<Uint8Array, Buffer, Buffer>;

export interface StoredScore {
  /** Sorts by submission time. */
  id: string;
  /** The id of the ticket that this score consumed. */
  ticket: string;
  /** Identifies the run by seed and final state hash, which detects a copy even if ineffective inputs were changed. */
  run: string;
  /** Hash of the result and input tracks as submitted. */
  digest: string;
  game: string;
  mode: string;
  version: number;
  assisted: 0 | 1;
  day: string | null;
  name: string;
  score: number;
  level: number;
  ticks: number;
  /** Submission time. */
  at: number;
  build: string;
  /** The row of a removed score is retained, which prevents resubmission. */
  removed: 0 | 1;
}

/**
 * All tables. SQLite and PostgreSQL share the migrations, so columns use only text, integer, bigint (read as a number;
 * timestamps are milliseconds) and binary. SQLite has no boolean type.
 */
export interface Database {
  secrets: { name: string; value: string };
  /** `last-public-seed-date` (see leaderboards/tickets.ts) and `health-checked-at`. */
  metadata: { name: string; value: string };
  /** The gzipped single-file builds under which scores were verified. */
  builds: { hash: string; game: string; version: number; page: BinaryColumn };
  scores: StoredScore;
  /** Gzipped JSON. */
  replays: { id: string; data: BinaryColumn };
  /** One row per score and leaderboard. `player` is a hash of the device key. */
  listings: { board: string; sort_key: string; id: string; player: string };
  /** See leaderboards/score-histogram.ts. */
  score_buckets: { board: string; depth: number; bucket: number; count: number };
  rooms: {
    code: string;
    revision: number;
    /** A keyed hash of the creator's address, used only for the per-address room limit. The key is never stored. */
    creator_hash: string;
    expires_at: number;
    /** When the turn scheduler next checks the room, or null if no turn can become overdue. */
    turn_due_at: number | null;
    room_json: string;
  };
}
