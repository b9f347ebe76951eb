import { clamp } from '../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { mixColors } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { Alien, State } from '../../rules/state.ts';
import { BOMB_WINDUP_TICKS } from '../../rules/systems/alien-movement.ts';
import { findNearestShip } from '../../rules/systems/ships.ts';
import type { Layout } from '../camera.ts';
import { AMBER, BOMB_ORANGE, ICE_BLUE, TEXT_COLOR } from '../palette.ts';
import type { AlienPose } from './alien-sprite.ts';

const MIRROR_OUTLINE = [-15, 9, 0, 13, 15, 9, 13, 14, 0, 18, -13, 14];
const PRONGS_OUTLINE = [-8, 9, -11, 17, -4, 11, 0, 19, 4, 11, 11, 17, 8, 9];

/** Draws the overlay that distinguishes a shielded, mirror, splitter or spitter alien from a basic one of its color. */
export function drawAlienTrait(
  drawList: DrawList,
  { type, armorHitCount }: Pick<Alien, 'type' | 'armorHitCount'>,
  { x, y, scaleX, scaleY }: AlienPose,
  { seconds }: Pick<FrameTiming, 'seconds'>,
): void {
  if (type === 'shielded') {
    setStyle(drawList, ICE_BLUE, 0.85, 1, 0.15);
    for (let i = 0; i < armorHitCount; i++)
      drawArc(drawList, x, y, 8 * (scaleX + scaleY), seconds + 2.09 * i, seconds + 2.09 * i + 1.8);
  } else if (type === 'mirror' && armorHitCount > 0) {
    setStyle(drawList, mixColors(ICE_BLUE, TEXT_COLOR, 0.5 + 0.5 * Math.sin(seconds * 5 + x / 40)), 0.75, 1, 0.3);
    drawShape(drawList, 'fill', MIRROR_OUTLINE, x, y - 2 * scaleY, 0, scaleX, scaleY);
  } else if (type === 'spitter') {
    setStyle(drawList, AMBER, 0.9, 1, 0.3);
    drawShape(drawList, 'fill', PRONGS_OUTLINE, x, y - 2 * scaleY, 0, scaleX, scaleY);
  } else if (type === 'splitter') {
    setStyle(drawList, AMBER, 0.9, 1, 0.3);
    for (let i = 0; i < 3; i++) {
      const angle = 2.5 * seconds + 2.09 * i;
      drawDot(drawList, x + 14 * scaleX * Math.cos(angle), y + 14 * scaleY * Math.sin(angle), 2.6 * scaleX);
    }
  }
}

/** Draws four corner brackets that converge on (`x`, `y`) as `remainingFraction` falls from 1 to 0. */
export function drawSpawnWarning(
  drawList: DrawList,
  x: number,
  y: number,
  scale: number,
  remainingFraction: number,
  color: number,
): void {
  const halfSize = (11 + 20 * remainingFraction * remainingFraction) * scale;
  setStyle(drawList, color, 1.2 - remainingFraction);
  for (let cornerIndex = 0; cornerIndex < 4; cornerIndex++) {
    const dx = cornerIndex % 2 ? halfSize : -halfSize;
    const dy = cornerIndex < 2 ? halfSize : -halfSize;
    drawLine(drawList, x + dx, y + dy, x + dx / 2, y + dy);
    drawLine(drawList, x + dx, y + dy, x + dx, y + dy / 2);
  }
  setStyle(drawList, color, 0.5 * (1 - remainingFraction));
  drawLight(drawList, x, y, 24 * scale);
}

/** Returns the direction of the nearest ship, from -1 (left) to 1 (right). */
export function getGazeDirection(state: State, alien: Alien): number {
  const ship = findNearestShip(state, alien);
  return ship ? clamp((ship.x - alien.x) / 120, -1, 1) : 0;
}

/** Returns the progress of the warning before `alien` attacks, from 0 to 1. */
export function getWindupProgress({ windupTicks }: Alien): number {
  return windupTicks > 0 ? Math.max(0, 1 - (windupTicks - 1) / BOMB_WINDUP_TICKS) : 0;
}

export function drawWindupLight(
  drawList: DrawList,
  { spriteScaleY }: Layout,
  { halfHeight }: Alien,
  { x, y, windupProgress }: Pick<AlienPose, 'x' | 'y' | 'windupProgress'>,
): void {
  if (windupProgress === 0) return;
  setStyle(drawList, BOMB_ORANGE, 0.45 * windupProgress);
  drawLight(drawList, x, y + 0.7 * halfHeight * spriteScaleY, (20 + halfHeight) * spriteScaleY);
}
