import type { Emit } from '../../../../core/simulation/rules.ts';
import type { CraterEvent } from '../events.ts';
import { PAYLOADS } from '../items/payloads.ts';
import { hasLivingGenerator } from '../modes/missions/goals.ts';
import { NO_INDEX, type State, type Tank } from '../state.ts';
import { TERRAINS } from '../terrain/generation.ts';
import { TANK_HEIGHT } from '../tuning.ts';
import { getTankCenter } from './collisions.ts';
import { PAYOUTS } from './economy.ts';
import { isEnemy } from './teams.ts';

/** Subtracts `damage` from the shield first, and the excess from health. */
export function applyShieldedDamage(
  state: State,
  tankIndex: number,
  damage: number,
  attackerIndex: number,
  emit: Emit<CraterEvent>,
): void {
  const tank = state.tanks[tankIndex];
  if (isImmune(state, tankIndex, attackerIndex)) return;
  const absorbedDamage = Math.min(damage, tank.shieldPoints);
  if (absorbedDamage > 0) {
    tank.shieldPoints -= absorbedDamage;
    if (tank.shieldPoints === 0) tank.shield = null;
    if (state.tanks[attackerIndex].team !== tank.team)
      state.tanks[attackerIndex].roundEarnings += absorbedDamage * PAYOUTS.shieldDamage;
    emit({ kind: 'shieldDamaged', tankIndex, damage: absorbedDamage, attackerIndex });
  }
  applyHealthDamage(state, tankIndex, damage - absorbedDamage, attackerIndex, emit);
}

export function isSubmerged({ ground }: State, { y }: Tank): boolean {
  return y - TANK_HEIGHT > (TERRAINS[ground.terrain].waterY ?? Infinity);
}

/** With the assassin goal, a tank can damage only its target and itself. */
function isImmune(state: State, tankIndex: number, attackerIndex: number): boolean {
  return (
    state.config.goal === 'assassin' &&
    attackerIndex !== NO_INDEX &&
    attackerIndex !== tankIndex &&
    !isEnemy(state, attackerIndex, tankIndex)
  );
}

/** Subtracts health, bypassing the shield, and updates the attacker's statistics and earnings. */
export function applyHealthDamage(
  state: State,
  tankIndex: number,
  damage: number,
  attackerIndex: number,
  emit: Emit<CraterEvent>,
): void {
  const tank = state.tanks[tankIndex];
  const isPointsGoal = state.config.goal === 'points';
  const healthLost = isPointsGoal ? damage : Math.min(damage, tank.health);
  if (healthLost <= 0 || isImmune(state, tankIndex, attackerIndex)) return;
  if (tank.body === 'keep' && hasLivingGenerator(state) && !isSubmerged(state, tank)) {
    emit({ kind: 'damageBlocked', tankIndex });
    return;
  }
  if (!isPointsGoal) tank.health -= healthLost;
  emit({ kind: 'damaged', tankIndex, damage: healthLost, attackerIndex });
  const isFatal = tank.health === 0;
  if (isFatal) {
    tank.lastAttackerIndex = attackerIndex;
    state.isLastDeathByAttack = attackerIndex !== NO_INDEX;
  }
  if (attackerIndex === NO_INDEX) return;
  const attacker = state.tanks[attackerIndex];
  if (attacker.team === tank.team) {
    attacker.roundEarnings +=
      healthLost * PAYOUTS.ownDamage +
      (isFatal ? (attackerIndex === tankIndex ? PAYOUTS.suicide : PAYOUTS.teammate) : 0);
    if (isPointsGoal) attacker.damageDealt = Math.max(0, attacker.damageDealt - healthLost);
    return;
  }
  attacker.roundEarnings += healthLost * PAYOUTS.damage + (isFatal ? PAYOUTS.kill : 0);
  attacker.damageDealt += healthLost;
  attacker.killCount += Number(isFatal);
  attacker.hitCount += Number(!attacker.hasLastShotHit && attacker.hitCount < attacker.shotCount);
  attacker.hasLastShotHit = true;
  tank.lastAttackerIndex = attackerIndex;
}

/** Marks tanks with no health as destroyed. Outside classic mode each creates a blast owned by its last attacker. */
export function resolveDestroyedTanks(state: State, emit: Emit<CraterEvent>): void {
  for (let tankIndex = 0; tankIndex < state.tanks.length; tankIndex++) {
    const tank = state.tanks[tankIndex];
    if (!tank.isAlive || tank.health > 0) continue;
    tank.isAlive = false;
    tank.shield = null;
    tank.shieldPoints = tank.remainingDrivePx = 0;
    emit({ kind: 'destroyed', tankIndex });
    if (state.config.isClassic || tank.lastAttackerIndex === NO_INDEX) continue;
    state.blasts.push({
      ...getTankCenter(tank),
      payload: 'wreck',
      radius: PAYLOADS.wreck.radius,
      ownerIndex: tank.lastAttackerIndex,
      ageTicks: 0,
    });
  }
}
