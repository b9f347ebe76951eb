import type { Wave } from '../wave.ts';
import { createChallengeRows, FREQUENT_DIVE_TICKS, RARE_DIVE_TICKS, SPARSE_ROCKS } from '../wave-presets.ts';

export const TEMPEST_WAVES: Wave[] = [
  {
    name: 'Squall line',
    formation: 'ripple',
    halfRows: [
      ['spitter', 'spitter', 'blue', 'blue', 'blue'],
      ['violet', 'violet', 'violet', 'green', 'green'],
      ['red', 'red', 'red', 'green', 'green'],
    ],
    routes: ['hook', 'drop'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Crosswind',
    halfRows: [
      ['shielded', 'shielded', 'violet', 'violet'],
      ['mirror', 'blue', 'blue', 'blue'],
      ['splitter', 'red', 'red', 'red'],
      ['green', 'green', 'green', 'green'],
    ],
    routes: ['cross', 'sweep', 'snake'],
    hasAlternatingSides: true,
    isRush: true,
  },
  {
    name: 'Tailwind',
    isChallenge: true,
    halfRows: createChallengeRows(['red', 'red', 'blue', 'blue']),
    routes: ['sweep', 'vee', 'cross'],
    isRush: true,
  },
  {
    name: 'Twin cyclones',
    formation: 'twins',
    halfRows: [
      ['mirror', 'mirror'],
      ['spitter', 'spitter'],
      ['green', 'green', 'green', 'green', 'green'],
      ['violet', 'violet', 'violet', 'violet', 'violet'],
    ],
    routes: ['arch', 'curl'],
    diveIntervalTicks: RARE_DIVE_TICKS,
  },
  {
    name: 'Ball lightning',
    roamPattern: 'teleport',
    halfRows: [
      ['spitter', 'spitter', 'red'],
      ['mirror', 'mirror', 'blue'],
      ['shielded', 'violet', 'violet'],
      ['green', 'green', 'green'],
    ],
    saucerRole: 'carrier',
  },
  {
    name: 'Wind shear',
    formation: 'shear',
    preplacedRowCount: 2,
    halfRows: [
      ['captor', 'captor'],
      ['shielded', 'blue', 'blue', 'blue'],
      ['spitter', 'red', 'red', 'red'],
      ['splitter', 'green', 'green', 'green'],
    ],
    routes: ['skim', 'curl'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Eye of the storm',
    isChallenge: true,
    halfRows: createChallengeRows(['blue', 'blue', 'blue', 'blue']),
    routes: ['ring', 'spiral'],
    hasAlternatingSides: true,
  },
  {
    name: 'Cloudburst',
    roamPattern: 'down',
    halfRows: [
      ['spitter', 'spitter', 'red'],
      ['splitter', 'green', 'green'],
      ['violet', 'violet', 'violet'],
    ],
    obstacles: SPARSE_ROCKS,
  },
  {
    name: 'Supercell',
    formation: 'roam',
    halfRows: [
      ['captor', 'shielded'],
      ['spitter', 'red', 'red'],
      ['mirror', 'blue', 'blue'],
      ['splitter', 'violet', 'violet'],
    ],
    routes: ['arch', 'drop'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  { name: 'The Thunderbird', boss: 'thunderbird' },
];
