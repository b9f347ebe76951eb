// Backdrop: gears that rotate one step per beat, and molten metal. Deformation: a traveling sine wave in `scaleFactor`.

import { wrap } from '../../../../../../core/math/geometry.ts';
import { WHITE } from '../../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../../../engine/graphics/geometry.ts';
import { drawLine, drawRect, drawShape, setStyle } from '../../../../../../engine/graphics/shapes.ts';
import { BLUE_PALETTE } from '../../../palette.ts';
import {
  computeSteppedEasing,
  createPolarOutline,
  createScatterGeometry,
  drawOutlinedPolygon,
  drawRadialCopies,
  drawScrollingField,
  drawSky,
  getAnchorPoint,
  mirrorOutline,
} from '../art.ts';
import type { Theme } from '../theme.ts';

const IRON_STYLE = { fillColor: 0x1c0a06, lineColor: 0xe8641c, lineWidth: 1.5 };
const TOOTH_COUNT = 14;
const GEAR_OUTLINE = createPolarOutline(6 * TOOTH_COUNT, (pointIndex) => (pointIndex % 6 < 3 ? 1 : 0.84));

function drawGear(drawList: DrawList): void {
  drawOutlinedPolygon(drawList, GEAR_OUTLINE, IRON_STYLE);
  drawRadialCopies(6, (angle) =>
    drawOutlinedPolygon(
      drawList,
      [0.32, -0.09, 0.64, -0.26, 0.7, 0, 0.64, 0.26, 0.32, 0.09],
      { fillColor: 0x701c04, lineColor: 0xa83c0c },
      angle,
    ),
  );
  drawOutlinedPolygon(
    drawList,
    createPolarOutline(6, () => 0.17),
    { fillColor: 0x3c1808, lineColor: 0xffa040 },
  );
}

const GEAR_GEOMETRY = createGeometry(drawGear);
/** The offsets along the longer and shorter sides, and the radius. A negative radius turns counter-clockwise. */
const GEAR_LAYOUT = [
  [-92, -14, 27],
  [-64, -46, -17],
  [-76, 22, -14],
  [90, 14, -24],
  [76, -22, 16],
  [98, -44, -15],
  [54, -44, -12],
];

const EMBER_GEOMETRY = createScatterGeometry(70, (drawList, x, y, sizeFraction) =>
  drawLine(drawList, x, y, x + 0.3, y + 0.4 + 1.6 * sizeFraction),
);
const WAVELENGTH_UNITS = 25;

const MOLTEN_WAVE_GEOMETRY = createGeometry((drawList) => {
  const crestPoints = Array.from({ length: 91 }, (_, i) => [
    -125 + 2.5 * i,
    -2.4 * Math.abs(Math.sin((Math.PI * 2.5 * i) / WAVELENGTH_UNITS)),
  ]);
  drawShape(drawList, 'fill', [...crestPoints.flat(), 100, 8, -125, 8]);
});

export const FOUNDRY: Theme = {
  name: 'Foundry',
  palette: {
    ...BLUE_PALETTE,
    well: 0xe8500c,
    rim: 0xffa040,
    claw: 0x7dff8a,
    highlight: 0x1ec840,
    flipper: 0x30d8ff,
    spiker: 0xd0d8ff,
    pulsar: 0xfff04d,
    flare: 0xff28b4,
    bulwark: 0xe8f0ff,
  },
  wallColors: [0x7c3414, 0x8c1c10, 0x685040],
  feedbackRadiansPerSecond: 0,

  drawBackdrop(drawList, frame) {
    const { halfHeight, seconds, beatPosition, beatPulse } = frame;
    drawSky(drawList, frame, -halfHeight, halfHeight, [0x0a0202, 0x280602, 0x641202, 0xc83c04]);
    setStyle(drawList, WHITE);
    for (const [longOffset, shortOffset, radius] of GEAR_LAYOUT) {
      const { x, y } = getAnchorPoint(frame, longOffset, shortOffset);
      drawGeometry(
        drawList,
        GEAR_GEOMETRY,
        x,
        y,
        (2.4 * computeSteppedEasing(beatPosition, 0.5)) / radius,
        Math.abs(radius),
      );
    }
    setStyle(drawList, 0xffb040, 0.55 + 0.4 * beatPulse, 1, 0);
    if (frame.isDetailed) drawScrollingField(drawList, EMBER_GEOMETRY, -16 * seconds);
    for (const [waveIndex, color] of [0xa81c02, 0xe85808, 0xffa020].entries()) {
      setStyle(drawList, color, 1, 1, 0);
      const x = wrap((waveIndex % 2 ? -3 : 2) * seconds + 9 * waveIndex, WAVELENGTH_UNITS);
      drawGeometry(
        drawList,
        MOLTEN_WAVE_GEOMETRY,
        x,
        halfHeight - 9 + 3.6 * waveIndex + 0.7 * Math.sin(Math.PI * beatPosition + waveIndex),
      );
    }
  },

  drawTile({ parity, color, drawShape: drawTileShape }) {
    drawTileShape(
      'fill',
      [0.14, 0.08, 0.86, 0.08, 0.95, 0.28, 0.95, 0.92, 0.05, 0.92, 0.05, 0.28],
      color,
      parity ? 0.55 : 0.85,
    );
    if (parity) drawTileShape('path', [0.25, 0.35, 0.75, 0.35, 0.25, 0.65, 0.75, 0.65], 0xff7820, 0.55);
    else drawTileShape('path', [0.05, 0.28, 0.14, 0.08, 0.86, 0.08, 0.95, 0.28], 0xc88858, 0.6);
  },

  deformSection: (depthFraction, { beatPosition }) => ({
    scaleFactor: 1 + 0.17 * depthFraction * Math.sin(Math.PI * (beatPosition / 2 + 2 * depthFraction)),
  }),

  boss: {
    name: 'Crucible',
    color: 0xff8a30,
    armor: createGeometry((drawList) => {
      drawOutlinedPolygon(
        drawList,
        GEAR_OUTLINE,
        { ...IRON_STYLE, fillColor: 0x5c2008, glow: 1 },
        Math.PI / TOOTH_COUNT,
        1.14,
      );
      drawGear(drawList);
    }),
    core: createGeometry((drawList) => {
      drawOutlinedPolygon(
        drawList,
        mirrorOutline([0, -0.9, 0.6, -0.9, 1.15, -1.3, 0.95, -0.45, 0.9, 0.4, 0.55, 1, 0, 1]),
        {
          ...IRON_STYLE,
          glow: 1,
        },
      );
      setStyle(drawList, 0xffc838, 1, 1, 0.8);
      for (const sideSign of [-1, 1])
        drawShape(drawList, 'fill', [0.14, -0.2, 0.7, -0.52, 0.62, -0.1], 0, 0, 0, sideSign, 1);
      for (let barIndex = -2; barIndex <= 2; barIndex++)
        drawRect(drawList, 'fill', 0.22 * barIndex - 0.06, 0.2, 0.12, 0.6 - 0.1 * Math.abs(barIndex));
    }),
    limbCount: 4,
    getLimbProfile(lengthFraction, limbIndex, { beatPosition }) {
      const sleeveLengthFraction = 0.45 + 0.2 * Math.sin(Math.PI * (beatPosition / 2 + limbIndex));
      return [0, lengthFraction < sleeveLengthFraction ? 0.34 : lengthFraction > 0.88 ? 0.3 : 0.09];
    },
  },
};
