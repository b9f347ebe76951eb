// Decides whether a player can leave a custom cave. The navigation grid needs a monster's clearance, but a player
// collides as a point, so this search follows the walls with the raycast that also moves the player.

import { ValidationError } from '../../../../core/errors.ts';
import { filterInPlace } from '../../../../core/math/arrays.ts';
import { getDistance, getLength, lerp, type Point } from '../../../../core/math/geometry.ts';
import { findReachedPoint } from '../modes/cave/mechanisms.ts';
import { EXIT_RADIUS_PX, SWITCH_RADIUS_PX } from '../modes/cave/tuning.ts';
import {
  CELL_PX,
  getCellCenter,
  getCellIndex,
  getNavigationGrid,
  type NavigationGrid,
} from '../spatial/pathfinding.ts';
import { isInsideAnyPolygon, toPolygonEdges } from '../spatial/polygons.ts';
import { hasLineOfSight } from '../spatial/raycast.ts';
import { applySwitch, buildCave, removeGate } from './build-cave.ts';
import type { Cave, Segment } from './level.ts';
import type { LevelDefinition } from './level-definition.ts';
import { estimatePars } from './pars.ts';
import { findSolutionPath } from './solver.ts';

/** The distance from a search node to the adjacent wall. Must exceed the raycast clearance. */
const WALL_OFFSET_PX = 0.02;
/** The limit on the nodes created and the raycasts made, which bounds the time of a check. */
const MAX_OPERATION_COUNT = 4_000_000;
/** The cost of creating one node, in raycasts. */
const NODE_OPERATION_COUNT = 8;

interface SearchNode extends Point {
  parent: SearchNode | null;
}

interface PathSearch {
  grid: NavigationGrid;
  /** The nodes beside the walls, by cell index. */
  wallPointsByCell: Map<number, Point[]>;
  operationCount: number;
}

function addOperationCount(search: PathSearch, operationCount: number): void {
  search.operationCount += operationCount;
  if (search.operationCount > MAX_OPERATION_COUNT)
    throw new ValidationError('No wide way leads to an exit, and there are too many walls to search for a narrow one.');
}

/** Adds nodes along both sides of `wall` and around its ends, at most `CELL_PX` apart. */
function addWallPoints(search: PathSearch, [x1, y1, x2, y2]: Segment): void {
  const lengthPx = getLength(x2 - x1, y2 - y1);
  if (lengthPx === 0) return;
  const [offsetX, offsetY] = [((x2 - x1) * WALL_OFFSET_PX) / lengthPx, ((y2 - y1) * WALL_OFFSET_PX) / lengthPx];
  const stepCount = Math.floor(lengthPx / CELL_PX) + 2;
  addOperationCount(search, 2 * stepCount * NODE_OPERATION_COUNT);
  for (let stepIndex = 0; stepIndex <= stepCount; stepIndex++) {
    for (const sideSign of [-1, 1]) {
      const x = lerp(x1 - offsetX, x2 + offsetX, stepIndex / stepCount) + sideSign * offsetY;
      const y = lerp(y1 - offsetY, y2 + offsetY, stepIndex / stepCount) - sideSign * offsetX;
      const cellIndex = getCellIndex(search.grid, x, y);
      const cellPoints = search.wallPointsByCell.get(cellIndex) ?? [];
      cellPoints.push({ x, y });
      search.wallPointsByCell.set(cellIndex, cellPoints);
    }
  }
}

