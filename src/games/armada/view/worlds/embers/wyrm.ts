// Boss sprite of the `embers` sector. Parts: horned skull, body segments across the field's width.

import { clamp, getLength } from '../../../../../core/math/geometry.ts';
import { drawTurretArms, type TurretArm } from '../../draw/bosses/limb.ts';
import { createPart } from '../../draw/bosses/part.ts';
import {
  BACK_MATERIAL,
  BACK_TRIM_MATERIAL,
  type BossRig,
  type BossSprite,
  drawEmissivePart,
  drawMuzzle,
  drawPlate,
  drawPupils,
  drawSeam,
  FRONT_MATERIAL,
  MIDDLE_MATERIAL,
  setJoint,
  TRIM_MATERIAL,
} from '../../draw/bosses/rig.ts';

const SEGMENT = createPart([-24, -20, -32, -44, 2, -27, 26, -20, 34, 0, 26, 20, 2, 27, -32, 44, -24, 20]);
const EMBER = createPart([-2, -11, 16, 0, -2, 11]);
const SEGMENT_SPACING = 41;
const MAX_SEGMENT_COUNT = 48;
const ARMS: TurretArm[] = [
  { start: { x: 40, y: -10 }, control: { x: 132, y: -36 }, startRadius: 13, endRadius: 7, waveAmplitude: 3 },
];
const FRILL = createPart([46, -36, 108, -52, 84, -26, 116, -12, 78, 0, 96, 26, 42, 14]);
const HORN = createPart([22, -48, 46, -84, 84, -108, 128, -112, 90, -94, 66, -68, 54, -34]);
const CREST = createPart([0, -96, 9, -66, 22, -78, 22, -48, 0, -40]);
const JAW = createPart([0, 10, 42, 6, 36, 48, 22, 72, 0, 78]);
const MOUTH = createPart([0, 14, 34, 12, 28, 46, 16, 64, 0, 68]);
const LOWER_FANGS = createPart([0, 68, 5, 56, 10, 66, 18, 46, 21, 62, 16, 72, 0, 74]);
const FANG = createPart([14, 36, 30, 24, 29, 50, 21, 72, 20, 48]);
const SKULL = createPart([0, -58, 32, -56, 68, -32, 58, -4, 36, 12, 27, 38, 12, 48, 0, 44]);
const SNOUT = createPart([0, -40, 10, -14, 16, 30, 8, 38, 0, 34]);
const NOSTRIL = createPart([9, 32, 20, 22, 18, 36]);
const EYE = createPart([14, -6, 30, -24, 58, -30, 48, -10, 30, -3]);
const BROW = createPart([8, -6, 24, -34, 76, -50, 62, -30, 32, -22]);

/** A figure-eight curve, with `curveParameter` from 0 (neck) to 1 (tail). Above 0.5, head movement is cancelled. */
const getSpineX = (rig: BossRig, curveParameter: number): number =>
  -rig.centerOffsetX * Math.min(1, 2 * curveParameter) - 290 * Math.sin(6.6 * curveParameter);
const getSpineY = (rig: BossRig, curveParameter: number): number =>
  -20 +
  130 * curveParameter ** 3 -
  66 * Math.sin(13.2 * curveParameter) +
  10 * Math.sin(24 * curveParameter - 2 * rig.seconds);
const getSegmentScale = (curveParameter: number): number => 1.2 - 0.8 * curveParameter * curveParameter;
const DERIVATIVE_STEP = 0.004;

/** Spaces segments by arc length from the neck. The recursion precedes drawing, which gives back-to-front order. */
function drawSegments(rig: BossRig, curveParameter: number, segmentIndex: number): void {
  const x = getSpineX(rig, curveParameter);
  const y = getSpineY(rig, curveParameter);
  const dx = x - getSpineX(rig, curveParameter + DERIVATIVE_STEP);
  const dy = y - getSpineY(rig, curveParameter + DERIVATIVE_STEP);
  if (curveParameter < 1 && segmentIndex < MAX_SEGMENT_COUNT)
    drawSegments(
      rig,
      curveParameter + (DERIVATIVE_STEP * SEGMENT_SPACING * getSegmentScale(curveParameter)) / getLength(dx, dy),
      segmentIndex + 1,
    );
  setJoint(rig, x, y, Math.atan2(dy, dx), getSegmentScale(curveParameter) * clamp(20 * (1 - curveParameter), 0, 1), 1);
  drawPlate(rig, SEGMENT, BACK_MATERIAL);
  drawSeam(rig, EMBER, BACK_TRIM_MATERIAL);
}

export const WYRM: BossSprite = {
  bodyColor: 0xff5a48,
  trimColor: 0xf0c890,
  eyeColor: 0xffe23c,
  entranceOffset: { x: 520, y: 260 },
  drawParts(rig) {
    drawSegments(rig, 0, 0);
    setJoint(rig, 0, 0, -0.12 * rig.windupProgress + 0.03 * Math.sin(3 * rig.seconds));
    drawPlate(rig, FRILL, MIDDLE_MATERIAL);
    setJoint(rig);
    drawTurretArms(rig, ARMS, MIDDLE_MATERIAL);
    drawPlate(rig, HORN, TRIM_MATERIAL);
    drawPlate(rig, CREST, MIDDLE_MATERIAL);
    setJoint(rig, 0, 18 * rig.windupProgress - 4);
    drawPlate(rig, JAW, FRONT_MATERIAL);
    drawMuzzle(rig, MOUTH);
    drawPlate(rig, LOWER_FANGS, TRIM_MATERIAL);
    setJoint(rig);
    drawPlate(rig, FANG, TRIM_MATERIAL);
    drawPlate(rig, SKULL, FRONT_MATERIAL);
    drawSeam(rig, SNOUT, MIDDLE_MATERIAL);
    drawMuzzle(rig, NOSTRIL);
    drawEmissivePart(rig, EYE);
    drawPupils(rig, 36, -14, 9, 5);
    drawPlate(rig, BROW, TRIM_MATERIAL);
  },
};
