import { expect, test } from 'vitest';
import { containsPoint } from '../../../core/math/geometry.ts';
import { toScreenRect } from '../../../engine/graphics/transform.ts';
import { getRailPosition, RAIL_LENGTH_PX } from '../rules/field.ts';
import { createWordRailState } from '../testing/fixtures.ts';
import { createTestView } from '../testing/view-fixtures.ts';
import { computeLayout } from './camera.ts';

const RAIL_POSITION_COUNT = 24;
const WINDOW_SIZES = [
  [1280, 720],
  [844, 390],
  [390, 844],
  [390, 420],
];

const doRectsOverlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each(WINDOW_SIZES)(
  'at %i by %i, words are inside the glass bounds and the scores are outside them',
  (width, height) => {
    const state = createWordRailState('counterrevolutionaries');
    const { drawList, renderFrame } = createTestView(state, {}, [width, height]);
    const { glass, scoreboard, earningsPanel } = computeLayout({ width, height });
    expect([scoreboard, earningsPanel].map((panel) => doRectsOverlap(glass, panel))).toEqual([false, false]);
    for (let positionIndex = 0; positionIndex < RAIL_POSITION_COUNT; positionIndex++) {
      const railPx = (positionIndex * RAIL_LENGTH_PX) / RAIL_POSITION_COUNT;
      Object.assign(state.railRocks[0], { railPx, ...getRailPosition(railPx) });
      renderFrame();
      const { startIndex } = drawList.overlayLayer.commands.find(({ kind }) => kind === 'image');
      const [x, y, wordWidth, wordHeight] = drawList.coordinates.subarray(startIndex);
      const glassScreenBounds = toScreenRect(drawList.camera, glass);
      expect(wordWidth).toBeGreaterThan(200);
      expect([
        containsPoint(glassScreenBounds, x, y),
        containsPoint(glassScreenBounds, x + wordWidth, y + wordHeight),
      ]).toEqual([true, true]);
    }
  },
);
