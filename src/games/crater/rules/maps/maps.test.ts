import { expect, test } from 'vitest';
import { createBotSource, getResult, stepRunUntil } from '../../../../core/simulation/run.ts';
import { createTestRun } from '../../testing/fixtures.ts';
import { createAmmoCounts, UNLIMITED_AMMO } from '../items/catalog.ts';
import { isSolid } from '../terrain/ground.ts';

const TEST_MAP = {
  terrain: 'canyon',
  heightProfile: [12, 12.5, 12],
  edits: [[320, 250, -30]],
  tanks: [{ x: 100 }, { x: 320, y: 150, shield: 'bubble' }],
  targets: [{ x: 500 }],
  wind: -20,
  walls: 'rubber',
  kit: { sledge: 2 },
};

test("a war with the `map` option uses the map's ground, positions, wind, walls and kit, and omits its targets", () => {
  const { state } = createTestRun({ map: TEST_MAP, tanks: 2 });
  expect(state).toMatchObject({
    wind: -20,
    walls: 'rubber',
    tanks: [{ x: 100 }, { x: 320, y: 220, shield: 'bubble' }],
  });
  expect(isSolid(state.ground, 320, 250)).toBe(true);
  expect(state.tanks[1].ammo).toEqual(createAmmoCounts({ pebble: UNLIMITED_AMMO, sledge: 2 }));
});

test('a puzzle on a map has one round, and resumes from its checkpoint', () => {
  const options = { mode: 'puzzles', map: { ...TEST_MAP, edits: [] } };
  const run = createTestRun(options);
  stepRunUntil(run, 20_000, createBotSource(run, 'expert'));
  expect(getResult(run)).toMatchObject({ outcome: 'won', level: 1 });
  const warRun = createTestRun({ map: TEST_MAP, tanks: 2 });
  stepRunUntil(warRun, 600, createBotSource(warRun, 'expert'));
  const { checkpoint } = warRun.state;
  expect(createTestRun({ map: TEST_MAP, tanks: 2, checkpoint }).state.ground.edits).toEqual(checkpoint.ground.edits);
});

test.for([
  [{ tanks: 3 }, {}, 'starting positions for 2 of the 3 tanks'],
  [{ mode: 'puzzles' }, { targets: [] }, 'at least one target'],
  [{ mode: 'puzzles' }, { kit: { fuel: 1 } }, 'a weapon in its kit'],
  [{ mode: 'puzzles', level: 2 }, {}, 'no level 2'],
  [{ tanks: 2 }, { edits: Array(301).fill([1, 1, 1]) }, 'map.edits: A map has a list of 0 to 300 terrain edits'],
  [{ tanks: 2 }, { edits: [[1, 1, 81]] }, 'map.edits.0.2'],
  [{ tanks: 2 }, { kit: { nuke: 1 } }, 'Unknown item'],
])('options %o with map fields %o are rejected', ([options, mapFields, expectedMessage]) => {
  expect(() => createTestRun({ ...options, map: { ...TEST_MAP, ...mapFields } })).toThrow(expectedMessage);
});
