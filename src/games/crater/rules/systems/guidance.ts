import { getDistance, getLength } from '../../../../core/math/geometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { SHIELDS } from '../items/catalog.ts';
import type { Shell, State } from '../state.ts';
import { getTankCenter } from './collisions.ts';
import { findNearestEnemy } from './teams.ts';

// Forces on a shell other than wind and gravity.

const SEEKER_RANGE_PX = 80;
const HOMING_PX_PER_SECOND = 380;
const GLIDER_CLEARANCE_PX = 4;
const DEFLECTION_RANGE_PX = 60;
const DEFLECTION_PX_PER_SECOND_SQ = 2600;

function startStraightFlight(shell: Shell, dx: number, dy: number): void {
  const distancePx = getLength(dx, dy) || 1;
  shell.vx = (dx / distancePx) * HOMING_PX_PER_SECOND;
  shell.vy = (dy / distancePx) * HOMING_PX_PER_SECOND;
  shell.motion = 'straight';
  shell.guidance = null;
}

export function applyGuidance(state: State, shell: Shell): void {
  const dx = shell.targetX - shell.x;
  const dy = shell.targetY - shell.y;
  if (shell.guidance === 'seeker') {
    const enemy = findNearestEnemy(state, shell.ownerIndex, shell);
    if (enemy && getDistance(enemy, shell) < SEEKER_RANGE_PX)
      startStraightFlight(shell, enemy.x - shell.x, getTankCenter(enemy).y - shell.y);
  } else if (shell.guidance === 'plummet') {
    if (dy > 0 && Math.abs(dx) <= Math.abs(shell.vx) * TICK_SECONDS) startStraightFlight(shell, dx, dy);
  } else if (shell.vy >= 0) {
    if (shell.guidance === 'beacon') startStraightFlight(shell, dx, dy);
    if (shell.guidance === 'glider' && dy <= GLIDER_CLEARANCE_PX + shell.vy * TICK_SECONDS)
      startStraightFlight(shell, dx, dy);
  }
}

/** Accelerates a descending shell up and away from each nearby deflecting shield, except its owner's. */
export function applyShieldDeflection({ tanks }: State, shell: Shell): void {
  for (let tankIndex = 0; tankIndex < tanks.length; tankIndex++) {
    const tank = tanks[tankIndex];
    if (!tank.shield || !SHIELDS[tank.shield].deflects || tankIndex === shell.ownerIndex) continue;
    if (shell.vy < 0 || getDistance(tank, shell) > DEFLECTION_RANGE_PX) continue;
    shell.vy -= DEFLECTION_PX_PER_SECOND_SQ * TICK_SECONDS;
    shell.vx += (Math.sign(shell.x - tank.x) * DEFLECTION_PX_PER_SECOND_SQ * TICK_SECONDS) / 2;
  }
}
