import { createIdleInput } from '../core/simulation/input-spec.ts';
import { type Emit, type InputSource, TICKS_PER_SECOND } from '../core/simulation/rules.ts';
import { isRunOver, type Run, stepRun, stepRunUntil } from '../core/simulation/run.ts';
import { stopIdleLoops } from './audio/mixer.ts';
import { createMusicPlayer, updateMusic } from './audio/music/music-player.ts';
import { consumeTicks, getInterpolationAlpha, MAX_TICKS_PER_FRAME, TICK_MS } from './clock.ts';
import { createViewContext, type HostCallbacks, type RunnerEffects } from './create-view-context.ts';
import { drawFloatingTexts, updateFloatingTexts } from './effects/floating-text.ts';
import { drawParticles, updateParticles } from './effects/particles.ts';
import { generateShakeOffset, updateScreenShake } from './effects/screen-shake.ts';
import type { FrameTiming, GameDefinition, View } from './game-definition.ts';
import { fitCamera } from './graphics/camera.ts';
import { clearDistortion } from './graphics/distortion.ts';
import { clearDrawList, type DrawList } from './graphics/draw-list.ts';
import type { InputDevices } from './input/devices.ts';
import { areViewModulesLoaded, loadViewModules } from './load-assets.ts';
import { preferences } from './preferences.ts';
import type { MultiplayerInfo, ViewContext } from './view-context.ts';

/** Bounds the cost of a frame while the ghost of a continued run catches up. */
const MAX_GHOST_TICKS_PER_FRAME = TICKS_PER_SECOND;

/** The input sources and host of a run. */
export interface RunnerOptions {
  /** Bots or an input log. Defaults to the local devices. */
  source?: InputSource<unknown, unknown>;
  /** Omitted for a demo. */
  host?: HostCallbacks;
  /** The tick at which the replay of an unfinished run ends. */
  lastTick?: number;
  /** A second run, stepped to the same tick and exposed as `ViewContext.ghostState`. */
  ghost?: { run: Run; source: InputSource<unknown, unknown> };
  network?: NetworkDriver;
}

/** Steps the run in an online match, where remote inputs arrive late. */
export interface NetworkDriver extends MultiplayerInfo {
  /** Called once per tick interval. `localInput` is null while local input is disabled. */
  stepTick(localInput: InputSource<unknown, unknown> | null, handleEvent: Emit<unknown>): void;
}

/** Drives one run with its clock, view and effects. */
export interface GameRunner {
  run: Run;
  frame: FrameTiming;
  context: ViewContext;
  /** Playback rate; 0 pauses. */
  speed: number;
  hasEnded(): boolean;
  /** Steps the simulation, effects and music by `elapsedMs`. */
  updateRunner(elapsedMs: number, devices: InputDevices | null): void;
  /** Fills the draw list. */
  renderFrame(drawList: DrawList): void;
}

