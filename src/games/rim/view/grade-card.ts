// The grade of the last level, shown in a corner while the next level starts.

import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { measureText } from '../../../engine/graphics/text.ts';
import { createHudColumn, getHudTextSize } from '../../../engine/hud/layout.ts';
import { drawHudText } from '../../../engine/hud/rows.ts';
import type { RimEvent } from '../rules/events.ts';
import type { LevelGoal, State } from '../rules/state.ts';
import {
  GOAL_BOSS_SECONDS,
  GOAL_CHAIN_LENGTH,
  GOAL_CLOSE_KILL_COUNT,
  GOAL_SHOTS_PER_HIT,
  GRADES,
} from '../rules/systems/grading.ts';
import { drawHudBackground } from './draw/hud-plate.ts';
import { getLevelName } from './level-titles.ts';
import { CLAW_YELLOW, SCORE_GREEN, STAR_BLUE } from './palette.ts';
import type { ViewState } from './view-state.ts';

const CARD_SECONDS = 4.5;
const ROW_GAP_UNITS = 10;
const CARD_WIDTH_FRACTION = 0.55;
/** Indexed like `GRADES`. */
const GRADE_COLORS = [0xa0a8c0, 0xffffff, 0x6ad0ff, SCORE_GREEN, CLAW_YELLOW];

const GOAL_LABELS: Record<LevelGoal, string> = {
  noDeath: 'No claw lost',
  noZap: 'No zap',
  closeKills: `${GOAL_CLOSE_KILL_COUNT} close kills`,
  chain: `Chain of ${GOAL_CHAIN_LENGTH}`,
  accuracy: `1 hit in ${GOAL_SHOTS_PER_HIT} shots`,
  speed: `Within ${GOAL_BOSS_SECONDS} s`,
};

/** Shows the card, and stores the best `gradeIndex + 1` of each level unless `state.customWell` is set. */
export function showGradeCard(view: ViewState, event: Extract<RimEvent, { kind: 'graded' }>, state: State): void {
  const { storage } = view.context;
  const { level, goals, metGoals, points } = event;
  const gradeIndex = metGoals.length;
  const recordName = `grade:${state.mode}:${level}`;
  const bestGradeIndex = state.customWell ? -1 : storage.getRecord(recordName) - 1;
  if (!state.customWell) storage.updateRecord(recordName, gradeIndex + 1);
  const bestLabel = gradeIndex > bestGradeIndex ? 'new best' : `best ${GRADES[bestGradeIndex]}`;
  view.gradeCard = {
    remainingSeconds: CARD_SECONDS,
    rows: [
      { content: GRADES[gradeIndex], color: GRADE_COLORS[gradeIndex], size: 46 },
      { content: getLevelName(state, level) + (state.customWell ? '' : `: ${bestLabel}`), color: STAR_BLUE, size: 12 },
      ...goals.map((goal) => ({
        content: `${GOAL_LABELS[goal]} ${metGoals.includes(goal) ? '+' : '-'}`,
        color: metGoals.includes(goal) ? SCORE_GREEN : GRADE_COLORS[0],
        size: 10,
      })),
      ...(points > 0 ? [{ content: `Bonus ${points}`, color: CLAW_YELLOW, size: 12 }] : []),
    ].reverse(),
  };
  view.context.announceText(`Grade ${GRADES[gradeIndex]}, ${bestLabel}.`);
}

export function drawGradeCard(drawList: DrawList, { gradeCard }: ViewState): void {
  if (gradeCard.remainingSeconds <= 0) return;
  const column = createHudColumn(drawList, 'bottom-right');
  column.maxWidth = drawList.safeArea.width * CARD_WIDTH_FRACTION;
  const alpha = 3 * Math.min(gradeCard.remainingSeconds, CARD_SECONDS - gradeCard.remainingSeconds);
  const rowSizes = gradeCard.rows.map(({ size }) => getHudTextSize(column, size) / column.uiScale);
  const widthUnits = Math.max(
    ...gradeCard.rows.map(({ content }, rowIndex) => measureText(content, rowSizes[rowIndex])),
  );
  const heightUnits = rowSizes.reduce((sum, rowSize) => sum + rowSize + ROW_GAP_UNITS, ROW_GAP_UNITS / 2);
  drawHudBackground(drawList, column, widthUnits, heightUnits, alpha);
  for (const { content, color, size } of gradeCard.rows) drawHudText(drawList, column, content, { color, size, alpha });
}
