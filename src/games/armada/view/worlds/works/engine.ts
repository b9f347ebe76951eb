// Boss sprite of the `works` sector. Parts: gears, pistons, furnace.

import { drawTurretArms, type TurretArm } from '../../draw/bosses/limb.ts';
import { createPart, createRoundedPart } from '../../draw/bosses/part.ts';
import {
  BACK_MATERIAL,
  BACK_TRIM_MATERIAL,
  type BossSprite,
  drawEmissivePart,
  drawMuzzle,
  drawPlate,
  drawSeam,
  FRONT_MATERIAL,
  MIDDLE_MATERIAL,
  RECESS_MATERIAL,
  setJoint,
  TRIM_MATERIAL,
} from '../../draw/bosses/rig.ts';

const GEAR_TOOTH_COUNT = 10;
const GEAR = createPart(
  Array.from({ length: 4 * GEAR_TOOTH_COUNT }, (_, i) => {
    const angle = (Math.PI * i) / (2 * GEAR_TOOTH_COUNT);
    return [Math.cos(angle), Math.sin(angle)].map((component) => component * (i % 4 < 2 ? 54 : 43));
  }).flat(),
);
const SPOKE_HOLE = createPart([12, -5, 31, -15, 35, 0, 31, 15, 12, 5]);
/** Rows of [x, y, scale, angular speed relative to the largest gear]. */
const GEAR_PLACEMENTS = [
  [196, -62, 0.62, -1.6],
  [124, -44, 1, 1],
];
const GIRDER = createPart([80, -12, 226, -12, 238, -28, 238, 16, 226, 8, 80, 8]);
const TRUSS = createPart([96, 8, 110, -12, 124, 8, 138, -12, 152, 8, 166, -12, 180, 8, 194, -12, 208, 8, 222, -12]);
const CHIMNEY = createPart([-10, 0, -10, -44, -14, -46, -14, -56, 14, -56, 14, -46, 10, -44, 10, 0]);
const FLAME = createPart([-9, -56, -4, -68, 0, -62, 4, -74, 9, -56]);
const RAM = createPart([-5, 0, 5, 0, 5, 44, 13, 46, 13, 58, 0, 76, -13, 58, -13, 46, -5, 44]);
const ARMS: TurretArm[] = [
  { start: { x: 124, y: 4 }, control: { x: 124, y: 30 }, startRadius: 8, endRadius: 8, waveAmplitude: 0 },
  { start: { x: 172, y: 4 }, control: { x: 172, y: 10 }, startRadius: 8, endRadius: 8, waveAmplitude: 0 },
];
const HULL = createPart([0, -68, 62, -68, 98, -40, 98, 26, 78, 50, 0, 50]);
const CHEEK = createPart([62, -8, 88, -24, 88, 22, 74, 38, 62, 38]);
const VENTS = createPart([67, 0, 83, -8, 83, 2, 67, 10, 67, 20, 83, 12]);
const VISOR = createPart([0, -30, 72, -50, 78, -34, 52, -14, 0, -8]);
const SCANNER = createRoundedPart([0, -10, 17, -8, 17, 8, 0, 10]);
const SLIT = createPart([0, -22, 68, -38, 68, -35, 0, -18]);
const BROW = createPart([0, -76, 30, -76, 40, -64, 84, -62, 76, -48, 0, -28]);
const FURNACE = createPart([0, 4, 54, 0, 54, 54, 0, 54]);
const TEETH = createPart([0, -2, 56, -6, 56, 10, 48, 26, 40, 10, 32, 26, 24, 10, 16, 26, 8, 10, 0, 26]);
const JAW = createPart([0, 44, 8, 30, 16, 44, 24, 30, 32, 44, 40, 30, 48, 44, 62, 26, 66, 52, 48, 64, 0, 64]);

export const ENGINE: BossSprite = {
  bodyColor: 0x8fc4d8,
  trimColor: 0xe8964a,
  eyeColor: 0xff4436,
  entranceOffset: { x: 0, y: -320 },
  drawParts(rig) {
    for (const [x, y, scale, speedRatio] of GEAR_PLACEMENTS) {
      for (let spokeIndex = 0; spokeIndex < 4; spokeIndex++) {
        setJoint(rig, x, y, 0.5 * speedRatio * rig.seconds + (spokeIndex * Math.PI) / 2, scale);
        if (spokeIndex === 0) drawPlate(rig, GEAR, BACK_TRIM_MATERIAL);
        drawPlate(rig, SPOKE_HOLE, RECESS_MATERIAL);
      }
    }
    for (let i = 0; i < 2; i++) {
      const pistonDisplacement = Math.sin(2.6 * rig.seconds + Math.PI * i);
      setJoint(rig, 24 + 38 * i, -56 + 6 * i + 5 * pistonDisplacement);
      drawEmissivePart(rig, FLAME, rig.sprite.trimColor, 0.6 - 0.2 * pistonDisplacement);
      drawPlate(rig, CHIMNEY, MIDDLE_MATERIAL);
      setJoint(rig, 82 + 138 * i, 28 - 34 * i + 12 * pistonDisplacement);
      drawPlate(rig, RAM, BACK_MATERIAL);
    }
    setJoint(rig);
    drawTurretArms(rig, ARMS, MIDDLE_MATERIAL);
    drawPlate(rig, GIRDER, MIDDLE_MATERIAL);
    drawSeam(rig, TRUSS, MIDDLE_MATERIAL);
    drawPlate(rig, HULL, FRONT_MATERIAL);
    drawPlate(rig, CHEEK, RECESS_MATERIAL);
    drawSeam(rig, VENTS, TRIM_MATERIAL);
    drawPlate(rig, VISOR, RECESS_MATERIAL);
    drawEmissivePart(rig, SLIT);
    setJoint(rig, 44 * rig.gazeDirection, -21 - 10 * Math.abs(rig.gazeDirection), 0, 1, 1);
    drawEmissivePart(rig, SCANNER);
    setJoint(rig);
    drawPlate(rig, BROW, TRIM_MATERIAL);
    drawMuzzle(rig, FURNACE);
    drawPlate(rig, TEETH, MIDDLE_MATERIAL);
    setJoint(rig, 0, 14 * rig.windupProgress - 4);
    drawPlate(rig, JAW, FRONT_MATERIAL);
  },
};
