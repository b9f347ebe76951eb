import type { Prompt } from '../../../engine/view-context.ts';
import type { ViewState } from './view-state.ts';

/** The time for which a hint can be replaced only by an urgent one. */
const HINT_COOLDOWN_SECONDS = 3;

/**
 * Shows `prompt` at once or not at all, so that a hint never appears after its cause has passed. A hint that was not
 * shown remains available for its next cause.
 */
export function showHint(view: ViewState, prompt: Prompt, isUrgent = false): void {
  if (view.shownHints.has(prompt) || (view.hintCooldownSeconds > 0 && !isUrgent)) return;
  view.shownHints.add(prompt);
  view.hintCooldownSeconds = HINT_COOLDOWN_SECONDS;
  view.context.showHint(null);
  view.context.showHint(prompt);
}
