// Boss death animation: shake, explosions and light rays, after which the parts scatter.

import { inverseLerp, type Point } from '../../../../../core/math/geometry.ts';
import { emitParticles, emitShockwave } from '../../../../../engine/effects/particles.ts';
import { addTimedEffect } from '../../../../../engine/effects/timed-effects.ts';
import { mixColors, WHITE } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawLight, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { isSwarm } from '../../../rules/modes/mode-config.ts';
import type { State } from '../../../rules/state.ts';
import type { Effects } from '../../effects.ts';
import { AMBER } from '../../palette.ts';
import { emitExplosion, SHOCKWAVE, SPARKS } from '../../particles.ts';
import { SOUNDS } from '../../sounds.ts';
import { getBossAppearance } from './encounter.ts';
import { createRig, drawBossRig } from './index.ts';

const SHAKE_SECONDS = 2;
const SCATTER_SECONDS = 1.8;
const EXPLOSIONS_PER_SECOND = 7;
const SHAKE_AMPLITUDE = 5;
const RAY_COUNT = 9;
const RAY_OUTLINE = [0, 0, 0.22, -0.016, 1, 0, 0.22, 0.016];
const RAY_LENGTH = 520;
const GOLDEN_ANGLE_RADIANS = 2.4;

/** `position` is in world space. The boss of Classic has no shake phase, because its next wave starts sooner. */
export function startBossDeath({ context, bossDeaths }: Effects, state: State, position: Point): void {
  const shakeSeconds = isSwarm(state) ? SHAKE_SECONDS : 0;
  const durationSeconds = shakeSeconds + SCATTER_SECONDS;
  const burstProgress = shakeSeconds / durationSeconds;
  addTimedEffect(
    bossDeaths,
    { ...position, appearance: getBossAppearance(state), burstProgress, hasBurst: false },
    durationSeconds,
  );
  if (shakeSeconds > 0) context.playSound(SOUNDS.roar, 0, 0.75);
}

export function updateBossDeaths({ context, bossDeaths }: Effects, elapsedSeconds: number): void {
  for (const deathAnimation of bossDeaths) {
    const { x, y, appearance } = deathAnimation;
    if (Math.random() < EXPLOSIONS_PER_SECOND * elapsedSeconds) {
      emitExplosion(context, x + 320 * (Math.random() - 0.5), y + 180 * (Math.random() - 0.5), 1.8, AMBER);
      if (!deathAnimation.hasBurst) context.playSound(SOUNDS.partDestroyed, 0, 1, 0.6);
    }
    if (deathAnimation.hasBurst || deathAnimation.progress < deathAnimation.burstProgress) continue;
    deathAnimation.hasBurst = true;
    emitExplosion(context, x, y, 3, AMBER);
    for (const [i, color] of [appearance.sprite.bodyColor, appearance.sprite.trimColor].entries()) {
      emitParticles(context.particles, SHOCKWAVE, x, y, 1 + 0.7 * i, 0, color);
      emitParticles(context.particles, { ...SPARKS, count: 40, seconds: 1.5, drag: 1.5 }, x, y, 2 + i, 0, color);
    }
    emitShockwave(context.particles, x, y, 520);
    context.shakeScreen(0.3);
    context.playSound(SOUNDS.largeExplosion);
  }
}

export function drawBossDeaths(
  drawList: DrawList,
  { context, layout, bossDeaths, bossAnimationSeconds }: Effects,
): void {
  for (const { x, y, appearance, progress, burstProgress, ageSeconds } of bossDeaths) {
    const scatterProgress = Math.max(0, inverseLerp(progress, burstProgress, 1));
    const shakeProgress = progress < burstProgress ? progress / burstProgress : 0;
    const shakeOffset = context.reducedMotion ? 0 : SHAKE_AMPLITUDE * shakeProgress * Math.sin(15 * ageSeconds);
    const { eyeColor } = appearance.sprite;
    for (let i = 0; i < RAY_COUNT * shakeProgress; i++) {
      const rayProgress = Math.min(1, RAY_COUNT * shakeProgress - i);
      setStyle(drawList, mixColors(eyeColor, WHITE, 0.5), 0.7 * drawList.effectIntensity, 1, 1);
      drawShape(
        drawList,
        'fill',
        RAY_OUTLINE,
        x,
        y,
        GOLDEN_ANGLE_RADIANS * i + 0.08 * ageSeconds,
        RAY_LENGTH * rayProgress,
      );
    }
    const pose = { x: x + shakeOffset, y, windupProgress: shakeProgress, gazeDirection: Math.sin(9 * ageSeconds) };
    const timeSeconds = bossAnimationSeconds + 2 * Math.min(ageSeconds, SHAKE_SECONDS);
    drawBossRig(
      createRig(drawList, appearance, pose, layout, timeSeconds, scatterProgress ** 1.2),
      scatterProgress > 0 ? 0 : 1,
    );
    setStyle(drawList, eyeColor, 0.6 * (shakeProgress || (1 - scatterProgress) ** 4));
    drawLight(drawList, x, y, 170 * layout.uniformScale);
  }
}
