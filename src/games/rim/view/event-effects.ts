// Maps each rules event to sounds, particles, timed effects and hints.

import { toPitchRatio } from '../../../engine/audio/sound.ts';
import { showFloatingScore } from '../../../engine/effects/floating-text.ts';
import { emitParticles, emitShockwave } from '../../../engine/effects/particles.ts';
import { WHITE } from '../../../engine/graphics/color.ts';
import { TWO_PLAYER_HINT } from '../../../engine/two-player.ts';
import { isArcadeEnemyKind } from '../rules/enemy-kinds.ts';
import type { DeathCause, RimEvent } from '../rules/events.ts';
import { getMode } from '../rules/modes/index.ts';
import type { State, Weapon } from '../rules/state.ts';
import { CLOSE_KILL_Z } from '../rules/systems/scoring.ts';
import { DEPTH_Z, getLaneIndex } from '../rules/well-geometry.ts';
import { addWellEffect } from './draw/well-effects.ts';
import { FULL_EFFECTS_INTENSITY } from './effect-intensity.ts';
import {
  DEATH_EMITTERS,
  EMBER_EMITTER,
  LIGHT_EMITTER,
  MUZZLE_SPARK_EMITTER,
  REDUCED_DEATH_EMITTERS,
  REDUCED_SHARD_EMITTER,
  REDUCED_SPARK_EMITTER,
  RING_EMITTER,
  SHARD_EMITTER,
  SPARK_EMITTER,
} from './emitters.ts';
import { showGradeCard } from './grade-card.ts';
import { ARCADE_ENEMY_HINTS, HINTS } from './help.ts';
import { showHint } from './hints.ts';
import { getLevelLabel, getLevelTitle } from './level-titles.ts';
import { CLAW_YELLOW, getClawColor, SCORE_GREEN } from './palette.ts';
import { getScaleAtDepth, type Projection, projectAtDepth, projectPoint, toLaneCoordinate } from './projection.ts';
import { getPan, SOUNDS } from './sounds.ts';
import { getLocalClaw, showNotice, type ViewState } from './view-state.ts';

const WEAPON_SEMITONES: Record<Weapon, number> = { claw: 0, laser: 7, droid: 12, spread: 7 };
/** Indexed by the number of goals met. */
const GRADE_SEMITONES = [-12, -7, -5, 0, 7];

/** The minimum interval between score labels at an effect intensity of 0, which prevents flashing during frequent kills. */
const MAX_SCORE_COOLDOWN_SECONDS = 0.4;

const DEATH_MESSAGES: Partial<Record<DeathCause, string>> = {
  bullet: 'Shot down',
  tanker: 'Rammed by a tanker',
  spiker: 'Caught by a spiker',
  fuseball: 'Burnt by a fuseball',
  pulsar: 'Caught by a pulsar',
  pulse: 'Fried by a pulse',
  spike: 'Speared by a spike',
  flare: 'Burnt by a flare',
  skitter: 'Caught by a skitter',
  shade: 'Caught by a shade',
};

type EventOfKind<Kind> = Extract<RimEvent, { kind: Kind }>;

/** The screen angle of the direction from depth `z` in lane `laneIndex` toward the pit. */
function getAngleToPit(projection: Projection, laneIndex: number, z: number): number {
  const scale = getScaleAtDepth(projection, z);
  const nearPoint = projectPoint(projection, laneIndex + 0.5, scale);
  const farPoint = projectPoint(projection, laneIndex + 0.5, scale / 2);
  return Math.atan2(farPoint.y - nearPoint.y, farPoint.x - nearPoint.x);
}

