import { createParticleSystem } from '../effects/particles.ts';
import type { FrameTiming, GameDefinition, View } from '../game-definition.ts';
import { NULL_STORAGE } from '../game-extensions.ts';
import { fitCamera } from '../graphics/camera.ts';
import { clearDrawList, type DrawCommand, type DrawList } from '../graphics/draw-list.ts';
import type { ViewContext } from '../view-context.ts';

/** Creates a context with the game's default settings, whose methods are no-ops unless set in `overrides`. */
export function createStubViewContext(
  { settings }: Pick<GameDefinition, 'settings'>,
  overrides: Partial<ViewContext> = {},
): ViewContext {
  const noop = (): void => {};
  return {
    particles: createParticleSystem(),
    floatingTexts: [],
    device: 'keyboard',
    isDemo: false,
    isDebug: false,
    isAssisted: false,
    reducedMotion: false,
    highContrast: false,
    capturesMouse: false,
    storage: NULL_STORAGE,
    ghostState: null,
    getSetting: (name) => settings?.find(({ option }) => option === name)?.values[0].value ?? '',
    getActionLabel: (action) => action,
    unlockAchievement: noop,
    setTouchButtonsVisible: noop,
    showPanel: noop,
    playSound: noop,
    playSoundOnBeat: noop,
    playStinger: noop,
    getBeatPhase: () => null,
    playSpatialSound: noop,
    playLoop: noop,
    shakeScreen: noop,
    applyHitStop: noop,
    showHint: noop,
    announceText: noop,
    ...overrides,
  };
}

/** Clears `drawList`, fits the camera to the view's bounds and draws one frame. */
export function drawViewFrame<State>(
  view: Pick<View<State>, 'getCameraBounds' | 'drawFrame'>,
  drawList: DrawList,
  state: State,
  frame: FrameTiming,
): void {
  clearDrawList(drawList);
  fitCamera(drawList, view.getCameraBounds(state, drawList, frame));
  view.drawFrame(drawList, state, frame);
}

/** Returns the screen bounding box of the scene layer's polyline and polygon commands that satisfy `isIncluded`. */
export function measureDrawnBounds(
  { sceneLayer, coordinates }: DrawList,
  isIncluded: (command: DrawCommand) => boolean = () => true,
): { left: number; top: number; right: number; bottom: number } {
  const drawnCoordinates = sceneLayer.commands
    .slice(0, sceneLayer.commandCount)
    .filter(isIncluded)
    .flatMap(({ startIndex, endIndex }) => [...coordinates.subarray(startIndex, endIndex)]);
  const [xValues, yValues] = [0, 1].map((axisIndex) => drawnCoordinates.filter((_, index) => index % 2 === axisIndex));
  return {
    left: Math.min(...xValues),
    top: Math.min(...yValues),
    right: Math.max(...xValues),
    bottom: Math.max(...yValues),
  };
}
