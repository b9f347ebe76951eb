import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createClassicState,
  createInvulnerableClassicState,
  filterEvents,
  getAlienCells,
  shootWithClassicGun,
  stepTicks,
} from '../../testing/fixtures.ts';
import { rules } from '../index.ts';
import { isActive } from '../systems/spawning.ts';
import { CLASSIC_WAVES } from './classic-waves.ts';

const findLevelByName = (name) => CLASSIC_WAVES.findIndex((wave) => wave.name === name) + 1;

describe('special waves', () => {
  test('the squads of Split fleet move in opposite directions', () => {
    const state = createInvulnerableClassicState(findLevelByName('Split fleet'));
    const initialCells = getAlienCells(state);
    stepTicks(state, 60);
    expect(new Set(getAlienCells(state).map(([columnIndex], i) => columnIndex - initialCells[i][0]))).toEqual(
      new Set([-1, 1]),
    );
  });

  test('roamers move left, right and down, and teleporters reappear after a 0.5 s warning', () => {
    const state = createInvulnerableClassicState(findLevelByName('Free for all'));
    stepTicks(state, 130);
    const directions = state.aliens
      .filter(isActive)
      .map((alien) => [Math.sign(alien.x - alien.previousX), Math.sign(alien.y - alien.previousY)].join());
    expect(new Set(directions)).toEqual(new Set(['-1,0', '1,0', '0,1', '0,0']));
    const teleporter = state.aliens.find(({ motion }) => motion.kind === 'teleport');
    const { x, y } = teleporter;
    while (isActive(teleporter)) stepTicks(state, 1);
    expect([teleporter.x, teleporter.y]).not.toEqual([x, y]);
    stepTicks(state, 29);
    expect(isActive(teleporter)).toBe(false);
    stepTicks(state, 1);
    expect(isActive(teleporter)).toBe(true);
  });

  test('Fly-in starts with no active aliens and ends with 40 in formation', () => {
    const state = createInvulnerableClassicState(findLevelByName('Fly-in'));
    expect(state.aliens.some(isActive)).toBe(false);
    stepTicks(state, 520);
    expect(state.aliens.filter(({ motion }) => motion.kind === 'formation')).toHaveLength(40);
  });

  test('a diver collides with a stationary ship, and returns to formation if it misses', () => {
    const vulnerableState = createClassicState(findLevelByName('Divers'));
    expect(stepTicks(vulnerableState, 260)).toContainEqual(
      expect.objectContaining({ kind: 'shipDamaged', cause: 'alien' }),
    );
    const state = createInvulnerableClassicState(findLevelByName('Divers'));
    stepTicks(state, 90);
    const diver = state.aliens.find(({ motion }) => motion.kind === 'flight');
    stepTicks(state, 230);
    expect([diver.motion.kind, rules.getStatus(state).outcome]).toEqual(['formation', 'unfinished']);
  });

  test('Rock storm includes satellites and lasts until its last obstacle is removed', () => {
    const state = createInvulnerableClassicState(findLevelByName('Rock storm'));
    state.aliens = [];
    const kindsById = new Map();
    while (state.phase === 'fighting') {
      stepTicks(state, 1);
      for (const { id, kind } of state.hazards) kindsById.set(id, kind);
    }
    expect([kindsById.size, new Set(kindsById.values())]).toEqual([44, new Set(['rock', 'satellite'])]);
  });

  test('the dreadnought has a 0.6 s windup before a volley, and takes 42 hits', () => {
    const state = createInvulnerableClassicState(findLevelByName('The dreadnought'));
    state.aliens.length = 1;
    while (filterEvents(stepTicks(state, 1), 'bossWindupStarted').length === 0);
    stepTicks(state, 35);
    expect(state.hazards).toHaveLength(0);
    stepTicks(state, 1);
    expect(state.hazards).toHaveLength(2);
    for (let i = 0; i < 41; i++) shootWithClassicGun(state, state.aliens[0]);
    expect(rules.getStatus(state).score).toBe(0);
    shootWithClassicGun(state, state.aliens[0]);
    expect(rules.getStatus(state).score).toBe(2000);
  });
});

describe('any wave', () => {
  const levelAndSeedArbitraries = [fc.integer({ min: 1, max: 99 }), fc.nat()];

  test('aliens in formation stay one cell apart and inside the walls', () => {
    const property = fc.property(...levelAndSeedArbitraries, (level, seed) => {
      const state = createInvulnerableClassicState(level, seed);
      for (let i = 0; i < 60; i++) {
        stepTicks(state, 13, { fire: true, target: (seed + 97 * i) % 600 });
        const formationAliens = state.aliens.filter(({ motion }) => motion.kind === 'formation');
        const isTooClose = (a, b) => a !== b && Math.abs(a.x - b.x) < 29.99 && Math.abs(a.y - b.y) < 29.99;
        expect(
          formationAliens.some((a) => a.x < 14.99 || a.x > 585.01 || formationAliens.some((b) => isTooClose(a, b))),
        ).toBe(false);
        expect(state.hazards.length).toBeLessThan(40);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
