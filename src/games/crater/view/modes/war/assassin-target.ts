import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawDot, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { toScreenPoint } from '../../../../../engine/graphics/transform.ts';
import type { State, Tank } from '../../../rules/state.ts';
import { canAim, findAssassinTarget, getSeatIndex } from '../../../rules/systems/teams.ts';
import type { Battlefield } from '../../battlefield.ts';
import { drawLabel, getSmallTextSize } from '../../draw/label.ts';
import { drawItemIcon } from '../../item-styles.ts';
import { getTankName } from '../../labels.ts';
import { BACKGROUND_COLOR, TANK_STYLES, TEXT_COLOR } from '../../palette.ts';

/** Returns the secret target only if the active tank is local and, with several `localSeats`, `isPeeking` is true. */
export function getVisibleAssassinTarget(localSeats: Set<number>, state: State, isPeeking: boolean): Tank | undefined {
  const isVisible = localSeats.has(getSeatIndex(state, state.activeTankIndex)) && (localSeats.size === 1 || isPeeking);
  return isVisible ? findAssassinTarget(state, state.activeTankIndex) : undefined;
}

/** Draws in screen space. */
export function drawAssassinTarget(
  drawList: DrawList,
  { localSeats, context, layout }: Battlefield,
  state: State,
  isPeeking: boolean,
): void {
  if (!canAim(state, state.activeTankIndex) || !localSeats.has(getSeatIndex(state, state.activeTankIndex))) return;
  const { camera } = drawList;
  const { controlBar, spriteScale } = layout;
  const textSize = getSmallTextSize(drawList);
  const target = getVisibleAssassinTarget(localSeats, state, isPeeking);
  const tankIndex = target ? state.tanks.indexOf(target) : state.activeTankIndex;
  const controlName =
    context.device === 'touch' || context.device === 'mouse' ? 'your name' : context.getActionLabel('peek');
  const label = target ? `You can hurt only ${getTankName(state, tankIndex)}` : `Hold ${controlName} for your mark`;
  drawLabel(
    drawList,
    label,
    controlBar.x + controlBar.width / 2,
    controlBar.y - 3.5 * textSize,
    textSize,
    target ? TANK_STYLES[tankIndex].color : TEXT_COLOR,
    1,
  );
  if (!target) return;
  const { x, y } = toScreenPoint(camera, target.x, target.y - 38 * spriteScale);
  setStyle(drawList, BACKGROUND_COLOR, 0.8, 1, 0);
  drawDot(drawList, x, y, 1.6 * textSize);
  drawItemIcon(drawList, 'beacon', x, y, 1.2 * textSize);
}
