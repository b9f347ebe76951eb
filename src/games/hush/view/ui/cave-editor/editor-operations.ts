import { findMinBy } from '../../../../../core/math/arrays.ts';
import { getDistance, isInsidePolygon, type Point } from '../../../../../core/math/geometry.ts';
import {
  GRID_SIZE_PX,
  getPieceGeometry,
  type LevelDefinition,
  type Piece,
  type PieceKind,
} from '../../../rules/levels/level-definition.ts';
import { getClosestPointOnSegment } from '../../../rules/spatial/pathfinding.ts';
import { toPolygon, toPolygonEdges, toPolylineSegments, toTunnelPolygons } from '../../../rules/spatial/polygons.ts';

const TUNNEL_WIDTH_PX = 60;

export const DEFAULT_LEVEL: LevelDefinition = {
  title: 'My cave',
  pieces: [
    { kind: 'floor', at: [80, 180, 360, 420] },
    { kind: 'floor', at: [640, 300, 140] },
    { kind: 'tunnel', at: [60, 320, 300, 560, 300] },
    { kind: 'start', at: [140, 300] },
    { kind: 'exit', at: [720, 300] },
  ],
};

/** Returns the polygons that a piece covers. Points and lines cover none. */
export function getPiecePolygons({ kind, at }: Piece): number[][] {
  const geometry = getPieceGeometry(kind);
  return geometry === 'tunnel'
    ? toTunnelPolygons(at)
    : geometry === 'area' || geometry === 'box'
      ? [toPolygon(at)]
      : [];
}

/** If `isCircle`, `points` are the center and a point on the circumference. */
export function createPiece(kind: PieceKind, points: Point[], isCircle: boolean): Piece {
  const coordinates = points.flatMap(({ x, y }) => [x, y]);
  if (isCircle) coordinates.splice(2, coordinates.length, Math.round(getDistance(points[0], points[1])));
  if (getPieceGeometry(kind) === 'tunnel') coordinates.unshift(TUNNEL_WIDTH_PX);
  return { kind, at: coordinates };
}

/** Returns `definition` with `newPiece` appended. A new start replaces the existing one. */
export function addPiece(definition: LevelDefinition, newPiece: Piece): LevelDefinition {
  return {
    ...definition,
    pieces: [...definition.pieces.filter(({ kind }) => kind !== 'start' || kind !== newPiece.kind), newPiece],
  };
}

/**
 * Returns the nearest point or line piece, or else the newest area that contains `point`. Floors and tunnels rank last.
 */
export function findPieceAt({ pieces }: LevelDefinition, point: Point): Piece | undefined {
  return findMinBy(pieces.toReversed(), (piece) => {
    const polygons = getPiecePolygons(piece);
    if (polygons.length > 0) {
      if (!polygons.some((polygon) => isInsidePolygon(polygon, point.x, point.y))) return Number.POSITIVE_INFINITY;
      return GRID_SIZE_PX + +/floor|tunnel/.test(piece.kind);
    }
    const segments = piece.at.length > 2 ? toPolylineSegments(piece.at) : toPolygonEdges(piece.at);
    const distancePx = Math.min(
      ...segments.map((segment) => getDistance(getClosestPointOnSegment(segment, point), point)),
    );
    return distancePx < GRID_SIZE_PX ? distancePx : Number.POSITIVE_INFINITY;
  });
}
