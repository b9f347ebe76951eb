import { showFloatingText } from '../../../engine/effects/floating-text.ts';
import { emitParticles, emitShockwave } from '../../../engine/effects/particles.ts';
import { addTimedEffect } from '../../../engine/effects/timed-effects.ts';
import type { CraterEvent } from '../rules/events.ts';
import { ITEMS, SLOT_INDICES } from '../rules/items/catalog.ts';
import { PAYLOADS, type PayloadId } from '../rules/items/payloads.ts';
import type { Shell, State } from '../rules/state.ts';
import { isHuman } from '../rules/systems/teams.ts';
import { TERRAINS } from '../rules/terrain/generation.ts';
import { FIELD_WIDTH, TURRET_HEIGHT } from '../rules/tuning.ts';
import { type Battlefield, syncBattlefield } from './battlefield.ts';
import { addFire, isSmokeLimitReached } from './draw/fires.ts';
import { startLandslideAnimation } from './draw/landslides.ts';
import { ITEM_STYLES, isSubmunition } from './item-styles.ts';
import { formatResultMessage, formatTurnMessage, getTankName } from './labels.ts';
import { FLASH_COLOR, FROST_COLOR, TEXT_COLOR, WORLD_THEMES } from './palette.ts';
import { DIRT_DEBRIS, DUST, FLASH_LIGHT, MUZZLE_FLASH, RING, SPARKS, SPRAY, TANK_DEBRIS } from './particle-presets.ts';
import { SOUNDS } from './sounds.ts';
import { getTankColor } from './tank-styles.ts';

const ANGLE_UP = -Math.PI / 2;
const BEAM_FADE_SECONDS = 0.5;
const HIT_STOP_MS = 60;
const MAX_SHAKE_STRENGTH = 0.45;
/** Number of shells and blasts above which shake is limited to `BARRAGE_SHAKE_STRENGTH`. */
const BARRAGE_THRESHOLD = 4;
const BARRAGE_SHAKE_STRENGTH = 0.15;
const SHAKE_COOLDOWN_THRESHOLD = 0.12;
const SHAKE_COOLDOWN_SECONDS = 1.2;
const MAX_BLASTS_WITH_PARTICLES = 1;

/** Rate-limits screen shake, because continuous shake during a volley makes every edge flicker. */
function requestShake(battlefield: Battlefield, { shells, blasts }: State, strength: number): void {
  if (battlefield.shakeCooldownSeconds > 0) return;
  battlefield.context.shakeScreen(
    Math.min(shells.length + blasts.length > BARRAGE_THRESHOLD ? BARRAGE_SHAKE_STRENGTH : MAX_SHAKE_STRENGTH, strength),
  );
  if (strength > SHAKE_COOLDOWN_THRESHOLD) battlefield.shakeCooldownSeconds = SHAKE_COOLDOWN_SECONDS;
}

export function getStereoPan(x: number): number {
  return 1.4 * (x / FIELD_WIDTH - 0.5);
}

