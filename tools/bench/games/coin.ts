import { createIdleInput } from '../../../src/core/simulation/input-spec.ts';
import { resolveOptions } from '../../../src/core/simulation/options.ts';
import { type InputSource, SKILLS, type Skill, TICKS_PER_SECOND } from '../../../src/core/simulation/rules.ts';
import { ignoreEvent } from '../../../src/core/simulation/run.ts';
import { rules } from '../../../src/games/coin/rules/index.ts';
import type { Input } from '../../../src/games/coin/rules/input.ts';
import { SKIP_PURCHASE } from '../../../src/games/coin/rules/modes/career/shop.ts';
import type { State } from '../../../src/games/coin/rules/state.ts';
import { ALPHABET } from '../../../src/games/coin/rules/step.ts';
import { createFlawlessTypist, createScriptedThrower } from '../../../src/games/coin/testing/scripted-players.ts';
import { parseWordList } from '../../../src/games/coin/view/modes/lists/parse-word-list.ts';
import { computeMedian, measureCpuMs, roundToDecimals } from '../statistics.ts';

const SEED_COUNT = 50;
const TIP_MODE_SEED_COUNT = 40;
const MIN_DISTINCT_SCORE_COUNT = 32;
const TYPIST_WPMS = [40, 60, 90, 130];
const MAX_TICKS = 3600 * TICKS_PER_SECOND;
const KEY_INTERVAL_TICKS = 2;

export const BUSIEST_SCENARIOS = {
  words: 'level=30&seed=1&tick=120',
  sprint: 'seed=1&tick=1800',
  spelling: 'seed=1&tick=900',
  career: 'level=30&seed=1&tick=1200',
  versus: 'seed=1&tick=60',
  classic: 'level=40&seed=1&tick=1080',
};

type InputSourceFactory = (seed: number) => InputSource<State, Input>;

const createBotFactory =
  (skill: Skill): InputSourceFactory =>
  (seed) =>
    rules.createBot(skill, seed);

const createAlphabetCycler: InputSourceFactory = () => {
  const input = { ...createIdleInput(rules.inputSpec), skip: true };
  return ({ tick }) => {
    input.typed = tick % KEY_INTERVAL_TICKS ? '' : ALPHABET[(tick / KEY_INTERVAL_TICKS) % ALPHABET.length];
    return input;
  };
};

const createNonBuyingBot: InputSourceFactory = (seed) => {
  const bot = rules.createBot('regular', seed);
  return (state, seatIndex) => ({ ...bot(state, seatIndex), buy: SKIP_PURCHASE });
};

function simulateRuns(
  modeId: string,
  level: number,
  createSource: InputSourceFactory,
  seedCount: number,
  shouldStop?: (state: State) => boolean,
): State[] {
  return Array.from({ length: seedCount }, (_, seed) => {
    const state = rules.createState(resolveOptions(rules, { mode: modeId, level }), seed);
    const inputSource = createSource(seed);
    while (state.phase !== 'over' && state.tick < MAX_TICKS && !shouldStop?.(state))
      rules.stepState(state, [inputSource(state, 0)], ignoreEvent);
    return state;
  });
}

function measureRunMedians(
  modeId: string,
  createSource: InputSourceFactory,
  seedCount: number,
): { customer: number; cents: number; minutes: number; distinctScores: number } {
  const finalStates = simulateRuns(modeId, 1, createSource, seedCount);
  return {
    customer: computeMedian(finalStates.map(({ level }) => level)),
    cents: computeMedian(finalStates.map(({ statistics }) => statistics.cents)),
    distinctScores: new Set(finalStates.map(({ statistics }) => statistics.cents)).size,
    minutes: Math.round(computeMedian(finalStates.map(({ tick }) => tick)) / TICKS_PER_SECOND / 6) / 10,
  };
}

/** Returns the median time until the fourth wreck. Extra ships are disabled, so that no customer wins early. */
function measureSurvivalSeconds(level: number): number {
  const finalStates = simulateRuns('classic', level, createBotFactory('regular'), SEED_COUNT, (state) => {
    state.customer.earnedShipCount = Number.POSITIVE_INFINITY;
    return state.phase === 'intermission';
  });
  return Math.round(computeMedian(finalStates.map(({ tick }) => tick)) / TICKS_PER_SECOND);
}

