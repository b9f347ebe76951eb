import type { VNode } from 'preact';
import type { Options } from '../../../core/simulation/rules.ts';
import { activeDevice } from '../../../engine/input/button-state.ts';
import type { Device } from '../../../engine/input/controls.ts';
import { getActionLabel } from '../../../engine/input/labels.ts';
import type { Prompt } from '../../../engine/view-context.ts';
import type { Session } from '../../session/session.ts';

/** Renders the text of `prompt` for `device`, replacing each `{action}` with its key or button. */
export function PromptText({
  session,
  prompt,
  device = activeDevice.value,
}: {
  session: Session;
  prompt: Prompt;
  device?: Device;
}): VNode {
  const template = typeof prompt === 'string' ? prompt : (prompt[device] ?? prompt.keyboard);
  const getActionLabelText = (action: string): string =>
    getActionLabel(session.route.metadata.id, session.game, getDisplayedOptions(session), action, device);
  return (
    <span>
      {template
        .split(/\{(\w+)\}/)
        .map((segment, i) => (i % 2 ? <kbd key={i}>{getActionLabelText(segment)}</kbd> : segment))}
    </span>
  );
}

/**
 * Returns the selected options on the title screen, and otherwise the run's, which a daily run or an editor may have
 * set.
 */
export function getDisplayedOptions({ phase, selectedOptions, runner }: Session): Options {
  return phase.value === 'title' ? selectedOptions.value : runner.run.log.options;
}
