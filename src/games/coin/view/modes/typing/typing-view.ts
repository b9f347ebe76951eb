// The input, key feedback and drawing that `words`, `sprint` and `spelling` share.
import type { Point, Rect } from '../../../../../core/math/geometry.ts';
import { toPitchRatio } from '../../../../../engine/audio/sound.ts';
import { emitParticles, type ParticleEmitter } from '../../../../../engine/effects/particles.ts';
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawLight, drawLine, drawRect, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import type { CoinEvent } from '../../../rules/events.ts';
import { RADIUS_PX_PER_SIZE } from '../../../rules/field.ts';
import type { RailRock, State } from '../../../rules/state.ts';
import { type CabinetLayout, toWorldPoint } from '../../camera.ts';
import { getRailRockPosition, getSpawnProgress } from '../../draw/rail.ts';
import { drawRock, getRockAngle } from '../../draw/sprites.ts';
import { FULL_PAN_DISTANCE_PX } from '../../event-effects.ts';
import type { Message } from '../../marquee/messages.ts';
import { COIN_GOLD, HINT_PINK } from '../../palette.ts';
import { SOUNDS } from '../../sounds.ts';
import { drawWord, measureWord, type WordStyle } from './word-text.ts';

const LABEL_BACKGROUND_COLOR = 0x04060a;
const TEXT_PANEL_MARGIN = 22;
const KEY_SPARK_EMITTER: ParticleEmitter = {
  kind: 'spark',
  color: COIN_GOLD,
  count: 6,
  seconds: 0.3,
  size: 1,
  speed: 320,
  drag: 4,
};

/** Plays the sound and sparks of a `letterTyped` or `letterMistyped` event, and ignores other events. */
export function handleKeyEvent(context: ViewContext, layout: CabinetLayout, event: CoinEvent): void {
  if (event.kind === 'letterMistyped') context.playSound(SOUNDS.typo);
  if (event.kind !== 'letterTyped') return;
  const { x, y } = toWorldPoint(layout, event.x, event.y);
  if (x || y) emitParticles(context.particles, KEY_SPARK_EMITTER, x, y);
  context.playSound(SOUNDS.key, x / FULL_PAN_DISTANCE_PX, toPitchRatio(7 * event.progress));
}

/** Returns the marquee's instruction for a test, which needs a physical or on-screen keyboard. */
export function getKeyboardMessage({ device }: ViewContext, firstLine: string, secondLine: string): Message {
  const deviceLine = device === 'touch' ? 'TAP HERE FOR YOUR KEYBOARD' : device === 'pad' && 'THIS NEEDS A KEYBOARD';
  return { lines: [firstLine, deviceLine || secondLine], color: HINT_PINK };
}

/** Draws `rock`, with an aim line that reaches the ship when `progress` is 1. Returns the rock's world position. */
export function drawWordRock(
  drawList: DrawList,
  state: State,
  frame: FrameTiming,
  layout: CabinetLayout,
  rock: RailRock,
  color: number,
  progress: number,
): Point {
  const position = getRailRockPosition(state, rock, frame);
  const { x, y } = toWorldPoint(layout, position.x, position.y);
  const radius = RADIUS_PX_PER_SIZE * rock.size;
  if (progress > 0 && state.ship.wreckTicks === 0) {
    const shipPosition = toWorldPoint(layout, state.ship.x, state.ship.y);
    setStyle(drawList, color, 0.6, 1, 0.6);
    drawLine(drawList, x, y, x + (shipPosition.x - x) * progress, y + (shipPosition.y - y) * progress);
  }
  setStyle(drawList, color, progress > 0 ? 0.4 : 0.22);
  drawLight(drawList, x, y, radius * 2.4);
  setStyle(drawList, color, 0.85);
  const scale = (1 + 14 / radius) * getSpawnProgress(state, rock, frame);
  drawRock(drawList, rock, { x, y }, getRockAngle(rock, frame.seconds), scale);
  return { x, y };
}

export function drawLabelBackground(
  drawList: DrawList,
  { x, y, width, height }: Rect,
  borderColor: number,
  alpha = 1,
): void {
  setStyle(drawList, LABEL_BACKGROUND_COLOR, 0.92 * alpha, 1, 0);
  drawRect(drawList, 'fill', x, y, width, height);
  setStyle(drawList, borderColor, 0.8 * alpha, 1.5, 0);
  drawRect(drawList, 'loop', x, y, width, height);
}

export function measureLabel(text: string, { language, size }: WordStyle): Pick<Rect, 'width' | 'height'> {
  return { width: measureWord(text, language, size) + size * 0.7, height: size * 1.7 };
}

/** Draws `text` in a box that is centered on (`x`, `y`). */
export function drawLabel(
  drawList: DrawList,
  text: string,
  x: number,
  y: number,
  style: WordStyle,
  borderColor = style.color,
): void {
  const { width, height } = measureLabel(text, style);
  drawLabelBackground(drawList, { x: x - width / 2, y: y - height / 2, width, height }, borderColor, style.alpha);
  drawWord(drawList, text, x, y, style);
}

/** Returns the bounds of a panel along the bottom of the glass, which is nearest to an on-screen keyboard. */
export function getTextPanelBounds({ glass }: CabinetLayout, height: number): Rect {
  const y = glass.y + glass.height - TEXT_PANEL_MARGIN - height;
  return { x: glass.x + TEXT_PANEL_MARGIN, y, width: glass.width - 2 * TEXT_PANEL_MARGIN, height };
}

/** Returns `style` with its size reduced until `text` fits in `maxWidth`. */
export function fitWordStyle(text: string, style: WordStyle, maxWidth: number): WordStyle {
  return { ...style, size: Math.min(style.size, maxWidth / measureWord(text, style.language, 1)) };
}
