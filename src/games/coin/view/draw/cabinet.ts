import type { Rect } from '../../../../core/math/geometry.ts';
import { mixColors } from '../../../../engine/graphics/color.ts';
import { createDrawCache, replayCache, storeCache, trackDependency } from '../../../../engine/graphics/draw-cache.ts';
import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawRect, drawShape, type ShapeKind, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../engine/graphics/text.ts';
import { MASK_CORNER_FRACTION } from '../../../../engine/render/renderer.ts';
import { BEZEL_WIDTH, type CabinetLayout } from '../camera.ts';
import { AIM_BLUE, COIN_GOLD, FAIL_RED } from '../palette.ts';

const BODY_COLOR = 0x190f1e;
export const PANEL_BACKGROUND_COLOR = 0x06070b;
const TRIM_COLOR = 0x7a5c48;
const STRIPE_COLORS = [0xe8a23c, 0xd2542c, 0x8c2a52].map((color) => mixColors(BODY_COLOR, color, 0.8));
const CORNER_SEGMENT_COUNT = 5;
/** The area between a unit quarter circle and the corner of its bounding square. */
const CORNER_FILL_POINTS = [1, 1, 1, 0, 0.92, 0.38, 0.71, 0.71, 0.38, 0.92, 0, 1];

const bodyCache = createDrawCache();

function drawRoundedRect(drawList: DrawList, kind: ShapeKind, bounds: Rect, radius: number, outset = 0): void {
  addCommand(drawList, kind);
  for (let cornerIndex = 0; cornerIndex < 4; cornerIndex++) {
    const x = cornerIndex === 0 || cornerIndex === 3 ? bounds.x + bounds.width - radius : bounds.x + radius;
    const y = cornerIndex < 2 ? bounds.y + bounds.height - radius : bounds.y + radius;
    for (let stepIndex = 0; stepIndex <= CORNER_SEGMENT_COUNT; stepIndex++) {
      const angle = ((cornerIndex + stepIndex / CORNER_SEGMENT_COUNT) * Math.PI) / 2;
      addPoint(drawList, x + Math.cos(angle) * (radius + outset), y + Math.sin(angle) * (radius + outset));
    }
  }
}

/** Draws a panel background: a dark rounded rectangle with a border and four screws. */
export function drawPanelBackground(drawList: DrawList, bounds: Rect): void {
  setStyle(drawList, PANEL_BACKGROUND_COLOR, 1, 1, 0);
  drawRoundedRect(drawList, 'fill', bounds, 10);
  setStyle(drawList, TRIM_COLOR, 1, 1, 0);
  drawRoundedRect(drawList, 'loop', bounds, 10);
  for (let i = 0; i < 4; i++)
    drawDot(drawList, bounds.x + (i % 2 ? 7 : bounds.width - 7), bounds.y + (i < 2 ? 7 : bounds.height - 7), 1.6);
}

function fillBounds(drawList: DrawList, leftX: number, topY: number, rightX: number, bottomY: number): void {
  if (rightX <= leftX || bottomY <= topY) return;
  drawRect(drawList, 'fill', leftX, topY, rightX - leftX, bottomY - topY);
}

/** Draws the decorative stripes from both window edges to the glass. */
function drawStripes(drawList: DrawList, { glass, isStacked, cameraBounds }: CabinetLayout): void {
  const outerX = Math.round(drawList.visibleBounds.width) + 20;
  const innerX = glass.width / 2 + BEZEL_WIDTH;
  const slopeOffsetY = Math.round((outerX - innerX) * 0.08);
  for (let i = 0; i < STRIPE_COLORS.length; i++) {
    setStyle(drawList, STRIPE_COLORS[i], 1, 1, 0);
    if (isStacked) {
      drawRect(drawList, 'fill', -outerX, cameraBounds.y - 72 + i * 22, 2 * outerX, 16);
      drawRect(drawList, 'fill', -outerX, cameraBounds.y + cameraBounds.height + 12 + i * 22, 2 * outerX, 16);
      continue;
    }
    for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
      const y = glass.height / 2 - 82 + i * 22;
      addCommand(drawList, 'fill');
      addPoint(drawList, sideSign * innerX, y);
      addPoint(drawList, sideSign * outerX, y + slopeOffsetY);
      addPoint(drawList, sideSign * outerX, y + slopeOffsetY + 16);
      addPoint(drawList, sideSign * innerX, y + 16);
    }
  }
}

