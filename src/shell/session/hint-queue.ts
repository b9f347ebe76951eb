import { type Signal, signal } from '@preact/signals';
import type { Prompt } from '../../engine/view-context.ts';

const HINT_DURATION_SECONDS = 4.5;
/** The duration while another hint is pending, so that the pending one is not stale when it appears. */
const MIN_HINT_DURATION_SECONDS = 2.8;

/** Shows each hint once per run, one at a time, timed by game time. */
export interface HintQueue {
  currentPrompt: Signal<Prompt | null>;
  addHint(prompt: Prompt | null): void;
  advanceTime(elapsedSeconds: number): void;
  resetHints(): void;
}

export function createHintQueue(): HintQueue {
  const currentPrompt = signal<Prompt | null>(null);
  const seenKeys = new Set<string>();
  const pendingHints: Prompt[] = [];
  let shownSeconds = 0;
  return {
    currentPrompt,
    addHint(prompt) {
      if (!prompt) {
        currentPrompt.value = null;
        pendingHints.length = 0;
        return;
      }
      const key = typeof prompt === 'string' ? prompt : prompt.keyboard;
      if (!seenKeys.has(key)) pendingHints.push(prompt);
      seenKeys.add(key);
    },
    advanceTime(elapsedSeconds) {
      shownSeconds += elapsedSeconds;
      if (
        currentPrompt.peek() &&
        shownSeconds < (pendingHints.length > 0 ? MIN_HINT_DURATION_SECONDS : HINT_DURATION_SECONDS)
      )
        return;
      currentPrompt.value = pendingHints.shift() ?? null;
      shownSeconds = 0;
    },
    resetHints() {
      seenKeys.clear();
      pendingHints.length = 0;
      currentPrompt.value = null;
    },
  };
}
