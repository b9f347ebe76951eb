import { clearDrawList, createDrawList } from '../../../engine/graphics/draw-list.ts';
import type { Controls, Pointer } from '../../../engine/input/controls.ts';
import { createStubViewContext } from '../../../engine/testing/fixtures.ts';
import type { Input } from '../rules/input.ts';
import type { State } from '../rules/state.ts';
import { game } from '../view/index.ts';
import { getClawLaneIndex, stepTicks } from './fixtures.ts';

/** A view on a stub context that records sounds, hints and achievements. Draw commands are in world units. `options` holds context overrides and setting values. */
export function createViewHarness(state: State, options: Record<string, unknown> = {}) {
  const [playedSounds, hints, unlockedAchievementIds]: unknown[][] = [[], [], []];
  const defaultContext = createStubViewContext(game);
  const context = createStubViewContext(game, {
    reducedMotion: true,
    playSound: (sound) => playedSounds.push(sound),
    showHint: (prompt) => hints.push(prompt),
    unlockAchievement: (achievementId) => unlockedAchievementIds.push(achievementId),
    getSetting: (optionName) => (options[optionName] as string | undefined) ?? defaultContext.getSetting(optionName),
    ...options,
  });
  const view = game.createView(context, state);
  const drawList = createDrawList();
  drawList.safeArea = { x: 0, y: 0, width: 1280, height: 720 };
  const renderFrame = (elapsedSeconds = 0) => {
    clearDrawList(drawList);
    view.drawFrame(drawList, state, { interpolationAlpha: 1, seconds: 0, elapsedSeconds });
  };
  const stepTick = (input?: Partial<Input>) => {
    for (const event of stepTicks(state, 1, input)) view.handleEvent(event, state);
  };
  return {
    view,
    drawList,
    context,
    playedSounds,
    hints,
    unlockedAchievements: unlockedAchievementIds,
    renderFrame,
    stepTick,
    /** Renders a frame, and returns the points of each draw command with this `kind` and `color`. */
    getCommandPoints(kind: string, color?: number) {
      renderFrame();
      const commands = drawList.sceneLayer.commands
        .slice(0, drawList.sceneLayer.commandCount)
        .filter((command) => command.kind === kind && command.color === (color ?? command.color));
      return commands.map(({ startIndex, endIndex }) =>
        Array.from({ length: (endIndex - startIndex) / 2 }, (_, i) => ({
          x: drawList.coordinates[startIndex + 2 * i],
          y: drawList.coordinates[startIndex + 2 * i + 1],
        })),
      );
    },
    /**
     * Steps `tickCount` ticks with stub controls and returns the claw's lane. `held` maps actions to the ticks they
     * have been held.
     */
    stepWithControls(
      tickCount: number,
      { held = {} as Record<string, number>, pointer = {} as Partial<Pointer>, ...overrides } = {},
    ) {
      const controls = {
        isHeld: (action: string) => action in held,
        getPressCount: (action: string) => Number(held[action] === 1),
        getHeldTicks: (action: string) => held[action] ?? 0,
        stick: { x: 0, y: 0 },
        wheelSteps: 0,
        pointer: { x: 0, y: 0, screenX: pointer.x ?? 0, screenY: pointer.y ?? 0, dragX: 0, dragY: 0, ...pointer },
        ...overrides,
      };
      for (let i = 0; i < tickCount; i++) {
        stepTick(view.readInput(controls as unknown as Controls, state, 0));
        for (const action in held) held[action]++;
        controls.wheelSteps = controls.pointer.dragX = controls.pointer.dragY = 0;
        Object.assign(controls.pointer, { justMoved: false, justPressed: false });
      }
      return getClawLaneIndex(state);
    },
  };
}
