import * as v from 'valibot';
import { CHARACTER_IDS } from '../../ai/characters.ts';
import { createAmmoCounts, UNLIMITED_AMMO } from '../../items/catalog.ts';
import type { MissionUnit } from '../../levels/missions/mission-definition.ts';
import { loadMap } from '../../maps/load-map.ts';
import { type BattleMap, MAP_SCHEMA } from '../../maps/map-schema.ts';
import { NO_INDEX, type State, type Tank } from '../../state.ts';
import { createTank } from '../../tanks.ts';
import { ENEMY_TEAM, getMission, PLAYER_TEAM } from './goals.ts';

/** Every armed unit has `broom` ammo, to remove the ground above the unit. */
const UNIT_BASE_KIT = { pebble: UNLIMITED_AMMO, broom: 2 };

/** Returns the map of mission `missionNumber`, from 1. Enemy units that never fire are listed in `targets`. */
export function getMissionMap(missionNumber: number): BattleMap {
  const { map, units } = getMission({ round: missionNumber });
  const isTarget = ({ skill, isFriendly }: MissionUnit): boolean => !skill && !isFriendly;
  return v.parse(MAP_SCHEMA, {
    ...map,
    seed: missionNumber,
    tanks: [...map.tanks, ...units.filter((unit) => !isTarget(unit))],
    targets: units.filter(isTarget),
  });
}

function createUnitTank({ body, health, skill, rival, kit, isFriendly }: MissionUnit): Tank {
  return {
    ...createTank(skill ?? 'dummy', isFriendly ? PLAYER_TEAM : ENEMY_TEAM),
    body,
    maxHealth: health,
    characterIndex: rival ? CHARACTER_IDS.indexOf(rival) : NO_INDEX,
    ammo: createAmmoCounts({ ...(skill && UNIT_BASE_KIT), ...kit }),
  };
}

/**
 * Replaces the battlefield and `state.tanks`. Preserves only the player's `winCount` and `damageDealt`, for the score.
 */
export function loadMission(state: State): void {
  const { goal, units } = getMission(state);
  const map = getMissionMap(state.round);
  const { winCount, damageDealt } = state.tanks[0];
  const ammo = createAmmoCounts({ ...(goal !== 'fixedKit' && { pebble: UNLIMITED_AMMO }), ...map.kit });
  const player = { ...createTank('human', PLAYER_TEAM), winCount, damageDealt, ammo };
  state.tanks = [player, ...units.map(createUnitTank)];
  loadMap(state, map, [map.tanks[0], ...units]);
  for (const tank of state.tanks) tank.weapon = tank.lastWeapon = Math.max(0, tank.ammo.indexOf(UNLIMITED_AMMO));
  state.turnOrder = [...state.tanks.keys()].filter((tankIndex) => state.tanks[tankIndex].controller !== 'dummy');
  state.activeTankIndex = 0;
}
