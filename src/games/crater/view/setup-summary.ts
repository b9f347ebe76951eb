import type { Skill } from '../../../core/simulation/rules.ts';
import { MAP_MODES } from '../rules/maps/map-schema.ts';
import { type CraterOptions, getController, getOccupants, getTeamIndices } from '../rules/options.ts';
import { WORLD_THEMES } from './palette.ts';

export const SKILL_LABELS: Record<Skill, string> = { novice: 'easy', regular: 'fair', expert: 'hard' };

/** Returns an empty string for a `count` of 0. */
export function formatCount(count: number, singularNoun: string, pluralNoun = `${singularNoun}s`): string {
  return count === 0 ? '' : `${count} ${count === 1 ? singularNoun : pluralNoun}`;
}

/** Returns a line such as "1 person, 3 easy bots, 3 rounds, any world". */
export function describeSetup(options: CraterOptions): string {
  const { mode, map } = options;
  const controllers = getOccupants(options).map((occupant) => getController(options, occupant));
  const countTanks = (expectedController: string): number =>
    controllers.filter((controller) => controller === expectedController).length;
  const teamCount = new Set(getTeamIndices(options)).size;
  const terrainId = mode === 'classic' ? options.terrain : options.world;
  const worldName = terrainId === 'any' ? 'any world' : WORLD_THEMES[terrainId].name;
  return [
    formatCount(countTanks('human'), 'person', 'people'),
    ...Object.entries(SKILL_LABELS).map(([skill, label]) => formatCount(countTanks(skill), `${label} bot`)),
    mode === 'war' && teamCount < controllers.length && formatCount(teamCount, 'team'),
    mode === 'war' && formatCount(options.rounds, 'round'),
    map && MAP_MODES.includes(mode) ? `the map “\u2068${map.name}\u2069”` : worldName,
  ]
    .filter(Boolean)
    .join(', ');
}
