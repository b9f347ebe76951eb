import { type Random, shuffleInPlace } from '../../../../../core/math/random.ts';
import type { Emit } from '../../../../../core/simulation/rules.ts';
import { createCheckpoint } from '../../checkpoint.ts';
import type { CoinEvent } from '../../events.ts';
import { toTicks } from '../../field.ts';
import type { CoinOptions } from '../../options.ts';
import type { SpellingState, State, TypingState } from '../../state.ts';
import { throwRock } from '../../systems/throwing.ts';
import { PHRASE_SPACE } from '../../typing/limits.ts';
import { countLetters, matchText } from '../../typing/match-text.ts';
import { advanceTypingClock, ENTER, editTypedText, finishWord } from '../../typing/typing-state.ts';
import { replaceWordRock } from '../../typing/word-rock.ts';

/** The number of words in a run on a built-in list. */
export const DEFAULT_SPELLING_WORD_COUNT = 20;
export const FIRST_ATTEMPT_CENTS = 10;
export const LATER_ATTEMPT_CENTS = 3;
const MAX_ATTEMPT_COUNT = 3;
/** The number of other words that are prompted before a missed word is retried. */
const RETRY_GAP_WORD_COUNT = 3;
const BASE_PROMPT_TICKS = toTicks(1.4);
const PROMPT_TICKS_PER_LETTER = toTicks(0.18);
const CORRECT_FEEDBACK_TICKS = toTicks(0.8);
/** Ticks after a wrong answer in which Enter is ignored, so that a double press does not dismiss the correction. */
const MIN_CORRECTION_TICKS = toTicks(0.6);

export function createSpellingState(random: Random, typing: TypingState, options: CoinOptions): SpellingState {
  const testWords = shuffleInPlace(random, [...new Set(typing.words)]);
  if (!options.words) testWords.length = DEFAULT_SPELLING_WORD_COUNT;
  const queuedWords = [...(options.checkpoint?.queuedWords ?? testWords)];
  return {
    isSpoken: options.prompt === 'spoken',
    wordCount: testWords.length,
    queuedWords,
    wordPhase: 'next',
    wordPhaseTicks: 0,
  };
}

export function getPromptTicks(word: string): number {
  return BASE_PROMPT_TICKS + PROMPT_TICKS_PER_LETTER * countLetters(word);
}

function enterWordPhase(spelling: SpellingState, wordPhase: SpellingState['wordPhase']): void {
  spelling.wordPhase = wordPhase;
  spelling.wordPhaseTicks = 0;
}

function promptWord(spelling: SpellingState, emit: Emit<CoinEvent>): void {
  enterWordPhase(spelling, 'prompt');
  emit({ kind: 'wordPrompted', word: spelling.queuedWords[0] });
}

/** A letter hides the word. Enter submits the answer, or repeats the prompt if `typing.typedText` is empty. */
export function handleSpellingLetter(
  state: State,
  typing: TypingState,
  spelling: SpellingState,
  letter: string,
  emit: Emit<CoinEvent>,
): void {
  const { wordPhase, wordPhaseTicks, queuedWords } = spelling;
  if (wordPhase === 'correction' && wordPhaseTicks >= MIN_CORRECTION_TICKS && (letter === ENTER || letter === ' '))
    enterWordPhase(spelling, 'next');
  if (state.phase !== 'playing' || (wordPhase !== 'prompt' && wordPhase !== 'answer')) return;
  const isSubmitKey = letter === ENTER || (letter === ' ' && !queuedWords[0].includes(PHRASE_SPACE));
  if (!isSubmitKey) {
    spelling.wordPhase = 'answer';
    editTypedText(state, typing, queuedWords[0], letter, emit);
  } else if (typing.typedText) submitAnswer(state, typing, spelling, emit);
  else if (letter === ENTER && wordPhase === 'answer') promptWord(spelling, emit);
}

function submitAnswer(state: State, typing: TypingState, spelling: SpellingState, emit: Emit<CoinEvent>): void {
  const word = spelling.queuedWords.shift() as string;
  const answer = typing.typedText.replace(/ +$/, '');
  const { isCorrect } = finishWord(typing, word, answer, matchText(word, answer).isComplete);
  const attemptCount = typing.results.filter((result) => result.word === word).length;
  if (isCorrect) {
    state.statistics.cents += attemptCount === 1 ? FIRST_ATTEMPT_CENTS : LATER_ATTEMPT_CENTS;
    throwRock(state, state.railRocks[0], attemptCount === 1, emit);
  } else if (attemptCount < MAX_ATTEMPT_COUNT) spelling.queuedWords.splice(RETRY_GAP_WORD_COUNT, 0, word);
  enterWordPhase(spelling, isCorrect ? 'confirmation' : 'correction');
  state.checkpoint = createCheckpoint(state);
  emit({ kind: 'wordFinished', isCorrect });
}

/** Returns true once `queuedWords` is exhausted. */
export function stepSpelling(
  state: State,
  typing: TypingState,
  spelling: SpellingState,
  emit: Emit<CoinEvent>,
): boolean {
  const { wordPhase, queuedWords } = spelling;
  spelling.wordPhaseTicks++;
  if (wordPhase === 'answer') advanceTypingClock(typing);
  if (wordPhase === 'prompt' && spelling.wordPhaseTicks >= getPromptTicks(queuedWords[0]))
    enterWordPhase(spelling, 'answer');
  if (wordPhase === 'next' || (wordPhase === 'confirmation' && spelling.wordPhaseTicks >= CORRECT_FEEDBACK_TICKS)) {
    if (queuedWords.length === 0) return true;
    replaceWordRock(state, queuedWords[0], emit);
    promptWord(spelling, emit);
  }
  return false;
}
