// Ending sequence: `THEMES` and their bosses in reverse order, `TICKS_PER_WORLD` each, then the finale.

import { getWrappedDelta, inverseLerp, lerp } from '../../../../../core/math/geometry.ts';
import { emitParticles, type ParticleEmitter } from '../../../../../engine/effects/particles.ts';
import { WHITE } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { Banner } from '../../../../../engine/hud/banner.ts';
import type { State } from '../../../rules/state.ts';
import { OVERDRIVE_ENDING_TICKS } from '../../../rules/step.ts';
import { drawClaw } from '../../draw/sprites.ts';
import { CLAW_YELLOW, getClawColor } from '../../palette.ts';
import { getPan, SOUNDS } from '../../sounds.ts';
import type { ViewState } from '../../view-state.ts';
import { drawBossBody } from './boss.ts';
import type { AnimationClock, Theme } from './theme.ts';
import { THEMES } from './themes/index.ts';

const TICKS_PER_WORLD = 150;
const FINALE_START_TICKS = THEMES.length * TICKS_PER_WORLD;
const FIREWORK_EMITTER: ParticleEmitter = {
  kind: 'spark',
  color: WHITE,
  count: 46,
  seconds: 1.5,
  size: 1,
  speed: 190,
  drag: 2,
  gravity: 40,
};

export function getEndingTheme({ phaseTicks }: State): Theme {
  return THEMES[Math.max(0, THEMES.length - 1 - Math.floor(phaseTicks / TICKS_PER_WORLD))];
}

/** Returns a brightness from 0 to 1, which is 0 at each change of theme and at `OVERDRIVE_ENDING_TICKS`. */
export function getEndingBrightness({ phaseTicks }: State): number {
  const ticksFromThemeChange = Math.abs(getWrappedDelta(0, phaseTicks, TICKS_PER_WORLD));
  const isLastWorld = phaseTicks > FINALE_START_TICKS - TICKS_PER_WORLD / 2;
  return inverseLerp(isLastWorld ? OVERDRIVE_ENDING_TICKS - phaseTicks : ticksFromThemeChange, 0, 20);
}

export function getEndingBanner(state: State): Banner {
  const { phaseTicks, hasWon } = state;
  if (phaseTicks < FINALE_START_TICKS) {
    const { name, boss } = getEndingTheme(state);
    return {
      title: `${name} is free`,
      lines: [{ content: `${boss.name} has fallen` }],
      color: boss.color,
      elapsedTicks: phaseTicks % TICKS_PER_WORLD,
      durationTicks: TICKS_PER_WORLD,
      yFraction: 0.16,
    };
  }
  const bannerLines = hasWon
    ? ['Twice down, and twice back.', 'The wells are quiet. Thank you for playing.']
    : ['Seven worlds see the sun again.', 'But far below, something stirs.', 'The second loop begins.'];
  return {
    title: 'Daybreak',
    size: 44,
    lines: bannerLines.map((content, lineIndex) => ({ content, color: WHITE, delayTicks: 70 + 90 * lineIndex })),
    color: CLAW_YELLOW,
    elapsedTicks: phaseTicks - FINALE_START_TICKS,
    durationTicks: OVERDRIVE_ENDING_TICKS - FINALE_START_TICKS,
    yFraction: 0.3,
  };
}

/** Draws the boss of the current theme at a decreasing scale, and the claw. */
export function drawEnding(drawList: DrawList, view: ViewState, state: State, animationClock: AnimationClock): void {
  const { vanishingPoint } = view.projection;
  if (state.phaseTicks < FINALE_START_TICKS) {
    const progressFraction = (state.phaseTicks % TICKS_PER_WORLD) / TICKS_PER_WORLD;
    setStyle(drawList, WHITE, getEndingBrightness(state) * inverseLerp(progressFraction, 1, 0.85));
    drawBossBody(
      drawList,
      getEndingTheme(state).boss,
      { x: 0, y: 0 },
      lerp(120, 30, progressFraction),
      0.16 * animationClock.seconds,
    );
  }
  for (const seatIndex of state.claws.keys()) {
    const x = 70 * Math.sin(0.9 * animationClock.seconds + Math.PI * seatIndex);
    const y = vanishingPoint.y + 70;
    const rollOffsetY = 8 * Math.cos(0.9 * animationClock.seconds + Math.PI * seatIndex);
    drawClaw(
      drawList,
      { x: x + 42, y: y + rollOffsetY },
      { x: x - 42, y: y - rollOffsetY },
      0.5,
      1.3,
      1,
      getClawColor(view.palette, seatIndex),
    );
  }
}

/** Called on each beat of the ending. */
export function launchFirework({ context }: ViewState, state: State, beatIndex: number): void {
  if (state.phaseTicks < FINALE_START_TICKS) return;
  const { color } = THEMES[beatIndex % THEMES.length].boss;
  const [x, y] = [190 * Math.sin(2.4 * beatIndex), 90 * Math.sin(1.1 * beatIndex) - 40];
  emitParticles(context.particles, FIREWORK_EMITTER, x, y, 1, 0, color);
  context.playSound(SOUNDS.kill, getPan({ x, y }), 0.7, 0.5);
}
