// Backdrop: a beat-synchronized aurora and ice peaks. Deformation: a twist in `angle` that changes once per four beats.

import { mixColors, WHITE } from '../../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../../../engine/graphics/geometry.ts';
import { drawGradient, drawLine, drawShape, setStyle } from '../../../../../../engine/graphics/shapes.ts';
import { createStarOutline } from '../../../draw/sprites.ts';
import { BLUE_PALETTE } from '../../../palette.ts';
import {
  computeSteppedEasing,
  createPolarOutline,
  createScatterGeometry,
  createSeededGeometry,
  drawOutlinedPolygon,
  drawRadialCopies,
  drawScrollingField,
  drawSky,
  getAnchorPoint,
  mirrorOutline,
} from '../art.ts';
import type { Theme } from '../theme.ts';

const AURORA_STRIP_COUNT = 50;
const AURORA_COLORS = [0x28ffa0, 0x30c8ff];
const SKY_TOP_COLOR = 0x030a24;

function drawSnowflake(drawList: DrawList): void {
  drawRadialCopies(6, (angle) => {
    drawShape(drawList, 'loop', [0.12, 0, 0.26, 0.07, 1, 0, 0.26, -0.07], 0, 0, angle);
    for (const [radius, branchLength] of [
      [0.38, 0.24],
      [0.6, 0.2],
      [0.78, 0.11],
    ])
      drawShape(
        drawList,
        'path',
        [radius + 0.6 * branchLength, -branchLength, radius, 0, radius + 0.6 * branchLength, branchLength],
        0,
        0,
        angle,
      );
  });
  drawShape(
    drawList,
    'loop',
    createPolarOutline(6, () => 0.26),
  );
}

const SNOWFLAKE_GEOMETRY = createGeometry(drawSnowflake);
/** The offsets along the longer and shorter sides, and the radius. */
const SNOWFLAKE_LAYOUT = [
  [-84, -4, 13],
  [84, -10, 10],
  [-64, -34, 6],
  [72, 14, 5],
  [62, -40, 4],
];
const SNOW_GEOMETRY = createScatterGeometry(120, (drawList, x, y, sizeFraction) =>
  drawLine(drawList, x, y, x + 0.15, y + 0.2 + 0.4 * sizeFraction),
);

const PEAK_GEOMETRY = createSeededGeometry(21, (drawList, generateFraction) => {
  for (const [heightFactor, litColor, shadedColor] of [
    [1, 0x9cc8f0, 0x2c5498],
    [0.5, 0xd8f0ff, 0x4a80c8],
  ]) {
    for (let peakIndex = 0; peakIndex < 13; peakIndex++) {
      const x = -102 + ((peakIndex * 5) % 13) * 17 + 8 * generateFraction();
      const height = heightFactor * (12 + 0.26 * Math.abs(x)) * (0.7 + 0.5 * generateFraction());
      const ridgeCoordinates = [x, -height, x + 2.5, -0.62 * height, x - 1.5, -0.4 * height, x + 4, 1];
      const halfWidth = 8 + 0.3 * height;
      drawOutlinedPolygon(drawList, [...ridgeCoordinates, x - halfWidth, 1], {
        fillColor: mixColors(litColor, 0x102858, 0.3),
        lineColor: litColor,
      });
      drawOutlinedPolygon(drawList, [...ridgeCoordinates, x + halfWidth, 1], {
        fillColor: mixColors(shadedColor, 0x081838, 0.45),
        lineColor: shadedColor,
      });
    }
  }
});

