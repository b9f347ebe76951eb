import { getDistance, getLength, lerp } from '../../../../../core/math/geometry.ts';
import { getLaneCount } from '../../../rules/well-geometry.ts';
import type { Projection, SectionTransform } from '../../projection.ts';
import type { AnimationClock, Theme } from './theme.ts';

const SAMPLE_COUNT = 11;
/** The minimum sine of the angle between each rim edge and the line of sight for a deformation strength of 1. */
const FULL_STRENGTH_SINE = 0.7;

/** From 0 to 1. A lane that is nearly edge-on limits the deformation, which would hide that lane behind another. */
export function getMaxDeformationStrength({ well, laneFrames }: Projection): number {
  let minSine = FULL_STRENGTH_SINE;
  for (let laneIndex = 0; laneIndex < getLaneCount(well); laneIndex++) {
    const { startCorner, endCorner } = laneFrames[laneIndex];
    const radius = getLength(startCorner.x + endCorner.x, startCorner.y + endCorner.y) / 2;
    minSine = Math.min(
      minSine,
      Math.abs(startCorner.x * endCorner.y - startCorner.y * endCorner.x) /
        (getDistance(startCorner, endCorner) * radius),
    );
  }
  return minSine / FULL_STRENGTH_SINE;
}

/** Samples the deformation of `theme` from the rim to the pit, multiplied by `strength`. */
export function sampleDeformation(theme: Theme, animationClock: AnimationClock, strength: number): SectionTransform[] {
  return Array.from({ length: SAMPLE_COUNT }, (_, sampleIndex) => {
    const {
      x = 0,
      y = 0,
      angle = 0,
      scaleFactor = 1,
    } = theme.deformSection(sampleIndex / (SAMPLE_COUNT - 1), animationClock);
    return { x: x * strength, y: y * strength, angle: angle * strength, scaleFactor: lerp(1, scaleFactor, strength) };
  });
}
