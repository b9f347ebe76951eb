import type { Emit, Skill } from '../../../../core/simulation/rules.ts';
import type { CraterEvent } from '../events.ts';
import { IDLE_INPUT, type Input } from '../input.ts';
import type { State } from '../state.ts';
import { activateAccessory } from '../systems/firing.ts';
import { hasActiveShell } from '../systems/shells.ts';
import { chooseAccessorySlot } from './characters.ts';
import { isSameAim, planShot, stepAimToward } from './shot-planner.ts';

const COMPUTER_PLAN_TICK = 10;
const COMPUTER_MIN_FIRE_TICK = 54;

export function getComputerInput(state: State, tankIndex: number, emit: Emit<CraterEvent>): Input {
  const tank = state.tanks[tankIndex];
  const { turns, isClassic } = state.config;
  // In simultaneous modes, planning is staggered across ticks to bound the cost of one frame.
  const isPlanningTick = turns === 'turns' || state.phaseTicks % state.tanks.length === tankIndex;
  if (!tank.plannedAim) {
    if (
      state.phaseTicks < COMPUTER_PLAN_TICK ||
      !isPlanningTick ||
      tank.reloadTicks > 0 ||
      hasActiveShell(state, tankIndex)
    )
      return IDLE_INPUT;
    for (
      let accessorySlotIndex = chooseAccessorySlot(tank);
      accessorySlotIndex >= 0;
      accessorySlotIndex = chooseAccessorySlot(tank)
    )
      activateAccessory(state, tankIndex, accessorySlotIndex, emit);
    tank.plannedAim = planShot(state, tankIndex, tank.controller as Skill, tank.rangeEstimate, state.random);
  }
  const aim = stepAimToward(tank, tank.plannedAim, isClassic ? 1 : 2);
  const isFireDelayOver = state.phaseTicks >= COMPUTER_MIN_FIRE_TICK * (isClassic ? 1 : 0.75);
  return { ...aim, fire: isFireDelayOver && isSameAim(aim, tank.plannedAim), trade: 0 };
}
