import { createRandom, pickItem, shuffleInPlace } from '../../../../../core/math/random.ts';
import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { CoinEvent } from '../../events.ts';
import { toTicks } from '../../field.ts';
import type { CoinOptions } from '../../options.ts';
import type { SprintState, State, TypingState } from '../../state.ts';
import { throwRock } from '../../systems/throwing.ts';
import { countLetters, matchText } from '../../typing/match-text.ts';
import { isOptionalMark } from '../../typing/plain-spellings.ts';
import {
  addCorrectLetters,
  advanceTypingClock,
  BACKSPACE,
  computeWpm,
  ENTER,
  editTypedText,
  finishWord,
  recordKeyPress,
} from '../../typing/typing-state.ts';
import { replaceWordRock } from '../../typing/word-rock.ts';
import { SENTENCES } from './sentences.ts';

/** Exceeds the number of words on screen, and the number that one tick's input can finish. */
const MIN_QUEUED_WORD_COUNT = 100;
const MAX_SAMPLE_ATTEMPT_COUNT = 4;
const WORD_RANDOM_STREAM = 2;

export function createSprintState({ seconds, text, words, isDrill = false }: CoinOptions, seed: number): SprintState {
  return {
    random: createRandom(seed, WORD_RANDOM_STREAM),
    durationTicks: toTicks(seconds),
    hasSentences: text === 'sentences' && !words,
    isDrill,
    queuedWords: [],
    hasStarted: false,
    isSpaceExpected: false,
  };
}

export function fillSprintQueue(typing: TypingState, { random, queuedWords, hasSentences }: SprintState): void {
  while (queuedWords.length < MIN_QUEUED_WORD_COUNT) {
    if (hasSentences) {
      queuedWords.push(
        ...shuffleInPlace(random, [...SENTENCES])
          .join(' ')
          .split(' '),
      );
      continue;
    }
    let word = pickItem(random, typing.words);
    for (let attemptCount = 1; attemptCount < MAX_SAMPLE_ATTEMPT_COUNT && word === queuedWords.at(-1); attemptCount++)
      word = pickItem(random, typing.words);
    queuedWords.push(word);
  }
}

/** Returns the net WPM in hundredths. The divisor is the whole duration, so quitting early cannot raise the score. */
export function getSprintScore(typing: TypingState, sprint: SprintState): number {
  return Math.round(100 * computeWpm(typing.letterCount, sprint.durationTicks));
}

/** The last correct letter finishes a word, and the trailing space is optional. An earlier space skips the word. */
export function handleSprintLetter(
  state: State,
  typing: TypingState,
  sprint: SprintState,
  letter: string,
  emit: Emit<CoinEvent>,
): void {
  if (state.phase !== 'playing' || isOptionalMark(letter)) return;
  const [word] = sprint.queuedWords;
  const isSeparator = letter === ENTER || (letter === ' ' && !matchText(word, `${typing.typedText} `).isPrefix);
  if (!isSeparator) {
    sprint.hasStarted ||= letter !== BACKSPACE;
    sprint.isSpaceExpected = false;
    editTypedText(state, typing, word, letter, emit);
    if (matchText(word, typing.typedText).isComplete) finishSprintWord(state, typing, sprint, true, emit);
  } else if (typing.typedText) {
    recordKeyPress(typing, ' ', false);
    finishSprintWord(state, typing, sprint, false, emit);
  } else if (sprint.isSpaceExpected) {
    sprint.isSpaceExpected = false;
    recordKeyPress(typing, ' ', true);
    addCorrectLetters(typing, 1);
  }
}

function finishSprintWord(
  state: State,
  typing: TypingState,
  sprint: SprintState,
  isCorrect: boolean,
  emit: Emit<CoinEvent>,
): void {
  const { typoCount } = finishWord(typing, sprint.queuedWords.shift() as string, typing.typedText, isCorrect);
  sprint.isSpaceExpected = isCorrect;
  if (isCorrect && state.railRocks[0]) throwRock(state, state.railRocks[0], typoCount === 0, emit);
  else state.goldStreak = 0;
  emit({ kind: 'wordFinished', isCorrect });
  replaceWordRock(state, sprint.queuedWords[0], emit);
}

/** Returns true once the sprint's duration has elapsed. The timer starts at the first letter. */
export function stepSprint(state: State, typing: TypingState, sprint: SprintState, emit: Emit<CoinEvent>): boolean {
  fillSprintQueue(typing, sprint);
  if (state.railRocks.length === 0) replaceWordRock(state, sprint.queuedWords[0], emit);
  if (!sprint.hasStarted) return false;
  const hasDurationElapsed = typing.activeTicks + 1 >= sprint.durationTicks;
  if (hasDurationElapsed && matchText(sprint.queuedWords[0], typing.typedText).isPrefix)
    addCorrectLetters(typing, countLetters(typing.typedText));
  advanceTypingClock(typing);
  return hasDurationElapsed;
}
