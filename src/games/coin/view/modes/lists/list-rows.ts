/** A list as rows of raw cells, with the metadata that its format declares. */
export interface ListRows {
  rows: string[][];
  /**
   * - `records`: each row describes one word, as in a flash-card export.
   * - `table`: delimited columns, which may be records or a grid of words.
   * - `lines`: typed text, in which every cell is an entry.
   */
  layout: 'records' | 'table' | 'lines';
  /** Set if the format states whether the first row has the column names. */
  hasHeader?: boolean;
  /** Whether an empty line or an underline follows the first line, but not the second. */
  isFirstLineSeparated?: boolean;
  /** The language that the file declares, which may be malformed. */
  language?: string;
  /** Lines that are not part of `rows`. */
  notes: Omission[];
}

export interface Omission {
  text: string;
  reason: string;
}

export const SAMPLE_ROW_COUNT = 200;

/** Returns the fraction of `items` that satisfy `predicate`, or 0 if `items` is empty. */
export function getMatchingFraction<Item>(items: Item[], predicate: (item: Item) => unknown): number {
  return items.filter(predicate).length / Math.max(1, items.length);
}
