import { cosDegrees, sinDegrees } from '../../../../core/math/degrees.ts';
import { clamp } from '../../../../core/math/geometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import type { Projectile, State } from '../state.ts';
import { TERRAINS } from '../terrain/generation.ts';
import { isSolid } from '../terrain/ground.ts';
import {
  BARREL_LENGTH,
  FIELD_WIDTH,
  GRAVITY_PX_PER_SECOND_SQ,
  PX_PER_SECOND_PER_POWER,
  PX_PER_SECOND_SQ_PER_WIND,
  TURRET_HEIGHT,
} from '../tuning.ts';
import { WALL_RESTITUTION } from '../walls.ts';
import { type Contact, GROUND_CONTACT, moveProjectile, NO_CONTACT, OUT_OF_BOUNDS } from './collisions.ts';

const OUT_OF_BOUNDS_MARGIN_PX = 75;
const MAX_UNDAMPED_BOUNCES = 6;
const DAMPED_RESTITUTION = 0.5;
const MAX_BOUNCE_PX_PER_SECOND = 1200;

export function getGravity({ ground }: State): number {
  return GRAVITY_PX_PER_SECOND_SQ * (TERRAINS[ground.terrain].gravityScale ?? 1);
}

/** Moves `shell` by (`dx`, `dy`), applying `state.walls` and the terrain's water. */
function moveAirborneShell(state: State, shell: Projectile, dx: number, dy: number): Contact {
  if (shell.x < 0 || shell.x > FIELD_WIDTH) return moveShellOutsideField(state, shell, dx, dy);
  const { waterY } = TERRAINS[state.ground.terrain];
  const wasAboveWater = waterY !== undefined && shell.y < waterY;
  const contact = moveProjectile(state, shell, dx, dy);
  if (wasAboveWater && shell.y >= waterY) return shell.hasFuse ? GROUND_CONTACT : OUT_OF_BOUNDS;
  const isAtWall = contact === GROUND_CONTACT && (dx < 0 ? shell.x < 1 : shell.x > FIELD_WIDTH - 1);
  if (!isAtWall || state.walls === 'concrete' || shell.hasFuse) return contact;
  if (state.walls === 'none') {
    shell.x = dx < 0 ? -0.5 : FIELD_WIDTH + 0.5;
    return NO_CONTACT;
  }
  shell.bounceCount++;
  const restitution = WALL_RESTITUTION[state.walls];
  if (restitution) {
    const bounceVx = shell.vx * (shell.bounceCount > MAX_UNDAMPED_BOUNCES ? DAMPED_RESTITUTION : restitution);
    shell.vx = -clamp(bounceVx, -MAX_BOUNCE_PX_PER_SECOND, MAX_BOUNCE_PX_PER_SECOND);
    return NO_CONTACT;
  }
  const wrappedX = dx < 0 ? FIELD_WIDTH - 0.5 : 0.5;
  if (isSolid(state.ground, wrappedX, shell.y)) return GROUND_CONTACT;
  shell.x = wrappedX;
  return NO_CONTACT;
}

/** Beyond an open side, `shell` stays active within `OUT_OF_BOUNDS_MARGIN_PX`, because wind can reverse `shell.vx`. */
function moveShellOutsideField({ ground }: State, shell: Projectile, dx: number, dy: number): Contact {
  const edgeX = shell.x < 0 ? 0.5 : FIELD_WIDTH - 0.5;
  shell.x += dx;
  shell.y += dy;
  if (Math.abs(shell.x - edgeX) > OUT_OF_BOUNDS_MARGIN_PX || isSolid(ground, edgeX, shell.y)) return OUT_OF_BOUNDS;
  if (shell.x >= 0 && shell.x <= FIELD_WIDTH) shell.x = edgeX;
  return NO_CONTACT;
}

/** Advances `shell` by one tick. The trapezoidal step is exact for constant acceleration. */
export function stepProjectile(state: State, shell: Projectile, wind: number, gravity = getGravity(state)): Contact {
  const deltaVx = wind * PX_PER_SECOND_SQ_PER_WIND * TICK_SECONDS;
  const deltaVy = gravity * TICK_SECONDS;
  const dx = (shell.vx + deltaVx / 2) * TICK_SECONDS;
  const dy = (shell.vy + deltaVy / 2) * TICK_SECONDS;
  const contact = moveAirborneShell(state, shell, dx, dy);
  shell.vx += deltaVx;
  shell.vy += deltaVy;
  return contact;
}

/** Returns a projectile at the barrel's tip, or at the first obstacle along the barrel. */
export function createProjectile(state: State, shooterIndex: number, angle: number, power: number): Projectile {
  const tank = state.tanks[shooterIndex];
  const directionX = cosDegrees(angle);
  const directionY = -sinDegrees(angle);
  const speedPxPerSecond = power * PX_PER_SECOND_PER_POWER;
  const shell = {
    x: tank.x,
    y: tank.y - TURRET_HEIGHT,
    vx: directionX * speedPxPerSecond,
    vy: directionY * speedPxPerSecond,
    ignoredTankIndex: shooterIndex,
    bounceCount: 0,
    hasFuse: tank.hasFuse,
  };
  moveProjectile(state, shell, directionX * BARREL_LENGTH, directionY * BARREL_LENGTH);
  return shell;
}
