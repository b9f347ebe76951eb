import { expect, test } from 'vitest';
import { createDrawCache, replayCache, storeCache } from './draw-cache.ts';
import { clearDrawList, createDrawList } from './draw-list.ts';
import { createGeometry, drawGeometry } from './geometry.ts';
import { drawLight, drawShape, setStyle } from './shapes.ts';
import { drawText } from './text.ts';

const TRIANGLE = [0, 0, 4, 0, 0, 3];

const getCommands = ({ sceneLayer }) => sceneLayer.commands.slice(0, sceneLayer.commandCount);

test('an expanded geometry equals the shape drawn with the same transform and the product of the styles', () => {
  const [actualDrawList, expectedDrawList] = [createDrawList(), createDrawList()];
  const geometry = createGeometry((drawList) => {
    setStyle(drawList, 0xff00ff, 0.5, 2, 0.5);
    drawShape(drawList, 'loop', TRIANGLE);
  });
  setStyle(actualDrawList, 0x804020, 0.5, 3, 2);
  drawGeometry(actualDrawList, geometry, 10, 20, 1, -2, 3);
  setStyle(expectedDrawList, 0x800020, 0.25, 6, 1);
  drawShape(expectedDrawList, 'loop', TRIANGLE, 10, 20, 1, -2, 3);
  expect([getCommands(actualDrawList), actualDrawList.coordinates]).toEqual([
    getCommands(expectedDrawList),
    expectedDrawList.coordinates,
  ]);
});

test('equal strings share one geometry, whatever their position, size and colour', () => {
  const drawList = { ...createDrawList(), retainsGeometry: true };
  drawText(drawList, 'Score', 0, 0, 10);
  setStyle(drawList, 0xff0000);
  drawText(drawList, 'Score', 50, 9, 30, 'right');
  const [firstCommand, secondCommand, ...remainingCommands] = getCommands(drawList);
  expect([firstCommand.kind, secondCommand.color, remainingCommands]).toEqual(['geometry', 0xff0000, []]);
  expect(secondCommand.geometry).toBe(firstCommand.geometry);
});

test('a cache replays as one geometry that contains its text, followed by its lights', () => {
  const drawList = { ...createDrawList(), retainsGeometry: true };
  const cache = createDrawCache();
  expect(replayCache(drawList, cache)).toBe(false);
  drawLight(drawList, 1, 2, 3);
  drawText(drawList, 'T', 0, 0, 10);
  storeCache(drawList, cache);
  clearDrawList(drawList);
  expect(replayCache(drawList, cache)).toBe(true);
  expect(getCommands(drawList).map(({ kind }) => kind)).toEqual(['geometry', 'light']);
  expect(cache.geometry.commands.map(({ kind }) => kind)).toEqual(['light', 'path', 'path']);
});
