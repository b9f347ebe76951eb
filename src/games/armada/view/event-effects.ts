import type { Point } from '../../../core/math/geometry.ts';
import { toPitchRatio } from '../../../engine/audio/sound.ts';
import { showFloatingScore, showFloatingText } from '../../../engine/effects/floating-text.ts';
import { emitParticles, emitShockwave } from '../../../engine/effects/particles.ts';
import { addTimedEffect } from '../../../engine/effects/timed-effects.ts';
import { TWO_PLAYER_HINT } from '../../../engine/two-player.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import { isBoss, isBossPart, type Power } from '../rules/alien-types.ts';
import { isPresent } from '../rules/body.ts';
import type { ArmadaEvent } from '../rules/events.ts';
import type { GunId } from '../rules/gun-types.ts';
import { getTierIndex, WAVES_PER_SECTOR } from '../rules/levels/sectors.ts';
import { isBossRush, isSwarm } from '../rules/modes/mode-config.ts';
import type { State } from '../rules/state.ts';
import { isPower } from '../rules/systems/pickups.ts';
import { getEarnedAchievementId } from './achievements.ts';
import type { Layout } from './camera.ts';
import { startBossDeath } from './draw/bosses/death.ts';
import { getBossAppearance } from './draw/bosses/encounter.ts';
import { type Effects, FADE_SECONDS } from './effects.ts';
import { getSpecialHint, HINTS } from './help.ts';
import { formatChoiceAnnouncement, formatSeatSelection } from './modes/swarm/choice-text.ts';
import { NOTIFICATION_STYLES } from './notifications.ts';
import {
  AMBER,
  BOMB_ORANGE,
  DAMAGE_RED,
  ICE_BLUE,
  POWER_COLORS,
  SEAT_COLORS,
  SHIP_GREEN,
  STONE_GRAY,
  TEXT_COLOR,
} from './palette.ts';
import { CHIPS, emitExplosion, FLARE, RING, SHOCKWAVE, SPARKS } from './particles.ts';
import { getStereoPan, SOUNDS } from './sounds.ts';
import { getAlienColor, getSpriteScale } from './sprites/alien-appearance.ts';
import { DEATH_MESSAGES } from './summary.ts';

/** Pitches of successive kills, in semitones. Classic and March play a minor pentatonic scale. */
const KILL_SEMITONES = [0, 3, 5, 7, 10, 12, 10, 7];
/** Roots, fifths and ninths, counted from the root of the music's chord. */
const SWARM_KILL_SEMITONES = [0, 7, 12, 14, 19, 12, 7, 2];
const FLEET_STEP_SEMITONES = [0, -2, -4, -5];
const SHOT_PITCH_RATIOS: Partial<Record<GunId, number>> = {
  neutron: 0.6,
  blast: 0.45,
  wide: 0.75,
  laser: 1.5,
  pierce: 1.8,
  fever: 1.25,
};
/** A missile explodes at mid-field, so that the explosion is not mistaken for the ship's destruction. */
const MISSILE_EXPLOSION_Y = 240;
const MESSAGE_OFFSET_Y = -44;
const MESSAGE_TEXT_SIZE = 15;
const SCORE_TEXT_SIZE = 10;
const DEATH_ANIMATION_SECONDS = 0.14;
const POWER_NAMES: Record<Power, string> = {
  blast: 'Blast',
  wide: 'Wide shot',
  pierce: 'Piercing laser',
  shield: 'Shield',
};
/** Explosions up to this scale, such as those of rocks, are too frequent to shake the screen. */
const MAX_UNSHAKEN_EXPLOSION_SCALE = 1.2;

type EventOfKind<Kind> = ArmadaEvent & { kind: Kind };

/** An event's position in world space, and its stereo pan. */
interface EventOrigin extends Point {
  pan: number;
}

