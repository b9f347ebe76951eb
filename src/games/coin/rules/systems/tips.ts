// Bonus cents for skilled play, in the modes that have `goldTipCents`.
import type { Point } from '../../../../core/math/geometry.ts';
import type { Emit } from '../../../../core/simulation/rules.ts';
import type { CoinEvent, TipReason } from '../events.ts';
import { toTicks } from '../field.ts';
import { MODE_CONFIGS } from '../modes/config.ts';
import type { State } from '../state.ts';

const STREAK_TIP_INTERVAL = 5;
const MAX_STREAK_CENTS = 20;
const QUICK_KILL_TICKS = toTicks(5);
const QUICK_KILL_CENTS_PER_SECOND = 2;
const SPEED_CENTS_PER_LETTER_WPM = 0.01;
const MAX_TIPPED_WPM = 250;

function awardTip(state: State, reason: TipReason, cents: number, { x, y }: Point, emit: Emit<CoinEvent>): void {
  if (!MODE_CONFIGS[state.mode].goldTipCents || cents <= 0) return;
  state.statistics.cents += cents;
  state.statistics.tipCents += cents;
  emit({ kind: 'tipEarned', reason, cents, x, y });
}

/** Updates `state.goldStreak` for a throw from `position`, and awards a tip every `STREAK_TIP_INTERVAL` gold throws. */
export function awardThrowTips(state: State, position: Point, isGold: boolean, emit: Emit<CoinEvent>): void {
  state.goldStreak = isGold ? state.goldStreak + 1 : 0;
  if (!isGold) return;
  awardTip(state, 'gold', MODE_CONFIGS[state.mode].goldTipCents ?? 0, position, emit);
  if (state.goldStreak % STREAK_TIP_INTERVAL === 0)
    awardTip(state, 'streak', Math.min(MAX_STREAK_CENTS, state.goldStreak), position, emit);
}

/** Awards a tip for each second of `QUICK_KILL_TICKS` that the wrecked ship did not survive. */
export function awardQuickKillTip(state: State, emit: Emit<CoinEvent>): void {
  const cents = Math.ceil((QUICK_KILL_CENTS_PER_SECOND * (QUICK_KILL_TICKS - state.ship.ageTicks)) / toTicks(1));
  if (state.customer.thrownRockCount > 0) awardTip(state, 'quickKill', cents, state.ship, emit);
}

export function awardSpeedTip(
  state: State,
  position: Point,
  letterCount: number,
  wpm: number,
  emit: Emit<CoinEvent>,
): void {
  const cents = Math.floor(letterCount * Math.min(MAX_TIPPED_WPM, wpm) * SPEED_CENTS_PER_LETTER_WPM);
  awardTip(state, 'speed', cents, position, emit);
}
