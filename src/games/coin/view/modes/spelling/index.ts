import { showFloatingText } from '../../../../../engine/effects/floating-text.ts';
import type { Summary } from '../../../../../engine/game-definition.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { FIRST_ATTEMPT_CENTS, LATER_ATTEMPT_CENTS } from '../../../rules/modes/spelling/spelling.ts';
import type { SpellingState, State, TypingState, WordResult } from '../../../rules/state.ts';
import type { CabinetLayout } from '../../camera.ts';
import { drawGlassBanner, drawIntroBanner, getTicksSinceEnding, SKIP_PROMPTS } from '../../draw/banners.ts';
import type { Message } from '../../marquee/messages.ts';
import { AIM_BLUE, BEAM_WHITE, COIN_GOLD, LOCKED_GREY } from '../../palette.ts';
import { SOUNDS } from '../../sounds.ts';
import type { ModeView } from '../mode-view.ts';
import { applyCostume } from '../named-customers.ts';
import { createTypedTextReader } from '../typing/typed-text-reader.ts';
import { drawWordRock, getKeyboardMessage } from '../typing/typing-view.ts';
import { drawSpellingPanel } from './draw-spelling-panel.ts';
import { findLocalVoice, speakWord } from './speech.ts';

type SpellingRunState = State & { typing: TypingState; spelling: SpellingState };

/** Returns `results` grouped by word, in the order of each word's first prompt. */
function groupAttempts({ results }: TypingState): WordResult[][] {
  return [...Map.groupBy(results, ({ word }) => word).values()];
}

function countFirstAttemptSuccesses(typing: TypingState): number {
  return groupAttempts(typing).filter(([{ isCorrect }]) => isCorrect).length;
}

function getMessage(context: ViewContext, { phase, typing, spelling }: SpellingRunState): Message {
  if (phase === 'ending' || phase === 'over') return { lines: ['THAT IS THE LIST', 'PENCILS DOWN'], color: COIN_GOLD };
  if (typing.results.length === 0) return getKeyboardMessage(context, 'SPELL THE WORD', 'AND I WILL THROW IT');
  if (spelling.wordPhase === 'correction') return { lines: ['NOT QUITE', 'HAVE A GOOD LOOK AT IT'], color: AIM_BLUE };
  return { lines: ['THERE IS NO CLOCK', 'ONLY ROCKS'], color: AIM_BLUE };
}

