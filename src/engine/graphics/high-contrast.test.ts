import { expect, test } from 'vitest';
import { createDrawList } from './draw-list.ts';
import { applyHighContrast } from './high-contrast.ts';
import { drawDot, drawImage } from './shapes.ts';

test('dims every tile of the background and the reflection, but no other image', () => {
  const drawList = createDrawList();
  const [backgroundBitmap, spriteBitmap] = [{}, {}];
  for (const bitmap of [backgroundBitmap, backgroundBitmap, spriteBitmap]) drawImage(drawList, bitmap, 0, 0, 1, 1);
  drawList.layer = drawList.reflectionLayer;
  drawDot(drawList, 0, 0, 1);
  const { sceneLayer, reflectionLayer } = applyHighContrast(drawList);
  expect([...sceneLayer.commands, ...reflectionLayer.commands].map(({ alpha }) => alpha)).toEqual([
    0.45, 0.45, 1, 0.45,
  ]);
});

test('reduces the halo of a beam, but not its core', () => {
  expect(applyHighContrast(createDrawList()).postProcess).toMatchObject({ bloom: 1, bloomGain: 0.45 });
});
