import { clamp, getLength, MISS, type Point, sweepBox, sweepCircle } from '../../../../core/math/geometry.ts';
import { BODY_SIZES } from '../bodies.ts';
import { NO_INDEX, type Projectile, type State, type Tank } from '../state.ts';
import { DEPTH_UNITS_PER_PX, type Ground, getDepthUnits } from '../terrain/ground.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, SHELL_SIZE, SHIELD_RADIUS, TANK_HEIGHT } from '../tuning.ts';

const MIN_MARCH_STEP_PX = 0.5;
/** Depths are sampled at pixel centers, so a depth can overestimate the clearance by up to this distance. */
const MARCH_MARGIN_PX = 1.5;

/** The index of the tank that was hit, or one of the negative constants below. */
export type Contact = number;
export const NO_CONTACT = -1;
export const GROUND_CONTACT = -2;
/** The projectile left the field or entered water. */
export const OUT_OF_BOUNDS = -3;

export function getTankCenter({ x, y }: Point): Point {
  return { x, y: y - TANK_HEIGHT / 2 };
}

/** Distance from (`x`, `y`) to the nearest point of the tank's bounding box. */
export function getDistanceToTank(tank: Tank, { x, y }: Point): number {
  const { width, height } = BODY_SIZES[tank.body];
  return getLength(x - clamp(x, tank.x - width / 2, tank.x + width / 2), y - clamp(y, tank.y - height, tank.y));
}

/** Ray-marches the distance field. Returns the last fraction of (`dx`, `dy`) that is clear of ground, or `MISS`. */
function sweepGround(ground: Ground, origin: Point, dx: number, dy: number): number {
  const lengthPx = getLength(dx, dy) || 1;
  for (let fraction = 0, clearFraction = 0; ;) {
    const x = origin.x + dx * fraction;
    const y = origin.y + dy * fraction;
    const depthUnits = getDepthUnits(ground, Math.floor(x), Math.floor(y));
    if (depthUnits > 0 || x <= 0) return clearFraction;
    if (fraction === 1) return MISS;
    const clearancePx = Math.min(-depthUnits / DEPTH_UNITS_PER_PX, x, FIELD_WIDTH - x, FIELD_HEIGHT - y);
    clearFraction = fraction;
    fraction = Math.min(1, fraction + Math.max(MIN_MARCH_STEP_PX, clearancePx - MARCH_MARGIN_PX) / lengthPx);
  }
}

/** Returns the fraction of (`dx`, `dy`) at which a shell from `origin` hits the tank or its shield, or `MISS`. */
export function sweepTank(tank: Tank, origin: Point, dx: number, dy: number): number {
  const { width, height } = BODY_SIZES[tank.body];
  const y = origin.y - tank.y + height / 2;
  if (tank.shield) return sweepCircle(origin.x - tank.x, y, dx, dy, SHIELD_RADIUS);
  return sweepBox(origin.x - tank.x, y, dx, dy, (width + SHELL_SIZE) / 2, (height + SHELL_SIZE) / 2);
}

/** Moves `shell` by (`dx`, `dy`), stopping at the first obstacle. Returns the contact with that obstacle. */
export function moveProjectile(
  state: State,
  shell: Projectile,
  dx: number,
  dy: number,
  shouldIgnoreGround = false,
): Contact {
  let minFraction = shouldIgnoreGround ? MISS : sweepGround(state.ground, shell, dx, dy);
  let contact = minFraction === MISS ? NO_CONTACT : GROUND_CONTACT;
  const rangeX = BODY_SIZES.keep.width / 2 + SHELL_SIZE + Math.abs(dx);
  const rangeY = BODY_SIZES.keep.height + SHELL_SIZE + Math.abs(dy);
  for (let tankIndex = 0; tankIndex < state.tanks.length; tankIndex++) {
    const tank = state.tanks[tankIndex];
    // Broad phase: the solver simulates thousands of ticks per shot, and on almost all of them no tank is in range.
    const isInRange = Math.abs(shell.x - tank.x) <= rangeX && Math.abs(shell.y - tank.y) <= rangeY;
    const fraction = isInRange && tank.isAlive ? sweepTank(tank, shell, dx, dy) : MISS;
    if (tankIndex === shell.ignoredTankIndex) {
      if (fraction > 0) shell.ignoredTankIndex = NO_INDEX;
    } else if (fraction < minFraction) {
      minFraction = fraction;
      contact = tankIndex;
    }
  }
  shell.x += dx * Math.min(1, minFraction);
  shell.y += dy * Math.min(1, minFraction);
  return contact;
}
