import { createViewModule, type ViewModule } from '../../../engine/view-module.ts';
import type { SectorId } from '../rules/levels/sectors.ts';
import { getSectorIds, isSwarm } from '../rules/modes/mode-config.ts';
import type { State } from '../rules/state.ts';
import { art as DEEP_ART } from './worlds/deep/index.ts';
import type { SectorArt } from './worlds/sector-art.ts';

/** The `deep` sector is in the game's main chunk, so that a run starts without another request. */
const SECTOR_MODULES: Record<Exclude<SectorId, 'deep'>, ViewModule<{ art: SectorArt }>> = {
  hive: createViewModule(() => import('./worlds/hive/index.ts')),
  glacier: createViewModule(() => import('./worlds/glacier/index.ts')),
  works: createViewModule(() => import('./worlds/works/index.ts')),
  tempest: createViewModule(() => import('./worlds/tempest/index.ts')),
  embers: createViewModule(() => import('./worlds/embers/index.ts')),
  bloom: createViewModule(() => import('./worlds/bloom/index.ts')),
  throne: createViewModule(() => import('./worlds/throne/index.ts')),
  abyss: createViewModule(() => import('./worlds/abyss/index.ts')),
};

export function getSectorModules(sectorIds: SectorId[]): ViewModule[] {
  return sectorIds.filter((id) => id !== 'deep').map((id) => SECTOR_MODULES[id]);
}

/** Returns `deep` for every level of Classic and March. */
function getDisplayedSectorId(state: State): SectorId {
  return isSwarm(state) ? state.sector.id : 'deep';
}

export function getViewModules(state: State): ViewModule[] {
  const offer = state.choice?.offer;
  return getSectorModules([getDisplayedSectorId(state), ...(offer?.kind === 'sector' ? offer.optionIds : [])]);
}

/** Prefetches the view module of every sector that is possible at `level + 1`. */
export function prefetchNextSectors({ mode, level }: State): void {
  for (const viewModule of getSectorModules(getSectorIds({ mode, level: level + 1 }))) viewModule.prefetch();
}

export function getSectorArt(sectorId: SectorId): SectorArt {
  return sectorId === 'deep' ? DEEP_ART : SECTOR_MODULES[sectorId].get().art;
}

export function getCurrentArt(state: State): SectorArt {
  return getSectorArt(getDisplayedSectorId(state));
}
