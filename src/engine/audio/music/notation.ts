import { generateBoolean, pickItem, type Random } from '../../../core/math/random.ts';
import { ACCIDENTALS, DEGREES_PER_OCTAVE } from './harmony.ts';
import { getStepsPerBar, type SongVariant } from './song.ts';

const REFERENCE_SYNTAX = /^([a-z][a-zA-Z]{2}\w*)(?:([<>])(\d+))?$/;
const NOTE_SYNTAX = /^(~?)([^~!_?:]+)([!_]?)(\??)(?::(\d+(?:\.\d+)?))?$/;
const DEGREE_SYNTAX = /^(v*)([b#]?)([1-9]\d?)$/;
const VELOCITY_BY_MARK: Record<string, number> = { '!': 1, '': 0.75, _: 0.4 };

export interface Degree {
  index: number;
  /** In semitones. */
  accidentalSemitones: number;
}

/** A note or chord of a pattern, before a key and a chord give it pitches. */
export interface PatternNote {
  stepIndex: number;
  stepCount: number;
  degrees: Degree[] | 'chord';
  velocity: number;
  hasSlide: boolean;
}

/**
 * Returns the notes of `pattern`, looped to fill `stepCount` steps, or played once if `stepCount` is omitted. `random`
 * decides alternatives and optional notes anew in each repetition.
 */
export function expandPattern(song: SongVariant, pattern: string, random: Random, stepCount?: number): PatternNote[] {
  const notes: PatternNote[] = [];
  const endStepIndex = stepCount ?? Number.POSITIVE_INFINITY;
  let stepIndex = 0;

  function appendPattern(patternText: string, degreeShift: number): void {
    const startStepIndex = stepIndex;
    for (const token of patternText.trim().split(/\s+/)) {
      if (stepIndex >= endStepIndex) return;
      if (token === '...') stepIndex = endStepIndex;
      else if (token !== '|') {
        const [alternativesText, repeatCount = 1] = token.split('*');
        if (!(Number(repeatCount) >= 1))
          throw new SyntaxError(`Invalid repeat count in "${token}": expected at least 1`);
        for (let i = 0; i < Number(repeatCount); i++)
          appendToken(pickItem(random, alternativesText.split('/')), degreeShift);
      } else if ((stepIndex - startStepIndex) % getStepsPerBar(song) !== 0)
        throw new SyntaxError(
          `Bar line after ${stepIndex - startStepIndex} steps in "${patternText}": expected a multiple of ${getStepsPerBar(song)}`,
        );
    }
  }

  function appendToken(token: string, degreeShift: number): void {
    const [, patternName, directionMark, referenceShift = 0] = REFERENCE_SYNTAX.exec(token) ?? [];
    if (patternName) {
      if (!Object.hasOwn(song.patterns, patternName))
        throw new SyntaxError(`Unknown pattern "${patternName}": it is not a key of song.patterns`);
      appendPattern(
        song.patterns[patternName],
        degreeShift + Number(referenceShift) * (directionMark === '<' ? -1 : 1),
      );
      return;
    }
    const [, slideMark, degreesText, velocityMark, optionalMark, noteStepCount = 1] = NOTE_SYNTAX.exec(token) ?? [];
    if (!degreesText || !Number(noteStepCount))
      throw new SyntaxError(`Invalid token "${token}": expected a note or rest with a step count above 0`);
    if (degreesText !== '.' && stepIndex < endStepIndex && (!optionalMark || generateBoolean(random, 0.5)))
      notes.push({
        stepIndex,
        stepCount: Math.min(Number(noteStepCount), endStepIndex - stepIndex),
        degrees:
          degreesText === 'c'
            ? 'chord'
            : degreesText.split('+').map((degreeText) => parseDegree(degreeText, degreeShift)),
        velocity: VELOCITY_BY_MARK[velocityMark],
        hasSlide: slideMark === '~',
      });
    stepIndex += Number(noteStepCount);
  }

  do appendPattern(pattern, 0);
  while (stepIndex < (stepCount ?? 0));
  return notes;
}

function parseDegree(text: string, degreeShift: number): Degree {
  const [, octaveMarks, accidental, degreeDigits] = DEGREE_SYNTAX.exec(text === 'x' ? '1' : text) ?? [];
  if (!degreeDigits) throw new SyntaxError(`Invalid note "${text}": expected a scale degree of at least 1`);
  return {
    index: Number(degreeDigits) - 1 + degreeShift - DEGREES_PER_OCTAVE * octaveMarks.length,
    accidentalSemitones: ACCIDENTALS[accidental],
  };
}