export function handleEvent(battlefield: Battlefield, event: CraterEvent, state: State): void {
  syncBattlefield(battlefield, state);
  const { context } = battlefield;
  const { particles, floatingTexts } = context;
  const { spriteScale } = battlefield.layout;
  const theme = WORLD_THEMES[state.ground.terrain];
  const tank = state.tanks['tankIndex' in event ? event.tankIndex : state.activeTankIndex];
  const { x, y } = 'x' in event ? event : tank;
  const stereoPan = getStereoPan(x);
  switch (event.kind) {
    case 'turnStarted':
      if (battlefield.ticksPerStep === 1 || isHuman(tank))
        context.playSound(SOUNDS.turn, stereoPan, tank.controller === 'human' ? 1 : 0.75);
      context.announceText(
        `${formatTurnMessage(state)}. Health ${tank.health}. Wind ${Math.abs(state.wind)} to the ${state.wind < 0 ? 'left' : 'right'}.`,
      );
      emitParticles(particles, RING, x, y - 6, spriteScale * 1.3, 0, getTankColor(state, event.tankIndex));
      break;
    case 'aimChanged':
      // A computer changes its aim on every tick, so its sound is throttled.
      if (tank.controller === 'human' || state.phaseTicks % (3 * battlefield.ticksPerStep) === 0)
        context.playSound(SOUNDS.aim, stereoPan, 0.7 + tank.power / 150, 0.7);
      break;
    case 'weaponSelected':
      context.playSound(SOUNDS.load, stereoPan, ITEM_STYLES[ITEMS[tank.weapon].id].pitch);
      break;
    case 'fired':
      playFireEffects(battlefield, state, event.tankIndex);
      break;
    case 'split':
      context.playSound(SOUNDS.split, stereoPan);
      emitParticles(particles, RING, x, y, 1, 0, ITEM_STYLES[event.payload].color);
      emitParticles(particles, SPARKS, x, y, 0.4, ANGLE_UP, ITEM_STYLES[event.payload].color);
      break;
    case 'contacted':
      if (event.payload === 'lance')
        addTimedEffect(battlefield.beams, { ownerIndex: state.lastBlastOwnerIndex, x, y }, BEAM_FADE_SECONDS);
      if (ITEM_STYLES[event.payload].family === 'Fire' || event.payload === 'mud') break;
      context.playSound(SOUNDS.thud, stereoPan);
      emitParticles(particles, DIRT_DEBRIS, x, y, 0.5, ANGLE_UP, theme.turf);
      break;
    case 'detonated':
      playBlastEffects(battlefield, state, event.payload, x, y, event.radius);
      break;
    case 'blastEnded': {
      const { damage, terrainEffect } = PAYLOADS[event.payload];
      if (terrainEffect || damage === 0) break;
      addFire(
        battlefield.fires,
        isSubmunition(event.payload) || isSmokeLimitReached(battlefield.fires) ? 'embers' : 'rim',
        x,
        y,
        event.radius,
      );
      context.playSound(SOUNDS.debris, stereoPan);
      break;
    }
    case 'damaged':
      battlefield.poses[event.tankIndex].hitFlash = 1;
      battlefield.pendingDamage[event.tankIndex] += event.damage;
      context.playSound(SOUNDS.clang, stereoPan, 1.15 - event.damage / 80);
      requestShake(battlefield, state, 0.15 + event.damage / 100);
      emitParticles(particles, TANK_DEBRIS, x, y - 6, 1, ANGLE_UP, getTankColor(state, event.tankIndex));
      break;
    case 'landed':
      context.playSound(SOUNDS.thud, stereoPan, 1, Math.min(1, 0.3 + event.fallPx / 30));
      emitParticles(particles, DUST, x, y, 1, ANGLE_UP, theme.strata[3]);
      break;
    case 'destroyed':
      context.playSound(SOUNDS.wreck, stereoPan);
      requestShake(battlefield, state, 0.9);
      context.applyHitStop(2 * HIT_STOP_MS);
      context.announceText(`Destroyed: ${getTankName(state, event.tankIndex)}.`);
      if (!isSmokeLimitReached(battlefield.fires)) {
        addFire(battlefield.fires, 'smoke', x, y - 10, 40);
        emitParticles(particles, FLASH_LIGHT, x, y, 3.5);
      }
      for (const particleScale of state.blasts.length > 1 ? [1.1] : [0.7, 1.1, 1.5]) {
        emitParticles(particles, SPARKS, x, y - 6, particleScale, ANGLE_UP);
        emitParticles(
          particles,
          TANK_DEBRIS,
          x,
          y - 6,
          particleScale * 1.3,
          ANGLE_UP,
          getTankColor(state, event.tankIndex),
        );
        emitParticles(particles, RING, x, y - 6, particleScale * 3, 0, getTankColor(state, event.tankIndex));
      }
      break;
    case 'frostApplied':
      context.playSound(SOUNDS.frost);
      for (const { x, y, isAlive } of state.tanks)
        if (isAlive) emitParticles(particles, SPARKS, x, y - 6, 0.5, ANGLE_UP, FROST_COLOR);
      break;
    case 'roundEnded':
      context.playStinger(
        state.tanks.some(
          (candidate, tankIndex) =>
            isHuman(candidate) &&
            candidate.team === state.winningTeam &&
            (context.multiplayer?.localSeat ?? tankIndex) === tankIndex,
        )
          ? 'clear'
          : 'death',
      );
      context.announceText(formatResultMessage(state));
      break;
    case 'bounced':
      context.playSound(SOUNDS.bounce, stereoPan);
      emitParticles(particles, RING, x, y, 0.8, 0, ITEM_STYLES[event.payload].color);
      break;
    case 'outOfBounds':
    case 'drowned':
      if (x < 0 || x > FIELD_WIDTH) break;
      context.playSound(SOUNDS.splash, stereoPan);
      emitParticles(
        particles,
        SPRAY,
        x,
        TERRAINS[state.ground.terrain].waterY ?? y,
        event.kind === 'outOfBounds' ? 1 : 1.6,
        ANGLE_UP,
      );
      break;
    case 'shieldDamaged':
      context.playSound(SOUNDS.Shield, stereoPan, tank.shield ? 2 : 0.6);
      emitParticles(particles, tank.shield ? RING : TANK_DEBRIS, x, y - 6, 1.5, ANGLE_UP, FROST_COLOR);
      showFloatingText(floatingTexts, `-${event.damage}`, {
        x: x + 20,
        y: y - 20,
        size: 9 * spriteScale,
        color: FROST_COLOR,
      });
      break;
    case 'itemUsed': {
      const { family, pitch, color } = ITEM_STYLES[event.itemId];
      context.playSound(event.itemId === 'fuel' ? SOUNDS.Roll : SOUNDS[family], stereoPan, pitch);
      emitParticles(particles, event.itemId === 'fuel' ? DUST : RING, x, y - 6, 1.2, ANGLE_UP, color);
      if (event.itemId !== 'fuel')
        showFloatingText(floatingTexts, event.itemId, { x, y: y - 30, size: 7 * spriteScale, color });
      break;
    }
    case 'damageBlocked':
      context.playSound(SOUNDS.Shield, stereoPan, 2);
      break;
    case 'reinforced':
    case 'parachuteOpened':
      context.playSound(SOUNDS.Clear, stereoPan, 0.6);
      break;
    case 'traded':
      if (isHuman(tank) || state.phase !== 'shop') context.playSound(SOUNDS.trade, 0, isHuman(tank) ? 1 : 0.75);
      break;
    case 'landslideStarted': {
      const { segments } = event;
      if (battlefield.scenery) startLandslideAnimation(battlefield.scenery, state.ground, segments);
      if (segments.length > 40) context.playSound(SOUNDS.slide, getStereoPan(segments[0]));
      for (let i = 0; i < segments.length; i += 64)
        emitParticles(particles, DUST, segments[i], segments[i + 2], 1, -ANGLE_UP, theme.earth);
      break;
    }
    case 'roundStarted':
      break;
    default:
      event satisfies never;
  }
}

