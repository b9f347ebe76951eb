import { describe, expect, test } from 'vitest';
import { ignoreEvent } from '../../../../../core/simulation/run.ts';
import {
  addHazard,
  addStationaryAlien,
  createEmptySwarmState,
  createFightingState,
  getKillPoints,
  getNotifications,
  makeShipsInvulnerable,
  shootBody,
  spawnAndShootAliens,
  stepTicks,
} from '../../../testing/fixtures.ts';
import { teleportBody } from '../../body.ts';
import { SHIP_Y } from '../../field.ts';
import { getCampaignWave } from '../../levels/campaign/index.ts';
import { SECTOR_TIERS } from '../../levels/sectors.ts';
import { startFlight } from '../../systems/alien-movement.ts';
import { spawnRock } from '../../systems/hazards.ts';
import { spawnSaucer } from '../../systems/saucer.ts';
import { isActive } from '../../systems/spawning.ts';
import { startBeam } from './capture.ts';

const countAliens = (state, typeId) => state.aliens.filter((alien) => alien.type === typeId).length;

function createFormationState() {
  const state = makeShipsInvulnerable(createFightingState('campaign', 4));
  state.wave = { ...state.wave, diveIntervalTicks: 0 };
  state.difficulty.bombIntervalTicks = 1e9;
  stepTicks(state, 800);
  return state;
}

describe('entries and dives', () => {
  test('wave 4 starts with no active aliens, and five groups of eight enter as 4 captors, 16 and 20 others', () => {
    const initialState = createFightingState('campaign', 4);
    expect(initialState.aliens.some(isActive)).toBe(false);
    expect(initialState.aliens.filter(({ spawnDelayTicks }) => spawnDelayTicks % 80 === 1)).toHaveLength(5);
    const state = createFormationState();
    expect(state.aliens.every(({ motion }) => motion.kind === 'formation')).toBe(true);
    const alienCounts = [
      countAliens(state, 'captor'),
      countAliens(state, 'blue') + countAliens(state, 'violet'),
      countAliens(state, 'red') + countAliens(state, 'green'),
    ];
    expect(alienCounts).toEqual([4, 16, 20]);
  });

  test('wave 1 starts with 40 aliens in formation, and 8 more enter', () => {
    const { aliens } = createFightingState('campaign', 1);
    expect([aliens.filter(isActive).length, aliens.length]).toEqual([40, 48]);
  });

  test.each([
    [380, 1],
    [390, 0],
  ])('at y = %i, a bomber, a mirror and a spitter each attack %i times', (y, attackCount) => {
    const state = createEmptySwarmState();
    addStationaryAlien(state, 'red', 100, y).windupTicks = 1;
    for (const [i, typeId] of ['mirror', 'spitter'].entries())
      shootBody(state, addStationaryAlien(state, typeId, 200 + 100 * i, y));
    expect(state.hazards).toHaveLength(5 * attackCount);
  });

  test.each([
    ['red', 50, 100],
    ['blue', 80, 160],
    ['captor', 150, 400],
    ['captor', 150, 800, 1],
    ['captor', 150, 1600, 2],
  ])('a %s scores %i in formation and %i while diving', (typeId, formationPoints, divingPoints, escortCount = 0) => {
    const state = createFormationState();
    const [formationAlien, divingAlien] = state.aliens.filter((alien) => alien.type === typeId);
    state.aliens = [formationAlien, divingAlien];
    formationAlien.armorHitCount = divingAlien.armorHitCount = 0;
    expect(getKillPoints(shootBody(state, formationAlien))).toBe(formationPoints);
    startFlight(divingAlien, 'dive', 300, 0).escortCount = escortCount;
    expect(getKillPoints(shootBody(state, divingAlien))).toBe(divingPoints);
  });

  test('divers leave in groups of one to three, and drop bombs', () => {
    const state = createFormationState();
    state.wave.diveIntervalTicks = 300;
    const groupSizes = new Set();
    let bombCount = 0;
    for (let tickIndex = 0; tickIndex < 12000; tickIndex++) {
      const eventKinds = stepTicks(state, 1).map(({ kind }) => kind);
      if (eventKinds.includes('diveStarted'))
        groupSizes.add(state.aliens.filter(({ motion }) => motion.path && motion.elapsedTicks < 2).length);
      if (eventKinds.includes('bombDropped')) bombCount++;
    }
    expect([...groupSizes].sort()).toEqual([1, 2, 3]);
    expect(bombCount).toBeGreaterThan(20);
  });

  test('one alien of a wave may split into three mites instead of diving', () => {
    const state = createFormationState();
    state.wave.diveIntervalTicks = 20;
    stepTicks(state, 1000);
    expect(countAliens(state, 'mite')).toBe(3);
  });
});

