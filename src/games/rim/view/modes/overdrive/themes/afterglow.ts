// Backdrop: a striped sun, wireframe mountains, and a grid that scrolls one line per beat. Deformation: a sinusoidal
// offset in `x` and `y`, proportional to the square of `depthFraction`.

import { lerp } from '../../../../../../core/math/geometry.ts';
import { mixColors, WHITE } from '../../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../../../engine/graphics/geometry.ts';
import { drawLine, drawRect, drawShape, setStyle } from '../../../../../../engine/graphics/shapes.ts';
import { BLUE_PALETTE } from '../../../palette.ts';
import {
  CIRCLE_OUTLINE,
  createScatterGeometry,
  createSeededGeometry,
  drawOutlinedPolygon,
  drawRadialCopies,
  drawSky,
  mirrorOutline,
} from '../art.ts';
import type { Theme } from '../theme.ts';

const GRID_COLOR = 0xff2e9a;
const GRID_ROW_COUNT = 9;
const TOWER_COUNT = 44;

/** Draws horizontal slices of the unit circle, with gaps that widen toward the bottom. */
function drawSun(drawList: DrawList): void {
  const sliceCount = 16;
  for (let sliceIndex = 0; sliceIndex < sliceCount; sliceIndex++) {
    const topY = -1 + (2 * sliceIndex) / sliceCount;
    const bottomY = topY + (2 / sliceCount) * (sliceIndex < 5 ? 1.08 : 1 - 0.055 * (sliceIndex - 3));
    const yValues = [0, 0.25, 0.5, 1].map((fraction) => lerp(topY, bottomY, fraction));
    const createSidePoints = (sideSign: number): number[][] => yValues.map((y) => [sideSign * Math.sqrt(1 - y * y), y]);
    setStyle(drawList, mixColors(0xffa838, 0xe81478, sliceIndex / (sliceCount - 1)), 1, 1, 0);
    drawShape(drawList, 'fill', [...createSidePoints(1), ...createSidePoints(-1).reverse()].flat());
  }
}

const SUN_GEOMETRY = createGeometry(drawSun);
const STAR_GEOMETRY = createScatterGeometry(110, (drawList, x, y, sizeFraction) =>
  drawLine(drawList, x, y, x + 0.1 + 0.3 * sizeFraction, y),
);

const MOUNTAIN_GEOMETRY = createSeededGeometry(3, (drawList, generateFraction) => {
  for (let peakIndex = 0; peakIndex < 15; peakIndex++) {
    const x = -105 + ((peakIndex * 7) % 15) * 15;
    const height = 4 + 11 * generateFraction();
    const ridgeX = x + 8 * generateFraction() - 4;
    drawOutlinedPolygon(drawList, [x - 16, 0, x, -height, ridgeX, 0], { fillColor: 0x2a0a5c, lineColor: 0x7a3cff });
    drawOutlinedPolygon(drawList, [ridgeX, 0, x, -height, x + 16, 0], { fillColor: 0x10042e, lineColor: 0x7a3cff });
  }
});

/** The grid's vertical lines, which diverge from y = 0 to y = 1. */
const GRID_COLUMN_GEOMETRY = createGeometry((drawList) => {
  for (let columnIndex = -13; columnIndex <= 13; columnIndex++)
    drawLine(drawList, 8 * columnIndex, 0, 34 * columnIndex, 1);
});

