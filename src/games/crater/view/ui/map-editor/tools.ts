import { getDistance, lerp, type Point } from '../../../../../core/math/geometry.ts';
import { NO_INDEX } from '../../../rules/state.ts';
import { TANK_HEIGHT } from '../../../rules/tuning.ts';
import type { MapContent } from '../../map-content.ts';
import { PROFILE_SPACING_PX, toProfileHeight } from '../map-picture/generated-map.ts';
import { appendCircle, createSurfaceBrush, eraseCircles, smoothSurface } from './ground-edits.ts';
import {
  appendPlacement,
  findPlacementIndex,
  getMaxPlacementCount,
  getRestingPoints,
  movePlacement,
  type PlacementListName,
  replacePlacement,
} from './placement-edits.ts';

export const BRUSH_RADIUS_RANGE_PX = { min: 8, max: 48, step: 4 };
/** The radius of the surface tools, as a multiple of `brushRadiusPx`. */
export const SURFACE_RADIUS_FACTOR = 2.5;
/** The distance between the circles of a stroke, as a multiple of `brushRadiusPx`. */
const CIRCLE_SPACING_FACTOR = 0.45;

export interface StrokeStart {
  map: MapContent;
  point: Point;
  brushRadiusPx: number;
  /** The distance within which `point` hits a tank. The radius is larger on a small screen. */
  hitRadiusPx: number;
}

/** One press and drag of a tool. */
export interface ToolStroke {
  /** Returns the map after the pointer has moved to `point`. The first call receives the start point. */
  extendStroke(point: Point): MapContent;
  /** The index of the dragged placement. */
  placementIndex?: number;
}

export interface MapTool {
  label: string;
  /** An SVG path in a 24 × 24 box. */
  iconPath: string;
  hint: string;
  cursorShape: 'surface' | 'circle' | 'placement';
  beginStroke(strokeStart: StrokeStart): ToolStroke;
}

/** Calls `applyBrush` at the start point, and then along the pointer's path at intervals of at most `maxStepPx`. */
function createBrushStroke(
  strokeStart: StrokeStart,
  { minStepPx, maxStepPx }: { minStepPx: number; maxStepPx: number },
  applyBrush: (map: MapContent, point: Point) => MapContent,
): ToolStroke {
  let map = applyBrush(strokeStart.map, strokeStart.point);
  let lastPoint = strokeStart.point;
  return {
    extendStroke(point) {
      const distancePx = getDistance(lastPoint, point);
      if (distancePx < minStepPx) return map;
      const stepCount = Math.ceil(distancePx / maxStepPx);
      for (let i = 1; i <= stepCount; i++)
        map = applyBrush(map, {
          x: lerp(lastPoint.x, point.x, i / stepCount),
          y: lerp(lastPoint.y, point.y, i / stepCount),
        });
      lastPoint = point;
      return map;
    },
  };
}

const CONTINUOUS_STEP_RANGE = { minStepPx: 0.5, maxStepPx: PROFILE_SPACING_PX / 2 };

function beginSurfaceStroke(strokeStart: StrokeStart, getTargetY: (point: Point) => number): ToolStroke {
  const applySurfaceBrush = createSurfaceBrush(strokeStart.map, strokeStart.brushRadiusPx * SURFACE_RADIUS_FACTOR);
  return createBrushStroke(strokeStart, CONTINUOUS_STEP_RANGE, (map, point) => ({
    ...map,
    heightProfile: applySurfaceBrush(point.x, toProfileHeight(getTargetY(point))),
  }));
}

function beginCircleStroke(strokeStart: StrokeStart, radiusSign: 1 | -1): ToolStroke {
  const spacingPx = strokeStart.brushRadiusPx * CIRCLE_SPACING_FACTOR;
  return createBrushStroke(strokeStart, { minStepPx: spacingPx, maxStepPx: 1.5 * spacingPx }, (map, point) =>
    appendCircle(map, point, radiusSign * strokeStart.brushRadiusPx),
  );
}

function beginEraseStroke(strokeStart: StrokeStart): ToolStroke {
  const placementIndex = findPlacementIndex(strokeStart.map, strokeStart.point, strokeStart.hitRadiusPx);
  if (placementIndex === NO_INDEX)
    return createBrushStroke(strokeStart, CONTINUOUS_STEP_RANGE, (map, point) =>
      eraseCircles(map, point, strokeStart.brushRadiusPx),
    );
  const changedMap = replacePlacement(strokeStart.map, placementIndex);
  return { extendStroke: () => changedMap };
}

