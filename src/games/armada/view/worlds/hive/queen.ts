// Boss sprite of the `hive` sector: a wasp with a crown and a sting.

import { drawTurretArms, type TurretArm } from '../../draw/bosses/limb.ts';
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

const WING = createRoundedPart([0, -4, 70, -44, 170, -58, 238, -34, 200, 0, 100, 14]);
const VEINS = [
  createPart([8, -2, 90, -26, 212, -34]),
  createPart([8, 0, 104, -4, 190, -12]),
  createPart([90, -26, 126, -48]),
  createPart([104, -4, 150, -30, 176, -50]),
  createPart([60, -2, 108, 9]),
];
const LEGS = [
  createPart([30, -30, 84, -14, 150, 62, 172, 124, 140, 68, 80, -2, 28, -16]),
  createPart([36, 0, 70, 40, 74, 106, 58, 146, 64, 102, 58, 46, 30, 16]),
];
const ARMS: TurretArm[] = [
  { start: { x: 34, y: -34 }, control: { x: 128, y: -44 }, startRadius: 8, endRadius: 5, waveAmplitude: 0 },
];
const STING = createPart([0, 56, 13, 58, 6, 80, 0, 112]);
const BANDS = [
  createRoundedPart([0, 40, 38, 34, 22, 72, 0, 82]),
  createRoundedPart([0, 20, 58, 10, 44, 52, 0, 62]),
  createRoundedPart([0, 0, 68, -12, 60, 30, 0, 42]),
  createRoundedPart([0, -30, 42, -32, 68, -2, 36, 16, 0, 20]),
];
const SAC = createRoundedPart([0, 46, 15, 50, 11, 68, 0, 76]);
const THORAX = createPart([0, -66, 34, -64, 58, -52, 42, -26, 18, -10, 0, -6]);
const CROWN = createPart([0, -126, 8, -102, 22, -120, 24, -98, 44, -112, 34, -84, 0, -80]);
const ANTENNA = createPart([0, 0, 26, -26, 58, -30, 80, -14]);
const HEAD = createPart([0, -92, 30, -92, 48, -76, 34, -50, 14, -34, 0, -32]);
const EYE = createRoundedPart([5, -58, 22, -80, 50, -92, 44, -62, 22, -50]);
const MANDIBLE = createPart([0, -4, 12, 6, 6, 24, -14, 36, -4, 20, -8, 4]);

export const QUEEN: BossSprite = {
  bodyColor: 0xb9dc32,
  trimColor: 0xffb02e,
  eyeColor: 0xff4f6a,
  entranceOffset: { x: -520, y: 60 },
  drawParts(rig) {
    const wingAngle = 0.11 * Math.sin(3.4 * rig.seconds);
    for (let pairIndex = 1; pairIndex >= 0; pairIndex--) {
      setJoint(rig, 34, -48 + 14 * pairIndex, pairIndex ? 0.5 - wingAngle : wingAngle, 1 - 0.24 * pairIndex);
      drawPlate(rig, WING, BACK_MATERIAL);
      for (const vein of VEINS) drawSeam(rig, vein, BACK_MATERIAL);
    }
    setJoint(rig, 0, 0, 0.03 * Math.sin(2 * rig.seconds));
    for (const leg of LEGS) drawPlate(rig, leg, BACK_TRIM_MATERIAL);
    setJoint(rig);
    drawTurretArms(rig, ARMS, MIDDLE_MATERIAL);
    setJoint(rig, 0, 3 * Math.sin(2.4 * rig.seconds) - 8 * rig.windupProgress);
    drawPlate(rig, STING, TRIM_MATERIAL);
    for (let i = 0; i < BANDS.length; i++) drawPlate(rig, BANDS[i], i % 2 ? TRIM_MATERIAL : FRONT_MATERIAL);
    drawMuzzle(rig, SAC);
    setJoint(rig, 28, -90, -wingAngle);
    drawSeam(rig, ANTENNA, TRIM_MATERIAL);
    setJoint(rig);
    drawPlate(rig, THORAX, MIDDLE_MATERIAL);
    drawPlate(rig, CROWN, TRIM_MATERIAL);
    drawPlate(rig, HEAD, FRONT_MATERIAL);
    drawEmissivePart(rig, EYE);
    drawPupils(rig, 28, -67, 9, 5);
    setJoint(rig, 17, -40, -0.6 * rig.windupProgress - wingAngle);
    drawPlate(rig, MANDIBLE, TRIM_MATERIAL);
  },
};
