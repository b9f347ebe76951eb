// The story's narration. Each line is short enough for a phone in portrait.

import { isStoryLevel } from '../../../rules/levels/index.ts';
import type { State } from '../../../rules/state.ts';

/** By level number: the lines below the level's title. */
const OPENING_LINES: Record<number, string[]> = {
  1: ['The lamp went out on the ninth step.', 'My sister Ada was ahead of me.'],
  2: ['We have a signal.', 'Two claps: wait for me.'],
  6: ['Footsteps. Too slow to be hers.'],
  9: ['Her boot prints go into the water.'],
  14: ['Her scarf is tied to the sluice.'],
  17: ['They dug here until something answered.'],
  22: ['Nobody stopped the engines.', 'They wanted the noise.'],
  25: ['The town carried its dead down here.'],
  31: ['Two claps, close by.', 'Ada?'],
  33: ['The walls are warm.'],
  39: ['It sleeps here, among the sounds it kept.', 'One of them is ours.'],
  40: ['A chime, and something like daylight.'],
  41: ['Chalk on the glass, in her hand:', 'It copies. Three claps from now on.'],
  49: ['It came for the bells.', 'The town sank with them.'],
  56: ['The tower is the only way up.'],
  57: ['Roots. Something above is alive.'],
  59: ['Two claps to the left. Three to the right.'],
  63: ['It knows how I walk by now.'],
  64: ['The air is moving.'],
};

/** By level number: the lines after the escape, at the end of each chapter. */
const CLOSING_LINES: Record<number, string[]> = {
  8: ['The stairs are gone.', 'Far below, someone claps twice.'],
  16: ['Two claps, behind me.', 'Ada was never behind me.'],
  24: ['The last page of the shift book:', 'Do not answer it.'],
  32: ['It was not Ada.'],
  40: ['It was not daylight.', 'But there is chalk on the wall.'],
  48: ['I have stopped clapping twice.'],
  56: ['Above the bells, faintly:', 'one, two, three.'],
};

export const ENDING_LINES = [
  'Behind me, in the dark: two claps.',
  'Ahead, in the wet grass: three.',
  'She had waited all night.',
  'I did not clap.',
  'I said her name.',
];

export function getOpeningLines(state: State): string[] {
  return (isStoryLevel(state) && state.attemptStatistics.deathCount === 0 && OPENING_LINES[state.levelNumber]) || [];
}

export function getClosingLines(state: State): string[] {
  return (isStoryLevel(state) && CLOSING_LINES[state.levelNumber]) || [];
}
