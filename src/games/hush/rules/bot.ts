import type { InputSource, Skill } from '../../../core/simulation/rules.ts';
import type { Input } from './input.ts';
import { createCaveBot } from './modes/cave/bot/index.ts';
import { CLASSIC_RULES_MODULE } from './modules.ts';
import type { ClassicState, State } from './state.ts';

/** Returns a bot that delegates to the cave bot or the classic bot, according to the state. */
export function createBot(skill: Skill, seed: number): InputSource<State, Input> {
  const getCaveInput = createCaveBot(skill, seed);
  let getClassicInput: InputSource<ClassicState, Input> | undefined;
  return (state, seatIndex) => {
    if (state.kind === 'cave') return getCaveInput(state, seatIndex);
    getClassicInput ??= CLASSIC_RULES_MODULE.get().createClassicBot(skill, seed);
    return getClassicInput(state, seatIndex);
  };
}
