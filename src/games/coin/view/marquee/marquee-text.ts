import type { ViewContext } from '../../../../engine/view-context.ts';
import { toTicks } from '../../rules/field.ts';
import type { State } from '../../rules/state.ts';
import type { ModeView } from '../modes/mode-view.ts';
import { FAIL_RED } from '../palette.ts';
import { SOUNDS } from '../sounds.ts';
import { getScoringWarning, selectMessage } from './messages.ts';
import { createTauntPicker } from './taunt-picker.ts';

/** Minimum display time of a message, unless the next message is urgent. */
const MIN_DISPLAY_SECONDS = 2.2;
const UPDATE_INTERVAL_TICKS = 4;

export interface MarqueeText {
  lines: string[];
  color: number;
  ageSeconds: number;
}

/** Returns a per-frame callback that selects the marquee's message and announces each change. */
export function createMarqueeUpdater(
  context: ViewContext,
  seed: number,
  modeView?: ModeView,
): (state: State, elapsedSeconds: number) => MarqueeText {
  const pickTaunt = createTauntPicker(seed);
  let marqueeText: MarqueeText = { lines: [], color: 0, ageSeconds: MIN_DISPLAY_SECONDS };
  let currentAnnouncement = '';
  let lastUpdateTick = -UPDATE_INTERVAL_TICKS;
  return (state, elapsedSeconds) => {
    marqueeText.ageSeconds += elapsedSeconds;
    if (Math.abs(state.tick - lastUpdateTick) < UPDATE_INTERVAL_TICKS) return marqueeText;
    lastUpdateTick = state.tick;
    const { lines, color } =
      getScoringWarning(state) ??
      modeView?.getMessage?.(state) ??
      selectMessage(state, modeView?.getThrowerDevice?.(state) ?? context.device, pickTaunt);
    const isUrgent = color === FAIL_RED || state.phaseTicks < 10 || state.ship.wreckTicks > toTicks(1.8);
    const announcement = lines.join('. ').toLowerCase();
    if (announcement === currentAnnouncement || (marqueeText.ageSeconds < MIN_DISPLAY_SECONDS && !isUrgent))
      return marqueeText;
    currentAnnouncement = announcement;
    context.playSound(SOUNDS.chirp);
    context.announceText(announcement);
    marqueeText = { lines, color, ageSeconds: 0 };
    return marqueeText;
  };
}
