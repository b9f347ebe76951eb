import * as v from 'valibot';
import { filterInPlace, findMinBy } from '../../../core/math/arrays.ts';
import { clamp, getWrappedDelta, wrap } from '../../../core/math/geometry.ts';
import { createRandom, generateFloat, type Random } from '../../../core/math/random.ts';
import { createIntegerField } from '../../../core/simulation/input-spec.ts';
import { createObservationDelay } from '../../../core/simulation/observation-delay.ts';
import { COMMON_OPTION_ENTRIES } from '../../../core/simulation/options.ts';
import type { Rules } from '../../../core/simulation/rules.ts';
import { createIntegerSchema } from '../../../core/validation.ts';

// Angles are in turns (1 is a full circle), and radii in world units from the star's centre.
export const SHIELD = { radius: 90, halfTurns: 0.07, turnsPerTick: 0.013 };
export const STAR_RADIUS = 24;
const SPAWN_RADIUS = 420;
export const WAVE_TICKS = 900;
const TICKS_PER_MINUTE = 3600;

const COUNT = createIntegerSchema(0, 1e9);
const CHECKPOINT = v.object({ wave: createIntegerSchema(1, 9999), score: COUNT, lives: createIntegerSchema(1, 3) });
const PLAYERS = v.optional(createIntegerSchema(1, 2), 1);
const OPTIONS = v.object({ ...COMMON_OPTION_ENTRIES, players: PLAYERS, checkpoint: v.optional(CHECKPOINT) });
type Progress = v.InferOutput<typeof CHECKPOINT>;
type Meteor = { angle: number; radius: number };
export type Options = v.InferOutput<typeof OPTIONS>;
export type State = Progress & { random: Random; tick: number; shields: number[]; meteors: Meteor[]; saved: Progress };
export type Event = Meteor & { kind: 'blocked' | 'struck' };

export const getMeteorSpeed = ({ wave }: State): number => 1.6 + wave * 0.2;

export const rules: Rules<State, { turn: number }, Event, Options> = {
  version: 1,
  modes: [{ id: 'guard', name: 'Guard', description: 'Three strikes put the star out.', lastLevel: 9 }],
  optionsSchema: OPTIONS,
  inputSpec: { turn: createIntegerField(-1, 1) },
  getSeatCount: ({ players }) => players,
  createState({ level, players, checkpoint: saved = { wave: level, score: 0, lives: 3 } }, seed) {
    const shields = [0.75, 0.25].slice(0, players);
    return { ...saved, saved, random: createRandom(seed), tick: 0, shields, meteors: [] };
  },
  stepState(state, inputs, emit) {
    const { shields, meteors, random } = state;
    for (const seat of inputs.keys()) shields[seat] = wrap(shields[seat] + inputs[seat].turn * SHIELD.turnsPerTick, 1);
    if (state.tick++ % Math.ceil(TICKS_PER_MINUTE / (40 + 8 * state.wave * shields.length)) === 0)
      meteors.push({ angle: generateFloat(random), radius: SPAWN_RADIUS });
    filterInPlace(meteors, (meteor) => {
      const isAtShield = meteor.radius > SHIELD.radius && meteor.radius - getMeteorSpeed(state) <= SHIELD.radius;
      const isCovered = shields.some((angle) => Math.abs(getWrappedDelta(angle, meteor.angle, 1)) <= SHIELD.halfTurns);
      meteor.radius -= getMeteorSpeed(state);
      if (isAtShield && isCovered) state.score += state.wave;
      else if (meteor.radius <= STAR_RADIUS) state.lives--;
      else return true;
      emit({ ...meteor, kind: isAtShield && isCovered ? 'blocked' : 'struck' });
      return false;
    });
    if (state.tick % WAVE_TICKS === 0 && state.lives > 0)
      state.saved = { wave: ++state.wave, score: state.score, lives: state.lives };
  },
  getStatus: ({ score, wave, lives }) => ({ score, level: wave, outcome: lives > 0 ? 'unfinished' : 'lost' }),
  getCheckpoint: ({ saved }) => saved,
  createBot(skill) {
    const delayObservation = createObservationDelay<number | undefined>(skill);
    return ({ meteors, shields }, seat) => {
      const nearestMeteor = findMinBy(meteors, ({ radius }) => (radius > SHIELD.radius ? radius : Infinity));
      const deltaTurns = getWrappedDelta(shields[seat], delayObservation(nearestMeteor?.angle) ?? shields[seat], 1);
      return { turn: clamp(Math.trunc(deltaTurns / SHIELD.turnsPerTick), -1, 1) };
    };
  },
};
