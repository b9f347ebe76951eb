import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../../../../core/math/geometry.ts';
import { getNudgeDirection, nudgePoint } from '../../../../../engine/editor/keyboard-nudge.ts';
import { snapToGrid, toSvgPoint } from '../../../../../engine/editor/pointer-mapping.ts';
import {
  GRID_SIZE_PX,
  getParameter,
  getPieceGeometry,
  type LevelDefinition,
  MAX_COORDINATE_PX,
  type Piece,
  type PieceKind,
} from '../../../rules/levels/level-definition.ts';
import { toPoints } from '../../../rules/spatial/polygons.ts';
import { getPiecePolygons } from './editor-operations.ts';
import { TOOLS } from './tools.ts';

const SNAP_SPACING_PX = GRID_SIZE_PX / 2;
const MIN_SIZE_PX = { x: 900, y: 600 };
const MARGIN_PX = 160;
const SNAP_GRID = { spacing: SNAP_SPACING_PX, min: 0, max: MAX_COORDINATE_PX };
/** In drawing order, bottom first. */
const LAYER_PIECE_KINDS: PieceKind[] = [
  'floor',
  'tunnel',
  'moss',
  'bones',
  'water',
  'current',
  'machine',
  'spores',
  'brittle',
  'stalactites',
  'drop',
  'pit',
  'block',
  'crusher',
  'wall',
  'false',
  'weak',
  'door',
  'sounddoor',
  'tripwire',
  'prowler',
  'phantom',
];

function toSvgPath(piece: Piece): string {
  return getPieceGeometry(piece.kind) === 'line'
    ? `M${piece.at}`
    : getPiecePolygons(piece)
        .map((polygon) => `M${polygon}Z`)
        .join('');
}

/** Draws all `pieces`. Each switch is labelled with the number of its door, and each wired piece with its channel. */
function PieceShapes({ pieces }: LevelDefinition): VNode {
  const getPieces = (targetKind: string): Piece[] => pieces.filter(({ kind }) => kind === targetKind);
  const doorCount = getPieces('door').length;
  return (
    <g>
      {LAYER_PIECE_KINDS.flatMap((kind) =>
        getPieces(kind).map((piece, i) => <path key={kind + i} class={kind} d={toSvgPath(piece)} />),
      )}
      {Object.entries(TOOLS).flatMap(([kind, { symbol }]) =>
        (symbol ? getPieces(kind) : []).map((piece, i) => {
          const [x, y] = piece.at.slice(piece.at.length % 2);
          const channel = getParameter(piece, 'channel');
          return (
            <text key={kind + i} class={kind} x={x} y={y}>
              {symbol}
              {doorCount > 0 && (kind === 'switch' || kind === 'door') && Math.min(i + 1, doorCount)}
              {channel > 0 && <tspan class="channel">#{channel}</tspan>}
            </text>
          );
        }),
      )}
    </g>
  );
}

export function CaveThumbnail({ content: definition }: { content: LevelDefinition }): VNode {
  const corners = definition.pieces.flatMap((piece) => toPoints(getPiecePolygons(piece).flat()));
  const [[left, width], [top, height]] = (['x', 'y'] as const).map((axis) => {
    const minCoordinate = corners.reduce(
      (minValue, corner) => Math.min(minValue, corner[axis]),
      corners[0]?.[axis] ?? 0,
    );
    const maxCoordinate = corners.reduce((maxValue, corner) => Math.max(maxValue, corner[axis]), minCoordinate);
    return [minCoordinate - GRID_SIZE_PX, maxCoordinate - minCoordinate + 2 * GRID_SIZE_PX];
  });
  return (
    <svg class="cave-map cave-thumbnail" viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
      <PieceShapes {...definition} />
    </svg>
  );
}

interface EditorCanvasProps {
  definition: LevelDefinition;
  cursor: Point;
  /** The vertices of the unfinished piece, and the path found by the last check. */
  points: Point[];
  solutionPath: Point[];
  /** The piece that adding a point at `cursor` would create. */
  draft?: Piece;
  zoom: number;
  onCursorMove(point: Point): void;
  onAddPoint(point: Point): void;
}

/** Returns `cursor` moved by `distancePx` in `direction`, within the editor's bounds. */
export function moveCursor(cursor: Point, direction: Point, distancePx = GRID_SIZE_PX): Point {
  return snapToGrid(nudgePoint(cursor, direction, distancePx), SNAP_GRID);
}

export function EditorCanvas({
  definition,
  cursor,
  points,
  solutionPath,
  draft,
  zoom,
  onCursorMove,
  onAddPoint,
}: EditorCanvasProps): VNode {
  const pieceElements = useMemo(() => <PieceShapes {...definition} />, [definition]);
  const [width, height] = useMemo(() => {
    const corners = definition.pieces.flatMap((piece) => toPoints(getPiecePolygons(piece).flat()));
    return (['x', 'y'] as const).map((axis) =>
      corners.reduce((maxCoordinate, corner) => Math.max(maxCoordinate, corner[axis] + MARGIN_PX), MIN_SIZE_PX[axis]),
    );
  }, [definition]);
  const getEventPoint = (event: MouseEvent): Point => {
    const svgElement = (event.currentTarget as HTMLElement).querySelector('svg') as SVGSVGElement;
    return snapToGrid(toSvgPoint(svgElement, event), SNAP_GRID);
  };
  const handleKeyDown = (event: KeyboardEvent): void => {
    const direction = getNudgeDirection(event);
    if (direction) onCursorMove(moveCursor(cursor, direction, event.shiftKey ? SNAP_SPACING_PX : GRID_SIZE_PX));
    else if (event.key === 'Enter' || event.key === ' ') onAddPoint(cursor);
    else return;
    event.preventDefault();
  };
  const formatPoints = (vertices: Point[]): string => vertices.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <div
      class="editor-canvas"
      role="application"
      aria-label="Map. Arrow keys move the cursor, and Enter places a point"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the element handles key presses
      tabIndex={0}
      onKeyDown={handleKeyDown}
      onClick={(event) => onAddPoint(getEventPoint(event))}
      onMouseMove={(event) => onCursorMove(getEventPoint(event))}
    >
      <svg
        class="cave-map"
        viewBox={`0 0 ${width} ${height}`}
        style={{ width: `${100 * zoom}%`, height: `${100 * zoom}%` }}
        aria-hidden="true"
      >
        <pattern id="hush-grid" width={GRID_SIZE_PX} height={GRID_SIZE_PX} patternUnits="userSpaceOnUse">
          <path d={`M${GRID_SIZE_PX} 0H0V${GRID_SIZE_PX}`} />
        </pattern>
        {pieceElements}
        <rect width={MAX_COORDINATE_PX} height={MAX_COORDINATE_PX} fill="url(#hush-grid)" />
        <polyline class="solution-path" points={formatPoints(solutionPath)} />
        <polyline class="draft" points={formatPoints([...points, cursor])} />
        {draft && <path class="draft" d={toSvgPath(draft)} />}
        <circle class="draft" cx={cursor.x} cy={cursor.y} r={8} />
      </svg>
    </div>
  );
}
