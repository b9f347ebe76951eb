import { loadRulesModules } from '../../../core/lazy-module.ts';
import { createRun, type Run } from '../../../core/simulation/run.ts';
import { solveShot } from '../rules/ai/solver.ts';
import type { CraterEvent } from '../rules/events.ts';
import { rules } from '../rules/index.ts';
import { IDLE_INPUT, type Input } from '../rules/input.ts';
import { createAmmoCounts, type ItemId, SLOT_INDICES, UNLIMITED_AMMO } from '../rules/items/catalog.ts';
import type { Aim, State } from '../rules/state.ts';
import { getTankCenter } from '../rules/systems/collisions.ts';
import { fillColumn, getColumn } from '../rules/terrain/ground.ts';
import { FIELD_WIDTH } from '../rules/tuning.ts';

await loadRulesModules(rules);

export const GROUND_Y = 340;

export type SurfaceFunction = (x: number) => number;

export function createTestRun(options: object = {}, seed = 1): Run<State, Input, CraterEvent> {
  return createRun('crater', rules, options, seed);
}

export function getHealths({ tanks }: State): number[] {
  return tanks.map(({ health }) => health);
}

export function filterByKind(events: CraterEvent[], expectedKind: CraterEvent['kind']): CraterEvent[] {
  return events.filter(({ kind }) => kind === expectedKind);
}

/** Replaces the terrain with `getSurfaceY`, and positions the tanks on the surface at `tankXs`. */
export function replaceTerrain({ ground, tanks }: State, tankXs: number[], getSurfaceY: SurfaceFunction): void {
  for (let x = 0; x < FIELD_WIDTH; x++) fillColumn(getColumn(ground, x), getSurfaceY, x + 0.5);
  for (const [i, x] of tankXs.entries()) Object.assign(tanks[i], { x, y: Math.round(getSurfaceY(x + 0.5)) });
  ground.edits = [];
}

/** Creates a war of human tanks at `tankXs`, in index turn order, with only Pebbles and no wind. */
export function createTestState(
  tankXs = [100, 400],
  options: object = {},
  getSurfaceY: SurfaceFunction = () => GROUND_Y,
): State {
  const occupants = Object.fromEntries(tankXs.map((_, i) => [`tank${i + 1}`, 'human']));
  const defaults = { tanks: tankXs.length, world: 'hills', walls: 'concrete', wind: 'calm' };
  const { state } = createTestRun({ ...defaults, ...occupants, ...options });
  replaceTerrain(state, tankXs, getSurfaceY);
  for (const tank of state.tanks) tank.ammo = createAmmoCounts({ pebble: UNLIMITED_AMMO });
  state.turnOrder = [...tankXs.keys()];
  state.activeTankIndex = 0;
  state.phaseTicks = 20;
  return state;
}

/** Steps one tick with `input` on `seatIndex`, or on every seat if `seatIndex` is null, and returns the events. */
export function stepWithInput(
  state: State,
  input: Partial<Input> = {},
  seatIndex: number | null = state.activeTankIndex,
): CraterEvent[] {
  const events: CraterEvent[] = [];
  const inputs = state.tanks.map((_, i) =>
    seatIndex === null || i === seatIndex ? { ...IDLE_INPUT, ...input } : IDLE_INPUT,
  );
  rules.stepState(state, inputs, (event) => events.push(event));
  return events;
}

export function stepIdleTicks(state: State, tickCount: number): CraterEvent[] {
  return Array.from({ length: tickCount }, () => stepWithInput(state)).flat();
}

/** Ensures that the active tank owns item `id`, activates the item, and returns the events until the shot has ended. */
export function useItem(state: State, id: ItemId, aim: Partial<Aim> = {}): CraterEvent[] {
  state.tanks[state.activeTankIndex].ammo[SLOT_INDICES[id]] ||= 1;
  const events = stepWithInput(state, { ...aim, weapon: SLOT_INDICES[id], fire: true });
  while (state.phase === 'shot' || state.phase === 'cooldown') events.push(...stepWithInput(state));
  return [...events, ...stepIdleTicks(state, 25)];
}

/** Returns a 55° aim at the point `undershootPx` to the left of the target tank. */
export function computeLobAim(state: State, targetIndex = 1, undershootPx = 0): Omit<Aim, 'weapon'> {
  const { x, y } = getTankCenter(state.tanks[targetIndex]);
  const { angle, power } = solveShot(state, state.activeTankIndex, { x: x - undershootPx, y }, state.wind, [55]);
  return { angle, power };
}
