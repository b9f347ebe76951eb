import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawRect, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { ITEMS } from '../../../rules/items/catalog.ts';
import type { State } from '../../../rules/state.ts';
import { drawItemIcon } from '../../item-styles.ts';
import { BACKGROUND_COLOR } from '../../palette.ts';

const POOL_COLUMN_COUNT = 5;

/** Draws the remaining weapons on the canvas, for spectators, who do not see the draft menu. */
export function drawDraftPool(drawList: DrawList, state: State): void {
  const { safeArea } = drawList;
  const cellSize = Math.min(56 * drawList.uiScale, safeArea.height / 9);
  const left = safeArea.x + safeArea.width / 2 - (POOL_COLUMN_COUNT * cellSize) / 2;
  const top = safeArea.y + 0.42 * safeArea.height;
  for (const [i, slotIndex] of state.draftPool.entries()) {
    const x = left + (i % POOL_COLUMN_COUNT) * cellSize;
    const y = top + Math.floor(i / POOL_COLUMN_COUNT) * cellSize;
    setStyle(drawList, BACKGROUND_COLOR, 0.85, 1, 0);
    drawRect(drawList, 'fill', x + 1, y + 1, cellSize - 2, cellSize - 2);
    drawItemIcon(drawList, ITEMS[slotIndex].id, x + cellSize / 2, y + cellSize / 2, cellSize * 0.3);
  }
}
