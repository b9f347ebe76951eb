import type { Wave } from '../wave.ts';
import { createChallengeRows, FREQUENT_DIVE_TICKS, RARE_DIVE_TICKS, ROCK_STORM } from '../wave-presets.ts';

export const DEEP_WAVES: Wave[] = [
  {
    name: 'First contact',
    formation: 'sway',
    preplacedRowCount: 4,
    halfRows: [
      ['blue', 'blue', 'red', 'red', 'green'],
      ['blue', 'blue', 'red', 'red', 'green'],
      ['blue', 'blue', 'red', 'red', 'green'],
      ['blue', 'blue', 'red', 'red', 'green'],
      ['violet', 'violet', 'violet', 'violet'],
    ],
    routes: ['curl'],
  },
  {
    name: 'Riptide',
    formation: 'ripple',
    preplacedRowCount: 3,
    halfRows: [
      ['violet', 'violet', 'blue', 'blue', 'blue'],
      ['red', 'red', 'green', 'green', 'green'],
      ['violet', 'violet', 'blue', 'blue', 'blue'],
      ['red', 'red', 'green', 'green'],
    ],
    routes: ['skim', 'curl'],
    diveIntervalTicks: RARE_DIVE_TICKS,
  },
  {
    name: 'Shoal',
    isChallenge: true,
    halfRows: createChallengeRows(['red', 'red', 'red', 'red']),
    routes: ['vee', 'sweep', 'cross'],
    isRush: true,
  },
  {
    name: 'The snatchers',
    formation: 'breathe',
    halfRows: [
      ['captor', 'captor'],
      ['blue', 'blue', 'violet', 'violet'],
      ['blue', 'blue', 'violet', 'violet'],
      ['red', 'red', 'red', 'green', 'green'],
      ['red', 'red', 'red', 'green', 'green'],
    ],
    routes: ['hook', 'curl', 'curl', 'drop', 'drop'],
    diveIntervalTicks: RARE_DIVE_TICKS,
  },
  {
    name: 'Reef break',
    roamPattern: 'left',
    halfRows: [
      ['green', 'green', 'green'],
      ['blue', 'blue', 'blue'],
    ],
    obstacles: ROCK_STORM,
  },
  {
    name: 'Whirlpool',
    formation: 'wheel',
    halfRows: [
      ['shielded', 'shielded'],
      ['red', 'red', 'red', 'green', 'green', 'green'],
      ['blue', 'blue', 'violet', 'violet', 'blue', 'blue'],
    ],
    routes: ['curl', 'skim'],
  },
  {
    name: 'Flying fish',
    isChallenge: true,
    halfRows: createChallengeRows(['blue', 'blue', 'blue', 'blue']),
    routes: ['bounce', 'plunge', 'ring'],
    hasAlternatingSides: true,
  },
  {
    name: 'Eel run',
    halfRows: [
      ['red', 'red', 'red', 'red'],
      ['blue', 'blue', 'blue', 'blue'],
      ['splitter', 'green', 'green', 'green'],
      ['violet', 'violet', 'violet', 'violet'],
    ],
    routes: ['snake', 'sweep', 'ring'],
    isRush: true,
  },
  {
    name: 'Undertow',
    formation: 'creep',
    preplacedRowCount: 2,
    halfRows: [
      ['captor', null, 'captor'],
      ['spitter', 'spitter', 'blue', 'blue'],
      ['violet', 'violet', 'red', 'red'],
      ['violet', 'violet', 'red', 'red'],
    ],
    routes: ['skim', 'curl'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
    saucerRole: 'gunner',
  },
  { name: 'The Kraken', boss: 'kraken' },
];
