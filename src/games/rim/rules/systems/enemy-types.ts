// The behavior of every enemy kind, and the enemies' step.

import { filterInPlace } from '../../../../core/math/arrays.ts';
import type { EnemyKind } from '../enemy-kinds.ts';
import type { EmitEvent } from '../events.ts';
import { OVERDRIVE_ENEMY_TYPES } from '../modes/overdrive/enemies.ts';
import type { Enemy, State } from '../state.ts';
import { isTouchingLane } from '../well-geometry.ts';
import { ARCADE_ENEMY_TYPES, type EnemyType, splitTankersNearRim, stepPulseCycle } from './enemies.ts';

export const ENEMY_TYPES: Record<EnemyKind, EnemyType> = { ...ARCADE_ENEMY_TYPES, ...OVERDRIVE_ENEMY_TYPES };

export function moveEnemies(state: State, emit: EmitEvent): void {
  for (const enemy of state.enemies) ENEMY_TYPES[enemy.kind].moveEnemy(state, enemy, emit);
  filterInPlace(state.enemies, (enemy) => !enemy.isExpired);
  splitTankersNearRim(state, emit);
  stepPulseCycle(state, emit);
}

/** Whether a shot in lane `laneIndex` collides with `enemy`. */
export function isExposed(state: State, enemy: Enemy, laneIndex: number): boolean {
  return (
    ENEMY_TYPES[enemy.kind].isExposed?.(state, enemy, laneIndex) ??
    isTouchingLane(state.well, enemy.position, laneIndex)
  );
}
