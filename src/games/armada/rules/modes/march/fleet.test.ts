import { expect, test } from 'vitest';
import { createFightingState, makeShipsInvulnerable, shootBody, stepTicks } from '../../../testing/fixtures.ts';
import { teleportBody } from '../../body.ts';
import { spawnSaucer } from '../../systems/saucer.ts';
import { addScore } from '../../systems/scoring.ts';
import { PIXEL_SIZE, toFieldX, toFieldY } from './shields.ts';

const createMarchState = (level = 1) => makeShipsInvulnerable(createFightingState('march', level));
const countShieldPixels = (state) => state.march.shields.reduce((sum, pixel) => sum + pixel);

function collectEventTicks(state, kind, tickCount) {
  return Array.from({ length: tickCount }, (_, tick) => tick).filter(() =>
    stepTicks(state, 1).some((event) => event.kind === kind),
  );
}

test('one alien per tick moves 2 px and toggles its animation frame, left to right from the bottom row', () => {
  const state = createMarchState();
  const initialAliens = structuredClone(state.aliens);
  stepTicks(state, 13);
  const movedAliens = state.aliens.filter(
    (alien, i) => alien.x - initialAliens[i].x === 2 * PIXEL_SIZE && alien.motion.animationFrame === 1,
  );
  expect(movedAliens.map(({ slot }) => 11 * slot.rowIndex + slot.columnIndex)).toEqual([...Array(13).keys()]);
  expect(state.aliens[0].y - state.aliens[11].y).toBe(16 * PIXEL_SIZE);
});

test('the last alien moves 3 px right or 2 px left, drops 8 px at a wall, and ends the game by landing', () => {
  const state = createMarchState();
  state.aliens.length = 1;
  const [alien] = state.aliens;
  const moveDeltas = new Set();
  while (state.phase === 'fighting') {
    const { x, y } = alien;
    stepTicks(state, 1);
    moveDeltas.add([(alien.x - x) / PIXEL_SIZE, (alien.y - y) / PIXEL_SIZE].join());
    expect(state.hazards.some(({ style }) => style === 'plunger')).toBe(false);
  }
  expect([[...moveDeltas], state.lastDamageCause]).toEqual([['3,0', '-2,8', '-2,0', '3,8'], 'landing']);
});

test('the cannon moves 1 px per tick and its single shot 4 px; it has 3 lives and gains one at 1,500 points', () => {
  const state = createMarchState();
  const [ship] = state.ships;
  stepTicks(state, 10, { move: 1, fire: true });
  expect([ship.x, state.shots.length, state.shots[0].previousY - state.shots[0].y]).toEqual([
    300 + 10 * PIXEL_SIZE,
    1,
    4 * PIXEL_SIZE,
  ]);
  const healthValues = [1490, 10, 3000].map((points) => {
    addScore(state, ship, points, () => {});
    return ship.health;
  });
  expect(healthValues).toEqual([3, 4, 4]);
});

test('at most one bomb of each of the three styles exists, and the rolling bomb spawns above the cannon', () => {
  const state = createMarchState();
  state.ships[0].score = 3000;
  const bombsByStyle = new Map();
  for (let tick = 0; tick < 500; tick++) {
    stepTicks(state, 1);
    const styles = state.hazards.map(({ style }) => style);
    expect(new Set(styles).size).toBe(styles.length);
    for (const bomb of state.hazards) bombsByStyle.set(bomb.style, bomb);
  }
  expect(bombsByStyle.size).toBe(3);
  expect(Math.abs(bombsByStyle.get('rolling').x - state.ships[0].x)).toBeLessThanOrEqual(8 * PIXEL_SIZE);
});

test.each([
  [9, 80],
  [8, 100],
])('with %i aliens, bombs fall %i px per second', (alienCount, expectedSpeed) => {
  const state = createMarchState();
  state.aliens.length = alienCount;
  while (state.hazards.length === 0) stepTicks(state, 1);
  expect((60 * state.hazards[0].vy) / PIXEL_SIZE).toBeCloseTo(expectedSpeed);
});

test.each([
  [0, 48],
  [200, 16],
  [1000, 11],
  [2000, 8],
  [3000, 7],
])('from %i points, the bomb interval exceeds %i steps of three ticks', (score, stepCount) => {
  const state = createMarchState();
  state.ships[0].score = score;
  const bombTicks = collectEventTicks(state, 'bombDropped', 700);
  expect(Math.min(...bombTicks.slice(1).map((tick, i) => tick - bombTicks[i]))).toBe(3 * stepCount + 1);
});

test.each([
  [55, 0, -1],
  [55, 1, 1],
  [7, 0, undefined],
])(
  'at 25.6 s, with %i aliens and %i shots fired, the saucer direction is %s',
  (alienCount, volleyCount, expectedDirection) => {
    const state = createMarchState();
    state.aliens.length = alienCount;
    state.ships[0].volleyCount = volleyCount;
    stepTicks(state, 1535);
    expect(state.saucer).toBe(null);
    stepTicks(state, 1);
    expect(state.saucer?.directionSign).toBe(expectedDirection);
  },
);

test('the saucer scores 300 on shot 8 and every 15th after it, and otherwise 50, 100 or 150', () => {
  const scores = Array.from({ length: 40 }, (_, volleyCount) => {
    const state = createMarchState();
    state.ships[0].volleyCount = volleyCount;
    teleportBody(
      spawnSaucer(state, undefined, () => {}),
      300,
      115,
    );
    shootBody(state, state.saucer, 'cannon', 1);
    return state.ships[0].score;
  });
  expect(scores.flatMap((points, shotIndex) => (points === 300 ? [shotIndex] : []))).toEqual([8, 23, 38]);
  expect(new Set(scores)).toEqual(new Set([50, 100, 150, 300]));
});

test('shots, bombs and aliens erode the shields, and a new wave restores them', () => {
  const state = createMarchState();
  const pixelCounts = [countShieldPixels(state)];
  state.ships[0].x = state.ships[0].targetX = toFieldX(42);
  stepTicks(state, 1, { fire: true });
  stepTicks(state, 10);
  expect(state.shots).toHaveLength(0);
  pixelCounts.push(countShieldPixels(state));
  stepTicks(state, 700);
  pixelCounts.push(countShieldPixels(state));
  teleportBody(state.aliens[0], toFieldX(180), toFieldY(198));
  state.march.lastMovedId = -1;
  stepTicks(state, 1);
  pixelCounts.push(countShieldPixels(state));
  expect(pixelCounts.every((pixelCount, i) => i === 0 || pixelCount < pixelCounts[i - 1])).toBe(true);
  state.aliens = [];
  stepTicks(state, 120);
  expect([state.level, countShieldPixels(state)]).toEqual([2, pixelCounts[0]]);
});

test.each([
  [55, 52],
  [49, 46],
  [22, 28],
  [8, 16],
  [2, 7],
  [1, 5],
])('with %i aliens, the fleetStepped event is emitted every %i ticks', (alienCount, expectedTicks) => {
  const state = createMarchState();
  state.aliens.length = alienCount;
  const [firstTick, secondTick] = collectEventTicks(state, 'fleetStepped', 110);
  expect(secondTick - firstTick).toBe(expectedTicks);
});

test('later waves start lower, and wave 10 repeats the offset of wave 2', () => {
  const offsetsPx = [2, 3, 4, 6, 7, 9, 10].map(
    (level) => (createMarchState(level).aliens[0].y - createMarchState().aliens[0].y) / PIXEL_SIZE,
  );
  expect(offsetsPx).toEqual([24, 40, 48, 48, 56, 56, 24]);
});
