/**
 * The gzipped size of all files that a game's default mode fetches in its first minute with WebGL, excluding
 * precaching.
 */
export const DOWNLOAD_BUDGET_BYTES = 160_000;
/** The zipped size of a single-file build. */
export const ZIP_BUDGET_BYTES = 250_000;

export function toKilobytes(byteCount: number): number {
  return Math.round(byteCount / 100) / 10;
}
