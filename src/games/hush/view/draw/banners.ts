import { TICKS_PER_SECOND } from '../../../../core/simulation/rules.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { toScreenPoint } from '../../../../engine/graphics/transform.ts';
import { type BannerLine, drawBanner, getFadeAlpha } from '../../../../engine/hud/banner.ts';
import { createHudColumn } from '../../../../engine/hud/layout.ts';
import { type DrawHudIcon, drawHudIcons } from '../../../../engine/hud/rows.ts';
import type { ViewContext } from '../../../../engine/view-context.ts';
import { getLifeCount } from '../../rules/difficulty.ts';
import type { DeathCause } from '../../rules/modes/cave/tuning.ts';
import type { CaveState, ScoreBreakdown, State } from '../../rules/state.ts';
import { getContinueDelayTicks } from '../../rules/step.ts';
import { getFinalPlayer } from '../../rules/systems/players.ts';
import { getStars } from '../achievements.ts';
import { LEVEL_MARGIN_PX } from '../camera.ts';
import { formatLevelName, getContinueLabel, getDeathMessage } from '../messages.ts';
import { getPartnerStatus } from '../modes/cave/two-player.ts';
import { ICE, RED, WHITE, YELLOW } from '../palette.ts';

const TITLE_TICKS = 3 * TICKS_PER_SECOND;
const TITLE_SIZE = 26;
/** The layout, in UI units. The insets are to the center of a banner's title. */
const TITLE_TOP_INSET = 66;
const TITLE_BOTTOM_INSET = 58;
const ESCAPE_TITLE_INSET = 28;
const ESCAPE_BANNER_HEIGHT = 125;
const STAR_ROW_HEIGHT = 22;
const STAR_RADIUS = 13;

export const STAR_SHAPE = Array.from({ length: 10 }, (_, vertexIndex) => {
  const angle = ((vertexIndex + 5) * Math.PI) / 5;
  const radius = vertexIndex % 2 ? 0.42 : 1;
  return [Math.sin(angle) * radius, Math.cos(angle) * radius];
}).flat();

const DEATH_ADVICE: Record<DeathCause, string> = {
  sleeper: 'It runs to the sound. Sneak aside',
  prowler: 'Sneak, and keep off its round',
  screamer: 'Sneak past, and do not touch it',
  pit: 'Stop at the hiss, and find its edge',
  crusher: 'Wait close by, and go as it lifts',
  tracker: 'It walks your trail. Run, or wade',
  lurker: 'It hears splashes. Stone the water',
  mimic: 'A clap tells a true exit from a false',
  stalker: 'It learns. Change your ways',
  drop: 'When pebbles fall, stop and clap',
  flood: 'No time to sneak. Run',
  cavein: 'No time to sneak. Run',
  brittle: 'Once it cracks, run',
  stalactites: 'Make no sound beneath them',
};

/** Returns the height, in UI units, that the escape banner needs below the map. */
export function getEscapeBannerHeight(state: State): number {
  return ESCAPE_BANNER_HEIGHT + (state.kind === 'cave' ? STAR_ROW_HEIGHT : 0);
}

/** Draws the level title, the death message or the escape message, according to `state.phase`. */
export function drawPhaseBanner(drawList: DrawList, state: State, context: ViewContext): void {
  if (state.phase === 'dead') drawDeathBanner(drawList, state, context);
  else if (state.scoreBreakdown) drawEscapeBanner(drawList, state, state.scoreBreakdown, context);
  else if (state.phase === 'playing') {
    const partnerStatus = state.kind === 'cave' && getPartnerStatus(context, state);
    if (partnerStatus) drawPartnerBanner(drawList, state, partnerStatus);
    else if (state.attemptStatistics.deathCount === 0 && state.phaseTicks < TITLE_TICKS)
      drawTitleBanner(drawList, state);
  }
}

function drawPartnerBanner(drawList: DrawList, { phaseTicks }: State, title: string): void {
  drawBanner(drawList, {
    title,
    color: WHITE,
    size: 14,
    elapsedTicks: phaseTicks,
    yFraction: getTitleYFraction(drawList),
  });
}

