import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stepRun, stepRunUntil } from '../../../core/simulation/run.ts';
import { createTestRun } from '../testing/fixtures.ts';
import { IDLE_INPUT } from './input.ts';
import { ITEMS } from './items/catalog.ts';
import { createFullAmmo } from './tanks.ts';
import { TERRAIN_IDS } from './terrain/generation.ts';
import { DEPTH_UNITS_PER_PX, getDepthUnits, isSolid } from './terrain/ground.ts';
import { WALLS } from './walls.ts';

function doesPathCrossGround({ ground }, { previousX, previousY, x, y }) {
  const sampleCount = Math.ceil(Math.hypot(x - previousX, y - previousY) * 2);
  for (let i = 1; i < sampleCount; i++) {
    const sampleX = previousX + ((x - previousX) * i) / sampleCount;
    if (
      sampleX > 1 &&
      sampleX < 639 &&
      getDepthUnits(ground, Math.floor(sampleX), Math.floor(previousY + ((y - previousY) * i) / sampleCount)) >
        0.75 * DEPTH_UNITS_PER_PX
    )
      return true;
  }
  return false;
}

test('for any shots and options, turns end within 15 s, shells do not tunnel, tanks are grounded, and cash matches the payouts', () => {
  const shotArbitrary = fc.record({ angle: fc.nat(200), power: fc.nat(100), weapon: fc.nat(ITEMS.length - 1) });
  const optionsArbitrary = fc.record({
    world: fc.constantFrom(...TERRAIN_IDS),
    walls: fc.constantFrom(...WALLS, 'shifting'),
    turns: fc.constantFrom('turns', 'volley'),
    dirt: fc.constantFrom(100, 50),
    teams: fc.constantFrom(0, 2),
  });
  const property = fc.property(
    fc.nat(),
    optionsArbitrary,
    fc.array(shotArbitrary, { minLength: 20, maxLength: 30 }),
    (seed, warOptions, shots) => {
      const options = { ...warOptions, tank2: 'human', tank3: 'human', tank4: 'human' };
      const run = createTestRun(options, seed);
      const { state } = run;
      const expectedEarnings = state.tanks.map(() => 0);
      const healthLossByTank = state.tanks.map(() => 0);
      for (const tank of state.tanks) tank.ammo = createFullAmmo();
      const recordPayout = ({ kind, tankIndex, attackerIndex, damage, itemId }) => {
        const isSameTeam = state.tanks[attackerIndex]?.team === state.tanks[tankIndex]?.team;
        if (kind === 'itemUsed' && itemId === 'battery')
          healthLossByTank[tankIndex] = 100 - state.tanks[tankIndex].health;
        if (kind === 'shieldDamaged' && !isSameTeam) expectedEarnings[attackerIndex] += 2 * damage;
        if (kind !== 'damaged') return;
        healthLossByTank[tankIndex] += damage;
        if (attackerIndex >= 0)
          expectedEarnings[attackerIndex] +=
            (isSameTeam ? -15 : 30) * damage +
            (healthLossByTank[tankIndex] < 100 ? 0 : !isSameTeam ? 500 : attackerIndex === tankIndex ? -1500 : -2000);
      };
      for (let pressCount = 0; state.phase !== 'ending'; pressCount++) {
        stepRunUntil(run, run.log.ticks + 13, () => IDLE_INPUT, recordPayout);
        stepRun(
          run,
          (_, seatIndex) => ({ ...IDLE_INPUT, ...shots[(pressCount + seatIndex) % shots.length], fire: true }),
          recordPayout,
        );
        for (let tickCount = 0; state.phase === 'shot' || state.phase === 'cooldown'; tickCount++) {
          const editCount = state.ground.edits.length;
          const airborneShells = state.shells.filter(({ motion }) => motion === 'fly' || motion === 'straight');
          stepRun(run, () => IDLE_INPUT, recordPayout);
          if (tickCount > 15 * 60) throw new Error('The turn exceeded 900 ticks');
          if (
            editCount === state.ground.edits.length &&
            airborneShells.some((shell) => doesPathCrossGround(state, shell))
          )
            throw new Error('An airborne shell passed through solid ground');
          if (state.phase === 'cooldown' && !state.tanks.every(({ x, y }) => isSolid(state.ground, x, y)))
            throw new Error('A tank is unsupported in the cooldown phase');
        }
      }
      const survivors = state.tanks.filter((tank) => tank.isAlive);
      const expectedCash = state.tanks.map(
        (tank, i) => 4000 + Math.max(0, expectedEarnings[i] + (tank.isAlive ? Math.floor(5000 / survivors.length) : 0)),
      );
      expect(state.tanks.map(({ cash }) => cash)).toEqual(expectedCash);
      expect(createTestRun({ ...options, checkpoint: state.checkpoint ?? undefined }).state.round).toBe(1);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
});
