import { addCommand, addPoint, type DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawLine, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { Segment } from '../../../rules/levels/level.ts';
import { MONSTER_RADIUS_PX, PLAYER_RADIUS_PX } from '../../../rules/tuning.ts';
import { BLACK, BLUE, RED, WHITE, YELLOW } from '../../palette.ts';

const SPINE_COUNT = 11;
const CHEVRON_SHAPE = [-3, -6, 3, 0, -3, 6];
/** `readinessFraction` goes from 0 just after a call to 1 when the cooldown has ended. */
export function drawPlayer(
  drawList: DrawList,
  x: number,
  y: number,
  readinessFraction: number,
  timeSeconds: number,
): void {
  setStyle(drawList, BLUE, 0.3 + 0.4 * (1 - readinessFraction));
  drawLight(drawList, x, y, 34);
  // A black disc separates the player from their own rays.
  setStyle(drawList, BLACK, 0.9, 1, 0);
  drawDot(drawList, x, y, 12);
  setStyle(drawList, WHITE, 1, 1, 1.5);
  drawDot(drawList, x, y, PLAYER_RADIUS_PX);
  setStyle(drawList, WHITE, 0.55 + 0.1 * Math.sin(timeSeconds * 1.6), 1, 0.5);
  drawArc(drawList, x, y, 9 + Math.sin(timeSeconds * 1.6), -Math.PI / 2, (2 * readinessFraction - 0.5) * Math.PI);
}

/** The spines extend as `roarProgress` goes from 0 to 1. The monster roars at 1. */
export function drawMonster(drawList: DrawList, x: number, y: number, roarProgress: number, timeSeconds: number): void {
  const spineExtension = roarProgress ** 3;
  setStyle(drawList, RED, 0.18 + 0.35 * spineExtension);
  drawLight(drawList, x, y, 36 + 22 * spineExtension);
  setStyle(drawList, BLACK, 0.85, 1, 0);
  drawDot(drawList, x, y, 15);
  setStyle(drawList, RED, 1, 1, 1);
  drawDot(drawList, x, y, MONSTER_RADIUS_PX);
  setStyle(drawList, WHITE, 0.9, 1, 0);
  drawDot(drawList, x, y, 0.9 + spineExtension, 3.4);
  setStyle(drawList, RED, 0.8 + 0.2 * spineExtension, 1, 0.4);
  for (let i = 0; i < SPINE_COUNT; i++) {
    const baseAngle = (2 * Math.PI * i) / SPINE_COUNT + timeSeconds * 0.5;
    const jitter = Math.sin(timeSeconds * 9 + i * 2.4 + x * 0.05);
    const spineLengthPx = 14 + 9 * spineExtension + 2.5 * Math.sin(i * 4.1 + timeSeconds * 3);
    addCommand(drawList, 'path');
    for (let jointIndex = 0; jointIndex < 3; jointIndex++) {
      const angle = baseAngle + (jointIndex === 1 ? 0.35 : 0) * (1 - spineExtension) + 0.09 * jointIndex * jitter;
      const radius = MONSTER_RADIUS_PX + ((spineLengthPx - MONSTER_RADIUS_PX) * jointIndex) / 2;
      addPoint(drawList, x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
  }
}

export function drawSleepingMonster(drawList: DrawList, x: number, y: number, alpha: number): void {
  setStyle(drawList, RED, alpha);
  drawArc(drawList, x, y, MONSTER_RADIUS_PX);
  drawArc(drawList, x, y, 2 * MONSTER_RADIUS_PX, 0.6, 4.6);
}

/** Draws the exit segment, with streaks and chevrons that move outward along its normal. */
export function drawExit(drawList: DrawList, [x1, y1, x2, y2]: Segment, alpha: number, timeSeconds: number): void {
  const width = Math.hypot(x2 - x1, y2 - y1);
  const normalX = (y2 - y1) / width;
  const normalY = (x1 - x2) / width;
  const x = (x1 + x2) / 2;
  const y = (y1 + y2) / 2;
  setStyle(drawList, YELLOW, 0.4 * alpha);
  drawLight(drawList, x, y, Math.min(110, width));
  setStyle(drawList, YELLOW, alpha, 1, 2);
  drawLine(drawList, x1, y1, x2, y2);
  const streakCount = Math.ceil(width / 5);
  for (let i = 0; i < streakCount; i++) {
    const fraction = (i + 0.5) / streakCount;
    const phase = (timeSeconds * 0.45 + i * 0.618) % 1;
    const headOffsetPx = Math.min(0, (phase - 0.85) * Math.min(70, width));
    const tailOffsetPx = Math.min(0, (phase - 1) * Math.min(70, width) - 12 * (1 - phase));
    const baseX = x1 + (x2 - x1) * fraction;
    const baseY = y1 + (y2 - y1) * fraction;
    setStyle(drawList, YELLOW, alpha * phase * 0.8, 1, 0.6);
    drawLine(
      drawList,
      baseX + normalX * tailOffsetPx,
      baseY + normalY * tailOffsetPx,
      baseX + normalX * headOffsetPx,
      baseY + normalY * headOffsetPx,
    );
  }
  for (let i = 0; i < 2; i++) {
    const phase = (timeSeconds * 0.7 + i / 2) % 1;
    setStyle(drawList, YELLOW, alpha * Math.sin(Math.PI * phase), 1.6);
    drawShape(
      drawList,
      'path',
      CHEVRON_SHAPE,
      x + normalX * (4 + 14 * phase),
      y + normalY * (4 + 14 * phase),
      Math.atan2(normalY, normalX),
    );
  }
}
