// Runs in the browser: a bot that plays the story through a mock gamepad. Unlike a `bot` link, which downloads every
// chapter first, this leaves the page to load chapters as it does for a player.

import { GAMEPAD_BUTTONS } from '../../src/engine/input/controls.ts';
import { MAX_AXIS } from '../../src/games/hush/rules/input.ts';
import { internCave } from '../../src/games/hush/rules/levels/intern-cave.ts';
import { findSolverRoute } from '../../src/games/hush/rules/levels/solver.ts';
import { createCaveBot } from '../../src/games/hush/rules/modes/cave/bot/index.ts';

function toGamepad({ x, y, aimX, aimY, call, sneak, throw: isThrowing, proceed }) {
  const isPressedByButton = { A: call, LT: sneak, X: isThrowing, B: proceed };
  return {
    index: 0,
    mapping: 'standard',
    axes: [x, y, aimX, aimY].map((axisValue) => axisValue / MAX_AXIS),
    buttons: GAMEPAD_BUTTONS.map((buttonName) => ({ pressed: isPressedByButton[buttonName] === true })),
  };
}

/** Requires the `debug` route parameter. The page polls the gamepad before each tick. */
export function connectGamepadBot() {
  const bot = createCaveBot('expert', 1, {
    createNavigator: () => ({ findRoute: ({ level }, player) => findSolverRoute(level, player) }),
  });
  let lastTick = -1;
  let gamepad = null;
  navigator.getGamepads = () => {
    if (window.phosphor.tick !== lastTick) {
      const { state, tick } = window.phosphor;
      // `state` is a clone, and the spatial indices are memoized by the identity of a cave.
      gamepad = toGamepad(
        bot({ ...state, level: internCave(state.level), initialLevel: internCave(state.initialLevel) }, 0),
      );
      lastTick = tick;
    }
    return [gamepad];
  };
  dispatchEvent(new Event('gamepadconnected'));
}
