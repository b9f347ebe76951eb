// Generates the caves of the descent. Each is solvable by construction, so no search runs between two levels:
// the passages form a spanning tree, a hazard never reaches a chamber's wall, and only the exit is behind a door.

import { getDistance, lerp, type Point } from '../../../../core/math/geometry.ts';
import {
  createRandom,
  generateBoolean,
  generateInRange,
  pickItem,
  type Random,
  shuffleInPlace,
} from '../../../../core/math/random.ts';
import { TAU } from '../../../../core/math/trigonometry.ts';
import { type Difficulty, getDifficulty } from '../difficulty.ts';
import { EAST, rotateDirection } from '../spatial/direction.ts';
import { buildCave } from './build-cave.ts';
import type { Cave } from './level.ts';
import type { Piece, PieceKind } from './level-definition.ts';
import { estimatePars } from './pars.ts';

const CHAMBER_DIMENSIONS = { spacingPx: 380, jitterPx: 25, minRadiusPx: 105, maxRadiusPx: 130 };
/** A hazard's offset from the chamber's center plus its radius leaves a passable gap in the smallest chamber. */
const HAZARD_DIMENSIONS = { radiusPx: 36, offsetPx: 16 };
const PASSAGE_HALF_WIDTH_PX = 36;
/** An obstacle's extent to each side of a passage's center line, which is large enough to block the passage. */
const OBSTACLE_HALF_WIDTH_PX = 56;
const OBSTACLE_LENGTHS_PX: Partial<Record<PieceKind, number>> = {
  brittle: 130,
  spores: 150,
  bones: 50,
  stalactites: 150,
  moss: 260,
};
const CRUSHER_HALF_LENGTH_PX = 18;
const LOCKED_EXIT_PROBABILITY = 0.6;
/** The probability of a passage between two neighbors that the tree does not connect. */
const LOOP_PROBABILITY = { normal: 0.25, withStalker: 0.8 };
const CHAMBER_VERTEX_COUNTS = [6, 7, 8, 10];

interface Chamber extends Point {
  radiusPx: number;
  columnIndex: number;
  rowIndex: number;
  /** The parent in the spanning tree, and the distance from its root in passages. */
  parent?: Chamber;
  depth: number;
}

const createPiece = (kind: PieceKind, ...coordinates: number[]): Piece => ({ kind, at: coordinates.map(Math.round) });
const areNeighbors = (firstChamber: Chamber, secondChamber: Chamber): boolean =>
  Math.abs(firstChamber.columnIndex - secondChamber.columnIndex) +
    Math.abs(firstChamber.rowIndex - secondChamber.rowIndex) ===
  1;

/** Returns a grid of chambers that a depth-first search has connected, in order of depth. */
function generateChambers(random: Random, { columnCount, rowCount }: Difficulty): Chamber[] {
  const toCoordinate = (gridIndex: number): number =>
    (gridIndex + 0.5) * CHAMBER_DIMENSIONS.spacingPx +
    generateInRange(random, -CHAMBER_DIMENSIONS.jitterPx, CHAMBER_DIMENSIONS.jitterPx);
  const chambers = Array.from({ length: columnCount * rowCount }, (_, chamberIndex): Chamber => {
    const [columnIndex, rowIndex] = [chamberIndex % columnCount, Math.floor(chamberIndex / columnCount)];
    const radiusPx = generateInRange(random, CHAMBER_DIMENSIONS.minRadiusPx, CHAMBER_DIMENSIONS.maxRadiusPx);
    return { x: toCoordinate(columnIndex), y: toCoordinate(rowIndex), radiusPx, columnIndex, rowIndex, depth: -1 };
  });
  const connectChamber = (chamber: Chamber, parent?: Chamber): void => {
    chamber.parent = parent;
    chamber.depth = parent ? parent.depth + 1 : 0;
    const neighbors = chambers.filter((otherChamber) => areNeighbors(chamber, otherChamber));
    for (const neighbor of shuffleInPlace(random, neighbors)) if (neighbor.depth < 0) connectChamber(neighbor, chamber);
  };
  connectChamber(pickItem(random, chambers));
  return chambers.sort((firstChamber, secondChamber) => firstChamber.depth - secondChamber.depth);
}

