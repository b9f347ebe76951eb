import { expect, test } from 'vitest';
import { applyTerrainEdit, findGroundBelow, isSolid } from '../../rules/terrain/ground.ts';
import { createTestRun } from '../../testing/fixtures.ts';
import { createTerrainShader, shadeTerrain } from './terrain-shader.ts';

const createHillsGround = () => createTestRun({ mode: 'classic', terrain: 'hills' }, 4).state.ground;
const shadeSquare = (ground, x, y, size, pixelsPerUnit) => {
  const pixels = new Uint32Array((size * pixelsPerUnit) ** 2);
  shadeTerrain(createTerrainShader(ground), ground, { x, y, width: size, height: size }, pixels, size * pixelsPerUnit);
  return [...pixels].map((pixel) => [0, 8, 16, 24].map((shift) => (pixel >>> shift) & 255));
};
const sumBrightness = (pixels) => pixels.reduce((sum, [r, g, b]) => sum + r + g + b, 0);

test('the ground is green at the surface, has noise, and darkens with depth', () => {
  const ground = createHillsGround();
  const topY = findGroundBelow(ground, 300, 0);
  const turfPixels = shadeSquare(ground, 300, topY + 4, 1, 4);
  expect(turfPixels.every(([r, g, b]) => g > r && g > b)).toBe(true);
  expect(new Set(turfPixels.map(String)).size).toBeGreaterThan(8);
  expect(sumBrightness(shadeSquare(ground, 280, 440, 40, 1))).toBeLessThan(
    0.8 * sumBrightness(shadeSquare(ground, 280, topY + 25, 40, 1)),
  );
});

test('a pixel is opaque if and only if isSolid is true at its position', () => {
  const ground = createHillsGround();
  const topY = findGroundBelow(ground, 300, 0) - 40;
  applyTerrainEdit(ground, 300, topY + 50, 30);
  const mismatches = shadeSquare(ground, 250, topY, 100, 1).filter(
    ([, , , alpha], i) => alpha > 127 !== isSolid(ground, 250 + (i % 100), topY + Math.floor(i / 100)),
  );
  expect(mismatches).toEqual([]);
});

test.each([1, 3, 6])(
  'a crater edge is circular and antialiased over one pixel at %i pixels per unit',
  (pixelsPerUnit) => {
    const ground = createHillsGround();
    applyTerrainEdit(ground, 300, 440, 20);
    const sideLengthPx = 50 * pixelsPerUnit;
    const mismatches = shadeSquare(ground, 275, 415, 50, pixelsPerUnit).filter(([, , , alpha], i) => {
      const distanceOutsidePx =
        Math.hypot((i % sideLengthPx) + 0.5 - sideLengthPx / 2, Math.floor(i / sideLengthPx) + 0.5 - sideLengthPx / 2) -
        20 * pixelsPerUnit;
      return Math.abs(distanceOutsidePx) > 0.8 && alpha !== (distanceOutsidePx > 0 ? 255 : 0);
    });
    expect(mismatches).toEqual([]);
  },
);
