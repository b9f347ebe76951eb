import { expect, test } from 'vitest';
import { addRock, countEvents, createAdmittedState, stepTicks, UNREACHABLE_COUNT } from '../testing/fixtures.ts';
import { getCustomerTypeId } from './modes/config.ts';

const LEVEL_BY_TYPE = {
  masher: 1,
  camper: 2,
  dreamer: 3,
  hunter: 4,
  racer: 5,
  sniper: 6,
  dancer: 7,
  jumper: 8,
  champion: 10,
};

function createCustomerState(typeId, seed = 1) {
  const state = createAdmittedState(LEVEL_BY_TYPE[typeId], seed, { mode: 'career' });
  state.spawnCooldownTicks = UNREACHABLE_COUNT;
  expect(state.customer.typeId).toBe(typeId);
  return state;
}

const getSpeed = ({ vx, vy }) => Math.hypot(vx, vy);

test('classic has only plain customers; in words and career consecutive types differ and every tenth is a champion', () => {
  for (let level = 1; level <= 60; level++) {
    expect(getCustomerTypeId('classic', level)).toBe('plain');
    for (const mode of ['words', 'career']) {
      expect(getCustomerTypeId(mode, level) === 'champion').toBe(level % 10 === 0);
      expect(getCustomerTypeId(mode, level)).not.toBe(getCustomerTypeId(mode, level + 1));
    }
  }
});

test('without targets, the masher fires over three times as often as a plain level 1 customer', () => {
  const countShots = (state) => countEvents(stepTicks(state, 300), 'shotFired');
  expect(countShots(createCustomerState('masher'))).toBeGreaterThan(3 * countShots(createAdmittedState(1)));
});

test('the camper moves to its home position', () => {
  const state = createCustomerState('camper');
  stepTicks(state, 900);
  expect(Math.hypot(state.ship.x + 190, state.ship.y - 130)).toBeLessThan(60);
});

test('the dreamer releases the controls for part of every five seconds', () => {
  const state = createCustomerState('dreamer');
  stepTicks(state, 205);
  const { heading, vx } = state.ship;
  expect(countEvents(stepTicks(state, 90), 'shotFired')).toBe(0);
  expect(state.ship).toMatchObject({ heading, vx });
  stepTicks(state, 200);
  expect(state.ship.heading).not.toBe(heading);
});

test('the hunter follows the oldest rock', () => {
  const state = createCustomerState('hunter');
  state.ship.reloadTicks = UNREACHABLE_COUNT;
  addRock(state, { x: 250 });
  stepTicks(state, 120);
  expect(state.ship.x).toBeGreaterThan(90);
});

test('the racer stays above 170 px/s', () => {
  const state = createCustomerState('racer');
  for (let i = 0; i < 4; i++) {
    stepTicks(state, 120);
    expect(getSpeed(state.ship)).toBeGreaterThan(170);
  }
});

test('the sniper fires only at a target, at over 450 px/s', () => {
  const state = createCustomerState('sniper');
  expect(countEvents(stepTicks(state, 600), 'shotFired')).toBe(0);
  addRock(state, { x: state.ship.x + 250, y: state.ship.y, vx: -20 });
  for (let i = 0; i < 300 && state.shots.length === 0; i++) stepTicks(state, 1);
  expect(getSpeed(state.shots[0])).toBeGreaterThan(450);
});

test('the dancer keeps moving and never fires', () => {
  const state = createCustomerState('dancer');
  addRock(state, { x: 250, size: 1 });
  expect([countEvents(stepTicks(state, 600), 'shotFired'), getSpeed(state.ship) > 30]).toEqual([0, true]);
});

test('the jumper uses hyperspace without a threat, and about one jump in six wrecks the ship', () => {
  const events = Array.from({ length: 40 }, (_, seed) => {
    const state = createCustomerState('jumper', seed);
    state.ship.reloadTicks = UNREACHABLE_COUNT;
    state.customer.attributes.shotIntervalTicks = UNREACHABLE_COUNT;
    return stepTicks(state, 3600);
  }).flat();
  const fatalJumps = events.filter((event, i) => event.kind === 'shipJumped' && events[i + 1]?.kind === 'shipWrecked');
  expect(countEvents(events, 'shipJumped')).toBeGreaterThan(100);
  expect(fatalJumps.length / countEvents(events, 'shipJumped')).toBeCloseTo(1 / 6, 1);
});

test('the champion pays 100¢ and has a higher skill than a plain customer of the same level', () => {
  const [championState, plainState] = [createCustomerState('champion'), createAdmittedState(10)];
  expect(createAdmittedState(10, 1, { mode: 'words' }).statistics.cents).toBe(100);
  expect(championState.customer.attributes.skill).toBeGreaterThan(1.3 * plainState.customer.attributes.skill);
});

test('other types use emergency hyperspace only in career, from level 8', () => {
  const doesPilotJump = (level, mode) =>
    Array.from({ length: 20 }, (_, seed) => {
      const state = createAdmittedState(level, seed, { mode });
      state.customer.typeId = 'plain';
      addRock(state, { x: 130, vx: -400, size: 5 });
      return countEvents(stepTicks(state, 20), 'shipJumped');
    }).includes(1);
  expect([doesPilotJump(7, 'career'), doesPilotJump(9, 'career'), doesPilotJump(9, 'classic')]).toEqual([
    false,
    true,
    false,
  ]);
});
