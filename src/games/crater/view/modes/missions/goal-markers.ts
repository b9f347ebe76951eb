// Draws the markers of a mission's goal, in world space.
import { lerp } from '../../../../../core/math/geometry.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLine, drawRect, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { BODY_SIZES } from '../../../rules/bodies.ts';
import { CONVOY_EXIT_X, getMission, hasLivingGenerator, isObjective } from '../../../rules/modes/missions/goals.ts';
import type { State, Tank } from '../../../rules/state.ts';
import { findRoadEnd } from '../../../rules/systems/tank-movement.ts';
import { findGroundBelow, findSurfaceY } from '../../../rules/terrain/ground.ts';
import { BACKGROUND_COLOR, FLASH_COLOR, TEXT_COLOR } from '../../palette.ts';
import { FIELD_COLOR } from './structures.ts';

const TARGET_MARKER_OUTLINE = [0, 0, -5, -8, 0, -6, 5, -8];
const DOME_RADIUS_PX = 52;
const DOME_CENTER_HEIGHT_PX = 16;
const LINK_DOT_COUNT = 16;
const LINK_ARC_HEIGHT_PX = 50;
const FLAG_CELL_PX = 4;
const COVER_DOT_SPACING_PX = 6;

function drawTargetMarker(drawList: DrawList, x: number, tipY: number, timeSeconds: number): void {
  const y = tipY - 2 - 2 * Math.sin(4 * timeSeconds);
  setStyle(drawList, BACKGROUND_COLOR, 0.8, 3, 0);
  drawShape(drawList, 'loop', TARGET_MARKER_OUTLINE, x, y);
  setStyle(drawList, FLASH_COLOR, 1, 1, 0.4);
  drawShape(drawList, 'fill', TARGET_MARKER_OUTLINE, x, y);
}

/** Draws the dome over `keep`, and a dotted arc from each generator to the dome. `hitFraction` decays from 1. */
function drawForceField(
  drawList: DrawList,
  { tanks }: State,
  keep: Tank,
  timeSeconds: number,
  hitFraction: number,
): void {
  const centerY = keep.y - DOME_CENTER_HEIGHT_PX;
  setStyle(drawList, FIELD_COLOR, 0.1 + 0.2 * hitFraction, 1, 0);
  drawDot(drawList, keep.x, centerY, DOME_RADIUS_PX);
  setStyle(drawList, FIELD_COLOR, 0.8, 1 + 2 * hitFraction, 0.7);
  drawArc(drawList, keep.x, centerY, DOME_RADIUS_PX);
  setStyle(drawList, FIELD_COLOR, 0.7, 1, 0);
  for (const { body, isAlive, x, y } of tanks) {
    if (body !== 'generator' || !isAlive) continue;
    for (let i = 0; i < LINK_DOT_COUNT; i++) {
      const fraction = (i + (timeSeconds % 1)) / LINK_DOT_COUNT;
      const arcHeightPx = 4 * LINK_ARC_HEIGHT_PX * fraction * (1 - fraction);
      const dotY = lerp(y - BODY_SIZES.generator.height, centerY - DOME_RADIUS_PX, fraction) - arcHeightPx;
      drawDot(drawList, lerp(x, keep.x, fraction), dotY, 1);
    }
  }
}

function drawExitFlag(drawList: DrawList, { ground, tanks }: State): void {
  const groundY = findGroundBelow(ground, CONVOY_EXIT_X, tanks[1].y - 40);
  const topY = groundY - 34;
  setStyle(drawList, TEXT_COLOR, 1, 1.5, 0);
  drawLine(drawList, CONVOY_EXIT_X, groundY, CONVOY_EXIT_X, topY);
  drawRect(drawList, 'fill', CONVOY_EXIT_X, topY, 4 * FLAG_CELL_PX, 3 * FLAG_CELL_PX);
  setStyle(drawList, BACKGROUND_COLOR, 1, 1, 0);
  for (let rowIndex = 0; rowIndex < 3; rowIndex++) {
    for (let columnIndex = rowIndex % 2; columnIndex < 4; columnIndex += 2)
      drawRect(
        drawList,
        'fill',
        CONVOY_EXIT_X + columnIndex * FLAG_CELL_PX,
        topY + rowIndex * FLAG_CELL_PX,
        FLAG_CELL_PX,
        FLAG_CELL_PX,
      );
  }
}

/** While the player aims, a marker is drawn above each current target. */
export function drawGoalMarkers(drawList: DrawList, state: State, timeSeconds: number, domeHitFraction: number): void {
  const { tanks, ground, phase, activeTankIndex } = state;
  const { goal } = getMission(state);
  const isKeepProtected = hasLivingGenerator(state);
  const keep = tanks.find(({ body, isAlive }) => body === 'keep' && isAlive);
  if (keep && isKeepProtected) drawForceField(drawList, state, keep, timeSeconds, domeHitFraction);
  if (goal === 'escort') drawExitFlag(drawList, state);
  if (phase !== 'aim' || activeTankIndex !== 0) return;
  for (const tank of tanks) {
    if (!tank.isAlive || !isObjective(state, tank) || (tank === keep && isKeepProtected)) continue;
    drawTargetMarker(
      drawList,
      tank.x,
      tank.y - BODY_SIZES[tank.body].height - (tank.characterIndex < 0 && tank.body !== 'tank' ? 8 : 20),
      timeSeconds,
    );
  }
  if (goal === 'escort') {
    const { x, y } = findRoadEnd(state, tanks[1]);
    if (x < CONVOY_EXIT_X) drawTargetMarker(drawList, x + 12, y - 26, timeSeconds);
  } else if (goal === 'rescue') {
    const { x, y } = tanks[1];
    const surfaceY = findSurfaceY(ground, x);
    setStyle(drawList, FLASH_COLOR, 0.8, 1, 0);
    for (let dotY = y - 26; dotY > surfaceY; dotY -= COVER_DOT_SPACING_PX) drawDot(drawList, x, dotY, 0.9);
    drawTargetMarker(drawList, x, Math.min(surfaceY, y - 26), timeSeconds);
  }
}
