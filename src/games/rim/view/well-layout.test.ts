import { expect, test } from 'vitest';
import { ARCADE_WELLS, OVERDRIVE_WELLS } from '../rules/levels/wells.ts';
import { getLaneCount } from '../rules/well-geometry.ts';
import { BUILT_IN_WELLS } from '../testing/wells.ts';
import { createProjection } from './projection.ts';
import { fitWell, getWellExtent } from './well-layout.ts';

const PORTRAIT_AREA = { x: 0, y: 0, width: 390, height: 730 };
const LANDSCAPE_AREA = { x: 0, y: 0, width: 1280, height: 720 };

/** Returns the sign of each lane's signed area, relative to the lane's vanishing point. */
function getLaneOrientationSigns(well) {
  const laneFrames = createProjection(well).laneFrames.slice(0, getLaneCount(well));
  return laneFrames.map(({ startCorner, endCorner }) =>
    Math.sign(startCorner.x * endCorner.y - startCorner.y * endCorner.x),
  );
}

test.each(BUILT_IN_WELLS)('fitting the $name well reverses no lane', (well) => {
  for (const safeArea of [PORTRAIT_AREA, LANDSCAPE_AREA])
    for (const canStretch of [false, true])
      expect(getLaneOrientationSigns(fitWell(well, safeArea, canStretch))).toEqual(getLaneOrientationSigns(well));
});

test('without stretching, a portrait viewport raises the pit of a flat well and turns a figure eight upright', () => {
  const [flatExtent, figureEightExtent] = [10, 15].map((wellIndex) =>
    getWellExtent(fitWell(ARCADE_WELLS[wellIndex], PORTRAIT_AREA, false)),
  );
  expect(flatExtent.height).toBeCloseTo(flatExtent.width);
  expect([figureEightExtent.width, figureEightExtent.height]).toEqual([200, 432]);
  expect(ARCADE_WELLS.map((well) => fitWell(well, LANDSCAPE_AREA, false))).toEqual(ARCADE_WELLS);
});

test.each(OVERDRIVE_WELLS)(
  'the stretched $name well is taller than wide in portrait, and wider in landscape',
  (well) => {
    const [portraitRatio, landscapeRatio] = [PORTRAIT_AREA, LANDSCAPE_AREA].map((safeArea) => {
      const { width, height } = getWellExtent(fitWell(well, safeArea, true));
      return width / height;
    });
    expect(portraitRatio).toBeLessThan(1);
    expect(landscapeRatio).toBeGreaterThan(1.4);
  },
);
