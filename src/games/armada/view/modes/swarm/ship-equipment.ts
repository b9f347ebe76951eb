// The visible modules and the active special of a ship.
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import { WHITE } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawLine, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { SHIP_TYPES } from '../../../rules/ship-types.ts';
import type { Ship, State } from '../../../rules/state.ts';
import { getWingmanOffsets, isCapacitorCharged, SIEGE_DELAY_TICKS } from '../../../rules/systems/guns.ts';
import { getOrbiterPositions, REPULSOR_RADIUS } from '../../../rules/systems/modules.ts';
import { REFLECTOR_HALF_WIDTH, REFLECTOR_Y } from '../../../rules/systems/specials.ts';
import { getWorldPosition, type Layout } from '../../camera.ts';
import { createPolygon } from '../../draw/background/scenery.ts';
import { drawOutlinedPolygon } from '../../draw/outlined-polygon.ts';
import { ICE_BLUE, SEAT_COLORS } from '../../palette.ts';

const WINGMAN_OUTLINE = [0, -9, 7, 6, 0, 3, -7, 6];
const ORBITER_OUTLINE = createPolygon(6, 6).slice(2);
const SIEGE_LEG_PATH = [10, 8, 19, 10, 22, 17];
/** The upper half of a unit circle. */
const SEMICIRCLE_PATH = createPolygon(32, 1, -1).slice(0, 34);
const REFLECTOR_OUTLINE = [-1, 4, -0.9, -2, 0.9, -2, 1, 4, 0.9, 2, -0.9, 2];
const SPECIAL_FADE_TICKS = 60;

export function drawShipEquipment(
  drawList: DrawList,
  layout: Layout,
  state: State,
  seat: number,
  frame: FrameTiming,
): void {
  const { stretchX, stretchY, uniformScale: scale } = layout;
  const ship = state.ships[seat];
  const moduleRanks = ship.moduleRanks;
  const color = SEAT_COLORS[seat];
  const { x, y } = getWorldPosition(layout, ship, frame);
  for (const wingmanOffsetX of getWingmanOffsets(ship))
    drawOutlinedPolygon(
      drawList,
      WINGMAN_OUTLINE,
      color,
      x + wingmanOffsetX * stretchX,
      y + 2 * Math.sin(4 * frame.seconds + wingmanOffsetX),
      0,
      scale,
    );
  for (const position of getOrbiterPositions(state, ship))
    drawOutlinedPolygon(
      drawList,
      ORBITER_OUTLINE,
      ICE_BLUE,
      x + (position.x - ship.x) * stretchX,
      position.y * stretchY,
      3 * frame.seconds,
      scale,
    );
  setStyle(drawList, ICE_BLUE, ship.repulsorCooldownTicks === 0 ? 0.4 : 0.08, 1, 0);
  if (moduleRanks.repulsor > 0)
    drawShape(drawList, 'path', SEMICIRCLE_PATH, x, y, 0, REPULSOR_RADIUS * stretchX, REPULSOR_RADIUS * stretchY);
  setStyle(drawList, ICE_BLUE, 0.8, 1, 0.5);
  for (let i = 0; i < ship.deflectorChargeCount; i++) drawArc(drawList, x, y, (27 + 4 * i) * scale, -2.4, -0.74);
  if (moduleRanks.pointDefense > 0 && ship.pointDefenseCooldownTicks === 0)
    drawDot(drawList, x, y + 7 * scale, 2.4 * scale);
  if (moduleRanks.siege > 0 && ship.stationaryTicks >= SIEGE_DELAY_TICKS)
    for (let sideSign = -1; sideSign <= 1; sideSign += 2)
      drawShape(drawList, 'path', SIEGE_LEG_PATH, x, y, 0, sideSign * scale, scale);
  if (isCapacitorCharged(ship)) {
    setStyle(drawList, ICE_BLUE, 0.9);
    drawLight(drawList, x, y - 24 * scale, 16 * scale);
  }
  if (ship.specialTicks > 0) drawSpecialEffect(drawList, layout, ship, x, y);
}

function drawSpecialEffect(
  drawList: DrawList,
  { stretchX, stretchY, uniformScale }: Layout,
  ship: Ship,
  x: number,
  y: number,
): void {
  const alpha = Math.min(1, ship.specialTicks / SPECIAL_FADE_TICKS);
  if (SHIP_TYPES[ship.type].special === 'reflector') {
    setStyle(drawList, ICE_BLUE, 0.25 + 0.65 * alpha, 1, 1);
    drawShape(
      drawList,
      'fill',
      REFLECTOR_OUTLINE,
      x,
      REFLECTOR_Y * stretchY,
      0,
      REFLECTOR_HALF_WIDTH * stretchX,
      uniformScale,
    );
    return;
  }
  setStyle(drawList, ICE_BLUE, 0.5 * alpha);
  drawLight(drawList, x, y, 70 * uniformScale);
  setStyle(drawList, WHITE, 0.7 * alpha, 1, 0.6);
  for (let offsetX = -18; offsetX <= 18; offsetX += 36)
    drawLine(drawList, x + offsetX * uniformScale, y, x + offsetX * uniformScale, y + 36 * uniformScale * alpha);
}
