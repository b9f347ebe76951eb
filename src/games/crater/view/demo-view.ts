import type { Rect } from '../../../core/math/geometry.ts';
import type { View } from '../../../engine/game-definition.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { CraterEvent } from '../rules/events.ts';
import { IDLE_INPUT, type Input } from '../rules/input.ts';
import type { State } from '../rules/state.ts';
import { createBattlefield } from './battlefield.ts';
import { drawBattlefield } from './draw/battlefield.ts';
import { drawHealthBars } from './draw/health-bars.ts';
import { handleEvent } from './event-effects.ts';
import { updateLayout } from './layout.ts';
import { getMusicIntensity } from './music/index.ts';

/**
 * Creates a view of the battlefield without controls or HUD, for the title screen and the shop's previews. With
 * `previewBounds`, it shows only that world rectangle, and adds health bars.
 */
export function createDemoView(
  context: ViewContext,
  initialState: State,
  previewBounds?: Rect,
): View<State, Input, CraterEvent> {
  const battlefield = createBattlefield(context, initialState);
  const { layout } = battlefield;
  return {
    readInput: () => IDLE_INPUT,
    handleEvent: (event, state) => handleEvent(battlefield, event, state),
    getCameraBounds(_state, drawList) {
      if (layout.safeArea !== drawList.safeArea) updateLayout(layout, drawList, false, false, previewBounds);
      return layout.cameraBounds;
    },
    drawFrame(drawList, state, frame) {
      drawBattlefield(drawList, battlefield, state, frame);
      drawList.layer = drawList.overlayLayer;
      if (previewBounds) drawHealthBars(drawList, battlefield, state);
    },
    getMusicIntensity,
  };
}
