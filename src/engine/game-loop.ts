import { lerp } from '../core/math/geometry.ts';
import { TICK_MS } from './clock.ts';
import { drawFrameCost } from './debug-overlay.ts';
import type { GameRunner } from './game-runner.ts';
import { createDrawList } from './graphics/draw-list.ts';
import { applyHighContrast } from './graphics/high-contrast.ts';
import { DEFAULT_POST_PROCESS } from './graphics/post-process.ts';
import { SCREEN_TRANSFORM } from './graphics/transform.ts';
import { resizeViewport } from './graphics/viewport.ts';
import { createInputDevices, type InputDevices, type InputHost } from './input/devices.ts';
import { drawVirtualJoystick } from './input/virtual-joystick.ts';
import { preferences } from './preferences.ts';
import { createQualityController } from './render/adaptive-quality.ts';
import { createFlashLimiter } from './render/flash-limiter.ts';
import type { RendererFactory } from './render/load-renderer.ts';
import type { RendererKind } from './render/renderer.ts';

/** Higher pixel ratios cost power without a visible gain. */
const MAX_PIXEL_RATIO = 2;
/** The first frames are slow on every device, so the quality controller ignores them. */
const WARMUP_FRAME_COUNT = 20;
const FRAME_COST_SMOOTHING = 0.05;

/** The HUD has less space than a menu, so only this fraction of `textScale` applies to the HUD. */
const HUD_TEXT_SCALE_FRACTION = 0.6;

export interface GameLoopOptions extends InputHost {
  /** Parent of the canvases, and target of pointer events. */
  surface: HTMLElement;
  /** Covers the part of `surface` that notches and touch buttons do not overlap. */
  safeAreaElement: HTMLElement;
  createRenderer: RendererFactory;
  isDebug: boolean;
  /** Called after each animation frame. */
  onFrame(runner: GameRunner): void;
}

/** The animation-frame loop that updates and renders a `GameRunner` on one surface. */
export interface GameLoop {
  readonly rendererKind: RendererKind;
  /** Non-null while local input is enabled. */
  devices: InputDevices | null;
  /** Starts or resumes `runner`. `hasLocalInput` attaches the input devices. */
  startRunner(runner: GameRunner, hasLocalInput?: boolean): void;
  /** Cancels the loop. The last frame stays visible and is redrawn on resize. */
  stopRunner(): void;
  /** Redraws the last frame of a stopped runner. */
  redrawFrame(): void;
  dispose(): void;
}

export function createGameLoop(options: GameLoopOptions): GameLoop {
  const { surface, safeAreaElement, game } = options;
  // Lets a test or a debugger wrap `game.createView` before a run starts.
  if (options.isDebug) dispatchEvent(new CustomEvent('phosphor:debug-game', { detail: game }));
  const drawList = createDrawList(game.postProcess);
  const renderer = options.createRenderer(surface, (isContextChange) => {
    if (isContextChange) options.onReset?.();
    redrawStoppedFrame();
  });
  const qualityController = createQualityController();
  const flashLimiter = createFlashLimiter(renderer);
  let runner: GameRunner | null = null;
  let frameRequestId = 0;
  let redrawTimer: ReturnType<typeof setTimeout> | undefined;
  let lastFrameMs = 0;
  let frameCostMs = 0;
  let frameCount = 0;

  function fillDrawList(activeRunner: GameRunner): void {
    const { quality, resolutionScale } = qualityController.level;
    drawList.quality = quality;
    drawList.pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO) * resolutionScale;
    // High contrast restyles individual commands, so geometries must be expanded.
    drawList.retainsGeometry = renderer.retainsGeometry && !preferences.value.highContrast;
    drawList.isAccelerated = renderer.kind === 'gl';
    activeRunner.renderFrame(drawList);
    flashLimiter.attenuateDrawList(drawList);
    drawList.layer = drawList.overlayLayer;
    drawList.transform = SCREEN_TRANSFORM;
    if (gameLoop.devices) drawVirtualJoystick(drawList, gameLoop.devices.pointers);
    if (options.isDebug) drawFrameCost(drawList, renderer.kind, frameCostMs);
  }

  function renderDrawList(activeRunner: GameRunner): void {
    renderer.renderDrawList(
      preferences.value.highContrast ? applyHighContrast(drawList) : drawList,
      activeRunner.frame.elapsedSeconds,
    );
  }

  function redrawStoppedFrame(): void {
    clearTimeout(redrawTimer);
    if (!runner || frameRequestId) return;
    runner.frame.elapsedSeconds = 0;
    fillDrawList(runner);
    renderDrawList(runner);
    if (drawList.isIncomplete) redrawTimer = setTimeout(redrawStoppedFrame);
  }

  function handleAnimationFrame(nowMs: number): void {
    const activeRunner = runner as GameRunner;
    const startMs = performance.now();
    const elapsedMs = lastFrameMs ? nowMs - lastFrameMs : TICK_MS;
    frameRequestId = requestAnimationFrame(handleAnimationFrame);
    lastFrameMs = nowMs;
    if (++frameCount > WARMUP_FRAME_COUNT) qualityController.addFrame(elapsedMs);
    activeRunner.updateRunner(elapsedMs, gameLoop.devices);
    fillDrawList(activeRunner);
    if (!qualityController.isProbing) {
      renderDrawList(activeRunner);
      flashLimiter.measureFrame(drawList, elapsedMs);
    }
    frameCostMs = lerp(frameCostMs, performance.now() - startMs, FRAME_COST_SMOOTHING);
    options.onFrame(activeRunner);
  }

  function measureViewport(): void {
    const surfaceBounds = surface.getBoundingClientRect();
    const safeBounds = safeAreaElement.getBoundingClientRect();
    if (safeBounds.width < 1 || safeBounds.height < 1) return;
    resizeViewport(drawList, surfaceBounds.width, surfaceBounds.height, {
      x: safeBounds.x - surfaceBounds.x,
      y: safeBounds.y - surfaceBounds.y,
      width: safeBounds.width,
      height: safeBounds.height,
    });
    drawList.uiScale *= lerp(1, preferences.peek().textScale, HUD_TEXT_SCALE_FRACTION);
    redrawStoppedFrame();
  }

  const resizeObserver = new ResizeObserver(measureViewport);
  resizeObserver.observe(surface);
  resizeObserver.observe(safeAreaElement);
  const unsubscribeFromPreferences = preferences.subscribe(measureViewport);

  const gameLoop: GameLoop = {
    get rendererKind() {
      return renderer.kind;
    },
    devices: null,
    startRunner(nextRunner, hasLocalInput = false) {
      gameLoop.stopRunner();
      if (nextRunner !== runner) drawList.postProcess = { ...DEFAULT_POST_PROCESS, ...game.postProcess };
      runner = nextRunner;
      gameLoop.devices = hasLocalInput
        ? createInputDevices(options, runner.run, runner.context, drawList.camera)
        : null;
      frameRequestId = requestAnimationFrame(handleAnimationFrame);
    },
    stopRunner() {
      cancelAnimationFrame(frameRequestId);
      frameRequestId = lastFrameMs = 0;
      gameLoop.devices?.dispose();
      gameLoop.devices = null;
    },
    redrawFrame: redrawStoppedFrame,
    dispose() {
      gameLoop.stopRunner();
      clearTimeout(redrawTimer);
      resizeObserver.disconnect();
      unsubscribeFromPreferences();
      renderer.dispose();
    },
  };
  return gameLoop;
}
