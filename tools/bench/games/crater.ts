import { loadRulesModules } from '../../../src/core/lazy-module.ts';
import { createRandom, generateGaussian } from '../../../src/core/math/random.ts';
import { type Skill, TICKS_PER_SECOND } from '../../../src/core/simulation/rules.ts';
import {
  createBotSource,
  createRun,
  ignoreEvent,
  isRunOver,
  stepRun,
  stepRunUntil,
} from '../../../src/core/simulation/run.ts';
import { DAMAGING_SLOTS, getUnitPrice } from '../../../src/games/crater/rules/ai/characters.ts';
import { createRangeEstimate, planShot } from '../../../src/games/crater/rules/ai/shot-planner.ts';
import { solveShot } from '../../../src/games/crater/rules/ai/solver.ts';
import { rules } from '../../../src/games/crater/rules/index.ts';
import { IDLE_INPUT } from '../../../src/games/crater/rules/input.ts';
import { ITEMS, SLOT_INDICES } from '../../../src/games/crater/rules/items/catalog.ts';
import { TURN_MODES } from '../../../src/games/crater/rules/match-config.ts';
import type { State } from '../../../src/games/crater/rules/state.ts';
import { canFire } from '../../../src/games/crater/rules/systems/aiming.ts';
import { addBlast } from '../../../src/games/crater/rules/systems/blasts.ts';
import { fireWeapon } from '../../../src/games/crater/rules/systems/firing.ts';
import { applyLandslide } from '../../../src/games/crater/rules/systems/landslides.ts';
import { stepPhysics } from '../../../src/games/crater/rules/systems/physics.ts';
import { getMatchWinningTeam } from '../../../src/games/crater/rules/systems/scoring.ts';
import { canAim } from '../../../src/games/crater/rules/systems/teams.ts';
import { applyTerrainEdit, createGround, findSurfaceY } from '../../../src/games/crater/rules/terrain/ground.ts';
import { BLAST_TICKS } from '../../../src/games/crater/rules/tuning.ts';
import { getTicksPerStep } from '../../../src/games/crater/view/pacing.ts';
import { isBattlePhase } from '../../../src/games/crater/view/pending-aim.ts';
import { encodeOptions } from '../../../src/shell/sharing/options-codec.ts';
import { computeMedian, roundToDecimals } from '../statistics.ts';
import { measureMissions } from './crater-missions.ts';
import { measurePolicies } from './crater-policies.ts';

await loadRulesModules(rules);

const HOUR_TICKS = 3600 * TICKS_PER_SECOND;
const AIM_ERROR_PX = 24;
const TEN_BOT_OPTIONS = { tanks: 10, tank1: 'bot', skill: 'regular' };

/** The war scenario has ten tanks with $1,000,000 each, firing in volleys in the cavern. */
export const BUSIEST_SCENARIOS = {
  war: `seed=1&tick=400&with=${await encodeOptions({ ...TEN_BOT_OPTIONS, cash: 1_000_000, turns: 'volley', world: 'cavern', rounds: 10 })}`,
  missions: 'level=24&seed=1&tick=700',
  draft: 'seed=1&tick=1500',
  puzzles: 'level=20&seed=1&tick=30',
  range: `seed=1&tick=600&with=${await encodeOptions({ world: 'islands' })}`,
  classic: `seed=1&tick=1500&with=${await encodeOptions({ player2: 'expert', player3: 'expert', player4: 'expert' })}`,
};

const createSeeds = (seedCount: number): number[] => Array.from({ length: seedCount }, (_, seed) => seed);
const toPercent = (partCount: number, totalCount: number): number => Math.round((100 * partCount) / totalCount);

function playMatch(options: object, seed: number): { state: State; ended: boolean; ticks: number } {
  const run = createRun('crater', rules, options, seed);
  stepRunUntil(run, HOUR_TICKS, () => IDLE_INPUT);
  return { state: run.state, ended: isRunOver(run), ticks: run.log.ticks };
}

/** Plays default wars between two computer tanks. With unequal skills, seats are swapped on odd seeds. */
export function measureDuels(firstSkill: Skill, secondSkill: Skill, duelCount = 200): object {
  const winningSeeds = createSeeds(duelCount).filter((seed) => {
    const seatIndex = firstSkill === secondSkill ? 0 : seed % 2;
    const [tank1Skill, tank2Skill] = seatIndex === 0 ? [firstSkill, secondSkill] : [secondSkill, firstSkill];
    return getMatchWinningTeam(playMatch({ tanks: 2, tank1: tank1Skill, tank2: tank2Skill }, seed).state) === seatIndex;
  });
  return {
    duels: duelCount,
    'won, %': toPercent(winningSeeds.length, duelCount),
    target: firstSkill === secondSkill ? '40 to 60' : '70 or more',
  };
}

