import { toPitchRatio } from '../../../../engine/audio/sound.ts';
import { showFloatingText } from '../../../../engine/effects/floating-text.ts';
import { emitParticles, type ParticleEmitter } from '../../../../engine/effects/particles.ts';
import type { ViewContext } from '../../../../engine/view-context.ts';
import type { CoinEvent, TipReason } from '../../rules/events.ts';
import type { State } from '../../rules/state.ts';
import { type CabinetLayout, toWorldPoint } from '../camera.ts';
import { AIM_BLUE, COIN_GOLD } from '../palette.ts';
import { SOUNDS } from '../sounds.ts';

const MAX_COIN_COUNT = 12;
const MAX_STREAK_SEMITONES = 12;
/** Scales a label's position toward the center, so that the label does not overlap the rail rocks. */
const LABEL_POSITION_SCALE = 0.7;
/** Upward offset of a `quickKill` label, so that the label does not overlap the explosion. */
const QUICK_KILL_OFFSET_PX = 70;
const TIP_EMITTER: ParticleEmitter = {
  kind: 'dot',
  color: COIN_GOLD,
  count: 1,
  seconds: 0.8,
  size: 4,
  speed: 300,
  spread: 1.8,
  gravity: 800,
};
const TIP_STYLES: Record<TipReason, { label: string; size: number; color: number }> = {
  gold: { label: 'GOLD', size: 13, color: COIN_GOLD },
  speed: { label: 'SPEED', size: 13, color: AIM_BLUE },
  streak: { label: 'IN A ROW', size: 20, color: COIN_GOLD },
  quickKill: { label: 'QUICK KILL', size: 18, color: COIN_GOLD },
};

/** Shows the reason and amount of a `tipEarned` event, and ignores other events. */
export function handleTipEvent(
  context: ViewContext,
  layout: CabinetLayout,
  event: CoinEvent,
  { goldStreak }: State,
): void {
  if (event.kind !== 'tipEarned') return;
  const { label, size, color } = TIP_STYLES[event.reason];
  const { x, y: eventY } = toWorldPoint(layout, event.x * LABEL_POSITION_SCALE, event.y * LABEL_POSITION_SCALE);
  const y = event.reason === 'quickKill' ? eventY - QUICK_KILL_OFFSET_PX : eventY;
  const prefix = event.reason === 'streak' ? `${goldStreak} ` : '';
  showFloatingText(context.floatingTexts, `${prefix}${label} +${event.cents}¢`, { x, y, size, color });
  emitParticles(
    context.particles,
    { ...TIP_EMITTER, count: Math.min(MAX_COIN_COUNT, event.cents) },
    x,
    y,
    1,
    -Math.PI / 2,
  );
  const pitchRatio = toPitchRatio(Math.min(MAX_STREAK_SEMITONES, goldStreak));
  if (event.reason !== 'speed') context.playSound(SOUNDS.coin, 0, pitchRatio, event.reason === 'gold' ? 0.2 : 0.6);
}
