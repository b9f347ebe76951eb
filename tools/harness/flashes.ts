import type { Page } from 'playwright-core';
import { createRandom, generateInteger, MAX_SEED, pickItem } from '../../src/core/math/random.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { decodeOptions } from '../../src/shell/sharing/options-codec.ts';
import { loadGameBenchmark } from '../bench/targets.ts';
import { loadIntoPage } from './bundle.ts';
import type * as FlashesPage from './flashes.page.ts';

export function openFlashMeter(page: Page): Promise<typeof FlashesPage> {
  return loadIntoPage(page, 'tools/harness/flashes.page.ts', ['findBusiestScenarios', 'measureFlashes']);
}

const MAX_RANDOM_LEVEL = 99;
/** Random input loses early, so its scenarios start early. */
const MAX_START_TICKS = { random: 400, expert: 1500 };

/** Returns `scenarioCount` scenarios on random modes and levels, alternating between random input and an expert bot. */
export async function generateScenarios(
  gameId: string,
  seed: number,
  scenarioCount: number,
): Promise<FlashesPage.Scenario[]> {
  const { modes } = await loadRules(gameId);
  const random = createRandom(seed);
  return Array.from({ length: scenarioCount }, (_, index) => {
    const { id: modeId, lastLevel } = pickItem(random, modes);
    const skill = index % 2 ? 'expert' : 'random';
    return {
      mode: modeId,
      level: generateInteger(random, 1, Math.min(lastLevel, MAX_RANDOM_LEVEL)),
      seed: generateInteger(random, 0, MAX_SEED),
      skill,
      tick: generateInteger(random, 60, MAX_START_TICKS[skill]),
    };
  });
}

/** The busiest scenario listed in the game's benchmark module, if there is one. */
export async function getListedScenarios(gameId: string): Promise<Record<string, FlashesPage.Scenario>> {
  const { BUSIEST_SCENARIOS: busiestQueries } = await loadGameBenchmark(gameId);
  if (!busiestQueries) return {};
  const [[modeId, query]] = Object.entries(busiestQueries);
  const { level = 1, seed = 1, tick = 0, with: encodedOptions } = Object.fromEntries(new URLSearchParams(query));
  const options = encodedOptions ? await decodeOptions(encodedOptions) : {};
  return {
    busiest: { mode: modeId, options, level: Number(level), seed: Number(seed), tick: Number(tick), skill: 'expert' },
  };
}