function getEventOrigin({ stretchX, stretchY }: Layout, event: ArmadaEvent): EventOrigin {
  if (!('x' in event)) return { x: 0, y: 0, pan: 0 };
  return { x: event.x * stretchX, y: event.y * stretchY, pan: getStereoPan(event.x) };
}

/** Starts the sounds, particles, hints and announcements for `event`. */
export function handleEvent(effects: Effects, event: ArmadaEvent, state: State): void {
  const { context, layout } = effects;
  const { particles } = context;
  const origin = getEventOrigin(layout, event);
  const { x, y, pan } = origin;
  const achievementId = getEarnedAchievementId(event, state);
  if (achievementId) context.unlockAchievement(achievementId);
  switch (event.kind) {
    case 'waveStarted':
      handleWaveStart(context, state);
      break;
    case 'waveCleared':
      context.playSound(SOUNDS.clear);
      if (!state.march) context.playStinger('clear');
      context.applyHitStop(70);
      break;
    case 'fleetStepped':
      context.playSound(
        SOUNDS.march,
        0,
        toPitchRatio(FLEET_STEP_SEMITONES[(state.stepCount - 1) % FLEET_STEP_SEMITONES.length]),
      );
      break;
    case 'saucerSpawned':
      if (state.saucer?.role === 'fever') context.showHint(HINTS.fever);
      else if (state.mode === 'classic') context.showHint(HINTS.saucer);
      break;
    case 'obstacleSpawned':
      context.playSound(SOUNDS.obstacle);
      context.showHint(isSwarm(state) ? HINTS.rocks : HINTS.obstacle);
      break;
    case 'bossWindupStarted':
      context.playSound(SOUNDS.bossWindup);
      break;
    case 'gunFired':
      effects.recoilBySeat[event.seat] = 1;
      context.playSound(SOUNDS.shot, pan, SHOT_PITCH_RATIOS[event.gun] ?? 1, isSwarm(state) ? 0.55 : 1);
      emitParticles(particles, FLARE, x, y - 20, 0.6, 0, SEAT_COLORS[event.seat]);
      break;
    case 'laserTraced':
      addTimedEffect(
        effects.beams,
        {
          x,
          y,
          color: event.gun === 'pierce' ? POWER_COLORS.pierce : SEAT_COLORS[event.seat],
        },
        FADE_SECONDS,
      );
      break;
    case 'arcTraced': {
      const sourcePosition = { x: event.source.x * layout.stretchX, y: event.source.y * layout.stretchY };
      addTimedEffect(effects.arcs, { x, y, source: sourcePosition }, FADE_SECONDS);
      break;
    }
    case 'choiceStarted':
      context.playSound(SOUNDS.wave);
      context.showHint(null);
      if (state.choice) context.announceText(formatChoiceAnnouncement(state.choice));
      break;
    case 'cursorMoved':
    case 'optionChosen':
      context.playSound(event.kind === 'cursorMoved' ? SOUNDS.foodPickup : SOUNDS.itemPickup);
      if (state.choice) context.announceText(formatSeatSelection(state.choice, event.seat));
      break;
    case 'missileLaunched':
      handleMissileLaunch(effects, origin);
      break;
    case 'barrierHit':
      emitParticles(particles, CHIPS, x, y, 0.7, -Math.PI / 2, SHIP_GREEN);
      context.playSound(SOUNDS.alienDamage, pan, 1.5, 0.4);
      break;
    case 'itemCollected':
      handleItemCollection(effects, event, origin);
      break;
    case 'notification':
      handleNotification(effects, event, origin);
      break;
    case 'bombDropped':
      context.playSound(SOUNDS.bomb, pan);
      break;
    case 'diveStarted':
      context.playSound(SOUNDS.dive, pan);
      break;
    case 'alienAppeared':
      context.playSound(SOUNDS.appear, pan);
      emitParticles(particles, RING, x, y, 1, 0, ICE_BLUE);
      break;
    case 'hazardDestroyed':
      context.playSound(SOUNDS.ricochet, pan, 1.5);
      emitParticles(particles, SPARKS, x, y, 0.8, 0, AMBER);
      emitParticles(particles, FLARE, x, y, 0.8, 0, BOMB_ORANGE);
      break;
    case 'hitDeflected':
      context.playSound(SOUNDS.ricochet, pan);
      emitParticles(particles, CHIPS, x, y, 1, Math.PI / 2, STONE_GRAY);
      break;
    case 'alienDamaged':
      // Hits of one volley share one flash and one sound, which prevents a boss from flickering.
      if (effects.hitFlashes.some(({ id, progress }) => id === event.id && progress < 0.4)) break;
      addTimedEffect(effects.hitFlashes, { id: event.id }, FADE_SECONDS);
      context.playSound(SOUNDS.alienDamage, pan, 1, isSwarm(state) ? 0.45 : 1);
      emitParticles(particles, CHIPS, x, y, 1.3, Math.PI / 2, isSwarm(state) ? ICE_BLUE : AMBER);
      break;
    case 'alienKilled':
      handleAlienKill(effects, event, origin, state);
      break;
    case 'saucerDestroyed':
      emitExplosion(context, x, y, 2, ICE_BLUE);
      if (event.points > 0) showMessage(effects, String(event.points), x, y + 50, ICE_BLUE);
      context.playSound(SOUNDS.bonus, pan);
      context.shakeScreen(0.2);
      context.applyHitStop(60);
      break;
    case 'shipDamaged':
      handleShipDamage(effects, event, origin, state);
      break;
    default:
      event satisfies never;
  }
}

