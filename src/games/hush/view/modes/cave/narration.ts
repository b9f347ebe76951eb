import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawBanner } from '../../../../../engine/hud/banner.ts';
import type { State } from '../../../rules/state.ts';
import { WHITE } from '../../palette.ts';
import { getClosingLines, getOpeningLines } from './story-text.ts';

/** The opening lines follow the level's title. */
const OPENING_NARRATION = { startTick: 180, durationTicks: 330, yFraction: 0.74 };
const CLOSING_NARRATION = { startTick: 30, durationTicks: Infinity, yFraction: 0.3 };
const LINE_INTERVAL_TICKS = 60;
const TEXT_SIZE = 14;

/** Draws the story's lines at the start of a level, or after the escape. */
export function drawNarration(drawList: DrawList, state: State): void {
  const { startTick, durationTicks, yFraction } = state.scoreBreakdown ? CLOSING_NARRATION : OPENING_NARRATION;
  const elapsedTicks = state.phaseTicks - startTick;
  if (elapsedTicks < 0 || elapsedTicks > durationTicks) return;
  const [title, ...lines] = state.scoreBreakdown ? getClosingLines(state) : getOpeningLines(state);
  if (!title) return;
  drawBanner(drawList, {
    title,
    color: WHITE,
    size: TEXT_SIZE,
    lines: lines.map((content, i) => ({ content, size: TEXT_SIZE, delayTicks: (i + 1) * LINE_INTERVAL_TICKS })),
    elapsedTicks,
    durationTicks,
    yFraction,
    backdropAlpha: 0.9,
  });
}
