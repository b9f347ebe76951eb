// Records, for each Armada boss, the first seed on which the expert bot wins without taking damage.
import { writeFile } from 'node:fs/promises';
import type { InputLog } from '../../src/core/replay/input-log.ts';
import { createBotSource, createRun, stepRun } from '../../src/core/simulation/run.ts';
import { rules } from '../../src/games/armada/rules/index.ts';
import { SECTOR_IDS } from '../../src/games/armada/rules/levels/sectors.ts';

const MAX_SEED = 500;

function recordFlawlessRun(level: number): InputLog {
  for (let seed = 1; seed <= MAX_SEED; seed++) {
    const run = createRun('armada', rules, { mode: 'bosses', level }, seed);
    const botSource = createBotSource(run, 'expert');
    while (run.state.phase !== 'cleared' && run.state.statistics.damageCount === 0) stepRun(run, botSource);
    if (run.state.statistics.damageCount > 0) continue;
    console.log(`Boss ${level}: seed ${seed}, ${run.log.ticks} ticks`);
    return run.log;
  }
  throw new Error(`No seed from 1 to ${MAX_SEED} defeats the boss of level ${level} without damage.`);
}

const logs = SECTOR_IDS.map((_, sectorIndex) => JSON.stringify(recordFlawlessRun(sectorIndex + 1)));
await writeFile('src/games/armada/testing/flawless-runs.json', `[\n${logs.join(',\n')}\n]\n`);
