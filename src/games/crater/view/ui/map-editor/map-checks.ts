import { createRun } from '../../../../../core/simulation/run.ts';
import { isRoundFair } from '../../../rules/ai/solver.ts';
import { rules } from '../../../rules/index.ts';
import { findMapError } from '../../../rules/maps/map-schema.ts';
import { TERRAINS } from '../../../rules/terrain/generation.ts';
import { TANK_HEIGHT, TANK_WIDTH } from '../../../rules/tuning.ts';
import type { MapContent } from '../../map-content.ts';
import { TANK_STYLES } from '../../palette.ts';
import { getRestingPoints } from './placement-edits.ts';

const MIN_WAR_TANK_COUNT = 2;

export function getPlacementName({ mode, tanks }: MapContent, placementIndex: number): string {
  if (placementIndex >= tanks.length) return `Target ${placementIndex - tanks.length + 1}`;
  return mode === 'war' ? TANK_STYLES[placementIndex].name : 'Your tank';
}

/** Returns the error message if `map` is unplayable, and otherwise undefined. */
export function findBlockingError(map: MapContent): string | undefined {
  if (map.mode === 'war' && map.tanks.length < MIN_WAR_TANK_COUNT) return 'A map needs at least two tanks.';
  if (map.tanks.length === 0) return 'A puzzle needs your tank.';
  const ruleErrorMessage = findMapError(map, map.mode, 1);
  if (ruleErrorMessage) return `${ruleErrorMessage}.`;
  const { waterY = Infinity } = TERRAINS[map.terrain];
  const restingPoints = getRestingPoints(map);
  for (const [placementIndex, { x, y }] of restingPoints.entries()) {
    const name = getPlacementName(map, placementIndex);
    if (y - TANK_HEIGHT > waterY) return `${name} is under water.`;
    const overlappingIndex = restingPoints.findIndex(
      (point) => Math.abs(point.x - x) < TANK_WIDTH && Math.abs(point.y - y) < TANK_HEIGHT,
    );
    if (overlappingIndex !== placementIndex) return `${name} is on top of another tank.`;
  }
  return undefined;
}

/** Whether every tank of the playable War `map` can hit every other with a Pebble, as on generated ground. */
export function isMapFair(map: MapContent): boolean {
  return isRoundFair(createRun('crater', rules, { mode: 'war', map, tanks: map.tanks.length }, 1).state);
}