function getPathFromRoot(chamber: Chamber): Chamber[] {
  return [...(chamber.parent ? getPathFromRoot(chamber.parent) : []), chamber];
}

function generateChamberFloor(random: Random, { x, y, radiusPx }: Chamber): Piece {
  const vertexCount = pickItem(random, CHAMBER_VERTEX_COUNTS);
  const startAngle = generateInRange(random, 0, TAU);
  const vertices = Array.from({ length: vertexCount }, (_, vertexIndex) => {
    const direction = rotateDirection(EAST, startAngle + (TAU * vertexIndex) / vertexCount);
    const distancePx = radiusPx * generateInRange(random, 1, 1.15);
    return [x + direction.x * distancePx, y + direction.y * distancePx];
  });
  return createPiece('floor', ...vertices.flat());
}

/** Returns the vertices of a rectangle centered on, and aligned with, the segment from `startPoint` to `endPoint`. */
function getPassageRectangle(startPoint: Point, endPoint: Point, lengthPx: number, halfWidthPx: number): number[] {
  const distancePx = getDistance(startPoint, endPoint);
  const [dx, dy] = [(endPoint.x - startPoint.x) / distancePx, (endPoint.y - startPoint.y) / distancePx];
  return [
    [-1, -1],
    [-1, 1],
    [1, 1],
    [1, -1],
  ].flatMap(([axialSign, sideSign]) => [
    lerp(startPoint.x, endPoint.x, 0.5) + (axialSign * dx * lengthPx) / 2 - sideSign * dy * halfWidthPx,
    lerp(startPoint.y, endPoint.y, 0.5) + (axialSign * dy * lengthPx) / 2 + sideSign * dx * halfWidthPx,
  ]);
}

function createObstacle(kind: PieceKind, firstChamber: Chamber, secondChamber: Chamber): Piece {
  if (kind === 'crusher') {
    const [x, y] = [lerp(firstChamber.x, secondChamber.x, 0.5), lerp(firstChamber.y, secondChamber.y, 0.5)];
    const halfSizesPx = [CRUSHER_HALF_LENGTH_PX, OBSTACLE_HALF_WIDTH_PX];
    const [halfWidthPx, halfHeightPx] =
      firstChamber.rowIndex === secondChamber.rowIndex ? halfSizesPx : halfSizesPx.reverse();
    return createPiece(kind, x - halfWidthPx, y - halfHeightPx, x + halfWidthPx, y + halfHeightPx);
  }
  const lengthPx = OBSTACLE_LENGTHS_PX[kind] ?? 0;
  const vertices = getPassageRectangle(firstChamber, secondChamber, lengthPx, OBSTACLE_HALF_WIDTH_PX);
  // An obstacle without a length is a line across the passage.
  return createPiece(kind, ...(lengthPx > 0 ? vertices : vertices.slice(0, 4)));
}

/** Returns a monster or a hazard for `chamber`. */
function generateChamberPieces(random: Random, difficulty: Difficulty, { x, y, radiusPx, depth }: Chamber): Piece[] {
  const direction = rotateDirection(EAST, generateInRange(random, 0, TAU));
  const getOffsetCoordinates = (distancePx: number): number[] => [
    x + direction.x * distancePx,
    y + direction.y * distancePx,
  ];
  const createAreaPiece = (kind: PieceKind): Piece =>
    createPiece(kind, ...getOffsetCoordinates(HAZARD_DIMENSIONS.offsetPx), HAZARD_DIMENSIONS.radiusPx);
  if (depth < 2 || !generateBoolean(random, difficulty.monsterProbability)) {
    const kind = pickItem(random, difficulty.hazardKinds);
    if (kind !== 'drip' && kind !== 'bell') return [createAreaPiece(kind)];
    return [createPiece(kind, x, y), createPiece('block', ...getOffsetCoordinates(radiusPx / 2), 16)];
  }
  const kind = pickItem(random, difficulty.monsterKinds);
  if (kind === 'prowler')
    return [createPiece(kind, ...getOffsetCoordinates(0.6 * radiusPx), ...getOffsetCoordinates(-0.6 * radiusPx))];
  if (kind === 'lurker')
    return [createAreaPiece('water'), createPiece(kind, ...getOffsetCoordinates(HAZARD_DIMENSIONS.offsetPx))];
  return [
    createPiece(kind, ...getOffsetCoordinates(0.3 * radiusPx)),
    createPiece('block', ...getOffsetCoordinates(-0.3 * radiusPx), 16),
  ];
}