export function handleEvent(view: ViewState, event: RimEvent, state: State): void {
  const { context, projection, palette } = view;
  const { particles } = context;

  switch (event.kind) {
    case 'changedLane': {
      const point = projectAtDepth(projection, event.laneIndex + 0.5, 0);
      context.playSound(SOUNDS.lane, getPan(point), toPitchRatio(-point.y / 50));
      break;
    }
    case 'fired': {
      if (event.weapon === 'spread') break;
      const point = projectAtDepth(projection, event.laneIndex + 0.5, state.diveZ);
      context.playSound(
        SOUNDS.shot,
        getPan(point),
        toPitchRatio(WEAPON_SEMITONES[event.weapon] - state.shots.length / 2),
      );
      emitParticles(
        particles,
        MUZZLE_SPARK_EMITTER,
        point.x,
        point.y,
        1,
        getAngleToPit(projection, event.laneIndex, state.diveZ),
      );
      if (event.weapon !== 'droid') view.recoilFraction = 1;
      break;
    }
    case 'enemySpawned': {
      const point = projectAtDepth(projection, event.laneIndex + 0.5, DEPTH_Z);
      context.playSound(SOUNDS.spawn, getPan(point));
      emitParticles(particles, RING_EMITTER, point.x, point.y, 0.22, 0, palette[event.enemyKind]);
      if (isArcadeEnemyKind(event.enemyKind)) {
        if (getMode(state).hasArcadeRules) showHint(view, ARCADE_ENEMY_HINTS[event.enemyKind]);
      } else if (view.overdrive) showHint(view, view.overdrive.getEnemyHint(event.enemyKind), true);
      break;
    }
    case 'reachedRim': {
      const point = projectAtDepth(projection, toLaneCoordinate(event.position), 0);
      context.playSound(SOUNDS.alarm, getPan(point));
      emitParticles(particles, RING_EMITTER, point.x, point.y, 1, 0, palette[event.enemyKind]);
      if (event.enemyKind === 'flipper') showHint(view, HINTS.rim);
      if (getLocalClaw(view, state).remainingZapCount > 0) showHint(view, HINTS.zap);
      break;
    }
    case 'enemyFired':
      context.playSound(SOUNDS.enemyShot, getPan(projectAtDepth(projection, event.laneIndex + 0.5, event.z)));
      showHint(view, HINTS.bullets);
      break;
    case 'bulletShot': {
      const point = projectAtDepth(projection, event.laneIndex + 0.5, event.z);
      const particleScale = 0.15 + 0.4 * getScaleAtDepth(projection, event.z);
      context.playSound(SOUNDS.bulletHit, getPan(point));
      emitParticles(
        particles,
        view.effectIntensity > FULL_EFFECTS_INTENSITY ? SPARK_EMITTER : REDUCED_SPARK_EMITTER,
        point.x,
        point.y,
        particleScale,
        0,
        WHITE,
      );
      break;
    }
    case 'spikeHit': {
      const point = projectAtDepth(projection, event.laneIndex + 0.5, event.z);
      const angle = getAngleToPit(projection, event.laneIndex, event.z) + Math.PI;
      context.playSound(SOUNDS.spikeHit, getPan(point), toPitchRatio(event.z / 12));
      emitParticles(particles, MUZZLE_SPARK_EMITTER, point.x, point.y, 0.5, angle, palette.spiker);
      break;
    }
    case 'cargoReleased': {
      const point = projectAtDepth(projection, toLaneCoordinate(event.position), event.z);
      context.playSound(SOUNDS.split, getPan(point));
      emitParticles(
        particles,
        RING_EMITTER,
        point.x,
        point.y,
        0.2 + getScaleAtDepth(projection, event.z),
        0,
        palette[event.enemyKind],
      );
      break;
    }
    case 'overheated':
      context.playSound(SOUNDS.flareWarning, getPan(projectAtDepth(projection, event.laneIndex + 0.5, 0)));
      showHint(view, HINTS.heat, true);
      break;
    case 'flared': {
      const point = projectAtDepth(projection, event.laneIndex + 0.5, 0);
      const angle = getAngleToPit(projection, event.laneIndex, 0) + Math.PI;
      context.playSound(SOUNDS.flare, getPan(point));
      emitParticles(particles, EMBER_EMITTER, point.x, point.y, 1, angle, palette.flare);
      break;
    }
    case 'graded':
      context.playSoundOnBeat(SOUNDS.reward, 0, toPitchRatio(GRADE_SEMITONES[event.metGoals.length]));
      showGradeCard(view, event, state);
      break;
    case 'loopCompleted':
      context.playSound(SOUNDS.extraLife);
      showNotice(view, `Claw bonus ${event.points}`);
      break;
    case 'pulsarsCharging':
      context.playSound(SOUNDS.charge);
      break;
    case 'pulsed':
      context.playSound(SOUNDS.pulse);
      break;
    case 'zapped':
      context.playSound(SOUNDS.zap);
      view.zapLaneCoordinate = getLaneIndex(state.claws[event.seatIndex].position) + 0.5;
      view.flashIntensity = 1;
      if (event.killCount > 1) addWellEffect(view, 'shockwave', 0, 0);
      // Stronger shake would make the shockwave's white rings exceed the flash limit.
      if (!view.overdrive) context.shakeScreen(0.12 * view.effectIntensity);
      context.applyHitStop(70);
      emitShockwave(particles, projection.vanishingPoint.x, projection.vanishingPoint.y, 420);
      break;
    case 'earnedLife':
      context.playSound(SOUNDS.extraLife);
      showNotice(view, 'Extra claw');
      break;
    case 'earnedStartBonus':
      context.playSound(SOUNDS.reward);
      showNotice(view, `Start bonus ${event.points}`);
      break;
    case 'spikeWarning':
      context.playSound(SOUNDS.warning);
      showHint(view, HINTS.spikes, true);
      break;
    case 'killed':
      handleKill(view, event);
      break;
    case 'died':
      handleDeath(view, event, state);
      break;
    case 'respawned': {
      const point = projectAtDepth(projection, toLaneCoordinate(state.claws[event.seatIndex].position), 0);
      context.playSound(SOUNDS.ready, getPan(point));
      emitParticles(particles, RING_EMITTER, point.x, point.y, 1.2, 0, getClawColor(palette, event.seatIndex));
      break;
    }
    case 'cleared':
      context.playSound(SOUNDS.warp);
      context.playStinger('clear');
      view.flashIntensity = 1;
      break;
    case 'arrived':
      handleArrival(view, state);
      break;
    default:
      view.overdrive?.handleEvent(event, state);
  }
}

