import type { Wave } from '../wave.ts';
import { createChallengeRows, FREQUENT_DIVE_TICKS, RARE_DIVE_TICKS } from '../wave-presets.ts';

export const BLOOM_WAVES: Wave[] = [
  {
    name: 'Dandelion',
    isChallenge: true,
    halfRows: createChallengeRows(['green', 'green', 'green', 'green']),
    routes: ['spiral', 'vee'],
    isRush: true,
  },
  {
    name: 'Hedgerow',
    formation: 'sway',
    preplacedRowCount: 2,
    halfRows: [
      ['shielded', 'shielded', 'violet', 'violet', 'violet'],
      ['splitter', 'splitter', 'green', 'green', 'green'],
      ['spitter', 'red', 'red', 'blue', 'blue'],
    ],
    routes: ['curl', 'skim'],
    diveIntervalTicks: RARE_DIVE_TICKS,
  },
  {
    name: 'Sunflower',
    formation: 'wheel',
    halfRows: [
      ['spitter', 'spitter'],
      ['splitter', 'splitter', 'green', 'green', 'green'],
      ['red', 'red', 'blue', 'blue', 'red', 'red', 'violet', 'violet'],
    ],
    routes: ['skim', 'arch'],
    diveIntervalTicks: RARE_DIVE_TICKS,
  },
  {
    name: 'Creepers',
    formation: 'swing',
    halfRows: [
      ['splitter', 'splitter'],
      ['blue', 'blue'],
      ['spitter', 'spitter'],
      ['green', 'green'],
      ['mirror', 'mirror'],
      ['violet', 'violet'],
    ],
    routes: ['drop', 'hook'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Petal fall',
    isChallenge: true,
    halfRows: createChallengeRows(['red', 'red', 'violet', 'violet']),
    routes: ['plunge', 'bounce'],
    hasAlternatingSides: true,
  },
  {
    name: 'Puffballs',
    roamPattern: 'left',
    halfRows: [
      ['splitter', 'splitter', 'green'],
      ['spitter', 'spitter', 'red'],
      ['shielded', 'violet', 'violet'],
    ],
    saucerRole: 'carrier',
  },
  {
    name: 'Bramble',
    halfRows: [
      ['splitter', 'green', 'green', 'green'],
      ['spitter', 'red', 'red', 'red'],
      ['shielded', 'violet', 'violet', 'violet'],
      ['mirror', 'blue', 'blue', 'blue'],
      ['splitter', 'green', 'green', 'green'],
    ],
    routes: ['snake', 'eight', 'sweep'],
  },
  {
    name: 'Flytrap',
    formation: 'pincer',
    halfRows: [
      ['captor', 'captor', null],
      ['spitter', 'splitter', 'shielded'],
      ['spitter', 'splitter', 'mirror'],
      ['red', 'blue', 'violet'],
      ['green', 'green', 'green'],
    ],
    routes: ['drop', 'curl'],
    diveIntervalTicks: FREQUENT_DIVE_TICKS,
  },
  {
    name: 'Seed drift',
    isChallenge: true,
    halfRows: createChallengeRows(['blue', 'green', 'blue', 'green']),
    routes: ['ring', 'cross', 'eight'],
  },
  { name: 'The Orchid', boss: 'orchid' },
];
