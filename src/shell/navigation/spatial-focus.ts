import { findMinBy } from '../../core/math/arrays.ts';
import { getFocusableItems } from './menu-dom.ts';

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
/** Cost per pixel of gap on the cross axis, relative to a pixel on the main axis. */
const CROSS_AXIS_GAP_WEIGHT = 4;
/** Breaks ties in favour of the item that is aligned with the focused one. */
const MISALIGNMENT_WEIGHT = 0.001;
const OVERLAP_PX = 3;
const SCROLL_STEP_FRACTION = 0.4;

/** Uses the bounds of a field's label, so that a column of labelled fields is traversed row by row. */
function getItemBounds(item: HTMLElement): DOMRect {
  return (item.closest('label') ?? item).getBoundingClientRect();
}

/**
 * Focuses the nearest item in the direction of `arrowKey`. At the end of a row it continues in DOM order, so that every
 * item is reachable. Vertically it scrolls long text first, then wraps around.
 */
export function moveFocus(menu: HTMLElement, arrowKey: string): void {
  const [directionX, directionY] = DIRECTIONS[arrowKey];
  const items = getFocusableItems(menu);
  const focusedElement = document.activeElement as HTMLElement;
  if (focusedElement === menu || !menu.contains(focusedElement)) {
    items[0]?.focus();
    return;
  }
  const focusedBounds = getItemBounds(focusedElement);
  const findNearestItem = (canWrap: boolean): HTMLElement | undefined =>
    findMinBy(items, (item) => {
      const itemBounds = getItemBounds(item);
      const horizontalGaps = [focusedBounds.left - itemBounds.right, itemBounds.left - focusedBounds.right];
      const verticalGaps = [focusedBounds.top - itemBounds.bottom, itemBounds.top - focusedBounds.bottom];
      const mainAxisGap = (directionX ? horizontalGaps : verticalGaps)[Number(directionX + directionY > 0)];
      const crossAxisGap = Math.max(0, OVERLAP_PX + Math.max(...(directionX ? verticalGaps : horizontalGaps)));
      if (item === focusedElement || (directionX && crossAxisGap) || (!canWrap && mainAxisGap < -OVERLAP_PX))
        return Number.POSITIVE_INFINITY;
      return (
        mainAxisGap +
        crossAxisGap * CROSS_AXIS_GAP_WEIGHT +
        Math.abs(directionX ? itemBounds.y - focusedBounds.y : itemBounds.x - focusedBounds.x) * MISALIGNMENT_WEIGHT
      );
    });
  const nextItem = findNearestItem(false);
  if (directionX) {
    (nextItem ?? items.at((items.indexOf(focusedElement) + directionX) % items.length))?.focus();
    return;
  }
  const scrollStepPx = menu.clientHeight * SCROLL_STEP_FRACTION;
  const previousScrollTop = menu.scrollTop;
  if (
    !nextItem ||
    getItemBounds(nextItem).bottom < -scrollStepPx ||
    getItemBounds(nextItem).top > innerHeight + scrollStepPx
  )
    menu.scrollTop += directionY * scrollStepPx;
  if (menu.scrollTop === previousScrollTop) (nextItem ?? findNearestItem(true))?.focus();
}
