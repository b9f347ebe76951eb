/** The number of times that one ship can install each module. `view/modes/swarm/module-cards.ts` describes them. */
export const MAX_MODULE_RANKS = {
  overclock: 3,
  wingman: 2,
  seeker: 2,
  flankers: 2,
  drill: 2,
  shrapnel: 2,
  arc: 3,
  capacitor: 2,
  furnace: 2,
  siege: 2,
  slipstream: 2,
  interceptor: 2,
  glassCannon: 1,
  chainReactor: 2,

  deflector: 2,
  orbiter: 2,
  pointDefense: 2,
  flak: 2,
  vent: 1,
  nanites: 1,
  retaliation: 1,
  repulsor: 2,

  magnet: 1,
  graze: 2,
  arsenal: 2,
  chainKeeper: 1,
  prism: 1,
  battery: 2,
  bounty: 2,
  tandem: 1,
};

export type ModuleId = keyof typeof MAX_MODULE_RANKS;
export type ModuleRanks = Record<ModuleId, number>;

export const MODULE_IDS = Object.keys(MAX_MODULE_RANKS) as ModuleId[];

/** Returns a record with every module, in which those absent from `installedRanks` have rank 0. */
export function createModuleRanks(installedRanks: Partial<ModuleRanks> = {}): ModuleRanks {
  return Object.fromEntries(MODULE_IDS.map((moduleId) => [moduleId, installedRanks[moduleId] ?? 0])) as ModuleRanks;
}
