// Boss sprite of the `glacier` sector: a mammoth with an ice ridge.

import { createPart, createRoundedPart } from '../../draw/bosses/part.ts';
import {
  BACK_MATERIAL,
  BACK_TRIM_MATERIAL,
  type BossSprite,
  drawEmissivePart,
  drawMuzzle,
  drawPlate,
  drawPupils,
  drawSeam,
  FRONT_MATERIAL,
  MIDDLE_MATERIAL,
  RECESS_MATERIAL,
  setJoint,
  TRIM_MATERIAL,
} from '../../draw/bosses/rig.ts';

const ICE_SPIRE = createPart([-13, 0, -16, -52, 0, -84, 15, -48, 12, 0]);
const SPIRE_EDGE = createPart([0, -84, 2, -46, 0, 0]);
/** Rows of [x, y, angle, scale], in back-to-front order. */
const SPIRE_PLACEMENTS = [
  [150, -22, 1, 0.7],
  [112, -48, 0.65, 0.9],
  [66, -62, 0.35, 0.95],
  [22, -70, 0.1, 0.8],
];
const SHOULDERS = createPart([
  0, -84, 70, -76, 140, -44, 176, 10, 182, 74, 164, 56, 156, 96, 138, 66, 124, 108, 106, 72, 88, 104, 72, 66, 0, 60,
]);
const EAR = createRoundedPart([0, -26, 44, -52, 96, -30, 92, 24, 50, 62, 4, 26]);
const INNER_EAR = createRoundedPart([14, -14, 46, -34, 78, -18, 74, 16, 48, 40, 16, 16]);
const SKULL = createRoundedPart([0, -72, 26, -84, 62, -56, 74, -4, 56, 46, 24, 62, 0, 62]);
const FORELOCK = createPart([0, -80, 22, -78, 44, -62, 32, -44, 24, -56, 16, -34, 8, -50, 0, -28]);
const EYE = createPart([20, -4, 34, -18, 58, -22, 52, -4, 36, 2]);
const BROW = createPart([14, -4, 26, -26, 68, -36, 60, -21, 34, -17]);
const MOUTH = createPart([0, 30, 42, 28, 32, 62, 0, 70]);
const TUSK = createRoundedPart([-12, -6, 12, -10, 30, 40, 62, 66, 104, 48, 122, -8, 124, -8, 122, 62, 62, 96, 6, 58]);
const TRUNK_SEGMENT = createRoundedPart([0, -14, 22, -14, 21, 14, 0, 18]);
const TRUNK_SEGMENT_COUNT = 8;

export const MAMMOTH: BossSprite = {
  bodyColor: 0x6fd0ff,
  trimColor: 0xf4ecd8,
  eyeColor: 0xff6a4a,
  entranceOffset: { x: 0, y: -150 },
  drawParts(rig) {
    for (const [x, y, angle, scale] of SPIRE_PLACEMENTS) {
      setJoint(rig, x, y, angle, scale * (1 + 0.12 * rig.windupProgress));
      drawPlate(rig, ICE_SPIRE, BACK_TRIM_MATERIAL);
      drawSeam(rig, SPIRE_EDGE, BACK_TRIM_MATERIAL);
    }
    setJoint(rig, 0, 3 * Math.sin(2.2 * rig.seconds));
    drawPlate(rig, SHOULDERS, BACK_MATERIAL);
    setJoint(rig, 56, -14, 0.1 * Math.sin(1.8 * rig.seconds) - 0.25 * rig.windupProgress);
    drawPlate(rig, EAR, MIDDLE_MATERIAL);
    drawPlate(rig, INNER_EAR, RECESS_MATERIAL);
    setJoint(rig);
    drawPlate(rig, SKULL, FRONT_MATERIAL);
    drawPlate(rig, FORELOCK, TRIM_MATERIAL);
    drawMuzzle(rig, MOUTH);
    drawEmissivePart(rig, EYE);
    drawPupils(rig, 39, -9, 8, 5);
    drawPlate(rig, BROW, FRONT_MATERIAL);
    setJoint(rig, 40, 34, -0.15 * rig.windupProgress);
    drawPlate(rig, TUSK, TRIM_MATERIAL);
    for (let i = TRUNK_SEGMENT_COUNT - 1; i >= 0; i--) {
      const swingOffset = 0.5 * i * i * Math.sin(1.7 * rig.seconds - 0.35 * i);
      setJoint(
        rig,
        swingOffset,
        10 + i * (17 - 0.4 * i - 7 * rig.windupProgress),
        -0.014 * swingOffset,
        1 - 0.075 * i,
        1,
      );
      drawPlate(rig, TRUNK_SEGMENT, i < 4 ? FRONT_MATERIAL : MIDDLE_MATERIAL);
    }
  },
};
