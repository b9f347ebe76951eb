import { describe, expect, test } from 'vitest';
import { playLog } from '../../../../core/replay/replay.ts';
import {
  addHazard,
  createFightingState,
  createFightingStateWithOptions,
  defeatBoss,
  getBossOptions,
  makeShipsInvulnerable,
  shootBody,
  stepTicks,
  stepUntilPhase,
} from '../../testing/fixtures.ts';
import FLAWLESS_RUNS from '../../testing/flawless-runs.json' with { type: 'json' };
import { isBossPart } from '../alien-types.ts';
import { SHIP_Y } from '../field.ts';
import { rules } from '../index.ts';
import { SECTOR_IDS } from '../levels/sectors.ts';
import { damageAlien } from './damage.ts';

const dealLethalDamage = (state, alien) => damageAlien(state, alien, state.ships[0], 1e9, alien.x, () => {});

describe.each(SECTOR_IDS)('the boss of the sector %s', (sectorId) => {
  test('has three phases, each shielded by parts, and no amount of damage skips one', () => {
    const state = makeShipsInvulnerable(createFightingStateWithOptions(getBossOptions(sectorId)));
    const [boss] = state.aliens;
    for (const remainingPhaseCount of [3, 2, 1]) {
      const phaseStartHealth = (boss.maxHealth * remainingPhaseCount) / 3;
      do {
        stepTicks(state, 1);
        dealLethalDamage(state, boss);
      } while (boss.motion.stage === 'barrage');
      const parts = state.aliens.filter(({ type }) => isBossPart(type));
      expect(parts.length).toBeGreaterThanOrEqual(2);
      for (const part of parts) {
        dealLethalDamage(state, boss);
        expect(boss.health).toBe(phaseStartHealth);
        dealLethalDamage(state, part);
        stepTicks(state, 1);
      }
      stepTicks(state, 1);
      dealLethalDamage(state, boss);
      expect(boss.health).toBe((boss.maxHealth * (remainingPhaseCount - 1)) / 3);
    }
    expect(boss.isRemoved).toBe(true);
  });

  test('has a 0.6 s warning before each attack', () => {
    const state = makeShipsInvulnerable(createFightingStateWithOptions(getBossOptions(sectorId)));
    const [boss] = state.aliens;
    const warningDurationsTicks = [];
    let windupTickIndex = 0;
    for (let tickIndex = 0; tickIndex < 900; tickIndex++) {
      const isCoolingDown = boss.motion.volleyIndex === 0;
      for (const { kind, y } of stepTicks(state, 1)) {
        if (kind === 'bossWindupStarted') windupTickIndex = tickIndex;
        if (kind === 'bombDropped' && isCoolingDown && y === boss.y + boss.halfHeight)
          warningDurationsTicks.push(tickIndex - windupTickIndex);
      }
    }
    expect(new Set(warningDurationsTicks)).toEqual(new Set([36]));
  });

  // After a change to the rules, regenerate `FLAWLESS_RUNS`: node tools/scripts/record-armada-flawless-runs.ts
  test('is defeated without damage in a recorded run', () => {
    const { state } = playLog(rules, FLAWLESS_RUNS[SECTOR_IDS.indexOf(sectorId)]);
    expect([state.sector.id, state.phase, state.statistics.damageCount]).toEqual([sectorId, 'cleared', 0]);
  });
});

describe('the boss rush', () => {
  test.each([
    [0, 0, 112000],
    [600, 0, 106000],
    [600, 2, 86000],
    [9000, 4, 10000],
  ])(
    'a victory after %i ticks and %i hits scores %i, and parts score nothing',
    (fleetTicks, hitCount, expectedScore) => {
      const state = createFightingState('bosses');
      stepTicks(state, 60);
      shootBody(state, state.aliens[1], 'ion', 1e6);
      for (let i = 0; i < hitCount; i++) {
        state.ships[0].invulnerableTicks = 0;
        addHazard(state, 'bomb', state.ships[0].x, SHIP_Y - 10);
        stepTicks(state, 1);
      }
      state.fleetTicks = fleetTicks - 1;
      defeatBoss(state);
      expect(rules.getStatus(state).score).toBe(expectedScore);
    },
  );

  test('has each boss once, with a module after each but the last', () => {
    const state = createFightingState('bosses');
    const bossIds = SECTOR_IDS.map((_, i) => {
      const { boss: bossId } = state.wave;
      defeatBoss(state);
      stepUntilPhase(state, i < SECTOR_IDS.length - 1 ? 'fighting' : 'won', { choice: 1 });
      return bossId;
    });
    const moduleCount = Object.values(state.ships[0].moduleRanks).reduce((sum, rank) => sum + rank);
    expect([new Set(bossIds).size, moduleCount]).toEqual([9, 8]);
  });
});
