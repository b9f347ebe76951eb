import { expect, test } from 'vitest';
import { createCameraBounds, fitCamera, followBounds, getCenteredBounds } from './camera.ts';
import { toScreenPoint } from './transform.ts';
import { createViewport, resizeViewport } from './viewport.ts';

const START_BOUNDS = { x: 0, y: 0, width: 100, height: 100 };
const TARGET_BOUNDS = { x: 200, y: -50, width: 300, height: 150 };

test('followBounds cuts to the target on the first call and for an infinite duration', () => {
  expect(followBounds(createCameraBounds(), TARGET_BOUNDS, 0)).toEqual(TARGET_BOUNDS);
  expect(followBounds({ ...START_BOUNDS }, TARGET_BOUNDS, Infinity)).toEqual(TARGET_BOUNDS);
});

test.for([30, 60, 144])('followBounds covers the same distance in 0.5 s at %i Hz', (refreshRateHz) => {
  const bounds = { ...START_BOUNDS };
  for (let frameIndex = 0; frameIndex < refreshRateHz / 2; frameIndex++)
    followBounds(bounds, TARGET_BOUNDS, 1 / refreshRateHz);
  expect(bounds.x).toBeCloseTo(183.58, 1);
});

test('getCenteredBounds puts the point at the centre of the safe area at the requested scale', () => {
  const viewport = createViewport();
  resizeViewport(viewport, 400, 800, { x: 20, y: 40, width: 360, height: 600 });
  fitCamera(viewport, getCenteredBounds(viewport.safeArea, 70, -30, 2));
  expect([viewport.camera.scale, toScreenPoint(viewport.camera, 70, -30)]).toEqual([2, { x: 200, y: 340 }]);
});