export const AFTERGLOW: Theme = {
  name: 'Afterglow',
  palette: { ...BLUE_PALETTE, well: 0x30a8ff, rim: 0x40e8ff, tanker: 0xff9cff },
  wallColors: [0x5a24f0, 0x2458f0, 0x8a1cd0, 0x1c80d8],
  feedbackRadiansPerSecond: 0,

  drawBackdrop(drawList, frame) {
    const { halfWidth, halfHeight, beatPosition, beatPulse } = frame;
    const isPortrait = halfHeight > halfWidth;
    const horizonY = isPortrait ? -46 : 12;
    const floorHeight = halfHeight - horizonY;
    drawSky(drawList, frame, -halfHeight, horizonY, [0x05021c, 0x2a0858, 0x8a1468, 0xe8502c]);
    setStyle(drawList, 0xffd8f0, 0.7, 1, 0);
    if (frame.isDetailed) drawGeometry(drawList, STAR_GEOMETRY, 0, horizonY - 215);
    setStyle(drawList, WHITE);
    if (isPortrait) drawGeometry(drawList, SUN_GEOMETRY, 0, horizonY - 17, 0, 25);
    else drawGeometry(drawList, SUN_GEOMETRY, -78, horizonY - 17, 0, 24);
    setStyle(drawList, 0x1c0644, 0.85, 1, 0);
    for (let towerIndex = 0; towerIndex < TOWER_COUNT; towerIndex++) {
      const x = -100 + (200 * towerIndex) / TOWER_COUNT;
      if (x < (isPortrait ? -halfWidth : -40) || x > halfWidth || (isPortrait && Math.abs(x) < 22)) continue;
      const pulseAmplitude = Math.abs(Math.sin(2.3 * towerIndex * towerIndex + Math.floor(beatPosition)));
      const height = 12 + 8 * Math.sin(7 * towerIndex) ** 2 + 9 * beatPulse * pulseAmplitude;
      drawRect(drawList, 'fill', x, horizonY - height, 3.6, height);
    }
    setStyle(drawList, WHITE);
    drawGeometry(drawList, MOUNTAIN_GEOMETRY, 0, horizonY);
    drawSky(drawList, frame, horizonY, halfHeight, [0x3c0650, 0x08021e]);
    setStyle(drawList, GRID_COLOR, 0.55, 1, 0);
    drawGeometry(drawList, GRID_COLUMN_GEOMETRY, 0, horizonY, 0, 1, floorHeight);
    for (let rowIndex = 0; rowIndex < GRID_ROW_COUNT; rowIndex++) {
      const y = horizonY + floorHeight * ((rowIndex + (beatPosition % 1)) / GRID_ROW_COUNT) ** 2.4;
      drawLine(drawList, -halfWidth, y, halfWidth, y);
    }
  },

  drawTile({ parity, color, drawShape: drawTileShape }) {
    drawTileShape('fill', [0, 0.1, 1, 0.1, 1, 0.9, 0, 0.9], color, parity ? 0.36 : 0.6);
    drawTileShape('path', [0, 0.1, 1, 0.1], GRID_COLOR, 0.6);
  },

  deformSection: (depthFraction, { seconds }) => ({
    x: 46 * depthFraction ** 2 * Math.sin(0.7 * seconds),
    y: 14 * depthFraction ** 2 * Math.cos(0.5 * seconds),
  }),

  boss: {
    name: 'Helios',
    color: 0xffb030,
    armor: createGeometry((drawList) =>
      drawRadialCopies(16, (angle, rayIndex) =>
        drawOutlinedPolygon(
          drawList,
          [0.6, -0.15, rayIndex % 2 ? 0.95 : 1.2, 0, 0.6, 0.15],
          { fillColor: rayIndex % 2 ? 0xa01060 : 0xc85a10, lineColor: 0xffd84a, glow: 0.5 },
          angle,
        ),
      ),
    ),
    core: createGeometry((drawList) => {
      drawOutlinedPolygon(drawList, CIRCLE_OUTLINE, { fillColor: 0x200428, lineColor: 0xffd84a, glow: 1 }, 0, 1.06);
      drawSun(drawList);
      setStyle(drawList, 0x200428, 1, 1, 0);
      for (const sideSign of [-1, 1])
        drawShape(drawList, 'fill', [0.1, -0.08, 0.74, -0.5, 0.6, -0.02], 0, 0, 0, sideSign, 1);
      drawShape(drawList, 'fill', mirrorOutline([0, 0.3, 0.16, 0.42, 0.3, 0.3, 0.52, 0.62, 0.2, 0.56, 0, 0.66]));
    }),
    limbCount: 8,
    getLimbProfile: (lengthFraction, limbIndex) => [0, (limbIndex % 2 ? 0.22 : 0.36) * (1 - lengthFraction)],
  },
};
