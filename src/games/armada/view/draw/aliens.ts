import { clamp } from '../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { mixColors } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { isBoss, isBossPart } from '../../rules/alien-types.ts';
import { getStepIntervalTicks } from '../../rules/difficulty.ts';
import { FIELD_SIZE, SHIP_Y } from '../../rules/field.ts';
import { isSwarm } from '../../rules/modes/mode-config.ts';
import type { Alien, State } from '../../rules/state.ts';
import { isInFormation, isRoamer } from '../../rules/systems/alien-movement.ts';
import { SPAWN_WARNING_TICKS } from '../../rules/systems/spawning.ts';
import { getWorldPosition, type Layout } from '../camera.ts';
import { type Effects, getHitFlashFraction } from '../effects.ts';
import { drawTractorBeam } from '../modes/swarm/tractor-beam.ts';
import { getCurrentArt } from '../modules.ts';
import { DAMAGE_RED, MAGENTA } from '../palette.ts';
import { getAlienColor, getAlienSprite, getSpriteScale } from '../sprites/alien-appearance.ts';
import type { AlienSprite } from '../sprites/sprite.ts';
import {
  drawAlienTrait,
  drawSpawnWarning,
  drawWindupLight,
  getGazeDirection,
  getWindupProgress,
} from './alien-overlays.ts';
import { type AlienPose, DEFAULT_FILL_BRIGHTNESS, drawAlienSprite } from './alien-sprite.ts';
import { drawBossAlien, drawBossPart } from './bosses/encounter.ts';
import { drawShipSprite } from './ship-sprite.ts';

const STRIDE_TICKS = 12;
/**
 * Below this step interval, Classic's rows cross a point about three times per second or more. They are then
 * drawn smaller, with a fill close to their outline, or the flash limiter would darken the whole wave throughout.
 */
const FAST_STEP_TICKS = 22;
const FAST_STEP_SCALE = 0.86;
const FAST_STEP_DIMMING_FRACTION = 0.16;
const FAST_STEP_FILL_BRIGHTNESS = 0.46;
const SPAWN_ANIMATION_TICKS = 18;
const BLINK_INTERVAL_SECONDS = 5;
/** A wide viewport shows beyond the walls, where an alien's scale falls to 0 over this distance. */
const OFF_FIELD_FADE_DISTANCE = 40;

export function drawAliens(drawList: DrawList, effects: Effects, state: State, frame: FrameTiming): void {
  const { flierSprites } = getCurrentArt(state);
  for (const alien of state.aliens) {
    const { type } = alien;
    if (isBoss(type)) drawBossAlien(drawList, effects, state, alien, frame);
    else if (isBossPart(type)) drawBossPart(drawList, effects, state, alien, type, frame);
    else drawSpriteAlien(drawList, effects, state, alien, getAlienSprite(type, state.level, flierSprites), frame);
  }
}

function drawSpriteAlien(
  drawList: DrawList,
  effects: Effects,
  state: State,
  alien: Alien,
  sprite: AlienSprite,
  frame: FrameTiming,
): void {
  const { layout } = effects;
  const { type, motion, spawnDelayTicks } = alien;
  const color = type === 'captor' && alien.armorHitCount === 0 ? MAGENTA : getAlienColor(type);
  const { x, y } = getWorldPosition(layout, alien, frame);
  if (spawnDelayTicks > 0) {
    if (isRoamer(alien) && spawnDelayTicks <= SPAWN_WARNING_TICKS)
      drawSpawnWarning(
        drawList,
        x,
        y,
        layout.spriteScaleY * getSpriteScale(type),
        spawnDelayTicks / SPAWN_WARNING_TICKS,
        color,
      );
    return;
  }
  if (type === 'captive') {
    const shipTypeId = state.ships[(motion.kind === 'attached' && motion.seat) || 0].type;
    drawShipSprite(
      drawList,
      { type: shipTypeId, x, y, scale: layout.uniformScale, rollFraction: 0, flameLength: 0, canFire: false },
      DAMAGE_RED,
    );
    return;
  }
  const pose = computeAlienPose(drawList, state, alien, layout, frame);
  // In WebGL the glow is also the beam's intensity, and an alien must be brighter than the explosions around it.
  if (drawList.isAccelerated && !isFastStepping(state, alien)) pose.glow = Math.max(1, pose.glow);
  if (pose.scaleX === 0) return;
  pose.flashFraction = Math.max(pose.flashFraction, getHitFlashFraction(effects, alien));
  if (motion.kind === 'beam' && motion.elapsedTicks > 0) {
    const bottomY = (SHIP_Y + 16) * layout.stretchY;
    drawTractorBeam(
      drawList,
      x,
      y + 16 * pose.scaleY,
      bottomY,
      layout.stretchX,
      motion.elapsedTicks + frame.interpolationAlpha,
    );
  }
  drawAlienSprite(
    drawList,
    sprite,
    isFastStepping(state, alien) ? mixColors(color, 0, FAST_STEP_DIMMING_FRACTION) : color,
    pose,
  );
  drawAlienTrait(drawList, alien, pose, frame);
  drawWindupLight(drawList, layout, alien, pose);
}