export function measureTenBotMatches(turnMode: string, matchCount = 334): object {
  const matches = createSeeds(matchCount).map((seed) => {
    const { ended: hasEnded, ticks } = playMatch(
      { ...TEN_BOT_OPTIONS, rounds: 1, cash: 10_000, turns: turnMode },
      seed,
    );
    return { ended: hasEnded, ticks };
  });
  const maxSeconds = Math.max(...matches.map(({ ticks }) => ticks)) / TICKS_PER_SECOND;
  return {
    matches: matchCount,
    ended: matches.filter(({ ended: hasEnded }) => hasEnded).length,
    target: 'all',
    'longest, s': Math.round(maxSeconds),
  };
}

/** Fires each weapon in the same four-tank states with the same aim errors. */
export function measureWeaponValue(seedCount = 120): Record<string, object> {
  const slotIndices = [
    SLOT_INDICES.pebble,
    ...DAMAGING_SLOTS.filter((slotIndex) => slotIndex !== SLOT_INDICES.nova && slotIndex !== SLOT_INDICES.lance),
    SLOT_INDICES.scoop,
    SLOT_INDICES.quarry,
    SLOT_INDICES.trowel,
    SLOT_INDICES.auger,
    SLOT_INDICES.mineshaft,
    SLOT_INDICES.lance,
    SLOT_INDICES.nova,
  ];
  const meanDamages = slotIndices.map(() => 0);
  for (const seed of createSeeds(seedCount)) {
    const { state: initialState } = createRun('crater', rules, {}, seed);
    const aimErrorPx = generateGaussian(createRandom(seed)) * AIM_ERROR_PX;
    const [shooterTank, enemyTank] = initialState.tanks;
    const targetPoint = {
      x: enemyTank.x + aimErrorPx,
      y: findSurfaceY(initialState.ground, Math.min(639, Math.max(1, enemyTank.x + aimErrorPx))),
    };
    const ballisticSolution = solveShot(initialState, 0, targetPoint, initialState.wind);
    const directAngle = Math.round(
      (Math.atan2(shooterTank.y - enemyTank.y + aimErrorPx / 2, enemyTank.x - shooterTank.x) * 180) / Math.PI,
    );
    for (const [i, weaponIndex] of slotIndices.entries()) {
      const state = structuredClone(initialState);
      const aim =
        weaponIndex === SLOT_INDICES.lance || weaponIndex === SLOT_INDICES.nova
          ? { angle: directAngle, power: 100 }
          : ballisticSolution;
      Object.assign(state.tanks[0], { angle: aim.angle, power: aim.power, weapon: weaponIndex });
      // Computer tanks use the Nova only at close range.
      if (weaponIndex === SLOT_INDICES.nova) Object.assign(state.tanks[0], { x: enemyTank.x + 55, y: enemyTank.y });
      fireWeapon(state, 0, ignoreEvent);
      while (stepPhysics(state, ignoreEvent));
      meanDamages[i] += state.tanks[0].damageDealt / seedCount;
    }
  }
  const rows = slotIndices.map((slotIndex, i) => {
    const unitPrice = Math.round(getUnitPrice(slotIndex));
    // Digging weapons have no target, because their value is that fall damage bypasses shields.
    const damageGainPerThousand = Math.round((1000 * (meanDamages[i] - meanDamages[0])) / unitPrice);
    const valueColumns = DAMAGING_SLOTS.includes(slotIndex)
      ? { 'over a Pebble, per $1,000': damageGainPerThousand, target: '20 to 45' }
      : {};
    return [ITEMS[slotIndex].name, { '$ a shot': unitPrice, damage: Math.round(meanDamages[i]), ...valueColumns }];
  });
  return Object.fromEntries(rows);
}

/**
 * Returns the minimum of seven timings, each on a fresh clone of `data`, to exclude other processes and JIT
 * compilation.
 */
function measureMinMs<Data>(data: Data, runTask: (dataCopy: Data) => void): number {
  const durationsMs = createSeeds(7).map(() => {
    const dataCopy = structuredClone(data);
    const startMs = performance.now();
    runTask(dataCopy);
    return performance.now() - startMs;
  });
  return Math.min(...durationsMs);
}

/** Returns the maximum ticks from being able to fire to firing, over one round of ten computer tanks. */
function measureMaxWaitTicks(turnMode: string, seed: number): number {
  const run = createRun('crater', rules, { ...TEN_BOT_OPTIONS, rounds: 1, cash: 10_000, turns: turnMode }, seed);
  const waitTicksByTank = run.state.tanks.map(() => 0);
  let maxWaitTicks = 0;
  while (!isRunOver(run)) {
    stepRun(run, () => IDLE_INPUT);
    for (const tankIndex of waitTicksByTank.keys()) {
      const isWaiting = turnMode === 'live' ? canFire(run.state, tankIndex) : canAim(run.state, tankIndex);
      waitTicksByTank[tankIndex] = isWaiting ? waitTicksByTank[tankIndex] + 1 : 0;
      maxWaitTicks = Math.max(maxWaitTicks, waitTicksByTank[tankIndex]);
    }
  }
  return maxWaitTicks;
}

