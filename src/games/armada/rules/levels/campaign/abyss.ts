import type { Wave } from '../wave.ts';
import { createChallengeRows, FREQUENT_DIVE_TICKS, RARE_DIVE_TICKS, SATELLITE_STORM } from '../wave-presets.ts';

export const ABYSS_WAVES: Wave[] = [
  {
    name: 'Accretion',
    formation: 'wheel',
    halfRows: [
      ['shielded', 'shielded', 'shielded'],
      ['mirror', 'mirror', 'blue', 'blue', 'blue'],
      ['spitter', 'spitter', 'red', 'red', 'violet', 'violet', 'green', 'green'],
    ],
    routes: ['curl', 'arch'],
    diveIntervalTicks: RARE_DIVE_TICKS,
  },
  {
    name: 'Dark matter',
    roamPattern: 'teleport',
    halfRows: [
      ['mirror', 'mirror', 'blue'],
      ['shielded', 'shielded', 'violet'],
      ['spitter', 'spitter', 'red'],
      ['splitter', 'splitter', 'green'],
    ],
    saucerRole: 'gunner',
  },
  {
    name: 'Slingshot',
    isChallenge: true,
    halfRows: createChallengeRows(['violet', 'violet', 'blue', 'blue']),
    routes: ['spiral', 'ring'],
    isRush: true,
  },
  {
    name: 'Binary',
    formation: 'twins',
    halfRows: [
      ['captor', 'captor'],
      ['spitter', 'spitter'],
      ['mirror', 'mirror', 'blue', 'blue', 'blue'],
      ['shielded', 'shielded', 'violet', 'violet', 'violet'],
    ],
    routes: ['skim', 'curl'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Redshift',
    halfRows: [
      ['spitter', 'spitter', 'red', 'red'],
      ['mirror', 'mirror', 'blue', 'blue'],
      ['splitter', 'green', 'green', 'green'],
      ['spitter', 'red', 'red', 'red'],
      ['shielded', 'violet', 'violet', 'violet'],
    ],
    routes: ['cross', 'rain', 'sweep'],
    hasAlternatingSides: true,
    isRush: true,
  },
  {
    name: 'Tidal force',
    formation: 'breathe',
    preplacedRowCount: 2,
    halfRows: [
      ['captor', 'captor', 'captor'],
      ['shielded', 'mirror', 'mirror', 'shielded', 'shielded'],
      ['spitter', 'spitter', 'red', 'red', 'blue'],
      ['splitter', 'splitter', 'green', 'green', 'violet'],
    ],
    routes: ['curl', 'skim'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Last light',
    isChallenge: true,
    halfRows: createChallengeRows(['red', 'green', 'blue', 'violet']),
    routes: ['eight', 'plunge', 'bounce'],
    hasAlternatingSides: true,
  },
  {
    name: 'Debris ring',
    roamPattern: 'left',
    halfRows: [
      ['spitter', 'spitter', 'red'],
      ['mirror', 'mirror', 'blue'],
      ['shielded', 'shielded'],
    ],
    obstacles: SATELLITE_STORM,
  },
  {
    name: 'Event horizon',
    formation: 'creep',
    halfRows: [
      ['captor', 'captor', 'captor'],
      ['shielded', 'mirror', 'mirror', 'shielded'],
      ['spitter', 'spitter', 'red', 'red'],
      ['splitter', 'splitter', 'green', 'violet'],
    ],
    routes: ['hook', 'drop'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
    saucerRole: 'gunner',
  },
  { name: 'The Devourer', boss: 'devourer' },
];
