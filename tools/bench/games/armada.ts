import { randomInt } from 'node:crypto';
import { MAX_LOG_TICKS } from '../../../src/core/replay/input-log.ts';
import { createIdleInput } from '../../../src/core/simulation/input-spec.ts';
import { type InputSource, SKILLS, type Skill, TICKS_PER_SECOND } from '../../../src/core/simulation/rules.ts';
import { createBotSource, createRun, getResult, isRunOver, stepRun } from '../../../src/core/simulation/run.ts';
import { rules } from '../../../src/games/armada/rules/index.ts';
import type { Input } from '../../../src/games/armada/rules/input.ts';
import { MODULE_IDS, type ModuleId, type ModuleRanks } from '../../../src/games/armada/rules/module-types.ts';
import { SHIP_TYPE_IDS, type ShipTypeId } from '../../../src/games/armada/rules/ship-types.ts';
import type { State } from '../../../src/games/armada/rules/state.ts';
import { installModule } from '../../../src/games/armada/rules/systems/modules.ts';
import { FOOD_PER_MISSILE } from '../../../src/games/armada/rules/systems/pickups.ts';
import { encodeOptions } from '../../../src/shell/sharing/options-codec.ts';
import { computeMedian, roundToDecimals } from '../statistics.ts';

/** Per ship, so that each skill plays over 200 seeds that were not used for tuning. */
const SEED_COUNT = 70;
const BEST_RUN_FRACTION = 0.1;
const TRIAL_SEED_COUNT = 200;
/** The start level and end level of a module trial. */
const TRIAL_LEVELS = [12, 15];
const TRIAL_HEALTH = 3;
const MIN_STANDARD_ERROR_COUNT = 2;
const TARGETS_BY_SKILL: Record<Skill, string> = {
  novice: 'median wave 4-10',
  regular: 'median wave 12-30',
  expert: 'wins a third',
};
const OPEN_LOOP_INPUT = { ...createIdleInput(rules.inputSpec), fire: true, choice: 1 };
const OPEN_LOOP_STRATEGIES: Record<string, InputSource<State, Input>> = {
  'stands still': () => OPEN_LOOP_INPUT,
  'stays in a corner': () => ({ ...OPEN_LOOP_INPUT, move: -1 }),
  sweeps: ({ phaseTicks }) => ({ ...OPEN_LOOP_INPUT, move: phaseTicks % 160 < 80 ? -1 : 1 }),
};

const TWO_PLAYER_QUERY = `with=${await encodeOptions({ players: 2 })}`;

export const BUSIEST_SCENARIOS = {
  campaign: `level=50&seed=1&tick=700&${TWO_PLAYER_QUERY}`,
  endless: 'level=65&seed=1&tick=450',
  bosses: `level=9&seed=1&tick=700&${TWO_PLAYER_QUERY}`,
  march: `level=1&seed=1&tick=120&${TWO_PLAYER_QUERY}`,
  classic: 'level=8&seed=1&tick=120',
};

interface CampaignResult extends ReturnType<typeof getResult> {
  moduleRanks: ModuleRanks;
  bossDurations: { bossId: string; seconds: number }[];
}

function playCampaigns(shipTypeId: ShipTypeId, player: Skill | InputSource<State, Input>): CampaignResult[] {
  return Array.from({ length: SEED_COUNT }, () => {
    const run = createRun('armada', rules, { ship: shipTypeId }, randomInt(2 ** 31));
    const { state } = run;
    const inputSource = typeof player === 'string' ? createBotSource(run, player) : player;
    const bossDurations: CampaignResult['bossDurations'] = [];
    while (!isRunOver(run) && run.log.ticks < MAX_LOG_TICKS) {
      stepRun(run, inputSource);
      if (state.wave.boss && state.phase === 'cleared' && state.phaseTicks === 0)
        bossDurations.push({ bossId: state.wave.boss, seconds: state.fleetTicks / TICKS_PER_SECOND });
    }
    return { ...getResult(run), moduleRanks: state.ships[0].moduleRanks, bossDurations };
  });
}

function summarizeResults(results: CampaignResult[], targetDescription: string): object {
  return {
    'median wave': computeMedian(results.map(({ level }) => level)),
    'median score': computeMedian(results.map(({ score }) => score)),
    'median minutes': roundToDecimals(computeMedian(results.map(({ ticks }) => ticks)) / (60 * TICKS_PER_SECOND)),
    wins: results.filter(({ outcome }) => outcome === 'won').length,
    target: targetDescription,
  };
}

