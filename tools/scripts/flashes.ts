// Measures flashes in the busiest scenarios of every mode or, with --random, on random levels and random input.
//
//   node tools/scripts/flashes.ts [game...] [--painter gl] [--level 12] [--random 10] [--seed 7]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { MAX_SEED } from '../../src/core/math/random.ts';
import { getById, parseInteger } from '../../src/core/validation.ts';
import { RENDERER_KINDS } from '../../src/engine/render/renderer.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { roundToDecimals } from '../bench/statistics.ts';
import { runWithChromium } from '../harness/chromium.ts';
import { MAX_FLASHING_FRACTION } from '../harness/flash-meter.ts';
import type { Scenario } from '../harness/flashes.page.ts';
import { generateScenarios, getListedScenarios, openFlashMeter } from '../harness/flashes.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    painter: { type: 'string', default: '2d' },
    level: { type: 'string' },
    random: { type: 'string' },
    seed: { type: 'string', default: String(randomInt(MAX_SEED)) },
  },
});
const rendererKind = getById('painter', values.painter, RENDERER_KINDS, String);
const level = values.level ? parseInteger('level', values.level, 1, 999) : undefined;
const randomScenarioCount = values.random ? parseInteger('random', values.random, 1, 999) : 0;
const seed = parseInteger('seed', values.seed, 0, MAX_SEED);
await runWithChromium(async (browser) => {
  const { findBusiestScenarios, measureFlashes } = await openFlashMeter(await browser.newPage());
  const listScenarios = async (gameId: string): Promise<Scenario[]> => {
    if (randomScenarioCount > 0) return generateScenarios(gameId, seed, randomScenarioCount);
    const scenarios = Object.values(await getListedScenarios(gameId));
    for (const mode of (await loadRules(gameId)).modes)
      scenarios.push(...Object.values(await findBusiestScenarios(gameId, [mode.id], level)));
    return scenarios;
  };
  const rows = [];
  for (const gameId of positionals.length > 0 ? positionals : GAME_REGISTRY.map((entry) => entry.id)) {
    for (const scenario of await listScenarios(gameId)) {
      const measurement = await measureFlashes(gameId, scenario, rendererKind);
      if (measurement.flickerFraction > MAX_FLASHING_FRACTION) process.exitCode = 1;
      rows.push({
        id: gameId,
        ...scenario,
        'general %': roundToDecimals(100 * measurement.generalFraction),
        'red %': roundToDecimals(100 * measurement.redFraction),
        'ten-frame %': roundToDecimals(100 * measurement.flickerFraction),
        'mean effects': roundToDecimals(measurement.meanEffectIntensity, 2),
        'min exposure': roundToDecimals(measurement.minExposure, 2),
      });
    }
  }
  console.log(
    `The percentage of a 10° field that flashes more than three times per second. The limit is ${100 * MAX_FLASHING_FRACTION}%.`,
  );
  console.table(rows);
});
