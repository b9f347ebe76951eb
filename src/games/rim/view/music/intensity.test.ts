import { expect, test } from 'vitest';
import { createRun } from '../../../../core/simulation/run.ts';
import { rules } from '../../rules/index.ts';
import { DEPTH_Z } from '../../rules/well-geometry.ts';
import { getMusicIntensity } from './intensity.ts';

test('on every Arcade level, a distant enemy selects the calm sections and one on the rim the tense sections', () => {
  const { state } = createRun('rim', rules, { mode: 'arcade' }, 1);
  for (let level = 1; level <= 99; level++) {
    const getIntensityAtDepth = (z) => getMusicIntensity({ ...state, level, enemies: [{ z }] });
    expect(getIntensityAtDepth(DEPTH_Z)).toBeLessThan(0.5);
    expect(getIntensityAtDepth(0)).toBeGreaterThan(0.65);
    expect(getIntensityAtDepth(0)).toBeLessThanOrEqual(1);
  }
});
