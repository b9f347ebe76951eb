import type { Sound } from '../../../engine/audio/sound.ts';
import { createDrawList, type DrawList } from '../../../engine/graphics/draw-list.ts';
import { resizeViewport } from '../../../engine/graphics/viewport.ts';
import { createStubViewContext, drawViewFrame } from '../../../engine/testing/fixtures.ts';
import { createOffscreenCanvasStub } from '../../../engine/testing/offscreen-canvas.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { Input } from '../rules/input.ts';
import type { State } from '../rules/state.ts';
import { game } from '../view/index.ts';
import { MODE_MODULES } from '../view/modules.ts';

/** The width of every character at the font size at which words are measured. */
const CHARACTER_WIDTH_PX = 60;
const TEXT_CONTEXT_STUB = {
  fillText() {},
  fillRect() {},
  measureText: (text: string) => ({ width: CHARACTER_WIDTH_PX * text.length }),
};

Object.assign(globalThis, { OffscreenCanvas: createOffscreenCanvasStub(TEXT_CONTEXT_STUB) });
await Promise.all(Object.values(MODE_MODULES).map((modeModule) => modeModule.load()));

interface TestView {
  view: ReturnType<typeof game.createView>;
  drawList: DrawList;
  playedSounds: Sound[];
  renderFrame(elapsedSeconds?: number): void;
  getInput(overrides: { pressedAction?: string }): Input;
  countCommandsWithColor(color: number): number;
}

/** Creates a view of `state` on a stub context that records sounds, and renders one frame. */
export function createTestView(
  state: State,
  contextOverrides: Partial<ViewContext> = {},
  [width, height] = [1280, 720],
): TestView {
  const playedSounds: Sound[] = [];
  const view = game.createView(
    createStubViewContext(game, { playSound: (sound) => playedSounds.push(sound), ...contextOverrides }),
    state,
  );
  const drawList = createDrawList();
  resizeViewport(drawList, width, height);
  const renderFrame = (elapsedSeconds = 0) => {
    drawViewFrame(view, drawList, state, { interpolationAlpha: 1, seconds: state.tick / 60, elapsedSeconds });
  };
  renderFrame();
  const getInput = ({ pressedAction = '', ...overrides }): Input =>
    view.readInput(
      {
        typedText: '',
        composingText: '',
        taps: [],
        getPressCount: (name: string) => Number(name === pressedAction),
        ...overrides,
      } as never,
      state,
      0,
    );
  const countCommandsWithColor = (color: number): number =>
    drawList.sceneLayer.commands.slice(0, drawList.sceneLayer.commandCount).filter((command) => command.color === color)
      .length;
  return { view, drawList, playedSounds, renderFrame, getInput, countCommandsWithColor };
}