export function generateCave(seed: number, levelNumber: number): Cave {
  const random = createRandom(seed, 10 + levelNumber);
  const difficulty = getDifficulty(levelNumber);
  const { chaseSpeed, hasStalker } = difficulty;
  const allChambers = generateChambers(random, difficulty);
  const [startChamber] = allChambers;
  const exitChamber = allChambers[allChambers.length - 1];
  // A dead end would be fatal in a chase, so a chase has only the path to the exit.
  const chambers = chaseSpeed ? getPathFromRoot(exitChamber) : allChambers;
  const innerChambers = chambers.slice(1, -1);
  const isExitLocked = difficulty.hasDoors && generateBoolean(random, LOCKED_EXIT_PROBABILITY);
  const leafChamber = innerChambers.findLast((chamber) => chambers.every(({ parent }) => parent !== chamber));
  const switchChamber = isExitLocked ? (leafChamber ?? pickItem(random, innerChambers)) : undefined;
  const loopProbability = chaseSpeed ? 0 : LOOP_PROBABILITY[hasStalker ? 'withStalker' : 'normal'];

  const pieces = [
    createPiece('start', startChamber.x, startChamber.y),
    createPiece('exit', exitChamber.x, exitChamber.y),
    ...chambers.map((chamber) => generateChamberFloor(random, chamber)),
    ...innerChambers.flatMap((chamber) =>
      chamber === switchChamber
        ? [createPiece('switch', chamber.x, chamber.y)]
        : generateChamberPieces(random, difficulty, chamber),
    ),
  ];
  for (const [chamberIndex, chamber] of chambers.entries()) {
    for (const neighbor of chambers.slice(0, chamberIndex)) {
      const canLoop = chamber !== exitChamber && areNeighbors(chamber, neighbor);
      if (chamber.parent !== neighbor && !(canLoop && generateBoolean(random, loopProbability))) continue;
      const lengthPx = getDistance(chamber, neighbor);
      pieces.push(createPiece('floor', ...getPassageRectangle(chamber, neighbor, lengthPx, PASSAGE_HALF_WIDTH_PX)));
      if (chamber === exitChamber && isExitLocked) pieces.push(createObstacle('door', chamber, neighbor));
      else if (generateBoolean(random, difficulty.obstacleProbability))
        pieces.push(createObstacle(pickItem(random, difficulty.obstacleKinds), chamber, neighbor));
    }
  }
  if (chaseSpeed) {
    const [, secondChamber] = chambers;
    const frontPiece = createPiece(pickItem(random, ['flood', 'cavein'] as const), startChamber.x, startChamber.y);
    pieces.push(createObstacle('tripwire', startChamber, secondChamber), {
      ...frontPiece,
      speed: chaseSpeed,
      channel: 1,
    });
  }
  if (hasStalker) {
    const { x, y, radiusPx } = innerChambers[innerChambers.length >> 1];
    pieces.push(createPiece('stalker', x, y + 0.7 * radiusPx));
  }

  const cave = buildCave({ title: `${levelNumber * 10} fathoms`, pieces }, 0, 0);
  const detourCount = switchChamber === leafChamber && switchChamber ? 2 : 0;
  return { ...cave, ...estimatePars(cave, (exitChamber.depth + detourCount) * CHAMBER_DIMENSIONS.spacingPx) };
}
