// Backdrop: beat-synchronized flowers and leaves. Deformation: a sinusoidal twist in `angle` that increases with
// `depthFraction`.

import { mixColors, WHITE } from '../../../../../../engine/graphics/color.ts';
import { createGeometry, drawGeometry } from '../../../../../../engine/graphics/geometry.ts';
import { drawLine, drawShape, setStyle } from '../../../../../../engine/graphics/shapes.ts';
import { createStarOutline } from '../../../draw/sprites.ts';
import { BLUE_PALETTE } from '../../../palette.ts';
import {
  CIRCLE_OUTLINE,
  createScatterGeometry,
  drawOutlinedPolygon,
  drawRadialCopies,
  drawScrollingField,
  drawSky,
  getAnchorPoint,
  mirrorOutline,
} from '../art.ts';
import type { Theme } from '../theme.ts';

const PETAL_OUTLINE = [0.1, 0, 0.35, -0.17, 0.62, -0.24, 0.85, -0.16, 1, 0, 0.85, 0.16, 0.62, 0.24, 0.35, 0.17];

/** `FLOWER_GEOMETRY` is white, so that the current style's color tints the petals. */
const FLOWER_GEOMETRY = createGeometry((drawList) => {
  for (const [ringIndex, radius] of [1, 0.72, 0.46].entries()) {
    const fillColor = mixColors(0, WHITE, 0.32 + 0.18 * ringIndex);
    drawRadialCopies(9, (angle) =>
      drawOutlinedPolygon(drawList, PETAL_OUTLINE, { fillColor, lineColor: WHITE }, angle + 0.35 * ringIndex, radius),
    );
  }
  drawOutlinedPolygon(
    drawList,
    createStarOutline(9, 0.7),
    { fillColor: 0x202020, lineColor: WHITE, glow: 0.5 },
    0,
    0.18,
  );
});

/** The offsets along the longer and shorter sides, the radius and the color of each flower. */
const FLOWER_LAYOUT = [
  [-86, 12, 21, 0xff58b0],
  [85, -6, 18, 0xffb838],
  [-70, -38, 12, 0xb880ff],
  [72, 38, 13, 0xff58b0],
  [-62, 46, 8, 0xffb838],
  [58, -46, 8, 0x70e0ff],
];

const WREATH_GEOMETRY = createGeometry((drawList) =>
  drawRadialCopies(16, (angle) => {
    const leafOutline = [0.5, 0, 0.6, -0.085, 0.74, -0.115, 0.88, -0.07, 1, 0, 0.88, 0.07, 0.74, 0.115, 0.6, 0.085];
    drawOutlinedPolygon(drawList, leafOutline, { fillColor: 0x505050, lineColor: WHITE }, angle);
    setStyle(drawList, WHITE, 0.55, 1, 0);
    drawShape(drawList, 'path', [0.5, 0, 0.97, 0], 0, 0, angle);
    for (const radius of [0.6, 0.7, 0.8])
      drawShape(drawList, 'path', [radius + 0.07, -0.07, radius, 0, radius + 0.07, 0.07], 0, 0, angle);
  }),
);

const POLLEN_GEOMETRY = createScatterGeometry(60, (drawList, x, y, sizeFraction) =>
  drawLine(drawList, x, y, x + 0.2, y + 0.2 + 0.4 * sizeFraction),
);

