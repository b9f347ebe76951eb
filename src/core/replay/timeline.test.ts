import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { createIntegerField } from '../simulation/input-spec.ts';
import { COMMON_OPTION_ENTRIES } from '../simulation/options.ts';
import { createRun, stepRunUntil } from '../simulation/run.ts';
import { createTimeline, indexTimeline, seekTimeline } from './timeline.ts';

const getPushInput = (tick) => Math.floor(tick / 7) % 5;

test('seekTimeline returns the recorded state at any tick, stepping only from the nearest snapshot', () => {
  let stepCount = 0;
  const rules = {
    version: 1,
    modes: [{ id: 'plain', lastLevel: 1 }],
    optionsSchema: v.object(COMMON_OPTION_ENTRIES),
    inputSpec: { push: createIntegerField(0, 4) },
    getSeatCount: () => 1,
    createState: () => ({ sum: 0 }),
    stepState(state, [{ push }]) {
      stepCount++;
      state.sum += push;
    },
    getStatus: () => ({ outcome: 'unfinished' }),
  };
  const playUntilTick = (tick) => {
    const run = createRun('toy', rules, {}, 1);
    stepRunUntil(run, tick, () => ({ push: getPushInput(run.log.ticks) }));
    return run;
  };
  const timeline = createTimeline(rules, playUntilTick(5000).log, structuredClone);
  expect(Math.max(...indexTimeline(timeline, 70))).toBeLessThanOrEqual(1);

  const property = fc.property(fc.nat(5000), (tick) => {
    const { state } = playUntilTick(tick);
    stepCount = 0;
    expect(seekTimeline(timeline, tick).state).toEqual(state);
    expect(stepCount).toBeLessThan(timeline.intervalTicks);
  });
  fc.assert(property, { seed: 1, examples: [[0], [600], [5000]] });
});
