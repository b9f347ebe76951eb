import { clamp, type Point } from '../../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import { WHITE } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../../engine/graphics/text.ts';
import type { Device } from '../../../../../engine/input/controls.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { ROCK_POWERS } from '../../../rules/modes/words/word-rail.ts';
import type { State, TypingState } from '../../../rules/state.ts';
import { isRailOpen } from '../../../rules/systems/rail.ts';
import { matchText } from '../../../rules/typing/match-text.ts';
import { isOptionalMark } from '../../../rules/typing/plain-spellings.ts';
import type { CabinetLayout } from '../../camera.ts';
import { getSpawnProgress } from '../../draw/rail.ts';
import { AIM_BLUE, COIN_GOLD, FAIL_RED, HINT_PINK, LOCKED_GREY, POWER_COLORS } from '../../palette.ts';
import { drawLabel, drawLabelBackground, drawWordRock, fitWordStyle, measureLabel } from '../typing/typing-view.ts';
import { drawWord, type WordStyle } from '../typing/word-text.ts';
import { getButtonForLetter } from './gamepad-typing.ts';

const WORD_SIZE = 26;
const MIN_WORD_SIZE_PX = 18;
const POWER_WORD_SIZE = 17;
const MIN_POWER_WORD_SIZE_PX = 14;
const GLASS_MARGIN = 10;
/** The distance of the power words from the bottom of the glass, which prevents overlap with the rail words. */
const POWER_WORDS_OFFSET_Y = 104;
const TYPO_SHAKE_PX = 5;

/** Returns the center nearest to `position` at which the label of `word` is inside the glass. */
function clampLabelPosition({ glass }: CabinetLayout, position: Point, word: string, style: WordStyle): Point {
  const { width, height } = measureLabel(word, style);
  const maxX = (glass.width - width) / 2 - GLASS_MARGIN;
  const maxY = (glass.height - height) / 2 - GLASS_MARGIN;
  return { x: clamp(position.x, -maxX, maxX), y: clamp(position.y, -maxY, maxY) };
}

/** Draws the gamepad button of each letter of `text`, on the side of the label at (`x`, `y`) that faces the center. */
function drawGamepadButtons(drawList: DrawList, text: string, { x, y }: Point, wordSize: number): void {
  const letters = [...text].filter((letter) => !isOptionalMark(letter));
  const spacing = wordSize * 0.7;
  const rowY = y - Math.sign(y) * wordSize * 1.4;
  const width = spacing * (letters.length + 0.5);
  drawLabelBackground(drawList, { x: x - width / 2, y: rowY - wordSize / 2, width, height: wordSize }, LOCKED_GREY);
  for (const [letterIndex, letter] of letters.entries()) {
    const { name, color } = getButtonForLetter(letter);
    setStyle(drawList, color, 1, 1.8, 0);
    drawText(drawList, name, x + (letterIndex - (letters.length - 1) / 2) * spacing, rowY, wordSize * 0.55, 'center');
  }
}

export function drawWordRocks(
  drawList: DrawList,
  state: State,
  frame: FrameTiming,
  layout: CabinetLayout,
  context: ViewContext,
  hasRecentTypo: boolean,
): void {
  const { typedText, power, language } = state.typing as TypingState;
  const isOpen = isRailOpen(state);
  const size = Math.max(WORD_SIZE, context.isDemo ? 0 : MIN_WORD_SIZE_PX / drawList.camera.scale);
  for (const rock of state.railRocks) {
    const { isPrefix, wordLength } = matchText(rock.label, typedText);
    const isTargeted = typedText !== '' && isPrefix;
    const typedLength = isTargeted ? wordLength : undefined;
    const idleColor = power ? POWER_COLORS[power] : AIM_BLUE;
    const targetColor = hasRecentTypo ? FAIL_RED : COIN_GOLD;
    const color = isOpen ? (isTargeted ? targetColor : idleColor) : LOCKED_GREY;
    // The aim line reaches the ship when one letter remains.
    const progress = Math.min(1, (typedLength ?? 0) / Math.max(1, rock.label.length - 1));
    const rockPosition = drawWordRock(drawList, state, frame, layout, rock, color, progress);
    if (isTargeted && hasRecentTypo && !context.reducedMotion)
      rockPosition.x += TYPO_SHAKE_PX * Math.sin(frame.seconds * 70);

    const alpha = getSpawnProgress(state, rock, frame) * (typedText && !isTargeted ? 0.75 : 1);
    const baseStyle = { language, size, color: isOpen ? WHITE : LOCKED_GREY, alpha, typedLength };
    const style = fitWordStyle(rock.label, baseStyle, layout.glass.width * 0.85);
    const position = clampLabelPosition(layout, rockPosition, rock.label, style);
    drawList.layer = drawList.overlayLayer;
    drawLabel(drawList, rock.label, position.x, position.y, style, color);
    if (isOpen && context.device === 'pad')
      drawGamepadButtons(drawList, rock.label.slice(typedLength), position, style.size);
    drawList.layer = drawList.sceneLayer;
  }
}

/** Draws the two power words, and above them `pendingText`, the text that an input method is composing. */
export function drawPowerWords(
  drawList: DrawList,
  state: State,
  layout: CabinetLayout,
  device: Device,
  pendingText: string,
): void {
  const { powerWords, power, typedText, language } = state.typing as TypingState;
  const size = Math.max(POWER_WORD_SIZE, MIN_POWER_WORD_SIZE_PX / drawList.camera.scale);
  const y = layout.glass.height / 2 - POWER_WORDS_OFFSET_Y;
  drawList.layer = drawList.overlayLayer;
  for (const [powerIndex, word] of powerWords.entries()) {
    const { isPrefix, wordLength } = matchText(word, typedText);
    const typedLength = typedText.length > 1 && isPrefix ? wordLength : undefined;
    const style = { language, size, color: POWER_COLORS[ROCK_POWERS[powerIndex]], typedLength };
    const x = (powerIndex ? 1 : -1) * (measureLabel(word, style).width / 2 + size);
    if (power === ROCK_POWERS[powerIndex]) drawLabel(drawList, word, x, y, style);
    else {
      drawWord(drawList, word, x, y, style);
      if (device === 'pad') drawGamepadButtons(drawList, word, { x, y }, size);
    }
  }
  const pendingStyle = { language, size: 1.4 * size, color: HINT_PINK };
  if (pendingText)
    drawLabel(
      drawList,
      pendingText,
      0,
      y - 2.4 * size,
      fitWordStyle(pendingText, pendingStyle, layout.glass.width * 0.85),
    );
  drawList.layer = drawList.sceneLayer;
}
