import { createRandom } from '../../../core/math/random.ts';
import { pickWellIndex, resetClawPositions, startLevel } from './levels/progression.ts';
import { getMode } from './modes/index.ts';
import { getSeatCount, type RimOptions } from './options.ts';
import type { State } from './state.ts';
import { createClaw } from './systems/claws.ts';
import { createLevelStatistics } from './systems/grading.ts';
import { getStartBonus } from './systems/scoring.ts';

const INITIAL_LIFE_COUNT = 3;

export function createState(options: RimOptions, seed: number): State {
  const { level, checkpoint } = options;
  const mode = getMode(options);
  const customWell = (mode.hasArcadeRules && options.design) || null;
  const initialClaw = { lifeCount: INITIAL_LIFE_COUNT, score: 0, isDroidFirst: false, hasShield: false };
  const state: State = {
    random: createRandom(seed),
    mode: mode.id,
    customWell,
    extraLifePoints: options.extraLife,
    startBonus: mode.hasArcadeRules && !checkpoint && !customWell ? getStartBonus(level) : 0,
    level,
    wellIndex: 0,
    well: mode.wells[0],
    difficulty: mode.getDifficulty(level),
    phase: 'arriving',
    phaseTicks: 0,
    claws: Array.from({ length: getSeatCount(options) }, (_, seatIndex) =>
      createClaw(checkpoint?.claws[seatIndex] ?? initialClaw),
    ),
    spawnQueue: [],
    enemies: [],
    shots: [],
    bullets: [],
    spikeHeights: [],
    remainingSpikePoints: 0,
    laneHeats: [],
    flares: [],
    boss: null,
    freezeTicks: 0,
    pulseTicks: 0,
    diveZ: 0,
    previousDiveZ: 0,
    pickups: [],
    warpTokenCount: checkpoint?.warpTokenCount ?? 0,
    chainLength: 0,
    chainTicks: 0,
    bonusRound: null,
    statistics: {
      killCount: 0,
      rimKillCount: 0,
      destroyedBulletCount: 0,
      maxChainLength: 0,
      bonusRoundCount: 0,
      ...checkpoint?.statistics,
    },
    levelStatistics: createLevelStatistics(),
    hasWon: false,
    checkpoint: checkpoint ?? null,
  };
  startLevel(state, checkpoint?.level ?? level, checkpoint?.wellIndex ?? pickWellIndex(state, level));
  resetClawPositions(state);
  return state;
}
