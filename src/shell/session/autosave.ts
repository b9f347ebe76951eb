import { type Signal, signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import type { Run } from '../../core/simulation/run.ts';
import { createSaveWriter, getSavedGames } from '../storage/saved-games.ts';
import type { SavedGame } from '../storage/types.ts';

/** At 100% speed. A killed page loses at most this much play, plus one write. */
const SAVE_INTERVAL_TICKS = 3 * TICKS_PER_SECOND;

/** Keeps the saved game of one run up to date. */
export interface Autosave {
  /** The outcome of the latest write. */
  status: Signal<'saving' | 'saved' | 'failed'>;
  /** Saves the run at its current tick. Resolves to true once that tick is stored. */
  saveRun(): Promise<boolean>;
  /** Call after each frame. Saves at intervals, at a new checkpoint, and when `panel` changes, as after a purchase. */
  saveRunIfDue(panel: unknown): void;
  /** Deletes the saved game, and ignores later calls to `saveRun`. */
  finishSave(): void;
}

/** `run` was loaded from `continuedSave`, which is not rewritten until `run` advances. */
export function createAutosave(run: Run, boardId: string, continuedSave?: SavedGame): Autosave {
  const { rules, log } = run;
  const writer = createSaveWriter(log.game, continuedSave);
  const status: Autosave['status'] = signal(continuedSave ? 'saved' : 'saving');
  let latestWrite = continuedSave && Promise.resolve(true);
  let savedTick = log.ticks;
  let savedCheckpoint = rules.getCheckpoint(run.state);
  let previousPanel: unknown = null;
  let isFinished = false;

  /** Another tab can finish or delete the saved game while this one is paused. */
  function isStored(): boolean {
    const saves = getSavedGames(log.game, log.options.mode);
    return status.peek() === 'saved' && saves.some(({ seed, ticks }) => seed === log.seed && ticks >= log.ticks);
  }

  function saveRun(): Promise<boolean> {
    if (isFinished) return Promise.resolve(false);
    if (latestWrite && savedTick === log.ticks && (status.peek() === 'saving' || isStored())) return latestWrite;
    savedTick = log.ticks;
    savedCheckpoint = rules.getCheckpoint(run.state);
    const { score, level } = rules.getStatus(run.state);
    const writePromise = writer.writeSave(
      { log, checkpoint: savedCheckpoint, snapshot: run.state },
      { board: boardId, score, level },
    );
    latestWrite = writePromise;
    status.value = 'saving';
    void writePromise.then((isCommitted) => {
      if (writePromise === latestWrite) status.value = isCommitted ? 'saved' : 'failed';
    });
    return writePromise;
  }

  return {
    status,
    saveRun,
    saveRunIfDue(panel) {
      const isIntervalOver = log.ticks - savedTick >= (SAVE_INTERVAL_TICKS * log.speedPercent) / 100;
      if (isIntervalOver || panel !== previousPanel || rules.getCheckpoint(run.state) !== savedCheckpoint)
        void saveRun();
      previousPanel = panel;
    },
    finishSave() {
      isFinished = true;
      void writer.finishSave();
    },
  };
}
