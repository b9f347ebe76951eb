import { toPitchRatio } from '../../../../../engine/audio/sound.ts';
import { showFloatingScore } from '../../../../../engine/effects/floating-text.ts';
import { emitParticles, emitShockwave, type ParticleEmitter } from '../../../../../engine/effects/particles.ts';
import type { Prompt } from '../../../../../engine/view-context.ts';
import type { OverdriveEvent } from '../../../rules/events.ts';
import { getNextLevel } from '../../../rules/levels/progression.ts';
import { getSetIndex } from '../../../rules/levels/sets.ts';
import { BOSS_Z } from '../../../rules/modes/overdrive/boss-attacks.ts';
import { PICKUP_POINTS } from '../../../rules/modes/overdrive/power-ups.ts';
import { type PowerUp, type State, TOKENS_PER_BONUS_ROUND } from '../../../rules/state.ts';
import { getLaneCount, getLaneIndex } from '../../../rules/well-geometry.ts';
import { FULL_EFFECTS_INTENSITY } from '../../effect-intensity.ts';
import { REDUCED_SPARK_EMITTER, RING_EMITTER, SHARD_EMITTER, SPARK_EMITTER } from '../../emitters.ts';
import { showHint } from '../../hints.ts';
import { getLevelName } from '../../level-titles.ts';
import { PICKUP_MINT, SCORE_GREEN, STAR_BLUE } from '../../palette.ts';
import { getScaleAtDepth, projectAtDepth, projectPoint, toLaneCoordinate } from '../../projection.ts';
import { getPan, SOUNDS } from '../../sounds.ts';
import { showNotice, type ViewState } from '../../view-state.ts';
import { THEMES } from './themes/index.ts';

const POWER_UP_NAMES: Record<PowerUp, string> = {
  laser: 'Particle laser',
  points: `${PICKUP_POINTS} points`,
  jump: 'Jump',
  droid: 'Droid',
  token: 'Warp token',
  clearLevel: 'Free pass',
  freeze: 'Freeze',
  spread: 'Spread shot',
  shield: 'Shield',
};

const POWER_UP_HINTS: Partial<Record<PowerUp, Prompt>> = {
  jump: { keyboard: '{jump} jumps over anything on the rim', touch: 'Jump clears anything on the rim' },
  shield: 'The shield takes one hit for you',
  token: `${TOKENS_PER_BONUS_ROUND} warp tokens open a bonus round`,
};

const PICKUP_SPARK_EMITTER: ParticleEmitter = {
  kind: 'spark',
  color: PICKUP_MINT,
  count: 22,
  seconds: 0.6,
  size: 1,
  speed: 300,
  drag: 3,
};
const PICKUP_RING_EMITTER: ParticleEmitter = { kind: 'ring', color: PICKUP_MINT, count: 1, seconds: 0.45, size: 70 };
const MINOR_PENTATONIC_SEMITONES = [0, 3, 5, 7, 10];

function getScaleSemitones(scaleDegree: number): number {
  return MINOR_PENTATONIC_SEMITONES[scaleDegree % MINOR_PENTATONIC_SEMITONES.length];
}

/** Emits one explosion on the boss's armor, near lane `laneIndex`. Shaking the boss's bright stripes would flash. */
export function emitBossExplosion({ context, projection }: ViewState, state: State, laneIndex: number): void {
  const point = projectAtDepth(projection, laneIndex % getLaneCount(state.well), BOSS_Z + 12);
  const { color } = THEMES[getSetIndex(state.level)].boss;
  for (const emitter of [SPARK_EMITTER, SHARD_EMITTER, RING_EMITTER])
    emitParticles(context.particles, emitter, point.x, point.y, 1.9, 0, color);
  emitShockwave(context.particles, point.x, point.y, 240);
  context.playSound(SOUNDS.kill, getPan(point), 0.6);
}

