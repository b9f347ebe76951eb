import { TICKS_PER_SECOND } from '../../../../../core/simulation/rules.ts';
import type { Summary } from '../../../../../engine/game-definition.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { toTicks } from '../../../rules/field.ts';
import { getSprintScore } from '../../../rules/modes/sprint/sprint.ts';
import type { SprintState, State, TypingState } from '../../../rules/state.ts';
import { matchText } from '../../../rules/typing/match-text.ts';
import type { CabinetLayout } from '../../camera.ts';
import { drawGlassBanner, getTicksSinceEnding } from '../../draw/banners.ts';
import type { Message } from '../../marquee/messages.ts';
import { AIM_BLUE, BEAM_WHITE, COIN_GOLD, FAIL_RED } from '../../palette.ts';
import { SOUNDS } from '../../sounds.ts';
import type { ModeView } from '../mode-view.ts';
import { applyCostume } from '../named-customers.ts';
import { createTypedTextReader } from '../typing/typed-text-reader.ts';
import { getAccuracyPercent, getNetWpm, getRawWpm } from '../typing/typing-statistics.ts';
import { getTypingSummary } from '../typing/typing-summary.ts';
import { drawWordRock, getKeyboardMessage, handleKeyEvent } from '../typing/typing-view.ts';
import { drawWordLines } from './draw-word-lines.ts';
import { saveSprintRecord } from './history.ts';

const WORDS_PER_COIN = 4;
const WARNING_SECONDS = 5;
/** The live WPM is hidden below this number of active ticks, because the first words give outlier values. */
const MIN_SPEED_TICKS = toTicks(2);

type SprintRunState = State & { typing: TypingState; sprint: SprintState };

function getRemainingSeconds({ typing, sprint }: SprintRunState): number {
  return Math.ceil((sprint.durationTicks - typing.activeTicks) / TICKS_PER_SECOND);
}

function formatFinalWpm({ typing, sprint }: SprintRunState): string {
  return (getSprintScore(typing, sprint) / 100).toFixed(2);
}

/** The message is constant while the timer runs, to avoid distracting from the words. */
function getMessage(context: ViewContext, state: SprintRunState): Message {
  if (state.phase !== 'playing') return { lines: ['HANDS OFF THE KEYS', 'I AM COUNTING'], color: COIN_GOLD };
  if (state.sprint.hasStarted) return { lines: ['EVERY WORD IS A ROCK', 'DO NOT LOOK AT ME. TYPE.'], color: AIM_BLUE };
  return getKeyboardMessage(context, 'TYPE THE WORDS', 'YOUR FIRST KEY STARTS THE CLOCK');
}

function saveFinishedSprint({ storage, isAssisted }: ViewContext, { typing, sprint }: SprintRunState): void {
  // A slowed game clock overstates the speed.
  if (sprint.isDrill || typing.letterCount === 0 || isAssisted) return;
  saveSprintRecord(storage, {
    finishedAtMs: Date.now(),
    seconds: sprint.durationTicks / TICKS_PER_SECOND,
    wpm: getSprintScore(typing, sprint) / 100,
    accuracyPercent: Math.floor(getAccuracyPercent(typing)),
  });
}

export function createModeView(context: ViewContext, layout: CabinetLayout): ModeView<SprintRunState> {
  const textReader = createTypedTextReader();
  let firstVisibleIndex = 0;
  return {
    customizeAppearance: applyCostume,
    adjustInput(input, controls, state) {
      input.typed = textReader.readText(controls, state);
    },
    handleEvent(event, state) {
      handleKeyEvent(context, layout, event);
      if (event.kind === 'wordFinished' && !event.isCorrect) context.playSound(SOUNDS.fail, 0, 1.5, 0.4);
      if (event.kind === 'testFinished') saveFinishedSprint(context, state);
    },
    getMessage: (state) => getMessage(context, state),
    drawRailRocks(drawList, state, frame) {
      for (const rock of state.railRocks) {
        const { wordLength, isPrefix } = matchText(rock.label, state.typing.typedText);
        drawWordRock(
          drawList,
          state,
          frame,
          layout,
          rock,
          isPrefix ? COIN_GOLD : FAIL_RED,
          wordLength / rock.label.length,
        );
      }
    },
    drawBanners(drawList, state) {
      if (state.phase === 'playing') {
        drawList.layer = drawList.overlayLayer;
        firstVisibleIndex = drawWordLines(
          drawList,
          layout,
          state.typing,
          state.sprint,
          firstVisibleIndex,
          textReader.pendingText,
        );
        return;
      }
      const lines = [{ content: 'WORDS A MINUTE', color: BEAM_WHITE }];
      const elapsedTicks = getTicksSinceEnding(state);
      drawGlassBanner(drawList, layout, {
        title: formatFinalWpm(state),
        lines,
        color: COIN_GOLD,
        size: 64,
        y: 120,
        elapsedTicks,
      });
    },
    getScoreCells(state) {
      const remainingSeconds = getRemainingSeconds(state);
      return [
        {
          label: 'SECONDS',
          value: String(remainingSeconds),
          color: remainingSeconds <= WARNING_SECONDS ? FAIL_RED : BEAM_WHITE,
        },
        { label: 'ACCURACY', value: `${Math.floor(getAccuracyPercent(state.typing))}%`, color: BEAM_WHITE },
      ];
    },
    getPlayerScore: ({ typing, statistics }) => ({
      coinCount: Math.ceil(statistics.throwCount / WORDS_PER_COIN),
      label: 'WPM',
      value: typing.activeTicks < MIN_SPEED_TICKS ? '-' : String(Math.round(getNetWpm(typing))),
    }),
    getPanelRows: ({ typing, statistics, goldStreak }) => [
      ['WORDS', statistics.throwCount],
      ['RAW', typing.activeTicks < MIN_SPEED_TICKS ? '-' : Math.round(getRawWpm(typing))],
      ['STREAK', goldStreak],
      ['WRECKS', statistics.wreckCount],
    ],
  };
}

export function getModeSummary(state: SprintRunState, baseSummary: Summary): Summary {
  return {
    ...getTypingSummary(state.typing),
    headline: state.phase === 'over' ? 'Words a minute' : 'Test abandoned',
    scoreText: formatFinalWpm(state),
    totals: { ...baseSummary.totals, 'Words typed': state.statistics.throwCount },
  };
}
