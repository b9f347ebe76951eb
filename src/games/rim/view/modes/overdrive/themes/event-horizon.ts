// Backdrop: spiral arms of stars around a black hole. Deformation: a helical offset in `x` and `y`, with a twist in
// `angle`.

import { inverseLerp, lerp } from '../../../../../../core/math/geometry.ts';
import { TAU } from '../../../../../../core/math/trigonometry.ts';
import { mixColors, WHITE } from '../../../../../../engine/graphics/color.ts';
import { createGeometry, drawGeometry } from '../../../../../../engine/graphics/geometry.ts';
import { drawArc, drawShape, setStyle } from '../../../../../../engine/graphics/shapes.ts';
import { BLUE_PALETTE } from '../../../palette.ts';
import { CIRCLE_OUTLINE, createSeededGeometry, drawOutlinedPolygon, drawRadialCopies, drawSky } from '../art.ts';
import type { Theme } from '../theme.ts';

const ARM_COLORS = [0x7830ff, 0xe040c0, 0x3060ff];
const RING_COUNT = 4;

/** The point on an arm of a logarithmic spiral. `radius` is from 0 to 1. */
function getArmPoint(radius: number, armAngle: number): number[] {
  const angle = armAngle + 2.4 * Math.log(radius);
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

function createArmOutline(armAngle: number, widthRadians: number, minRadius: number): number[] {
  const radii = Array.from({ length: 19 }, (_, i) => minRadius ** (1 - i / 18));
  const getHalfWidthRadians = (radius: number): number =>
    widthRadians * Math.sqrt(Math.sin(Math.PI * inverseLerp(radius, minRadius, 1)) + 0.001);
  return [
    ...radii.flatMap((radius) => getArmPoint(radius, armAngle + getHalfWidthRadians(radius))),
    ...radii.toReversed().flatMap((radius) => getArmPoint(radius, armAngle - getHalfWidthRadians(radius))),
  ];
}

const SPIRAL_ARM_GEOMETRY = createGeometry((drawList) =>
  drawRadialCopies(6, (angle, armIndex) => {
    for (const widthRadians of [0.36, 0.17, 0.04]) {
      setStyle(
        drawList,
        mixColors(ARM_COLORS[armIndex % 3], WHITE, widthRadians < 0.1 ? 0.5 : 0),
        widthRadians < 0.1 ? 0.6 : 0.24,
        1,
        0,
      );
      drawShape(drawList, 'fill', createArmOutline(angle, widthRadians, 0.25));
    }
  }),
);

const STAR_TRAIL_GEOMETRY = createSeededGeometry(5, (drawList, generateFraction) => {
  for (let i = 0; i < 150; i++) {
    const radius = 0.3 + 0.7 * generateFraction();
    const angle = TAU * generateFraction();
    drawShape(drawList, 'path', [
      ...getArmPoint(radius, angle),
      ...getArmPoint(radius * (0.997 - 0.012 * generateFraction()), angle),
    ]);
  }
});

export const EVENT_HORIZON: Theme = {
  name: 'Event Horizon',
  palette: { ...BLUE_PALETTE, well: 0xb890ff, rim: 0xffffff, tanker: 0xffa0ff, shade: 0x80ffe8 },
  wallColors: [0x5820b0, 0x80189c, 0x302ca8],
  feedbackRadiansPerSecond: -0.9,

  drawBackdrop(drawList, frame) {
    const { halfHeight, seconds, beatPosition } = frame;
    drawSky(drawList, frame, -halfHeight, halfHeight, [0x08021a, 0x010006]);
    setStyle(drawList, WHITE);
    drawGeometry(drawList, SPIRAL_ARM_GEOMETRY, 0, 0, -0.12 * seconds, 135);
    setStyle(drawList, 0xf0e0ff, 0.85, 1, 0);
    if (frame.isDetailed) drawGeometry(drawList, STAR_TRAIL_GEOMETRY, 0, 0, -0.22 * seconds, 118);
    // `progress` moves each ring inward by `1 / RING_COUNT` per beat.
    for (let ringIndex = 0; ringIndex < RING_COUNT; ringIndex++) {
      const progress = (ringIndex + (beatPosition % 1)) / RING_COUNT;
      setStyle(drawList, 0xd0b0ff, 0.4 * Math.sin(Math.PI * progress), 1, 0);
      drawArc(drawList, 0, 0, lerp(118, 36, progress ** 1.5));
    }
  },

  drawTile({ parity, color, drawShape: drawTileShape }) {
    drawTileShape('fill', [0, 0, 0.6, 0, 1, 1, 0.4, 1], color, parity ? 0.35 : 0.65);
    drawTileShape('path', [0.6, 0, 1, 1], 0xf0a0ff, 0.45);
  },

  deformSection: (depthFraction, { seconds }) => ({
    x: 20 * depthFraction ** 2 * Math.cos(0.7 * seconds + 3 * depthFraction),
    y: 20 * depthFraction ** 2 * Math.sin(0.7 * seconds + 3 * depthFraction),
    angle: -(0.8 + 0.25 * Math.sin(0.6 * seconds)) * depthFraction ** 1.8,
  }),

  boss: {
    name: 'Singularity',
    color: 0xe8b0ff,
    armor: createGeometry((drawList) =>
      drawRadialCopies(9, (angle, armIndex) =>
        drawOutlinedPolygon(
          drawList,
          createArmOutline(angle, 0.24, 0.4),
          { fillColor: ARM_COLORS[armIndex % 3], fillAlpha: 0.7, lineColor: 0xf0d8ff, glow: 0.4 },
          0,
          1.3,
        ),
      ),
    ),
    core: createGeometry((drawList) => {
      drawOutlinedPolygon(drawList, CIRCLE_OUTLINE, { fillColor: 0, lineColor: 0xffe8c0, lineWidth: 2.5, glow: 1.5 });
      setStyle(drawList, 0xffc880, 1, 1.5, 1);
      for (const radius of [1.5, 1.7, 1.95])
        drawShape(drawList, 'path', CIRCLE_OUTLINE.slice(0, 42), 0, 0, -0.25, radius, 0.17 * radius);
    }),
    limbCount: 7,
    getLimbProfile: (lengthFraction, _limbIndex, { seconds }) => [
      3 * lengthFraction - 0.2 * seconds,
      0.3 * Math.sin(Math.PI * (0.15 + 0.85 * lengthFraction)) * (1 - 0.6 * lengthFraction),
    ],
  },
};
