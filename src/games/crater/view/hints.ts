import type { Prompt } from '../../../engine/view-context.ts';
import type { State } from '../rules/state.ts';
import { canAim, getSeatIndex, hasFrost } from '../rules/systems/teams.ts';
import { TURN_CYCLES_BEFORE_FROST } from '../rules/tuning.ts';
import type { Battlefield } from './battlefield.ts';
import { AIM_HINT } from './help.ts';
import { FROST_WARNING_CYCLES } from './hud.ts';
import { LAST_HINTED_MISSION } from './layout.ts';

const CORRECTION_HINT: Prompt = {
  keyboard: 'The dots are your last shot. Hold {fine} for fine steps',
  mouse: 'The dots are your last shot. Pull to the small ring to repeat it',
  touch: 'The dots are your last shot. − and + fine-tune it',
};
const WEAPON_HINT: Prompt = {
  keyboard: 'Got the range? {previous} and {next} pick a bigger weapon',
  mouse: 'Got the range? Click a bigger weapon in the bar',
  touch: 'Got the range? Tap a bigger weapon in the bar',
};
const WAITING_HINT: Prompt = {
  keyboard: 'You can aim while the others fire. Hold {faster} to hurry the bots',
  mouse: 'You can aim while the others fire. Hold Faster to hurry the bots',
  touch: 'You can aim while the others fire. Hold Faster to hurry the bots',
};
const TURN_HINTS: Prompt[] = [
  AIM_HINT,
  CORRECTION_HINT,
  WEAPON_HINT,
  'Wind bends a shot. Watch the arrows, top left',
  WAITING_HINT,
];
const MINIMAP_HINT = 'Touch the small map to look at any part of the field';
const FROST_HINT = 'Night is near. In three turns the frost starts to bite every tank';

/** Shows one hint during each of a local player's first turns, and hides the hint when the turn ends. */
export function updateHint({ context, localSeats, layout }: Battlefield, state: State): void {
  const { activeTankIndex, turnCycle, round, config } = state;
  const isLocalTurn = canAim(state, activeTankIndex) && localSeats.has(getSeatIndex(state, activeTankIndex));
  // After the first two attempts at puzzle 1, the puzzle card replaces the hints.
  if (
    !isLocalTurn ||
    (config.mode === 'puzzles' && (round > 1 || turnCycle > 2)) ||
    (config.mode === 'missions' && round > LAST_HINTED_MISSION)
  )
    context.showHint(null);
  else if (turnCycle === TURN_CYCLES_BEFORE_FROST + 1 - FROST_WARNING_CYCLES && hasFrost(state))
    context.showHint(FROST_HINT);
  else if (turnCycle <= TURN_HINTS.length && (turnCycle < TURN_HINTS.length || state.turnOrder.length > 1))
    context.showHint(TURN_HINTS[turnCycle - 1]);
  else if (layout.minimap.height > 0) context.showHint(MINIMAP_HINT);
}
