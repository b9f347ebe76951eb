import { describe, expect, test } from 'vitest';
import { WHITE } from '../graphics/color.ts';
import { createDrawList } from '../graphics/draw-list.ts';
import { resizeViewport } from '../graphics/viewport.ts';
import { measureDrawnBounds } from '../testing/fixtures.ts';
import { drawBanner, getFadeAlpha } from './banner.ts';
import { drawGauge } from './gauge.ts';
import { createHudColumn, PAUSE_BUTTON_PX } from './layout.ts';
import { drawHudGauge, drawHudIcons, drawHudText } from './rows.ts';

const RED = 0xff0000;
const GREEN = 0x00ff00;
const BLUE = 0x0000ff;
const DIAMOND = [0, -1, 1, 0, 0, 1, -1, 0];
const ANCHORS = ['top-left', 'top-center', 'top-right', 'below-pause', 'bottom-left', 'bottom-center', 'bottom-right'];

function createTestDrawList(safeArea) {
  const drawList = createDrawList();
  resizeViewport(drawList, 2 * safeArea.x + safeArea.width, safeArea.height + 100, safeArea);
  Object.assign(drawList.camera, { scale: 3, x: 500, y: -200 });
  return drawList;
}

const measureColor = (drawList, expectedColor) => measureDrawnBounds(drawList, ({ color }) => color === expectedColor);

function expectInside({ left, top, right, bottom }, { x, y, width, height }) {
  expect(Math.min(left - x, top - y, x + width - right, y + height - bottom)).toBeGreaterThanOrEqual(0);
}

describe.for([
  { x: 0, y: 0, width: 1280, height: 720 },
  { x: 0, y: 47, width: 320, height: 500 },
  { x: 120, y: 0, width: 600, height: 320 },
])('in a $width × $height safe area', (safeArea) => {
  test.for(ANCHORS)('oversized rows at %s stay inside it, clear of each other and of the pause button', (anchor) => {
    const drawList = createTestDrawList(safeArea);
    const column = createHudColumn(drawList, anchor);
    drawHudText(drawList, column, '1234567890'.repeat(4), { color: RED, size: 24 });
    drawHudIcons(drawList, column, 30, { color: GREEN, icon: DIAMOND });
    drawHudGauge(drawList, column, 1, { color: BLUE, width: 900 });

    const bounds = measureDrawnBounds(drawList);
    expectInside(bounds, safeArea);
    const isLeftOfPause = bounds.right <= safeArea.x + safeArea.width - PAUSE_BUTTON_PX;
    expect(isLeftOfPause || bounds.top >= safeArea.y + PAUSE_BUTTON_PX).toBe(true);
    const rowBounds = [RED, GREEN, BLUE].map((color) => measureColor(drawList, color));
    if (anchor.startsWith('bottom')) rowBounds.reverse();
    expect([rowBounds[0].bottom < rowBounds[1].top, rowBounds[1].bottom < rowBounds[2].top]).toEqual([true, true]);
    expect(drawList.transform).toBe(drawList.camera);
  });

  test('the three top columns do not overlap at their maximum width', () => {
    const drawList = createTestDrawList(safeArea);
    const [leftBounds, centerBounds, rightBounds] = [RED, GREEN, BLUE].map((color, index) => {
      drawHudText(drawList, createHudColumn(drawList, ANCHORS[index]), 'H'.repeat(60), { color });
      return measureColor(drawList, color);
    });
    expect([leftBounds.right < centerBounds.left, centerBounds.right < rightBounds.left]).toEqual([true, true]);
  });

  test('a long banner fits inside it, with its lines in order and the title at yFraction', () => {
    const drawList = createTestDrawList(safeArea);
    const overline = { content: 'Sector 2', color: RED };
    const lines = [{ content: 'Press Space to try again', color: BLUE }];
    drawBanner(drawList, { title: 'H'.repeat(60), color: GREEN, elapsedTicks: 30, yFraction: 0.5, overline, lines });

    expectInside(measureDrawnBounds(drawList), safeArea);
    const titleBounds = measureDrawnBounds(drawList, ({ color, alpha }) => color === GREEN && alpha === 1);
    expect((titleBounds.top + titleBounds.bottom) / 2).toBeCloseTo(safeArea.y + safeArea.height / 2);
    expect(measureColor(drawList, RED).bottom).toBeLessThan(titleBounds.top);
    expect(measureColor(drawList, BLUE).top).toBeGreaterThan(titleBounds.bottom);
  });
});

test('a banner fades in, stays opaque, fades out and then draws nothing', () => {
  expect([0, 6, 30, 54, 60].map((tick) => getFadeAlpha(tick, 60))).toEqual([0, 0.5, 1, 0.5, 0]);
  const drawList = createDrawList();
  drawBanner(drawList, { title: 'Wave 1', color: RED, elapsedTicks: 61, durationTicks: 60 });
  expect(drawList.sceneLayer.commandCount).toBe(0);
});

test('lineGap and strokeScale set the spacing and stroke width of banner lines', () => {
  const drawList = createTestDrawList({ x: 0, y: 0, width: 1280, height: 720 });
  const banner = { title: 'H', color: RED, elapsedTicks: 30, lines: [{ content: 'H', color: BLUE }], backdropAlpha: 0 };
  drawBanner(drawList, { ...banner, lineGap: 30, strokeScale: 2 });
  expect(measureColor(drawList, BLUE).top - measureColor(drawList, RED).bottom).toBeCloseTo(30 * drawList.uiScale);
  expect(drawList.sceneLayer.commands.at(-1).width).toBe(2);
});

test('icons beyond filledCount are outlines, so that they differ by shape as well as brightness', () => {
  const drawList = createTestDrawList({ x: 0, y: 0, width: 1280, height: 720 });
  drawHudIcons(drawList, createHudColumn(drawList, 'top-left'), 2, { color: RED, icon: DIAMOND, capacity: 3 });
  expect(drawList.sceneLayer.commands.map(({ kind }) => kind)).toEqual(['fill', 'fill', 'loop']);
});

test.for([
  { fraction: 0.25, style: {}, expected: [0, 25] },
  { fraction: 3, style: {}, expected: [0, 100] },
  { fraction: 0.25, style: { isReversed: true }, expected: [75, 100] },
  { fraction: 0.75, style: { segmentCount: 2 }, expected: [0, 76] },
])('a gauge at $fraction with $style fills $expected', ({ fraction, style, expected }) => {
  const drawList = createDrawList();
  drawGauge(drawList, { x: 0, y: 0, width: 100, height: 4 }, fraction, { color: RED, ...style });
  const { left, right } = measureColor(drawList, RED);
  expect([left, right]).toEqual(expected);
});

test('an empty gauge draws no fill, and its trail ends at trailFraction', () => {
  const drawList = createDrawList();
  drawGauge(drawList, { x: 0, y: 0, width: 100, height: 4 }, 0, { color: RED, trailFraction: 0.4 });
  expect(drawList.sceneLayer.commands.some(({ color }) => color === RED)).toBe(false);
  expect(measureColor(drawList, WHITE).right).toBe(40);
});
