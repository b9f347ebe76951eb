import type { Rect } from '../../../../../core/math/geometry.ts';
import { WHITE } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawArc, drawLine, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawText, fitTextSize, MIN_TEXT_PX } from '../../../../../engine/graphics/text.ts';
import { drawGauge } from '../../../../../engine/hud/gauge.ts';
import { getPromptTicks } from '../../../rules/modes/spelling/spelling.ts';
import type { SpellingState, TypingState } from '../../../rules/state.ts';
import { matchText } from '../../../rules/typing/match-text.ts';
import type { CabinetLayout } from '../../camera.ts';
import { AIM_BLUE, COIN_GOLD, FAIL_RED, LABEL_TAN } from '../../palette.ts';
import { drawLabel, drawLabelBackground, fitWordStyle, getTextPanelBounds } from '../typing/typing-view.ts';
import { drawWord, isRightToLeft, measureWord, type WordStyle } from '../typing/word-text.ts';

const PANEL_HEIGHT = 130;
const PANEL_PADDING = 20;
const WORD_SIZE = 46;
const WORD_OFFSET_Y = 52;
const CAPTION_SIZE = 12;
const GAUGE_HEIGHT = 4;
const CARET_BLINK_TICKS = 30;
const SPEAKER_POINTS = [-30, -9, -18, -9, -2, -22, -2, 22, -18, 9, -30, 9];

function drawCaption(drawList: DrawList, panelBounds: Rect, text: string): void {
  const textSize = fitTextSize(
    text,
    Math.max(CAPTION_SIZE, MIN_TEXT_PX / drawList.camera.scale),
    panelBounds.width - PANEL_PADDING,
  );
  setStyle(drawList, LABEL_TAN, 1, 1, 0);
  drawText(drawList, text, 0, panelBounds.y + panelBounds.height - PANEL_PADDING, textSize, 'center');
}

function drawSpeakerIcon(drawList: DrawList, y: number): void {
  setStyle(drawList, AIM_BLUE, 1, 2, 0);
  drawShape(drawList, 'loop', SPEAKER_POINTS, 0, y);
  for (const radius of [12, 22, 32]) drawArc(drawList, 0, y, radius, -0.7, 0.7);
}

function drawAnswer(drawList: DrawList, text: string, y: number, style: WordStyle, isCaretVisible: boolean): void {
  if (text) drawWord(drawList, text, 0, y, style);
  const caretX = (isRightToLeft(text) ? -1 : 1) * (measureWord(text, style.language, style.size) / 2 + 4);
  setStyle(drawList, COIN_GOLD, isCaretVisible ? 1 : 0.3, 2.5, 0);
  drawLine(drawList, caretX, y - style.size / 2, caretX, y + style.size / 2);
}

/** `isSpoken` hides the word during the prompt. `pendingText` is the text that an input method is composing. */
export function drawSpellingPanel(
  drawList: DrawList,
  layout: CabinetLayout,
  typing: TypingState,
  { wordPhase, wordPhaseTicks, queuedWords }: SpellingState,
  isSpoken: boolean,
  pendingText: string,
): void {
  const panelBounds = getTextPanelBounds(layout, PANEL_HEIGHT);
  const y = panelBounds.y + WORD_OFFSET_Y;
  const getWordStyle = (text: string, color: number, size = WORD_SIZE): WordStyle =>
    fitWordStyle(text, { language: typing.language, size, color }, panelBounds.width - 2 * PANEL_PADDING);
  drawLabelBackground(
    drawList,
    panelBounds,
    wordPhase === 'correction' ? FAIL_RED : wordPhase === 'confirmation' ? COIN_GOLD : AIM_BLUE,
  );

  if (wordPhase === 'prompt' && !pendingText) {
    const [word] = queuedWords;
    if (isSpoken) drawSpeakerIcon(drawList, y);
    else drawWord(drawList, word, 0, y, getWordStyle(word, AIM_BLUE));
    drawGauge(drawList, { ...panelBounds, height: GAUGE_HEIGHT }, 1 - wordPhaseTicks / getPromptTicks(word), {
      color: AIM_BLUE,
      glow: 0,
    });
    drawCaption(drawList, panelBounds, isSpoken ? 'LISTEN, THEN TYPE IT' : 'REMEMBER IT, THEN TYPE IT');
  } else if (wordPhase === 'prompt' || wordPhase === 'answer') {
    const answer = typing.typedText + pendingText;
    drawAnswer(
      drawList,
      answer,
      y,
      getWordStyle(answer, WHITE),
      Math.floor(wordPhaseTicks / CARET_BLINK_TICKS) % 2 === 0,
    );
    drawCaption(drawList, panelBounds, answer ? 'ENTER CHECKS IT' : 'TYPE IT. ENTER REPEATS IT');
  } else if (wordPhase !== 'next') {
    const { word, typedText, isCorrect } = typing.results[typing.results.length - 1];
    drawWord(drawList, word, 0, y, {
      ...getWordStyle(word, WHITE),
      typedLength: matchText(word, typedText).wordLength,
    });
    drawCaption(drawList, panelBounds, isCorrect ? 'CORRECT' : 'LIKE THIS. PRESS ENTER');
    if (isCorrect || !typedText) return;
    const answerStyle = getWordStyle(typedText, FAIL_RED, 0.7 * WORD_SIZE);
    const answerY = panelBounds.y - answerStyle.size;
    const halfWidth = measureWord(typedText, typing.language, answerStyle.size) / 2;
    drawLabel(drawList, typedText, 0, answerY, answerStyle);
    setStyle(drawList, FAIL_RED, 0.7, 1, 0);
    drawLine(drawList, -halfWidth, answerY, halfWidth, answerY);
  }
}
