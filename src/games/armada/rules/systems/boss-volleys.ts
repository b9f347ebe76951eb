import { clamp } from '../../../../core/math/geometry.ts';
import { generateInRange } from '../../../../core/math/random.ts';
import type { EmitEvent } from '../events.ts';
import { FIELD_SIZE, SHIP_Y } from '../field.ts';
import type { BossAttack } from '../levels/boss-attacks.ts';
import type { Alien, State } from '../state.ts';
import { dropBomb, pickTargetShip, spawnRay, spawnRock } from './hazards.ts';
import { spawnSectorHazard } from './sector-hazards.ts';
import { MAX_BOSS_WAVE_ALIEN_COUNT, spawnMite } from './spawning.ts';

/** A boss drops many bombs per volley, so its bombs are slower than the fleet's. */
const BOMB_SPEED_MULTIPLIER = 0.7;
const ROCK_SPEED = 3.4;
const ROCK_HALF_SIZE = 18;
const MITE_SPEED_PER_SLOPE = 3;
/** Maximum distance from a ship to the center of a fan's gap. */
const MAX_GAP_OFFSET = 95;

function pickGapX(state: State, gapHalfWidth: number): number {
  const x = pickTargetShip(state).x + generateInRange(state.random, -MAX_GAP_OFFSET, MAX_GAP_OFFSET);
  return clamp(x, gapHalfWidth, FIELD_SIZE - gapHalfWidth);
}

/** Fires one fan of `attack`, centered on `aimX` at the ships' row. */
export function fireVolley(state: State, boss: Alien, attack: BossAttack, aimX: number, emit: EmitEvent): void {
  const {
    projectile,
    projectileCount,
    originSpacing = 0,
    targetSpacing = 0,
    gapHalfWidth = 0,
    speedMultiplier = 1,
  } = attack;
  const y = boss.y + boss.halfHeight;
  const gapX = gapHalfWidth > 0 ? pickGapX(state, gapHalfWidth) : 0;
  for (let i = 0; i < projectileCount; i++) {
    const centeredIndex = i - (projectileCount - 1) / 2;
    const originOffset = centeredIndex * originSpacing;
    const x = boss.x + originOffset;
    const targetX = aimX + centeredIndex * targetSpacing;
    if (Math.abs(targetX - gapX) < gapHalfWidth) continue;
    const slope = (targetX - boss.x - originOffset) / (SHIP_Y - y);
    if (projectile === 'bomb') dropBomb(state, x, y, slope, BOMB_SPEED_MULTIPLIER * speedMultiplier);
    else if (projectile === 'rock') spawnRock(state, x, y, ROCK_SPEED * slope, ROCK_SPEED, ROCK_HALF_SIZE);
    else if (projectile === 'mite') {
      if (state.aliens.length < MAX_BOSS_WAVE_ALIEN_COUNT) spawnMite(state, x, y, MITE_SPEED_PER_SLOPE * slope);
    } else if (targetX <= 0 || targetX >= FIELD_SIZE) continue;
    else if (projectile === 'ray') spawnRay(state, targetX, y, emit);
    else spawnSectorHazard(state, projectile, { x, y }, targetX, emit);
  }
  emit({ kind: 'bombDropped', x: boss.x, y });
}
