import type { Wave } from '../wave.ts';
import {
  createChallengeRows,
  FREQUENT_DIVE_TICKS,
  RARE_DIVE_TICKS,
  ROCK_STORM,
  SPARSE_ROCKS,
} from '../wave-presets.ts';

export const HIVE_WAVES: Wave[] = [
  {
    name: 'Pollen',
    isChallenge: true,
    halfRows: createChallengeRows(['violet', 'violet', 'violet', 'violet']),
    routes: ['eight', 'vee'],
  },
  {
    name: 'Honeycomb',
    formation: 'shear',
    preplacedRowCount: 3,
    halfRows: [
      ['shielded', null, 'shielded', null, 'shielded'],
      [null, 'green', null, 'green', null],
      ['red', null, 'red', null, 'red'],
      [null, 'blue', null, 'blue', null],
      ['green', null, 'green', null, 'green'],
    ],
    routes: ['skim', 'curl'],
    diveIntervalTicks: RARE_DIVE_TICKS,
    obstacles: SPARSE_ROCKS,
  },
  {
    name: 'Brood',
    formation: 'sway',
    halfRows: [
      ['splitter', 'splitter', 'splitter', 'splitter'],
      ['violet', 'blue', 'violet', 'blue'],
      ['red', 'red', 'red', 'red'],
      ['green', 'green', 'green', 'green'],
    ],
    routes: ['drop'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
    saucerRole: 'carrier',
  },
  {
    name: 'Wasp nest',
    formation: 'twins',
    halfRows: [
      ['spitter', 'spitter'],
      ['spitter', 'spitter'],
      ['blue', 'blue', 'blue', 'blue', 'blue'],
      ['violet', 'violet', 'violet', 'violet', 'violet'],
    ],
    routes: ['arch'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
    saucerRole: 'gunner',
  },
  {
    name: 'Waggle dance',
    isChallenge: true,
    halfRows: createChallengeRows(['green', 'green', 'red', 'red']),
    routes: ['spiral', 'snake'],
    isRush: true,
  },
  {
    name: 'Fireflies',
    roamPattern: 'teleport',
    halfRows: [
      ['red', 'red', 'red', 'red'],
      ['mirror', 'mirror', 'mirror'],
      ['green', 'green', 'green', 'green'],
      ['violet', 'violet', 'violet', 'violet'],
    ],
    obstacles: SPARSE_ROCKS,
  },
  {
    name: 'Mandibles',
    formation: 'pincer',
    preplacedRowCount: 2,
    halfRows: [
      ['captor', 'captor', null],
      ['shielded', 'blue', 'blue'],
      ['shielded', 'red', 'red'],
      ['splitter', 'green', 'green'],
      ['spitter', 'violet', 'violet'],
    ],
    routes: ['curl', 'skim'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Hailstones',
    roamPattern: 'down',
    halfRows: [
      ['red', 'red', 'red', 'red'],
      ['violet', 'violet', 'violet', 'violet'],
      ['spitter', 'spitter'],
    ],
    obstacles: ROCK_STORM,
  },
  {
    name: 'Nectar',
    isChallenge: true,
    halfRows: createChallengeRows(['blue', 'blue', 'blue', 'blue']),
    routes: ['ring', 'cross', 'bounce'],
    hasAlternatingSides: true,
  },
  { name: 'The Hive Queen', boss: 'queen' },
];
