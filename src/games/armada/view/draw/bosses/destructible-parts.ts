import type { BossPartTypeId } from '../../../rules/alien-types.ts';
import { createPart, createRoundedPart } from './part.ts';
import {
  type BossRig,
  drawEmissivePart,
  drawMuzzle,
  drawPlate,
  drawPupils,
  drawSeam,
  FRONT_MATERIAL,
  RECESS_MATERIAL,
  TRIM_MATERIAL,
} from './rig.ts';

const TURRET_BODY = createPart([0, -24, 5, -16, 15, -19, 15, -9, 24, -3, 17, 4, 17, 14, 7, 15, 0, 17]);
const TURRET_BARREL = createPart([0, 8, 7, 8, 4, 29, 0, 29]);
const TURRET_SOCKET = createRoundedPart([0, -10, 9, -9, 14, -2, 8, 8, 0, 9]);
const TURRET_EYE = createRoundedPart([0, -5, 11, -8, 8, 5, 0, 7]);
const EMITTER_PRONG = createPart([6, -22, 20, -12, 22, 10, 10, 32, 12, 6, 6, -4]);
const EMITTER_CRYSTAL = createPart([0, -26, 10, -4, 0, 24]);
const POD_SHELL = createRoundedPart([0, -27, 15, -22, 25, 4, 14, 24, 0, 24]);
const POD_RIB = createPart([6, -21, 15, -4, 13, 16]);
const POD_OPENING = createRoundedPart([0, -10, 9, 2, 7, 18, 0, 20]);
const PLATE_BODY = createPart([0, -12, 16, -17, 27, -10, 23, 8, 0, 20]);
const PLATE_GEM = createPart([0, -5, 8, 1, 0, 10]);

/** Draws a part of `partTypeId` at the current joint of `rig`, in its boss's colors. */
export function drawDestructiblePart(rig: BossRig, partTypeId: BossPartTypeId): void {
  if (partTypeId === 'turret') {
    drawPlate(rig, TURRET_BARREL, TRIM_MATERIAL);
    drawMuzzle(rig, TURRET_BARREL);
    drawPlate(rig, TURRET_BODY, TRIM_MATERIAL);
    drawPlate(rig, TURRET_SOCKET, RECESS_MATERIAL);
    drawEmissivePart(rig, TURRET_EYE);
    drawPupils(rig, 0, 0, 6, 3);
  } else if (partTypeId === 'emitter') {
    drawPlate(rig, EMITTER_PRONG, TRIM_MATERIAL);
    drawEmissivePart(rig, EMITTER_CRYSTAL);
  } else if (partTypeId === 'pod') {
    drawPlate(rig, POD_SHELL, TRIM_MATERIAL);
    drawSeam(rig, POD_RIB, FRONT_MATERIAL);
    drawEmissivePart(rig, POD_OPENING);
  } else {
    drawPlate(rig, PLATE_BODY, TRIM_MATERIAL);
    drawEmissivePart(rig, PLATE_GEM);
  }
}
