import { filterInPlace } from '../../../../core/math/arrays.ts';
import { clamp, getDistance, getLength, MISS } from '../../../../core/math/geometry.ts';
import { type Emit, TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import type { CraterEvent, ShellEventKind } from '../events.ts';
import { SHIELDS } from '../items/catalog.ts';
import { PAYLOADS, type Submunitions } from '../items/payloads.ts';
import type { Shell, State } from '../state.ts';
import { applyTerrainEdit, findGroundBelow, isSolid } from '../terrain/ground.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, MAX_SHELL_TICKS, TANK_HEIGHT, TICKS_PER_TRAIL_DOT } from '../tuning.ts';
import { stepProjectile } from './ballistics.ts';
import { addBlast } from './blasts.ts';
import {
  type Contact,
  GROUND_CONTACT,
  getDistanceToTank,
  getTankCenter,
  moveProjectile,
  NO_CONTACT,
  OUT_OF_BOUNDS,
  sweepTank,
} from './collisions.ts';
import { applyHealthDamage, applyShieldedDamage } from './damage.ts';
import { applyGuidance, applyShieldDeflection } from './guidance.ts';
import { findNearestEnemy } from './teams.ts';

const HOP_PX_PER_SECOND = 150;
const MAX_HOP_VX_PX_PER_SECOND = 42;
const SCATTER_PX_PER_SECOND = 110;

const ROLL_LANDING_RETENTION = 0.35;
const ROLL_RETENTION_PER_TICK = 0.985;
const ROLL_ACCELERATION_PX_PER_SECOND_SQ = 330;
const MAX_ROLL_PX_PER_SECOND = 170;
/** Maximum step height that a rolling shell can climb. */
const ROLL_CLIMB_PX = 6;
const ROLL_DROP_PX_PER_TICK = 5;

const DIG_PX_PER_SECOND = 150;
const DIG_STEER_PER_TICK = 0.16;
const TUNNEL_RADIUS = 5;

const BURN_INTERVAL_TICKS = 20;
const BURN_DAMAGE = 2;
const MIRROR_RESTITUTION = 0.7;
const MIRROR_DAMAGE_PER_REFLECTION = 15;
const BEAM_STEP_PX = 4;
const BEAM_STEPS_PER_TICK = 6;

export function stepShells(state: State, emit: Emit<CraterEvent>): void {
  // Shells appended during this loop first move on the next tick.
  for (let i = 0, shellCount = state.shells.length; i < shellCount; i++) {
    const shell = state.shells[i];
    shell.previousX = shell.x;
    shell.previousY = shell.y;
    if (++shell.ageTicks > MAX_SHELL_TICKS) detonateShell(state, shell, NO_CONTACT, emit);
    else if (shell.motion === 'fly' || shell.motion === 'straight') stepFlight(state, shell, emit);
    else if (shell.motion === 'beam') stepBeam(state, shell, emit);
    else if (shell.motion === 'roll') stepRoll(state, shell, emit);
    else stepDig(state, shell, emit);
  }
  filterInPlace(state.shells, isShellActive);
}

function isShellActive({ motion }: Shell): boolean {
  return motion !== 'expired';
}

function stepFlight(state: State, shell: Shell, emit: Emit<CraterEvent>): void {
  const { split, rollTicks, digTicks, burns, bores } = PAYLOADS[shell.payload];
  const { bounceCount } = shell;
  if (shell.guidance) applyGuidance(state, shell);
  applyShieldDeflection(state, shell);
  const contact =
    shell.motion === 'straight' ? stepProjectile(state, shell, 0, 0) : stepProjectile(state, shell, state.wind);
  if (shell.recordsTrail && shell.ageTicks % TICKS_PER_TRAIL_DOT === 0) {
    state.tanks[shell.ownerIndex].trail.push(Math.round(shell.x * 2) / 2 + 0, Math.round(shell.y * 2) / 2 + 0);
  }
  if (shell.bounceCount > bounceCount || (contact >= 0 && tryReflectShell(state, shell, contact, emit))) {
    shell.previousX = shell.x;
    shell.motion = 'fly';
    emitShellEvent('bounced', shell, emit);
    return;
  }
  if (contact === NO_CONTACT) {
    if (!split || shell.vy < 0) return;
    spawnSubmunitions(state, shell, split);
    emitShellEvent('split', shell, emit);
    return;
  }
  shell.recordsTrail = false;
  shell.guidance = null;
  const canAttach = contact === GROUND_CONTACT || bores || (burns && !state.config.isClassic);
  if (contact === OUT_OF_BOUNDS) {
    shell.motion = 'expired';
    emitShellEvent('outOfBounds', shell, emit);
  } else if (!canAttach || shell.hasFuse || isAtBorder(shell) || !(rollTicks || digTicks)) {
    detonateShell(state, shell, contact, emit);
  } else {
    shell.motion = rollTicks ? 'roll' : 'dig';
    if (rollTicks) shell.vx *= ROLL_LANDING_RETENTION;
    emitShellEvent('contacted', shell, emit);
  }
}

/** Reflects `shell` if the tank at `tankIndex` has a reflecting shield. Returns whether `shell` was reflected. */
function tryReflectShell(state: State, shell: Shell, tankIndex: number, emit: Emit<CraterEvent>): boolean {
  const tank = state.tanks[tankIndex];
  if (!tank.shield || !SHIELDS[tank.shield].reflects || shell.hasFuse) return false;
  const center = getTankCenter(tank);
  const distancePx = getDistance(shell, center) || 1;
  const normalX = (shell.x - center.x) / distancePx;
  const normalY = (shell.y - center.y) / distancePx;
  const impulse = 2 * (shell.vx * normalX + shell.vy * normalY);
  shell.vx = (shell.vx - impulse * normalX) * MIRROR_RESTITUTION;
  shell.vy = (shell.vy - impulse * normalY) * MIRROR_RESTITUTION;
  shell.ignoredTankIndex = tankIndex;
  applyShieldedDamage(
    state,
    tankIndex,
    Math.min(MIRROR_DAMAGE_PER_REFLECTION, tank.shieldPoints),
    shell.ownerIndex,
    emit,
  );
  return true;
}

/** A beam passes through ground, tanks and shields without `stopsBeams`, until its remaining range is 0. */
function stepBeam(state: State, shell: Shell, emit: Emit<CraterEvent>): void {
  const { damage, radius } = PAYLOADS[shell.payload];
  const dx = shell.vx * BEAM_STEP_PX;
  const dy = shell.vy * BEAM_STEP_PX;
  state.lastBlastOwnerIndex = shell.ownerIndex;
  for (let substepIndex = 0; substepIndex < BEAM_STEPS_PER_TICK && shell.motion === 'beam'; substepIndex++) {
    for (const [tankIndex, tank] of state.tanks.entries()) {
      const hitFraction = tank.isAlive && tankIndex !== shell.ownerIndex ? sweepTank(tank, shell, dx, dy) : MISS;
      if (hitFraction === MISS || tankIndex === shell.ignoredTankIndex) continue;
      shell.ignoredTankIndex = tankIndex;
      if (tank.shield && SHIELDS[tank.shield].stopsBeams) shell.motionCounter = 0;
      else applyHealthDamage(state, tankIndex, damage, shell.ownerIndex, emit);
    }
    shell.x += dx;
    shell.y += dy;
    shell.motionCounter -= BEAM_STEP_PX;
    if (shell.motionCounter <= 0 || isAtBorder(shell)) {
      shell.motion = 'expired';
      emitShellEvent('contacted', shell, emit);
    } else if (isSolid(state.ground, shell.x, shell.y))
      applyTerrainEdit(state.ground, Math.round(shell.x), Math.round(shell.y), radius);
  }
}

function isAtBorder({ x, y }: Shell): boolean {
  return x < 1 || x > FIELD_WIDTH - 1 || y > FIELD_HEIGHT - 1;
}

function stepRoll(state: State, shell: Shell, emit: Emit<CraterEvent>): void {
  const minY = shell.y - ROLL_CLIMB_PX;
  const findRestingY = (x: number): number =>
    findGroundBelow(state.ground, x, minY, shell.y + ROLL_DROP_PX_PER_TICK + 1);
  const slope = clamp((findRestingY(shell.x + 3) - findRestingY(shell.x - 3)) / 6, -1, 1);
  const acceleratedVx = shell.vx * ROLL_RETENTION_PER_TICK + slope * ROLL_ACCELERATION_PX_PER_SECOND_SQ * TICK_SECONDS;
  shell.vx = clamp(acceleratedVx, -MAX_ROLL_PX_PER_SECOND, MAX_ROLL_PX_PER_SECOND);
  // Three sweeps (up, horizontal, down) climb small steps without tunneling through walls.
  moveProjectile(state, shell, 0, -ROLL_CLIMB_PX);
  const horizontalContact = moveProjectile(state, shell, shell.vx * TICK_SECONDS, 0);
  const verticalContact = moveProjectile(state, shell, 0, ROLL_CLIMB_PX + ROLL_DROP_PX_PER_TICK);
  const isExpired = ++shell.motionCounter >= (PAYLOADS[shell.payload].rollTicks ?? 0);
  const { burns, radius } = PAYLOADS[shell.payload];
  const canPool = burns && !state.config.isClassic;
  if (canPool && horizontalContact !== NO_CONTACT) shell.vx = 0;
  if (canPool && shell.motionCounter % BURN_INTERVAL_TICKS === 0) {
    for (const [tankIndex, tank] of state.tanks.entries()) {
      if (getDistanceToTank(tank, shell) < radius)
        applyShieldedDamage(state, tankIndex, BURN_DAMAGE, shell.ownerIndex, emit);
    }
  }
  if (isExpired || (!canPool && (horizontalContact !== NO_CONTACT || verticalContact >= 0)))
    detonateShell(state, shell, NO_CONTACT, emit);
}

function stepDig(state: State, shell: Shell, emit: Emit<CraterEvent>): void {
  const { digTicks = 0, bores, radius } = PAYLOADS[shell.payload];
  const enemy = bores ? undefined : findNearestEnemy(state, shell.ownerIndex, shell);
  const speedPxPerSecond = getLength(shell.vx, shell.vy) || 1;
  let headingX = bores ? 0 : shell.vx / speedPxPerSecond;
  let headingY = bores ? 1 : shell.vy / speedPxPerSecond;
  if (enemy) {
    const distancePx = getDistance(enemy, shell) || 1;
    headingX += ((enemy.x - shell.x) / distancePx) * DIG_STEER_PER_TICK;
    headingY += ((enemy.y + TANK_HEIGHT / 3 - shell.y) / distancePx) * DIG_STEER_PER_TICK;
  }
  shell.vx = headingX * DIG_PX_PER_SECOND;
  shell.vy = headingY * DIG_PX_PER_SECOND;
  if (bores) shell.y += shell.vy * TICK_SECONDS;
  const contact = bores
    ? NO_CONTACT
    : moveProjectile(state, shell, shell.vx * TICK_SECONDS, shell.vy * TICK_SECONDS, true);
  if (contact !== NO_CONTACT || isAtBorder(shell) || ++shell.motionCounter >= digTicks) {
    detonateShell(state, shell, contact, emit);
    return;
  }
  state.lastBlastOwnerIndex = shell.ownerIndex;
  applyTerrainEdit(state.ground, Math.round(shell.x), Math.round(shell.y), bores ? radius : TUNNEL_RADIUS);
  if (bores) return;
  const lookaheadPx = TUNNEL_RADIUS + 2;
  if (!isSolid(state.ground, shell.x + headingX * lookaheadPx, shell.y + headingY * lookaheadPx)) shell.motion = 'fly';
}

function detonateShell(state: State, shell: Shell, contact: Contact, emit: Emit<CraterEvent>): void {
  const { hopCount = 0, radius, scatter, liftPxPerSecond = SCATTER_PX_PER_SECOND } = PAYLOADS[shell.payload];
  addBlast(state, shell, shell.payload, radius, shell.ownerIndex, emit);
  shell.ignoredTankIndex = Math.max(NO_CONTACT, contact);
  shell.motion = 'fly';
  if (shell.motionCounter++ < hopCount && !isAtBorder(shell) && !shell.hasFuse) {
    shell.vx = clamp(shell.vx, -MAX_HOP_VX_PX_PER_SECOND, MAX_HOP_VX_PX_PER_SECOND);
    shell.vy = -HOP_PX_PER_SECOND;
    return;
  }
  shell.motion = 'expired';
  if (!scatter) return;
  shell.vx = 0;
  shell.vy = -liftPxPerSecond;
  spawnSubmunitions(state, shell, scatter);
}

/** Replaces `parent` with submunitions. The center one inherits trail recording and guidance. */
function spawnSubmunitions(
  state: State,
  parent: Shell,
  { payload, count, spreadPxPerSecond, verticalVariation = 0 }: Submunitions,
): void {
  for (let i = 0; i < count; i++) {
    const vx = parent.vx + (i - (count - 1) / 2) * spreadPxPerSecond;
    const vy = parent.vy * (1 + verticalVariation * (((i * 3) % 5) - 2));
    const isCenter = i === count >> 1;
    const inheritedFields = {
      recordsTrail: parent.recordsTrail && isCenter,
      guidance: isCenter ? parent.guidance : null,
    };
    state.shells.push({
      ...parent,
      ...inheritedFields,
      payload,
      vx,
      vy,
      motion: parent.motion === 'straight' ? 'straight' : 'fly',
      motionCounter: 0,
    });
  }
  parent.motion = 'expired';
}

function emitShellEvent(kind: ShellEventKind, { payload, x, y }: Shell, emit: Emit<CraterEvent>): void {
  emit({ kind, payload, x, y });
}

export function hasActiveShell({ shells }: State, tankIndex: number): boolean {
  return shells.some(({ ownerIndex }) => ownerIndex === tankIndex);
}