function showMessage({ context, layout }: Effects, message: string, x: number, y: number, color: number): void {
  showFloatingText(context.floatingTexts, message, { x, y, size: MESSAGE_TEXT_SIZE * layout.uniformScale, color });
}

function handleWaveStart(context: ViewContext, state: State): void {
  const { level } = state;
  if (state.wave.boss) context.playStinger('boss');
  context.playSound(SOUNDS.wave);
  context.announceText(`${isBossRush(state) ? 'Giant' : 'Wave'} ${level}: ${state.wave.name}`);
  if (state.ships.length > 1 && !context.multiplayer) context.showHint(TWO_PLAYER_HINT);
  else context.showHint(isSwarm(state) ? HINTS.moveSwarm : HINTS.move);
  if (isSwarm(state) && !state.wave.boss && level === 2) context.showHint(HINTS.colorSets);
  if (isSwarm(state) && level === (isBossRush(state) ? 2 : 4))
    context.showHint(getSpecialHint(state.ships[Math.max(0, context.multiplayer?.localSeat ?? 0)].type));
  if (isBossRush(state) && state.checkpoint) context.storage.updateRecord('giant', level - 1);
  if (state.mode === 'campaign' && state.checkpoint && level % WAVES_PER_SECTOR === 1)
    context.storage.updateRecord('sector', getTierIndex(level));
}

function handleMissileLaunch({ context, layout, beams }: Effects, { x, pan }: EventOrigin): void {
  const y = MISSILE_EXPLOSION_Y * layout.stretchY;
  addTimedEffect(beams, { x, y, color: ICE_BLUE }, 3 * FADE_SECONDS);
  emitExplosion(context, x, y, 4, ICE_BLUE);
  for (const scale of [1, 1.6]) emitParticles(context.particles, SHOCKWAVE, x, y, scale);
  context.playSound(SOUNDS.largeExplosion, pan);
  context.shakeScreen(0.15);
}

function handleItemCollection(
  effects: Effects,
  { item, gunLevel }: EventOfKind<'itemCollected'>,
  { x, y, pan }: EventOrigin,
): void {
  const { context } = effects;
  context.playSound(item === 'food' ? SOUNDS.foodPickup : SOUNDS.itemPickup, pan);
  if (item === 'food') return;
  const color = isPower(item) ? POWER_COLORS[item] : SHIP_GREEN;
  emitParticles(context.particles, RING, x, y, 2, 0, color);
  const message = isPower(item) ? POWER_NAMES[item] : `${item === 'upgrade' ? 'Gun' : item} ${gunLevel}`;
  showMessage(effects, message, x, y + MESSAGE_OFFSET_Y, color);
}

