import { filterInPlace } from '../../../../core/math/arrays.ts';
import { lerp, type Point } from '../../../../core/math/geometry.ts';
import { generateBoolean } from '../../../../core/math/random.ts';
import type { Emit } from '../../../../core/simulation/rules.ts';
import type { CraterEvent } from '../events.ts';
import { PAYLOADS, type PayloadId } from '../items/payloads.ts';
import type { Blast, State } from '../state.ts';
import { applyTerrainEdit } from '../terrain/ground.ts';
import { BLAST_TICKS, FIELD_HEIGHT, FIELD_WIDTH } from '../tuning.ts';
import { getDistanceToTank } from './collisions.ts';
import { applyShieldedDamage } from './damage.ts';
import { scheduleLandslide } from './landslides.ts';

/** Knockback per point of damage when `config.goal` is `points`. */
const KNOCKBACK_PX_PER_DAMAGE = 0.4;

/** Interpolates from 1 px to `fullRadius` over `BLAST_TICKS`, with a quartic ease-out. */
export function getBlastRadius(fullRadius: number, ageTicks: number): number {
  const remainingFraction = 1 - Math.min(1, ageTicks / BLAST_TICKS);
  return lerp(fullRadius, 1, remainingFraction * remainingFraction * remainingFraction * remainingFraction);
}

export function addBlast(
  state: State,
  position: Point,
  payloadId: PayloadId,
  radius: number,
  ownerIndex: number,
  emit: Emit<CraterEvent>,
): void {
  state.blasts.push({
    x: Math.round(position.x),
    y: Math.round(position.y),
    payload: payloadId,
    radius,
    ownerIndex,
    ageTicks: 0,
  });
  emit({ kind: 'detonated', payload: payloadId, x: position.x, y: position.y, radius });
}

export function stepBlasts(state: State, emit: Emit<CraterEvent>): void {
  const { blasts } = state;
  for (let i = 0; i < blasts.length; i++) {
    if (++blasts[i].ageTicks === BLAST_TICKS) resolveBlast(state, blasts[i], emit);
  }
  filterInPlace(blasts, isBlastGrowing);
}

function isBlastGrowing({ ageTicks }: Blast): boolean {
  return ageTicks < BLAST_TICKS;
}

function resolveBlast(state: State, blast: Blast, emit: Emit<CraterEvent>): void {
  const { x, y, payload, radius, ownerIndex } = blast;
  const { damage, flatDamage = 0, terrainEffect, form, triggersGlobalLandslide } = PAYLOADS[payload];
  const { isClassic, goal, dirt } = state.config;
  state.lastBlastOwnerIndex = ownerIndex;
  state.tanks.forEach((tank, tankIndex) => {
    const distancePx = getDistanceToTank(tank, blast);
    if (distancePx > radius || (form === 'ring' && tankIndex === ownerIndex)) return;
    const appliedDamage = isClassic ? flatDamage : Math.ceil(damage * (1 - distancePx / radius));
    applyShieldedDamage(state, tankIndex, appliedDamage, ownerIndex, emit);
    if (goal === 'points')
      tank.remainingDrivePx += Math.sign(tank.x - x) * Math.round(appliedDamage * KNOCKBACK_PX_PER_DAMAGE);
  });
  if (triggersGlobalLandslide) scheduleLandslide(state, 0, FIELD_WIDTH, FIELD_HEIGHT);
  if (terrainEffect !== 'keep') {
    applyTerrainEdit(state.ground, x, y, terrainEffect === 'add' ? -radius : radius);
    if (dirt > 0 && generateBoolean(state.random, dirt / 100))
      scheduleLandslide(state, x - radius, x + radius, y + radius + 1);
  }
  emit({ kind: 'blastEnded', payload, x, y, radius });
}
