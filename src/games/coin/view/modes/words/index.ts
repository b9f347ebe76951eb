import type { Summary } from '../../../../../engine/game-definition.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { toTicks } from '../../../rules/field.ts';
import type { State, TypingState } from '../../../rules/state.ts';
import { isRailOpen } from '../../../rules/systems/rail.ts';
import type { CabinetLayout } from '../../camera.ts';
import { HINT_PINK } from '../../palette.ts';
import { SOUNDS } from '../../sounds.ts';
import { SLOW_KEYS_KEY } from '../lists/custom-lists.ts';
import type { ModeView } from '../mode-view.ts';
import { applyCostume, drawAttractScreen, getGreeting } from '../named-customers.ts';
import { handleTipEvent } from '../tips.ts';
import { createTypedTextReader } from '../typing/typed-text-reader.ts';
import { getAccuracyPercent, getNetWpm } from '../typing/typing-statistics.ts';
import { getTypingSummary } from '../typing/typing-summary.ts';
import { getKeyboardMessage, handleKeyEvent } from '../typing/typing-view.ts';
import { drawPowerWords, drawWordRocks } from './draw-words.ts';
import { readGamepadLetter } from './gamepad-typing.ts';

const TYPO_FEEDBACK_TICKS = toTicks(0.25);
const TYPIST_MIN_LETTER_COUNT = 250;
const TYPIST_MIN_ACCURACY_PERCENT = 98;

export function createModeView(context: ViewContext, layout: CabinetLayout): ModeView {
  const textReader = createTypedTextReader();
  let lastTypoTick = Number.NEGATIVE_INFINITY;

  return {
    customizeAppearance: applyCostume,
    adjustInput(input, controls, state) {
      input.typed = textReader.readText(controls, state);
      if (context.device === 'pad') input.typed += readGamepadLetter(controls, state);
    },
    handleEvent(event, state) {
      const typingState = state.typing as TypingState;
      handleKeyEvent(context, layout, event);
      handleTipEvent(context, layout, event, state);
      if (event.kind === 'letterMistyped') lastTypoTick = state.tick;
      else if (event.kind === 'powerActivated') {
        context.playSound(SOUNDS.jump, 0, typingState.power === 'fire' ? 0.6 : 1.5);
        context.announceText(`${typingState.power} rocks`);
      } else if (event.kind === 'customerEntered' && state.level === 2) {
        const [fireWord, iceWord] = typingState.powerWords;
        context.showHint(`Type “${fireWord}” for fast rocks, or “${iceWord}” for big slow ones.`);
      } else if (event.kind === 'shipWrecked' || event.kind === 'customerWon') {
        if (typingState.slowKeys && typingState.slowKeys !== context.storage.getItems()[SLOW_KEYS_KEY])
          context.storage.setItem(SLOW_KEYS_KEY, typingState.slowKeys);
        if (
          typingState.letterCount >= TYPIST_MIN_LETTER_COUNT &&
          getAccuracyPercent(typingState) >= TYPIST_MIN_ACCURACY_PERCENT
        )
          context.unlockAchievement('typist');
      }
    },
    getMessage(state) {
      if (state.phase !== 'playing' || state.statistics.throwCount > 0) return getGreeting(state);
      if (context.device === 'pad')
        return { lines: ['PRESS THE BUTTONS BESIDE A WORD', 'THE LAST ONE THROWS IT'], color: HINT_PINK };
      return getKeyboardMessage(context, 'TYPE THE WORD ON A ROCK', 'ITS LAST LETTER THROWS IT');
    },
    drawRailRocks(drawList, state, frame) {
      drawWordRocks(drawList, state, frame, layout, context, state.tick - lastTypoTick < TYPO_FEEDBACK_TICKS);
    },
    drawBanners(drawList, state) {
      if (isRailOpen(state)) drawPowerWords(drawList, state, layout, context.device, textReader.pendingText);
      drawAttractScreen(drawList, state, layout, context.device);
    },
    getPanelRows(state) {
      const typingState = state.typing as TypingState;
      return [
        ['CUSTOMER', state.level],
        ['WPM', Math.round(getNetWpm(typingState))],
        ['ACCURACY', `${Math.floor(getAccuracyPercent(typingState))}%`],
        ['STREAK', state.goldStreak],
        ['TIPS', `${state.statistics.tipCents}¢`],
      ];
    },
  };
}

export function getModeSummary({ typing, statistics }: State, baseSummary: Summary): Summary {
  const typingSummary = getTypingSummary(typing as TypingState);
  return {
    ...typingSummary,
    headline: baseSummary.headline,
    statistics: [['Tips', `${statistics.tipCents}¢`], ...typingSummary.statistics],
    totals: { ...baseSummary.totals, 'Words typed': statistics.throwCount },
  };
}