/** Drags the placement at `startPoint`, or else adds a placement. If `map[listName]` is full, moves the last entry. */
function beginPlacementStroke(
  { map, point: startPoint, hitRadiusPx }: StrokeStart,
  listName: PlacementListName,
): ToolStroke {
  const hitIndex = findPlacementIndex(map, startPoint, hitRadiusPx);
  if (hitIndex !== NO_INDEX) {
    const { x, y } = getRestingPoints(map)[hitIndex];
    return {
      placementIndex: hitIndex,
      // A press without a drag only selects.
      extendStroke: (point) =>
        getDistance(point, startPoint) < 1
          ? map
          : movePlacement(map, hitIndex, {
              x: x + point.x - startPoint.x,
              y: y - TANK_HEIGHT / 2 + point.y - startPoint.y,
            }),
    };
  }
  const isListFull = map[listName].length >= getMaxPlacementCount(map, listName);
  const extendedMap = isListFull ? map : appendPlacement(map, listName, startPoint);
  const placementIndex = extendedMap.tanks.length + (listName === 'targets' ? extendedMap.targets.length : 0) - 1;
  return { placementIndex, extendStroke: (point) => movePlacement(extendedMap, placementIndex, point) };
}

const WAR_TOOLS: MapTool[] = [
  {
    label: 'Shape',
    iconPath: 'M2 20c5 0 5-9 10-9s5 9 10 9M12 7V2M9.500 4.500L12 2l2.500 2.500',
    hint: 'Drag to draw the surface, or pull up a hill.',
    cursorShape: 'surface',
    beginStroke: (strokeStart) => beginSurfaceStroke(strokeStart, ({ y }) => y),
  },
  {
    label: 'Level',
    iconPath: 'M2 20l4-8h12l4 8M7 7h10',
    hint: 'Drag sideways to make a plateau at the height where you began.',
    cursorShape: 'surface',
    beginStroke: (strokeStart) => beginSurfaceStroke(strokeStart, () => strokeStart.point.y),
  },
  {
    label: 'Smooth',
    iconPath: 'M2 9l4-5 4 5 4-5 4 5 4-5M2 19c6-7 12 4 20-4',
    hint: 'Rub the surface to round it off.',
    cursorShape: 'surface',
    beginStroke: (strokeStart) =>
      createBrushStroke(strokeStart, CONTINUOUS_STEP_RANGE, (map, { x }) =>
        smoothSurface(map, x, strokeStart.brushRadiusPx * SURFACE_RADIUS_FACTOR),
      ),
  },
  {
    label: 'Dig',
    iconPath: 'M2 9h4a6 9 0 0 0 12 0h4M12 3v8M9.500 8.500L12 11l2.500-2.500',
    hint: 'Drag through the ground to dig caves and tunnels.',
    cursorShape: 'circle',
    beginStroke: (strokeStart) => beginCircleStroke(strokeStart, 1),
  },
  {
    label: 'Dirt',
    iconPath: 'M2 21h20M6 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 7v6M9 10h6',
    hint: 'Drag in the air to build ledges and arches, or bury a tank.',
    cursorShape: 'circle',
    beginStroke: (strokeStart) => beginCircleStroke(strokeStart, -1),
  },
  {
    label: 'Erase',
    iconPath: 'M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h12',
    hint: 'Remove a tank, or rub out what you dug or built.',
    cursorShape: 'circle',
    beginStroke: beginEraseStroke,
  },
  {
    label: 'Tank',
    iconPath: 'M5 14h14a3 3 0 0 1 0 6H5a3 3 0 0 1 0-6zM7 14a4.500 5 0 0 1 9 0M15 10l6-5',
    hint: 'Press the field to place a tank. Drag a tank to move it.',
    cursorShape: 'placement',
    beginStroke: (strokeStart) => beginPlacementStroke(strokeStart, 'tanks'),
  },
];

const TARGET_TOOL: MapTool = {
  label: 'Target',
  iconPath: 'M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6',
  hint: 'Press the field to place a target. Drag a target to move it.',
  cursorShape: 'placement',
  beginStroke: (strokeStart) => beginPlacementStroke(strokeStart, 'targets'),
};

export const TOOLS_BY_MODE: Record<MapContent['mode'], MapTool[]> = {
  war: WAR_TOOLS,
  puzzles: [...WAR_TOOLS, TARGET_TOOL],
};
