/** Removes the items for which `shouldKeep` is false, preserving order and allocating nothing. */
export function filterInPlace<Item>(items: Item[], shouldKeep: (item: Item) => boolean): void {
  let writeIndex = 0;
  for (let i = 0; i < items.length; i++) {
    if (shouldKeep(items[i])) items[writeIndex++] = items[i];
  }
  if (writeIndex < items.length) items.length = writeIndex;
}

/** The first item with the lowest finite `getCost`, or undefined. */
export function findMinBy<Item>(items: readonly Item[], getCost: (item: Item) => number): Item | undefined {
  let minItem: Item | undefined;
  let minCost = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const cost = getCost(item);
    if (cost < minCost) {
      minItem = item;
      minCost = cost;
    }
  }
  return minItem;
}
