// Draws the terrain that changes during an attempt: traps, machines and timed doors.

import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { Gate, Trap } from '../../../rules/levels/level.ts';
import { getRemainingRunTicks } from '../../../rules/modes/cave/terrain.ts';
import { findNearestAreaPoint, getTicksSinceImpact, getTrapPhase } from '../../../rules/modes/cave/traps.ts';
import { HEARING_RANGE_PX, WARNING_TICKS } from '../../../rules/modes/cave/tuning.ts';
import { memoizeByLevel } from '../../../rules/spatial/memoize.ts';
import { getMidpoint } from '../../../rules/spatial/polygons.ts';
import type { CaveState } from '../../../rules/state.ts';
import { isWithinDistance } from '../../../rules/systems/collisions.ts';
import { ORANGE, RED, YELLOW } from '../../palette.ts';
import { generateJitteredPoints, getPositionJitter } from './chart-features.ts';
import { drawMeter } from './sprites.ts';
import { GLYPH_SHAPES } from './terrain-areas.ts';

const COLLAPSE_TICKS = 45;
const DOOR_METER_RADIUS_PX = 16;

const getJitteredPoints = memoizeByLevel(generateJitteredPoints);

export function drawHazards(drawList: DrawList, state: CaveState, alpha: number, isMotionReduced: boolean): void {
  const { level, initialLevel, tick } = state;
  const shakeScale = isMotionReduced ? 0 : 1;
  for (let i = 0; i < level.traps.length; i++) {
    const phase = getTrapPhase(state, i);
    if (phase === 'warning' || phase === 'lethal')
      drawTrap(drawList, level.traps[i], getTicksSinceImpact(state, i), alpha, shakeScale);
  }
  for (const machine of level.machines) {
    const remainingTicks = getRemainingRunTicks(machine, tick);
    const isAudible = state.players.some((player) =>
      isWithinDistance(findNearestAreaPoint(machine.polygon, player), player, HEARING_RANGE_PX),
    );
    if (remainingTicks === 0 || !isAudible) continue;
    // The area is animated while the machine runs, and its alpha falls to 0 during the last `WARNING_TICKS`.
    setStyle(drawList, YELLOW, 0.45 * alpha * Math.min(1, remainingTicks / WARNING_TICKS), 1, 0);
    drawShape(drawList, 'loop', machine.polygon);
    for (const { x, y } of getJitteredPoints(machine.polygon))
      drawShape(drawList, 'path', GLYPH_SHAPES.machine, x + shakeScale * Math.sin(tick / 3 + y), y);
  }
  for (const { gateId, closeTick } of state.doorTimers) {
    const { wall, openTicks } = initialLevel.gates.find(({ id }) => id === gateId) as Gate;
    setStyle(drawList, YELLOW, 0.35 * alpha);
    drawShape(drawList, 'path', wall);
    drawMeter(drawList, getMidpoint(wall), DOOR_METER_RADIUS_PX, (closeTick - tick) / openTicks, YELLOW);
  }
}

/** While `ticksSinceImpact` is negative, the glyphs scale up and oscillate. Afterwards `scale` decreases to 0. */
function drawTrap(
  drawList: DrawList,
  { kind, polygon, delayTicks }: Trap,
  ticksSinceImpact: number,
  alpha: number,
  shakeScale: number,
): void {
  const isLethal = ticksSinceImpact >= 0;
  const warningProgress = Math.min(1, 1 + ticksSinceImpact / delayTicks);
  const color = isLethal || ticksSinceImpact > -WARNING_TICKS ? RED : ORANGE;
  setStyle(drawList, color, alpha * (isLethal ? 0.16 : 0.1 * warningProgress), 1, 0);
  drawShape(drawList, 'fill', polygon);
  setStyle(drawList, color, alpha, 1.4, 0.8);
  drawShape(drawList, 'loop', polygon);
  const scale = isLethal ? 1.9 * (1 - ticksSinceImpact / COLLAPSE_TICKS) : 0.9 + warningProgress;
  if (scale <= 0) return;
  for (const { x, y } of getJitteredPoints(polygon)) {
    const jitter = getPositionJitter(x, y);
    const shakePx = 1.5 * shakeScale * warningProgress * Math.sin(ticksSinceImpact + 9 * jitter);
    drawShape(drawList, 'path', GLYPH_SHAPES[kind], x + shakePx, y, kind === 'brittle' ? 3 * jitter : 0, scale);
  }
}
