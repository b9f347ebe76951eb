import { expect, test } from 'vitest';
import { bundleScript } from '../../tools/harness/bundle.ts';
import { openPage } from '../support/browser.ts';

const PATTERN_SCRIPT = await bundleScript('tests/support/webgl-pattern.page.ts', 'patterns');

const HIDE_FLOAT_TARGETS_SCRIPT = `{ const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) { return name.includes('color_buffer') ? null : getExtension.call(this, name); } }`;

async function openPatterns(initScript?) {
  const page = await openPage('nowhere', { initScript });
  await page.addScriptTag({ content: PATTERN_SCRIPT });
  return (name, argument?) => page.evaluate(([key, value]) => patterns[key](value), [name, argument]);
}

test.for([
  { targetFormat: 'float', initScript: undefined },
  { targetFormat: '8-bit', initScript: HIDE_FLOAT_TARGETS_SCRIPT },
])(
  'with $targetFormat targets, a beam has a hot core and a halo, crossings are brighter, and joins are not',
  async ({ initScript }) => {
    const renderPattern = await openPatterns(initScript);
    const { corePixel, bloomPixel, linePixel, crossingPixel, joinPixel, adjacentPixel } =
      await renderPattern('sampleBeams');
    expect(corePixel[0]).toBe(255);
    expect(corePixel[1]).toBeGreaterThan(60);
    expect(bloomPixel[0]).toBeGreaterThan(40);
    expect(bloomPixel[1]).toBeLessThan(10);
    expect(crossingPixel[1]).toBeGreaterThan(linePixel[1] + 25);
    expect(Math.abs(joinPixel[1] - adjacentPixel[1])).toBeLessThan(12);

    expect((await renderPattern('sampleBeams', { quality: 'low' })).bloomPixel).toEqual([0, 0, 0]);
    expect((await renderPattern('sampleBeams', { exposure: 0.4 })).corePixel[0]).toBe(102);
  },
);

test('retained geometry matches its expanded commands, fills are antialiased, and only a dirty rectangle is uploaded', async () => {
  const renderPattern = await openPatterns();
  const { litValueCount, maxDifference } = await renderPattern('compareRetainedToExpanded');
  expect(litValueCount).toBeGreaterThan(2000);
  expect(maxDifference).toBeLessThan(8);

  // The edge covers a quarter of the middle pixel.
  for (const winding of [1, -1])
    expect(await renderPattern('sampleFillEdge', winding)).toEqual([255, expect.closeTo(64, -1), 0]);

  expect(await renderPattern('sampleDirtyRect')).toEqual([
    [255, 0, 0],
    [0, 0, 255],
    [0, 0, 0],
    [0, 0, 0],
  ]);
});

test('a light brightens the facing edge of a lit bitmap, a shockwave refracts, and feedback streams outward', async () => {
  const renderPattern = await openPatterns();
  const [litTopLevel, litBottomLevel] = await renderPattern('sampleLitSlab', true);
  const [unlitTopLevel, unlitBottomLevel] = await renderPattern('sampleLitSlab', false);
  expect(litBottomLevel).toBeGreaterThan(unlitBottomLevel + 10);
  expect(litTopLevel - unlitTopLevel).toBeGreaterThan(3 * (litBottomLevel - unlitBottomLevel));

  expect(await renderPattern('findRefractedLine', 0)).toBe(96);
  expect(await renderPattern('findRefractedLine', 4)).toBeGreaterThan(98);

  const [outsideLevel, insideLevel] = await renderPattern('sampleFeedback', 1);
  const [baselineOutsideLevel] = await renderPattern('sampleFeedback', 0);
  expect(outsideLevel).toBeGreaterThan(Math.max(insideLevel, baselineOutsideLevel) + 30);
});
