import { expect, test } from 'vitest';
import { loadIntoPage } from '../../tools/harness/bundle.ts';
import { openPage } from '../support/browser.ts';

test('a sound is louder and earlier in the nearer ear, and quieter and low-pass filtered behind a wall', async () => {
  const page = await openPage('nowhere');
  const { measureSound } = await loadIntoPage(page, 'tests/support/hush-sound.page.ts', ['measureSound']);
  const leftMeasurement = await measureSound({}, 100, 400);
  const rightMeasurement = await measureSound({}, 300, 400);
  const occludedMeasurement = await measureSound({ wall: [160, 20, 160, 800] }, 100, 400);
  const stereoMeasurement = await measureSound({}, 130, 330, 'Speakers');
  expect(leftMeasurement.leftDb - leftMeasurement.rightDb).toBeGreaterThan(3);
  expect(leftMeasurement.rightDelayMs).toBeGreaterThan(0.3);
  expect(rightMeasurement.rightDb - rightMeasurement.leftDb).toBeGreaterThan(3);
  expect(rightMeasurement.rightDelayMs).toBeLessThan(-0.3);
  expect(leftMeasurement.leftDb - occludedMeasurement.leftDb).toBeGreaterThan(12);
  expect(occludedMeasurement.rmsFrequencyHz).toBeLessThan(0.7 * leftMeasurement.rmsFrequencyHz);
  expect([stereoMeasurement.leftDb - stereoMeasurement.rightDb > 3, stereoMeasurement.rightDelayMs]).toEqual([true, 0]);
});

test('every cue is louder than the music in at least one third-octave band', async () => {
  const page = await openPage('nowhere');
  const { measureCueMargins } = await loadIntoPage(page, 'tests/support/hush-masking.page.ts', ['measureCueMargins']);
  const marginsDb = Object.entries(await measureCueMargins(40));
  expect(marginsDb.length).toBeGreaterThan(50);
  expect(marginsDb.filter(([, marginDb]) => !(marginDb > 0))).toEqual([]);
});
