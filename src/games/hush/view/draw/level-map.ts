import { getLength, type Point } from '../../../../core/math/geometry.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../engine/graphics/geometry.ts';
import { drawLine, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { Level } from '../../rules/levels/level.ts';
import { memoizeByLevel } from '../../rules/spatial/memoize.ts';
import {
  findNearestOpenCellIndex,
  findPath,
  getCellCenter,
  getCellIndex,
  getNavigationGrid,
} from '../../rules/spatial/pathfinding.ts';
import { getWallTangents, hasLineOfSight } from '../../rules/spatial/raycast.ts';
import { isOutsideLevel } from '../../rules/systems/collisions.ts';
import { BLUE, ICE, WHITE } from '../palette.ts';

const SECTION_LENGTH_PX = 5;
const HATCH_LENGTH_PX = 6;
const PROBE_DISTANCE_PX = 14;

/** Floats per section: its two end points, then the end point of the hatch line on its solid side. */
const SECTION_STRIDE = 6;

/** Returns the wall sections that are visible from the reachable floor. */
const getVisibleWallSections = memoizeByLevel((level) => {
  const grid = getNavigationGrid(level);
  const floorParentIndices = new Int32Array(grid.blocked.length).fill(-1);
  findPath(grid, findNearestOpenCellIndex(level, level.start) ?? 0, () => false, undefined, floorParentIndices);
  const sections: number[] = [];

  for (const [wallIndex, [x1, y1, x2, y2]] of level.walls.entries()) {
    const tangent = getWallTangents(level)[wallIndex];
    const lengthPx = Math.hypot(x2 - x1, y2 - y1);
    for (let startPx = 0; startPx < lengthPx; startPx += SECTION_LENGTH_PX) {
      const endPx = Math.min(lengthPx, startPx + SECTION_LENGTH_PX);
      const x = x1 + (tangent.x * (startPx + endPx)) / 2;
      const y = y1 + (tangent.y * (startPx + endPx)) / 2;
      for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
        const normalX = tangent.y * sideSign;
        const normalY = -tangent.x * sideSign;
        const surfacePoint = { x: x + normalX / 2, y: y + normalY / 2 };
        let isVisible = false;
        for (
          let lateralPx = -PROBE_DISTANCE_PX;
          lateralPx <= PROBE_DISTANCE_PX && !isVisible;
          lateralPx += PROBE_DISTANCE_PX
        ) {
          const cellIndex = getCellIndex(
            grid,
            x + normalX * PROBE_DISTANCE_PX + tangent.x * lateralPx,
            y + normalY * PROBE_DISTANCE_PX + tangent.y * lateralPx,
          );
          isVisible =
            floorParentIndices[cellIndex] >= 0 && hasLineOfSight(level, surfacePoint, getCellCenter(grid, cellIndex));
        }
        if (!isVisible || isOutsideLevel(level, surfacePoint)) continue;
        sections.push(
          x1 + tangent.x * startPx,
          y1 + tangent.y * startPx,
          x1 + tangent.x * endPx,
          y1 + tangent.y * endPx,
        );
        sections.push(x - (normalX + normalY) * HATCH_LENGTH_PX, y - (normalY - normalX) * HATCH_LENGTH_PX);
      }
    }
  }
  return new Float32Array(sections);
});

const getWallMapGeometry = memoizeByLevel((level) =>
  createGeometry((drawList) => drawWallSections(drawList, level, level.start, Infinity, 1)),
);

/** Draws the hatched walls within `radiusPx` of `player`. The map is retained once `radiusPx` covers the level. */
export function drawWallMap(drawList: DrawList, level: Level, player: Point, radiusPx: number, alpha: number): void {
  if (radiusPx < getLength(level.width, level.height)) drawWallSections(drawList, level, player, radiusPx, alpha);
  else {
    const geometry = getWallMapGeometry(level);
    setStyle(drawList, WHITE, alpha);
    drawGeometry(drawList, geometry);
  }
}

function drawWallSections(drawList: DrawList, level: Level, player: Point, radiusPx: number, alpha: number): void {
  const sections = getVisibleWallSections(level);
  for (let passIndex = 0; passIndex < 2; passIndex++) {
    if (passIndex) setStyle(drawList, ICE, 0.8 * alpha, 1, 0.6);
    else setStyle(drawList, BLUE, 0.5 * alpha, 1, 0.4);
    for (let offset = 0; offset < sections.length; offset += SECTION_STRIDE) {
      if (getLength(sections[offset] - player.x, sections[offset + 1] - player.y) >= radiusPx) continue;
      const endOffset = offset + (passIndex ? 2 : 4);
      drawLine(drawList, sections[offset], sections[offset + 1], sections[endOffset], sections[endOffset + 1]);
    }
  }
}