function handleKill(view: ViewState, { enemyKind, position, z, points, isZapped }: EventOfKind<'killed'>): void {
  const { context, projection } = view;
  const laneCoordinate = toLaneCoordinate(position);
  const point = projectAtDepth(projection, laneCoordinate, z);
  const particleScale = 0.25 + 0.75 * getScaleAtDepth(projection, z);
  // Overlapping explosions are reduced, to stay within the flash limit.
  const isOverlapping = isZapped || view.effects.length > 0;
  const effectIntensity = isOverlapping ? 0 : view.effectIntensity;
  const isCloseKill = view.overdrive !== null && !isZapped && z <= CLOSE_KILL_Z;
  const hasFullEffects = effectIntensity > FULL_EFFECTS_INTENSITY;

  context.playSound(SOUNDS.kill, getPan(point), toPitchRatio(z / 24), 0.6 + 0.4 * particleScale);
  for (const emitter of isOverlapping ? [REDUCED_SPARK_EMITTER] : [SPARK_EMITTER, LIGHT_EMITTER, RING_EMITTER])
    emitParticles(context.particles, emitter, point.x, point.y, particleScale * (0.4 + 0.6 * effectIntensity));
  emitParticles(
    context.particles,
    hasFullEffects ? SHARD_EMITTER : REDUCED_SHARD_EMITTER,
    point.x,
    point.y,
    particleScale,
    0,
    view.palette[enemyKind],
  );
  if (isZapped) addWellEffect(view, 'lightning', laneCoordinate, z);
  if (!(view.overdrive && isOverlapping)) addWellEffect(view, 'rays', laneCoordinate, z);
  if (hasFullEffects) {
    addWellEffect(view, 'ripple', laneCoordinate, z);
    if (!view.overdrive) addWellEffect(view, 'laneFlash', laneCoordinate, z);
  }
  if (!context.isDemo && view.scoreCooldownSeconds <= 0) {
    showFloatingScore(context.floatingTexts, points, {
      x: point.x,
      y: point.y - 12,
      size: 5 + 6 * particleScale + (isCloseKill ? 3 : 0),
      color: isCloseKill ? CLAW_YELLOW : SCORE_GREEN,
    });
    view.scoreCooldownSeconds = MAX_SCORE_COOLDOWN_SECONDS * (1 - view.effectIntensity);
  }
  // Shaking Overdrive's tiled walls would count as flashing, so a close kill has a shockwave instead.
  if (!view.overdrive) context.shakeScreen(effectIntensity * (z === 0 ? 0.3 : 0.12 * particleScale));
  if (isCloseKill) {
    emitShockwave(context.particles, point.x, point.y, 110);
    showHint(view, HINTS.closeKills);
  }
  if (z === 0 && !isZapped) context.applyHitStop(45);
}

function handleDeath(view: ViewState, { seatIndex, cause }: EventOfKind<'died'>, state: State): void {
  const { context, effectIntensity } = view;
  const { position, lifeCount } = state.claws[seatIndex];
  const laneCoordinate = getLaneIndex(position) + 0.5;
  const point = projectAtDepth(view.projection, laneCoordinate, state.diveZ);
  context.playSound(SOUNDS.death, getPan(point));
  context.playStinger('death');
  for (const emitter of effectIntensity > FULL_EFFECTS_INTENSITY ? DEATH_EMITTERS : REDUCED_DEATH_EMITTERS)
    emitParticles(context.particles, emitter, point.x, point.y, 1.8, 0, getClawColor(view.palette, seatIndex));
  emitShockwave(context.particles, point.x, point.y, 260);
  addWellEffect(view, 'death', laneCoordinate, state.diveZ);
  view.deathMessage = DEATH_MESSAGES[cause] ?? 'Caught on the rim';
  context.announceText(`${view.deathMessage}. Claws left: ${lifeCount}.`);
  context.shakeScreen(0.4 * effectIntensity);
  context.applyHitStop(120);
}

function handleArrival(view: ViewState, state: State): void {
  const { context } = view;
  context.playSound(SOUNDS.arrive);
  if (!view.overdrive) context.shakeScreen(0.18);
  context.announceText(`${getLevelLabel(state)}, ${getLevelTitle(view, state)}.`);
  showHint(view, state.claws.length > 1 && !context.multiplayer ? TWO_PLAYER_HINT : HINTS.move);
  if (!state.difficulty.isWellVisible) showHint(view, HINTS.dark, true);
  if (state.well.open) showHint(view, HINTS.open);
  if (state.well.lobe) showHint(view, HINTS.crossed);
  view.flashIntensity = 1;
}
