import { ALIEN_TYPES, type AlienTypeId } from '../../alien-types.ts';
import type { Slot } from '../../levels/formations.ts';
import type { RoamPattern } from '../../levels/wave.ts';
import type { Alien, RouteMotion, State } from '../../state.ts';
import { getSlotPosition } from '../../systems/alien-movement.ts';
import {
  addBonusGroup,
  ENTRY_INTERVAL_TICKS,
  getBossHealthMultiplier,
  SPAWN_WARNING_TICKS,
  spawnAlien,
  spawnBoss,
  spawnRoamer,
} from '../../systems/spawning.ts';
import { getRoutePosition } from '../../systems/trajectories.ts';

/** Number of consecutive aliens that share a route. */
const ROUTE_GROUP_SIZE = 8;
const SHORT_GROUP_INTERVAL_TICKS = 80;
const LONG_GROUP_INTERVAL_TICKS = 150;
const ROAMER_INTERVAL_TICKS = 26;
/** Exceeds `ROAMER_INTERVAL_TICKS`, so that the few aliens of an obstacle storm are spread over its duration. */
const STORM_ROAMER_INTERVAL_TICKS = 55;

export function spawnSwarmWave(state: State): void {
  const { boss, halfRows = [], formation, roamPattern, isChallenge, preplacedRowCount = 0 } = state.wave;
  if (boss) spawnBoss(state, boss, ALIEN_TYPES[boss].health * getBossHealthMultiplier(state), 'barrage');
  let spawnIndex = 0;
  for (const [rowIndex, halfRow] of halfRows.entries()) {
    const rowTypeIds = [...halfRow, ...halfRow.toReversed()];
    const groupIndex = isChallenge ? addBonusGroup(state, rowTypeIds.length) : -1;
    for (const [i, typeId] of rowTypeIds.entries()) {
      if (!typeId) continue;
      const slot: Slot = {
        squadIndex: 0,
        columnIndex: i - (rowTypeIds.length - 1) / 2,
        rowIndex,
        rowLength: rowTypeIds.length,
      };
      if (roamPattern) spawnSwarmRoamer(state, typeId, roamPattern, spawnIndex++);
      else if (rowIndex < preplacedRowCount) spawnAlienInFormation(state, typeId, slot);
      else {
        const alien = spawnAlienOnRoute(state, typeId, spawnIndex++);
        alien.groupIndex = groupIndex;
        alien.slot = formation ? slot : null;
      }
    }
  }
}

/** With the `left` pattern, every odd `spawnIndex` moves right instead. */
function spawnSwarmRoamer(state: State, typeId: AlienTypeId, roamPattern: RoamPattern, spawnIndex: number): void {
  const alien = spawnRoamer(state, typeId, roamPattern === 'left' && spawnIndex % 2 ? 'right' : roamPattern, 2);
  const intervalTicks = state.wave.obstacles?.obstacleCount ? STORM_ROAMER_INTERVAL_TICKS : ROAMER_INTERVAL_TICKS;
  alien.spawnDelayTicks = SPAWN_WARNING_TICKS + 1 + spawnIndex * intervalTicks;
}

function spawnAlienInFormation(state: State, typeId: AlienTypeId, slot: Slot): void {
  const { x, y } = getSlotPosition(state, slot);
  spawnAlien(state, typeId, x, y, { kind: 'formation' }).slot = slot;
}

/** `spawnIndex` selects the route, its mirroring and the spawn delay. */
function spawnAlienOnRoute(state: State, typeId: AlienTypeId, spawnIndex: number): Alien {
  const { routes = [], formation, hasAlternatingSides, isRush } = state.wave;
  const routeIndex = Math.floor(spawnIndex / ROUTE_GROUP_SIZE);
  const mirrorSign = (hasAlternatingSides ? spawnIndex : routeIndex) % 2 ? -1 : 1;
  const routeMotion: RouteMotion = {
    kind: 'route',
    route: routes[routeIndex % routes.length],
    progress: 0,
    lapCount: 0,
    mirrorSign,
  };
  const { x, y } = getRoutePosition(routeMotion);
  const alien = spawnAlien(state, typeId, x, y, routeMotion);
  const groupIntervalTicks = formation || isRush ? SHORT_GROUP_INTERVAL_TICKS : LONG_GROUP_INTERVAL_TICKS;
  alien.spawnDelayTicks = 1 + routeIndex * groupIntervalTicks + (spawnIndex % ROUTE_GROUP_SIZE) * ENTRY_INTERVAL_TICKS;
  return alien;
}
