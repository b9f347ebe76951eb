import { clamp } from '../../../core/math/geometry.ts';
import { toPitchRatio } from '../../../engine/audio/sound.ts';
import { showFloatingScore, showFloatingText } from '../../../engine/effects/floating-text.ts';
import { emitParticles, emitShockwave, type ParticleEmitter } from '../../../engine/effects/particles.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { CoinEvent } from '../rules/events.ts';
import { MODE_CONFIGS } from '../rules/modes/config.ts';
import type { State } from '../rules/state.ts';
import { MAX_FORCE } from '../rules/systems/rail.ts';
import { getFareCents } from '../rules/systems/scoring.ts';
import { FAILED_THROW_POINTS } from '../rules/systems/throwing.ts';
import { type CabinetLayout, toWorldAngle, toWorldPoint } from './camera.ts';
import { addShockwave, type BackgroundGrid } from './draw/background-grid.ts';
import { AIM_BLUE, BEAM_WHITE, COIN_GOLD, FAIL_RED, HINT_PINK, ROCK_BLUE, UFO_GREEN } from './palette.ts';
import { SOUNDS } from './sounds.ts';

const DUST_EMITTER: ParticleEmitter = { kind: 'dot', color: BEAM_WHITE, count: 23, seconds: 1, size: 1.3, speed: 90 };
const SHIP_DEBRIS_EMITTER: ParticleEmitter = {
  kind: 'shard',
  color: 0xffffff,
  count: 5,
  seconds: 2.2,
  size: 8,
  speed: 55,
  drag: 0.6,
};
const ROCK_DEBRIS_EMITTER: ParticleEmitter = {
  kind: 'shard',
  color: ROCK_BLUE,
  count: 4,
  seconds: 1.2,
  size: 5,
  speed: 130,
  drag: 1.2,
};
const SPARK_EMITTER: ParticleEmitter = {
  kind: 'spark',
  color: AIM_BLUE,
  count: 36,
  seconds: 0.7,
  size: 1,
  speed: 520,
  drag: 3.5,
};
const RECOIL_EMITTER: ParticleEmitter = {
  kind: 'spark',
  color: AIM_BLUE,
  count: 12,
  seconds: 0.35,
  size: 1,
  speed: 520,
  spread: 0.7,
  drag: 4,
};
const RING_EMITTER: ParticleEmitter = { kind: 'ring', color: BEAM_WHITE, count: 1, seconds: 0.5, size: 50 };
const FLASH_EMITTER: ParticleEmitter = { kind: 'light', color: AIM_BLUE, count: 1, seconds: 0.45, size: 80 };
const COIN_EMITTER: ParticleEmitter = {
  kind: 'dot',
  color: COIN_GOLD,
  count: 16,
  seconds: 1.4,
  size: 5,
  speed: 420,
  spread: 1.6,
  gravity: 700,
};

/** Amplitude of the background grid's shockwave, by event kind. */
const SHOCKWAVE_AMPLITUDES_PX: Partial<Record<CoinEvent['kind'], number>> = {
  shipWrecked: 18,
  customerWon: 22,
  throwFailed: 14,
  ufoSpawned: 14,
  ufoDestroyed: 14,
  customerEntered: 12,
  customerStomped: 10,
  shipJumped: 10,
  rockThrown: 7,
  rockSplit: 6,
};

export const FULL_PAN_DISTANCE_PX = 450;

