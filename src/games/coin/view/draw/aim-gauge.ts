import type { Point } from '../../../../core/math/geometry.ts';
import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { rotatePoint } from '../../../../engine/graphics/transform.ts';
import { RADIUS_PX_PER_SIZE } from '../../rules/field.ts';
import type { RailRock } from '../../rules/state.ts';
import { MAX_FORCE } from '../../rules/systems/rail.ts';
import { AIM_BLUE, FAIL_RED } from '../palette.ts';

const ARROWHEAD_POINTS = [-7, -5, 0, 0, -7, 5];
const CROSS_POINTS = [-5, -5, 5, 5, 0, 0, -5, 5, 5, -5];
const GAUGE_GAP = 17;
const ARC_SEGMENT_PX = 7;

export type AimGauge = Pick<RailRock, 'size' | 'force' | 'swing' | 'phase' | 'redZoneStart'>;

function drawRadialLine(
  drawList: DrawList,
  { x, y }: Point,
  angle: number,
  innerRadius: number,
  outerRadius: number,
): void {
  drawShape(drawList, 'path', [innerRadius, 0, outerRadius, 0], x, y, angle);
}

/** Returns evenly spaced angles from `startAngle` to `endAngle`, at most `ARC_SEGMENT_PX` apart at `radius`. */
function sampleArcAngles(radius: number, startAngle: number, endAngle: number): number[] {
  const segmentCount = Math.max(1, Math.ceil((Math.abs(endAngle - startAngle) * radius) / ARC_SEGMENT_PX));
  const angles: number[] = [];
  for (let i = 0; i <= segmentCount; i++) angles.push(startAngle + ((endAngle - startAngle) * i) / segmentCount);
  return angles;
}

function drawSampledArc(drawList: DrawList, { x, y }: Point, radius: number, angles: number[]): void {
  addCommand(drawList, 'path');
  for (const angle of angles) addPoint(drawList, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius);
}

/**
 * Draws the swing arc around `bearing`, the direction to the ship, and the force arrow at the current aim. Red zones
 * are hatched and a `FAIL_RED` arrow ends in a cross, so that they are distinguishable without color.
 */
export function drawAimGauge(drawList: DrawList, gauge: AimGauge, center: Point, bearing: number, color: number): void {
  const { size, force, swing, phase, redZoneStart } = gauge;
  const radius = RADIUS_PX_PER_SIZE * size + GAUGE_GAP;
  const safeSwingRadians = swing * (redZoneStart ?? 1);
  if (swing > 0) {
    setStyle(drawList, AIM_BLUE, 0.9, 1.5, 0.6);
    drawRadialLine(drawList, center, bearing, radius - 4, radius + 4);
    drawSampledArc(
      drawList,
      center,
      radius,
      sampleArcAngles(radius, bearing - safeSwingRadians, bearing + safeSwingRadians),
    );
  }
  setStyle(drawList, FAIL_RED, 1, 1.5, 0.8);
  for (let sideSign = -1; redZoneStart !== null && sideSign <= 1; sideSign += 2) {
    const angles = sampleArcAngles(radius, bearing + sideSign * safeSwingRadians, bearing + sideSign * swing);
    drawSampledArc(drawList, center, radius, angles);
    for (const angle of angles) drawRadialLine(drawList, center, angle, radius, radius + 10);
  }
  const aimAngle = bearing + swing * Math.cos(phase);
  const tipRadius = radius + MAX_FORCE;
  setStyle(drawList, color, 0.55, 1, 0.4);
  drawRadialLine(drawList, center, aimAngle, radius, tipRadius);
  setStyle(drawList, color, 1, 4);
  drawRadialLine(drawList, center, aimAngle, radius, radius + Math.round(force));
  setStyle(drawList, color, 1, 1.5);
  const tipOffset = rotatePoint(tipRadius + 4, 0, aimAngle);
  drawShape(
    drawList,
    'path',
    color === FAIL_RED ? CROSS_POINTS : ARROWHEAD_POINTS,
    center.x + tipOffset.x,
    center.y + tipOffset.y,
    aimAngle,
  );
}
