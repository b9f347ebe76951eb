import { expect, test } from 'vitest';
import { createDrawList } from './draw-list.ts';
import { drawLine } from './shapes.ts';
import { composeTransform, drawWithTransform, rotatePoint, toScreenRect, toWorldPoint } from './transform.ts';

const CAMERA = { scale: 2, x: 100, y: 50 };

test('drawWithTransform applies a composed transform, then restores the previous one', () => {
  const drawList = createDrawList();
  drawWithTransform(drawList, composeTransform(CAMERA, 10, 5, 3), () => drawLine(drawList, 0, 0, 1, -1));
  expect([...drawList.coordinates.slice(0, 4)]).toEqual([120, 60, 126, 54]);
  expect(drawList.transform).toBe(drawList.camera);
});

test('toWorldPoint inverts toScreenRect', () => {
  const screenRect = toScreenRect(CAMERA, { x: -4, y: 7, width: 10, height: 20 });
  expect(screenRect).toEqual({ x: 92, y: 64, width: 20, height: 40 });
  expect(toWorldPoint(CAMERA, screenRect.x, screenRect.y)).toEqual({ x: -4, y: 7 });
});

test('rotatePoint rotates the positive x axis toward the positive y axis', () => {
  expect(rotatePoint(2, 1, Math.PI / 2)).toEqual({ x: expect.closeTo(-1), y: expect.closeTo(2) });
});
