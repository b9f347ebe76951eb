import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../events.ts';
import { hasLineOfSight } from '../../spatial/raycast.ts';
import type { ClassicState, Monster } from '../../state.ts';
import { isRayTouching } from '../../systems/collisions.ts';
import { followRoute, updateRoute } from '../../systems/pursuit.ts';
import { emitCall } from './calls.ts';
import { HUNT_PX_PER_TICK, ROAR_INTERVAL_TICKS, WAKE_RANGE_PX, WARNING_TICKS } from './tuning.ts';

const REPATH_INTERVAL_TICKS = 12;
/** A monster stops this far from the player, so that its rays start outside the kill range and can be dodged. */
const STOP_DISTANCE_PX = 14;

export function moveMonsters(state: ClassicState, emit: Emit<HushEvent>): void {
  for (const monster of state.monsters) {
    if (!monster.isAwake) continue;
    if (monster.awakeTicks % REPATH_INTERVAL_TICKS === 0) updateRoute(state.level, monster, state.player);
    followRoute(state.level, monster, state.player, HUNT_PX_PER_TICK, STOP_DISTANCE_PX);
    monster.awakeTicks++;
    if (getTicksUntilRoar(monster) === ROAR_INTERVAL_TICKS) emitCall(state, 'monster', monster, emit);
  }
}

export function getTicksUntilRoar({ awakeTicks }: Monster): number {
  return ROAR_INTERVAL_TICKS - ((awakeTicks + ROAR_INTERVAL_TICKS - WARNING_TICKS) % ROAR_INTERVAL_TICKS);
}

export function wakeMonsters(state: ClassicState, emit: Emit<HushEvent>): void {
  for (const ray of state.rays) {
    for (const monsterIndex of ray.nearbySpawnIndices) {
      const monster = state.monsters[monsterIndex];
      if (monster.isAwake || !isRayTouching(ray, monster, WAKE_RANGE_PX) || !hasLineOfSight(state.level, ray, monster))
        continue;
      monster.isAwake = true;
      state.attemptStatistics.wokenCount++;
      state.statistics.wokenCount++;
      emit({ kind: 'monsterWoke', x: monster.x, y: monster.y });
    }
  }
}
