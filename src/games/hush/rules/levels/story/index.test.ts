import * as v from 'valibot';
import { expect, test } from 'vitest';
import { LEVEL_DEFINITION_SCHEMA } from '../level-definition.ts';
import { LEVELS_PER_CHAPTER } from '../story-caves.ts';
import { CHAPTERS, STORY_LEVELS } from './index.ts';
import { toLevelDefinition } from './story-level.ts';

const DEFINITIONS = STORY_LEVELS.map(toLevelDefinition);
const SCENERY_KINDS = ['floor', 'tunnel', 'block', 'wall', 'drip', 'flies'];

/** Returns a piece's kind, and the variants that play differently: timed, wired to a channel, or a one-way current. */
function getMechanics({ kind, seconds, channel, speed }) {
  if (SCENERY_KINDS.includes(kind)) return [];
  const isWired = channel && kind !== 'switch' && kind !== 'tripwire';
  const variants = [seconds && 'timed', isWired && 'wired', kind === 'current' && speed > 51 && 'one-way'];
  return [kind, ...variants.filter(Boolean).map((variant) => `${variant} ${kind}`)];
}

test('the story has eight chapters of eight levels, each with a unique title and a valid definition', () => {
  expect(CHAPTERS.map(({ levels }) => levels.length)).toEqual(Array(8).fill(LEVELS_PER_CHAPTER));
  expect(new Set(STORY_LEVELS.map(({ title }) => title)).size).toBe(64);
  for (const definition of DEFINITIONS) expect(v.parse(LEVEL_DEFINITION_SCHEMA, definition)).toEqual(definition);
});

test('any three consecutive levels introduce a mechanic', () => {
  const knownMechanics = new Set();
  const hasNewMechanic = DEFINITIONS.map(({ pieces }) => {
    const previousCount = knownMechanics.size;
    for (const mechanic of pieces.flatMap(getMechanics)) knownMechanics.add(mechanic);
    return knownMechanics.size > previousCount;
  });
  const firstLevelsOfGaps = hasNewMechanic
    .slice(2)
    .flatMap((_, index) => (hasNewMechanic.slice(index, index + 3).includes(true) ? [] : [index + 1]));
  expect(firstLevelsOfGaps).toEqual([]);
});

test('the last level of each chapter triggers a flood, a cave-in or the stalker', () => {
  for (const { levels } of CHAPTERS) {
    const { title, pieces } = toLevelDefinition(levels.at(-1));
    const pursuers = pieces.filter(({ kind, channel }) => ['flood', 'cavein', 'stalker'].includes(kind) && channel);
    expect(pursuers, title).not.toEqual([]);
  }
});
