import { isInsidePolygon, type Point } from '../../../../../core/math/geometry.ts';
import type { Cave, Segment } from '../../../rules/levels/level.ts';
import { getDriftVelocity } from '../../../rules/modes/cave/terrain.ts';
import { computeUnionOutline, toPoints, toPolygonEdges } from '../../../rules/spatial/polygons.ts';
import type { CaveState } from '../../../rules/state.ts';
import type { ChartEdge, ChartFeatures, ChartGlyph } from '../../draw/chart.ts';
import { LINE_STYLES, type LineStyle } from '../../draw/line-styles.ts';
import { RED } from '../../palette.ts';
import { getAcoustics } from './acoustics.ts';
import { GLYPH_SHAPES, getTerrainAreas } from './terrain-areas.ts';

const WALL_ALPHA = 0.5;
const FEATURE_ALPHA = 0.75;
const GLYPH_SPACING_PX = 26;
/** The maximum glyph count along an area's longer side. `spacingPx` increases to stay within this limit. */
const MAX_GLYPHS_PER_AXIS = 28;

/** Returns a value from -1 to 1 that is fixed for each (`x`, `y`). */
export function getPositionJitter(x: number, y: number): number {
  return Math.sin(12.9898 * x + 78.233 * y);
}

/** Returns the points of a jittered grid that are inside `polygon`. Overlapping polygons share grid points. */
export function generateJitteredPoints(polygon: number[]): Point[] {
  const corners = toPoints(polygon);
  const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) => {
    const coordinates = corners.map((corner) => corner[axis]);
    return [Math.min(...coordinates), Math.max(...coordinates)];
  });
  const spacingPx = Math.max(GLYPH_SPACING_PX, Math.max(right - left, bottom - top) / MAX_GLYPHS_PER_AXIS);
  const points: Point[] = [];
  for (let rowIndex = Math.floor(top / spacingPx); rowIndex * spacingPx < bottom; rowIndex++) {
    for (let columnIndex = Math.floor(left / spacingPx); columnIndex * spacingPx < right; columnIndex++) {
      const x = (columnIndex + (rowIndex % 2) / 2 + 0.2 * getPositionJitter(columnIndex, rowIndex)) * spacingPx;
      const y = (rowIndex + 0.2 * getPositionJitter(rowIndex, columnIndex)) * spacingPx;
      if (isInsidePolygon(polygon, x, y)) points.push({ x, y });
    }
  }
  return points;
}

function getTerrainGlyphs(cave: Cave): ChartGlyph[] {
  return getTerrainAreas(cave).flatMap(({ polygons, style, glyphShape, isScattered }) =>
    polygons.flatMap(generateJitteredPoints).map(({ x, y }) => {
      const driftVelocity = getDriftVelocity(cave, { x, y });
      return style === LINE_STYLES.water && (driftVelocity.x || driftVelocity.y)
        ? { x, y, color: style.color, shape: GLYPH_SHAPES.current, angle: Math.atan2(driftVelocity.y, driftVelocity.x) }
        : { x, y, color: style.color, shape: glyphShape, angle: isScattered ? 3 * getPositionJitter(x, y) : 0 };
    }),
  );
}

export function getCaveChartFeatures(state: CaveState): ChartFeatures<CaveState> {
  const cave = state.initialLevel;
  const { wallColor, hatchColor } = getAcoustics(state);
  const wallStyle = { ...LINE_STYLES.plain, color: wallColor };
  const toEdges = (
    segments: Segment[],
    style: LineStyle,
    fields?: Partial<ChartEdge<CaveState>>,
  ): ChartEdge<CaveState>[] => segments.map((segment) => ({ segment, style, alpha: FEATURE_ALPHA, ...fields }));
  return {
    glyphs: getTerrainGlyphs(cave),
    edges: [
      ...getTerrainAreas(cave).flatMap(({ polygons, style }) =>
        toEdges(computeUnionOutline(polygons), style, { alpha: WALL_ALPHA }),
      ),
      ...toEdges(cave.pits.flatMap(toPolygonEdges), LINE_STYLES.lethal, { polygons: cave.pits, hatchColor: RED }),
      ...cave.drops.flatMap((polygon, dropIndex) =>
        toEdges(toPolygonEdges(polygon), LINE_STYLES.lethal, {
          polygons: cave.drops,
          hatchColor: RED,
          isDetectable: ({ isDropRevealed }) => isDropRevealed[dropIndex],
        }),
      ),
      ...cave.tripwires.flatMap(({ wire, channel }) =>
        toEdges([wire], LINE_STYLES.tripwire, { isPresent: ({ channelTicks }) => channelTicks[channel] < 0 }),
      ),
      ...cave.gates.flatMap(({ wall, kind, id }) =>
        toEdges([wall], kind === 'sound' ? LINE_STYLES.soundDoor : LINE_STYLES.gate, {
          isPresent: ({ level }) => level.gates.some((gate) => gate.id === id),
        }),
      ),
      ...toEdges(cave.falseWalls, { ...wallStyle, stepPx: 2 }, { alpha: WALL_ALPHA }),
      ...toEdges(cave.walls.slice(cave.gates.length), wallStyle, { alpha: WALL_ALPHA, hatchColor }),
    ],
  };
}
