import { expect, test } from 'vitest';
import { stepRun } from '../../../../core/simulation/run.ts';
import { SHOP_ITEMS } from '../../rules/items/catalog.ts';
import { filterByKind } from '../../testing/fixtures.ts';
import { getStyleIndex } from '../tank-styles.ts';
import { createItemDemo } from './item-demos.ts';

test('each item demo has an effect and restarts within 600 ticks', () => {
  const demo = createItemDemo('shell');
  for (const { id, family } of SHOP_ITEMS) {
    demo.showItem(id);
    const { ground } = demo.run.state;
    const events = [];
    for (let tickCount = 0; tickCount < 600 && demo.run.state.ground === ground; tickCount++)
      stepRun(demo.run, demo.getInput, (event) => events.push(event));
    expect(demo.run.state.ground === ground, id).toBe(false);
    const isHarmless = ['Tracer', 'Clear', 'Dirt', 'Shield', 'Gear'].includes(family);
    const effectEvents = isHarmless
      ? ['detonated', 'itemUsed'].flatMap((kind) => filterByKind(events, kind))
      : filterByKind(events, 'damaged');
    expect(effectEvents.length, id).toBeGreaterThan(0);
  }
});

test.for([
  [0, [0, 1]],
  [1, [1, 0]],
  [4, [4, 1]],
])('in the preview of shopper %i, the shooter and the target have the styles %j', ([shopperIndex, expectedStyles]) => {
  const demo = createItemDemo('shell', shopperIndex);
  demo.showItem('hydra');
  expect([0, 1].map((tankIndex) => getStyleIndex(demo.run.state, tankIndex))).toEqual(expectedStyles);
});
