// Backdrop: a circuit board that highlights one of `TRACE_GROUPS` per beat. Deformation: a separate `x` and `y` offset
// for each of `SECTION_COUNT` sections, which changes once per two beats.

import { inverseLerp } from '../../../../../../core/math/geometry.ts';
import { WHITE } from '../../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../../../engine/graphics/geometry.ts';
import { drawRect, drawShape, setStyle } from '../../../../../../engine/graphics/shapes.ts';
import { rotatePoint } from '../../../../../../engine/graphics/transform.ts';
import { BLUE_PALETTE } from '../../../palette.ts';
import {
  computeSteppedEasing,
  createPolarOutline,
  createSeededGeometry,
  drawOutlinedPolygon,
  drawRadialCopies,
  drawSky,
  getAnchorPoint,
  TILE_OUTLINE,
} from '../art.ts';
import type { Theme } from '../theme.ts';

const TRACE_COLOR = 0xe0a820;
const TRACE_GROUP_COUNT = 4;
const LED_COUNT = 8;
const SECTION_COUNT = 3;

/** Traces from the center outward, with 45° bends. One group is highlighted per beat. */
const TRACE_GROUPS = Array.from({ length: TRACE_GROUP_COUNT }, (_, groupIndex) =>
  createSeededGeometry(groupIndex, (drawList, generateFraction) =>
    drawRadialCopies(4, (angle) => {
      for (let startY = -58 + 3.2 * groupIndex; startY < 58; startY += 3.2 * TRACE_GROUP_COUNT) {
        const startX = Math.max(30, Math.abs(startY));
        const bendX = 68 - 0.2 * Math.abs(startY);
        const bendY = startY + Math.sign(startY) * 7;
        const endX = 78 + 26 * generateFraction();
        drawShape(
          drawList,
          'path',
          [startX, startY, Math.max(startX, bendX), startY, bendX + 7, bendY, endX, bendY],
          0,
          0,
          angle,
        );
        const { x, y } = rotatePoint(endX + 1, bendY, angle);
        drawShape(
          drawList,
          'loop',
          createPolarOutline(6, () => 1),
          x,
          y,
        );
      }
    }),
  ),
);

function drawChip(drawList: DrawList): void {
  setStyle(drawList, TRACE_COLOR, 1, 1, 0);
  drawRadialCopies(4, (angle) => {
    for (let pinIndex = -3; pinIndex <= 3; pinIndex++) {
      const y = 0.2 * pinIndex;
      drawShape(drawList, 'fill', [0.78, y - 0.05, 1, y - 0.05, 1, y + 0.05, 0.78, y + 0.05], 0, 0, angle);
    }
  });
  drawOutlinedPolygon(drawList, [-0.62, -0.8, 0.8, -0.8, 0.8, 0.8, -0.8, 0.8, -0.8, -0.62], {
    fillColor: 0x0c0a04,
    lineColor: 0xffd860,
    lineWidth: 1.5,
  });
}

const CHIP_GEOMETRY = createGeometry(drawChip);
/** The offsets along the longer and shorter sides, and half the size. */
const CHIP_LAYOUT = [
  [-84, 0, 14],
  [84, 8, 12],
  [-66, 42, 7],
  [68, -38, 8],
];

