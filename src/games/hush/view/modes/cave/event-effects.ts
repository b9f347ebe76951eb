import type { Point } from '../../../../../core/math/geometry.ts';
import { emitParticles, type ParticleEmitter } from '../../../../../engine/effects/particles.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import type { Habit } from '../../../rules/checkpoint.ts';
import type { HushEvent } from '../../../rules/events.ts';
import { HEARING_RANGE_PX, NOISES, type NoiseKind } from '../../../rules/modes/cave/tuning.ts';
import type { CaveState } from '../../../rules/state.ts';
import { EXPLOSION_SPARKS, IMPACT_SPARKS, RING_EMITTER } from '../../event-effects.ts';
import { BLUE, BONE, GREEN, MAGENTA, ORANGE, RED, YELLOW } from '../../palette.ts';
import { SOUNDS } from '../../sounds.ts';
import { getAcoustics, getChamberSounds } from './acoustics.ts';
import { CAVE_SOUNDS } from './sounds/index.ts';
import type { SpatialListener } from './spatial-listener.ts';

const ECHO_INTERVAL_TICKS = 9;
/** The minimum interval between two occurrences of a warning for its caption to be announced again. */
const ANNOUNCEMENT_GAP_TICKS = 180;
const ANNOUNCED_WARNINGS: NoiseKind[] = ['rush', 'rumble', 'crack', 'rattle', 'trickle', 'gurgle', 'wheeze', 'tinkle'];
const NOISE_ANNOUNCEMENTS: Partial<Record<NoiseKind, string>> = {
  growl: 'Something heard.',
  sigh: 'It gives up.',
  switch: 'Switch pressed.',
  door: 'A door opens.',
  crumble: 'The wall falls.',
  squash: 'A monster is crushed.',
  howl: 'The stalker has heard you.',
  twang: 'A wire snaps.',
  doorShut: 'A door shuts.',
  dropFound: 'A drop.',
};

const HABIT_MESSAGES: Record<Habit, string> = {
  stones: 'It has learnt your stones. It goes to the thrower',
  claps: 'It has learnt your clap. It hears it anywhere',
  sneaking: 'It has learnt your softest step. Keep your distance',
  running: 'It has learnt your stride. It is faster than you',
};

/** Excludes a cave-in's rumble, which repeats twice a second and would make every line on the screen flash. */
const SHAKING_NOISES: NoiseKind[] = [
  'crumble',
  'slam',
  'growl',
  'shriek',
  'collapse',
  'shatter',
  'tread',
  'howl',
  'doorShut',
];

const NOISE_PARTICLES: Partial<Record<NoiseKind, [emitter: ParticleEmitter, scale: number, color?: number]>> = {
  splash: [RING_EMITTER, 0.4, BLUE],
  drip: [RING_EMITTER, 0.4, BLUE],
  gurgle: [RING_EMITTER, 0.6, BLUE],
  bubble: [RING_EMITTER, 0.5],
  stone: [IMPACT_SPARKS, 3],
  clap: [IMPACT_SPARKS, 3],
  crunch: [IMPACT_SPARKS, 2, BONE],
  cough: [IMPACT_SPARKS, 4, GREEN],
  trickle: [IMPACT_SPARKS, 2, ORANGE],
  crack: [IMPACT_SPARKS, 3, ORANGE],
  switch: [RING_EMITTER, 1, YELLOW],
  twang: [IMPACT_SPARKS, 5, YELLOW],
  bell: [RING_EMITTER, 2, YELLOW],
  growl: [RING_EMITTER, 1],
  howl: [RING_EMITTER, 3, MAGENTA],
  crumble: [EXPLOSION_SPARKS, 0.6, YELLOW],
  door: [EXPLOSION_SPARKS, 0.6, YELLOW],
  rumble: [EXPLOSION_SPARKS, 0.3, RED],
  collapse: [EXPLOSION_SPARKS, 0.6, ORANGE],
  shatter: [EXPLOSION_SPARKS, 0.8, ORANGE],
  squash: [EXPLOSION_SPARKS, 0.6, RED],
};

function emitNoiseParticles({ particles }: ViewContext, noise: NoiseKind, { x, y }: Point): void {
  if (!NOISE_PARTICLES[noise]) return;
  const [emitter, scale, color] = NOISE_PARTICLES[noise];
  emitParticles(particles, emitter, x, y, scale, 0, color);
}

export function createCaveEventHandler(
  context: ViewContext,
  listener: SpatialListener,
): (event: HushEvent, state: CaveState) => void {
  let lastEchoTick = 0;
  const lastWarningTicks = new Map<NoiseKind, number>();

  return (event, state) => {
    if (event.kind === 'attemptStarted') {
      lastEchoTick = 0;
      lastWarningTicks.clear();
    } else if (event.kind === 'habitLearned') {
      context.showHint(HABIT_MESSAGES[event.habit]);
      context.playSound(CAVE_SOUNDS.doubleClap, 0, 0.7);
    } else if (event.kind === 'noiseEmitted') {
      const { noise, rangePx } = event;
      const pitch = NOISES[noise].cost || noise === 'drip' ? 0.9 + 0.2 * Math.random() : 1;
      const sound = getChamberSounds(getAcoustics(state))[noise] ?? CAVE_SOUNDS[noise];
      listener.playAtPosition(state, sound, event, rangePx / NOISES[noise].rangePx, pitch);
      emitNoiseParticles(context, noise, event);
      if (NOISE_ANNOUNCEMENTS[noise]) context.announceText(NOISE_ANNOUNCEMENTS[noise]);
      if (ANNOUNCED_WARNINGS.includes(noise)) {
        if (state.tick - (lastWarningTicks.get(noise) ?? -Infinity) > ANNOUNCEMENT_GAP_TICKS)
          context.announceText(`${sound.caption}.`);
        lastWarningTicks.set(noise, state.tick);
      }
      if (noise === 'chime') context.showHint('Thick white lines, and a chime, are the way out');
      if (SHAKING_NOISES.includes(noise))
        context.shakeScreen(0.3 * (1 - listener.getDistancePx(state, event) / HEARING_RANGE_PX));
    } else if (event.kind === 'echoed' && state.tick - lastEchoTick >= ECHO_INTERVAL_TICKS) {
      // A nearer wall echoes sooner and at a higher pitch, which conveys the size of the chamber.
      lastEchoTick = state.tick;
      listener.playAtPosition(
        state,
        SOUNDS.echo,
        event,
        0.5,
        2 ** (-listener.getDistancePx(state, event) / HEARING_RANGE_PX),
      );
    }
  };
}
