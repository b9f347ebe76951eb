import type { Emit } from '../../../core/simulation/rules.ts';
import type { CraterEvent } from './events.ts';
import type { Input } from './input.ts';
import { stepDraft } from './modes/draft/draft.ts';
import { PLAYER_TEAM } from './modes/missions/goals.ts';
import { stepShop } from './modes/war/shop.ts';
import type { State } from './state.ts';
import { stepAim } from './systems/aiming.ts';
import { beginTurn, enterPhase } from './systems/phases.ts';
import { stepPhysics } from './systems/physics.ts';
import { advanceAfterRound, endRound, endTurn } from './systems/turns.ts';
import { COOLDOWN_TICKS, ENDING_TICKS, KILL_CAM_TICKS } from './tuning.ts';

/** Earlier fire input is ignored, so that a press for the last shot does not skip the ending. */
const MIN_SKIP_TICK = 45;
const MIN_BRIEFING_TICKS = 20;
/** Added to `ENDING_TICKS` in a mission, to display the star results. */
const DEBRIEFING_TICKS = 150;

export function stepState(state: State, inputs: readonly Input[], emit: Emit<CraterEvent>): void {
  state.phaseTicks++;
  switch (state.phase) {
    case 'briefing':
      if (inputs[0].fire && state.phaseTicks >= MIN_BRIEFING_TICKS) beginTurn(state, emit);
      break;
    case 'draft':
      stepDraft(state, inputs, emit);
      break;
    case 'shop':
      stepShop(state, inputs, emit);
      break;
    case 'aim':
      stepAim(state, inputs, emit);
      break;
    case 'shot':
      if (!stepPhysics(state, emit)) enterPhase(state, 'cooldown');
      break;
    case 'cooldown':
      if (state.phaseTicks < COOLDOWN_TICKS) break;
      if (state.config.turns === 'live') endRound(state, emit);
      else endTurn(state, emit);
      break;
    case 'ending': {
      const isSkipped =
        !state.config.isClassic && state.phaseTicks >= MIN_SKIP_TICK && inputs.some((input) => input.fire);
      const extraTicks =
        (hasKillCam(state) ? KILL_CAM_TICKS : 0) +
        (state.config.mode === 'missions' && state.winningTeam === PLAYER_TEAM ? DEBRIEFING_TICKS : 0);
      if (isSkipped || state.phaseTicks >= ENDING_TICKS + extraTicks) advanceAfterRound(state, emit);
      break;
    }
  }
}

/** Whether the `ending` phase is extended by `KILL_CAM_TICKS`. */
export function hasKillCam({ isLastDeathByAttack, config }: State): boolean {
  return isLastDeathByAttack && !config.isClassic;
}