export function createModeView(context: ViewContext, layout: CabinetLayout): ModeView<SpellingRunState> {
  const textReader = createTypedTextReader();
  /** Whether speech synthesis failed for the current word, which is then drawn instead. */
  let isSpeechUnavailable = false;
  // Browsers load the voice list asynchronously after the first `getVoices` call.
  findLocalVoice('en');

  function presentWord(word: string, { typing, spelling }: SpellingRunState): void {
    const voice = spelling.isSpoken && !context.isDemo ? findLocalVoice(typing.language) : undefined;
    const handleSpeechFailure = (): void => {
      isSpeechUnavailable = true;
      if (spelling.isSpoken) context.showHint('This device cannot speak the list’s language, so the words are shown.');
      context.announceText(word);
    };
    isSpeechUnavailable = false;
    if (voice) speakWord(word, voice, handleSpeechFailure);
    else handleSpeechFailure();
  }

  return {
    customizeAppearance: applyCostume,
    adjustInput(input, controls, state) {
      input.typed = textReader.readText(controls, state);
    },
    handleEvent(event, state) {
      // `letterTyped` and `letterMistyped` both play `SOUNDS.key`, because distinct sounds would reveal the spelling.
      if (event.kind === 'letterTyped' || event.kind === 'letterMistyped') context.playSound(SOUNDS.key);
      else if (event.kind === 'wordPrompted') presentWord(event.word, state);
      else if (event.kind === 'wordFinished') {
        const { word } = state.typing.results[state.typing.results.length - 1];
        const cents = state.goldStreak > 0 ? FIRST_ATTEMPT_CENTS : LATER_ATTEMPT_CENTS;
        context.playSound(event.isCorrect ? SOUNDS.coin : SOUNDS.typo);
        context.announceText(event.isCorrect ? 'Correct.' : `It is spelt ${[...word].join(', ')}. Press Enter.`);
        if (event.isCorrect)
          showFloatingText(context.floatingTexts, `+${cents}¢`, { x: 0, y: 90, size: 24, color: COIN_GOLD });
      }
    },
    getMessage: (state) => getMessage(context, state),
    drawRailRocks(drawList, state, frame) {
      const color = state.spelling.wordPhase === 'correction' ? LOCKED_GREY : AIM_BLUE;
      for (const rock of state.railRocks) drawWordRock(drawList, state, frame, layout, rock, color, 0);
    },
    drawBanners(drawList, state) {
      const { phase, phaseTicks, typing, spelling } = state;
      if (phase === 'intro') {
        const lineTexts = [
          spelling.isSpoken ? 'HEAR THE WORD.' : 'SEE THE WORD.',
          'TYPE IT, THEN PRESS ENTER.',
          'MISSED WORDS COME BACK.',
        ];
        const lines = lineTexts.map((content) => ({ content, color: BEAM_WHITE }));
        drawIntroBanner(drawList, layout, phaseTicks, 'SPELLING', lines, SKIP_PROMPTS[context.device]);
      } else if (phase === 'playing') {
        drawList.layer = drawList.overlayLayer;
        drawSpellingPanel(
          drawList,
          layout,
          typing,
          spelling,
          spelling.isSpoken && !isSpeechUnavailable,
          textReader.pendingText,
        );
      } else {
        const title = `${countFirstAttemptSuccesses(typing)} OF ${spelling.wordCount}`;
        const lines = [{ content: 'RIGHT FIRST TIME', color: BEAM_WHITE }];
        drawGlassBanner(drawList, layout, {
          title,
          lines,
          color: COIN_GOLD,
          size: 48,
          y: 120,
          elapsedTicks: getTicksSinceEnding(state),
        });
      }
    },
    getScoreCells({ typing, spelling: { queuedWords, wordCount } }) {
      return [
        {
          label: 'TO GO',
          value: String(queuedWords.length),
          color: BEAM_WHITE,
          fraction: 1 - queuedWords.length / wordCount,
        },
        {
          label: 'RIGHT',
          value: String(typing.results.filter(({ isCorrect }) => isCorrect).length),
          color: BEAM_WHITE,
        },
      ];
    },
    getPanelRows: ({ level, statistics, typing }) => [
      ['CUSTOMER', level],
      ['MISSES', typing.results.filter(({ isCorrect }) => !isCorrect).length],
      ['WRECKS', statistics.wreckCount],
    ],
  };
}

export function getModeSummary({ phase, typing, spelling }: SpellingRunState, baseSummary: Summary): Summary {
  const attemptGroups = groupAttempts(typing).sort(([a], [b]) => Number(a.isCorrect) - Number(b.isCorrect));
  const missedWords = attemptGroups.flatMap(([{ word, isCorrect }]) => (isCorrect ? [] : [word]));
  const describeOutcome = (attempts: WordResult[]): string =>
    attempts[0].isCorrect
      ? 'Right'
      : attempts[attempts.length - 1].isCorrect
        ? `Right on try ${attempts.length}`
        : 'Missed';
  const rows = attemptGroups.map((attempts) => [
    attempts[0].word,
    attempts.map(({ typedText }) => typedText).join(', '),
    describeOutcome(attempts),
  ]);
  const drillOptions = {
    mode: 'spelling',
    words: missedWords.join(' '),
    language: typing.language,
    prompt: spelling.isSpoken ? 'spoken' : 'shown',
  };
  return {
    headline: phase === 'over' ? 'Pencils down' : 'Test abandoned',
    statistics: [['Right first time', `${countFirstAttemptSuccesses(typing)} of ${spelling.wordCount}`]],
    tables: rows.length > 0 ? [{ caption: 'Results', columns: ['Word', 'You typed', 'Result'], rows }] : [],
    nextRun: missedWords.length > 0 ? { label: 'Drill these words', options: drillOptions } : undefined,
    totals: { ...baseSummary.totals, 'Words spelt': typing.results.filter(({ isCorrect }) => isCorrect).length },
  };
}