export const HOTHOUSE: Theme = {
  name: 'Hothouse',
  palette: {
    ...BLUE_PALETTE,
    // Green has a high luminance, so brighter lines would count as flashes while the well twists.
    well: 0x228230,
    rim: 0xa8ff58,
    claw: 0xffffff,
    highlight: 0x4878e0,
    flipper: 0xff3070,
    spiker: 0xffc020,
    skitter: 0x60e8ff,
    warden: 0xffe040,
  },
  wallColors: [0x14782c, 0x3c7410, 0x0c7048],
  feedbackRadiansPerSecond: 0.5,

  drawBackdrop(drawList, frame) {
    const { halfHeight, seconds, beatPosition, beatPulse } = frame;
    drawSky(drawList, frame, -halfHeight, halfHeight, [0x062810, 0x01140a]);
    for (const [ringIndex, color] of [0x0c6834, 0x18a040, 0x58c030].entries()) {
      if (ringIndex === 1 && !frame.isDetailed) continue;
      setStyle(drawList, color);
      const radius = (134 - 27 * ringIndex) * (1 + 0.015 * Math.sin(Math.PI * beatPosition + ringIndex));
      drawGeometry(drawList, WREATH_GEOMETRY, 0, 0, (ringIndex % 2 ? -0.03 : 0.025) * seconds + ringIndex, radius);
    }
    for (const [longOffset, shortOffset, radius, color] of FLOWER_LAYOUT) {
      const { x, y } = getAnchorPoint(frame, longOffset, shortOffset);
      setStyle(drawList, color);
      drawGeometry(drawList, FLOWER_GEOMETRY, x, y, (2 * seconds) / radius, radius * (1 + 0.035 * beatPulse));
    }
    setStyle(drawList, 0xf8ff90, 0.8, 1, 0);
    if (frame.isDetailed) drawScrollingField(drawList, POLLEN_GEOMETRY, -3 * seconds);
  },

  drawTile({ parity, color, drawShape: drawTileShape }) {
    drawTileShape(
      'fill',
      [0.5, -0.1, 0.82, 0.2, 0.97, 0.55, 0.8, 0.88, 0.5, 1, 0.2, 0.88, 0.03, 0.55, 0.18, 0.2],
      color,
      parity ? 0.5 : 0.8,
    );
    drawTileShape('path', [0.2, 0.4, 0.5, 0.85, 0.5, 0.05, 0.5, 0.85, 0.8, 0.4], 0x90e060, 0.2);
  },

  deformSection: (depthFraction, { seconds }) => ({ angle: 0.8 * depthFraction ** 1.6 * Math.sin(0.25 * seconds + 1) }),

  boss: {
    name: 'Briar',
    color: 0x78e040,
    armor: createGeometry((drawList) => {
      for (const [ringIndex, fillColor] of [0x801038, 0xb01c58].entries())
        drawRadialCopies(10, (angle) =>
          drawOutlinedPolygon(
            drawList,
            PETAL_OUTLINE,
            { fillColor, lineColor: 0xff88c0, glow: 0.4 },
            angle + 0.31 * ringIndex,
            1.25 - 0.3 * ringIndex,
          ),
        );
    }),
    core: createGeometry((drawList) => {
      drawOutlinedPolygon(
        drawList,
        CIRCLE_OUTLINE,
        { fillColor: 0x184808, lineColor: 0xc8ff58, lineWidth: 1.5, glow: 1 },
        0,
        0.95,
      );
      const mouthOutline = mirrorOutline([0, -0.5, 0.45, -0.42, 0.88, 0, 0.45, 0.52, 0, 0.62]);
      drawOutlinedPolygon(drawList, mouthOutline, { fillColor: 0x28000c, lineColor: 0xff3070, lineWidth: 2, glow: 1 });
      setStyle(drawList, 0xf0f0d0, 1, 1, 0);
      for (let toothIndex = -3; toothIndex <= 3; toothIndex++) {
        const sideSign = toothIndex % 2 ? -1 : 1;
        const baseY = sideSign * (0.52 - 0.028 * toothIndex ** 2);
        drawShape(drawList, 'fill', [-0.13, baseY, 0.13, baseY, 0, -0.1 * sideSign], 0.2 * toothIndex, 0.04);
      }
    }),
    limbCount: 5,
    getLimbProfile: (lengthFraction, limbIndex, { seconds }) => [
      2.2 * lengthFraction + 0.15 * Math.sin(seconds + limbIndex + 5 * lengthFraction),
      (1 - lengthFraction) * (Math.round(lengthFraction * 20) % 3 === 0 ? 0.42 : 0.16),
    ],
  },
};
