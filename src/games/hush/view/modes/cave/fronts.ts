// Draws floods and cave-ins as contour lines of their distance fields.

import { lerp } from '../../../../../core/math/geometry.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { addCommand, addPoint } from '../../../../../engine/graphics/draw-list.ts';
import { setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { Front } from '../../../rules/levels/level.ts';
import { getFrontExtentPx, getFrontFields, SHALLOW_WATER_PX } from '../../../rules/modes/cave/fronts.ts';
import { CELL_PX, type DistanceField, getCellIndex } from '../../../rules/spatial/pathfinding.ts';
import type { CaveState } from '../../../rules/state.ts';
import { BLUE, ICE, RED, RUST } from '../../palette.ts';

/** `ringCount` contours, `spacingPx` apart, from `lagPx` behind the front. `spacingPx` must exceed a cell's diagonal. */
interface ContourBand {
  color: number;
  alpha: number;
  width: number;
  glow: number;
  lagPx: number;
  spacingPx: number;
  ringCount: number;
  /** Keeps the contours at fixed distances from the origin. Repeated moving red lines would count as flashes. */
  isStationary?: boolean;
}

interface FrontStyle {
  wobblePx: number;
  wobbleRadiansPerPx: number;
  wobbleRadiansPerTick: number;
  bands: ContourBand[];
}

const FRONT_STYLES: Record<Front['kind'], FrontStyle> = {
  flood: {
    wobblePx: 2.5,
    wobbleRadiansPerPx: 0.12,
    wobbleRadiansPerTick: 1 / 14,
    bands: [
      { color: BLUE, alpha: 0.5, width: 1, glow: 0, lagPx: SHALLOW_WATER_PX, spacingPx: 16, ringCount: 40 },
      { color: BLUE, alpha: 0.9, width: 1.5, glow: 0.6, lagPx: 16, spacingPx: 28, ringCount: 3 },
      { color: ICE, alpha: 1, width: 2.2, glow: 1.5, lagPx: 0, spacingPx: 16, ringCount: 1 },
    ],
  },
  cavein: {
    wobblePx: 5,
    wobbleRadiansPerPx: 1.7,
    wobbleRadiansPerTick: 0,
    bands: [
      { color: RUST, alpha: 0.5, width: 1, glow: 0, lagPx: 46, spacingPx: 20, ringCount: 20, isStationary: true },
      { color: RUST, alpha: 0.8, width: 1.4, glow: 0.3, lagPx: 6, spacingPx: 20, ringCount: 2, isStationary: true },
      { color: RED, alpha: 1, width: 2.2, glow: 1.6, lagPx: 0, spacingPx: 16, ringCount: 1 },
    ],
  },
};

/** The column and row offsets of a square's corners, in perimeter order. */
const CORNER_COLUMN_OFFSETS = [0, 1, 1, 0, 0];
const CORNER_ROW_OFFSETS = [0, 0, 1, 1, 0];

export function drawFronts(
  drawList: DrawList,
  state: CaveState,
  interpolationAlpha: number,
  alpha: number,
  isMotionReduced: boolean,
): void {
  const { initialLevel, tick } = state;
  for (let i = 0; i < initialLevel.fronts.length; i++) {
    const front = initialLevel.fronts[i];
    const extentPx = getFrontExtentPx(state, front) + (interpolationAlpha - 1) * front.pxPerTick;
    if (extentPx <= 0) continue;
    const frontStyle = FRONT_STYLES[front.kind];
    const phaseRadians = isMotionReduced ? 0 : (tick + interpolationAlpha) * frontStyle.wobbleRadiansPerTick;
    for (const band of frontStyle.bands) {
      const outerDistancePx = extentPx - band.lagPx;
      setStyle(drawList, band.color, alpha * band.alpha, band.width, band.glow);
      drawContours(
        drawList,
        getFrontFields(initialLevel)[i],
        band.isStationary ? Math.floor(outerDistancePx / band.spacingPx) * band.spacingPx : outerDistancePx,
        band,
        frontStyle,
        phaseRadians,
      );
    }
  }
}

/** Marching squares over the visible cells. `phaseRadians` animates the wobble. */
function drawContours(
  drawList: DrawList,
  { grid, distancesPx }: DistanceField,
  outerDistancePx: number,
  { spacingPx, ringCount, isStationary }: ContourBand,
  { wobblePx, wobbleRadiansPerPx }: FrontStyle,
  phaseRadians: number,
): void {
  const { columnCount } = grid;
  const { x, y, width, height } = drawList.visibleBounds;
  const firstCellIndex = getCellIndex(grid, x - CELL_PX, y - CELL_PX);
  const lastCellIndex = getCellIndex(grid, x + width + CELL_PX, y + height + CELL_PX);
  const innerDistancePx = outerDistancePx - (ringCount + 1) * spacingPx;
  for (
    let rowIndex = Math.floor(firstCellIndex / columnCount);
    rowIndex < Math.floor(lastCellIndex / columnCount);
    rowIndex++
  ) {
    for (let columnIndex = firstCellIndex % columnCount; columnIndex < lastCellIndex % columnCount; columnIndex++) {
      const cellIndex = rowIndex * columnCount + columnIndex;
      const cellDistancePx = distancesPx[cellIndex];
      if (cellDistancePx > outerDistancePx + 2 * CELL_PX || cellDistancePx < innerDistancePx) continue;
      const otherCornerDistancesPx = [
        distancesPx[cellIndex + 1],
        distancesPx[cellIndex + columnCount],
        distancesPx[cellIndex + columnCount + 1],
      ] as const;
      const maxDistancePx = Math.max(cellDistancePx, ...otherCornerDistancesPx);
      const ringIndex = Math.max(0, Math.ceil((outerDistancePx - maxDistancePx) / spacingPx));
      const contourPx = outerDistancePx - ringIndex * spacingPx;
      if (
        maxDistancePx === Infinity ||
        ringIndex >= ringCount ||
        contourPx <= Math.min(cellDistancePx, ...otherCornerDistancesPx)
      )
        continue;
      const ringPhaseRadians = phaseRadians + (isStationary ? contourPx : 2 * ringIndex);
      addCommand(drawList, 'path');
      for (let sideIndex = 0; sideIndex < 4; sideIndex++) {
        const startPx =
          distancesPx[cellIndex + CORNER_COLUMN_OFFSETS[sideIndex] + CORNER_ROW_OFFSETS[sideIndex] * columnCount];
        const endPx =
          distancesPx[
            cellIndex + CORNER_COLUMN_OFFSETS[sideIndex + 1] + CORNER_ROW_OFFSETS[sideIndex + 1] * columnCount
          ];
        if (startPx < contourPx === endPx < contourPx) continue;
        const crossingFraction = (contourPx - startPx) / (endPx - startPx);
        const pointX =
          CELL_PX *
          (columnIndex +
            0.5 +
            lerp(CORNER_COLUMN_OFFSETS[sideIndex], CORNER_COLUMN_OFFSETS[sideIndex + 1], crossingFraction));
        const pointY =
          CELL_PX *
          (rowIndex + 0.5 + lerp(CORNER_ROW_OFFSETS[sideIndex], CORNER_ROW_OFFSETS[sideIndex + 1], crossingFraction));
        addPoint(
          drawList,
          pointX + wobblePx * Math.sin(pointY * wobbleRadiansPerPx + ringPhaseRadians),
          pointY + wobblePx * Math.sin(pointX * wobbleRadiansPerPx + ringPhaseRadians),
        );
      }
    }
  }
}
