import { useLayoutEffect, useRef } from 'preact/hooks';
import { getLength, type Point } from '../../../../../core/math/geometry.ts';
import { NUDGE_DIRECTIONS } from '../../../../../engine/editor/keyboard-nudge.ts';
import type { GamepadButtonName } from '../../../../../engine/input/controls.ts';
import { type GamepadState, readGamepads } from '../../../../../engine/input/gamepads.ts';

const STICK_SPEED_PX_PER_SECOND = 320;
const DIRECTION_PAD_SPEED_PX_PER_SECOND = 90;
const MAX_FRAME_SECONDS = 0.05;

interface GamepadCursorHandlers {
  onMove(offset: Point): void;
  onButtonDown(buttonName: GamepadButtonName): void;
  onButtonUp(buttonName: GamepadButtonName): void;
}

/** The response curve is quadratic, so that small `stick` deflections allow precise positioning. */
function getCursorVelocity({ stick, pressedButtons }: GamepadState): Point {
  const stickSpeed = getLength(stick.x, stick.y) * STICK_SPEED_PX_PER_SECOND;
  if (stickSpeed > 0) return { x: stick.x * stickSpeed, y: stick.y * stickSpeed };
  const directions = NUDGE_DIRECTIONS.filter(({ label }) => pressedButtons.has(label as GamepadButtonName));
  const getAxisSpeed = (axis: 'x' | 'y'): number =>
    directions.reduce((speed, direction) => speed + direction[axis] * DIRECTION_PAD_SPEED_PX_PER_SECOND, 0);
  return { x: getAxisSpeed('x'), y: getAxisSpeed('y') };
}

function readPressedButtons(): Set<GamepadButtonName> {
  return new Set(readGamepads().flatMap(({ pressedButtons }) => [...pressedButtons]));
}

/** Polls the gamepads on every frame while `isActive`. A button that is already held must be released first. */
export function useGamepadCursor(isActive: boolean, handlers: GamepadCursorHandlers): void {
  const handlersRef = useRef(handlers);
  handlersRef.current = handlers;
  useLayoutEffect(() => {
    if (!isActive) return;
    let previousButtons = readPressedButtons();
    let previousTimeMs: number | undefined;
    let frameRequestId = requestAnimationFrame(function pollGamepads(timeMs) {
      frameRequestId = requestAnimationFrame(pollGamepads);
      const { onMove, onButtonDown, onButtonUp } = handlersRef.current;
      const elapsedSeconds = Math.min(MAX_FRAME_SECONDS, (timeMs - (previousTimeMs ?? timeMs)) / 1000);
      const pressedButtons = readPressedButtons();
      for (const buttonName of pressedButtons.difference(previousButtons)) onButtonDown(buttonName);
      for (const buttonName of previousButtons.difference(pressedButtons)) onButtonUp(buttonName);
      for (const { x, y } of readGamepads().map(getCursorVelocity))
        if (x || y) onMove({ x: x * elapsedSeconds, y: y * elapsedSeconds });
      previousButtons = pressedButtons;
      previousTimeMs = timeMs;
    });
    return () => cancelAnimationFrame(frameRequestId);
  }, [isActive]);
}
