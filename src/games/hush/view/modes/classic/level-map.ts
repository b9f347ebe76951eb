import { getDistance } from '../../../../../core/math/geometry.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawLine, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { getCellCenter, getNavigationGrid } from '../../../rules/spatial/pathfinding.ts';
import type { ClassicState } from '../../../rules/state.ts';
import type { ChartFeatures } from '../../draw/chart.ts';
import { drawWallMap } from '../../draw/level-map.ts';
import { LINE_STYLES } from '../../draw/line-styles.ts';
import { BLUE, ICE, RED } from '../../palette.ts';
import { drawSleepingMonster } from './sprites.ts';

const CHART_ALPHA = 0.45;

export function getClassicChartFeatures({ level }: ClassicState): ChartFeatures<ClassicState> {
  const style = { ...LINE_STYLES.plain, color: ICE };
  return {
    edges: level.walls.map((segment) => ({ segment, style, alpha: CHART_ALPHA, hatchColor: BLUE })),
    glyphs: [],
  };
}

/** Draws the walls and the sleeping monsters within `radiusPx` of the player. */
export function drawClassicMap(
  drawList: DrawList,
  { level, player, monsters }: ClassicState,
  radiusPx: number,
  alpha: number,
): void {
  drawWallMap(drawList, level, player, radiusPx, alpha);
  for (const monster of monsters) {
    if (!monster.isAwake && getDistance(monster, player) < radiusPx)
      drawSleepingMonster(drawList, monster.x, monster.y, alpha);
  }
}

export function drawDebugMap(drawList: DrawList, state: ClassicState): void {
  const grid = getNavigationGrid(state.level);
  drawClassicMap(drawList, state, Number.POSITIVE_INFINITY, 0.5);
  setStyle(drawList, RED, 0.5, 1, 0);
  for (const { route } of state.monsters) {
    for (let i = 1; i < route.length; i++) {
      const startPoint = getCellCenter(grid, route[i - 1]);
      const endPoint = getCellCenter(grid, route[i]);
      drawLine(drawList, startPoint.x, startPoint.y, endPoint.x, endPoint.y);
    }
  }
}