function isFastStepping(state: State, { motion }: Alien): boolean {
  return motion.kind === 'formation' && !isSwarm(state) && getStepIntervalTicks(state.level) < FAST_STEP_TICKS;
}

/** Returns the pose of `alien` in world space. `scaleX` is 0 while `alien` is invisible. */
function computeAlienPose(
  { isAccelerated }: DrawList,
  state: State,
  alien: Alien,
  layout: Layout,
  frame: FrameTiming,
): AlienPose {
  const { x, y } = getWorldPosition(layout, alien, frame);
  const hasFastSteps = isFastStepping(state, alien);
  const spawnProgress = getSpawnProgress(state, alien, frame);
  // Canvas 2D copies a sprite from a bitmap only while its scale and angle are constant.
  const isRigid = !isAccelerated && isInFormation(alien);
  const pulseScaleOffset = isRigid ? 0 : 0.035 * Math.sin(frame.seconds * 4 - 0.012 * x + 0.02 * y);
  const offFieldDistance = Math.max(0, -alien.x, alien.x - FIELD_SIZE);
  const scale =
    getSpriteScale(alien.type) *
    (hasFastSteps ? FAST_STEP_SCALE : 1) *
    Math.max(0, 1 - offFieldDistance / OFF_FIELD_FADE_DISTANCE);
  const radiansPerSpeed = isInFormation(alien) ? 0.035 : 0.11;
  // Glowing rows that move quickly would flicker.
  const hasGlow = !hasFastSteps && (!isSwarm(state) || isInFormation(alien));
  return {
    x,
    y,
    scaleX: scale * layout.spriteScaleX * spawnProgress * (1 - pulseScaleOffset),
    scaleY: scale * layout.spriteScaleY * (1 + pulseScaleOffset) * (1 + 1.5 * (1 - spawnProgress) ** 2),
    angle:
      isRigid || alien.motion.kind === 'march' ? 0 : clamp((alien.x - alien.previousX) * radiansPerSpeed, -0.7, 0.7),
    strideFraction: getStrideFraction(state, alien, frame),
    windupProgress: getWindupProgress(alien),
    flashFraction: 1 - spawnProgress,
    eyeOpenness: (frame.seconds + alien.id * 1.37) % BLINK_INTERVAL_SECONDS < 0.12 ? 0.15 : 1,
    gazeDirection: getGazeDirection(state, alien),
    glow: hasGlow ? (isSwarm(state) ? 0.55 : 0.75) : 0,
    fillBrightness: hasFastSteps ? FAST_STEP_FILL_BRIGHTNESS : DEFAULT_FILL_BRIGHTNESS,
  };
}

/** Rises from 0 to 1 in the `arriving` phase, with a delay that grows from the formation's top left. */
function getSpawnProgress({ phase, phaseTicks }: State, { slot }: Alien, { interpolationAlpha }: FrameTiming): number {
  const delayTicks = slot ? 2.5 * slot.columnIndex + 5 * slot.rowIndex : 20;
  if (phase !== 'arriving') return 1;
  return clamp((phaseTicks + interpolationAlpha - 12 - delayTicks) / SPAWN_ANIMATION_TICKS, 0, 1);
}

function getStrideFraction(state: State, alien: Alien, { interpolationAlpha, seconds }: FrameTiming): number {
  const { motion } = alien;
  if (motion.kind === 'march') return motion.animationFrame;
  if (motion.kind === 'formation' && state.phase === 'fighting' && !state.wave.formation) {
    const stepProgress = Math.min(1, (state.stepTicks + interpolationAlpha) / STRIDE_TICKS);
    return state.stepCount % 2 ? stepProgress : 1 - stepProgress;
  }
  return 0.5 + 0.5 * Math.sin(seconds * (isInFormation(alien) ? 6 : 11) + alien.id);
}
