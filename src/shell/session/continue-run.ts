import { createRunFromLog } from '../../core/replay/replay.ts';
import { restoreRun } from '../../core/replay/restore-run.ts';
import { createLogSource, createRun, isRunOver, type Run, stepRun } from '../../core/simulation/run.ts';
import type { RunnerOptions } from '../../engine/game-runner.ts';
import { loadAllRules, loadViewModules } from '../../engine/load-assets.ts';
import { loadGameMigrations } from '../../games/load-game.ts';
import { showErrorToast } from '../components/toast.tsx';
import { isPracticeRoute } from '../router.ts';
import { isDailyBoard } from '../storage/daily-board.ts';
import { loadSavedGame } from '../storage/saved-games.ts';
import type { SaveContent, SavedGame } from '../storage/types.ts';
import { createAutosave } from './autosave.ts';
import { beginRun, pauseRun } from './lifecycle.ts';
import type { Session } from './session.ts';
import { changeOption, loadGhost, setPlayAgain, startDailyRun, startRunWithOptions } from './start-run.ts';

const SLICE_BUDGET_MS = 12;

function waitForNextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Opens `save`, paused. Starting or continuing another run in the meantime cancels the load. */
export async function continueSavedGame(session: Session, save: SavedGame): Promise<void> {
  const { branchId } = save;
  if (session.loadingSave.peek()?.branchId === branchId) return;
  session.loadingSave.value = { branchId, fraction: 0 };
  const isCancelled = (): boolean => session.isClosed || session.loadingSave.peek()?.branchId !== branchId;
  try {
    await loadAllRules(session.game);
    const boardId = save.rulesVersion === session.game.rules.version ? save.board : 'practice';
    const [content, ghost] = await Promise.all([
      loadSavedGame(save),
      isDailyBoard(boardId) ? loadGhost(session, boardId, save.seed) : undefined,
    ]);
    // Reading a long log, restoring the run and drawing its first frame would together be a long task.
    await waitForNextTask();
    const run = await loadRun(session, content, (loadedFraction) => {
      if (!isCancelled()) session.loadingSave.value = { branchId, fraction: loadedFraction };
      return !isCancelled();
    });
    await loadViewModules(session.game, run.state);
    await waitForNextTask();
    if (isCancelled()) return;

    const { checkpoint: _, ...options } = content.log.options;
    const isDaily = isDailyBoard(save.board);
    const isRanked = save.board !== 'practice';
    setPlayAgain(session, () =>
      isDaily
        ? startDailyRun(session)
        : startRunWithOptions(session, { ...options, ...session.game.getRestartOptions?.(run.state) }, isRanked),
    );
    if (isRanked && !isDaily && !isPracticeRoute(session.route)) changeOption(session, 'mode', save.mode);
    beginRun(session, run, { board: boardId, autosave: createAutosave(run, boardId, save) }, { ghost });
    pauseRun(session);
    session.loop.redrawFrame();
    if (ghost) void simulateInSlices(ghost, run.log.ticks, () => session.runner.run === run && !session.isClosed);
  } catch (error) {
    if (isCancelled()) return;
    session.loadingSave.value = null;
    showErrorToast(error, 'The saved game did not open.');
  }
}

/**
 * Under the current rules version, restores the snapshot, or simulates the log of a save that has none, such as an
 * imported one. Under another version, starts from the last checkpoint.
 */
async function loadRun(
  { game: { rules } }: Session,
  { log, checkpoint, snapshot }: SaveContent,
  reportProgress: (progressFraction: number) => boolean,
): Promise<Run> {
  let run: Run;
  if (log.rulesVersion !== rules.version) {
    const { migrateCheckpoint } = await loadGameMigrations();
    const migratedCheckpoint = migrateCheckpoint(log.game, log.rulesVersion, checkpoint ?? log.options.checkpoint);
    run = createRun(log.game, rules, { ...log.options, checkpoint: migratedCheckpoint }, log.seed);
  } else if (snapshot) {
    run = restoreRun(rules, log, snapshot);
  } else {
    run = createRunFromLog(rules, log);
    await simulateInSlices({ run, source: createLogSource(run, log) }, log.ticks, reportProgress);
  }
  run.log.speedPercent = log.speedPercent;
  return run;
}

/** Steps `run` to `targetTick`, yielding every `SLICE_BUDGET_MS`. Stops early if `reportProgress` returns false. */
async function simulateInSlices(
  { run, source }: NonNullable<RunnerOptions['ghost']>,
  targetTick: number,
  reportProgress: (progressFraction: number) => boolean,
): Promise<void> {
  let deadlineMs = performance.now() + SLICE_BUDGET_MS;
  while (run.log.ticks < targetTick && !isRunOver(run)) {
    stepRun(run, source);
    if (performance.now() < deadlineMs) continue;
    await waitForNextTask();
    if (!reportProgress(run.log.ticks / targetTick)) return;
    deadlineMs = performance.now() + SLICE_BUDGET_MS;
  }
}
