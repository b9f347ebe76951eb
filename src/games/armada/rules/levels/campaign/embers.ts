import type { Wave } from '../wave.ts';
import {
  createChallengeRows,
  FREQUENT_DIVE_TICKS,
  RARE_DIVE_TICKS,
  ROCK_STORM,
  SPARSE_ROCKS,
} from '../wave-presets.ts';

export const EMBERS_WAVES: Wave[] = [
  {
    name: 'Sparks',
    isChallenge: true,
    halfRows: createChallengeRows(['red', 'red', 'red', 'red']),
    routes: ['cross', 'vee', 'plunge'],
    isRush: true,
  },
  {
    name: 'Firewall',
    formation: 'ripple',
    halfRows: [
      ['spitter', 'spitter', 'spitter', 'spitter', 'spitter'],
      ['red', 'red', 'blue', 'blue', 'blue'],
      ['green', 'green', 'violet', 'violet', 'violet'],
    ],
    routes: ['drop'],
    diveIntervalTicks: RARE_DIVE_TICKS,
    obstacles: SPARSE_ROCKS,
  },
  {
    name: 'Cinder fall',
    roamPattern: 'down',
    halfRows: [
      ['spitter', 'spitter', 'spitter'],
      ['splitter', 'splitter'],
      ['blue', 'blue', 'blue'],
      ['violet', 'violet', 'violet'],
    ],
    saucerRole: 'gunner',
  },
  {
    name: 'Bellows',
    formation: 'breathe',
    preplacedRowCount: 2,
    halfRows: [
      ['captor', 'captor', 'captor'],
      ['shielded', 'mirror', 'mirror', 'shielded'],
      ['red', 'red', 'red', 'red', 'red'],
      ['green', 'green', 'green', 'green', 'green'],
    ],
    routes: ['curl', 'skim'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Smoke rings',
    isChallenge: true,
    halfRows: createChallengeRows(['violet', 'violet', 'blue', 'blue']),
    routes: ['ring', 'spiral'],
    hasAlternatingSides: true,
  },
  {
    name: 'Eruption',
    roamPattern: 'teleport',
    halfRows: [
      ['spitter', 'spitter'],
      ['mirror', 'mirror'],
      ['red', 'red'],
    ],
    obstacles: ROCK_STORM,
  },
  {
    name: 'Salamanders',
    halfRows: [
      ['spitter', 'spitter', 'red', 'red'],
      ['splitter', 'splitter', 'green', 'green'],
      ['shielded', 'shielded', 'violet', 'violet'],
      ['mirror', 'mirror', 'blue', 'blue'],
      ['red', 'red', 'red', 'red'],
    ],
    routes: ['sweep', 'bounce', 'eight'],
    obstacles: SPARSE_ROCKS,
  },
  {
    name: 'Wildfire',
    formation: 'roam',
    halfRows: [
      ['captor', 'splitter'],
      ['spitter', 'spitter', 'red'],
      ['blue', 'blue', 'blue'],
      ['shielded', 'violet', 'violet'],
    ],
    routes: ['arch', 'drop'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
    saucerRole: 'carrier',
  },
  {
    name: 'Afterglow',
    isChallenge: true,
    halfRows: createChallengeRows(['green', 'blue', 'green', 'blue']),
    routes: ['snake', 'sweep', 'eight'],
  },
  { name: 'The Ash Wyrm', boss: 'wyrm' },
];
