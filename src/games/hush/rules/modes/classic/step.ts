import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../events.ts';
import type { Input } from '../../input.ts';
import { hasLineOfSight } from '../../spatial/raycast.ts';
import type { ClassicState, Player } from '../../state.ts';
import { isOutsideLevel, isRayTouching } from '../../systems/collisions.ts';
import { applyMovement } from '../../systems/movement.ts';
import { moveRays } from '../../systems/rays.ts';
import { emitCall } from './calls.ts';
import { moveMonsters, wakeMonsters } from './monsters.ts';
import { CALL_COOLDOWN_TICKS, KILL_RANGE_PX, STRIDE_PX, WALK_PX_PER_TICK } from './tuning.ts';

/** Advances a classic level by one tick. Returns true if the player left the field. */
export function stepClassic(state: ClassicState, input: Input, emit: Emit<HushEvent>): boolean {
  const { player } = state;
  movePlayer(state, player, input, emit);
  moveMonsters(state, emit);
  moveRays(state, emit);
  wakeMonsters(state, emit);
  if (isOutsideLevel(state.level, player)) return true;
  state.fatalRay =
    state.rays.find(
      (ray) =>
        ray.owner === 'monster' &&
        isRayTouching(ray, player, KILL_RANGE_PX) &&
        hasLineOfSight(state.level, ray, player),
    ) ?? null;
  return false;
}

function movePlayer(state: ClassicState, player: Player, input: Input, emit: Emit<HushEvent>): void {
  if (applyMovement(state.level, player, input, WALK_PX_PER_TICK, STRIDE_PX))
    emit({ kind: 'stepped', x: player.x, y: player.y });
  if (player.cooldownTicks > 0) player.cooldownTicks--;
  if (!input.call || player.cooldownTicks > 0) return;
  player.cooldownTicks = CALL_COOLDOWN_TICKS;
  state.attemptStatistics.callCount++;
  state.statistics.callCount++;
  emitCall(state, 'player', player, emit);
}