function playFireEffects(battlefield: Battlefield, state: State, tankIndex: number): void {
  const { context, poses, layout } = battlefield;
  const tank = state.tanks[tankIndex];
  const pose = poses[tankIndex];
  const x = tank.x + Math.cos(pose.barrelAngle) * 14 * layout.spriteScale;
  const y = tank.y + (Math.sin(pose.barrelAngle) * 14 - TURRET_HEIGHT) * layout.spriteScale;
  pose.recoil = 1;
  // In real-time mode `tank.weapon` may already have changed, so read the payload from the newest shell or blast.
  const projectile = [...state.blasts, ...state.shells].findLast(({ ownerIndex }) => ownerIndex === tankIndex);
  const { pitch, family } = ITEM_STYLES[projectile?.payload ?? 'shell'];
  context.playSound(SOUNDS.cannon, getStereoPan(x), pitch, 0.6 + tank.power / 250);
  context.playSound(SOUNDS[family], getStereoPan(x), pitch);
  requestShake(battlefield, state, 0.12);
  emitParticles(context.particles, MUZZLE_FLASH, x, y, 1, pose.barrelAngle);
  emitParticles(context.particles, DUST, x, y, 1, pose.barrelAngle, TEXT_COLOR);
  emitParticles(context.particles, FLASH_LIGHT, x, y);
}

function playBlastEffects(
  battlefield: Battlefield,
  state: State,
  payloadId: PayloadId,
  x: number,
  y: number,
  radius: number,
): void {
  const { context, fires } = battlefield;
  const { terrainEffect, damage, triggersGlobalLandslide } = PAYLOADS[payloadId];
  const { family, color } = ITEM_STYLES[payloadId];
  const blastScale = radius / PAYLOADS.shell.radius;
  if (family === 'Fire') {
    context.playSound(SOUNDS.ignite, getStereoPan(x));
    addFire(fires, 'flame', x, y, radius);
    return;
  }
  requestShake(battlefield, state, triggersGlobalLandslide ? 1 : 0.3 * blastScale);
  if (damage === 0) {
    context.playSound(
      terrainEffect === 'add' || triggersGlobalLandslide ? SOUNDS.earth : SOUNDS[family],
      getStereoPan(x),
      1,
      Math.min(1, 0.3 + blastScale),
    );
    emitParticles(context.particles, DIRT_DEBRIS, x, y, Math.min(1.2, blastScale), ANGLE_UP, color);
    return;
  }
  context.playSound(SOUNDS.boom, getStereoPan(x), 1 / blastScale ** 0.7, Math.min(1.15, blastScale));
  if (payloadId in SLOT_INDICES && battlefield.ticksPerStep === 1) context.applyHitStop(HIT_STOP_MS * blastScale);
  if (state.blasts.length > MAX_BLASTS_WITH_PARTICLES) return;
  emitShockwave(context.particles, x, y, 4 * radius);
  emitParticles(context.particles, SPARKS, x, y, blastScale, ANGLE_UP, family === 'Blast' ? FLASH_COLOR : color);
  emitParticles(context.particles, DIRT_DEBRIS, x, y, blastScale, ANGLE_UP, 0x2a1c28);
}

function isBurningShell({ payload }: Shell): boolean {
  return PAYLOADS[payload].burns === true;
}

/** Shows each tank's `pendingDamage` as floating text once no blast or burning shell remains. */
export function showPendingDamage({ context, pendingDamage, layout }: Battlefield, state: State): void {
  if (state.blasts.length > 0 || state.shells.some(isBurningShell)) return;
  for (let tankIndex = 0; tankIndex < pendingDamage.length; tankIndex++) {
    if (pendingDamage[tankIndex] === 0) continue;
    const { x, y } = state.tanks[tankIndex];
    const textSize = (9 + Math.min(pendingDamage[tankIndex], 40) / 6) * layout.spriteScale;
    showFloatingText(context.floatingTexts, `-${pendingDamage[tankIndex]}`, {
      x,
      y: y - 24 * layout.spriteScale,
      size: textSize,
      color: TEXT_COLOR,
    });
    pendingDamage[tankIndex] = 0;
  }
}