/** Draws the game's name above the left column, and a speaker grille above the right one. */
function drawSideArt(drawList: DrawList, { earningsPanel, scoreboard }: CabinetLayout): void {
  for (const [lineIndex, text] of ['COIN', 'EATER'].entries()) {
    for (let i = STRIPE_COLORS.length - 1; i >= 0; i--) {
      setStyle(drawList, i ? STRIPE_COLORS[i] : COIN_GOLD, 1, 2.4, 0);
      const x = earningsPanel.x + earningsPanel.width / 2 + 2 * i;
      drawText(drawList, text, x, earningsPanel.y - 72 + 40 * lineIndex + 2 * i, 26, 'center');
    }
  }
  setStyle(drawList, 0x040306, 1, 1, 0);
  for (let slotIndex = -3; slotIndex <= 3; slotIndex++) {
    const halfWidth = Math.round(Math.sqrt(13 - slotIndex * slotIndex) * 11);
    drawRect(drawList, 'fill', scoreboard.x + 60 - halfWidth, scoreboard.y - 52 + slotIndex * 10, 2 * halfWidth, 4);
  }
}

/** Draws the cabinet, which covers the whole window except the glass. */
export function drawCabinet(drawList: DrawList, layout: CabinetLayout, isGlassOnly: boolean): void {
  trackDependency(bodyCache, layout);
  trackDependency(bodyCache, Math.round(drawList.visibleBounds.x));
  trackDependency(bodyCache, Math.round(drawList.visibleBounds.y));
  if (!replayCache(drawList, bodyCache)) {
    drawCabinetBody(drawList, layout, isGlassOnly);
    storeCache(drawList, bodyCache);
  }
  const { alarmTint } = drawList.postProcess;
  setStyle(drawList, mixColors(AIM_BLUE, FAIL_RED, Math.min(1, alarmTint * 2)), 0.4 + alarmTint, 1, 0);
  drawRoundedRect(drawList, 'loop', layout.glass, getCornerRadius(layout.glass), 1);
}

function getCornerRadius(glass: Rect): number {
  return Math.round(Math.min(glass.width, glass.height) * MASK_CORNER_FRACTION);
}

function drawCabinetBody(drawList: DrawList, layout: CabinetLayout, isGlassOnly: boolean): void {
  const { visibleBounds } = drawList;
  const { glass } = layout;
  const halfWidth = glass.width / 2 + BEZEL_WIDTH / 2;
  const halfHeight = glass.height / 2 + BEZEL_WIDTH / 2;
  const visibleLeft = Math.floor(visibleBounds.x) - 1;
  const visibleRight = Math.ceil(visibleBounds.x + visibleBounds.width) + 1;
  const visibleBottom = Math.ceil(visibleBounds.y + visibleBounds.height) + 1;
  setStyle(drawList, BODY_COLOR, 1, 1, 0);
  fillBounds(drawList, visibleLeft, Math.floor(visibleBounds.y) - 1, visibleRight, -halfHeight);
  fillBounds(drawList, visibleLeft, -halfHeight - 2, -halfWidth, halfHeight + 2);
  fillBounds(drawList, halfWidth, -halfHeight - 2, visibleRight, halfHeight + 2);
  fillBounds(drawList, visibleLeft, halfHeight, visibleRight, visibleBottom);
  const radius = getCornerRadius(glass);
  for (let i = 0; i < 4; i++) {
    const signX = i % 2 ? 1 : -1;
    const signY = i < 2 ? 1 : -1;
    const cornerSize = radius + BEZEL_WIDTH / 2 + 1;
    drawShape(
      drawList,
      'fill',
      CORNER_FILL_POINTS,
      signX * (halfWidth + 1 - cornerSize),
      signY * (halfHeight + 1 - cornerSize),
      0,
      signX * cornerSize,
      signY * cornerSize,
    );
  }
  if (!isGlassOnly) drawStripes(drawList, layout);
  if (!isGlassOnly && !layout.isStacked) drawSideArt(drawList, layout);

  setStyle(drawList, TRIM_COLOR, 1, 1, 0);
  drawRoundedRect(drawList, 'loop', glass, radius, BEZEL_WIDTH - 3);
  setStyle(drawList, TRIM_COLOR, 0.5, 1, 0);
  drawRoundedRect(drawList, 'loop', glass, radius, BEZEL_WIDTH);
}
