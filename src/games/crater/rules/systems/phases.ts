import type { Emit } from '../../../../core/simulation/rules.ts';
import { saveCheckpoint } from '../checkpoint.ts';
import type { CraterEvent } from '../events.ts';
import { type Checkpoint, NO_INDEX, type State } from '../state.ts';
import { advanceActiveTank } from './teams.ts';

export function enterPhase(state: State, phase: State['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

/** Enters a phase that has no active shells, and saves a checkpoint. */
export function enterCheckpointPhase(state: State, phase: Checkpoint['phase']): void {
  enterPhase(state, phase);
  state.lastBlastOwnerIndex = state.winningTeam = NO_INDEX;
  state.isLastDeathByAttack = false;
  saveCheckpoint(state, phase);
}

export function beginTurn(state: State, emit: Emit<CraterEvent>): void {
  if (state.config.turns !== 'turns') advanceActiveTank(state, state.turnOrder.at(-1) ?? 0);
  enterCheckpointPhase(state, 'aim');
  emit({ kind: 'turnStarted', tankIndex: state.activeTankIndex });
}