/** Breadth-first search over the cell centers and wall nodes, joined by line of sight within adjacent cells. */
function findGoalNode(
  search: PathSearch,
  obstacleCave: Cave,
  startNode: SearchNode,
  isGoal: (point: Point) => boolean,
): SearchNode | undefined {
  const { grid, wallPointsByCell } = search;
  const unvisitedPointsByCell = new Map<number, Point[]>();
  const queue = [startNode];
  for (const node of queue) {
    if (isGoal(node)) return node;
    for (let i = 0; i < 9; i++) {
      const cellIndex = getCellIndex(
        grid,
        node.x + ((i % 3) - 1) * CELL_PX,
        node.y + (Math.floor(i / 3) - 1) * CELL_PX,
      );
      const points = unvisitedPointsByCell.get(cellIndex) ?? [
        getCellCenter(grid, cellIndex),
        ...(wallPointsByCell.get(cellIndex) ?? []),
      ];
      unvisitedPointsByCell.set(cellIndex, points);
      addOperationCount(search, points.length);
      filterInPlace(points, ({ x, y }) => {
        const isVisible = hasLineOfSight(obstacleCave, node, { x, y });
        if (isVisible) queue.push({ x, y, parent: node });
        return !isVisible;
      });
    }
  }
}

/** Returns the points from the search's start to `endNode`, about `CELL_PX` apart like those of `findSolutionPath`. */
function toPath(endNode: SearchNode): Point[] {
  const path: Point[] = [];
  for (let node: SearchNode | null = endNode; node; node = node.parent) {
    const { x, y, parent } = node;
    path.push({ x, y });
    if (parent && getDistance(node, parent) > 1.5 * CELL_PX)
      path.push({ x: (x + parent.x) / 2, y: (y + parent.y) / 2 });
  }
  return path.reverse();
}

/** Returns a path to an exit through passages of any width, or undefined if there is none. Monsters are ignored. */
function findNarrowPath(initialCave: Cave): Point[] | undefined {
  const pits = [...initialCave.pits, ...initialCave.drops];
  if (isInsideAnyPolygon(pits, initialCave.start)) return;
  const pitEdges = pits.flatMap(toPolygonEdges);
  const search: PathSearch = { grid: getNavigationGrid(initialCave), wallPointsByCell: new Map(), operationCount: 0 };
  for (const wall of [...initialCave.walls, ...pitEdges]) addWallPoints(search, wall);
  // Weak walls and sound doors are removed, because opening them requires no switch.
  let cave = initialCave.gates.reduce(
    (openCave, { kind, id }) => (kind === 'door' ? openCave : removeGate(openCave, id)),
    initialCave,
  );
  // Spatial indices are memoized by identity, so `wallCave` and `obstacleCave` are replaced only when a door opens.
  let wallCave = cave;
  let obstacleCave = { ...cave, walls: [...cave.walls, ...pitEdges] };
  for (let node: SearchNode | undefined = { ...cave.start, parent: null }; ;) {
    const { exits, switches } = cave;
    const findExit = (point: Point): Point | undefined => findReachedPoint(wallCave, point, exits, EXIT_RADIUS_PX);
    const findSwitch = (point: Point) => findReachedPoint(wallCave, point, switches, SWITCH_RADIUS_PX);
    node = findGoalNode(search, obstacleCave, node, (point) => Boolean(findExit(point) ?? findSwitch(point)));
    if (!node) return;
    const pressedSwitch = findSwitch(node);
    if (!pressedSwitch) return toPath(node);
    cave = applySwitch(cave, pressedSwitch);
    if (cave.gates.length === wallCave.gates.length) continue;
    wallCave = cave;
    obstacleCave = { ...cave, walls: [...cave.walls, ...pitEdges] };
  }
}

/**
 * Builds a cave from the editor or a link, and finds a path to an exit. Throws a `ValidationError` if there is none.
 */
export function checkCustomLevel(definition: LevelDefinition): { cave: Cave; path: Point[] } {
  const cave = buildCave(definition, 0, 0);
  if (cave.exits.length === 0) throw new ValidationError('The level has no exit.');
  const path = findSolutionPath(cave) ?? findNarrowPath(cave);
  if (!path) throw new ValidationError('No way leads from the start to an exit.');
  return { cave: { ...cave, ...estimatePars(cave, path.length * CELL_PX) }, path };
}
