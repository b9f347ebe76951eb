import type { Emit } from '../../../../core/simulation/rules.ts';
import type { CraterEvent } from '../events.ts';
import type { State } from '../state.ts';
import { stepBlasts } from './blasts.ts';
import { resolveDestroyedTanks } from './damage.ts';
import { stepLandslides } from './landslides.ts';
import { stepShells } from './shells.ts';
import { stepTankMovement } from './tank-movement.ts';

/** Steps shells, blasts, landslides and tanks. Returns true while any of them is moving. */
export function stepPhysics(state: State, emit: Emit<CraterEvent>): boolean {
  stepShells(state, emit);
  stepBlasts(state, emit);
  const isSliding = stepLandslides(state, emit);
  const isTankMoving = stepTankMovement(state, emit);
  if (!state.config.isClassic) resolveDestroyedTanks(state, emit);
  return isSliding || isTankMoving || state.shells.length + state.blasts.length > 0;
}
