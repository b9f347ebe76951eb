// The first press of a double click can replace the screen or shift its layout. The second press must not reach the
// control, or the playfield, that is then under the pointer.

const DOUBLE_PRESS_INTERVAL_MS = 500;
const DOUBLE_PRESS_RADIUS_PX = 12;

export function installDoublePressGuard(): void {
  let firstPress: { event: MouseEvent; control: Element } | null = null;
  let isMouse = true;

  const isSecondPressElsewhere = ({ timeStamp, clientX, clientY, target }: MouseEvent): boolean =>
    firstPress !== null &&
    timeStamp - firstPress.event.timeStamp < DOUBLE_PRESS_INTERVAL_MS &&
    Math.hypot(clientX - firstPress.event.clientX, clientY - firstPress.event.clientY) < DOUBLE_PRESS_RADIUS_PX &&
    !firstPress.control.contains(target as Node);

  const handlePointerDown = (event: PointerEvent): void => {
    isMouse = event.pointerType === 'mouse';
    if (isSecondPressElsewhere(event)) event.stopPropagation();
  };
  const handleClick = (event: MouseEvent): void => {
    // `detail` is the click count: 0 for a keyboard or gamepad, and unreliable for touch.
    if (event.detail === 0) return;
    if ((event.detail > 1 || !isMouse) && isSecondPressElsewhere(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = (event.target as Element).closest('button, a');
    firstPress = control && { event, control };
  };
  addEventListener('pointerdown', handlePointerDown, { capture: true });
  addEventListener('click', handleClick, { capture: true });
}
