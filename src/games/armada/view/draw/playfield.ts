import type { FrameTiming } from '../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawRect, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { State } from '../../rules/state.ts';
import { getWorldPosition, type Layout } from '../camera.ts';
import type { Effects } from '../effects.ts';
import { drawMarchBomb, drawShields } from '../modes/march/draw.ts';
import { drawPickup } from '../modes/swarm/pickups.ts';
import { ICE_BLUE } from '../palette.ts';
import { drawAliens } from './aliens.ts';
import { drawBossDeaths } from './bosses/death.ts';
import { drawBounds } from './bounds.ts';
import { drawDeathAnimations } from './death-animations.ts';
import { drawHazards } from './hazards.ts';
import { drawSaucer } from './saucer.ts';
import { drawShips } from './ships.ts';
import { drawArcs, drawLaserBeams, drawShot } from './shots.ts';

/** Below this viewport height, the prompt of the `choosing` phase overlaps the ships' row. */
const MIN_CHOICE_SHIP_HEIGHT_PX = 600;

/** Draws all objects in world space, back to front. `warpFraction`, from 0 to 1, lengthens the ships' flames. */
export function drawPlayfield(
  drawList: DrawList,
  effects: Effects,
  state: State,
  frame: FrameTiming,
  warpFraction: number,
): void {
  const { layout } = effects;
  drawBounds(drawList, layout, state);
  drawAliens(drawList, effects, state, frame);
  drawDeathAnimations(drawList, effects, state);
  drawBossDeaths(drawList, effects);
  drawArcs(drawList, effects);
  drawLaserBeams(drawList, effects);
  const isShipCovered = state.choice !== null && !effects.context.isDemo && drawList.height < MIN_CHOICE_SHIP_HEIGHT_PX;
  if (!isShipCovered) drawShips(drawList, effects, state, frame, warpFraction);

  if (state.saucer) drawSaucer(drawList, layout, state.saucer, frame);
  for (const pickup of state.pickups) {
    drawPickup(drawList, pickup.item, getWorldPosition(layout, pickup, frame), layout.uniformScale, frame.seconds);
  }
  for (const shot of state.shots) drawShot(drawList, shot, getWorldPosition(layout, shot, frame), layout);
  if (state.march) {
    drawShields(drawList, effects.shieldCache, layout, state.march.shields);
    for (const bomb of state.hazards) drawMarchBomb(drawList, layout, bomb, frame);
  } else drawHazards(drawList, layout, state.hazards, frame);
}

export function drawHitboxes(drawList: DrawList, { stretchX, stretchY }: Layout, state: State): void {
  setStyle(drawList, ICE_BLUE, 0.7, 1, 0);
  for (const { x, y, halfWidth, halfHeight } of [...state.ships, ...state.shots, ...state.aliens, ...state.hazards]) {
    const leftX = (x - halfWidth) * stretchX;
    const topY = (y - halfHeight) * stretchY;
    drawRect(drawList, 'loop', leftX, topY, 2 * halfWidth * stretchX, 2 * halfHeight * stretchY);
  }
}
