import { emitParticles, emitShockwave, type ParticleEmitter } from '../../../engine/effects/particles.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import { getLifeCount } from '../rules/difficulty.ts';
import type { HushEvent } from '../rules/events.ts';
import { isFinalStoryLevel } from '../rules/levels/index.ts';
import type { State } from '../rules/state.ts';
import { getStars } from './achievements.ts';
import { formatLevelName, getContinueLabel, getDeathMessage } from './messages.ts';
import { ENDING_LINES, getClosingLines, getOpeningLines } from './modes/cave/story-text.ts';
import { ICE, RED, WHITE, YELLOW } from './palette.ts';
import { SOUNDS } from './sounds.ts';

export const IMPACT_SPARKS: ParticleEmitter = {
  kind: 'spark',
  color: ICE,
  count: 3,
  seconds: 0.45,
  size: 1,
  speed: 70,
  drag: 5,
};
export const FLASH_EMITTER: ParticleEmitter = { kind: 'light', color: ICE, count: 1, seconds: 0.4, size: 15 };
export const RING_EMITTER: ParticleEmitter = { kind: 'ring', color: RED, count: 1, seconds: 0.7, size: 60 };
export const EXPLOSION_SPARKS: ParticleEmitter = {
  kind: 'spark',
  color: WHITE,
  count: 60,
  seconds: 1.3,
  size: 1,
  speed: 330,
  drag: 3,
};

/** Plays the effects that are the same in every mode. */
export function handleCommonEvent(context: ViewContext, event: HushEvent, state: State): void {
  const { particles } = context;
  if (event.kind === 'attemptStarted') {
    particles.count = 0;
    context.announceText(
      `${formatLevelName(state)}: ${[`${state.level.title}.`, ...getOpeningLines(state)].join(' ')}`,
    );
  } else if (event.kind === 'died') {
    emitParticles(particles, EXPLOSION_SPARKS, event.x, event.y);
    emitParticles(particles, RING_EMITTER, event.x, event.y, 2.5);
    emitParticles(particles, FLASH_EMITTER, event.x, event.y, 9, 0, RED);
    emitShockwave(particles, event.x, event.y, 280);
    context.playSound(SOUNDS.death);
    context.playStinger('death');
    context.shakeScreen(0.7);
    context.applyHitStop(110);
    const retryText = getLifeCount(state) > 0 ? ` ${getContinueLabel(context)} to try again.` : '';
    context.announceText(`${getDeathMessage(state)}.${retryText}`);
  } else if (event.kind === 'escaped') {
    const exitColor = state.kind === 'cave' ? WHITE : YELLOW;
    emitParticles(particles, EXPLOSION_SPARKS, event.x, event.y, 1, 0, exitColor);
    emitParticles(particles, RING_EMITTER, event.x, event.y, 3, 0, exitColor);
    context.playSound(SOUNDS.escape);
    context.playStinger('clear');
    const starText = state.kind === 'cave' ? `, with ${getStars(state).filter(Boolean).length} of 3 stars` : '';
    const storyLines = isFinalStoryLevel(state) ? ENDING_LINES : getClosingLines(state);
    context.announceText([`You are out${starText}. Score ${state.score}.`, ...storyLines].join(' '));
  }
}
