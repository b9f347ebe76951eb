// Backdrop: beat-synchronized jellyfish, light shafts and kelp. Deformation: a traveling sine wave in `x` and `y`.

import { TAU } from '../../../../../../core/math/trigonometry.ts';
import { WHITE } from '../../../../../../engine/graphics/color.ts';
import { addCommand, addPoint } from '../../../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../../../engine/graphics/geometry.ts';
import { drawArc, drawShape, setStyle } from '../../../../../../engine/graphics/shapes.ts';
import { BLUE_PALETTE } from '../../../palette.ts';
import {
  CIRCLE_OUTLINE,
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

const BELL_OUTLINE = mirrorOutline([
  0, -0.8, 0.4, -0.72, 0.74, -0.48, 0.95, -0.1, 1, 0.25, 0.72, 0.14, 0.5, 0.3, 0.25, 0.17, 0, 0.32,
]);

const JELLYFISH_GEOMETRY = createGeometry((drawList) => {
  setStyle(drawList, WHITE, 0.55, 1, 0);
  for (let tentacleIndex = -3; tentacleIndex <= 3; tentacleIndex++) {
    addCommand(drawList, 'path');
    for (let i = 0; i <= 12; i++)
      addPoint(
        drawList,
        0.25 * tentacleIndex * (1 - i / 30) + 0.015 * i * Math.sin(0.9 * i + 2 * tentacleIndex),
        0.25 + i * (0.26 - 0.03 * Math.abs(tentacleIndex)),
      );
  }
  drawOutlinedPolygon(drawList, BELL_OUTLINE, {
    fillColor: WHITE,
    fillAlpha: 0.25,
    lineColor: WHITE,
    lineWidth: 1.5,
    glow: 0.6,
  });
  setStyle(drawList, WHITE, 0.4, 1, 0);
  drawShape(drawList, 'fill', BELL_OUTLINE, 0, -0.15, 0, 0.55);
});

/** The offsets along the longer and shorter sides, the size and the color of each jellyfish. */
const JELLYFISH_LAYOUT = [
  [-84, -18, 10, 0xff70d8],
  [82, 2, 12, 0x60f0ff],
  [-76, 26, 5, 0x90a0ff],
  [68, -36, 5.5, 0xffb060],
  [-56, -42, 3.5, 0x60f0ff],
  [94, -30, 3, 0xff70d8],
];

const BUBBLE_GEOMETRY = createScatterGeometry(46, (drawList, x, y, sizeFraction) =>
  drawArc(drawList, x, y, 0.3 + sizeFraction ** 3),
);

const KELP_GEOMETRY = createGeometry((drawList) => {
  for (let leafIndex = 0; leafIndex < 9; leafIndex++) {
    const sideSign = leafIndex % 2 ? 1 : -1;
    const leafOutline = [0, 0, 0.05 * sideSign, -0.02, 0.12 * sideSign, -0.19, 0.02 * sideSign, -0.1];
    drawOutlinedPolygon(
      drawList,
      leafOutline,
      { fillColor: 0x034a40, lineColor: 0x0c9a78 },
      0,
      1,
      0.02 * Math.sin(leafIndex),
      -0.1 * leafIndex,
    );
  }
});

const SEABED_GEOMETRY = createSeededGeometry(8, (drawList, generateFraction) => {
  const crestPoints = Array.from({ length: 41 }, (_, i) => [
    -100 + 5 * i,
    -3 - 3 * generateFraction() - 8 * ((i - 20) / 20) ** 2,
  ]);
  drawOutlinedPolygon(drawList, [...crestPoints.flat(), 101, 1, -101, 1], { fillColor: 0x010c1a, lineColor: 0x0a5a78 });
});

export const ABYSS: Theme = {
  name: 'Abyss',
  palette: { ...BLUE_PALETTE, well: 0x14b0b8, rim: 0x50ffe0, flipper: 0xff4a5a, pulsar: 0xfff04d, spiker: 0xb0ff40 },
  wallColors: [0x067a8c, 0x0a5aa8, 0x068a70],
  feedbackRadiansPerSecond: 0.15,

  drawBackdrop(drawList, frame) {
    const { halfWidth, halfHeight, seconds, beatPosition } = frame;
    drawSky(drawList, frame, -halfHeight, halfHeight, [0x065878, 0x03345c, 0x011430, 0x010616]);
    setStyle(drawList, 0x80f0ff, 0.06, 1, 0);
    for (let shaftIndex = -3; shaftIndex <= 3 && frame.isDetailed; shaftIndex++) {
      const angle = 0.15 + 0.26 * shaftIndex + 0.05 * Math.sin(0.4 * seconds + 2 * shaftIndex);
      drawShape(
        drawList,
        'fill',
        [-3, 0, 3, 0, 9, 0.7, 0, 1, -9, 0.7],
        10,
        -halfHeight - 60,
        angle,
        1,
        60 + 1.7 * halfHeight,
      );
    }
    setStyle(drawList, 0x90e8ff, 0.45, 1, 0);
    if (frame.isDetailed) drawScrollingField(drawList, BUBBLE_GEOMETRY, -7 * seconds);
    for (const [jellyfishIndex, [longOffset, shortOffset, size, color]] of JELLYFISH_LAYOUT.entries()) {
      const { x, y } = getAnchorPoint(frame, longOffset, shortOffset);
      const contractionFactor = Math.sin(Math.PI * (beatPosition + jellyfishIndex));
      const angle = 0.25 * Math.sin(0.3 * seconds + jellyfishIndex);
      setStyle(drawList, color, 0.85);
      drawGeometry(
        drawList,
        JELLYFISH_GEOMETRY,
        x,
        y + 5 * Math.sin(0.25 * seconds + 2 * jellyfishIndex) - 0.08 * size * contractionFactor,
        angle,
        size * (1 - 0.1 * contractionFactor),
        size * (1 + 0.07 * contractionFactor),
      );
    }
    setStyle(drawList, WHITE);
    for (const [stalkIndex, xFraction] of [-0.97, -0.86, -0.66, 0.62, 0.8, 0.95].entries())
      drawGeometry(
        drawList,
        KELP_GEOMETRY,
        xFraction * halfWidth,
        halfHeight - 3,
        0.12 * Math.sin(0.8 * seconds + stalkIndex),
        26 + ((stalkIndex * 11) % 17),
      );
    drawGeometry(drawList, SEABED_GEOMETRY, 0, halfHeight);
  },

  drawTile({ parity, color, drawShape: drawTileShape }) {
    const scaleOutline = [0, 1, 0.05, 0.55, 0.22, 0.2, 0.5, 0.04, 0.78, 0.2, 0.95, 0.55, 1, 1];
    drawTileShape('fill', scaleOutline, color, parity ? 0.42 : 0.62);
    drawTileShape('path', scaleOutline, 0x40e0d8, 0.45);
  },

  deformSection: (depthFraction, { seconds }) => ({
    x: 22 * depthFraction ** 1.5 * Math.sin(1.5 * seconds - 4 * depthFraction),
    y: 10 * depthFraction ** 1.5 * Math.sin(1.1 * seconds - 3 * depthFraction),
  }),

  boss: {
    name: 'Kraken',
    color: 0xd860ff,
    armor: createGeometry((drawList) => {
      const mantleOutline = createPolarOutline(64, (pointIndex) => 0.94 + 0.12 * Math.cos((pointIndex * TAU) / 8));
      drawOutlinedPolygon(drawList, mantleOutline, {
        fillColor: 0x4a1070,
        lineColor: 0xe090ff,
        lineWidth: 1.5,
        glow: 0.7,
      });
      setStyle(drawList, 0xff90e0, 0.8, 1, 0);
      drawRadialCopies(16, (angle) =>
        drawShape(drawList, 'loop', CIRCLE_OUTLINE, 0.76 * Math.cos(angle), 0.76 * Math.sin(angle), 0, 0.05),
      );
    }),
    core: createGeometry((drawList) => {
      drawOutlinedPolygon(drawList, CIRCLE_OUTLINE, { fillColor: 0x500424, lineColor: 0xff5a9a, glow: 1 });
      for (const ringScale of [0.55, 1])
        drawRadialCopies(11, (angle) =>
          drawOutlinedPolygon(
            drawList,
            [0.98, -0.2, 0.5, 0.06, 0.98, 0.2],
            { fillColor: 0xc8b8d0, lineColor: 0x500424 },
            angle + ringScale,
            ringScale,
          ),
        );
    }),
    limbCount: 8,
    getLimbProfile: (lengthFraction, limbIndex, { seconds }) => [
      0.5 * lengthFraction * Math.sin(7 * lengthFraction - 2 * seconds + 2 * limbIndex),
      0.42 * (1 - lengthFraction) ** 1.2,
    ],
  },
};
