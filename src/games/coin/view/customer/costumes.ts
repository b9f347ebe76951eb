import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../engine/graphics/text.ts';
import type { CustomerTypeId } from '../../rules/customer-types.ts';
import type { Appearance } from './appearance.ts';
import { drawShadedShape, OVAL_POINTS, SHADOW_COLOR, SQUIRCLE_POINTS, setLitStyle } from './shading.ts';

// Coordinates are in head space (see face.ts). `x` and `y` are the offset of the facial features.

const GOLD_COLOR = 0xffd040;
const CROWN_POINTS = [-96, -88, -122, -196, -58, -146, 0, -214, 58, -146, 122, -196, 96, -88];
const CONE_POINTS = [-122, -72, -30, -170, 14, -236, 44, -160, 122, -72, 0, -86];
const BEARD_POINTS = [
  -1, 30, -0.62, 84, -0.42, 118, 0, 124, 0.42, 118, 0.62, 84, 1, 30, 0.92, 130, 0.5, 190, 0, 212, -0.5, 190, -0.92, 130,
];
const BOLT_POINTS = [8, -30, -16, 6, -2, 6, -8, 32, 17, -6, 3, -6];
const SIDE_SIGNS = [-1, 1];

function drawPatch(
  drawList: DrawList,
  color: number,
  x: number,
  y: number,
  width: number,
  height: number,
  angle = 0,
): void {
  setLitStyle(drawList, color, color === SHADOW_COLOR ? 0 : 1);
  drawShape(drawList, 'fill', SQUIRCLE_POINTS, x, y, angle, width, height);
}

