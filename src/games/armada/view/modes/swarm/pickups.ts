import type { Point } from '../../../../../core/math/geometry.ts';
import { mixColors } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawArc, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../../engine/graphics/text.ts';
import type { Item } from '../../../rules/state.ts';
import { isPower } from '../../../rules/systems/pickups.ts';
import { BACKGROUND_COLOR, POWER_COLORS, SHIP_GREEN, TEXT_COLOR } from '../../palette.ts';

const GEM_OUTLINE = [0, -6, 4, 0, 0, 6, -4, 0];
const CAPSULE_OUTLINE = [-7, -12, 7, -12, 14, 0, 7, 12, -7, 12, -14, 0];
const CRATE_OUTLINE = [-11, -11, 11, -11, 11, 11, -11, 11];
const ITEM_SYMBOLS: Record<string, string> = { blast: '★', wide: 'W', pierce: '!', shield: 'O', upgrade: '↑' };

export function drawPickup(drawList: DrawList, item: Item, { x, y }: Point, scale: number, timeSeconds: number): void {
  if (item === 'food') {
    setStyle(drawList, SHIP_GREEN, 0.85, 1, 0);
    drawShape(drawList, 'loop', GEM_OUTLINE, x, y, 0, scale * (0.3 + Math.abs(Math.sin(timeSeconds * 5 + x))), scale);
    return;
  }
  const color = isPower(item) ? POWER_COLORS[item] : SHIP_GREEN;
  const outline = item in ITEM_SYMBOLS ? CAPSULE_OUTLINE : CRATE_OUTLINE;
  const pulseScale = scale * (1 + 0.07 * Math.sin(timeSeconds * 8));
  setStyle(drawList, mixColors(BACKGROUND_COLOR, color, 0.3), 1, 1, 0);
  drawShape(drawList, 'fill', outline, x, y, 0, pulseScale);
  setStyle(drawList, color, 1, 1, 0.7);
  drawShape(drawList, 'loop', outline, x, y, 0, pulseScale);
  setStyle(drawList, SHIP_GREEN, 0.6, 1, 0.4);
  drawArc(drawList, x, y, 19 * pulseScale);
  setStyle(drawList, TEXT_COLOR, 0.9, 1, 0);
  drawText(drawList, ITEM_SYMBOLS[item] ?? item[0], x, y, 12 * pulseScale, 'center');
}
