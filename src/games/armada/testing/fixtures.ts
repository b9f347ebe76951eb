import type { Point } from '../../../core/math/geometry.ts';
import { resolveOptions } from '../../../core/simulation/options.ts';
import { ignoreEvent } from '../../../core/simulation/run.ts';
import { stepStateForTicks } from '../../../core/testing/step-state.ts';
import type { AlienTypeId } from '../rules/alien-types.ts';
import { createBody } from '../rules/body.ts';
import type { ArmadaEvent } from '../rules/events.ts';
import { getCellIndex } from '../rules/field.ts';
import { GUN_TYPES, type GunId } from '../rules/gun-types.ts';
import { rules } from '../rules/index.ts';
import type { Input } from '../rules/input.ts';
import { getBossLevel, SECTOR_TIERS, type SectorId } from '../rules/levels/sectors.ts';
import type { ArmadaOptions } from '../rules/options.ts';
import type { ShipTypeId } from '../rules/ship-types.ts';
import type { Alien, Hazard, State } from '../rules/state.ts';
import { killAlien } from '../rules/systems/damage.ts';
import { spawnAlien } from '../rules/systems/spawning.ts';

const UNREACHABLE_TICK_COUNT = 1e9;
const MAX_PHASE_WAIT_TICKS = 4000;

export function createClassicState(level = 1, seed = 1): State {
  return createFightingState('classic', level, 1, seed);
}

export function createInvulnerableClassicState(level = 1, seed = 1): State {
  return makeShipsInvulnerable(createClassicState(level, seed));
}

/** Creates a Classic state with no activity. One alien that never spawns prevents the wave from ending. */
export function createEmptyClassicState(): State {
  const state = createClassicState();
  state.aliens = [];
  state.squads = [];
  state.stepTicks = -UNREACHABLE_TICK_COUNT;
  addDriftingAlien(state, 0, 0).spawnDelayTicks = UNREACHABLE_TICK_COUNT;
  return state;
}

export function addDriftingAlien(state: State, x: number, y: number, vx = 0, vy = 0): Alien {
  return spawnAlien(state, 'brute', x, y, { kind: 'drift', vx, vy });
}

export function addHazard(state: State, kind: Hazard['kind'], x: number, y: number, vy = 10): void {
  state.hazards.push(createBody(x, y, 3, 7, { id: state.nextId++, kind, vx: 0, vy, ageTicks: 0, style: null }));
}

export function stepTicks(state: State, tickCount: number, input: Partial<Input> = {}): ArmadaEvent[] {
  return stepStateForTicks(rules, state, tickCount, [input, {}]);
}

/** Creates a state of `mode` on the first tick of the `fighting` phase. */
export function createFightingState(mode: string, level = 1, playerCount = 1, seed = 1): State {
  return createFightingStateWithOptions({ mode, level, players: playerCount }, seed);
}

export function createFightingStateWithOptions(options: Partial<ArmadaOptions>, seed = 1): State {
  const state = rules.createState(resolveOptions(rules, options), seed);
  state.phase = 'fighting';
  return state;
}

/** Creates a campaign state with no activity. One alien that never spawns prevents the wave from ending. */
export function createEmptySwarmState(playerCount = 1, shipTypeId: ShipTypeId = 'lancer'): State {
  const state = createFightingStateWithOptions({ players: playerCount, ship: shipTypeId });
  state.aliens.length = 1;
  state.aliens[0].spawnDelayTicks = state.difficulty.bombIntervalTicks = UNREACHABLE_TICK_COUNT;
  return state;
}

export function addStationaryAlien(state: State, typeId: AlienTypeId, x = 100, y = 200): Alien {
  return spawnAlien(state, typeId, x, y, { kind: 'drift', vx: 0, vy: 0 });
}

export function addShot(state: State, x: number, y: number, gunId: GunId, damage: number, halfHeight = 2): void {
  state.shots.push(
    createBody(x, y, 2, halfHeight, {
      seat: 0,
      gun: gunId,
      damage,
      vx: 0,
      speed: GUN_TYPES[gunId].speed,
      pierceCount: 0,
      hasHit: false,
    }),
  );
}

/** Adds a shot 8 units below (`x`, `y`), steps one tick and returns its events. */
export function shootBody(state: State, { x, y }: Point, gunId: GunId = 'ion', damage = 100): ArmadaEvent[] {
  addShot(state, x, y + 8, gunId, damage);
  return stepTicks(state, 1);
}

export function getNotifications(events: ArmadaEvent[]): string[] {
  return events.flatMap((event) => (event.kind === 'notification' ? [event.notification] : []));
}

export function makeShipsInvulnerable(state: State): State {
  for (const ship of state.ships) ship.invulnerableTicks = UNREACHABLE_TICK_COUNT;
  return state;
}

/** Like `shootBody`, with a shot of Classic's gun. */
export function shootWithClassicGun(state: State, { x, y }: Point): ArmadaEvent[] {
  return shootBody(state, { x, y: y + 4 }, 'single', 1);
}

/** Adds a stationary alien of each of `typeIds` in turn and shoots that alien once. Returns the events. */
export function spawnAndShootAliens(state: State, ...typeIds: AlienTypeId[]): ArmadaEvent[] {
  return typeIds.flatMap((typeId) => shootBody(state, addStationaryAlien(state, typeId)));
}

export function getAlienCells(state: State): [columnIndex: number, rowIndex: number][] {
  return state.aliens.map(({ x, y }) => [getCellIndex(x), getCellIndex(y)]);
}

export function filterEvents(events: ArmadaEvent[], kind: ArmadaEvent['kind']): ArmadaEvent[] {
  return events.filter((event) => event.kind === kind);
}

/** Returns the points of the first `alienKilled` event, if any. */
export function getKillPoints(events: ArmadaEvent[]): number | undefined {
  return events.find((event) => event.kind === 'alienKilled')?.points;
}

/** Returns the options that start the campaign at the boss of `sectorId`. */
export function getBossOptions(sectorId: SectorId): Partial<ArmadaOptions> {
  return {
    level: getBossLevel(sectorId),
    branch: Math.max(...SECTOR_TIERS.map((sectorIds) => sectorIds.indexOf(sectorId))),
  };
}

/** Kills the boss regardless of its shield, steps one tick and returns its events. */
export function defeatBoss(state: State): ArmadaEvent[] {
  killAlien(state, state.aliens[0], state.ships[0], ignoreEvent);
  return stepTicks(state, 1);
}

/** Steps with `input` until `state` is in `phase`. */
export function stepUntilPhase(state: State, phase: State['phase'], input: Partial<Input> = {}): ArmadaEvent[] {
  const events: ArmadaEvent[] = [];
  for (let tickCount = 0; state.phase !== phase; tickCount++) {
    if (tickCount === MAX_PHASE_WAIT_TICKS)
      throw new Error(`The phase is ${state.phase}, not ${phase}, after ${tickCount} ticks.`);
    events.push(...stepTicks(state, 1, input));
  }
  return events;
}
