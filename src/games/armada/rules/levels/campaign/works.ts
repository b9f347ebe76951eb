import type { Wave } from '../wave.ts';
import {
  createChallengeRows,
  FREQUENT_DIVE_TICKS,
  RARE_DIVE_TICKS,
  SATELLITE_STORM,
  SPARSE_ROCKS,
} from '../wave-presets.ts';

export const WORKS_WAVES: Wave[] = [
  {
    name: 'Assembly line',
    halfRows: [
      ['shielded', 'violet', 'violet', 'violet'],
      ['mirror', 'blue', 'blue', 'blue'],
      ['spitter', 'red', 'red', 'red'],
      ['splitter', 'green', 'green', 'green'],
    ],
    routes: ['sweep', 'snake', 'cross'],
    hasAlternatingSides: true,
    isRush: true,
    saucerRole: 'gunner',
  },
  {
    name: 'Hall of mirrors',
    formation: 'sway',
    preplacedRowCount: 2,
    halfRows: [
      ['violet', 'violet', 'violet', 'violet'],
      ['red', 'red', 'green', 'green'],
      ['mirror', 'mirror', 'mirror', 'mirror'],
    ],
    routes: ['skim', 'curl'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Test flight',
    isChallenge: true,
    halfRows: createChallengeRows(['green', 'green', 'green', 'green']),
    routes: ['plunge', 'eight', 'sweep'],
    hasAlternatingSides: true,
  },
  {
    name: 'Scrapyard',
    roamPattern: 'left',
    halfRows: [
      ['shielded', 'shielded'],
      ['mirror', 'mirror'],
      ['spitter', 'spitter'],
    ],
    obstacles: SATELLITE_STORM,
  },
  {
    name: 'Gears',
    formation: 'twins',
    halfRows: [
      ['shielded', 'shielded'],
      ['mirror', 'mirror'],
      ['red', 'red', 'red', 'red', 'red'],
      ['green', 'green', 'green', 'green', 'green'],
    ],
    routes: ['skim', 'curl'],
    obstacles: SPARSE_ROCKS,
  },
  {
    name: 'The press',
    formation: 'creep',
    halfRows: [
      ['blue', 'blue', 'blue', 'blue'],
      ['spitter', 'spitter', 'spitter', 'spitter'],
      ['green', 'green', 'green', 'green'],
      ['shielded', 'shielded', 'shielded', 'shielded'],
    ],
    routes: ['hook'],
    diveIntervalTicks: RARE_DIVE_TICKS,
    saucerRole: 'gunner',
  },
  {
    name: 'Loose screws',
    isChallenge: true,
    halfRows: createChallengeRows(['violet', 'red', 'violet', 'red']),
    routes: ['bounce', 'spiral'],
    isRush: true,
  },
  {
    name: 'Pendulum',
    formation: 'swing',
    halfRows: [
      ['captor', 'captor'],
      ['blue', 'blue'],
      ['mirror', 'mirror'],
      ['red', 'red'],
      ['splitter', 'splitter'],
      ['violet', 'violet'],
    ],
    routes: ['drop', 'skim'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Flywheel',
    formation: 'wheel',
    halfRows: [
      ['spitter', 'spitter'],
      ['mirror', 'mirror', 'blue', 'blue', 'blue'],
      ['red', 'red', 'red', 'red', 'green', 'green', 'green', 'green'],
    ],
    routes: ['curl', 'arch'],
    diveIntervalTicks: RARE_DIVE_TICKS,
    saucerRole: 'carrier',
  },
  { name: 'The Engine', boss: 'engine' },
];