/** Times the parsing of a CSV export with a header row and `wordCount` rows of a unique word and a number. */
function measureListImport(wordCount: number): object {
  const generateWord = (wordIndex: number): string =>
    (wordIndex + 26).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]);
  const text = `Word,Count\n${Array.from({ length: wordCount }, (_, i) => `${generateWord(i)},${i % 900}`).join('\n')}`;
  // Each text differs, because results are cached.
  return {
    kB: Math.round(text.length / 1000),
    ms: roundToDecimals(
      computeMedian(
        [0, 1, 2, 3, 4].map((blankLineCount) =>
          measureCpuMs(() => parseWordList({ text: text + '\n'.repeat(blankLineCount) })),
        ),
      ),
    ),
  };
}

function measureTypists(): Record<string, object> {
  const wordsCents = TYPIST_WPMS.map(
    (wpm) => measureRunMedians('words', () => createFlawlessTypist(wpm), TIP_MODE_SEED_COUNT).cents,
  );
  return Object.fromEntries(
    TYPIST_WPMS.map((wpm, typistIndex) => {
      const [sprintState] = simulateRuns('sprint', 1, () => createFlawlessTypist(wpm), 1);
      const sprintWpm = rules.getStatus(sprintState).score / 100;
      const isTargetMet =
        Math.abs(sprintWpm - wpm) <= 1 && wordsCents[typistIndex] >= 1.15 * (wordsCents[typistIndex - 1] ?? 0);
      return [
        `${wpm} wpm`,
        { wordsCents: wordsCents[typistIndex], sprintWpm, target: '15% over the last, within 1 wpm', met: isTargetMet },
      ];
    }),
  );
}

function measureTipMode(modeId: string): Record<string, object> {
  const [noviceMedians, regularMedians, expertMedians] = SKILLS.map((skill) =>
    measureRunMedians(modeId, createBotFactory(skill), TIP_MODE_SEED_COUNT),
  );
  const idleStates = simulateRuns(modeId, 1, () => () => createIdleInput(rules.inputSpec), TIP_MODE_SEED_COUNT);
  const maxSeconds = Math.ceil(Math.max(...idleStates.map(({ tick }) => tick)) / TICKS_PER_SECOND);
  return {
    novice: noviceMedians,
    regular: {
      ...regularMedians,
      target: `${MIN_DISTINCT_SCORE_COUNT} distinct scores`,
      met: regularMedians.distinctScores >= MIN_DISTINCT_SCORE_COUNT,
    },
    expert: expertMedians,
    idle: { maxSeconds, target: 'at most 90', met: maxSeconds <= 90 },
  };
}

export async function measureTargets(): Promise<Record<string, object>> {
  const [level1Seconds, level10Seconds, level20Seconds] = [1, 10, 20].map(measureSurvivalSeconds);
  const [noviceMedians, regularMedians, expertMedians] = SKILLS.map((skill) =>
    measureRunMedians('classic', createBotFactory(skill), SEED_COUNT),
  );
  const alphabetCyclerMedians = measureRunMedians('classic', createAlphabetCycler, SEED_COUNT);
  return {
    [`median seconds that four ships last against the regular bot, ${SEED_COUNT} seeds`]: {
      'customer 1': { seconds: level1Seconds },
      'customer 10': { seconds: level10Seconds, target: 'twice customer 1', met: level10Seconds >= 2 * level1Seconds },
      'customer 20': { seconds: level20Seconds, target: 'over customer 10', met: level20Seconds > level10Seconds },
    },
    [`classic, medians of ${SEED_COUNT} seeds`]: {
      novice: noviceMedians,
      regular: { ...regularMedians, target: 'past novice', met: regularMedians.customer > noviceMedians.customer },
      expert: { ...expertMedians, target: 'past regular', met: expertMedians.customer > regularMedians.customer },
      'cycling through all letters': {
        ...alphabetCyclerMedians,
        target: 'earns less than regular',
        met: alphabetCyclerMedians.cents < regularMedians.cents,
      },
    },
    'a word list read from a table': {
      '1,000, usual': measureListImport(1000),
      '10,000, ten times': measureListImport(10_000),
      '110,000, the limit': measureListImport(110_000),
    },
    [`words, medians of ${TIP_MODE_SEED_COUNT} seeds`]: measureTipMode('words'),
    [`flawless typists, medians of ${TIP_MODE_SEED_COUNT} seeds`]: measureTypists(),
    [`career, medians of ${TIP_MODE_SEED_COUNT} seeds`]: {
      ...measureTipMode('career'),
      'regular, buying nothing': measureRunMedians('career', createNonBuyingBot, TIP_MODE_SEED_COUNT),
      'ignoring force': measureRunMedians('career', (seed) => createScriptedThrower(seed, false), TIP_MODE_SEED_COUNT),
      'throwing on gold': measureRunMedians('career', (seed) => createScriptedThrower(seed, true), TIP_MODE_SEED_COUNT),
    },
  };
}
