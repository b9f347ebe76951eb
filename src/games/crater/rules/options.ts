import * as v from 'valibot';
import { COMMON_OPTION_ENTRIES } from '../../../core/simulation/options.ts';
import { SKILLS, type Skill } from '../../../core/simulation/rules.ts';
import { createIntegerSchema } from '../../../core/validation.ts';
import { CHARACTER_IDS } from './ai/characters.ts';
import { CHECKPOINT_SCHEMA } from './checkpoint.ts';
import { ITEMS } from './items/catalog.ts';
import { type BattleMap, findMapError, MAP_MODES, MAP_SCHEMA } from './maps/map-schema.ts';
import {
  DRAFT_PICK_COUNT,
  GOALS,
  type MatchConfig,
  MISSION_COUNT,
  PUZZLE_COUNT,
  TURN_MODES,
  TURN_ORDERS,
  WIND_MODES,
} from './match-config.ts';
import { MISSION_LEVELS_MODULE } from './modules.ts';
import type { Controller } from './state.ts';
import { CLASSIC_TERRAIN_IDS, TERRAIN_IDS } from './terrain/generation.ts';
import { MAX_TANKS } from './tuning.ts';
import { WALLS } from './walls.ts';

const CONTROLLERS = ['human', ...SKILLS] as const;
/**
 * Values of `tank1` to `tank10`. `bot` is a random character at the `skill` option's level; a skill is one at that
 * level.
 */
const OCCUPANTS = [...CONTROLLERS, 'bot', 'mystery', ...CHARACTER_IDS] as const;
export type Occupant = (typeof OCCUPANTS)[number] | 'dummy';

export const PLAYER_OPTIONS = ['player1', 'player2', 'player3', 'player4'] as const;
export const TANK_OPTIONS = [
  'tank1',
  'tank2',
  'tank3',
  'tank4',
  'tank5',
  'tank6',
  'tank7',
  'tank8',
  'tank9',
  'tank10',
] as const;

/** `teamN` overrides the 1-based team number of tank N. By default, tanks are assigned to `teams` round-robin. */
export const TEAM_OPTIONS = TANK_OPTIONS.map((name) => name.replace('tank', 'team')) as TeamOption[];
type TeamOption = `team${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}`;
export const MAX_TEAM_COUNT = 5;
export const MAX_ROUND_COUNT = 10;

/** The default is `values[0]`. */
const createEnumSchema = <const Values extends readonly [string, ...string[]]>(values: Values) =>
  v.optional(v.picklist(values), values[0] as Values[number]);
const OPTIONAL_CONTROLLER_SCHEMA = createEnumSchema(['none', ...CONTROLLERS]);

const FIELDS_SCHEMA = v.object({
  ...COMMON_OPTION_ENTRIES,
  player1: createEnumSchema(CONTROLLERS),
  player2: v.optional(v.picklist(CONTROLLERS), 'novice'),
  player3: OPTIONAL_CONTROLLER_SCHEMA,
  player4: OPTIONAL_CONTROLLER_SCHEMA,
  terrain: createEnumSchema(['any', ...CLASSIC_TERRAIN_IDS]),

  tanks: v.optional(createIntegerSchema(2, MAX_TANKS), 4),
  ...v.entriesFromList(TANK_OPTIONS, v.optional(v.picklist(OCCUPANTS), 'bot')),
  tank1: createEnumSchema(OCCUPANTS),
  skill: createEnumSchema(SKILLS),
  teams: v.optional(v.picklist([0, 2, 3, 4, 5]), 0),
  ...v.entriesFromList(TEAM_OPTIONS, v.optional(createIntegerSchema(1, MAX_TEAM_COUNT))),
  rounds: v.optional(createIntegerSchema(1, MAX_ROUND_COUNT), 3),
  cash: v.optional(createIntegerSchema(0, 1_000_000), 0),
  goal: createEnumSchema(GOALS),
  turns: createEnumSchema(TURN_MODES),
  order: createEnumSchema(TURN_ORDERS),
  world: createEnumSchema(['any', ...TERRAIN_IDS]),
  walls: createEnumSchema(['any', ...WALLS, 'shifting']),
  wind: createEnumSchema(WIND_MODES),
  dirt: v.optional(createIntegerSchema(0, 100), 100),
  bumps: v.optional(createIntegerSchema(0, 150), 100),
  slope: v.optional(createIntegerSchema(-100, 100), 0),
  map: v.optional(MAP_SCHEMA),
  checkpoint: v.optional(CHECKPOINT_SCHEMA),
});

export type CraterOptions = v.InferOutput<typeof FIELDS_SCHEMA>;

export const OPTIONS_SCHEMA = v.pipe(
  FIELDS_SCHEMA,
  v.check(
    (options) => !findMapOptionError(options),
    ({ input }) => findMapOptionError(input) ?? '',
  ),
  v.check(
    (options) => options.mode !== 'war' || new Set(getTeamIndices(options)).size > 1,
    'A war needs tanks on at least two teams',
  ),
  v.check(isCheckpointCompatible, 'The saved match is for other players'),
);

function getMap({ map, mode }: CraterOptions): BattleMap | null {
  return map && MAP_MODES.includes(mode) ? map : null;
}

function findMapOptionError(options: CraterOptions): string | undefined {
  const map = getMap(options);
  if (map && options.level > 1) return `A map has no level ${options.level}`;
  return map ? findMapError(map, options.mode, getOccupants(options).length) : undefined;
}

