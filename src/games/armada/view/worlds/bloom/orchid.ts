// Boss sprite of the `bloom` sector. Parts: flower, thorned vines.

import { drawLimb, type Limb } from '../../draw/bosses/limb.ts';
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
  setJoint,
  TRIM_MATERIAL,
} from '../../draw/bosses/rig.ts';

const OUTER_PETAL = createRoundedPart([30, -8, 84, -52, 150, -34, 186, 0, 186, 1, 150, 34, 84, 52, 30, 8]);
const PETAL_VEINS = createPart([132, -20, 84, 0, 164, 0, 84, 0, 132, 20]);
const INNER_PETAL = createRoundedPart([20, -14, 60, -36, 104, 0, 104, 1, 60, 36, 20, 14]);
const PETAL_MARKING = createPart([66, 0, 74, -5, 86, 0, 74, 5]);
const PETAL_COUNT = 7;
const VINES: Limb[] = [
  {
    start: { x: 50, y: -30 },
    control: { x: 190, y: -120 },
    end: { x: 262, y: -10 },
    startRadius: 11,
    endRadius: 0,
    waveAmplitude: 20,
  },
  {
    start: { x: 50, y: 20 },
    control: { x: 220, y: 10 },
    end: { x: 216, y: 150 },
    startRadius: 11,
    endRadius: 0,
    waveAmplitude: 24,
  },
];
const HEAD = createRoundedPart([0, -62, 44, -58, 74, -12, 60, 44, 26, 66, 0, 66]);
const EYE = createRoundedPart([12, -16, 26, -40, 56, -40, 50, -14, 30, -10]);
const UPPER_EYE = createRoundedPart([0, -58, 11, -48, 8, -34, 0, -28]);
const MOUTH = createRoundedPart([0, 6, 30, 2, 60, -6, 42, 42, 0, 58]);
const UPPER_TEETH = createPart([0, 2, 54, -6, 46, 18, 39, 4, 32, 26, 24, 7, 16, 28, 8, 8, 0, 28]);
const LOWER_TEETH = createPart([0, 52, 8, 36, 14, 51, 22, 34, 27, 46, 38, 26, 40, 44, 22, 62, 0, 66]);

export const ORCHID: BossSprite = {
  bodyColor: 0xff6fc0,
  trimColor: 0x9fe87a,
  eyeColor: 0xfff08a,
  entranceOffset: { x: -260, y: 300 },
  drawParts(rig) {
    for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
      setJoint(rig, 0, 0, 0, 1, sideSign);
      for (let i = 0; i < VINES.length; i++) drawLimb(rig, VINES[i], BACK_TRIM_MATERIAL, 2 * i + sideSign);
    }
    for (let i = 0; i < PETAL_COUNT; i++) {
      const scale = 0.8 + 0.03 * Math.sin(2 * rig.seconds + 2 * i) + 0.1 * rig.windupProgress;
      setJoint(rig, 0, 0, 0.1 * rig.seconds + (2 * Math.PI * i) / PETAL_COUNT, scale, 1);
      drawPlate(rig, OUTER_PETAL, BACK_MATERIAL);
      drawSeam(rig, PETAL_VEINS, BACK_MATERIAL);
    }
    for (let i = 0; i < PETAL_COUNT; i++) {
      setJoint(rig, 0, 0, -0.14 * rig.seconds + (2 * Math.PI * i) / PETAL_COUNT, 1.08 - 0.12 * rig.windupProgress, 1);
      drawPlate(rig, INNER_PETAL, MIDDLE_MATERIAL);
      drawEmissivePart(rig, PETAL_MARKING, rig.sprite.eyeColor, 0.55);
    }
    setJoint(rig);
    drawPlate(rig, HEAD, FRONT_MATERIAL);
    drawEmissivePart(rig, EYE);
    drawEmissivePart(rig, UPPER_EYE);
    drawPupils(rig, 34, -25, 9, 6);
    drawPupils(rig, 0, -43, 8, 3);
    drawMuzzle(rig, MOUTH);
    drawPlate(rig, UPPER_TEETH, TRIM_MATERIAL);
    setJoint(rig, 0, 12 * rig.windupProgress - 3);
    drawPlate(rig, LOWER_TEETH, TRIM_MATERIAL);
  },
};
