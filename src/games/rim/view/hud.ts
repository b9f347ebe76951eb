import { WHITE } from '../../../engine/graphics/color.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../engine/graphics/geometry.ts';
import { drawLine, setStyle } from '../../../engine/graphics/shapes.ts';
import { type Banner, drawBanner } from '../../../engine/hud/banner.ts';
import { createHudColumn, type HudColumn } from '../../../engine/hud/layout.ts';
import { drawHudIcons, drawHudText } from '../../../engine/hud/rows.ts';
import { getMode } from '../rules/modes/index.ts';
import type { State } from '../rules/state.ts';
import { ARRIVE_TICKS, DYING_TICKS, WARNING_TICKS } from '../rules/step.ts';
import { countAvailableShots, MAX_SHOT_COUNT } from '../rules/systems/claws.ts';
import { getTotalScore } from '../rules/systems/scoring.ts';
import { getLaneIndex } from '../rules/well-geometry.ts';
import { drawClaw, drawZapperIcon } from './draw/sprites.ts';
import { drawGradeCard } from './grade-card.ts';
import { getLevelLabel, getLevelTitle } from './level-titles.ts';
import { getClawColor, RIM_BLUE, SCORE_GREEN, SPARK_ORANGE, STAR_BLUE } from './palette.ts';
import { getCorner } from './projection.ts';
import { getLocalClaw, type ViewState } from './view-state.ts';

const SPARE_CLAW_RADIUS = 15;
/** Above this count, spare claws are drawn at a smaller scale, which limits the row's width. */
const MAX_LARGE_SPARE_CLAW_COUNT = 3;
/** `SPARE_CLAW_GEOMETRY` is white and two units wide. */
const SPARE_CLAW_GEOMETRY = createGeometry((drawList) =>
  drawClaw(drawList, { x: -1, y: 0 }, { x: 1, y: 0 }, 0.5, 1, 1, WHITE),
);
const SHOT_SPACING = 9.4;
const ZAPPER_RADII = [11, 7];
const NOTICE_WIDTH_FRACTION = 0.46;
/** Banner positions, as fractions of the safe area's height. */
const UPPER_BANNER_Y_FRACTION = 0.24;
const LOWER_BANNER_Y_FRACTION = 0.78;

export function drawHud(drawList: DrawList, view: ViewState, state: State): void {
  const leftColumn = createHudColumn(drawList, 'top-left');
  const rightColumn = createHudColumn(drawList, 'below-pause');
  const ghostState = view.context.ghostState as State | null;
  for (const seatIndex of state.claws.keys())
    drawPlayerStatus(
      drawList,
      seatIndex === 0 ? leftColumn : rightColumn,
      state,
      seatIndex,
      getClawColor(view.palette, seatIndex),
    );
  if (ghostState) drawGhostStatus(drawList, leftColumn, state, ghostState);

  const centerColumn = {
    ...createHudColumn(drawList, 'top-center'),
    maxWidth: drawList.safeArea.width * NOTICE_WIDTH_FRACTION,
  };
  drawHudText(drawList, centerColumn, getLevelLabel(state), { color: view.overdrive ? WHITE : RIM_BLUE, size: 14 });
  view.overdrive?.drawHud(drawList, rightColumn, centerColumn, state);
  if (view.noticeSeconds > 0)
    drawHudText(drawList, centerColumn, view.notice, { color: SCORE_GREEN, size: 17, alpha: 3 * view.noticeSeconds });

  drawGradeCard(drawList, view);
  const banner = view.overdrive?.getBanner(state) ?? getPhaseBanner(view, state);
  if (banner) drawBanner(drawList, banner);
}

