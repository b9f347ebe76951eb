// Input sources without reaction delay or errors. Each source isolates one skill.
import { createIdleInput } from '../../../core/simulation/input-spec.ts';
import type { InputSource } from '../../../core/simulation/rules.ts';
import { rules } from '../rules/index.ts';
import type { Input } from '../rules/input.ts';
import type { State } from '../rules/state.ts';
import { isGoldThrow, isInRedZone, MAX_FORCE } from '../rules/systems/rail.ts';
import { getExpectedKey } from '../rules/typing/typing-bot.ts';
import { computeWpm } from '../rules/typing/typing-state.ts';

const THROW_INTERVAL_TICKS = 6;

/** Returns an input source that types the result of `getExpectedKey` at a constant `wpm`. */
export function createFlawlessTypist(wpm: number): InputSource<State, Input> {
  const keysPerTick = wpm / computeWpm(1, 1);
  let keyPressAccumulator = 1;
  return (state) => {
    const input = { ...createIdleInput(rules.inputSpec), skip: true };
    const key = getExpectedKey(state);
    if (key) keyPressAccumulator += keysPerTick;
    if (!key || keyPressAccumulator < 1) return input;
    keyPressAccumulator--;
    return { ...input, typed: key };
  };
}

/** Throws each rock that aims at the ship and, if `shouldWaitForGold`, has gold force. Buys as the regular bot. */
export function createScriptedThrower(seed: number, shouldWaitForGold: boolean): InputSource<State, Input> {
  const getBotInput = rules.createBot('regular', seed);
  return (state, seat) => {
    const rock = state.railRocks.find(
      (candidate) =>
        !isInRedZone(candidate) && isGoldThrow(shouldWaitForGold ? candidate : { ...candidate, force: MAX_FORCE }),
    );
    return { ...getBotInput(state, seat), typed: rock && state.tick % THROW_INTERVAL_TICKS === 0 ? rock.label : '' };
  };
}
