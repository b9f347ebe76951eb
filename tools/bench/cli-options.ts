import { parseArgs } from 'node:util';
import { MAX_SEED } from '../../src/core/math/random.ts';
import { parseInteger } from '../../src/core/validation.ts';

/** Release 0.1.0. */
const RELEASED_REVISION = '2cdb41f';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '1280x720' },
    at: { type: 'string' },
    baseline: { type: 'string', default: RELEASED_REVISION },
    seed: { type: 'string' },
    top: { type: 'string', default: '0' },
  },
});
const [width, height] = values.size.split('x');

/** The benchmark's parsed command line. */
export const cliOptions = {
  /** Names of the benchmarks and games to run. */
  selectedNames: positionals,
  /** `--size 1440x900` sets the desktop viewport. */
  viewport: { width: parseInteger('width', width, 200, 8000), height: parseInteger('height', height, 200, 8000) },
  /** `--at 'mode=words&level=9&tick=600'` overrides a benchmark's default scenarios. */
  query: values.at,
  /** `--baseline` names the build that frame costs are compared with: a site directory or a git revision. */
  baseline: values.baseline,
  /** `--seed 7` repeats a frame benchmark's scenarios. The default is a random seed. */
  seed: values.seed ? parseInteger('seed', values.seed, 0, MAX_SEED) : undefined,
  /** `--top 20` sets how many functions the profile lists. */
  topCount: parseInteger('top', values.top, 0, 1000),
};
