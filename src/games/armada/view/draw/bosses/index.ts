import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import type { BossId } from '../../../rules/alien-types.ts';
import { FIELD_CENTER } from '../../../rules/field.ts';
import { BOSS_DEFINITIONS } from '../../../rules/levels/bosses.ts';
import type { Layout } from '../../camera.ts';
import { createPart } from './part.ts';
import { type BossPose, type BossRig, type BossSprite, drawCrack, setJoint } from './rig.ts';

/** One more crack is drawn for each eighth of the boss's health that is lost. */
const CRACKS = [
  createPart([-3, -46, -14, -40, -11, -33, -22, -30]),
  createPart([56, 2, 46, 8, 48, 14, 37, 17, 35, 24]),
  createPart([-56, -2, -47, 6, -49, 13, -38, 16]),
  createPart([36, -44, 28, -39, 31, -33, 19, -31]),
  createPart([-28, 30, -31, 22, -22, 19, -23, 11]),
  createPart([50, -30, 58, -22, 53, -15, 60, -9]),
  createPart([-44, -38, -37, -33, -42, -26]),
];

/** A boss's type, which gives the positions of its parts, and its sprite. */
export interface BossAppearance {
  bossId: BossId;
  sprite: BossSprite;
}

export type BossLayout = Pick<Layout, 'stretchX' | 'stretchY' | 'spriteScaleX' | 'spriteScaleY'>;

export function createRig(
  drawList: DrawList,
  { bossId, sprite }: BossAppearance,
  { x, y, windupProgress, gazeDirection, scale = 1, brightness = 1 }: BossPose,
  layout: BossLayout,
  timeSeconds = 0,
  explosionProgress = 0,
): BossRig {
  const { stretchX, stretchY } = layout;
  const scaleX = layout.spriteScaleX ** 0.75;
  const scaleY = layout.spriteScaleY * stretchX ** 0.2;
  return {
    drawList,
    sprite,
    x,
    y,
    windupProgress,
    gazeDirection,
    brightness,
    scaleX: scale * scaleX,
    scaleY: scale * scaleY,
    seconds: timeSeconds,
    explosionProgress,
    isLowDetail: explosionProgress > 0 || drawList.quality === 'low',
    centerOffsetX: scale === 1 ? (x - FIELD_CENTER * stretchX) / scaleX : 0,
    turretPositions: BOSS_DEFINITIONS[bossId].phases[0].parts
      .filter(({ dx }) => dx > 0)
      .map(({ dx, dy }) => ({ x: (dx * stretchX) / scaleX, y: (dy * stretchY) / scaleY })),
    joint: { x: 0, y: 0, angle: 0, scale: 1, sideSign: 0 },
  };
}

/** Shows `damageFraction` as cracks. A boss is hit several times per second, so a flash per hit would strobe. */
export function drawBossRig(rig: BossRig, damageFraction = 0): void {
  rig.sprite.drawParts(rig);
  setJoint(rig, 0, 0, 0, 1, 1);
  for (const crack of CRACKS.slice(0, Math.floor((CRACKS.length + 1) * damageFraction))) drawCrack(rig, crack);
}