export const MAINFRAME: Theme = {
  name: 'Mainframe',
  palette: {
    ...BLUE_PALETTE,
    well: 0xc89818,
    rim: 0xffe060,
    claw: 0x70d0ff,
    highlight: 0x2f7bff,
    flipper: 0xff3838,
    flare: 0xff28b4,
    bulwark: 0xe8f0ff,
    nova: 0x80ffff,
  },
  wallColors: [0x786008, 0x5c6410, 0x80500c],
  feedbackRadiansPerSecond: 0,

  drawBackdrop(drawList, frame) {
    const { halfHeight, beatPosition, beatPulse } = frame;
    const beatIndex = Math.floor(beatPosition);
    drawSky(drawList, frame, -halfHeight, halfHeight, [0x181202, 0x040300]);
    for (const [groupIndex, traceGeometry] of TRACE_GROUPS.entries()) {
      setStyle(
        drawList,
        TRACE_COLOR,
        beatIndex % TRACE_GROUP_COUNT === groupIndex ? 0.5 + 0.5 * beatPulse : 0.42,
        1,
        0,
      );
      drawGeometry(drawList, traceGeometry);
    }
    for (const [chipIndex, [longOffset, shortOffset, halfSize]] of CHIP_LAYOUT.entries()) {
      const { x, y } = getAnchorPoint(frame, longOffset, shortOffset);
      setStyle(drawList, WHITE);
      drawGeometry(drawList, CHIP_GEOMETRY, x, y, 0, halfSize);
      // A binary counter of the beats.
      for (let bitIndex = 0; bitIndex < LED_COUNT; bitIndex++) {
        const bitValue = (((beatIndex + 3) * (2 * chipIndex + 37)) >> bitIndex) & 1;
        setStyle(drawList, 0x58ff70, bitValue ? 0.9 : 0.15, 1, 0);
        drawRect(
          drawList,
          'fill',
          x + halfSize * (0.3 * (bitIndex % 4) - 0.56),
          y + halfSize * (0.45 * (bitIndex >> 2) - 0.4),
          0.22 * halfSize,
          0.35 * halfSize,
        );
      }
    }
  },

  drawTile({ parity, color, drawShape: drawTileShape }) {
    drawTileShape('fill', TILE_OUTLINE, color, parity ? 0.22 : 0.7);
    if (parity) drawTileShape('path', [0.25, 0, 0.25, 0.35, 0.6, 0.65, 0.6, 1], TRACE_COLOR, 0.6);
    else drawTileShape('loop', [0.32, 0.3, 0.68, 0.3, 0.68, 0.7, 0.32, 0.7], TRACE_COLOR, 0.6);
  },

  deformSection(depthFraction, { beatPosition }) {
    const sectionIndex = Math.min(SECTION_COUNT, Math.floor(depthFraction * (SECTION_COUNT + 1)));
    const stepPosition = computeSteppedEasing(beatPosition / 2, 0.35);
    const amplitude = 7 * sectionIndex;
    return {
      x: amplitude * Math.sin((Math.PI / 2) * stepPosition + 0.9 * sectionIndex),
      y: 0.4 * amplitude * Math.cos((Math.PI / 4) * stepPosition + 0.9 * sectionIndex),
    };
  },

  boss: {
    name: 'Kernel',
    color: 0x58ff70,
    armor: createGeometry(drawChip),
    core: createGeometry((drawList) => {
      drawOutlinedPolygon(drawList, [-1, -0.9, 1, -0.9, 1, 0.9, -1, 0.9], {
        fillColor: 0x021808,
        lineColor: 0x58ff70,
        lineWidth: 1.5,
        glow: 1,
      });
      setStyle(drawList, 0x58ff70, 1, 1, 0.5);
      const pixelRows = ['#.......#', '.##...##.', '.###.###.', '.........', '..#####..', '.#.#.#.#.', '.#.....#.'];
      for (const [rowIndex, pixelRow] of pixelRows.entries())
        for (const [columnIndex, pixel] of [...pixelRow].entries())
          if (pixel === '#') drawRect(drawList, 'fill', 0.2 * columnIndex - 0.88, 0.2 * rowIndex - 0.68, 0.16, 0.16);
    }),
    limbCount: 8,
    getLimbProfile: (lengthFraction, limbIndex) => [
      (limbIndex % 2 ? 1 : -1) * inverseLerp(lengthFraction, 0.3, 0.45) * 0.5,
      lengthFraction > 0.88 ? 0.14 : 0.06,
    ],
  },
};
