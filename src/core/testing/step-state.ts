import { createIdleInput } from '../simulation/input-spec.ts';
import type { Options, Rules } from '../simulation/rules.ts';

/**
 * Steps `state` with constant `heldInputs`, one per seat, whose omitted fields are idle. Returns the emitted events.
 */
export function stepStateForTicks<State, Input, Event, Opts extends Options>(
  rules: Rules<State, Input, Event, Opts>,
  state: State,
  tickCount: number,
  heldInputs: Partial<Input>[],
): Event[] {
  const events: Event[] = [];
  const inputs = heldInputs.map((input) => ({ ...createIdleInput(rules.inputSpec), ...input }));
  for (let tick = 0; tick < tickCount; tick++) rules.stepState(state, inputs, (event) => events.push(event));
  return events;
}
