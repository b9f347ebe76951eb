// The boss of Classic: a crab.
import { createPart } from './part.ts';
import {
  type BossSprite,
  drawEmissivePart,
  drawMuzzle,
  drawPlate,
  drawPupils,
  FRONT_MATERIAL,
  MIDDLE_MATERIAL,
  setJoint,
  TRIM_MATERIAL,
} from './rig.ts';

const LEGS = [
  createPart([50, 18, 76, 34, 72, 66, 66, 38, 44, 28]),
  createPart([36, 34, 52, 52, 44, 78, 44, 54, 28, 42]),
];
const ARM = createPart([0, -8, 24, -18, 34, 2, 22, 8, 0, 8]);
const PINCER = createPart([34, 0, 44, 24, 28, 56, 30, 26, 24, 18, 18, 30, 19, 44, 10, 22, 22, 4]);
const HORN = createPart([30, -32, 46, -46, 48, -68, 62, -44, 55, -20]);
const CREST = createPart([0, -56, 7, -39, 18, -48, 18, -30, 0, -28]);
const SHELL = createPart([0, -38, 34, -33, 56, -20, 68, -2, 62, 16, 46, 28, 32, 44, 0, 48]);
const EYE = createPart([14, -4, 26, -14, 46, -18, 42, 0, 26, 4]);
const BROW = createPart([9, -5, 16, -19, 52, -28, 47, -17]);
const MOUTH = createPart([0, 16, 36, 14, 27, 35, 0, 41]);
const TEETH = createPart([0, 14, 37, 12, 30, 28, 24, 18, 18, 31, 12, 18, 6, 29, 0, 18]);

export const DREADNOUGHT: BossSprite = {
  bodyColor: 0xff4fd8,
  trimColor: 0xffb02e,
  eyeColor: 0xfff0a0,
  entranceOffset: { x: 0, y: -340 },
  drawParts(rig) {
    const legSwing = Math.sin(3 * rig.seconds);
    setJoint(rig, 0, 0, 0.06 * legSwing);
    for (const leg of LEGS) drawPlate(rig, leg, MIDDLE_MATERIAL);
    setJoint(rig, 64, -6, 0.14 * legSwing - 0.6 * rig.windupProgress);
    drawPlate(rig, ARM, MIDDLE_MATERIAL);
    drawPlate(rig, PINCER, TRIM_MATERIAL);
    setJoint(rig);
    drawPlate(rig, HORN, TRIM_MATERIAL);
    drawPlate(rig, CREST, MIDDLE_MATERIAL);
    drawPlate(rig, SHELL, FRONT_MATERIAL);
    drawEmissivePart(rig, EYE);
    drawPupils(rig, 31, -6, 7, 5);
    drawPlate(rig, BROW, FRONT_MATERIAL);
    drawMuzzle(rig, MOUTH);
    drawPlate(rig, TEETH, TRIM_MATERIAL);
  },
};
