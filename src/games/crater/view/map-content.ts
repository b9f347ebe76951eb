// The storage format of user-created maps and puzzles in the creation library.
import * as v from 'valibot';
import { hashState } from '../../../core/simulation/state-hash.ts';
import type { GameStorage } from '../../../engine/game-extensions.ts';
import type { CraterEvent } from '../rules/events.ts';
import { type BattleMap, MAP_SCHEMA } from '../rules/maps/map-schema.ts';
import { getStarCount } from '../rules/modes/puzzles/scoring.ts';
import type { CraterOptions } from '../rules/options.ts';
import { NO_INDEX, type State } from '../rules/state.ts';

const MAP_ENTRIES = v.required(MAP_SCHEMA).entries;
export const WAR_MAP_SCHEMA = v.object({ mode: v.literal('war'), ...MAP_ENTRIES });
export const PUZZLE_SCHEMA = v.object({ mode: v.literal('puzzles'), ...MAP_ENTRIES });

export interface MapContent extends BattleMap {
  mode: 'war' | 'puzzles';
}

/** Drops the placements that `mode` does not use. */
export function toMapContent(map: BattleMap, mode: MapContent['mode']): MapContent {
  return { ...map, mode, ...(mode === 'war' ? { targets: [] } : { tanks: map.tanks.slice(0, 1) }) };
}

/** Returns the `map` option as a creation, or undefined if `selectedMode` does not use the library of `mode`. */
export function getSharedMap(
  { map, mode: selectedMode }: CraterOptions,
  mode: MapContent['mode'],
): { name: string; content: MapContent } | undefined {
  if (!map || (selectedMode === 'draft' ? 'war' : selectedMode) !== mode) return undefined;
  return { name: map.name || 'Untitled', content: toMapContent(map, mode) };
}

/** Returns the record name for the best star count on `map`. The hash covers every field except `name`. */
export function getPuzzleRecordName(map: BattleMap): string {
  return `own puzzle ${hashState(v.parse(MAP_SCHEMA, { ...map, name: '' }))}`;
}

export function recordSolvedPuzzle(storage: GameStorage, event: CraterEvent, state: State): void {
  const { map, mode } = state.config;
  if (event.kind === 'roundEnded' && mode === 'puzzles' && map && state.winningTeam !== NO_INDEX)
    storage.updateRecord(getPuzzleRecordName(map), getStarCount(state.turnCycle));
}