/** Draws the score, spare claws, available shots and zapper uses of `seatIndex`. */
function drawPlayerStatus(drawList: DrawList, column: HudColumn, state: State, seatIndex: number, color: number): void {
  const claw = state.claws[seatIndex];
  const { uiScale } = column;
  drawHudText(drawList, column, String(claw.score), { color: SCORE_GREEN, size: 24 });

  const spareClawCount = claw.lifeCount - Number(claw.isAlive);
  const spacing = spareClawCount > MAX_LARGE_SPARE_CLAW_COUNT ? 24 : 38;
  drawHudIcons(drawList, column, spareClawCount, {
    color,
    radius: SPARE_CLAW_RADIUS,
    spacing,
    icon(x, y, radius) {
      const scale = radius / SPARE_CLAW_RADIUS;
      const halfWidth = 0.4 * spacing * scale;
      setStyle(drawList, color, 1, 0.55);
      drawGeometry(drawList, SPARE_CLAW_GEOMETRY, x, y, 0, halfWidth, 0.6 * scale);
    },
  });

  // The zapper icons share the shots' row.
  const zapperOffsetX = (column.align === 'left' ? 1 : -1) * (MAX_SHOT_COUNT + 1) * SHOT_SPACING * uiScale;
  const zapperColumn = { ...column, x: column.x + zapperOffsetX };
  drawHudIcons(drawList, column, countAvailableShots(state, seatIndex), {
    color,
    capacity: MAX_SHOT_COUNT,
    radius: 4,
    spacing: SHOT_SPACING,
    icon(x, y, radius, isAvailable) {
      setStyle(drawList, color, isAvailable ? 0.9 : 0.18, 1.5, 0.5);
      drawLine(drawList, x, y - radius, x, y + radius);
    },
  });
  const { zapsPerLevel } = getMode(state);
  drawHudIcons(drawList, zapperColumn, claw.remainingZapCount, {
    color,
    capacity: zapsPerLevel,
    radius: 4,
    spacing: 15,
    // The first use is the stronger one, so the icons empty from the column's edge.
    icon(x, y, _radius, _isFilled, zapIndex) {
      const isAvailable = claw.remainingZapCount >= zapsPerLevel - zapIndex;
      setStyle(drawList, color, isAvailable ? 1 : 0.25);
      drawZapperIcon(drawList, isAvailable ? 'fill' : 'loop', x, y, ZAPPER_RADII[zapIndex] * uiScale);
    },
  });
}

function drawGhostStatus(drawList: DrawList, column: HudColumn, state: State, ghostState: State): void {
  const scoreDifference = getTotalScore(state) - getTotalScore(ghostState);
  const style = { color: STAR_BLUE, size: 11, alpha: 0.9 };
  const wideColumn = { ...column, y: column.y + 6 * column.uiScale, maxWidth: drawList.safeArea.width / 2 };
  drawHudText(
    drawList,
    wideColumn,
    ghostState.phase === 'over' ? 'Ghost is out' : `Ghost: level ${ghostState.level}`,
    style,
  );
  drawHudText(drawList, wideColumn, `${Math.abs(scoreDifference)} ${scoreDifference < 0 ? 'behind' : 'ahead'}`, style);
}

function getPhaseBanner(view: ViewState, state: State): Banner | undefined {
  const elapsedTicks = state.phaseTicks;
  // A warning or death message goes in the half of the screen that does not contain the claw.
  const isClawInUpperHalf = getCorner(view.projection.well, getLaneIndex(getLocalClaw(view, state).position)).y < 0;
  const yFraction = isClawInUpperHalf ? LOWER_BANNER_Y_FRACTION : UPPER_BANNER_Y_FRACTION;
  switch (state.phase) {
    case 'arriving':
      return {
        title: getLevelTitle(view, state),
        color: STAR_BLUE,
        elapsedTicks,
        durationTicks: ARRIVE_TICKS,
        yFraction: UPPER_BANNER_Y_FRACTION,
      };
    case 'warning':
      return {
        title: 'Avoid spikes',
        color: view.palette.spiker,
        elapsedTicks,
        durationTicks: WARNING_TICKS,
        yFraction,
      };
    case 'ending':
      return { title: 'All wells cleared', color: SCORE_GREEN, elapsedTicks, yFraction: 0.5 };
    case 'dying':
      // The message is empty in a view that was created after the death event, as on a replay seek.
      return view.deathMessage
        ? { title: view.deathMessage, color: SPARK_ORANGE, elapsedTicks, durationTicks: DYING_TICKS, yFraction }
        : undefined;
    default:
      return undefined;
  }
}
