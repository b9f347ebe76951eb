// Draws a boss before its death: entrance animation, shield and destructible parts.
import { clamp, lerp } from '../../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../../engine/graphics/geometry.ts';
import { drawLine, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawGauge } from '../../../../../engine/hud/gauge.ts';
import type { BossPartTypeId } from '../../../rules/alien-types.ts';
import { isSwarm } from '../../../rules/modes/mode-config.ts';
import type { Alien, BossMotion, State } from '../../../rules/state.ts';
import { BOSS_ROAR_TICKS, getArrivingTicks } from '../../../rules/step.ts';
import { isShieldedBoss } from '../../../rules/systems/boss-health.ts';
import { getBossWindupProgress } from '../../../rules/systems/bosses.ts';
import { getWorldPosition, type Layout } from '../../camera.ts';
import { type Effects, getHitFlashFraction } from '../../effects.ts';
import { getCurrentArt } from '../../modules.ts';
import { ICE_BLUE } from '../../palette.ts';
import { drawWindupLight, getGazeDirection, getWindupProgress } from '../alien-overlays.ts';
import { createPolygon, createRadialCopies } from '../background/scenery.ts';
import { drawDestructiblePart } from './destructible-parts.ts';
import { DREADNOUGHT } from './dreadnought.ts';
import { type BossAppearance, createRig, drawBossRig } from './index.ts';
import { type BossPose, type BossSprite, setJoint } from './rig.ts';

/** Fraction by which the animation of a boss at zero health is faster than at full health. */
const ANIMATION_SPEEDUP = 0.6;
const ENTRANCE_START_SCALE = 0.08;
const ENTRANCE_ROAR_SCALE = 1.3;
const SHIELDED_BRIGHTNESS = 0.88;
/** Radius of the shield, in units of the boss's hitbox. */
const SHIELD_RADIUS = 1.42;
const SHIELD_CELL_COUNT = 18;
const SHIELD_GEOMETRY = createGeometry((drawList) => {
  drawShape(drawList, 'path', createPolygon(2 * SHIELD_CELL_COUNT, 1));
  for (const cellOutline of createRadialCopies(
    [1, -0.1, 0.93, -0.16, 0.86, -0.08, 0.86, 0.08, 0.93, 0.16, 1, 0.1],
    SHIELD_CELL_COUNT,
  ))
    drawShape(drawList, 'path', cellOutline);
});

export function getBossAppearance(state: State): BossAppearance {
  const { boss: bossId = 'dreadnought' } = state.wave;
  return { bossId, sprite: bossId === 'dreadnought' ? DREADNOUGHT : getCurrentArt(state).bossSprite };
}

/**
 * Applies the entrance animation to `pose`. A swarm boss scales up from `entranceOffset`; the Classic boss only
 * descends.
 */
function applyEntranceAnimation(
  pose: BossPose,
  { entranceOffset }: BossSprite,
  state: State,
  layout: Layout,
  elapsedTicks: number,
): void {
  const arrivingTicks = getArrivingTicks(state);
  const approachProgress = Math.min(1, elapsedTicks / Math.min(arrivingTicks, BOSS_ROAR_TICKS));
  pose.x += entranceOffset.x * (1 - approachProgress) ** 2 * layout.stretchX;
  pose.y += entranceOffset.y * (1 - approachProgress) ** 2 * layout.stretchY;
  if (!isSwarm(state)) return;
  const settleProgress = clamp((elapsedTicks - BOSS_ROAR_TICKS) / (arrivingTicks - BOSS_ROAR_TICKS), 0, 1);
  pose.scale = lerp(lerp(ENTRANCE_START_SCALE, ENTRANCE_ROAR_SCALE, approachProgress ** 2.5), 1, settleProgress ** 2);
  pose.brightness = Math.min(approachProgress * 3, lerp(0.4, 1, approachProgress ** 4));
  pose.windupProgress = approachProgress ** 12 * (1 - settleProgress ** 2);
}

export function drawBossAlien(
  drawList: DrawList,
  effects: Effects,
  state: State,
  boss: Alien,
  frame: FrameTiming,
): void {
  const { layout } = effects;
  const appearance = getBossAppearance(state);
  const { x, y } = getWorldPosition(layout, boss, frame);
  const isArriving = state.phase === 'arriving';
  const hasShield = isShieldedBoss(boss) && !isArriving;
  const windupProgress = getBossWindupProgress(boss.motion as BossMotion);
  const pose = {
    x,
    y,
    windupProgress,
    gazeDirection: getGazeDirection(state, boss),
    scale: 1,
    brightness: hasShield ? lerp(SHIELDED_BRIGHTNESS, 1, 0.5 * windupProgress) : 1,
  };
  if (isArriving)
    applyEntranceAnimation(pose, appearance.sprite, state, layout, state.phaseTicks + frame.interpolationAlpha);
  const damageFraction = 1 - boss.health / boss.maxHealth;
  effects.bossAnimationSeconds += frame.elapsedSeconds * (1 + ANIMATION_SPEEDUP * damageFraction);
  drawBossRig(createRig(drawList, appearance, pose, layout, effects.bossAnimationSeconds), damageFraction);
  drawWindupLight(drawList, layout, boss, pose);
  if (!hasShield) return;
  const radiusX = SHIELD_RADIUS * boss.halfWidth * layout.spriteScaleX;
  const radiusY = SHIELD_RADIUS * boss.halfHeight * layout.uniformScale;
  setStyle(drawList, ICE_BLUE, 0.6 + 0.15 * Math.sin(3 * frame.seconds), 1, 0.7);
  drawGeometry(drawList, SHIELD_GEOMETRY, x, y, 0, radiusX, radiusY);
  // Draws a line from each `attached` part to the shield's edge.
  for (const part of state.aliens) {
    if (part.motion.kind !== 'attached') continue;
    const partPosition = getWorldPosition(layout, part, frame);
    const edgeFraction = Math.min(1, 1 / Math.hypot((partPosition.x - x) / radiusX, (partPosition.y - y) / radiusY));
    drawLine(
      drawList,
      lerp(x, partPosition.x, edgeFraction),
      lerp(y, partPosition.y, edgeFraction),
      partPosition.x,
      partPosition.y,
    );
  }
}

/** Draws `part` in its boss's colors, with a health gauge. */
export function drawBossPart(
  drawList: DrawList,
  effects: Effects,
  state: State,
  part: Alien,
  partTypeId: BossPartTypeId,
  frame: FrameTiming,
): void {
  const { layout } = effects;
  const { x, y } = getWorldPosition(layout, part, frame);
  const pose = { x, y, windupProgress: getWindupProgress(part), gazeDirection: getGazeDirection(state, part) };
  const rig = createRig(drawList, getBossAppearance(state), pose, layout);
  setJoint(rig, 0, 0, 0, 1.1 + 0.3 * getHitFlashFraction(effects, part));
  drawDestructiblePart(rig, partTypeId);
  const gaugeBounds = { x: x - 20, y: y - 34 * rig.scaleY, width: 40, height: 3 };
  drawGauge(drawList, gaugeBounds, part.health / part.maxHealth, { color: ICE_BLUE });
  drawWindupLight(drawList, layout, part, pose);
}
