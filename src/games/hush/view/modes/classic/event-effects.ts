import { getDistance } from '../../../../../core/math/geometry.ts';
import { emitParticles } from '../../../../../engine/effects/particles.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import type { HushEvent } from '../../../rules/events.ts';
import { RAY_RANGE_PX } from '../../../rules/modes/classic/tuning.ts';
import type { ClassicState } from '../../../rules/state.ts';
import { FLASH_EMITTER, IMPACT_SPARKS, RING_EMITTER } from '../../event-effects.ts';
import { RED } from '../../palette.ts';
import { SOUNDS } from '../../sounds.ts';
import { HINTS } from './hints.ts';
import { playSoundAtPosition } from './stereo-audio.ts';

/** The minimum interval between echo sounds, since many rays of one call hit walls at about the same time. */
const ECHO_INTERVAL_TICKS = 5;

export function createClassicEventHandler(context: ViewContext): (event: HushEvent, state: ClassicState) => void {
  const { particles } = context;
  let lastEchoTick = 0;
  let footSideSign = 1;

  return (event, state) => {
    if (event.kind === 'attemptStarted') {
      lastEchoTick = 0;
      return;
    }
    if (event.kind === 'habitLearned') return;
    const { x, y } = event;
    switch (event.kind) {
      case 'called':
        if (event.owner === 'monster') {
          playSoundAtPosition(context, state, SOUNDS.roar, event);
          return;
        }
        context.playSound(SOUNDS.call);
        context.showHint(HINTS.walk);
        return emitParticles(particles, FLASH_EMITTER, x, y, 4);
      case 'echoed':
        if (event.owner === 'monster') return emitParticles(particles, FLASH_EMITTER, x, y, 0.9, 0, RED);
        emitParticles(particles, IMPACT_SPARKS, x, y);
        emitParticles(particles, FLASH_EMITTER, x, y);
        if (state.tick - lastEchoTick < ECHO_INTERVAL_TICKS) return;
        lastEchoTick = state.tick;
        // A nearer wall echoes at a higher pitch.
        return playSoundAtPosition(
          context,
          state,
          SOUNDS.echo,
          event,
          2 ** (-getDistance(event, state.player) / RAY_RANGE_PX),
        );
      case 'stepped':
        footSideSign = -footSideSign;
        return context.playSound(SOUNDS.step, footSideSign * 0.15);
      case 'monsterWoke':
        emitParticles(particles, RING_EMITTER, x, y);
        emitParticles(particles, IMPACT_SPARKS, x, y, 3, 0, RED);
        playSoundAtPosition(context, state, SOUNDS.growl, event);
        context.shakeScreen(0.25);
        context.showHint(HINTS.woke);
        return context.announceText('Something has woken.');
    }
  };
}
