import { ALIEN_TYPES, type AlienTypeId } from '../../alien-types.ts';
import { ABOVE_FIELD_Y, FIELD_CENTER, getCellCenter } from '../../field.ts';
import { getClassicCycleIndex } from '../../levels/classic-waves.ts';
import type { RoamPattern, SquadDefinition } from '../../levels/wave.ts';
import type { State } from '../../state.ts';
import {
  ENTRY_INTERVAL_TICKS,
  SPAWN_WARNING_TICKS,
  spawnAlien,
  spawnBoss,
  spawnRoamer,
} from '../../systems/spawning.ts';

const ROW_INTERVAL_TICKS = 75;
const BOSS_HEALTH_PER_CYCLE = 12;
const ROAMER_TYPES: Record<RoamPattern, AlienTypeId> = {
  left: 'soldier',
  right: 'soldier',
  down: 'brute',
  teleport: 'scout',
};

export function spawnClassicWave(state: State): void {
  const { squads = [], boss, roamers } = state.wave;
  for (const squad of squads) spawnSquad(state, squad);
  if (boss)
    spawnBoss(
      state,
      boss,
      ALIEN_TYPES[boss].health + BOSS_HEALTH_PER_CYCLE * getClassicCycleIndex(state.level),
      'exposed',
    );
  if (!roamers) return;
  const { patterns, countPerPattern, intervalTicks } = roamers;
  const minRowIndex = boss ? 7 : 2;
  for (let i = 0; i < countPerPattern * patterns.length; i++) {
    const pattern = patterns[i % patterns.length];
    spawnRoamer(state, ROAMER_TYPES[pattern], pattern, minRowIndex).spawnDelayTicks =
      SPAWN_WARNING_TICKS + 1 + i * intervalTicks;
  }
}

function spawnSquad(state: State, definition: SquadDefinition): void {
  const { columnIndex: leftColumnIndex, rowIndex: topRowIndex, directionSign, columnBounds, entryPaths } = definition;
  const squadIndex = state.squads.length;
  state.squads.push({
    x: getCellCenter(leftColumnIndex),
    y: getCellCenter(topRowIndex),
    columnIndex: leftColumnIndex,
    rowIndex: topRowIndex,
    directionSign,
    columnBounds: [...columnBounds],
  });
  for (const [rowIndex, type] of definition.rowTypes.entries()) {
    const pathId = entryPaths?.[rowIndex % entryPaths.length];
    const mirrorSign = rowIndex % 2 ? -1 : 1;
    const origin = { x: FIELD_CENTER - mirrorSign * (FIELD_CENTER - 40), y: ABOVE_FIELD_Y };
    for (let columnIndex = 0; columnIndex < definition.columnCount; columnIndex++) {
      const alien = pathId
        ? spawnAlien(state, type, origin.x, origin.y, {
            kind: 'flight',
            path: pathId,
            elapsedTicks: 0,
            origin,
            aimX: FIELD_CENTER,
            mirrorSign,
          })
        : spawnAlien(state, type, getCellCenter(leftColumnIndex + columnIndex), getCellCenter(topRowIndex + rowIndex), {
            kind: 'formation',
          });
      alien.slot = { squadIndex, columnIndex, rowIndex };
      if (pathId) alien.spawnDelayTicks = 1 + rowIndex * ROW_INTERVAL_TICKS + columnIndex * ENTRY_INTERVAL_TICKS;
    }
  }
}