export const COSTUMES: Record<CustomerTypeId, Partial<Appearance>> = {
  plain: {},
  masher: {
    haircut: 'spikes',
    hairColor: 0xff7a28,
    clothesColor: 0xc8402e,
    isAlwaysTapping: true,
    drawCostume(drawList, { headRadiusX }, x, y, timeSeconds) {
      for (const sideSign of SIDE_SIGNS)
        drawShadedShape(
          drawList,
          OVAL_POINTS,
          0xff3030,
          headRadiusX + 36,
          -70 + sideSign * 18,
          42,
          12,
          sideSign * 0.5 + Math.sin(timeSeconds * 14) * 0.2,
        );
      drawPatch(drawList, 0xff3030, 0, -74, headRadiusX + 6, 19);
      drawPatch(drawList, 0xffffff, 0, -74, headRadiusX + 4, 5);
      drawShadedShape(drawList, OVAL_POINTS, 0xff6080, x + 30, y + 98, 15, 22, -0.5);
    },
  },
  camper: {
    haircut: 'bald',
    hairColor: 0xb06a30,
    clothesColor: 0x5e9a3a,
    hasMoustache: true,
    drawCostume(drawList, { headRadiusX, hairColor }, x) {
      setLitStyle(drawList, hairColor, 0.62);
      drawShape(drawList, 'fill', BEARD_POINTS, x / 2, 0, 0, headRadiusX, 1);
      drawShadedShape(drawList, SQUIRCLE_POINTS, 0xd8b068, 0, -134, headRadiusX * 0.8, 58);
      drawPatch(drawList, 0x3a6a28, 0, -106, headRadiusX * 0.8, 12);
      drawShadedShape(drawList, OVAL_POINTS, 0xd8b068, x, -82, headRadiusX + 88, 20);
    },
  },
  dreamer: {
    haircut: 'long',
    hairColor: 0x8a6ad8,
    clothesColor: 0x5a5ac8,
    drawCostume(drawList, { headRadiusX }, _x, _y, timeSeconds, { eyesOpen }) {
      setLitStyle(drawList, 0x40e0d0, 0.9, 1, 14);
      drawArc(drawList, 0, -26, headRadiusX + 26, Math.PI, 2 * Math.PI);
      for (const sideSign of SIDE_SIGNS)
        drawShadedShape(drawList, SQUIRCLE_POINTS, 0x40e0d0, sideSign * (headRadiusX + 20), 6, 30, 54);
      for (let i = 0; i < 3 && eyesOpen < 0; i++) {
        const progress = (timeSeconds * 0.6 + i / 3) % 1;
        setStyle(drawList, 0xffffff, 1 - progress, 5, 0);
        drawText(drawList, 'Z', headRadiusX + 60 + 60 * progress, -50 - 130 * progress, 26 + 30 * progress);
      }
    },
  },
  hunter: {
    haircut: 'bald',
    clothesColor: 0xd9702e,
    drawCostume(drawList, { headRadiusX }, x, y) {
      drawShadedShape(drawList, OVAL_POINTS, 0xff5020, 0, -112, headRadiusX + 10, 62);
      drawShadedShape(drawList, SQUIRCLE_POINTS, 0xf0e0c0, x, -86, headRadiusX * 0.85, 26);
      for (const sideSign of SIDE_SIGNS) {
        drawShadedShape(drawList, SQUIRCLE_POINTS, 0xf0e0c0, sideSign * (headRadiusX + 14), 4, 28, 94, -sideSign * 0.1);
        for (const offsetY of [32, 52])
          drawPatch(drawList, SHADOW_COLOR, x + sideSign * 60, y + offsetY, 26, 5, sideSign * 0.2);
      }
    },
  },
  racer: {
    haircut: 'bald',
    clothesColor: 0xe8e8f0,
    drawCostume(drawList, { headRadiusX }, x) {
      for (const sideSign of SIDE_SIGNS)
        drawShadedShape(drawList, OVAL_POINTS, 0xf0f4ff, sideSign * (headRadiusX + 4), -4, 30, 104);
      drawShadedShape(drawList, OVAL_POINTS, 0xf0f4ff, 0, -112, headRadiusX + 22, 66);
      drawPatch(drawList, 0xff2828, x, -132, 20, 46);
      drawPatch(drawList, SHADOW_COLOR, 0, -84, headRadiusX + 16, 10);
      for (const sideSign of SIDE_SIGNS) {
        drawPatch(drawList, SHADOW_COLOR, x + sideSign * 44, -86, 42, 29);
        drawPatch(drawList, 0x50c8ff, x + sideSign * 44, -86, 32, 20);
      }
    },
  },
  sniper: {
    haircut: 'mop',
    hairColor: 0xb8b0b0,
    clothesColor: 0x4a6a58,
    drawCostume(drawList, { headRadiusX }, x, y) {
      setStyle(drawList, SHADOW_COLOR, 1, 7, 0);
      drawLine(drawList, -headRadiusX, y + 12, headRadiusX * 0.8, y - 84);
      drawPatch(drawList, SHADOW_COLOR, x - 43, y - 6, 33, 29);
      drawShadedShape(drawList, OVAL_POINTS, 0xd02848, 26, -116, headRadiusX + 26, 44, 0.24);
      drawPatch(drawList, GOLD_COLOR, -44, -124, 12, 15);
      setStyle(drawList, 0xff5040, 1, 4, 0);
      drawArc(drawList, x + 43, y - 8, 38);
      drawLine(drawList, x + 43, y - 58, x + 43, y - 32);
      drawLine(drawList, x + 43, y + 16, x + 43, y + 42);
      drawLine(drawList, x + 68, y - 8, x + 94, y - 8);
    },
  },
  dancer: {
    haircut: 'curls',
    hairColor: 0xff70c0,
    clothesColor: 0xb8487e,
    isSwaying: true,
    drawCostume(drawList, { headRadiusX }, _x, _y, timeSeconds) {
      setStyle(drawList, GOLD_COLOR, 0.9, 7, 0);
      for (const sideSign of SIDE_SIGNS)
        drawArc(drawList, sideSign * (headRadiusX + 10) + Math.sin(timeSeconds * 4) * 9, 74, 32);
      for (let petalIndex = 0; petalIndex < 5; petalIndex++) {
        const angle = (petalIndex * 2 * Math.PI) / 5;
        drawPatch(
          drawList,
          0xffffff,
          -headRadiusX * 0.8 + 27 * Math.cos(angle),
          -112 + 27 * Math.sin(angle),
          20,
          14,
          angle,
        );
      }
      drawPatch(drawList, GOLD_COLOR, -headRadiusX * 0.8, -112, 13, 13);
    },
  },
  jumper: {
    haircut: 'bunches',
    hairColor: 0x70e070,
    hasGlasses: true,
    drawCostume(drawList, _appearance, x, _y, timeSeconds) {
      for (const sideSign of SIDE_SIGNS) {
        const tipX = sideSign * 118 + Math.sin(timeSeconds * 7 + sideSign) * 16;
        setStyle(drawList, 0x9dffd0, 0.8, 4, 0);
        drawLine(drawList, sideSign * 50, -120, tipX, -190);
        drawDot(drawList, tipX, -190, 17);
      }
      setLitStyle(drawList, 0xd0e4ff, 0.95);
      drawShape(drawList, 'fill', CONE_POINTS, 0, 0);
      setLitStyle(drawList, SHADOW_COLOR, 0);
      drawShape(drawList, 'fill', BOLT_POINTS, x + 4, -128);
    },
  },
  champion: {
    haircut: 'mop',
    clothesColor: 0xd9a92e,
    shoulderRadiusX: 280,
    drawCostume(drawList, _appearance, x, y, timeSeconds) {
      setStyle(drawList, GOLD_COLOR, 0.9, 1, 0);
      drawShape(drawList, 'fill', CROWN_POINTS, 0, 0);
      for (let i = -1; i <= 1; i++) drawPatch(drawList, i ? 0x3060ff : 0xff2040, i * 60, -114, 13, 15);
      drawPatch(drawList, SHADOW_COLOR, x, y - 22, 96, 6);
      for (const sideSign of SIDE_SIGNS) {
        drawPatch(drawList, SHADOW_COLOR, x + sideSign * 45, y - 4, 40, 27);
        setStyle(drawList, 0xffffff, 0.6, 1, 0);
        drawShape(drawList, 'fill', OVAL_POINTS, x + sideSign * 45 + Math.sin(timeSeconds) * 14, y - 6, -1, 19, 4);
      }
      drawShadedShape(drawList, OVAL_POINTS, GOLD_COLOR, 0, 222, 36, 36);
    },
  },
};
