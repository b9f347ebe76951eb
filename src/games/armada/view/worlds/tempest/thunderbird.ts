// Boss sprite of the `tempest` sector: a bird with a lightning crest.

import { createPart } from '../../draw/bosses/part.ts';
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
  setJoint,
  TRIM_MATERIAL,
} from '../../draw/bosses/rig.ts';

const FEATHER = createPart([0, -7, 60, -15, 118, -8, 150, 6, 108, 12, 50, 13, 0, 7]);
const FEATHER_BOLT = createPart([30, 0, 62, -5, 70, 5, 100, -2, 106, 5, 132, 3]);
const FEATHER_COUNT = 7;
const WING_ARM = createPart([
  -8, -16, 44, -46, 104, -44, 130, -26, 92, -18, 98, -4, 64, -8, 66, 10, 36, 4, 30, 24, -6, 18,
]);
const TAIL_FEATHER = createPart([-8, 0, -14, -70, 0, -106, 14, -70, 8, 0]);
const LEG = createPart([26, 30, 48, 30, 56, 76, 76, 92, 74, 110, 62, 92, 56, 116, 48, 92, 36, 108, 40, 78]);
const BREAST = createPart([0, -44, 44, -40, 64, -6, 56, 22, 46, 16, 40, 46, 28, 36, 18, 62, 0, 52]);
const CREST = createPart([0, -112, 10, -80, 18, -88, 18, -68, 52, -100, 42, -72, 62, -76, 38, -40, 0, -44]);
const HEAD = createPart([0, -60, 30, -56, 52, -34, 46, -4, 24, 18, 0, 22]);
const EYE = createPart([10, -12, 24, -28, 46, -34, 40, -14, 24, -8]);
const BROW = createPart([4, -10, 18, -34, 64, -52, 48, -33, 24, -27]);
const THROAT = createPart([0, 4, 24, 4, 16, 44, 0, 56]);
const BEAK = createPart([0, -18, 10, -8, 20, 8, 10, 30, 0, 58]);

export const THUNDERBIRD: BossSprite = {
  bodyColor: 0x7f9cff,
  trimColor: 0xffe14a,
  eyeColor: 0xc8ffff,
  entranceOffset: { x: 620, y: -120 },
  drawParts(rig) {
    const flapAngle = 0.16 * Math.sin(2.6 * rig.seconds) - 0.22 * rig.windupProgress;
    for (let i = 2; i > 0; i--) {
      setJoint(rig, 6 * i, -36, 0.3 * i + 0.2 * flapAngle, 1.1 - 0.1 * i);
      drawPlate(rig, TAIL_FEATHER, BACK_MATERIAL);
    }
    for (let i = FEATHER_COUNT - 1; i >= 0; i--) {
      const rootDistance = 104 - 15 * i;
      const featherAngle = -0.4 + 0.24 * i + 0.2 * Math.sin(2.6 * rig.seconds - 0.25 * i) - 0.2 * rig.windupProgress;
      setJoint(rig, 44 + rootDistance, -18 + rootDistance * (flapAngle - 0.28), featherAngle, 1 - 0.05 * i);
      drawPlate(rig, FEATHER, BACK_MATERIAL);
      if (i % 2 === 0) drawSeam(rig, FEATHER_BOLT, BACK_TRIM_MATERIAL);
    }
    setJoint(rig, 44, -14, flapAngle);
    drawPlate(rig, WING_ARM, MIDDLE_MATERIAL);
    setJoint(rig, 0, -12 * flapAngle);
    drawPlate(rig, LEG, BACK_TRIM_MATERIAL);
    setJoint(rig);
    drawPlate(rig, BREAST, FRONT_MATERIAL);
    drawPlate(rig, CREST, TRIM_MATERIAL);
    drawPlate(rig, HEAD, FRONT_MATERIAL);
    drawEmissivePart(rig, EYE);
    drawPupils(rig, 28, -19, 8, 5);
    drawPlate(rig, BROW, TRIM_MATERIAL);
    drawMuzzle(rig, THROAT);
    setJoint(rig, 0, -8 * rig.windupProgress, 0, 1 - 0.25 * rig.windupProgress);
    drawPlate(rig, BEAK, TRIM_MATERIAL);
  },
};
