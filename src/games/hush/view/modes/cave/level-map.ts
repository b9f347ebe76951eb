import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawLine, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { removeAllGates } from '../../../rules/levels/build-cave.ts';
import type { CaveState } from '../../../rules/state.ts';
import { getFinalPlayer } from '../../../rules/systems/players.ts';
import { drawWallMap } from '../../draw/level-map.ts';
import { BLUE, RED, YELLOW } from '../../palette.ts';
import { drawMonster } from './monster-sprites.ts';
import { drawBell, drawCrusher, drawExit, drawSwitch } from './sprites.ts';
import { getTerrainAreas } from './terrain-areas.ts';

/** Draws the complete cave after an escape. Walls are revealed within `radiusPx` of the player. */
export function drawCaveMap(drawList: DrawList, state: CaveState, radiusPx: number): void {
  const { initialLevel, monsters } = state;
  const alpha = Math.min(1, radiusPx / initialLevel.width);
  const fillPolygons = (polygons: number[][], color: number): void => {
    setStyle(drawList, color, 0.2 * alpha, 1, 0);
    for (const polygon of polygons) drawShape(drawList, 'fill', polygon);
  };
  for (const { polygons, style } of getTerrainAreas(initialLevel)) fillPolygons(polygons, style.color);
  fillPolygons(initialLevel.pits, RED);
  fillPolygons(initialLevel.drops, RED);
  drawWallMap(drawList, removeAllGates(initialLevel), getFinalPlayer(state), radiusPx, 1);
  setStyle(drawList, YELLOW, alpha);
  for (const { wall } of initialLevel.gates) drawLine(drawList, ...wall);
  setStyle(drawList, BLUE, 0.6 * alpha);
  for (const falseWall of initialLevel.falseWalls) drawLine(drawList, ...falseWall);
  for (const crusherRect of initialLevel.crushers) drawCrusher(drawList, crusherRect, 0.4, alpha);
  for (const { x, y } of initialLevel.switches) drawSwitch(drawList, x, y, alpha);
  for (const { x, y } of initialLevel.bells) drawBell(drawList, x, y, 0, alpha);
  for (const { x, y } of initialLevel.exits) drawExit(drawList, x, y, alpha);
  for (const { kind, x, y } of monsters)
    drawMonster(drawList, kind, { x, y, headingRadians: 0, aggression: 0, timeSeconds: 0 }, alpha);
}
