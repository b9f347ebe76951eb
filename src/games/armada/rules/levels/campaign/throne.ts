import type { Wave } from '../wave.ts';
import {
  createChallengeRows,
  FREQUENT_DIVE_TICKS,
  RARE_DIVE_TICKS,
  ROCK_STORM,
  SATELLITE_STORM,
  SPARSE_ROCKS,
} from '../wave-presets.ts';

export const THRONE_WAVES: Wave[] = [
  {
    name: 'Outer guard',
    formation: 'shear',
    halfRows: [
      ['shielded', 'shielded', 'shielded', 'shielded'],
      ['mirror', 'mirror', 'mirror', 'mirror'],
      ['spitter', 'spitter', 'spitter', 'spitter'],
      ['green', 'green', 'green', 'green'],
    ],
    routes: ['curl', 'hook'],
    diveIntervalTicks: RARE_DIVE_TICKS,
    saucerRole: 'gunner',
  },
  {
    name: 'The gauntlet',
    roamPattern: 'left',
    halfRows: [
      ['splitter', 'splitter', 'splitter'],
      ['spitter', 'spitter', 'spitter'],
      ['blue', 'blue', 'blue'],
    ],
    obstacles: SATELLITE_STORM,
    saucerRole: 'gunner',
  },
  {
    name: 'Procession',
    isChallenge: true,
    halfRows: createChallengeRows(['violet', 'violet', 'violet', 'violet']),
    routes: ['snake', 'plunge', 'vee'],
    hasAlternatingSides: true,
  },
  {
    name: 'Crown',
    formation: 'wheel',
    halfRows: [
      ['captor', 'captor', 'captor'],
      ['shielded', 'shielded', 'violet', 'violet', 'violet'],
      ['spitter', 'spitter', 'red', 'red', 'blue', 'blue', 'mirror', 'mirror'],
    ],
    routes: ['skim', 'arch'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Phantoms',
    roamPattern: 'teleport',
    halfRows: [
      ['shielded', 'shielded', 'shielded'],
      ['spitter', 'spitter', 'spitter'],
      ['splitter', 'splitter', 'splitter'],
      ['mirror', 'mirror', 'mirror'],
    ],
    saucerRole: 'carrier',
  },
  {
    name: 'Twin sceptres',
    formation: 'pincer',
    halfRows: [
      ['captor', 'captor', null],
      ['spitter', 'mirror', 'shielded'],
      ['spitter', 'mirror', 'shielded'],
      ['red', 'blue', 'violet'],
      ['green', 'green', 'splitter'],
    ],
    routes: ['drop', 'curl'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
    obstacles: SPARSE_ROCKS,
  },
  {
    name: 'Jubilee',
    isChallenge: true,
    halfRows: createChallengeRows(['red', 'green', 'blue', 'violet']),
    routes: ['spiral', 'bounce', 'eight'],
    hasAlternatingSides: true,
    isRush: true,
  },
  {
    name: 'Royal hunt',
    halfRows: [
      ['shielded', 'shielded', 'violet', 'violet'],
      ['spitter', 'spitter', 'red', 'red'],
      ['mirror', 'mirror', 'blue', 'blue'],
      ['splitter', 'splitter', 'green', 'green'],
      ['spitter', 'spitter', 'red', 'red'],
    ],
    routes: ['rain', 'plunge', 'spiral'],
    obstacles: ROCK_STORM,
  },
  {
    name: 'Last stand',
    formation: 'creep',
    preplacedRowCount: 2,
    halfRows: [
      ['captor', 'captor', 'captor', 'captor'],
      ['shielded', 'mirror', 'mirror', 'shielded', 'shielded'],
      ['spitter', 'spitter', 'red', 'red', 'blue'],
      ['splitter', 'splitter', 'green', 'green', 'violet'],
    ],
    routes: ['skim', 'curl'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
    saucerRole: 'gunner',
  },
  { name: 'The Sovereign', boss: 'sovereign' },
];