export function getOccupants(options: CraterOptions): Occupant[] {
  const { mode } = options;
  if (mode === 'classic')
    return PLAYER_OPTIONS.map((name) => options[name]).filter((controller) => controller !== 'none');
  if (mode === 'puzzles' || mode === 'missions') return ['human'];
  if (mode === 'range') return ['human', 'dummy', 'dummy', 'dummy'];
  return TANK_OPTIONS.slice(0, mode === 'draft' ? 2 : options.tanks).map((name) => options[name]);
}

/** Returns the team index of each tank. Without teams, the team index equals the tank index. */
export function getTeamIndices(options: CraterOptions): number[] {
  const { mode, goal, teams: teamCount } = options;
  return getOccupants(options).map((_, tankIndex) => {
    if (mode === 'range' || (mode === 'war' && goal === 'giant')) return Math.min(1, tankIndex);
    if (mode !== 'war' || teamCount === 0) return tankIndex;
    return ((options[TEAM_OPTIONS[tankIndex]] ?? tankIndex + 1) - 1) % teamCount;
  });
}

export function getController({ skill }: CraterOptions, occupant: Occupant): Controller {
  return occupant === 'human' || occupant === 'dummy' || SKILLS.includes(occupant as Skill)
    ? (occupant as Controller)
    : skill;
}

/**
 * Checks that the indices in `options.checkpoint` are in range, and that the checkpoint matches the mode and players.
 */
function isCheckpointCompatible(options: CraterOptions): boolean {
  const { checkpoint, mode } = options;
  if (!checkpoint) return true;
  const { tanks, activeTankIndex, turnOrder, phase, round, draftPool } = checkpoint;
  const joinPlayerControllers = (controllers: Controller[]): string =>
    controllers.filter((controller) => controller !== 'dummy').join();
  const expectedControllers = getOccupants(options).map((occupant) => getController(options, occupant));
  const missionUnits = mode === 'missions' ? (MISSION_LEVELS_MODULE.get().MISSIONS[round - 1]?.units ?? []) : undefined;
  for (const { skill } of missionUnits ?? []) expectedControllers.push(skill ?? 'dummy');
  const slotCount = tanks[0]?.ammo.length;
  const isActiveTankValid =
    phase === 'shop'
      ? mode === 'war' && activeTankIndex < tanks.length
      : tanks[activeTankIndex]?.isAlive === true && turnOrder.includes(activeTankIndex);
  return (
    isActiveTankValid &&
    (missionUnits
      ? tanks.length === missionUnits.length + 1
      : phase !== 'briefing' && tanks.every(({ body }) => body === 'tank')) &&
    (phase !== 'draft' || (mode === 'draft' && draftPool.length > 0)) &&
    round <= createMatchConfig(options).rounds &&
    (slotCount === ITEMS.length) !== (mode === 'classic') &&
    tanks.every(
      ({ ammo, weapon, lastWeapon, lastAttackerIndex }) =>
        ammo.length === slotCount && Math.max(weapon, lastWeapon) < slotCount && lastAttackerIndex < tanks.length,
    ) &&
    turnOrder.every((tankIndex) => tanks[tankIndex] && tanks[tankIndex].controller !== 'dummy') &&
    joinPlayerControllers(tanks.map(({ controller }) => controller)) === joinPlayerControllers(expectedControllers)
  );
}

const POINTS_TURN_CYCLE_COUNT = 6;
const RANGE_ROUND_COUNT = 99;

const SEQUENTIAL_SURVIVAL_CONFIG = { goal: 'survive', turns: 'turns' } as const;
/** Per-mode values that override the options. */
const MODE_OVERRIDES: Record<string, Partial<MatchConfig>> = {
  draft: { ...SEQUENTIAL_SURVIVAL_CONFIG, goal: 'points', rounds: 1, turnCycleCount: DRAFT_PICK_COUNT },
  puzzles: { ...SEQUENTIAL_SURVIVAL_CONFIG, rounds: PUZZLE_COUNT, walls: 'any', wind: 'steady', dirt: 0 },
  missions: { ...SEQUENTIAL_SURVIVAL_CONFIG, rounds: MISSION_COUNT, walls: 'any', wind: 'steady', dirt: 100 },
  range: { ...SEQUENTIAL_SURVIVAL_CONFIG, rounds: RANGE_ROUND_COUNT },
  classic: {
    ...SEQUENTIAL_SURVIVAL_CONFIG,
    isClassic: true,
    rounds: 1,
    walls: 'concrete',
    dirt: 0,
    bumps: 100,
    slope: 0,
  },
};

export function createMatchConfig(options: CraterOptions): MatchConfig {
  const { mode, rounds, goal, turns, order, walls, wind, bumps, slope, dirt } = options;
  const terrain = mode === 'classic' ? options.terrain : options.world;
  const selectedOptions = { mode, rounds, goal, turns, order, walls, wind, terrain, bumps, slope, dirt };
  const map = getMap(options);
  return {
    isClassic: false,
    turnCycleCount: POINTS_TURN_CYCLE_COUNT,
    map,
    ...selectedOptions,
    ...MODE_OVERRIDES[mode],
    ...(map && mode === 'puzzles' && { rounds: 1 }),
  };
}
