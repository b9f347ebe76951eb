import { ignoreEvent } from '../../../core/simulation/run.ts';
import type { CraterEvent } from '../rules/events.ts';
import type { Input } from '../rules/input.ts';
import { SLOT_INDICES } from '../rules/items/catalog.ts';
import { PAYLOADS, type WeaponId } from '../rules/items/payloads.ts';
import type { State } from '../rules/state.ts';
import { addBlast } from '../rules/systems/blasts.ts';
import { FIRE_LOCKOUT_TICKS } from '../rules/tuning.ts';
import { createTestRun, filterByKind, replaceTerrain, type SurfaceFunction, stepWithInput } from './fixtures.ts';

export const CLASSIC_GROUND_Y = 400;

/** Creates a classic match of human tanks at `tankXs`, with no wind. */
export function createClassicState(tankXs = [60, 580], getSurfaceY: SurfaceFunction = () => CLASSIC_GROUND_Y): State {
  const controllers = Object.fromEntries(tankXs.map((_, i) => [`player${i + 1}`, 'human']));
  const { state } = createTestRun({ mode: 'classic', ...controllers });
  replaceTerrain(state, tankXs, getSurfaceY);
  state.wind = 0;
  return state;
}

export function stepAllSeats(state: State, input: Partial<Input> = {}): CraterEvent[] {
  return stepWithInput(state, input, null);
}

export function fireShot(state: State, angle: number, power: number, weaponId: WeaponId = 'shell'): CraterEvent[] {
  state.phaseTicks = FIRE_LOCKOUT_TICKS;
  return stepAllSeats(state, { angle, power, weapon: SLOT_INDICES[weaponId], fire: true });
}

export function stepUntilNextTurn(state: State): CraterEvent[] {
  const events: CraterEvent[] = [];
  while (state.phase !== 'aim' && state.phase !== 'over') events.push(...stepAllSeats(state));
  return events;
}

export function playShot(state: State, angle: number, power: number, weaponId?: WeaponId): CraterEvent[] {
  return [...fireShot(state, angle, power, weaponId), ...stepUntilNextTurn(state)];
}

export function getBlastEvents(events: CraterEvent[]): CraterEvent[] {
  return filterByKind(events, 'detonated');
}

/** Starts a Shell blast owned by the active tank at (`x`, `y`). */
export function addBlastAt(state: State, x: number, y: number): void {
  state.phase = 'shot';
  addBlast(state, { x, y }, 'shell', PAYLOADS.shell.radius, state.activeTankIndex, ignoreEvent);
}
