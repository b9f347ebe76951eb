// The scene after the last level of the story: a sunrise drawn in rays, two figures, and the closing lines.

import { clamp, inverseLerp } from '../../../../../core/math/geometry.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLine, drawRect, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawWithTransform, SCREEN_TRANSFORM } from '../../../../../engine/graphics/transform.ts';
import { drawBanner } from '../../../../../engine/hud/banner.ts';
import { BLACK, ICE, WHITE, YELLOW } from '../../palette.ts';
import { ENDING_LINES } from './story-text.ts';

const FADE_TICKS = 60;
const LINE_INTERVAL_TICKS = 120;
const SUNRISE_TICKS = 600;
const RAY_COUNT = 45;
const HORIZON_FRACTION = 0.8;
const DAWN_COLOR = 0xff9a55;

function drawSunrise(drawList: DrawList, elapsedTicks: number): void {
  const { safeArea, width, height, uiScale } = drawList;
  const progress = clamp(inverseLerp(elapsedTicks, FADE_TICKS, SUNRISE_TICKS), 0, 1);
  const alpha = Math.min(1, elapsedTicks / FADE_TICKS);
  const centerX = safeArea.x + safeArea.width / 2;
  const horizonY = safeArea.y + safeArea.height * HORIZON_FRACTION;
  const sunRadiusPx = (30 + 40 * progress) * uiScale;
  setStyle(drawList, BLACK, alpha, 1, 0);
  drawRect(drawList, 'fill', 0, 0, width, height);
  for (let rayIndex = 0; rayIndex < RAY_COUNT; rayIndex++) {
    const angle = (Math.PI * (rayIndex + 0.5)) / RAY_COUNT;
    const [dx, dy] = [Math.cos(angle), -Math.sin(angle)];
    // `lengthPx` decreases toward the vertical, so that the rays do not overlap the text.
    const lengthPx =
      progress * (rayIndex % 2 ? 0.55 : 1) * Math.hypot(dx * safeArea.width * 0.4, dy * safeArea.height * 0.14);
    const [innerPx, outerPx] = [1.2 * sunRadiusPx, 1.2 * sunRadiusPx + lengthPx];
    setStyle(drawList, rayIndex % 2 ? YELLOW : DAWN_COLOR, 0.8 * alpha);
    drawLine(
      drawList,
      centerX + dx * innerPx,
      horizonY + dy * innerPx,
      centerX + dx * outerPx,
      horizonY + dy * outerPx,
    );
  }
  setStyle(drawList, YELLOW, alpha, 2);
  drawArc(drawList, centerX, horizonY, sunRadiusPx, Math.PI, 2 * Math.PI);
  setStyle(drawList, WHITE, alpha);
  drawLine(drawList, safeArea.x, horizonY, safeArea.x + safeArea.width, horizonY);
  // `narratorX` moves from the left toward Ada's fixed position as `progress` reaches 1.
  const narratorX = centerX - 7 * uiScale - (1 - progress) * safeArea.width * 0.35;
  setStyle(drawList, WHITE, alpha, 2.5);
  for (const [x, heightPx] of [
    [narratorX, 22 * uiScale],
    [centerX + 7 * uiScale, 18 * uiScale],
  ]) {
    drawLine(drawList, x, horizonY, x, horizonY - heightPx);
    drawDot(drawList, x, horizonY - heightPx - 6 * uiScale, 3.5 * uiScale);
  }
}

export function drawEnding(drawList: DrawList, elapsedTicks: number): void {
  drawWithTransform(drawList, SCREEN_TRANSFORM, () => drawSunrise(drawList, elapsedTicks));
  const [title, ...lines] = ENDING_LINES;
  drawBanner(drawList, {
    title,
    color: ICE,
    size: 14,
    lines: lines.map((content, i) => ({ content, color: WHITE, size: 14, delayTicks: (i + 1) * LINE_INTERVAL_TICKS })),
    lineGap: 20,
    elapsedTicks: elapsedTicks - FADE_TICKS,
    yFraction: 0.14,
    backdropAlpha: 0,
  });
}
