import { expect, test } from 'vitest';
import { createRandom, generateInRange } from '../../../../core/math/random.ts';
import { createLevelDefinition } from '../../testing/fixtures.ts';
import { hasLineOfSight } from '../spatial/raycast.ts';
import { checkCustomLevel } from './reachability.ts';

const BASE_FIXTURE = { floor: [20, 20, 400, 200], start: [60, 60], exit: [360, 160] };
const checkFixture = (fixture) => checkCustomLevel(createLevelDefinition({ ...BASE_FIXTURE, ...fixture }));
const createNarrowPassageBlocks = (widthPx) => [
  [150, 0, 250, 103],
  [150, 103 + widthPx, 250, 220],
];

test.each([18, 4, 0.2])('a passage of %d px is accepted, and its path crosses no wall', (widthPx) => {
  const { cave, path } = checkFixture({ block: createNarrowPassageBlocks(widthPx) });
  expect(path.slice(1).every((point, i) => hasLineOfSight(cave, path[i], point))).toBe(true);
  expect(path.at(-1).x).toBeGreaterThan(320);
});

test('a diagonal, bent passage of 1 px is accepted, and is rejected when closed', () => {
  const random = createRandom(1);
  for (let i = 0; i < 6; i++) {
    const [leftY, bendY, rightY] = [0, 1, 2].map(() => generateInRange(random, 50, 170));
    const createBlocks = (gapPx) => [
      [150, 0, 150, leftY, 200, bendY, 250, rightY, 250, 0],
      [150, 220, 150, leftY + 1, 200, bendY + gapPx, 250, rightY + 1, 250, 220],
    ];
    expect(checkFixture({ block: createBlocks(1) }).path.length).toBeGreaterThan(25);
    expect(() => checkFixture({ block: createBlocks(-1) })).toThrow('No way leads');
  }
});

test('a narrow ledge between a pit and a drop is accepted, and a continuous barrier is rejected', () => {
  const [pit, drop] = createNarrowPassageBlocks(5);
  expect(checkFixture({ pit, drop }).path.at(-1).x).toBeGreaterThan(320);
  expect(() => checkFixture({ pit, drop: createNarrowPassageBlocks(-1)[1] })).toThrow('No way leads');
});

test('past a narrow passage, a door needs a reachable switch, and weak walls and sound doors open', () => {
  const block = createNarrowPassageBlocks(3);
  const gateCoordinates = [300, 0, 300, 220];
  for (const fixture of [
    { door: gateCoordinates, switch: [275, 40] },
    { weak: gateCoordinates },
    { sounddoor: gateCoordinates },
  ])
    expect(checkFixture({ block, ...fixture }).path.at(-1).x).toBeGreaterThan(320);
  expect(() => checkFixture({ block, door: gateCoordinates, switch: [360, 40] })).toThrow('No way leads');
});
