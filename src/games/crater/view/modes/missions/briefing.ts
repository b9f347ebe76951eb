// Draws the briefing card: the rival's `openingLine`, the star conditions, and the new items.
import { clamp } from '../../../../../core/math/geometry.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawLine, drawRect, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawText, fitTextSize, measureText } from '../../../../../engine/graphics/text.ts';
import { getFadeAlpha } from '../../../../../engine/hud/banner.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { getMission } from '../../../rules/modes/missions/goals.ts';
import type { State } from '../../../rules/state.ts';
import { getSmallTextSize } from '../../draw/label.ts';
import { createPose, drawTank } from '../../draw/tank-sprite.ts';
import { drawItemIcon, ITEM_STYLES } from '../../item-styles.ts';
import { capitalizeWord, formatConfirmControl } from '../../labels.ts';
import { BACKGROUND_COLOR, FLASH_COLOR, MUTED_TEXT_COLOR, TANK_STYLES, TEXT_COLOR } from '../../palette.ts';
import { getStyleIndex } from '../../tank-styles.ts';
import { formatStarConditions, GOAL_NAMES, getNewItemIds, getSpeaker, MISSION_SCRIPTS } from './script.ts';

const CHARACTERS_PER_TICK = 0.8;
/** Lengths in multiples of the text size. */
const CARD_DIMENSIONS = { maxWidth: 50, padding: 1.4, rowHeight: 1.85, portraitWidth: 7.5 };
const MIN_SPEECH_ROW_COUNT = 3;
/** Below this card width, an item's name and description are drawn on separate rows. */
const MIN_SINGLE_ROW_ITEM_WIDTH = 42;

export function countRevealedCharacters({ phaseTicks, round }: State): number {
  return Math.min(MISSION_SCRIPTS[round - 1][1].length, Math.floor(phaseTicks * CHARACTERS_PER_TICK));
}

function wrapText(text: string, textSize: number, maxWidthPx: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const extendedLine = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measureText(extendedLine, textSize) <= maxWidthPx) lines[lines.length - 1] = extendedLine;
    else lines.push(word);
  }
  return lines;
}

export function drawBriefing(drawList: DrawList, context: ViewContext, state: State): void {
  const { safeArea } = drawList;
  const mission = getMission(state);
  const [name, openingLine] = MISSION_SCRIPTS[state.round - 1];
  const { rivalId, tankIndex } = getSpeaker(mission);
  const styleIndex = getStyleIndex(state, tankIndex);
  const { color } = TANK_STYLES[styleIndex];
  const textSize = getSmallTextSize(drawList) * (Math.min(safeArea.width, safeArea.height) > 600 ? 1.15 : 1);
  const paddingPx = CARD_DIMENSIONS.padding * textSize;
  const cardWidthPx = Math.min(safeArea.width - textSize, CARD_DIMENSIONS.maxWidth * textSize);
  const innerWidthPx = cardWidthPx - 2 * paddingPx;
  const speechLines = wrapText(openingLine, textSize, innerWidthPx - CARD_DIMENSIONS.portraitWidth * textSize);
  const speechRowCount = Math.max(MIN_SPEECH_ROW_COUNT, speechLines.length + 1);
  const itemIds = getNewItemIds(state.round - 1);
  const isNarrow = cardWidthPx < MIN_SINGLE_ROW_ITEM_WIDTH * textSize;
  const rowCount = 8.6 + speechRowCount + itemIds.length * (isNarrow ? 2 : 1);
  const rowHeightPx = Math.min(CARD_DIMENSIONS.rowHeight * textSize, (safeArea.height - 3 * textSize) / rowCount);
  const cardHeightPx = rowCount * rowHeightPx + paddingPx;
  const cardX = safeArea.x + (safeArea.width - cardWidthPx) / 2;
  const cardY = safeArea.y + clamp(safeArea.height * 0.36 - cardHeightPx / 2, textSize / 2, safeArea.height);
  const contentLeftX = cardX + paddingPx;
  const alpha = getFadeAlpha(state.phaseTicks);
  let y = cardY + paddingPx;
  const drawRow = (text: string, textColor: number, indentPx = 0, sizeScale = 1): void => {
    setStyle(drawList, textColor, alpha, sizeScale, 0);
    drawText(
      drawList,
      text,
      contentLeftX + indentPx,
      y,
      fitTextSize(text, textSize * sizeScale, innerWidthPx - indentPx),
    );
    y += rowHeightPx;
  };

  setStyle(drawList, BACKGROUND_COLOR, 0.97 * alpha, 1, 0);
  drawRect(drawList, 'fill', cardX, cardY, cardWidthPx, cardHeightPx);
  setStyle(drawList, color, alpha, 2, 0);
  drawLine(drawList, cardX, cardY, cardX + cardWidthPx, cardY);
  drawRow(`Mission ${state.round}: ${GOAL_NAMES[mission.goal]}`, MUTED_TEXT_COLOR);
  y += 0.2 * rowHeightPx;
  drawRow(name, TEXT_COLOR, 0, 1.8);
  y += 0.5 * rowHeightPx;

  let remainingCharacterCount = countRevealedCharacters(state);
  const isSpeaking = remainingCharacterCount < openingLine.length && !context.reducedMotion;
  const pose = createPose({ x: contentLeftX + 3 * textSize, y: y + 2.2 * rowHeightPx, angle: 25, health: 1 });
  pose.offsetY = isSpeaking ? -0.6 * Math.abs(Math.sin(state.phaseTicks / 3)) : 0;
  drawTank(drawList, pose, styleIndex, textSize / 4.2, state.phaseTicks % 150 > 143);
  const speechBottomY = y + speechRowCount * rowHeightPx;
  drawRow(capitalizeWord(rivalId), color, CARD_DIMENSIONS.portraitWidth * textSize);
  for (const line of speechLines) {
    drawRow(line.slice(0, Math.max(0, remainingCharacterCount)), TEXT_COLOR, CARD_DIMENSIONS.portraitWidth * textSize);
    remainingCharacterCount -= line.length + 1;
  }

  y = speechBottomY + 0.5 * rowHeightPx;
  for (const [i, conditionText] of formatStarConditions(mission).entries())
    drawRow(`★ ${conditionText}`, i === 0 ? FLASH_COLOR : MUTED_TEXT_COLOR);
  y += 0.5 * rowHeightPx;
  for (const id of itemIds) {
    const { description, color: itemColor } = ITEM_STYLES[id];
    drawItemIcon(drawList, id, contentLeftX + 0.6 * textSize, y, 0.7 * textSize, alpha);
    drawRow(capitalizeWord(id), itemColor, 2.2 * textSize);
    if (!isNarrow) y -= rowHeightPx;
    drawRow(description, TEXT_COLOR, (isNarrow ? 2.2 : 13) * textSize);
  }
  setStyle(drawList, color, alpha, 1, 0);
  drawText(
    drawList,
    `${formatConfirmControl(context)} to start`,
    cardX + cardWidthPx / 2,
    y + 0.6 * rowHeightPx,
    textSize,
    'center',
  );
}
