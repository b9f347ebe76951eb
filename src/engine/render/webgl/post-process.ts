// The full-screen passes. All but `renderComposite` write to the targets of render-targets.ts.
import { clamp, lerp } from '../../../core/math/geometry.ts';
import { TICKS_PER_SECOND } from '../../../core/simulation/rules.ts';
import { getBlue, getGreen, getRed } from '../../graphics/color.ts';
import { MAX_SHOCKWAVE_COUNT } from '../../graphics/distortion.ts';
import type { DrawList } from '../../graphics/draw-list.ts';
import { getClearColor, getMaskBounds, MASK_CORNER_FRACTION, VIGNETTE_WIDTH_FRACTION } from '../renderer.ts';
import { BLOOM_LEVEL_SAMPLERS, bindTexture, type Device } from './device.ts';
import type { Programs } from './programs.ts';
import { bindRenderTarget, getLightRange, type RenderTarget, type RenderTargets } from './render-targets.ts';

// Weights in linear light, relative to a beam's matte colour.
const CORE_GAIN = 1.15;
const BLOOM_GAIN = 0.68;
const TRAIL_GAIN = 0.15;
const FEEDBACK_TRAIL_GAIN = 0.55;

const MAX_PERSISTENCE = 0.98;
const FEEDBACK_PERSISTENCE = 0.97;
/** Persistence is perceptual, so these are about the display's gamma. Red fades first and green last. */
const DECAY_EXPONENTS = { red: 2.7, green: 2, blue: 2.2 };

/** Above the light of a single line in the pyramid's second level. */
const STREAK_THRESHOLD = 0.6;
const STREAK_GAIN = 1.2;
/** The distance between the streak's samples, in UI units. */
const STREAK_STRIDE = { x: 2.5, y: -5 };

const SHOCKWAVE_UNIFORMS = Array.from({ length: MAX_SHOCKWAVE_COUNT }, (_, index) => `shockwaves[${index}]`);

export interface PassContext {
  device: Device;
  programs: Programs;
  targets: RenderTargets;
}

/** Runs the current program over `target`, with `source` bound to the sampler of that name. */
export function renderPass(device: Device, source: RenderTarget, target: RenderTarget): void {
  bindRenderTarget(device, target);
  bindTexture(device, 'source', source.textures[0]);
  device.gl.drawArrays(device.gl.TRIANGLES, 0, 3);
}

export function renderTrail(
  { device, programs, targets }: PassContext,
  drawList: DrawList,
  elapsedSeconds: number,
): void {
  const { feedback, width, height } = drawList;
  // The lower bound lets trails fade while a replay is paused.
  const elapsedTicks = clamp(elapsedSeconds * TICKS_PER_SECOND, 0.1, 6);
  const basePersistence = clamp(drawList.postProcess.persistence, 0, MAX_PERSISTENCE);
  const retention = lerp(basePersistence, FEEDBACK_PERSISTENCE, Math.sqrt(feedback?.strength ?? 0)) ** elapsedTicks;
  const { red, green, blue } = DECAY_EXPONENTS;
  programs.trail
    .useProgram()
    .setUniform('retention', retention ** red, retention ** green, retention ** blue)
    .setUniform('aspectRatio', width / height)
    .setUniform(
      'feedback',
      feedback ? feedback.x / width : 0,
      feedback ? 1 - feedback.y / height : 0,
      feedback ? (feedback.zoomPerSecond * elapsedTicks) / TICKS_PER_SECOND : 0,
      feedback ? (feedback.radiansPerSecond * elapsedTicks) / TICKS_PER_SECOND : 0,
    );
  bindTexture(device, 'light', targets.scene.textures[1]);
  targets.trails.reverse();
  renderPass(device, targets.trails[1], targets.trails[0]);
}

export function renderBloom({ device, programs, targets }: PassContext, drawList: DrawList): void {
  const { trails, bloomLevels } = targets;
  const { postProcess, uiScale, width, height } = drawList;
  programs.downsample.useProgram().setUniform('gain', 1);
  for (let i = 0; i < bloomLevels.length; i++) {
    renderPass(device, i === 0 ? trails[0] : bloomLevels[i - 1], bloomLevels[i]);
    bindTexture(device, BLOOM_LEVEL_SAMPLERS[i], bloomLevels[i].textures[0]);
  }
  programs.bloom
    .useProgram()
    .setUniform(
      'streak',
      (STREAK_STRIDE.x * uiScale) / width,
      (STREAK_STRIDE.y * uiScale) / height,
      STREAK_THRESHOLD / getLightRange(device),
      STREAK_GAIN * postProcess.streak,
    );
  bindRenderTarget(device, targets.bloom);
  device.gl.drawArrays(device.gl.TRIANGLES, 0, 3);
}

/** Combines the targets in the canvas. Without `hasGlow`, the trail and the bloom are stale and are ignored. */
export function renderComposite(
  { device, programs, targets }: PassContext,
  drawList: DrawList,
  hasGlow: boolean,
): void {
  const { gl } = device;
  const { bloom, tint, alarmTint, vignetteBrightness, barrelDistortion, chromaticAberration, screenMask } =
    drawList.postProcess;
  const { x, y, width, height } = getMaskBounds(drawList);
  const shortSidePx = Math.min(width, height);
  const clearColor = getClearColor(drawList);
  const lightRange = getLightRange(device);
  const glowGain = hasGlow ? bloom * drawList.postProcess.bloomGain * lightRange : 0;
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.viewport(0, 0, targets.scene.width, targets.scene.height);
  bindTexture(device, 'matte', targets.scene.textures[0]);
  bindTexture(device, 'light', targets.scene.textures[1]);
  bindTexture(device, 'trail', targets.trails[0].textures[0]);
  bindTexture(device, 'bloom', targets.bloom.textures[0]);
  bindTexture(device, 'ambient', targets.ambient.textures[0]);
  const program = programs.composite
    .useProgram()
    .setUniform('background', getRed(clearColor) / 255, getGreen(clearColor) / 255, getBlue(clearColor) / 255)
    .setUniform(
      'gains',
      CORE_GAIN * Math.min(1, bloom) * lightRange,
      lerp(TRAIL_GAIN, FEEDBACK_TRAIL_GAIN, drawList.feedback?.strength ?? 0) * glowGain,
      BLOOM_GAIN * glowGain,
      drawList.exposure,
    )
    .setUniform('tint', getRed(tint) / 255 + alarmTint, getGreen(tint) / 255, getBlue(tint) / 255)
    .setUniform('viewportPx', drawList.width, drawList.height)
    .setUniform('maskBounds', x + width / 2, drawList.height - y - height / 2, width / 2, height / 2)
    .setUniform(
      'maskStyle',
      screenMask ? shortSidePx * MASK_CORNER_FRACTION : 0,
      shortSidePx * VIGNETTE_WIDTH_FRACTION,
      vignetteBrightness,
    )
    .setUniform('barrelDistortion', barrelDistortion)
    .setUniform('chromaticAberration', chromaticAberration);
  for (let i = 0; i < MAX_SHOCKWAVE_COUNT; i++) {
    const shockwave = drawList.shockwaves.at(i);
    if (shockwave)
      program.setUniform(
        SHOCKWAVE_UNIFORMS[i],
        shockwave.x,
        drawList.height - shockwave.y,
        shockwave.radius,
        shockwave.amplitude,
      );
    else program.setUniform(SHOCKWAVE_UNIFORMS[i], 0, 0, 0, 0);
  }
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}
