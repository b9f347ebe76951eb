import { expect, test } from 'vitest';
import { createDrawCache, replayCache, storeCache, trackDependency } from './draw-cache.ts';
import { clearDrawList, createDrawList } from './draw-list.ts';
import { drawDot, drawLine, setStyle } from './shapes.ts';

test('cached commands follow the camera, and are rebuilt only when a dependency or the scale changes', () => {
  const [cachedDrawList, uncachedDrawList] = [createDrawList(), createDrawList()];
  const cache = createDrawCache();
  const drawSample = (drawList, x) => {
    setStyle(drawList, 0xff0000, 0.5, 2, 0);
    drawDot(drawList, x, 2, 3);
    drawLine(drawList, x, 5, 6, 7);
  };
  const getContents = ({ sceneLayer, coordinates, coordinateCount }) => [
    sceneLayer.commands.slice(0, sceneLayer.commandCount),
    coordinates.slice(0, coordinateCount),
  ];
  const frames = [{ x: 1 }, { x: 1, camera: { x: 9, y: 4 } }, { x: 8 }, { x: 8 }, { x: 8, camera: { scale: 2 } }];
  const cacheHits = frames.map(({ x, camera }, frameIndex) => {
    for (const drawList of [cachedDrawList, uncachedDrawList]) {
      clearDrawList(drawList);
      Object.assign(drawList.camera, camera);
      setStyle(drawList, 0);
      for (let i = 0; i < frameIndex; i++) drawDot(drawList, 0, 0, 1);
    }
    drawSample(uncachedDrawList, x);
    trackDependency(cache, x);
    const isHit = replayCache(cachedDrawList, cache);
    if (!isHit) {
      drawSample(cachedDrawList, x);
      storeCache(cachedDrawList, cache);
    }
    expect(getContents(cachedDrawList)).toEqual(getContents(uncachedDrawList));
    return isHit;
  });
  expect(cacheHits).toEqual([false, true, false, true, false]);
});