export const GLACIER: Theme = {
  name: 'Glacier',
  palette: { ...BLUE_PALETTE, well: 0x88c0f0, rim: 0xe8f8ff, pulsar: 0xfff04d, gemini: 0xff80ff },
  wallColors: [0x3c78c8, 0x5868c8, 0x3890b8],
  feedbackRadiansPerSecond: -0.2,

  drawBackdrop(drawList, frame) {
    const { halfWidth, halfHeight, seconds, beatPosition, beatPulse } = frame;
    drawSky(drawList, frame, -halfHeight, halfHeight, [SKY_TOP_COLOR, 0x061840, 0x1c4c88]);
    const stripWidth = (2 * halfWidth) / AURORA_STRIP_COUNT;
    for (const [auroraIndex, color] of AURORA_COLORS.entries()) {
      if (auroraIndex > 0 && !frame.isDetailed) break;
      for (let stripIndex = 0; stripIndex < AURORA_STRIP_COUNT; stripIndex++) {
        const x = -halfWidth + stripIndex * stripWidth;
        const bottomY =
          -halfHeight +
          30 +
          15 * auroraIndex +
          8 * Math.sin(0.06 * x + 0.4 * seconds + 2 * auroraIndex) +
          3 * Math.sin(0.17 * x - 0.7 * seconds);
        const waveValue = Math.sin(0.45 * stripIndex - (Math.PI * beatPosition) / 2);
        const height = 22 + 5 * waveValue + 6 * Math.sin(stripIndex * stripIndex) + 2 * beatPulse;
        setStyle(drawList, auroraIndex ? 0x081c48 : 0x180c40, 0.5 + 0.12 * waveValue, 1, 0);
        drawGradient(drawList, x, bottomY - height, 0.86 * stripWidth, height, color);
      }
    }
    setStyle(drawList, WHITE);
    drawGeometry(drawList, PEAK_GEOMETRY, 0, halfHeight);
    setStyle(drawList, 0xe0f4ff, 0.8, 1, 0);
    if (frame.isDetailed) drawScrollingField(drawList, SNOW_GEOMETRY, 6 * seconds);
    setStyle(drawList, 0xc0e8ff, 0.55 + 0.3 * beatPulse, 1, 0.3);
    for (const [longOffset, shortOffset, radius] of SNOWFLAKE_LAYOUT) {
      const { x, y } = getAnchorPoint(frame, longOffset, shortOffset);
      drawGeometry(drawList, SNOWFLAKE_GEOMETRY, x, y, (1.6 * seconds) / radius, radius);
    }
  },

  drawTile({ parity, color, drawShape: drawTileShape }) {
    drawTileShape('fill', [0, 0, 1, 0, parity, 1], color, 0.62);
    drawTileShape('fill', [0, 1, 1, 1, 1 - parity, 0], color, 0.26);
    drawTileShape('path', [parity, 1, 1 - parity, 0], 0xd0ecff, 0.28);
  },

  deformSection: (depthFraction, { beatPosition }) => ({
    angle: 0.5 * depthFraction * Math.sin((Math.PI / 3) * computeSteppedEasing(beatPosition / 4, 0.6)),
  }),

  boss: {
    name: 'Hoarfrost',
    color: 0xa8e0ff,
    armor: createGeometry((drawList) => {
      drawOutlinedPolygon(
        drawList,
        createStarOutline(6, 0.62),
        { fillColor: 0x14407c, lineColor: 0x80c8ff },
        Math.PI / 6,
        1.05,
      );
      drawOutlinedPolygon(
        drawList,
        createStarOutline(6, 0.55),
        { fillColor: 0x2860a8, lineColor: WHITE, glow: 0.6 },
        0,
        1.25,
      );
      setStyle(drawList, 0xe0f4ff, 1, 1, 0.3);
      drawSnowflake(drawList);
    }),
    core: createGeometry((drawList) => {
      const crownOutline = mirrorOutline([
        0, -1.35, 0.22, -0.7, 0.5, -1.15, 0.6, -0.55, 0.95, -0.85, 0.8, 0.15, 0.35, 0.7, 0, 1.2,
      ]);
      drawOutlinedPolygon(drawList, crownOutline, { fillColor: 0x061c48, lineColor: WHITE, lineWidth: 1.5, glow: 1 });
      setStyle(drawList, 0x60f0ff, 1, 1, 1);
      for (const sideSign of [-1, 1])
        drawShape(drawList, 'fill', [0.1, 0.02, 0.62, -0.3, 0.48, 0.12], 0, 0, 0, sideSign, 1);
      drawShape(drawList, 'path', [-0.3, 0.5, -0.15, 0.4, 0, 0.58, 0.15, 0.4, 0.3, 0.5]);
    }),
    limbCount: 6,
    getLimbProfile: (lengthFraction) => [0, 0.4 * (1 - lengthFraction) * (1.2 - ((4 * lengthFraction) % 1))],
  },
};
