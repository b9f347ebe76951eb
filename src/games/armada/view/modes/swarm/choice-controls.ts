import { containsPoint } from '../../../../../core/math/geometry.ts';
import type { Controls } from '../../../../../engine/input/controls.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { type Input, NO_CHOICE, NO_TARGET } from '../../../rules/input.ts';
import type { Choice, State } from '../../../rules/state.ts';
import { CHOICE_LOCK_TICKS, getOptionTarget } from '../../../rules/systems/choices.ts';
import type { Layout } from '../../camera.ts';

type ChoiceReader = (
  controls: Controls<'fire'>,
  state: State,
  choice: Choice,
  seat: number,
) => Pick<Input, 'target' | 'choice'>;

/**
 * A pointer highlights the card under it, and confirms a card on which it is both pressed and released. A new press of
 * `fire` confirms the highlighted card. A touch or key that is still held from the wave is ignored.
 */
export function createChoiceReader(context: ViewContext, layout: Layout): ChoiceReader {
  /** The index of the card on which the current press began, or -1. */
  let pressedCardIndex = -1;
  return (controls, { phaseTicks }, { offer, selections }, seat) => {
    const { pointer } = controls;
    const findCardIndex = (x: number, y: number): number =>
      layout.cardBounds.findIndex((bounds) => containsPoint(bounds, x, y));
    const hoveredCardIndex = findCardIndex(pointer.screenX, pointer.screenY);
    if (pointer.justPressed) pressedCardIndex = findCardIndex(pointer.pressX, pointer.pressY);
    if (phaseTicks < CHOICE_LOCK_TICKS) pressedCardIndex = -1;
    const isPointerActive = pointer.justPressed || (pointer.justMoved && context.device !== 'touch');
    const target = isPointerActive && hoveredCardIndex >= 0 ? getOptionTarget(offer, hoveredCardIndex) : NO_TARGET;
    if (pointer.justReleased && hoveredCardIndex >= 0 && hoveredCardIndex === pressedCardIndex)
      return { target, choice: hoveredCardIndex + 1 };
    // The mouse button is also bound to `fire`.
    const isFirePressed = controls.getPressCount('fire') > 0 && !pointer.justPressed;
    return { target, choice: isFirePressed ? selections[seat].optionIndex + 1 : NO_CHOICE };
  };
}