export function measureLatencies(seedCount = 20): Record<string, object> {
  const planningDurationsMs: number[] = [];
  const blastTickDurationsMs: number[] = [];
  for (const seed of createSeeds(seedCount)) {
    const run = createRun('crater', rules, { ...TEN_BOT_OPTIONS, cash: 10_000 }, seed);
    const { state } = run;
    while (state.turnCycle < 2 || state.phase !== 'aim') stepRun(run, () => IDLE_INPUT);
    for (const tankIndex of state.turnOrder)
      planningDurationsMs.push(
        measureMinMs(state.random, (random) => planShot(state, tankIndex, 'expert', createRangeEstimate(), random)),
      );
    addBlast(state, { x: 320, y: findSurfaceY(state.ground, 320) + 90 }, 'sunfall', 75, 0, ignoreEvent);
    let maxTickMs = 0;
    do {
      // Only ticks that edit the ground are expensive.
      if (state.landslideTicks === 1 || state.blasts[0]?.ageTicks === BLAST_TICKS - 1)
        maxTickMs = Math.max(
          maxTickMs,
          measureMinMs(state, (stateCopy) => stepPhysics(stateCopy, ignoreEvent)),
        );
    } while (stepPhysics(state, ignoreEvent));
    blastTickDurationsMs.push(maxTickMs);
  }
  const [smallEditMs, largeEditMs] = [15, 60].map((radius) =>
    computeMedian(
      createSeeds(seedCount).map((seed) =>
        measureMinMs(createGround({ terrain: 'hills', seed, bumps: 0, slope: 0, heightProfile: [] }), (ground) => {
          applyTerrainEdit(ground, 320, 340 + radius, radius);
          applyLandslide(ground, { left: 320 - radius, right: 320 + radius, maxY: 480 });
        }),
      ),
    ),
  );
  const waitRows = TURN_MODES.map((turnMode) => {
    const maxWaitTicks = Math.max(...createSeeds(seedCount).map((seed) => measureMaxWaitTicks(turnMode, seed)));
    return [
      `a bot's longest wait to fire, ${turnMode}, s`,
      { figure: roundToDecimals(maxWaitTicks / TICKS_PER_SECOND, 2), target: '1 or less' },
    ];
  });
  return {
    "a bot's slowest aiming, ms": {
      figure: roundToDecimals(Math.max(...planningDurationsMs), 2),
      target: 'under 2: half a frame at a quarter of the speed',
    },
    ...Object.fromEntries(waitRows),
    "the biggest buried blast's worst tick, ms": {
      figure: roundToDecimals(computeMedian(blastTickDurationsMs)),
      target: 'under 8',
    },
    'terrain work, radius 60 over radius 15': {
      figure: roundToDecimals(largeEditMs / smallEditMs),
      target: 'over 4: it follows the area',
    },
  };
}

/** Measures real time from the player's shot to the player's next turn in default wars, without the `faster` action. */
export function measureTurnWaitTimes(seedCount = 60): object {
  const waitsSeconds: number[] = [];
  for (const seed of createSeeds(seedCount)) {
    const run = createRun('crater', rules, {}, seed);
    const botSource = createBotSource(run, 'regular');
    let waitStepCount = 0;
    while (!isRunOver(run)) {
      const { state } = run;
      stepRun(run, botSource);
      for (let i = 1; i < getTicksPerStep(state, false); i++) stepRun(run, botSource);
      const hasTurn = canAim(state, 0);
      if (hasTurn && waitStepCount > 0) waitsSeconds.push(waitStepCount / TICKS_PER_SECOND);
      waitStepCount = isBattlePhase(state) && !hasTurn ? waitStepCount + 1 : 0;
    }
  }
  return {
    waits: waitsSeconds.length,
    'median, s': roundToDecimals(computeMedian(waitsSeconds)),
    'longest, s': roundToDecimals(Math.max(...waitsSeconds)),
    target: 'median of 5 or less',
  };
}

export async function measureTargets(): Promise<Record<string, object>> {
  return {
    'Crater: stalls among ten tanks': measureLatencies(),
    'Crater: waiting': { 'default war': measureTurnWaitTimes() },
    'Crater: missions': measureMissions(),
    'Crater: simple policies against the regular bot': measurePolicies(),
    'Crater: duels': {
      'expert against regular': measureDuels('expert', 'regular'),
      'regular against novice': measureDuels('regular', 'novice'),
      'first seat, both regular': measureDuels('regular', 'regular'),
      'first seat, both expert': measureDuels('expert', 'expert'),
    },
    'Crater: ten bots, one round, in all three turn modes': Object.fromEntries(
      TURN_MODES.map((turnMode) => [turnMode, measureTenBotMatches(turnMode)]),
    ),
    'Crater: damage per cost': measureWeaponValue(),
  };
}