/** The title is at the top in landscape, and at the bottom in portrait, where hints occupy the top. */
function getTitleYFraction({ safeArea: { width, height }, uiScale }: DrawList): number {
  return width < height ? 1 - (TITLE_BOTTOM_INSET * uiScale) / height : (TITLE_TOP_INSET * uiScale) / height;
}

function drawTitleBanner(drawList: DrawList, state: State): void {
  drawBanner(drawList, {
    title: state.level.title,
    color: WHITE,
    size: TITLE_SIZE,
    overline: { content: formatLevelName(state), color: ICE, size: 12 },
    elapsedTicks: state.phaseTicks,
    durationTicks: TITLE_TICKS,
    yFraction: getTitleYFraction(drawList),
  });
}

/** The banner is in the half of the screen that does not contain the player. A cave's camera centers the player. */
function drawDeathBanner(drawList: DrawList, state: State, context: ViewContext): void {
  const { safeArea, camera } = drawList;
  const playerY = toScreenPoint(camera, 0, getFinalPlayer(state).y).y;
  const isAbovePlayer = state.kind === 'cave' || playerY > safeArea.y + safeArea.height * 0.42;
  const lines: BannerLine[] = [];
  if (state.kind === 'cave' && state.deathCause)
    lines.push({ content: DEATH_ADVICE[state.deathCause], color: ICE, size: 12, delayTicks: 10 });
  if (getLifeCount(state) > 0) {
    lines.push({
      content: `${getContinueLabel(context)} to try again`,
      color: WHITE,
      delayTicks: getContinueDelayTicks(state),
    });
  }
  drawBanner(drawList, {
    title: getDeathMessage(state),
    color: RED,
    // The title has the same color as the rays in the background.
    backdropAlpha: 0.9,
    size: TITLE_SIZE,
    lines,
    elapsedTicks: state.phaseTicks,
    yFraction: isAbovePlayer ? (safeArea.width < safeArea.height ? 0.27 : 0.2) : 0.7,
  });
}

function drawEscapeBanner(
  drawList: DrawList,
  state: State,
  { total, speedBonus, quietBonus, deathPenalty }: ScoreBreakdown,
  context: ViewContext,
): void {
  const { safeArea, uiScale, camera } = drawList;
  const mapBottomY = toScreenPoint(camera, 0, state.level.height + LEVEL_MARGIN_PX).y;
  const titleY = mapBottomY + (ESCAPE_TITLE_INSET + (state.kind === 'cave' ? STAR_ROW_HEIGHT : 0)) * uiScale;
  const isUnheard = state.monsters.length > 0 && state.attemptStatistics.wokenCount === 0;
  drawBanner(drawList, {
    title: `${isUnheard ? 'Unheard' : 'Out'}  +${total}`,
    color: YELLOW,
    size: TITLE_SIZE,
    lines: [
      {
        content: `Speed +${speedBonus}  Quiet +${quietBonus}${deathPenalty ? `  Deaths -${deathPenalty}` : ''}`,
        color: WHITE,
        size: 12,
        delayTicks: 20,
      },
      {
        content: `${getContinueLabel(context)} to go on`,
        color: ICE,
        size: 12,
        delayTicks: getContinueDelayTicks(state),
      },
    ],
    elapsedTicks: state.phaseTicks,
    yFraction: (titleY - safeArea.y) / safeArea.height,
  });
  if (state.kind === 'cave') drawStarRow(drawList, state, mapBottomY - STAR_RADIUS * uiScale);
}

/** The stars fade in sequentially. Unearned stars are drawn as outlines. */
function drawStarRow(drawList: DrawList, state: CaveState, topY: number): void {
  const earnedStars = getStars(state);
  const drawStar: DrawHudIcon = (x, y, radius, _isFilled, starIndex) => {
    const alpha = getFadeAlpha(state.phaseTicks - 15 * (starIndex + 1));
    setStyle(drawList, YELLOW, earnedStars[starIndex] ? alpha : alpha / 2);
    drawShape(drawList, earnedStars[starIndex] ? 'fill' : 'loop', STAR_SHAPE, x, y, 0, radius);
  };
  const column = { ...createHudColumn(drawList, 'top-center'), y: topY };
  drawHudIcons(drawList, column, earnedStars.length, {
    color: YELLOW,
    icon: drawStar,
    radius: STAR_RADIUS,
    spacing: 34,
  });
}