describe('capture', () => {
  function createCaptureScenario() {
    const state = createFormationState();
    const [captor] = state.aliens;
    state.aliens = [captor, state.aliens.at(-1)];
    state.ships[0].invulnerableTicks = captor.armorHitCount = 0;
    startBeam(state, captor);
    expect(getNotifications(stepTicks(state, 400))).toEqual(['beamStarted', 'shipCaptured']);
    expect(state.ships[0].health).toBe(4);
    return { state, captor, ship: state.ships[0], captive: state.aliens.at(-1) };
  }

  test('killing a diving captor gives a twin ship with two guns and a wider hitbox, until it takes damage', () => {
    const { state, captor, ship } = createCaptureScenario();
    startFlight(captor, 'dive', 300, 0);
    expect(getNotifications(shootBody(state, captor))).toContain('twinDocked');
    stepTicks(state, 1, { fire: true });
    expect([state.shots.length, ship.halfWidth]).toEqual([2, 26]);
    addHazard(state, 'bomb', ship.x + 22, SHIP_Y - 10);
    stepTicks(state, 1);
    expect([ship.isTwin, ship.health]).toEqual([false, 4]);
  });

  test.each(['captive', 'captor'])('shooting the %s in formation loses the captive', (targetName) => {
    const scenario = createCaptureScenario();
    expect(getNotifications(shootBody(scenario.state, scenario[targetName]))).toEqual(['captiveLost']);
    expect([scenario.ship.isTwin, countAliens(scenario.state, 'captive')]).toEqual([false, 0]);
  });

  test('a ship on its last life is not targeted by a beam', () => {
    const state = createFormationState();
    state.ships[0].health = 1;
    expect(startBeam(state, state.aliens[0])).toBe(false);
  });
});

describe('challenge stages', () => {
  test('are wave 3 and every fourth after it, with 40 harmless aliens that leave the field', () => {
    for (let level = 1; level <= 50; level++)
      for (const sectorId of SECTOR_TIERS[Math.ceil(level / 10) - 1])
        expect(getCampaignWave(level, sectorId).isChallenge ?? false, `${sectorId} ${level}`).toBe(level % 4 === 3);
    const state = createFightingState('campaign', 3);
    expect(state.aliens).toHaveLength(40);
    const eventKinds = [];
    while (state.phase !== 'choosing') eventKinds.push(...stepTicks(state, 1).map(({ kind }) => kind));
    expect([eventKinds.includes('bombDropped'), eventKinds.includes('waveCleared'), state.ships[0].health]).toEqual([
      false,
      true,
      5,
    ]);
  });

  test.each([
    [40, 5, 10000],
    [39, 4, 3900],
  ])('%i hits award %i group bonuses and a stage bonus of %i', (hitCount, groupCount, bonusPoints) => {
    const state = createFightingState('campaign', 3);
    state.aliens.length = hitCount;
    const events = [...state.aliens].flatMap((alien) => {
      Object.assign(alien, { spawnDelayTicks: 0, motion: { kind: 'drift', vx: 0, vy: 0 } });
      teleportBody(alien, 100, 200);
      return shootBody(state, alien);
    });
    const awardedPoints = events
      .filter(({ kind, points }) => kind === 'notification' && points)
      .map(({ points }) => points);
    expect(awardedPoints).toEqual([...Array(groupCount).fill(1000), bonusPoints]);
  });
});

describe('alien types and obstacles', () => {
  test.each([
    ['red', 1, 0],
    ['captor', 2, 0],
    ['shielded', 4, 0],
    ['mirror', 2, 1],
    ['spitter', 1, 3],
  ])('a %s takes %i hits and retaliates with %i bombs', (typeId, hitCount, bombCount) => {
    const state = createEmptySwarmState();
    const alien = addStationaryAlien(state, typeId);
    for (let i = 0; i < hitCount; i++) {
      expect(alien.isRemoved).toBe(false);
      shootBody(state, alien);
    }
    expect([alien.isRemoved, state.hazards.length]).toEqual([true, bombCount]);
  });

  test('a splitter spawns three mites, which award 1,000 points if all are killed', () => {
    const state = createEmptySwarmState();
    spawnAndShootAliens(state, 'splitter');
    stepTicks(state, 30);
    const events = state.aliens.slice(1).flatMap((mite) => shootBody(state, mite));
    expect(events.filter(({ notification }) => notification === 'groupBonus').map(({ points }) => points)).toEqual([
      1000,
    ]);
  });

  test('a large rock splits in two, a satellite absorbs the shot, and a bomb does not collide with it', () => {
    const state = createEmptySwarmState();
    spawnRock(state, 100, 200, 0, 1, 22);
    addHazard(state, 'satellite', 300, 200, 1);
    addHazard(state, 'bomb', 500, 200, 1);
    for (const x of [100, 300, 500]) shootBody(state, { x, y: 200 });
    expect(state.hazards.map(({ kind }) => kind)).toEqual(['satellite', 'bomb', 'rock', 'rock']);
    expect(state.shots.map(({ x }) => x)).toEqual([500]);
  });

  test('a large rock that is shot just above the ship does not split', () => {
    const state = createEmptySwarmState();
    spawnRock(state, 100, 470, 0, 1, 22);
    shootBody(state, { x: 100, y: 470 });
    expect(state.hazards).toEqual([]);
  });

  test('a gunner saucer fires rays with a 0.8 s windup, and a carrier spawns mites', () => {
    const state = createEmptySwarmState();
    spawnSaucer(state, 'gunner', ignoreEvent, 1);
    stepTicks(state, 85);
    const [ship] = state.ships;
    ship.x = ship.targetX = state.hazards[0].x;
    stepTicks(state, 46);
    expect(ship.health).toBe(5);
    stepTicks(state, 1);
    expect([ship.health, state.lastDamageCause]).toEqual([4, 'ray']);
    spawnSaucer(state, 'carrier', ignoreEvent, 1);
    stepTicks(state, 200);
    expect(countAliens(state, 'mite')).toBe(2);
  });
});