export function createGameRunner(
  game: GameDefinition,
  run: Run,
  { source, host, lastTick, ghost, network }: RunnerOptions,
): GameRunner {
  const effects: RunnerEffects = {
    clock: { accumulatedTicks: 0, hitStopMs: 0 },
    shake: { strength: 0 },
    music: createMusicPlayer(game.music, run.log.seed),
  };
  const frame: FrameTiming = { interpolationAlpha: 1, seconds: 0, elapsedSeconds: 0 };
  const context = createViewContext(run.log, game, effects, host, ghost?.run.state ?? null, network);
  const events: unknown[] = [];
  const queueEvent = (event: unknown): void => void events.push(event);
  const handleEvent = (event: unknown): void => getReadyView()?.handleEvent(event, run.state);
  let view: View;
  const idleInput = createIdleInput(game.rules.inputSpec);
  let extraTickCount = 0;
  let isLoading = false;
  let activeDevices: InputDevices;
  const readLocalInput: InputSource<unknown, unknown> = (state, seatIndex) =>
    view.readInput(activeDevices.getControls(seatIndex), state, seatIndex);

  /** Returns the view if the modules that the state selects have loaded. Otherwise requests those modules. */
  function getReadyView(): View | undefined {
    if (areViewModulesLoaded(game, run.state)) {
      view ??= game.createView(context, run.state);
      return view;
    }
    if (!isLoading) void requestViewModules();
    return undefined;
  }

  async function requestViewModules(): Promise<void> {
    isLoading = true;
    try {
      await loadViewModules(game, run.state);
      host?.onLoad?.();
    } catch (error) {
      // A demo has no `host` to pause the runner, and would otherwise repeat the request indefinitely.
      if (!host?.onLoadError) return;
      host.onLoadError(error);
    }
    isLoading = false;
  }

  function runTicks(elapsedMs: number, devices: InputDevices | null): void {
    for (
      let remainingTicks = consumeTicks(effects.clock, elapsedMs);
      remainingTicks > 0 && !runner.hasEnded() && getReadyView();
      remainingTicks--
    ) {
      devices?.beforeTick();
      if (network) network.stepTick(devices && readLocalInput, handleEvent);
      else stepRun(run, source ?? readLocalInput, queueEvent);
      devices?.afterTick();
      flushEvents();
      if (devices && !source) runExtraTicks();
    }
  }

  function runExtraTicks(): void {
    for (let i = 1; !runner.hasEnded() && i < (getReadyView()?.getTicksPerStep?.(run.state) ?? 1); i++) {
      const previousTickCount = run.log.ticks;
      if (network) network.stepTick(null, handleEvent);
      else stepRun(run, () => idleInput, queueEvent);
      flushEvents();
      extraTickCount += run.log.ticks - previousTickCount;
    }
  }

  function flushEvents(): void {
    events.forEach(handleEvent);
    events.length = 0;
  }

  const runner: GameRunner = {
    run,
    frame,
    context,
    speed: 1,
    hasEnded: () => run.log.ticks >= (lastTick ?? Number.POSITIVE_INFINITY) || isRunOver(run),
    updateRunner(elapsedMs, devices) {
      activeDevices = devices as InputDevices;
      if (devices && !network) {
        const { speedPercent } = preferences.value;
        runner.speed = speedPercent / 100;
        run.log.speedPercent = Math.min(run.log.speedPercent, speedPercent);
      }
      // Reduced motion pauses demos.
      if (!host) runner.speed = preferences.value.reducedMotion ? 0 : 1;
      const gameMs = Math.min(elapsedMs, MAX_TICKS_PER_FRAME * TICK_MS) * runner.speed;
      // Substeps keep fast playback under the clock's per-call catch-up limit.
      const substepCount = Math.ceil(runner.speed);
      for (let substepIndex = 0; substepIndex < substepCount; substepIndex++) runTicks(gameMs / substepCount, devices);
      if (ghost)
        stepRunUntil(ghost.run, Math.min(run.log.ticks, ghost.run.log.ticks + MAX_GHOST_TICKS_PER_FRAME), ghost.source);

      frame.interpolationAlpha = runner.hasEnded() ? 1 : getInterpolationAlpha(effects.clock);
      frame.seconds = Math.max(0, run.log.ticks - extraTickCount - 1 + frame.interpolationAlpha) / TICKS_PER_SECOND;
      frame.elapsedSeconds = gameMs / 1000;
      updateParticles(context.particles, frame.elapsedSeconds);
      updateScreenShake(effects.shake, elapsedMs / 1000);

      const mixer = host?.getMixer();
      if (mixer && getReadyView()) updateMusic(effects.music, mixer, run.state, view.getMusicIntensity(run.state));
    },
    renderFrame(drawList) {
      const shakeOffset = generateShakeOffset(effects.shake, drawList.uiScale);
      clearDrawList(drawList);
      clearDistortion(drawList);
      if (!getReadyView()) return;
      fitCamera(drawList, view.getCameraBounds(run.state, drawList, frame), shakeOffset.x, shakeOffset.y);
      view.drawFrame(drawList, run.state, frame);
      drawList.layer = drawList.sceneLayer;
      drawList.transform = drawList.camera;
      drawParticles(drawList, context.particles);
      updateFloatingTexts(context.floatingTexts, drawList, frame.elapsedSeconds);
      drawFloatingTexts(drawList, context.floatingTexts);
      if (context.reducedMotion) clearDistortion(drawList);
      const mixer = host?.getMixer();
      if (mixer) stopIdleLoops(mixer);
    },
  };
  getReadyView();
  return runner;
}
