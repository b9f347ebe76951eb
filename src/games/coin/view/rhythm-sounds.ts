import type { ViewContext } from '../../../engine/view-context.ts';
import { getComboGoal } from '../rules/difficulty.ts';
import type { State } from '../rules/state.ts';
import { SOUNDS } from './sounds.ts';

const MAX_BEATS_PER_SECOND = 6;
const WARBLE_SECONDS = 1.2;
const HIGH_BEAT_PITCH_RATIO = 100 / 94;

/** Returns a per-frame callback that plays the UFO warble, or else a heartbeat whose rate follows the combo. */
export function createRhythmSounds(context: ViewContext): (state: State, elapsedSeconds: number) => void {
  let beatPosition = 0;
  let warbleCooldownSeconds = 0;
  return (state, elapsedSeconds) => {
    const { phase, ufos, combo } = state;
    if (phase !== 'playing') return;
    warbleCooldownSeconds -= elapsedSeconds;
    if (ufos.length > 0) {
      if (warbleCooldownSeconds > 0) return;
      warbleCooldownSeconds = WARBLE_SECONDS;
      context.playSound(SOUNDS.warble);
      return;
    }
    const previousBeatIndex = Math.floor(beatPosition);
    beatPosition += elapsedSeconds * MAX_BEATS_PER_SECOND * Math.min(1, combo / Math.max(1, getComboGoal(state) - 1));
    if (Math.floor(beatPosition) > previousBeatIndex)
      context.playSound(SOUNDS.heartbeat, 0, previousBeatIndex % 2 ? HIGH_BEAT_PITCH_RATIO : 1);
  };
}
