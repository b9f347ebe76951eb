import { pickItem, type Random, shuffleInPlace } from '../../../core/math/random.ts';
import { CHARACTER_IDS } from './ai/characters.ts';
import { createRangeEstimate } from './ai/shot-planner.ts';
import { CLASSIC_LOADOUT, createAmmoCounts, ITEMS, MAX_AMMO, SLOT_INDICES, UNLIMITED_AMMO } from './items/catalog.ts';
import type { MatchConfig } from './match-config.ts';
import { type CraterOptions, getController, getOccupants, getTeamIndices } from './options.ts';
import { type Controller, NO_INDEX, type Tank } from './state.ts';
import { FIELD_WIDTH, MAX_HEALTH, START_ELEVATION_DEGREES, START_POWER } from './tuning.ts';

/** Initial ammo, so that the first round has more than the Pebble. */
const WAR_LOADOUT = { pebble: UNLIMITED_AMMO, shell: 2, skipper: 1, hydra: 1, wildfire: 1, boulder: 1, broom: 2 };
const DRAFT_FUEL_COUNT = 4;
const GIANT_HEALTH_PER_ENEMY = 130;

/** Returns the fields that are reset at the start of each round. */
function createRoundFields() {
  return {
    power: START_POWER,
    isAlive: true,
    shield: null,
    shieldPoints: 0,
    guidance: null,
    hasFuse: false,
    hasFiredTracer: false,
    hasTrajectoryPreview: false,
    fallDistancePx: 0,
    isParachuteOpen: false,
    remainingDrivePx: 0,
    isReady: false,
    reloadTicks: 0,
    plannedAim: null,
    trail: [],
    rangeEstimate: createRangeEstimate(),
    hasLastShotHit: false,
    roundEarnings: 0,
    assassinRingIndex: 0,
  } satisfies Partial<Tank>;
}

export function createTank(controller: Controller, teamIndex: number): Tank {
  const statistics = {
    shotCount: 0,
    hitCount: 0,
    damageDealt: 0,
    killCount: 0,
    winCount: 0,
    cash: 0,
    history: [],
    lastAttackerIndex: NO_INDEX,
  };
  const bodyFields = { x: 1, y: 0, angle: 0, facing: 1, health: MAX_HEALTH, maxHealth: MAX_HEALTH };
  return {
    ...createRoundFields(),
    ...statistics,
    ...bodyFields,
    controller,
    body: 'tank',
    team: teamIndex,
    characterIndex: NO_INDEX,
    isAnonymous: false,
    ammo: createAmmoCounts({}),
    weapon: 0,
    lastWeapon: 0,
  };
}

/** Places `tank` at (`x`, `y`) with full health, aiming toward the center of the field. */
export function spawnTank(tank: Tank, x: number, y: number): void {
  const facingSign = x < FIELD_WIDTH / 2 ? 1 : -1;
  const angle = facingSign > 0 ? START_ELEVATION_DEGREES : 180 - START_ELEVATION_DEGREES;
  Object.assign(tank, createRoundFields(), { x, y, facing: facingSign, angle, health: tank.maxHealth });
}

/** Returns the maximum count of every item. */
export function createFullAmmo(): number[] {
  return ITEMS.map(({ packSize }) => (packSize > 0 ? MAX_AMMO : UNLIMITED_AMMO));
}

export function createTanks(
  options: CraterOptions,
  { mode, isClassic, goal, map }: MatchConfig,
  random: Random,
): Tank[] {
  const occupants = getOccupants(options);
  const warLoadout = map && Object.keys(map.kit).length > 0 ? { ...map.kit, pebble: UNLIMITED_AMMO } : WAR_LOADOUT;
  const isNamed = (candidateIndex: number): boolean => occupants.includes(CHARACTER_IDS[candidateIndex]);
  const unassignedCharacterIndices = isClassic
    ? []
    : shuffleInPlace(random, [...CHARACTER_IDS.keys()]).filter((candidateIndex) => !isNamed(candidateIndex));
  const teamIndices = getTeamIndices(options);
  return occupants.map((occupant, tankIndex) => {
    const tank = createTank(getController(options, occupant), teamIndices[tankIndex]);
    if (isClassic) return { ...tank, ammo: Object.values(CLASSIC_LOADOUT) };
    if (goal === 'giant' && tankIndex === 0)
      tank.maxHealth = Math.max(MAX_HEALTH, GIANT_HEALTH_PER_ENEMY * (occupants.length - 1));
    if (occupant === 'dummy') return tank;
    if (occupant !== 'human') {
      const characterIndex = (CHARACTER_IDS as readonly string[]).indexOf(occupant);
      tank.characterIndex =
        characterIndex >= 0
          ? characterIndex
          : (unassignedCharacterIndices.pop() ?? pickItem(random, [...CHARACTER_IDS.keys()]));
      tank.isAnonymous = occupant === 'mystery';
    }
    tank.ammo =
      mode === 'range' ? createFullAmmo() : createAmmoCounts(mode === 'war' ? warLoadout : { fuel: DRAFT_FUEL_COUNT });
    tank.weapon = tank.lastWeapon = SLOT_INDICES.pebble;
    tank.cash = mode === 'war' ? options.cash : 0;
    return tank;
  });
}