function handleNotification(
  effects: Effects,
  { notification, points }: EventOfKind<'notification'>,
  { x, y, pan }: EventOrigin,
): void {
  const { context } = effects;
  const {
    message,
    color = TEXT_COLOR,
    sound,
    explosionScale = 0,
    ringRadius,
    hint,
  } = NOTIFICATION_STYLES[notification];
  if (message !== undefined) showMessage(effects, `${message} ${points || ''}`.trim(), x, y + MESSAGE_OFFSET_Y, color);
  if (message) context.announceText(message);
  if (sound) context.playSound(sound, pan);
  if (explosionScale > 0) emitExplosion(context, x, y, explosionScale, color);
  if (explosionScale > MAX_UNSHAKEN_EXPLOSION_SCALE) context.shakeScreen(0.04 * explosionScale);
  if (ringRadius) emitParticles(context.particles, SHOCKWAVE, x, y, ringRadius / SHOCKWAVE.size, 0, color);
  if (hint) context.showHint(hint);
}

function handleAlienKill(
  effects: Effects,
  { type, points }: EventOfKind<'alienKilled'>,
  { x, y, pan }: EventOrigin,
  state: State,
): void {
  const { context, layout, deaths } = effects;
  if (points > 0)
    showFloatingScore(context.floatingTexts, points, {
      x,
      y: y + 30 * layout.spriteScaleY,
      size: SCORE_TEXT_SIZE * layout.uniformScale,
      color: TEXT_COLOR,
    });
  if (isBoss(type)) {
    startBossDeath(effects, state, { x, y });
    return;
  }
  if (isBossPart(type)) {
    emitExplosion(context, x, y, 2, getBossAppearance(state).sprite.trimColor);
    context.playSound(SOUNDS.partDestroyed, pan);
    context.shakeScreen(0.1);
    return;
  }
  addTimedEffect(deaths, { type, x, y }, DEATH_ANIMATION_SECONDS);
  emitExplosion(context, x, y, Math.sqrt(getSpriteScale(type)), getAlienColor(type));
  const noteIndex = state.statistics.killCount % KILL_SEMITONES.length;
  if (isSwarm(state)) {
    context.playSound(SOUNDS.impact, pan);
    context.playSoundOnBeat(SOUNDS.chime, pan, toPitchRatio(SWARM_KILL_SEMITONES[noteIndex]));
  } else context.playSound(SOUNDS.kill, pan, toPitchRatio(KILL_SEMITONES[noteIndex]));
}

function handleShipDamage(
  effects: Effects,
  { cause, health }: EventOfKind<'shipDamaged'>,
  { x, y, pan }: EventOrigin,
  state: State,
): void {
  const { context } = effects;
  const isDestroyed = health === 0;
  effects.alarmIntensity = 1;
  emitExplosion(context, x, y, isDestroyed ? 3.5 : 1.6, DAMAGE_RED);
  emitExplosion(context, x, y, isDestroyed ? 2.2 : 0.8, SHIP_GREEN);
  if (isDestroyed) emitShockwave(context.particles, x, y, 300);
  context.playSound(isDestroyed ? SOUNDS.largeExplosion : SOUNDS.shipDamage, pan);
  if (state.ships.some(isPresent)) {
    if (isDestroyed) context.showHint(HINTS.revive);
  } else if (state.march) context.playSound(SOUNDS.gameOver);
  else context.playStinger('death');
  // A stronger shake would make a full formation flicker.
  context.shakeScreen(isDestroyed ? 0.35 : 0.25);
  context.applyHitStop(isDestroyed ? 140 : 80);
  context.announceText(isDestroyed ? DEATH_MESSAGES[cause] : `Hit. ${health} left.`);
}
