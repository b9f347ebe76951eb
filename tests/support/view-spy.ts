import { advanceFrames, findButton, openPage } from './browser.ts';
import { startRun } from './runs.ts';

/** Runs in the page. Wraps the views of the game that the engine announces under `?debug`. */
function installViewSpy(storedSettings) {
  if (storedSettings) localStorage['phosphor:settings'] ??= storedSettings;
  addEventListener('phosphor:debug-game', ({ detail: game }) => {
    if (window.game === game) return;
    window.game = game;
    const { createView, actions } = game;
    game.createView = (context, initialState) => {
      const view = createView(context, initialState);
      const { readInput, drawFrame } = view;
      window.viewContext = context;
      window.seats = [];
      view.readInput = (controls, state, seatIndex) => {
        seats[seatIndex] ??= { pressedActions: [], typedText: '', taps: [], dragX: 0, releaseCount: 0 };
        const recordedInput = seats[seatIndex];
        recordedInput.heldActions = Object.keys(actions).filter(controls.isHeld);
        recordedInput.pressedActions.push(...Object.keys(actions).filter(controls.getPressCount));
        recordedInput.typedText += controls.typedText;
        recordedInput.composingText = controls.composingText;
        recordedInput.taps.push(...controls.taps);
        recordedInput.dragX += controls.pointer.dragX;
        recordedInput.releaseCount += controls.pointer.justReleased;
        recordedInput.pointer = { ...controls.pointer };
        recordedInput.stick = { ...controls.stick };
        return readInput.call(view, controls, state, seatIndex);
      };
      view.drawFrame = (drawList, state, frameTiming) => {
        Object.assign(window, { drawList, frameTiming });
        drawFrame.call(view, drawList, state, frameTiming);
      };
      return view;
    };
  });
}

/**
 * Opens a title screen with `settings` stored. The page has the global `game` and, once a run has started,
 * `viewContext`, `drawList`, `frameTiming` and `seats` (the recorded controls of each seat).
 */
export async function openSpiedPage(route, { settings = undefined, ...options } = {}) {
  const storedSettings = settings && JSON.stringify({ format: 1, data: settings });
  const initScript = `(${installViewSpy})(${JSON.stringify(storedSettings)})`;
  const page = await openPage(`${route}${route.includes('?') ? '&' : '?'}debug`, { initScript, ...options });
  await findButton(page, 'Start').waitFor();
  await page.waitForFunction('window.game', null, { polling: 10 });
  return page;
}

export async function startSpiedRun(route, options = {}) {
  const page = await openSpiedPage(route, options);
  await pressStart(page);
  return page;
}

export async function pressStart(page) {
  await startRun(page);
  await advanceFrames(page, 2);
}

/** Advances two frames, and returns the current and accumulated controls of `seatIndex`. */
export async function readSeatControls(page, seatIndex = 0) {
  await advanceFrames(page, 2);
  return page.evaluate(`seats[${seatIndex}]`);
}

/** Returns the name and definition of the first action that has a binding for `deviceKind` (`keys` or `pad`). */
export function findFirstAction(page, deviceKind = 'keys') {
  return page.evaluate(`Object.entries(game.actions).find(([, action]) => action.${deviceKind}.length)`);
}

/** Returns the accessible name of the focused element. */
export function getFocusedLabel(page) {
  return page.evaluate(() => {
    const element = document.activeElement;
    return (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent).trim();
  });
}
