import { WHITE } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawLine, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawGauge } from '../../../../../engine/hud/gauge.ts';
import type { SprintState, TypingState } from '../../../rules/state.ts';
import { matchText } from '../../../rules/typing/match-text.ts';
import type { CabinetLayout } from '../../camera.ts';
import { AIM_BLUE, COIN_GOLD, FAIL_RED, HINT_PINK } from '../../palette.ts';
import { drawLabel, drawLabelBackground, fitWordStyle, getTextPanelBounds } from '../typing/typing-view.ts';
import { drawWord, isRightToLeft, measureWord, type WordStyle } from '../typing/word-text.ts';

const WORD_SIZE = 27;
const MIN_WORD_SIZE_PX = 18;
const LINE_COUNT = 2;
/** As fractions of the font size. */
const LINE_HEIGHT_EM = 1.6;
const WORD_GAP_EM = 0.5;
const PANEL_PADDING_EM = 0.5;
const TIME_GAUGE_HEIGHT = 4;
const QUEUED_WORD_COLOR = 0xb4c8e0;
const FINISHED_WORD_ALPHA = 0.55;

/** A word with its index in the whole test, and the offset of its center from the start of its line. */
interface LineWord {
  wordIndex: number;
  word: string;
  style: WordStyle;
  centerOffset: number;
  width: number;
}

/** Returns the words from `firstIndex` that fit in `maxWidth`, and at least one. */
function computeLine(
  typing: TypingState,
  sprint: SprintState,
  firstIndex: number,
  fontSize: number,
  maxWidth: number,
): LineWord[] {
  const { results, language } = typing;
  const line: LineWord[] = [];
  let lineWidth = 0;
  for (let wordIndex = firstIndex; wordIndex < results.length + sprint.queuedWords.length; wordIndex++) {
    const word = results[wordIndex]?.word ?? sprint.queuedWords[wordIndex - results.length];
    const style = fitWordStyle(word, { language, size: fontSize, color: QUEUED_WORD_COLOR }, maxWidth);
    const width = measureWord(word, language, style.size);
    if (line.length > 0 && lineWidth + width > maxWidth) break;
    line.push({ wordIndex, word, style, centerOffset: lineWidth + width / 2, width });
    lineWidth += width + WORD_GAP_EM * fontSize;
  }
  return line;
}

function drawLineWord(
  drawList: DrawList,
  typing: TypingState,
  lineWord: LineWord,
  x: number,
  y: number,
  pendingText: string,
): void {
  const { wordIndex, word, style, width } = lineWord;
  const result = typing.results[wordIndex];
  if (result) {
    drawWord(drawList, word, x, y, {
      ...style,
      color: result.isCorrect ? COIN_GOLD : FAIL_RED,
      alpha: FINISHED_WORD_ALPHA,
    });
    setStyle(drawList, FAIL_RED, 1, 1.5, 0);
    if (!result.isCorrect) drawLine(drawList, x - width / 2, y, x + width / 2, y);
  } else if (wordIndex === typing.results.length) {
    const { isPrefix, wordLength } = matchText(word, typing.typedText);
    drawWord(drawList, word, x, y, { ...style, color: isPrefix ? WHITE : FAIL_RED, typedLength: wordLength });
    if (isPrefix && !pendingText) return;
    const echoText = typing.typedText + pendingText;
    const echoStyle = { ...style, size: 0.85 * style.size, color: isPrefix ? HINT_PINK : FAIL_RED };
    drawLabel(drawList, echoText, x, y - 2.1 * style.size, fitWordStyle(echoText, echoStyle, width + 2 * style.size));
  } else drawWord(drawList, word, x, y, style);
}

/**
 * Draws the line that has the current word and the line after it. Words do not move until a line is finished.
 * `firstIndex` is the index of the first word that was drawn in the previous frame. Returns its new value.
 */
export function drawWordLines(
  drawList: DrawList,
  layout: CabinetLayout,
  typing: TypingState,
  sprint: SprintState,
  firstIndex: number,
  pendingText: string,
): number {
  const fontSize = Math.max(WORD_SIZE, MIN_WORD_SIZE_PX / drawList.camera.scale);
  const padding = PANEL_PADDING_EM * fontSize;
  const panelBounds = getTextPanelBounds(layout, LINE_COUNT * LINE_HEIGHT_EM * fontSize + padding);
  const getLine = (wordIndex: number): LineWord[] =>
    computeLine(typing, sprint, wordIndex, fontSize, panelBounds.width - 2 * padding);
  const currentWordIndex = typing.results.length;
  let lineStartIndex = Math.min(firstIndex, currentWordIndex);
  let line = getLine(lineStartIndex);
  while (lineStartIndex + line.length <= currentWordIndex) {
    lineStartIndex += line.length;
    line = getLine(lineStartIndex);
  }

  const isReversed = isRightToLeft(typing.words[0]);
  drawLabelBackground(drawList, panelBounds, AIM_BLUE);
  const remainingFraction = 1 - typing.activeTicks / sprint.durationTicks;
  drawGauge(drawList, { ...panelBounds, height: TIME_GAUGE_HEIGHT }, remainingFraction, {
    color: COIN_GOLD,
    isReversed,
    glow: 0,
  });
  for (const [lineIndex, lineWords] of [line, getLine(lineStartIndex + line.length)].entries()) {
    const y = panelBounds.y + padding / 2 + (lineIndex + 0.5) * LINE_HEIGHT_EM * fontSize;
    for (const lineWord of lineWords) {
      const x = (isReversed ? -1 : 1) * (panelBounds.x + padding + lineWord.centerOffset);
      drawLineWord(drawList, typing, lineWord, x, y, pendingText);
    }
  }
  return lineStartIndex;
}
