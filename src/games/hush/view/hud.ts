import { TICKS_PER_SECOND } from '../../../core/simulation/rules.ts';
import {
  createDrawCache,
  type DrawCache,
  replayCache,
  storeCache,
  trackDependency,
} from '../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { SCREEN_TRANSFORM } from '../../../engine/graphics/transform.ts';
import { createHudColumn, getHudTextSize, type HudColumn } from '../../../engine/hud/layout.ts';
import { drawHudIcons, drawHudText } from '../../../engine/hud/rows.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import { getLifeCount } from '../rules/difficulty.ts';
import { getLevelCount, isFinalStoryLevel } from '../rules/levels/index.ts';
import type { State } from '../rules/state.ts';
import { computeScoreBreakdown, getParNoise } from '../rules/systems/scoring.ts';
import { getStars } from './achievements.ts';
import { drawPhaseBanner, STAR_SHAPE } from './draw/banners.ts';
import { drawEnding } from './modes/cave/ending.ts';
import { drawNarration } from './modes/cave/narration.ts';
import { ICE, WHITE, YELLOW } from './palette.ts';

/** A star's radius, as a fraction of the text size. */
const STAR_SCALE = 0.62;
/** In portrait, the distance between the two counters, in multiples of the text size. Fits `Time 100/100`. */
const COUNTER_SPACING_FACTOR = 16;

interface HudCounter {
  label: string;
  /** Whether the star of this par can still be earned. Classic has no stars. */
  hasStar?: boolean;
}

function formatProgress(state: State): string {
  return state.mode === 'descent'
    ? `Level ${state.levelNumber}  Lives ${getLifeCount(state)}`
    : `Level ${state.levelNumber}/${getLevelCount(state)}`;
}

function getCounters(state: State): HudCounter[] {
  if (state.kind !== 'cave') {
    return [
      { label: `Calls ${state.attemptStatistics.callCount}` },
      { label: `Quiet +${computeScoreBreakdown(state).quietBonus}` },
    ];
  }
  const [, hasTimeStar, hasNoiseStar] = getStars(state);
  return [
    {
      label: `Time ${Math.ceil(state.parTimerTicks / TICKS_PER_SECOND)}/${state.level.parSeconds}`,
      hasStar: hasTimeStar,
    },
    { label: `Noise ${state.noiseTotal}/${getParNoise(state)}`, hasStar: hasNoiseStar },
  ];
}

function drawCounter(drawList: DrawList, column: HudColumn, { label, hasStar }: HudCounter): void {
  const textSize = getHudTextSize(column, 12);
  const textColumn = { ...column, x: column.x + (hasStar === undefined ? 0 : 2 * textSize) };
  if (hasStar !== undefined) {
    const radiusPx = STAR_SCALE * textSize;
    const starColumn = { ...column, y: column.y + textSize / 2 - radiusPx };
    drawHudIcons(drawList, starColumn, Number(hasStar), {
      color: YELLOW,
      icon: STAR_SHAPE,
      capacity: 1,
      radius: radiusPx / column.uiScale,
    });
  }
  drawHudText(drawList, textColumn, label, { color: ICE, alpha: hasStar === false ? 0.5 : 0.8 });
  column.y = textColumn.y;
}

/** In portrait the HUD has only two rows, because hints appear directly below the second row. */
function drawStatus(drawList: DrawList, state: State): void {
  const { safeArea } = drawList;
  const isPortrait = safeArea.width < safeArea.height;
  const maxWidth = safeArea.width / 2;
  const column = { ...createHudColumn(drawList, 'top-left'), maxWidth };
  drawHudText(drawList, column, String(state.score), { color: WHITE, size: 22, alpha: 0.9 });
  const progressColumn = isPortrait ? { ...createHudColumn(drawList, 'top-right'), maxWidth } : column;
  drawHudText(drawList, progressColumn, formatProgress(state), { color: ICE, alpha: 0.8 });
  for (const [counterIndex, counter] of getCounters(state).entries()) {
    const x = column.x + counterIndex * COUNTER_SPACING_FACTOR * getHudTextSize(column, 12);
    drawCounter(drawList, isPortrait ? { ...column, x } : column, counter);
  }
}

function trackStatusDependencies(cache: DrawCache, state: State): void {
  trackDependency(cache, state.score);
  trackDependency(cache, state.levelNumber);
  trackDependency(cache, state.statistics.deathCount);
  trackDependency(cache, state.attemptStatistics.callCount);
  trackDependency(cache, state.attemptStatistics.wokenCount);
  if (state.kind !== 'cave') return;
  trackDependency(cache, Math.ceil(state.parTimerTicks / TICKS_PER_SECOND));
  trackDependency(cache, state.noiseTotal);
}

function drawCachedStatus(drawList: DrawList, state: State, cache: DrawCache): void {
  const { transform } = drawList;
  drawList.transform = SCREEN_TRANSFORM;
  trackStatusDependencies(cache, state);
  trackDependency(cache, getHudTextSize(drawList, 12));
  if (!replayCache(drawList, cache)) {
    drawStatus(drawList, state);
    storeCache(drawList, cache);
  }
  drawList.transform = transform;
}

export function createHudRenderer(context: ViewContext): (drawList: DrawList, state: State) => void {
  const statusCache = createDrawCache();
  return (drawList, state) => {
    drawList.layer = drawList.overlayLayer;
    if (state.scoreBreakdown && isFinalStoryLevel(state)) drawEnding(drawList, state.phaseTicks);
    else {
      drawCachedStatus(drawList, state, statusCache);
      drawPhaseBanner(drawList, state, context);
      drawNarration(drawList, state);
    }
    drawList.layer = drawList.sceneLayer;
  };
}
