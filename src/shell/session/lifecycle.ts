// The phase transitions of a session.
import { signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import type { Run } from '../../core/simulation/run.ts';
import { getMixer } from '../../engine/audio/audio-output.ts';
import { stopIdleLoops } from '../../engine/audio/mixer.ts';
import { createDemoRunner } from '../../engine/demo.ts';
import { createGameLoop } from '../../engine/game-loop.ts';
import { createGameRunner, type RunnerOptions } from '../../engine/game-runner.ts';
import { showToast } from '../components/toast.tsx';
import { pushMissingEntries } from '../navigation/use-back-handler.ts';
import { createGameStorage } from '../storage/game-storage.ts';
import { requestPersistentStorage } from '../storage/store.ts';
import { createHintQueue } from './hint-queue.ts';
import { createHostCallbacks } from './host-callbacks.ts';
import { saveRunResult } from './run-result.ts';
import type { LoadedRoute, Phase, RunPersistence, Session } from './session.ts';

/** Creates a session in the `title` phase, and starts its demo on `surface`. */
export function createSession(loadedRoute: LoadedRoute, surface: HTMLElement, safeAreaElement: HTMLElement): Session {
  const { route, game, createRenderer } = loadedRoute;
  const session: Session = {
    ...loadedRoute,
    loop: createGameLoop({
      surface,
      safeAreaElement,
      game,
      createRenderer,
      isDebug: route.isDebug,
      onFrame: () => handleFrame(session),
      onReset: () => pauseRun(session),
      isMenuOpen: () => Boolean(session.panel.peek()),
    }),
    storage: createGameStorage(route.metadata.id),
    phase: signal<Phase>('title'),
    selectedOptions: signal(loadedRoute.options),
    hints: createHintQueue(),
    announcement: signal(''),
    panel: signal(null),
    replay: signal(null),
    runner: createDemoRunner(route.metadata.id, game),
    persistence: null,
    playAgain() {},
    endedRun: null,
    lastScore: null,
    loadingSave: signal(null),
    isClosed: false,
  };
  session.loop.startRunner(session.runner);
  return session;
}

export function showTitle(session: Session): void {
  stopSessionAudio(session);
  session.panel.value = session.replay.value = session.persistence = null;
  session.runner = createDemoRunner(session.route.metadata.id, session.game);
  session.loop.startRunner(session.runner);
  session.phase.value = 'title';
}

/** Displays `run` and enters the `playing` phase. Local input is enabled if `persistence` is set. */
export function beginRun(
  session: Session,
  run: Run,
  persistence: RunPersistence | null,
  runnerOptions: Omit<RunnerOptions, 'host'> = {},
): void {
  if (session.isClosed) return;
  session.hints.resetHints();
  session.panel.value = null;
  session.persistence = persistence;
  if (persistence) session.replay.value = null;
  session.loadingSave.value = null;
  const host = createHostCallbacks(session, run, pauseRun);
  session.runner = createGameRunner(session.game, run, { ...runnerOptions, host });
  resumeRun(session);
}

export function pauseRun(session: Session): void {
  if (session.phase.value !== 'playing') return;
  session.loop.stopRunner();
  stopSessionAudio(session);
  void session.persistence?.autosave?.saveRun();
  session.phase.value = 'paused';
}

/**
 * Until `abortSignal`, pauses when a gamepad disconnects or full screen ends and, except in a room, when the page is
 * blurred, hidden or closed.
 */
export function installAutoPause(session: Session, abortSignal: AbortSignal): void {
  const listenerOptions = { signal: abortSignal };
  addEventListener('gamepaddisconnected', () => pauseRun(session), listenerOptions);
  // In full screen the browser consumes Escape, and dispatches no key event.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || pauseRun(session), listenerOptions);
  if (session.route.roomCode !== undefined) return;
  // Chromium can drop a write that starts in `pagehide`. `beforeunload` fires earlier, but not on every mobile browser.
  addEventListener('beforeunload', () => pauseRun(session), listenerOptions);
  addEventListener('pagehide', () => pauseRun(session), listenerOptions);
  addEventListener('blur', () => pauseRun(session), listenerOptions);
  document.addEventListener('visibilitychange', () => document.hidden && pauseRun(session), listenerOptions);
}

export function resumeRun(session: Session): void {
  session.loop.startRunner(session.runner, session.persistence !== null);
  session.phase.value = 'playing';
}

/** Ends the run, finished or not, stores its result and enters the `over` phase. */
export function endRun(session: Session): void {
  session.loop.stopRunner();
  stopSessionAudio(session);
  session.panel.value = null;
  recordEndedRun(session);
  session.phase.value = 'over';
}

/** Ends the run as `endRun` does, and starts another in place of the game-over screen. */
export function restartRun(session: Session): void {
  const { persistence, runner } = session;
  // A run of a second or less is not a game, and would evict a longer one from the recent replays.
  if (runner.run.log.ticks > TICKS_PER_SECOND || runner.run.log.options.checkpoint) recordEndedRun(session);
  else persistence?.autosave?.finishSave();
  session.playAgain();
}

/** Returns to the title screen once the run is saved. If the save fails, the run stays paused. */
export async function leaveRun(session: Session): Promise<void> {
  const { runner, persistence } = session;
  pauseRun(session);
  if (persistence?.autosave) requestPersistentStorage();
  const isSaved = persistence?.autosave ? await persistence.autosave.saveRun() : true;
  if (session.isClosed || session.runner !== runner || session.phase.peek() === 'playing') return;
  if (isSaved) return showTitle(session);
  showToast('The run was not saved, so it stays open. Quit ends it.');
  pushMissingEntries();
}

export function closeSession(session: Session): void {
  pauseRun(session);
  session.isClosed = true;
  session.loop.dispose();
  stopSessionAudio(session);
}

function recordEndedRun(session: Session): void {
  const { runner, persistence } = session;
  // Restart can be pressed again while the next run is being prepared.
  if (session.endedRun === runner.run) return;
  session.endedRun = runner.run;
  session.lastScore = persistence && saveRunResult(session, runner.run, persistence);
}

function handleFrame(session: Session): void {
  const { runner, persistence } = session;
  const phase = session.phase.value;
  if (runner.hasEnded()) {
    if (phase === 'title') showTitle(session);
    else endRun(session);
  } else if (phase === 'playing' && persistence) {
    session.hints.advanceTime(runner.frame.elapsedSeconds);
    persistence.autosave?.saveRunIfDue(session.panel.peek());
  }
}

function stopSessionAudio(session: Session): void {
  const mixer = getMixer();
  if (mixer) stopIdleLoops(mixer, true);
  session.announcement.value = '';
}
