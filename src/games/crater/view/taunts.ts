import { filterInPlace } from '../../../core/math/arrays.ts';
import { clamp } from '../../../core/math/geometry.ts';
import { addTimedEffect, type TimedEffect, updateTimedEffects } from '../../../engine/effects/timed-effects.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../engine/graphics/shapes.ts';
import { measureText } from '../../../engine/graphics/text.ts';
import { toScreenPoint } from '../../../engine/graphics/transform.ts';
import { BODY_SIZES } from '../rules/bodies.ts';
import type { CraterEvent } from '../rules/events.ts';
import { NO_INDEX, type State } from '../rules/state.ts';
import type { Battlefield } from './battlefield.ts';
import { drawLabel, getSmallTextSize } from './draw/label.ts';
import { getTankColor } from './tank-styles.ts';

export type SpeechBubble = TimedEffect<{ tankIndex: number; message: string }>;

type TauntSet = Record<'firing' | 'killing' | 'damaged' | 'destroyed', string[]>;

/** In the order of `CHARACTER_IDS`. */
const CHARACTER_TAUNTS: TauntSet[] = [
  {
    firing: ['Eyes shut!', 'Which end is the front?', 'Wheee!'],
    killing: ['Was that me?', 'I meant that!'],
    damaged: ['Ooh, stars', 'Do it again!'],
    destroyed: ['Nap time', 'Pretty lights...'],
  },
  {
    firing: ['Straight at you', 'No detours', 'Duck.'],
    killing: ['Too slow', 'Told you to duck'],
    damaged: ['Just a dent', 'Lucky.'],
    destroyed: ['That was quick', 'Ran out of road'],
  },
  {
    firing: ['Corner pocket', 'Mind the wall', 'Watch the angle'],
    killing: ['Rack them up', 'All geometry'],
    damaged: ['Foul!', 'Who taught you?'],
    destroyed: ['Snookered', 'My cue to go'],
  },
  {
    firing: ['Two clicks left...', 'Adjusting', 'Carry the one...'],
    killing: ['As calculated', 'Within tolerance'],
    damaged: ['Noted.', 'That was in spec?'],
    destroyed: ['Rounding error', 'Back to the bench'],
  },
  {
    firing: ['You look tired', 'This one suits you', 'Hold still, dear'],
    killing: ['Outfoxed', 'Easy pickings'],
    damaged: ['My good side!', 'How uncouth'],
    destroyed: ['Gone to ground', 'Well hunted'],
  },
  {
    firing: ['Look up', 'Forecast: heavy', 'Special delivery'],
    killing: ['What goes up...', 'Signed for'],
    damaged: ['Return to sender!', 'Low blow'],
    destroyed: ['Down to earth', 'Grounded'],
  },
  {
    firing: ['I remember you', 'You started it', 'This is personal'],
    killing: ['Now we are even', 'Crossed off'],
    damaged: ['You are on my list', 'I saw that'],
    destroyed: ['I will haunt you', 'This is not over'],
  },
];
const ANONYMOUS_TAUNTS: TauntSet = {
  firing: ['...', 'Guess who'],
  killing: ['Heh.'],
  damaged: ['Hm.'],
  destroyed: ['You will never know'],
};
const BUBBLE_SECONDS = 2;
/** Delay that keeps the speech bubble from covering the floating damage number. */
const DAMAGE_TAUNT_DELAY_SECONDS = 0.9;
const MAX_BUBBLE_COUNT = 2;
const FIRING_TAUNT_PROBABILITY = 0.35;
const MIN_TAUNT_DAMAGE = 25;
const TAIL_OUTLINE = [-0.5, 0, 0.5, 0, 0, 0.7];

export function showTaunt(bubbles: SpeechBubble[], event: CraterEvent, { tanks }: State): void {
  const addBubble = (tankIndex: number, trigger: keyof TauntSet): void => {
    const tank = tanks[tankIndex];
    if (!tank || tank.characterIndex === NO_INDEX) return;
    const messages = (tank.isAnonymous ? ANONYMOUS_TAUNTS : CHARACTER_TAUNTS[tank.characterIndex])[trigger];
    filterInPlace(bubbles, (bubble) => bubble.tankIndex !== tankIndex);
    const message = messages[Math.floor(Math.random() * messages.length)];
    const durationSeconds = BUBBLE_SECONDS + (trigger === 'damaged' ? DAMAGE_TAUNT_DELAY_SECONDS : 0);
    addTimedEffect(bubbles, { tankIndex, message }, durationSeconds, MAX_BUBBLE_COUNT);
  };
  if (event.kind === 'roundStarted') bubbles.length = 0;
  if (event.kind === 'fired' && bubbles.length === 0 && Math.random() < FIRING_TAUNT_PROBABILITY)
    addBubble(event.tankIndex, 'firing');
  if (event.kind === 'damaged' && event.damage >= MIN_TAUNT_DAMAGE) addBubble(event.tankIndex, 'damaged');
  if (event.kind !== 'destroyed') return;
  addBubble(event.tankIndex, 'destroyed');
  if (tanks[tanks[event.tankIndex].lastAttackerIndex]?.isAlive)
    addBubble(tanks[event.tankIndex].lastAttackerIndex, 'killing');
}

export function drawSpeechBubbles(
  drawList: DrawList,
  bubbles: SpeechBubble[],
  { poses, layout }: Battlefield,
  state: State,
  elapsedSeconds: number,
): void {
  const { camera, safeArea } = drawList;
  const textSize = getSmallTextSize(drawList);
  let previousY = Infinity;
  updateTimedEffects(bubbles, elapsedSeconds);
  for (const { tankIndex, message, ageSeconds, durationSeconds } of bubbles) {
    const remainingSeconds = durationSeconds - ageSeconds;
    if (remainingSeconds > BUBBLE_SECONDS) continue;
    const halfWidth = measureText(message, textSize) / 2 + textSize;
    const { x, y: anchorY } = toScreenPoint(
      camera,
      poses[tankIndex].x,
      poses[tankIndex].y -
        32 * layout.spriteScale -
        BODY_SIZES[state.tanks[tankIndex].body].height * layout.spriteScale,
    );
    const preferredY = anchorY - textSize;
    const y = Math.abs(preferredY - previousY) < 2.2 * textSize ? previousY - 2.4 * textSize : preferredY;
    const alpha = Math.min(1, 4 * remainingSeconds);
    drawLabel(
      drawList,
      message,
      clamp(x, safeArea.x + halfWidth, safeArea.x + safeArea.width - halfWidth),
      y,
      textSize,
      getTankColor(state, tankIndex),
      alpha,
    );
    setStyle(drawList, getTankColor(state, tankIndex), alpha, 1, 0);
    drawShape(drawList, 'fill', TAIL_OUTLINE, x, y + textSize, 0, textSize);
    previousY = y;
  }
}