export function handleEvent(
  context: ViewContext,
  event: CoinEvent,
  state: State,
  layout: CabinetLayout,
  grid: BackgroundGrid,
): void {
  const { particles, floatingTexts } = context;
  const { x, y } = 'x' in event ? toWorldPoint(layout, event.x, event.y) : toWorldPoint(layout, 0, 0);
  const pan = clamp(x / FULL_PAN_DISTANCE_PX, -1, 1);
  const emitExplosion = (scale: number, color: number): void => {
    emitParticles(particles, SPARK_EMITTER, x, y, scale, 0, color);
    emitParticles(particles, RING_EMITTER, x, y, scale * 2.6, 0, color);
    emitParticles(particles, FLASH_EMITTER, x, y, scale * 1.7, 0, color);
  };
  const { isTest } = MODE_CONFIGS[state.mode];
  // Screen shake is disabled if `isTest`, so that the text is stationary.
  const shakeScreen = (strength: number): void => {
    if (!isTest) context.shakeScreen(strength);
  };
  const amplitudePx = SHOCKWAVE_AMPLITUDES_PX[event.kind];
  if (amplitudePx) addShockwave(grid, 'x' in event ? event.x : 0, 'y' in event ? event.y : 0, amplitudePx);
  switch (event.kind) {
    case 'customerEntered':
      emitParticles(particles, COIN_EMITTER, 0, 210, 1, -Math.PI / 2);
      if (!isTest)
        showFloatingText(floatingTexts, `+${getFareCents(state)}¢`, { x: 0, y: 170, size: 24, color: COIN_GOLD });
      context.playSound(SOUNDS.coin);
      break;
    case 'customerLeft':
      context.playSound(SOUNDS.footsteps);
      context.playStinger('clear');
      break;
    case 'railRockSpawned':
      emitParticles(particles, RING_EMITTER, x, y, 1, 0, AIM_BLUE);
      context.playSound(SOUNDS.railSpawn, pan);
      break;
    case 'rockThrown': {
      const forceFraction = event.force / MAX_FORCE;
      const { isGold } = event;
      const color = isGold ? COIN_GOLD : AIM_BLUE;
      const angle = toWorldAngle(layout, event.heading);
      emitParticles(particles, RECOIL_EMITTER, x, y, 0.4 + forceFraction + Number(isGold), angle, color);
      emitParticles(particles, FLASH_EMITTER, x, y, 0.3 + forceFraction / 2, 0, color);
      if (isGold) context.playSound(SOUNDS.clank, pan, 2, 0.35);
      if (isGold) shakeScreen(0.1);
      context.playSound(SOUNDS.throw, pan, toPitchRatio(7 * forceFraction - 3));
      break;
    }
    case 'throwFailed':
      emitExplosion(0.7, FAIL_RED);
      showFloatingText(floatingTexts, `+${FAILED_THROW_POINTS}`, { x: x * 0.7, y: y * 0.7, size: 22, color: FAIL_RED });
      shakeScreen(0.45);
      context.playSound(SOUNDS.fail, pan);
      break;
    case 'shotFired':
      context.playSound(SOUNDS.shot, pan, event.owner === 'ufo' ? 1.4 : 1);
      break;
    case 'rockSplit':
      emitParticles(particles, DUST_EMITTER, x, y);
      emitParticles(particles, ROCK_DEBRIS_EMITTER, x, y, 0.6 + event.size * 0.2);
      emitParticles(particles, FLASH_EMITTER, x, y, 0.2 + event.size * 0.12);
      if (event.points > 0 && !isTest)
        showFloatingScore(floatingTexts, event.points, { x, y, size: 11, color: ROCK_BLUE });
      context.playSound(SOUNDS.crack, pan, 1.5 - event.size * 0.12);
      break;
    case 'shipWrecked':
      emitExplosion(1, AIM_BLUE);
      emitShockwave(particles, x, y, 220);
      emitParticles(particles, SHIP_DEBRIS_EMITTER, x, y);
      emitParticles(particles, DUST_EMITTER, x, y);
      // A hit-stop pauses the simulation but not key input, which would overstate the WPM.
      if (!state.typing) context.applyHitStop(90);
      shakeScreen(0.45);
      context.playSound(SOUNDS.wreck, pan);
      context.playSound(state.customer.spareShipCount === 0 ? SOUNDS.lastShipWrecked : SOUNDS.chuckle);
      break;
    case 'shipRespawned':
      emitParticles(particles, RING_EMITTER, x, y);
      break;
    case 'ufoSpawned':
      emitExplosion(0.6, UFO_GREEN);
      break;
    case 'ufoDestroyed':
      emitExplosion(0.8, UFO_GREEN);
      emitParticles(particles, SHIP_DEBRIS_EMITTER, x, y, 1, 0, UFO_GREEN);
      context.playSound(SOUNDS.wreck, pan, 1.4, 0.7);
      break;
    case 'extraShipAwarded':
      showFloatingText(floatingTexts, 'EXTRA SHIP', { x: 0, y: -110, size: 20, color: FAIL_RED });
      context.playSound(SOUNDS.extraShip);
      break;
    case 'customerStomped':
      shakeScreen(0.25);
      context.playSound(SOUNDS.thud);
      break;
    case 'customerWon':
      shakeScreen(1);
      context.playSound(SOUNDS.powerDown);
      context.playStinger('death');
      break;
    case 'testFinished':
      emitParticles(particles, COIN_EMITTER, 0, 210, 1.4, -Math.PI / 2);
      context.playStinger('clear');
      break;
    case 'shipJumped': {
      const startPoint = toWorldPoint(layout, event.from.x, event.from.y);
      emitParticles(particles, SPARK_EMITTER, startPoint.x, startPoint.y, 0.4, 0, HINT_PINK);
      emitParticles(particles, RING_EMITTER, x, y, 1.6, 0, HINT_PINK);
      emitParticles(particles, FLASH_EMITTER, x, y, 1, 0, HINT_PINK);
      context.playSound(SOUNDS.jump, pan);
      break;
    }
    case 'deflected':
      emitParticles(particles, SPARK_EMITTER, x, y, 0.3, 0, COIN_GOLD);
      context.playSound(SOUNDS.clank, pan, 1.3, 0.6);
      break;
  }
}
