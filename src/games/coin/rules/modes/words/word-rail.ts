import { generateFloat, pickItem } from '../../../../../core/math/random.ts';
import type { Emit } from '../../../../../core/simulation/rules.ts';
import { getSpeedMultiplier } from '../../difficulty.ts';
import type { CoinEvent } from '../../events.ts';
import type { RailRock, RockPower, State, TypingState } from '../../state.ts';
import { isRailOpen, MAX_FORCE } from '../../systems/rail.ts';
import { sampleFreeRailPosition } from '../../systems/spawning.ts';
import { throwRock } from '../../systems/throwing.ts';
import { awardSpeedTip } from '../../systems/tips.ts';
import { countLetters, matchText, removeLastLetter, toPlainText } from '../../typing/match-text.ts';
import { isOptionalMark } from '../../typing/plain-spellings.ts';
import {
  addCorrectLetters,
  advanceTypingClock,
  BACKSPACE,
  computeWpm,
  ENTER,
  finishWord,
  MAX_TYPED_LENGTH,
  recordKeyPress,
  resetWord,
} from '../../typing/typing-state.ts';
import { addWordRock, BASE_WORD_FORCE } from '../../typing/word-rock.ts';

export const ROCK_POWERS: RockPower[] = ['fire', 'ice'];
const RAIL_WORD_COUNT = 3;
const WORD_SPACING_PX = 330;
const WORD_CANDIDATE_COUNT = 4;
const MAX_RECENT_WORD_COUNT = 20;
const RECENT_WORD_COST = 4;
const SHARED_INITIAL_COST = 20;
const FORCE_PER_TYPO = 10;
const MIN_WORD_FORCE = 15;

/** `activeTicks` advances only while the rail is open and `state.railRocks` is not empty. */
export function stepWordRail(state: State, typing: TypingState, emit: Emit<CoinEvent>): void {
  if (!isRailOpen(state)) {
    resetWord(typing);
    return;
  }
  if (state.railRocks.length < RAIL_WORD_COUNT) spawnWordRock(state, typing, emit);
  if (state.railRocks.length > 0) advanceTypingClock(typing);
}

/** Samples candidate words and spawns the one of lowest cost, by length, slow keys, recent use and initial. */
function spawnWordRock(state: State, typing: TypingState, emit: Emit<CoinEvent>): void {
  const railPx = sampleFreeRailPosition(state, WORD_SPACING_PX);
  if (railPx === null) return;
  const targetLength = 3 + 2 * getSpeedMultiplier(state) + state.level / 8;
  const railTexts = state.railRocks.map(({ label }) => toPlainText(label));
  let bestWord = '';
  let minCost = Number.POSITIVE_INFINITY;
  for (let attemptIndex = 0; attemptIndex < WORD_CANDIDATE_COUNT; attemptIndex++) {
    const word = pickItem(state.random, typing.words);
    const plainText = toPlainText(word);
    // If one word is a prefix of another, typing the longer word would throw the rock of the prefix.
    if (railTexts.some((railText) => railText.startsWith(plainText) || plainText.startsWith(railText))) continue;
    const cost =
      Math.abs(countLetters(word) - targetLength) / 3 +
      2 * generateFloat(state.random) -
      Number([...typing.slowKeys].some((key) => word.includes(key))) +
      RECENT_WORD_COST * Number(typing.recentWords.includes(word)) +
      SHARED_INITIAL_COST * Number(railTexts.some((railText) => railText[0] === plainText[0]));
    if (cost >= minCost) continue;
    bestWord = word;
    minCost = cost;
  }
  if (!bestWord) return;
  if (typing.recentWords.push(bestWord) > MAX_RECENT_WORD_COUNT) typing.recentWords.shift();
  addWordRock(state, bestWord, railPx, emit);
}

/** Returns the oldest rail rock whose word starts with `typedText`. */
export function findWordRock({ railRocks }: State, typedText: string): RailRock | undefined {
  return railRocks.find(({ label }) => matchText(label, typedText).isPrefix);
}

/** The first letter targets a word and the last throws its rock. A wrong letter is not added to `typedText`. */
export function handleWordLetter(state: State, typing: TypingState, letter: string, emit: Emit<CoinEvent>): void {
  if (letter === BACKSPACE) {
    typing.typedText = removeLastLetter(typing.typedText);
    typing.pressedKeys = typing.typedText && removeLastLetter(typing.pressedKeys);
  }
  if (letter === BACKSPACE || letter === ENTER || isOptionalMark(letter) || !isRailOpen(state)) return;
  const typedText = typing.typedText + letter;
  const rock = findWordRock(state, typedText);
  const word = rock?.label ?? typing.powerWords.find((powerWord) => matchText(powerWord, typedText).isPrefix);
  if (!word && letter === ' ') return;
  recordKeyPress(typing, letter, word !== undefined);
  typing.pressedKeys = (typing.pressedKeys + letter).slice(0, MAX_TYPED_LENGTH);
  if (!word) {
    handleTypo(state, typing, emit);
    return;
  }

  const { wordLength, isComplete } = matchText(word, typedText);
  typing.typedText = typedText;
  state.idleTicks = 0;
  emit({ kind: 'letterTyped', x: rock?.x ?? 0, y: rock?.y ?? 0, progress: wordLength / word.length });
  if (!isComplete) return;
  if (typing.powerWords.includes(word)) {
    typing.power = ROCK_POWERS[typing.powerWords.indexOf(word)];
    emit({ kind: 'powerActivated' });
  }
  if (rock) throwWordRock(state, typing, rock, emit);
  else {
    addCorrectLetters(typing, countLetters(word));
    resetWord(typing);
  }
}

function handleTypo(state: State, typing: TypingState, emit: Emit<CoinEvent>): void {
  const targetRock = typing.typedText && findWordRock(state, typing.typedText);
  if (targetRock) targetRock.force = Math.max(MIN_WORD_FORCE, targetRock.force - FORCE_PER_TYPO);
  else {
    // No rock is targeted, so the typo is excluded from word results. A partially typed power word is discarded.
    typing.typedText = typing.pressedKeys = '';
    typing.wordTypoCount = 0;
  }
  state.combo = state.goldStreak = 0;
  emit({ kind: 'letterMistyped' });
}

function throwWordRock(state: State, typing: TypingState, rock: RailRock, emit: Emit<CoinEvent>): void {
  const { typoCount, durationTicks } = finishWord(typing, rock.label, typing.pressedKeys, true);
  const letterCount = countLetters(rock.label);
  if (typing.power === 'fire') rock.force *= MAX_FORCE / BASE_WORD_FORCE;
  if (typing.power === 'ice') {
    rock.force /= 2;
    rock.size += 2;
  }
  throwRock(state, rock, typoCount === 0, emit);
  awardSpeedTip(state, rock, letterCount, computeWpm(letterCount, durationTicks), emit);
}
