import { getLevelInLoop, getLoopIndex } from '../rules/levels/sets.ts';
import { getMode } from '../rules/modes/index.ts';
import type { State } from '../rules/state.ts';
import type { ViewState } from './view-state.ts';

export function getLevelTitle({ overdrive }: ViewState, state: State): string {
  return overdrive?.getLevelTitle(state) ?? state.well.name;
}

/** The name of `level` in the mode of `state`. */
export function getLevelName(state: State, level: number): string {
  const isSecondLoop = getMode(state).hasOverdriveRules && getLoopIndex(level) > 0;
  return isSecondLoop ? `Level 2-${getLevelInLoop(level)}` : `Level ${level}`;
}

export function getLevelLabel(state: State): string {
  return state.bonusRound ? 'Bonus' : getLevelName(state, state.level);
}
