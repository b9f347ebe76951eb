import { formatTicks } from '../../../../../core/simulation/format-ticks.ts';
import type { Summary } from '../../../../../engine/game-definition.ts';
import type { CoinOptions } from '../../../rules/options.ts';
import type { TypingState } from '../../../rules/state.ts';
import { getSlowestKeys, SAMPLE_TICKS } from '../../../rules/typing/typing-state.ts';
import { AIM_BLUE, COIN_GOLD } from '../../palette.ts';
import { foldCase } from './fold-case.ts';
import {
  getAccuracyPercent,
  getConsistencyPercent,
  getMissedResults,
  getNetWpm,
  getRawWpm,
  getSampleSpeeds,
  getSlowResults,
  getWordWpm,
} from './typing-statistics.ts';

const DRILL_SECONDS = 30;
/** Punctuation around a word of a sentence. */
const PUNCTUATION_PATTERN = /[.,;:!?]+$/;

function createDrillOptions(words: string[], language: string): Partial<CoinOptions> {
  const drillWords = new Set(words.map((word) => foldCase(word.replace(PUNCTUATION_PATTERN, '') || word, language)));
  return { mode: 'sprint', seconds: DRILL_SECONDS, isDrill: true, words: [...drillWords].join(' '), language };
}

/** Returns the speed statistics, the chart, the tables of missed and slow words, and the options of a drill run. */
export function getTypingSummary(typing: TypingState): Pick<Summary, 'statistics' | 'chart' | 'tables' | 'nextRun'> {
  const sampleWpms = getSampleSpeeds(typing, 'letterCount');
  const series = [
    { name: 'Finished words', color: COIN_GOLD, values: sampleWpms },
    { name: 'Every key', color: AIM_BLUE, values: getSampleSpeeds(typing, 'pressCount') },
  ];
  const [missedResults, slowResults] = [getMissedResults(typing), getSlowResults(typing)];
  const drillWords = [...missedResults, ...slowResults].map(({ word }) => word);
  const { language } = typing;
  return {
    statistics: [
      ['Words a minute', Math.round(getNetWpm(typing))],
      ['Raw', Math.round(getRawWpm(typing))],
      ['Accuracy', `${Math.floor(getAccuracyPercent(typing))}%`],
      ['Consistency', sampleWpms.length > 1 ? `${Math.round(getConsistencyPercent(typing))}%` : '-'],
      ['Slowest keys', getSlowestKeys(typing).join(' ') || '-'],
    ],
    chart:
      sampleWpms.length > 1 && sampleWpms.some(Boolean)
        ? { title: 'Words a minute', endLabel: formatTicks(sampleWpms.length * SAMPLE_TICKS), series }
        : undefined,
    tables: [
      {
        caption: 'Missed words',
        columns: ['Word', 'You typed'],
        rows: missedResults.map(({ word, typedText, isCorrect }) => [
          word,
          isCorrect ? `${typedText} (corrected)` : typedText,
        ]),
      },
      {
        caption: 'Slow words',
        columns: ['Word', 'Words a minute'],
        rows: slowResults.map((result) => [result.word, String(Math.round(getWordWpm(result)))]),
      },
    ].filter(({ rows }) => rows.length > 0),
    nextRun:
      drillWords.length > 0
        ? { label: 'Drill these words', options: createDrillOptions(drillWords, language) }
        : undefined,
  };
}