function summarizeBosses(results: CampaignResult[]): object {
  const durationsByBoss = Map.groupBy(
    results.flatMap(({ bossDurations }) => bossDurations),
    ({ bossId }) => bossId,
  );
  return Object.fromEntries(
    [...durationsByBoss].map(([bossId, durations]) => [
      bossId,
      {
        victories: durations.length,
        'median seconds': Math.round(computeMedian(durations.map(({ seconds }) => seconds))),
        target: '45-90',
      },
    ]),
  );
}

/** Returns metrics, for which higher is better, of the regular bot with only `moduleId` installed. */
function playTrial(seed: number, moduleId?: ModuleId): Record<string, number> {
  const run = createRun(
    'armada',
    rules,
    { level: TRIAL_LEVELS[0], ship: SHIP_TYPE_IDS[seed % SHIP_TYPE_IDS.length] },
    seed,
  );
  const { state } = run;
  const [ship] = state.ships;
  for (const id of MODULE_IDS) ship.moduleRanks[id] = 0;
  ship.health = TRIAL_HEALTH;
  if (moduleId) installModule(ship, moduleId);
  const botSource = createBotSource(run, 'regular');
  while (state.level < TRIAL_LEVELS[1] && !isRunOver(run)) stepRun(run, botSource);
  return {
    score: ship.score,
    lives: ship.health,
    'kills per second': (TICKS_PER_SECOND * state.statistics.killCount) / run.log.ticks,
    specials: ship.missileCount + state.sector.missileCount + ship.foodCount / FOOD_PER_MISSILE,
  };
}

const computeSum = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Returns the mean of `differences` in units of its standard error. */
function computeTStatistic(differences: number[]): number {
  const mean = computeSum(differences) / differences.length;
  const variance = computeSum(differences.map((difference) => (difference - mean) ** 2)) / (differences.length - 1);
  return mean / Math.sqrt(variance / differences.length) || 0;
}

function summarizeModules(expertResults: CampaignResult[]): object {
  const bestResults = expertResults
    .toSorted((a, b) => b.score - a.score)
    .slice(0, BEST_RUN_FRACTION * expertResults.length);
  const seeds = Array.from({ length: TRIAL_SEED_COUNT }, () => randomInt(2 ** 31));
  const baselineTrials = seeds.map((seed) => playTrial(seed));
  return Object.fromEntries(
    MODULE_IDS.map((moduleId) => {
      const trials = seeds.map((seed) => playTrial(seed, moduleId));
      const improvements = Object.keys(baselineTrials[0])
        .map((metricName) => ({
          measure: metricName,
          tStatistic: computeTStatistic(trials.map((trial, i) => trial[metricName] - baselineTrials[i][metricName])),
        }))
        .filter(({ tStatistic }) => tStatistic > MIN_STANDARD_ERROR_COUNT);
      const row = {
        [`in the best ${bestResults.length} runs`]: bestResults.filter(({ moduleRanks }) => moduleRanks[moduleId] > 0)
          .length,
        'improves (t)': improvements
          .map(({ measure: metricName, tStatistic }) => `${metricName} (${roundToDecimals(tStatistic)})`)
          .join(', '),
      };
      return [moduleId, row];
    }),
  );
}

export async function measureTargets(): Promise<Record<string, object>> {
  const campaignRows: Record<string, object> = {};
  const resultsBySkill: Record<Skill, CampaignResult[]> = { novice: [], regular: [], expert: [] };
  for (const shipTypeId of SHIP_TYPE_IDS) {
    for (const skill of SKILLS) {
      const results = playCampaigns(shipTypeId, skill);
      resultsBySkill[skill].push(...results);
      campaignRows[`${shipTypeId}, ${skill}`] = summarizeResults(results, TARGETS_BY_SKILL[skill]);
    }
    for (const [strategyName, inputSource] of Object.entries(OPEN_LOOP_STRATEGIES))
      campaignRows[`${shipTypeId}, ${strategyName}`] = summarizeResults(
        playCampaigns(shipTypeId, inputSource),
        'scores less than novice',
      );
  }
  return {
    [`campaign, ${SEED_COUNT} fresh seeds per row`]: campaignRows,
    "bosses in the regular bot's campaigns": summarizeBosses(resultsBySkill.regular),
    [`modules: the expert's best runs, and ${TRIAL_SEED_COUNT} paired trials`]: summarizeModules(resultsBySkill.expert),
  };
}
