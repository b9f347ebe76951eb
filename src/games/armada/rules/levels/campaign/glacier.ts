import type { Wave } from '../wave.ts';
import { createChallengeRows, FREQUENT_DIVE_TICKS, RARE_DIVE_TICKS, ROCK_STORM } from '../wave-presets.ts';

export const GLACIER_WAVES: Wave[] = [
  {
    name: 'Flurry',
    isChallenge: true,
    halfRows: createChallengeRows(['blue', 'blue', 'blue', 'blue']),
    routes: ['sweep', 'spiral'],
    hasAlternatingSides: true,
  },
  {
    name: 'Pack ice',
    formation: 'creep',
    preplacedRowCount: 2,
    halfRows: [
      ['shielded', 'violet', 'shielded', 'violet'],
      ['blue', 'blue', 'green', 'green'],
      ['blue', 'blue', 'green', 'green'],
      ['red', 'red', 'red', 'red'],
    ],
    routes: ['skim', 'curl'],
    diveIntervalTicks: RARE_DIVE_TICKS,
  },
  {
    name: 'Snowflake',
    formation: 'wheel',
    halfRows: [
      ['mirror', 'mirror'],
      ['green', 'green', 'green', 'blue', 'blue', 'blue'],
      ['red', 'red', 'violet', 'violet', 'red', 'red', 'violet', 'violet'],
    ],
    routes: ['curl', 'arch'],
    diveIntervalTicks: RARE_DIVE_TICKS,
  },
  {
    name: 'Crevasse',
    formation: 'pincer',
    halfRows: [
      ['captor', 'captor', null],
      ['shielded', 'blue', 'blue'],
      ['mirror', 'violet', 'violet'],
      ['red', 'red', 'green'],
      ['red', 'red', 'green'],
    ],
    routes: ['drop', 'skim'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Toboggan',
    isChallenge: true,
    halfRows: createChallengeRows(['violet', 'violet', 'green', 'green']),
    routes: ['snake', 'cross', 'plunge'],
    isRush: true,
  },
  {
    name: 'Whiteout',
    roamPattern: 'teleport',
    halfRows: [
      ['blue', 'blue', 'blue', 'blue'],
      ['mirror', 'mirror', 'violet'],
      ['green', 'green', 'green', 'green'],
      ['red', 'red', 'red', 'red'],
    ],
    saucerRole: 'gunner',
  },
  {
    name: 'Cornice',
    halfRows: [
      ['splitter', 'green', 'green', 'green'],
      ['mirror', 'blue', 'blue', 'blue'],
      ['shielded', 'violet', 'violet', 'violet'],
      ['red', 'red', 'red', 'red'],
    ],
    routes: ['bounce', 'sweep', 'vee'],
    isRush: true,
  },
  {
    name: 'Avalanche',
    roamPattern: 'down',
    halfRows: [
      ['blue', 'blue', 'blue', 'blue'],
      ['shielded', 'shielded', 'violet'],
      ['red', 'red', 'red'],
    ],
    obstacles: ROCK_STORM,
  },
  {
    name: 'Aurora',
    isChallenge: true,
    halfRows: createChallengeRows(['green', 'green', 'green', 'green']),
    routes: ['eight', 'ring'],
  },
  { name: 'The Mammoth', boss: 'mammoth' },
];
