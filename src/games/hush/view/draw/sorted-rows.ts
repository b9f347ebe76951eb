/** Sort keys are quantized to `1 / KEY_RESOLUTION`. Rows with equal keys keep their input order. */
const KEY_RESOLUTION = 64;

/**
 * Copies `values` to a typed array, with its rows of `stride` elements sorted by column 0, which must be non-negative.
 * A sound wave has hundreds of rows, and each frame draws only the prefix that the wavefront has reached.
 */
export function toSortedRows(values: number[], stride: number): Float32Array {
  const rowCount = values.length / stride;
  // Each key packs the quantized value of column 0 with `rowIndex`, so that the sort needs no comparator.
  const sortKeys = new Float64Array(rowCount);
  for (let rowIndex = 0; rowIndex < rowCount; rowIndex++)
    sortKeys[rowIndex] = Math.floor(values[rowIndex * stride] * KEY_RESOLUTION) * rowCount + rowIndex;
  sortKeys.sort();
  const sortedValues = new Float32Array(values.length);
  for (let rowIndex = 0; rowIndex < rowCount; rowIndex++) {
    const sourceOffset = (sortKeys[rowIndex] % rowCount) * stride;
    for (let i = 0; i < stride; i++) sortedValues[rowIndex * stride + i] = values[sourceOffset + i];
  }
  return sortedValues;
}
