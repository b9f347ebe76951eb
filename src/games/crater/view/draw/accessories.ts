import { lerp, type Point } from '../../../../core/math/geometry.ts';
import { updateTimedEffects } from '../../../../engine/effects/timed-effects.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { WHITE } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { SHIELD_IDS, SHIELDS, SLOT_INDICES } from '../../rules/items/catalog.ts';
import type { State, Tank } from '../../rules/state.ts';
import { createProjectile, stepProjectile } from '../../rules/systems/ballistics.ts';
import { NO_CONTACT } from '../../rules/systems/collisions.ts';
import { getGuidanceTarget, getRingRadius } from '../../rules/systems/firing.ts';
import { MAX_SHELL_TICKS, SHIELD_RADIUS, TANK_HEIGHT, TURRET_HEIGHT } from '../../rules/tuning.ts';
import type { Battlefield } from '../battlefield.ts';
import { drawItemIcon, ITEM_STYLES } from '../item-styles.ts';
import { FLASH_COLOR, TEXT_COLOR } from '../palette.ts';
import type { TankPose } from './tank-sprite.ts';

// Shields, parachutes, beams and aim aids.

const CANOPY_OUTLINE = [-14, -30, -11, -38, -4, -42, 4, -42, 11, -38, 14, -30, 7, -32, 0, -30, -7, -32];
const CORD_POLYLINE = [-14, -30, -5, -8, 5, -8, 14, -30];

export function drawAccessories(
  drawList: DrawList,
  tank: Tank,
  { x, y }: TankPose,
  spriteScale: number,
  timeSeconds: number,
): void {
  if (tank.isParachuteOpen) {
    const swayAngle = 0.12 * Math.sin(timeSeconds * 4);
    setStyle(drawList, TEXT_COLOR, 0.95, 1, 0.2);
    drawShape(drawList, 'fill', CANOPY_OUTLINE, x, y, swayAngle, spriteScale);
    drawShape(drawList, 'path', CORD_POLYLINE, x, y, swayAngle, spriteScale);
  }
  if (tank.guidance || tank.hasFuse)
    drawItemIcon(
      drawList,
      tank.guidance ?? 'fuse',
      x - tank.facing * 20 * spriteScale,
      y - 22 * spriteScale,
      5 * spriteScale,
    );
  if (!tank.shield) return;
  const { color } = ITEM_STYLES[tank.shield];
  const radius = SHIELD_RADIUS * Math.max(1, 0.8 * spriteScale);
  const centerY = y - TANK_HEIGHT / 2;
  const shieldFraction = tank.shieldPoints / SHIELDS[tank.shield].points;
  setStyle(drawList, color, 0.08 + 0.14 * shieldFraction, 1, 0);
  drawDot(drawList, x, centerY, radius);
  setStyle(drawList, color, 0.35 + 0.6 * shieldFraction, 1, 0.7);
  drawArc(drawList, x, centerY, radius);
  // The segment count identifies the shield type.
  const segmentCount = 2 + SHIELD_IDS.indexOf(tank.shield);
  for (let i = 0; i < segmentCount; i++) {
    const startAngle = timeSeconds + (2 * Math.PI * i) / segmentCount;
    drawArc(drawList, x, centerY, radius + 2.5, startAngle, startAngle + (4 * shieldFraction) / segmentCount);
  }
}

/** Draws the active tank's guidance target, Nova radius and trajectory preview, where each applies. */
export function drawAimAids(drawList: DrawList, state: State, spriteScale: number, timeSeconds: number): void {
  const { tanks, activeTankIndex } = state;
  const tank = tanks[activeTankIndex];
  const iconSize = (13 + Math.sin(timeSeconds * 6)) * spriteScale;
  const target = tank.guidance && tank.guidance !== 'seeker' ? getGuidanceTarget(state, activeTankIndex) : null;
  if (target) drawItemIcon(drawList, 'seeker', target.x, target.y, iconSize);
  setStyle(drawList, ITEM_STYLES.nova.color, 0.7, 1, 0);
  if (tank.weapon === SLOT_INDICES.nova) drawArc(drawList, tank.x, tank.y - TANK_HEIGHT / 2, getRingRadius(tank.power));
  if (!tank.hasTrajectoryPreview) return;
  const shell = createProjectile(state, activeTankIndex, tank.angle, tank.power);
  setStyle(drawList, FLASH_COLOR, 0.9, 1, 0);
  for (
    let tickIndex = 0;
    tickIndex < MAX_SHELL_TICKS && stepProjectile(state, shell, state.wind) === NO_CONTACT;
    tickIndex++
  ) {
    if (tickIndex % 2) drawDot(drawList, shell.x, shell.y, 0.8 * spriteScale);
  }
  drawArc(drawList, shell.x, shell.y, 5);
}

export function drawBeams(
  drawList: DrawList,
  { beams }: Battlefield,
  { shells, tanks }: State,
  frame: FrameTiming,
): void {
  updateTimedEffects(beams, frame.elapsedSeconds);
  for (const shell of shells) if (shell.motion === 'beam') drawBeam(drawList, tanks[shell.ownerIndex], shell, 1);
  for (const beam of beams) drawBeam(drawList, tanks[beam.ownerIndex], beam, 1 - beam.progress);
}

function drawBeam(drawList: DrawList, { x, y }: Tank, endPoint: Point, intensity: number): void {
  setStyle(drawList, ITEM_STYLES.lance.color, intensity, 1 + 5 * intensity);
  drawLine(drawList, x, y - TURRET_HEIGHT, endPoint.x, endPoint.y);
  for (let i = 1; i <= 3; i++)
    drawLight(drawList, lerp(x, endPoint.x, i / 3), lerp(y - TURRET_HEIGHT, endPoint.y, i / 3), 14 * i * intensity);
  setStyle(drawList, WHITE, intensity, 2 * intensity);
  drawLine(drawList, x, y - TURRET_HEIGHT, endPoint.x, endPoint.y);
}
