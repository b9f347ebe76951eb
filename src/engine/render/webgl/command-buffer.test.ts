import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDrawList } from '../../graphics/draw-list.ts';
import { drawLine, drawShape, setStyle } from '../../graphics/shapes.ts';
import { beginBlock, createCommandBuffer, encodeCommand, endBlock } from './command-buffer.ts';

function encodeDrawing(drawContent) {
  const drawList = createDrawList();
  drawContent(drawList);
  const buffer = createCommandBuffer();
  beginBlock(buffer, drawList.coordinates, drawList.coordinateCount);
  for (const command of drawList.sceneLayer.commands) encodeCommand(buffer, command, null);
  const tableAddress = endBlock(buffer);
  return { ...buffer, primitiveTable: buffer.words.subarray(tableAddress, tableAddress + buffer.primitiveCount) };
}

function computeArea(points, vertexIndices) {
  const doubleArea = vertexIndices.reduce((sum, vertexIndex, i) => {
    const nextIndex = vertexIndices[(i + 1) % vertexIndices.length];
    return (
      sum + points[2 * vertexIndex] * points[2 * nextIndex + 1] - points[2 * vertexIndex + 1] * points[2 * nextIndex]
    );
  }, 0);
  return Math.abs(doubleArea) / 2;
}

test('triangle areas sum to the polygon area, for convex and concave polygons of either winding', () => {
  const radiiArbitrary = fc.array(fc.integer({ min: 5, max: 100 }), { minLength: 3, maxLength: 24 });
  fc.assert(
    fc.property(radiiArbitrary, fc.constantFrom(1, -1), (vertexRadii, windingSign) => {
      const pointCount = vertexRadii.length;
      const points = vertexRadii.flatMap((radius, i) => {
        const angle = (windingSign * 2 * Math.PI * i) / pointCount;
        return [radius * Math.cos(angle), radius * Math.sin(angle)];
      });
      const { words, primitiveTable } = encodeDrawing((drawList) => drawShape(drawList, 'fill', points));
      const address = 4 * primitiveTable[0];
      const payload = words[address + 3] >>> 4;
      let coveredArea = 0;
      for (let i = 0; i < primitiveTable.length - pointCount; i++) {
        const fanIndices = [0, i + 1, i + 2].map((offset) => (((payload >> 16) & 15) + offset) % pointCount);
        const storedIndices = [...words.subarray(address + 4 + 4 * i, address + 7 + 4 * i)];
        coveredArea += computeArea(points, (payload >> 21) & 1 ? storedIndices : fanIndices);
      }
      expect(coveredArea / computeArea(points, [...vertexRadii.keys()])).toBeCloseTo(1, 3);
      expect((payload >> 20) & 1).toBe(windingSign > 0 ? 1 : 0);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a separate line costs 36 bytes and a segment of a polyline 12, and the buffer grows without losing data', () => {
  const linesBuffer = encodeDrawing((drawList) => {
    for (let i = 0; i < 10_000; i++) drawLine(drawList, i, 0, i, 1);
  });
  expect([linesBuffer.wordCount * 4, linesBuffer.floats[4 * 9999], new Set(linesBuffer.primitiveTable).size]).toEqual([
    360_000, 9999, 10_000,
  ]);
  const polylineBuffer = encodeDrawing((drawList) => drawShape(drawList, 'loop', [...Array(2000).keys()]));
  expect(polylineBuffer.wordCount * 4).toBe(12_016);
});

test('transparent commands, empty paths and fills without area produce no primitives', () => {
  const { primitiveCount } = encodeDrawing((drawList) => {
    drawShape(drawList, 'path', []);
    drawShape(drawList, 'fill', [0, 0, 1, 1, 2, 2]);
    setStyle(drawList, 0xffffff, 0);
    drawLine(drawList, 0, 0, 1, 1);
  });
  expect(primitiveCount).toBe(0);
});
