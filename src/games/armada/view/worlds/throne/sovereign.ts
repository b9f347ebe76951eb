// Boss sprite of the `throne` sector. Parts: mask, ring of blades, cloak, four arms.

import { drawTurretArms, type TurretArm } from '../../draw/bosses/limb.ts';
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
  type Material,
  MIDDLE_MATERIAL,
  setJoint,
  TRIM_MATERIAL,
} from '../../draw/bosses/rig.ts';

/** Many bright, thin outlines flicker when the boss moves, so the blades are few and dim. */
const BLADE_COUNT = 10;
const BLADE_MATERIAL: Material = { ...BACK_TRIM_MATERIAL, fillBrightness: 0.25, outlineBrightness: 0.34 };
const BLADE = createPart([96, -9, 118, -13, 176, 0, 118, 13, 96, 9, 106, 0]);
const JEWEL = createPart([118, 0, 125, -4, 136, 0, 125, 4]);
const CLOAK = createPart([
  30, -20, 120, -46, 206, -84, 196, -10, 236, 70, 184, 52, 168, 132, 126, 88, 84, 160, 56, 100, 20, 132, 4, 60,
]);
const FOLDS = [
  createPart([70, 0, 184, 52]),
  createPart([66, 14, 126, 88]),
  createPart([44, 40, 56, 100]),
  createPart([90, -18, 196, -10]),
];
const ARMS: TurretArm[] = [
  { start: { x: 46, y: 30 }, control: { x: 70, y: 92 }, startRadius: 10, endRadius: 6, waveAmplitude: 3 },
  { start: { x: 56, y: -4 }, control: { x: 130, y: -52 }, startRadius: 10, endRadius: 6, waveAmplitude: 3 },
];
const COLLAR = createPart([44, -30, 104, -64, 88, -14, 102, 8, 62, 40, 30, 52]);
const CROWN = createPart([0, -128, 12, -84, 30, -112, 36, -74, 66, -100, 56, -44, 0, -36]);
const GEM = createPart([0, -84, 9, -66, 0, -50]);
const MASK = createPart([0, -40, 56, -50, 66, -12, 50, 22, 30, 40, 0, 36]);
const EYE = createPart([9, -4, 26, -20, 56, -26, 44, -4, 26, 1]);
const TEAR = createPart([30, 2, 34, 18, 28, 34]);
const NOSE = createPart([0, -38, 7, -14, 9, 14, 0, 20]);
const MOUTH = createPart([0, 30, 30, 30, 20, 60, 0, 66]);
const TEETH = createPart([0, 26, 34, 24, 28, 52, 22, 34, 16, 46, 11, 34, 5, 44, 0, 34]);
const CHIN = createPart([0, 54, 14, 52, 34, 34, 28, 60, 10, 74, 0, 98]);

export const SOVEREIGN: BossSprite = {
  bodyColor: 0xb866ff,
  trimColor: 0xf0c850,
  eyeColor: 0x7ff6ff,
  entranceOffset: { x: 0, y: 0 },
  drawParts(rig) {
    setJoint(rig, 0, 0, 0.035 * Math.sin(1.5 * rig.seconds));
    drawPlate(rig, CLOAK, BACK_MATERIAL);
    for (const fold of FOLDS) drawSeam(rig, fold, BACK_MATERIAL);
    for (let i = 0; i < BLADE_COUNT; i++) {
      const scale = (i % 2 ? 0.7 : 0.84) + 0.08 * rig.windupProgress;
      setJoint(rig, 0, -8, 0.22 * rig.seconds + (2 * Math.PI * i) / BLADE_COUNT, scale, 1);
      drawPlate(rig, BLADE, BLADE_MATERIAL);
      if (i % 2 === 0) drawEmissivePart(rig, JEWEL, rig.sprite.eyeColor, 0.7);
    }
    setJoint(rig);
    drawTurretArms(rig, ARMS, MIDDLE_MATERIAL);
    drawPlate(rig, COLLAR, FRONT_MATERIAL);
    drawPlate(rig, CROWN, FRONT_MATERIAL);
    drawEmissivePart(rig, GEM);
    drawMuzzle(rig, MOUTH);
    drawPlate(rig, TEETH, TRIM_MATERIAL);
    drawPlate(rig, MASK, TRIM_MATERIAL);
    drawSeam(rig, NOSE, TRIM_MATERIAL);
    drawSeam(rig, TEAR, FRONT_MATERIAL);
    drawEmissivePart(rig, EYE);
    drawPupils(rig, 33, -11, 9, 6);
    setJoint(rig, 0, 14 * rig.windupProgress);
    drawPlate(rig, CHIN, TRIM_MATERIAL);
  },
};
