import type { Emit } from '../../../../../core/simulation/rules.ts';
import { chooseNextPurchase } from '../../ai/characters.ts';
import type { CraterEvent } from '../../events.ts';
import { type Input, UNCHANGED } from '../../input.ts';
import type { State } from '../../state.ts';
import { tradeItem } from '../../systems/economy.ts';
import { getSeatIndex } from '../../systems/teams.ts';
import { beginRound } from '../../systems/turns.ts';
import { FIRE_LOCKOUT_TICKS } from '../../tuning.ts';

export function stepShop(state: State, inputs: readonly Input[], emit: Emit<CraterEvent>): void {
  for (const [tankIndex, tank] of state.tanks.entries()) {
    if (tank.isReady) continue;
    const input = inputs[getSeatIndex(state, tankIndex)];
    const slotIndex = input?.weapon ?? chooseNextPurchase(tank, state.random);
    const tradeDirection = input?.trade ?? 1;
    if (slotIndex !== UNCHANGED && tradeDirection !== 0) tradeItem(state, tankIndex, slotIndex, tradeDirection, emit);
    tank.isReady = input ? input.fire && state.phaseTicks >= FIRE_LOCKOUT_TICKS : slotIndex === UNCHANGED;
  }
  if (state.tanks.every((tank) => tank.isReady)) beginRound(state, emit);
}
