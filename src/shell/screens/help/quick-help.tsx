import type { VNode } from 'preact';
import type { Session } from '../../session/session.ts';
import { getDisplayedOptions, PromptText } from './prompt-text.tsx';

const MAX_CONTROL_COUNT = 3;
const MAX_TIP_COUNT = 2;

/** The first controls and tips, in the footer of the title and game-over screens. */
export function QuickHelp({ session }: { session: Session }): VNode {
  const { game } = session;
  const { controls, tips, credit } = game.getHelp(getDisplayedOptions(session));
  return (
    <footer class="quick-help">
      {controls.slice(0, MAX_CONTROL_COUNT).map((prompt) => (
        <p key={prompt}>
          <PromptText session={session} prompt={prompt} />
        </p>
      ))}
      <p class="secondary-text tips">{tips.slice(0, MAX_TIP_COUNT).join(' ')}</p>
      <p class="secondary-text credit">{credit}</p>
    </footer>
  );
}
