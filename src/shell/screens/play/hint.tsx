import type { VNode } from 'preact';
import type { Session } from '../../session/session.ts';
import { PromptText } from '../help/prompt-text.tsx';

export function Hint({ session }: { session: Session }): VNode {
  const { hintPosition } = session.game;
  const prompt = session.hints.currentPrompt.value;
  return (
    <p
      class={hintPosition === 'corner' ? 'hint corner' : 'hint'}
      style={{ marginBottom: `${Number(hintPosition) || 0}px` }}
      aria-live="polite"
    >
      {prompt && <PromptText session={session} prompt={prompt} />}
    </p>
  );
}
