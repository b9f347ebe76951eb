// Boss sprite of the `deep` sector: a squid with one eye.

import { drawLimb, drawTurretArms, type Limb, type TurretArm } from '../../draw/bosses/limb.ts';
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

const FIN = createPart([20, -116, 62, -128, 78, -108, 116, -100, 94, -78, 108, -54, 50, -44]);
const MANTLE = createRoundedPart([0, -136, 40, -122, 72, -76, 66, -24, 40, 6, 0, 6]);
const RIBS = [createPart([8, -120, 18, -92, 20, -66, 16, -46]), createPart([26, -112, 42, -88, 46, -66, 42, -46])];
const HEAD = createRoundedPart([0, -46, 44, -42, 82, -12, 72, 30, 36, 56, 0, 60]);
const SOCKET = createRoundedPart([0, -28, 30, -24, 58, -8, 30, 24, 0, 27]);
const EYE = createRoundedPart([0, -21, 24, -18, 47, -7, 24, 17, 0, 20]);
const BROW = createPart([0, -8, 24, -21, 60, -24, 72, -40, 26, -36, 0, -26]);
const MOUTH = createPart([0, 30, 20, 32, 14, 54, 0, 62]);
const BEAK = createPart([4, -4, 10, 4, 2, 24, -16, 40, -9, 18, -14, 2]);
const BACK_ARMS: Limb[] = [
  {
    start: { x: 60, y: -14 },
    control: { x: 150, y: -96 },
    end: { x: 236, y: -34 },
    startRadius: 15,
    endRadius: 0,
    waveAmplitude: 20,
  },
  {
    start: { x: 62, y: 16 },
    control: { x: 170, y: 40 },
    end: { x: 214, y: 136 },
    startRadius: 14,
    endRadius: 0,
    waveAmplitude: 24,
  },
  {
    start: { x: 30, y: 40 },
    control: { x: 44, y: 110 },
    end: { x: 84, y: 176 },
    startRadius: 12,
    endRadius: 0,
    waveAmplitude: 20,
  },
];
const ARMS: Limb[] = [
  {
    start: { x: 48, y: 34 },
    control: { x: 108, y: 74 },
    end: { x: 128, y: 152 },
    startRadius: 14,
    endRadius: 0,
    waveAmplitude: 22,
  },
  {
    start: { x: 22, y: 44 },
    control: { x: 50, y: 90 },
    end: { x: 30, y: 146 },
    startRadius: 11,
    endRadius: 0,
    waveAmplitude: 16,
  },
];
const TURRET_ARMS: TurretArm[] = [
  { start: { x: 66, y: 0 }, control: { x: 140, y: -44 }, startRadius: 15, endRadius: 6, waveAmplitude: 8 },
];

export const KRAKEN: BossSprite = {
  bodyColor: 0x3fa9ff,
  trimColor: 0xb48cff,
  eyeColor: 0xffc83c,
  entranceOffset: { x: 0, y: 420 },
  drawParts(rig) {
    // Each side is drawn separately, so that every tentacle has its own phase.
    for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
      setJoint(rig, 0, 0, 0, 1, sideSign);
      for (let i = 0; i < BACK_ARMS.length; i++) drawLimb(rig, BACK_ARMS[i], BACK_MATERIAL, 2 * i + sideSign);
      for (let i = 0; i < ARMS.length; i++) drawLimb(rig, ARMS[i], MIDDLE_MATERIAL, 1 + 3 * i - sideSign);
    }
    setJoint(rig, 0, 0, 0.05 * Math.sin(2 * rig.seconds));
    drawPlate(rig, FIN, BACK_TRIM_MATERIAL);
    setJoint(rig);
    drawTurretArms(rig, TURRET_ARMS, MIDDLE_MATERIAL);
    drawPlate(rig, MANTLE, FRONT_MATERIAL);
    for (const rib of RIBS) drawSeam(rig, rib, BACK_TRIM_MATERIAL);
    drawPlate(rig, HEAD, FRONT_MATERIAL);
    drawPlate(rig, SOCKET, RECESS_MATERIAL);
    drawEmissivePart(rig, EYE);
    drawPupils(rig, 0, 2, 16, 16);
    drawPlate(rig, BROW, TRIM_MATERIAL);
    drawMuzzle(rig, MOUTH);
    setJoint(rig, 17, 32, -0.6 * rig.windupProgress);
    drawPlate(rig, BEAK, TRIM_MATERIAL);
  },
};