export function handleOverdriveEvent(view: ViewState, event: OverdriveEvent, state: State): void {
  const { context, projection, effectIntensity } = view;
  const emitPickupParticles = (laneIndex: number, z: number, particleScale: number): void => {
    const scale = getScaleAtDepth(projection, z);
    const { x, y } = projectPoint(projection, laneIndex + 0.5, scale);
    for (const emitter of effectIntensity > FULL_EFFECTS_INTENSITY || state.bonusRound
      ? [PICKUP_SPARK_EMITTER, PICKUP_RING_EMITTER]
      : [PICKUP_RING_EMITTER])
      emitParticles(context.particles, emitter, x, y, particleScale * Math.min(1, scale));
  };

  switch (event.kind) {
    case 'pickupDropped':
      showHint(view, 'Meet the pickup at the rim');
      break;
    case 'pickupCollected': {
      const claw = state.claws[event.seatIndex];
      const hint = POWER_UP_HINTS[event.powerUp];
      context.playSound(SOUNDS.reward, 0, toPitchRatio(claw.powerUps.length - 3));
      emitPickupParticles(getLaneIndex(claw.position), state.diveZ, 1);
      showNotice(view, state.phase === 'diving' ? 'Droid comes first' : POWER_UP_NAMES[event.powerUp]);
      if (hint) showHint(view, hint, event.powerUp === 'jump');
      break;
    }
    case 'shieldBroke':
      context.playSound(SOUNDS.failure);
      context.shakeScreen(0.3);
      emitPickupParticles(getLaneIndex(state.claws[event.seatIndex].position), 0, 1.5);
      showNotice(view, 'Shield lost');
      break;
    case 'shotAbsorbed': {
      const point = projectAtDepth(projection, event.laneIndex + 0.5, event.z);
      const isDeflected = event.result === 'deflected';
      context.playSound(isDeflected ? SOUNDS.deflect : SOUNDS.armorHit, getPan(point));
      emitParticles(
        context.particles,
        REDUCED_SPARK_EMITTER,
        point.x,
        point.y,
        isDeflected ? 0.2 : 0.5,
        0,
        isDeflected ? STAR_BLUE : undefined,
      );
      break;
    }
    case 'dashed':
      context.playSound(SOUNDS.dash, getPan(projectAtDepth(projection, toLaneCoordinate(event.position), event.z)));
      break;
    case 'lancerAimed':
      context.playSound(SOUNDS.flareWarning, getPan(projectAtDepth(projection, event.laneIndex + 0.5, 0)));
      break;
    case 'detonated': {
      const point = projectAtDepth(projection, toLaneCoordinate(event.position), 0);
      context.playSound(SOUNDS.flareWarning, getPan(point));
      emitParticles(context.particles, SHARD_EMITTER, point.x, point.y, 1, 0, view.palette.flare);
      break;
    }
    case 'bossAttacked':
      context.playSound(SOUNDS.flareWarning);
      break;
    case 'bossHit': {
      const point = projectAtDepth(projection, event.laneIndex + 0.5, BOSS_Z);
      const healthFraction = state.boss ? state.boss.hitPoints / state.boss.maxHitPoints : 0;
      context.playSound(SOUNDS.armorHit, getPan(point), toPitchRatio(12 * (1 - healthFraction)));
      emitParticles(context.particles, REDUCED_SPARK_EMITTER, point.x, point.y, 0.7);
      break;
    }
    case 'bossPhaseStarted':
    case 'bossDefeated':
      context.playSound(SOUNDS.bossRoar);
      context.applyHitStop(120);
      view.flashIntensity = 1;
      emitBossExplosion(view, state, 0);
      emitShockwave(context.particles, projection.vanishingPoint.x, projection.vanishingPoint.y, 520);
      showNotice(view, event.kind === 'bossDefeated' ? `Boss ${event.points}` : `Phase ${event.phaseIndex + 1}`);
      break;
    case 'jumped':
      context.playSound(SOUNDS.jump);
      break;
    case 'multiplierRaised':
      context.playSoundOnBeat(SOUNDS.ready, 0, toPitchRatio(12 + getScaleSemitones(event.multiplier)));
      showHint(view, 'Keep killing to raise the multiplier');
      view.flashIntensity = Math.max(view.flashIntensity, 0.6 * effectIntensity);
      break;
    case 'chainBroke':
      context.playSound(SOUNDS.failure);
      break;
    case 'passedGate': {
      const isRoad = state.bonusRound?.kind === 'road';
      const { x, y } = projectAtDepth(projection, event.laneIndex + 0.5, event.z);
      context.playSoundOnBeat(SOUNDS.bulletHit, 0, toPitchRatio(getScaleSemitones(event.laneIndex) - 12));
      emitPickupParticles(event.laneIndex, event.z, isRoad ? 0.3 : 1);
      if (!context.isDemo && !isRoad)
        showFloatingScore(context.floatingTexts, event.points, { x, y: y - 12, size: 9, color: SCORE_GREEN });
      break;
    }
    case 'bonusRoundEnded':
      context.playSound(event.isWon ? SOUNDS.extraLife : SOUNDS.failure);
      context.playSound(SOUNDS.warp);
      showNotice(view, event.isWon ? `Warp to ${getLevelName(state, getNextLevel(state))}` : 'Missed');
      break;
    default:
      event satisfies never;
  }
}
