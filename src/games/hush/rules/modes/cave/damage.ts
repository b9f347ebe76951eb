// Deaths by terrain, and the revival of a downed player.

import { filterInPlace } from '../../../../../core/math/arrays.ts';
import { containsPoint, isInsidePolygon, type Point } from '../../../../../core/math/geometry.ts';
import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../events.ts';
import { isInsideAnyPolygon, toPoints } from '../../spatial/polygons.ts';
import { hasLineOfSight } from '../../spatial/raycast.ts';
import type { CaveMonster, CavePlayer, CaveState } from '../../state.ts';
import { isWithinDistance } from '../../systems/collisions.ts';
import { getFrontGapPx } from './fronts.ts';
import { findCrusherCovering } from './hazards.ts';
import { emitNoise } from './noise.ts';
import { getSurface } from './terrain.ts';
import { getTicksSinceImpact, getTrapPhase } from './traps.ts';
import { type DeathCause, REVIVE_CONFIG } from './tuning.ts';

export const DROWNING_TICKS = 90;
const GURGLE_INTERVAL_TICKS = 30;
const MOAN_INTERVAL_TICKS = 75;

function findLethalTerrain(state: CaveState, point: Point): DeathCause | undefined {
  const { level } = state;
  if (findCrusherCovering(level, state.tick, point)) return 'crusher';
  if (isInsideAnyPolygon(level.pits, point)) return 'pit';
  if (isInsideAnyPolygon(level.drops, point)) return 'drop';
  if (getFrontGapPx(state, 'cavein', point) < 0) return 'cavein';
  return level.traps.find(
    ({ polygon }, i) => getTrapPhase(state, i) === 'lethal' && isInsidePolygon(polygon, point.x, point.y),
  )?.kind;
}

/** Sets `player.deathCause` if the terrain kills the player in this tick. */
export function applyTerrainDamage(state: CaveState, player: CavePlayer, emit: Emit<HushEvent>): void {
  const isSubmerged = state.level.fronts.length > 0 && getSurface(state, player) === 'deepFlood';
  player.submergedTicks = isSubmerged ? player.submergedTicks + 1 : 0;
  if (player.submergedTicks % GURGLE_INTERVAL_TICKS === 1) emitNoise(state, 'gurgle', player, emit);
  if (player.submergedTicks >= DROWNING_TICKS) player.deathCause = 'flood';
  player.deathCause = findLethalTerrain(state, player) ?? player.deathCause;
}

/** Monsters cross pits, so a trap kills `monster` only in the tick of impact. */
function isKilledByTerrain(state: CaveState, monster: CaveMonster): boolean {
  const { level } = state;
  if (monster.kind === 'stalker') return false;
  return (
    findCrusherCovering(level, state.tick, monster) !== undefined ||
    level.traps.some(
      ({ polygon }, i) => getTicksSinceImpact(state, i) === 0 && isInsidePolygon(polygon, monster.x, monster.y),
    ) ||
    (level.fronts.length > 0 &&
      (getFrontGapPx(state, 'cavein', monster) < 0 ||
        (monster.kind !== 'lurker' && getSurface(state, monster) === 'deepFlood')))
  );
}

export function removeKilledMonsters(state: CaveState, emit: Emit<HushEvent>): void {
  const { crushers, traps, fronts } = state.level;
  if (crushers.length + traps.length + fronts.length === 0) return;
  filterInPlace(state.monsters, (monster) => {
    const isKilled = isKilledByTerrain(state, monster);
    if (isKilled) emitNoise(state, 'squash', monster, emit);
    return !isKilled;
  });
}

/** Moves a downed `player` to the latest footprint at which a partner can stand safely. */
export function moveToSafeFootprint(state: CaveState, player: CavePlayer): void {
  const { traps, crushers } = state.level;
  const safePoint = toPoints([...player.footprints, player.x, player.y]).findLast(
    (point) =>
      !findLethalTerrain(state, point) &&
      !traps.some(({ polygon }) => isInsidePolygon(polygon, point.x, point.y)) &&
      !crushers.some((crusher) => containsPoint(crusher, point.x, point.y)),
  );
  if (safePoint) Object.assign(player, safePoint, { lastX: safePoint.x, lastY: safePoint.y });
}

export function stepDownedPlayer(state: CaveState, player: CavePlayer, emit: Emit<HushEvent>): void {
  const hasRescuer = state.players.some(
    (partner) =>
      partner.status === 'active' &&
      isWithinDistance(partner, player, REVIVE_CONFIG.rangePx) &&
      hasLineOfSight(state.level, partner, player),
  );
  player.reviveTicks = hasRescuer ? player.reviveTicks + 1 : 0;
  if (player.reviveTicks < REVIVE_CONFIG.durationTicks) {
    if (state.tick % MOAN_INTERVAL_TICKS === 0) emitNoise(state, 'moan', player, emit);
    return;
  }
  player.status = 'active';
  player.deathCause = null;
  player.graceTicks = REVIVE_CONFIG.graceTicks;
  player.reviveTicks = player.submergedTicks = player.sporeTicks = 0;
  emitNoise(state, 'revive', player, emit);
  emit({ kind: 'playerRevived', seatIndex: player.seatIndex, x: player.x, y: player.y });
}
