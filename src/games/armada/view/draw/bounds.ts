import { clamp } from '../../../../core/math/geometry.ts';
import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawLight, drawLine, setStyle } from '../../../../engine/graphics/shapes.ts';
import { CELL_SIZE, FIELD_SIZE, SHIP_Y } from '../../rules/field.ts';
import { isSwarm } from '../../rules/modes/mode-config.ts';
import type { State } from '../../rules/state.ts';
import { isInFormation } from '../../rules/systems/alien-movement.ts';
import type { Layout } from '../camera.ts';
import { DAMAGE_RED, ICE_BLUE, SHIP_GREEN } from '../palette.ts';

/** Distance from the field's edge to the drawn wall, which clears the ship's wing. */
const WALL_OFFSET = 13;
const LANDING_WARNING_RANGE = 7 * CELL_SIZE;

/** Returns 0 while the formation is over `LANDING_WARNING_RANGE` above `SHIP_Y`, rising to 1 at `SHIP_Y`. */
export function getLandingProximity(state: State): number {
  if (isSwarm(state)) return 0;
  let maxY = 0;
  for (const alien of state.aliens) if (isInFormation(alien)) maxY = Math.max(maxY, alien.y);
  return clamp(1 - (SHIP_Y - maxY) / LANDING_WARNING_RANGE, 0, 1);
}

/** Draws the side walls and, in Classic and March, the landing line. */
export function drawBounds(drawList: DrawList, layout: Layout, state: State): void {
  const fieldWidth = FIELD_SIZE * layout.stretchX;
  const { visibleBounds: visibleRect } = drawList;
  setStyle(drawList, ICE_BLUE, 0.33, 1, 0);
  for (let sideIndex = 0; sideIndex <= 1; sideIndex++) {
    const x = sideIndex ? fieldWidth + WALL_OFFSET : -WALL_OFFSET;
    drawLine(drawList, x, visibleRect.y, x, visibleRect.y + visibleRect.height);
  }
  if (isSwarm(state)) return;
  const proximity = getLandingProximity(state);
  setStyle(drawList, proximity > 0.3 ? DAMAGE_RED : SHIP_GREEN, 0.2 + 0.7 * proximity, 1, proximity);
  for (let x = 0; x < FIELD_SIZE; x += CELL_SIZE) drawDash(drawList, layout, x);
  if (proximity === 0) return;
  setStyle(drawList, DAMAGE_RED, 0.3 * proximity);
  drawLight(drawList, fieldWidth / 2, SHIP_Y * layout.stretchY, 0.7 * fieldWidth, 70);
}

function drawDash(drawList: DrawList, { stretchX, stretchY }: Layout, cellX: number): void {
  addCommand(drawList, 'path');
  for (let x = 9; x < CELL_SIZE; x += 12) addPoint(drawList, (cellX + x) * stretchX, SHIP_Y * stretchY);
}
