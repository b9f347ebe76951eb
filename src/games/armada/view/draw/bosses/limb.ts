import type { Point } from '../../../../../core/math/geometry.ts';
import { type BossRig, drawDynamicPlate, drawStud, type Material } from './rig.ts';

const SEGMENT_COUNT = 14;

/** A tapered tentacle or arm along a quadratic Bézier curve. */
export interface Limb {
  start: Point;
  control: Point;
  end: Point;
  startRadius: number;
  endRadius: number;
  /** Amplitude of the wave that travels along the limb. */
  waveAmplitude: number;
}

/** A limb whose `end` is a turret's position. */
export type TurretArm = Omit<Limb, 'end'>;

/** Returns the limb's center line as a flat list of x, y pairs. */
function computeSpine(
  { start, control, end, endRadius, waveAmplitude }: Limb,
  timeSeconds: number,
  phaseRadians: number,
): number[] {
  const spineCoordinates: number[] = [];
  for (let i = 0; i <= SEGMENT_COUNT; i++) {
    const t = i / SEGMENT_COUNT;
    // A limb with `endRadius` > 0 ends at a turret, so the wave's amplitude is zero at both ends.
    const waveOffset =
      waveAmplitude * (endRadius > 0 ? Math.sin(Math.PI * t) : t) * Math.sin(7 * t - 2 * timeSeconds + phaseRadians);
    spineCoordinates.push(
      (1 - t) ** 2 * start.x + 2 * t * (1 - t) * control.x + t * t * end.x + waveOffset,
      (1 - t) ** 2 * start.y + 2 * t * (1 - t) * control.y + t * t * end.y - 0.6 * waveOffset,
    );
  }
  return spineCoordinates;
}

function getLimbRadius({ startRadius, endRadius }: Limb, vertexIndex: number): number {
  return startRadius + ((endRadius - startRadius) * vertexIndex) / SEGMENT_COUNT;
}

/** `phaseRadians` offsets the limb's wave. */
export function drawLimb(rig: BossRig, limb: Limb, material: Material, phaseRadians: number): void {
  const spineCoordinates = computeSpine(limb, rig.seconds, phaseRadians);
  const points: number[] = Array(2 * spineCoordinates.length).fill(0);
  for (let i = 0; i <= SEGMENT_COUNT; i++) {
    const previousOffset = 2 * Math.max(0, i - 1);
    const nextOffset = 2 * Math.min(SEGMENT_COUNT, i + 1);
    const dx = spineCoordinates[nextOffset] - spineCoordinates[previousOffset];
    const dy = spineCoordinates[nextOffset + 1] - spineCoordinates[previousOffset + 1];
    const normalScale = getLimbRadius(limb, i) / Math.sqrt(dx * dx + dy * dy);
    points[2 * i] = spineCoordinates[2 * i] - dy * normalScale;
    points[2 * i + 1] = spineCoordinates[2 * i + 1] + dx * normalScale;
    points[points.length - 2 * i - 2] = spineCoordinates[2 * i] + dy * normalScale;
    points[points.length - 2 * i - 1] = spineCoordinates[2 * i + 1] - dx * normalScale;
  }
  drawDynamicPlate(rig, { points, isCentered: false, x: limb.control.x, y: limb.control.y }, material);
  for (let i = 2; i < SEGMENT_COUNT - 1; i += 2)
    drawStud(rig, spineCoordinates[2 * i], spineCoordinates[2 * i + 1], 0.3 * getLimbRadius(limb, i), material);
}

/** Draws `arms[i]` from the body to `rig.turretPositions[i]`. */
export function drawTurretArms(rig: BossRig, arms: TurretArm[], material: Material): void {
  for (const [i, arm] of arms.entries()) drawLimb(rig, { ...arm, end: rig.turretPositions[i] }, material, i);
}
