// Boss sprite of the `abyss` sector. Parts: eye, rotating rings of teeth, spiral arms.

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
  RECESS_MATERIAL,
  setJoint,
  TRIM_MATERIAL,
} from '../../draw/bosses/rig.ts';

const SPIRAL_ARM = createPart([
  56, -24, 104, -44, 156, -34, 200, 8, 218, 74, 184, 22, 170, 36, 152, 2, 134, 16, 116, -8, 96, 10, 60, 20,
]);
const ARM_SEAM = createPart([84, -18, 120, -28, 158, -16, 190, 12]);
const ARM_COUNT = 7;
const JAW_PLATE = createPart([58, -17, 80, -23, 100, -6, 82, 0, 80, 23, 58, 17]);
const TOOTH = createPart([66, -12, 66, 12, 52, 8, 36, -4, 52, -5]);
const TOOTH_COUNT = 11;
const THROAT = createRoundedPart([0, -68, 46, -62, 74, 0, 46, 62, 0, 68]);
const GULLET = createRoundedPart([0, -48, 32, -44, 52, 0, 32, 44, 0, 48]);
const EYE = createRoundedPart([0, -25, 20, -21, 42, 0, 20, 21, 0, 25]);

export const DEVOURER: BossSprite = {
  bodyColor: 0x8f7cff,
  trimColor: 0xffc49a,
  eyeColor: 0xff5a8a,
  entranceOffset: { x: 0, y: 110 },
  drawParts(rig) {
    for (let i = 0; i < ARM_COUNT; i++) {
      const scale = 0.92 + 0.07 * Math.sin(1.6 * rig.seconds + 2.7 * i) - 0.12 * rig.windupProgress;
      setJoint(rig, 0, 0, -0.2 * rig.seconds + (2 * Math.PI * i) / ARM_COUNT, scale, 1);
      drawPlate(rig, SPIRAL_ARM, BACK_MATERIAL);
      drawSeam(rig, ARM_SEAM, BACK_TRIM_MATERIAL);
    }
    setJoint(rig);
    drawMuzzle(rig, THROAT);
    drawPlate(rig, GULLET, RECESS_MATERIAL);
    drawEmissivePart(rig, EYE);
    drawPupils(rig, 0, 0, 20, 13);
    for (let i = 0; i < TOOTH_COUNT; i++) {
      setJoint(rig, 0, 0, 0.24 * rig.seconds + (2 * Math.PI * i) / TOOTH_COUNT, 0.95 + 0.2 * rig.windupProgress, 1);
      drawPlate(rig, TOOTH, TRIM_MATERIAL);
      drawPlate(rig, JAW_PLATE, FRONT_MATERIAL);
    }
  },
};
